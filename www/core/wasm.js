// Instantiates the wasm modules, on this thread or in a worker.
import { getElement } from "./dom.js";
import { loadAsset } from "./lazy-load.js";
import { createConnection } from "./rpc-client.js";
import { serveCalls } from "./rpc-server.js";

/** @import { Connection } from "./rpc-client.js" */
/**
 * @typedef {object} Modules
 * @property {typeof import("#wasm/page").default} page
 * @property {typeof import("#wasm/reader").default} reader
 */

/** @type {Partial<Record<keyof Modules, Promise<WebAssembly.Module>>>} */
const compiledModules = {};
/** @type {Partial<Record<keyof Modules, Promise<any>>>} */
const sharedInstances = {};

/**
 * The exports of the module's one shared instance on this thread.
 * @template {keyof Modules} Name
 * @param {Name} name
 * @returns {Promise<Modules[Name]>}
 */
export function loadModule(name) {
  return (sharedInstances[name] ??= compileModule(name).then(async (module) => {
    const exports = castnetGlue[name]();
    await exports({ module_or_path: module });
    return exports;
  }));
}

/**
 * Connects to a new instance of the module, in its own worker or, where workers are blocked, on this thread.
 * @param {keyof Modules} name
 * @returns {Promise<Connection>}
 */
export async function connectToModule(name) {
  const module = await compileModule(name);
  return connectInWorker(name, module).catch(() => connectOnMainThread(name, module));
}

/** @param {keyof Modules} name */
function compileModule(name) {
  return (compiledModules[name] ??= loadAsset(`${name}_bg.wasm`).then((bytes) => WebAssembly.compile(bytes)));
}

/**
 * Only a classic worker from a Blob starts both from disk and in a sandboxed frame.
 * @param {keyof Modules} name
 * @param {WebAssembly.Module} module
 */
async function connectInWorker(name, module) {
  const entryCode = `onmessage = ({ data }) => (${serveCalls})(self, castnetGlue.${name}(), data)`;
  const url = URL.createObjectURL(new Blob([`${getElement(`${name}-glue`).textContent};${entryCode}`], { type: "text/javascript" }));
  try {
    const worker = new Worker(url, { name });
    const connection = createConnection(worker, () => worker.terminate(), true);
    worker.postMessage(module);
    return await connection;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * Runs the worker's code behind a message channel, so that each call is a separate task, as with a worker.
 * @param {keyof Modules} name
 * @param {WebAssembly.Module} module
 */
function connectOnMainThread(name, module) {
  const { port1, port2 } = new MessageChannel();
  const closeChannel = () => {
    port2.onmessage = null;
    port1.close();
  };
  serveCalls(port2, castnetGlue[name](), module);
  return createConnection(port1, closeChannel, false);
}
