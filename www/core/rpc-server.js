// Serves calls to a wasm module through a message port. rpc-client.js is the other end.

/**
 * A worker seen from either side, or one end of a message channel.
 * @typedef {object} Port
 * @property {{ (message: any, transfer: Transferable[]): void, (message: any): void }} postMessage
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: MessageEvent) => void) | null} [onmessageerror]
 * @property {((event: ErrorEvent) => void) | null} [onerror]
 */
/**
 * @typedef {{ kind: "result", id: number, value?: unknown }
 *   | { kind: "error", id: number, properties: object }
 *   | { kind: "progress", id: number, argumentIndex: number, values: unknown[] }
 *   | { kind: "fatal", cause: string }} Reply
 */

/**
 * Instantiates `module` and serves the calls that arrive on a port.
 * Its source text becomes the worker's script, so it must not reference any outer binding.
 * @param {Port} port
 * @param {any} exports the module's wasm-bindgen glue
 * @param {WebAssembly.Module} module
 */
export function serveCalls(port, exports, module) {
  /** @type {(reply: Reply, transfer?: Transferable[]) => void} */
  const sendReply = (reply, transfer = []) => port.postMessage(reply, transfer);

  /** @param {unknown} cause */
  function sendFatalError(cause) {
    port.onmessage = null;
    sendReply({ kind: "fatal", cause: String(cause) });
  }

  /**
   * @param {unknown} value
   * @param {Set<Transferable>} buffers
   */
  function collectBuffers(value, buffers) {
    if (ArrayBuffer.isView(value)) buffers.add(value.buffer);
    else if (value && typeof value === "object") for (const child of Object.values(value)) collectBuffers(child, buffers);
    return buffers;
  }

  /** @param {MessageEvent<{ id: number, functionName: string, args: unknown[], isCallback: boolean[] }>} event */
  function handleCall({ data: { id, functionName, args, isCallback } }) {
    /** @type {(argumentIndex: number) => (...values: unknown[]) => void} */
    const createProgressCallback = (argumentIndex) => (...values) => sendReply({ kind: "progress", id, argumentIndex, values });
    try {
      if (typeof exports[functionName] !== "function") throw new Error(`The module exports no function named ${functionName}`);
      const value = exports[functionName](...args.map((arg, i) => (isCallback[i] ? createProgressCallback(i) : arg)));
      sendReply({ kind: "result", id, value }, [...collectBuffers(value, new Set())]);
    } catch (thrown) {
      // After a trap, Rust's memory cannot be trusted.
      if (thrown instanceof WebAssembly.RuntimeError) return sendFatalError(thrown);
      // Posting the Error itself would drop its own properties.
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      const ownProperties = Object.entries(error).filter(([, value]) => typeof value !== "function");
      sendReply({ kind: "error", id, properties: { ...Object.fromEntries(ownProperties), name: error.name, message: error.message } });
    }
  }

  exports({ module_or_path: module }).then(() => {
    port.onmessage = handleCall;
    sendReply({ kind: "result", id: 0 });
  }, sendFatalError);
}
