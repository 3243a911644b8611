// Calls a wasm module's functions through a message port. rpc-server.js is the other end.
import { ConnectionClosedError } from "./errors.js";

/** @import { Port, Reply } from "./rpc-server.js" */
/**
 * After `close`, a trap or a worker failure, every call rejects with a `ConnectionClosedError`.
 * @typedef {object} Connection
 * @property {(functionName: string, ...args: any[]) => Promise<any>} call a function among `args` is a progress callback
 * @property {() => void} close
 * @property {boolean} isThreaded false where workers are blocked
 */

/**
 * Resolves once the module has been instantiated.
 * @param {Port} port
 * @param {() => void} terminate releases the other end
 * @param {boolean} isThreaded
 * @returns {Promise<Connection>}
 */
export function createConnection(port, terminate, isThreaded) {
  /** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void, args: any[] }>} */
  const pendingCalls = new Map();
  let lastCallId = 0;
  /** @type {ConnectionClosedError | undefined} */
  let closedError;

  /** @param {string} message */
  function closeWithError(message) {
    closedError ??= new ConnectionClosedError(message);
    terminate();
    for (const { reject } of pendingCalls.values()) reject(closedError);
    pendingCalls.clear();
  }

  /** @type {Connection["call"]} */
  const call = (functionName, ...args) =>
    new Promise((resolve, reject) => {
      if (closedError) throw closedError;
      const isCallback = args.map((arg) => typeof arg === "function");
      port.postMessage({ id: ++lastCallId, functionName, args: args.map((arg, i) => (isCallback[i] ? null : arg)), isCallback });
      pendingCalls.set(lastCallId, { resolve, reject, args });
    });

  port.onmessage = (/** @type {MessageEvent<Reply>} */ { data: reply }) => {
    if (reply.kind === "fatal") return closeWithError(`The calculation stopped: ${reply.cause}`);
    const pendingCall = pendingCalls.get(reply.id);
    if (reply.kind === "progress") return pendingCall?.args[reply.argumentIndex](...reply.values);
    pendingCalls.delete(reply.id);
    if (reply.kind === "result") pendingCall?.resolve(reply.value);
    else pendingCall?.reject(Object.assign(new Error(), reply.properties));
  };
  port.onmessageerror = () => closeWithError("The calculation's result could not be received.");
  port.onerror = (event) => {
    event.preventDefault();
    closeWithError(`The calculation stopped: ${event.message || "its worker failed"}`);
  };

  // Instantiation is call 0.
  const connection = { call, close: () => closeWithError("The calculation was cancelled."), isThreaded };
  return new Promise((resolve, reject) => pendingCalls.set(0, { resolve: () => resolve(connection), reject, args: [] }));
}
