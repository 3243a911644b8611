// Stores data sets by ID across reloads of this tab, and of this tab only.
// sessionStorage has that lifetime but holds only a few megabytes. So values that do not fit go to IndexedDB, which
// outlives the tab, encrypted under a key that does not.

/** @import { Dataset } from "../core/types.js" */
/** @typedef {{ id: string, key: number[] }} EncryptedReference an IndexedDB record's ID and its AES key */
/**
 * The stored format. `split` is the length of x, and either `values` or `seal` gives x followed by y.
 * @typedef {{ about: Omit<Dataset, "x" | "y">, split: number, values?: number[], seal?: EncryptedReference }} StorageEntry
 */

/** The prefix of the sessionStorage keys, and the name of the database. */
const STORAGE_NAME = "castnet-own-data";
const OBJECT_STORE_NAME = "sealed";
/** The most values that go directly to sessionStorage. */
const MAX_INLINE_VALUE_COUNT = 20_000;
/** The characters in sessionStorage past which all values go to IndexedDB, so that their keys still fit. */
const MAX_STORED_LENGTH = 2_000_000;
/** Over all tabs. A browser's history holds 50 entries. */
const MAX_RECORD_COUNT = 50;
/** Each key encrypts one message, so a fixed nonce is safe. */
const CIPHER = { name: "AES-GCM", iv: new Uint8Array(12) };

/**
 * The data sets whose write is pending or has failed.
 * @type {Map<string, Dataset>}
 */
const unstoredDatasets = new Map();

/** Random, so that a link from another tab or person finds nothing here. */
export const createDatasetId = () => [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => "abcdefghijklmnopqrstuvwxyz"[byte % 26]).join("");

/**
 * Never rejects. Resolves to whether the data will survive a reload, which it cannot in a sandboxed frame.
 * @param {string} id
 * @param {Dataset} dataset
 */
export async function storeDataset(id, dataset) {
  unstoredDatasets.set(id, dataset);
  try {
    const { x, y, ...metadata } = dataset;
    const values = new Float64Array(x.length + y.length);
    values.set(x);
    values.set(y, x.length);
    const fitsInline = values.length <= MAX_INLINE_VALUE_COUNT && Object.values(sessionStorage).join("").length < MAX_STORED_LENGTH;
    /** @type {StorageEntry} */
    const entry = { about: metadata, split: x.length, ...(fitsInline ? { values: [...values] } : { seal: await writeEncrypted(values) }) };
    sessionStorage.setItem(`${STORAGE_NAME} ${id}`, JSON.stringify(entry));
    unstoredDatasets.delete(id);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @returns {Promise<Dataset | undefined>}
 */
export async function loadDataset(id) {
  if (unstoredDatasets.has(id)) return unstoredDatasets.get(id);
  try {
    /** @type {StorageEntry | null} */
    const entry = JSON.parse(sessionStorage.getItem(`${STORAGE_NAME} ${id}`) ?? "null");
    if (!entry) return undefined;
    const values = entry.seal ? await readEncrypted(entry.seal) : new Float64Array(entry.values ?? []);
    return { ...entry.about, x: values.slice(0, entry.split), y: values.slice(entry.split) };
  } catch {
    return undefined;
  }
}

/** @param {number[]} key */
const importKey = (key) => crypto.subtle.importKey("raw", new Uint8Array(key), CIPHER.name, false, ["encrypt", "decrypt"]);

/**
 * @param {Float64Array<ArrayBuffer>} values
 * @returns {Promise<EncryptedReference>}
 */
async function writeEncrypted(values) {
  const key = [...crypto.getRandomValues(new Uint8Array(32))];
  const id = `${Date.now()} ${Math.random()}`;
  const ciphertext = await crypto.subtle.encrypt(CIPHER, await importKey(key), values);
  await runTransaction((store) => {
    const idsRequest = store.getAllKeys();
    idsRequest.onsuccess = () => idsRequest.result.slice(0, 1 - MAX_RECORD_COUNT).forEach((oldId) => store.delete(oldId));
    return store.put(ciphertext, id);
  });
  return { id, key };
}

/** @param {EncryptedReference} reference */
async function readEncrypted({ id, key }) {
  const ciphertext = await runTransaction((store) => store.get(id));
  return new Float64Array(await crypto.subtle.decrypt(CIPHER, await importKey(key), ciphertext));
}

/**
 * Resolves to the request's result once its transaction is complete.
 * @param {(store: IDBObjectStore) => IDBRequest} createRequest
 * @returns {Promise<any>}
 */
async function runTransaction(createRequest) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const openRequest = indexedDB.open(STORAGE_NAME);
    openRequest.onupgradeneeded = () => openRequest.result.createObjectStore(OBJECT_STORE_NAME);
    openRequest.onsuccess = () => resolve(openRequest.result);
    openRequest.onerror = () => reject(openRequest.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(OBJECT_STORE_NAME, "readwrite");
    const request = createRequest(transaction.objectStore(OBJECT_STORE_NAME));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
