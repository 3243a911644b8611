// Converts a data set to and from the compressed text that a link or a saved page carries.
import { connectToModule } from "../core/wasm.js";

/** @import { Dataset } from "../core/types.js" */

/** @type {WeakMap<Dataset, Promise<string>>} */
const packedCache = new WeakMap();

/**
 * Calls one function in a temporary instance of the reader module.
 * @param {"packData" | "unpackData"} functionName
 * @param {unknown} argument
 */
async function callReaderOnce(functionName, argument) {
  const reader = await connectToModule("reader");
  return reader.call(functionName, argument).finally(reader.close);
}

/**
 * Returns the value of the link key `own`. Call it only with the user's consent to share `dataset`.
 * @param {Dataset} dataset
 * @returns {Promise<string>}
 */
export function packDataset(dataset) {
  const text = packedCache.get(dataset) ?? callReaderOnce("packData", dataset);
  packedCache.set(dataset, text);
  text.catch(() => packedCache.delete(dataset));
  return text;
}

/**
 * @param {string} text
 * @returns {Promise<Dataset>}
 */
export const unpackDataset = (text) => callReaderOnce("unpackData", text);
