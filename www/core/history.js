// Writes history entries, within the browsers' rate limits.

/** Repeated changes are written at most this often. WebKit allows 100 writes in 10 seconds. */
const WRITE_INTERVAL_MS = 250;
/** A browser rejects writes for up to 10 seconds once its limit is exceeded. */
const RETRY_DELAY_MS = 1000;
const MAX_RETRIES = 12;

/** @typedef {{ hash: string, state: unknown, method: "pushState" | "replaceState", retryCount: number }} Entry */

/** @type {Entry | undefined} */
let pendingEntry;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let lastWriteTime = -Infinity;

function writePendingEntry() {
  const entry = pendingEntry;
  cancelPendingWrite();
  if (!entry) return;
  lastWriteTime = performance.now();
  const url = location.href.split("#")[0] + entry.hash;
  try {
    history[entry.method](entry.state, "", url);
  } catch {
    // A data: URL has no history, and WebKit throws past its limit. Chromium ignores such a write.
  }
  if (location.hash === entry.hash || entry.retryCount === MAX_RETRIES) return;
  pendingEntry = { ...entry, retryCount: entry.retryCount + 1 };
  timer = setTimeout(writePendingEntry, RETRY_DELAY_MS);
}

export function cancelPendingWrite() {
  clearTimeout(timer);
  pendingEntry = timer = undefined;
}

/**
 * @param {string} hash
 * @param {unknown} state
 */
export function pushEntry(hash, state) {
  flushPendingWrite();
  pendingEntry = { hash, state, method: "pushState", retryCount: 0 };
  writePendingEntry();
}

/**
 * Throttled. The last call is always written.
 * @param {string} hash
 * @param {unknown} state
 */
export function replaceEntry(hash, state) {
  pendingEntry = { hash, state, method: pendingEntry?.method ?? "replaceState", retryCount: 0 };
  const delay = lastWriteTime + WRITE_INTERVAL_MS - performance.now();
  if (delay <= 0) writePendingEntry();
  else timer ??= setTimeout(writePendingEntry, delay);
}

/** Updates the URL now, so that it can be copied or reloaded at once. */
export function flushPendingWrite() {
  if (!pendingEntry?.retryCount) writePendingEntry();
}
