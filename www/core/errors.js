/** @param {unknown} error any thrown value */
export const getErrorMessage = (error) => (error instanceof Error ? error.message : String(error));

/** The connection to a wasm module was closed, or the module trapped, or its worker failed. */
export class ConnectionClosedError extends Error {
  name = "ConnectionClosedError";
}
