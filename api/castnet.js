// Castnet's engine on the calling thread. castnet.d.ts documents it; the wasm module checks every request.
import loadEngine, * as engine from "./api.js";

/**
 * Runs a loader once. A load that failed is tried again on the next call.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
function memoizeLoader(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/**
 * What wasm-bindgen's loader takes. Node cannot fetch a file, so there it gets the bytes.
 * @param {URL} url
 */
async function createLoaderInput(url) {
  if (url.protocol !== "file:" || !globalThis.process?.versions?.node) return { module_or_path: url };
  // Named by a variable, so that bundlers for the browser leave it alone.
  const files = "node:fs/promises";
  /** @type {typeof import("node:fs/promises")} */
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
  return { module_or_path: await readFile(url) };
}

let isLoaded = false;

export default memoizeLoader(async () => {
  await loadEngine(await createLoaderInput(new URL("./api_bg.wasm", import.meta.url)));
  isLoaded = true;
});

/**
 * @param {(request: unknown) => unknown} call
 * @returns {(request: unknown) => unknown}
 */
const requireInit = (call) => (request) => {
  if (!isLoaded) throw new Error("Castnet is not loaded yet. Call `await init()` first.");
  return call(request);
};

export const resample = requireInit(engine.resample);
export const resampleAt = requireInit(engine.resampleAt);
export const interval = requireInit(engine.interval);
export const coverage = requireInit(engine.coverage);
export const exactBootstrap = requireInit(engine.exactBootstrap);
export const exactCoverage = requireInit(engine.exactCoverage);

const loadReader = memoizeLoader(async () => {
  const module = await import("./reader.js");
  await module.default(await createLoaderInput(new URL("./reader_bg.wasm", import.meta.url)));
  return module;
});

/**
 * @param {unknown} bytes
 * @param {unknown} [options]
 * @returns {Promise<unknown>}
 */
export async function readTable(bytes, options) {
  if (!(bytes instanceof Uint8Array)) {
    throw new Error("readTable takes a file's bytes as a Uint8Array. For text, pass `new TextEncoder().encode(text)`.");
  }
  return (await loadReader()).readTable(bytes, options ?? {});
}
