// The import dialog's connection to the reader module, whose worker holds one table at a time.
import { ConnectionClosedError } from "../core/errors.js";
import { connectToModule } from "../core/wasm.js";

/** @import { Options } from "../core/types.js" */
/** @typedef {import("../core/types.js").Edit & { sheet?: string }} Edit */
/**
 * Everything that determines a table. It is immutable, and compared by identity.
 * @typedef {object} Source
 * @property {Blob | null} content null where counts are typed directly into their form
 * @property {string} name the file name; empty for typed text
 * @property {Options} options
 * @property {Edit[]} edits those of every sheet
 */

/** @type {Promise<import("../core/rpc-client.js").Connection> | undefined} */
let connection;
/** @type {Source | undefined} */
let openedSource;
/** @type {Promise<unknown>} */
let callQueue = Promise.resolve();
/**
 * A file can be changed or deleted on disk while its table is in use.
 * @type {WeakMap<Blob, Uint8Array>}
 */
const bytesCache = new WeakMap();

/**
 * Calls a function on the table of `source`, which is parsed first unless the worker already holds it.
 * @param {Source} source
 * @param {"tablePage" | "tablePlan" | "tableDataset"} functionName
 * @param {unknown} argument
 * @param {(fraction: number) => void} onProgress
 */
export function queryTable(source, functionName, argument, onProgress) {
  const thisConnection = (connection ??= connectToModule("reader"));
  const result = callQueue.then(async () => {
    const reader = await thisConnection;
    if (openedSource !== source) {
      openedSource = undefined;
      const { content, options, edits } = source;
      await (content ? reader.call("checkSize", content.size) : reader.call("closeTable"));
      if (content) await reader.call("openTable", await readBytes(content), options, edits.filter(({ sheet }) => sheet === options.sheet), onProgress);
      openedSource = source;
    }
    return reader.call(functionName, argument);
  });
  callQueue = result.catch((error) => error instanceof ConnectionClosedError && thisConnection === connection && closeReader());
  return result;
}

/** Cancels any call and frees the table's memory. The next query opens a new connection. */
export function closeReader() {
  connection?.then((reader) => reader.close()).catch(() => {});
  connection = openedSource = undefined;
}

/** @param {Blob} content */
async function readBytes(content) {
  const rejectUnreadable = () => Promise.reject(new Error("It could not be opened. It may be a folder, or have been moved."));
  if (!bytesCache.has(content)) bytesCache.set(content, new Uint8Array(await content.arrayBuffer().catch(rejectUnreadable)));
  return bytesCache.get(content);
}
