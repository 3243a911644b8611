// Synchronises the URL's hash and the scene, in both directions.
import { unpackDataset } from "../import/packing.js";
import { createDatasetId, loadDataset, storeDataset } from "../import/storage.js";
import { cancelPendingWrite, flushPendingWrite, pushEntry, replaceEntry } from "./history.js";
import { getCurrentLink, getSavedLink } from "./link.js";

/** @import { App } from "./app.js" */
/** @typedef {{ dataset?: import("./types.js").Dataset, id: string, isNew?: boolean, error?: unknown }} LinkData */

/** Changes by one slider or the figure that are closer together than this share one history entry. */
const MERGE_INTERVAL_MS = 250;

/** @param {App} app */
export async function initRouter(app) {
  const isRepeatedChange = createRepeatDetector();
  let lastHash = "";
  /** Identifies the latest navigation, so that a superseded one is dropped when its data arrives. */
  let navigationId = 0;

  async function openCurrentLink() {
    cancelPendingWrite();
    const [link, thisNavigationId] = [getCurrentLink(app.engine), ++navigationId];
    document.documentElement.dataset.state = "busy";
    /** @type {LinkData} */
    const { dataset, id, isNew, error } = await loadLinkData(app, link).catch((error) => ({ id: "", error }));
    if (thisNavigationId !== navigationId) return;
    if (dataset !== app.userDataset) app.setUserDataset(dataset, id);
    app.update((session) => session.open(link), "restore");
    if (error) app.showError(error);
    if (dataset && isNew && !app.state.isEmbedded) storeDataset(id, dataset);
  }

  app.stateListeners.add(({ link, isEmbedded, usesOwnData }, kind) => {
    const datasetId = app.userDatasetId;
    const hash = usesOwnData ? app.engine.applySetting(link, "dataset", datasetId) : link;
    // An embed stores nothing, so its URL must keep the packed data.
    if (kind === "drag" || hash === lastHash || (isEmbedded && usesOwnData)) return;
    lastHash = hash;
    if (kind === "restore") return;
    navigationId++;
    // An embed must not add entries to its host's history.
    (isRepeatedChange() || isEmbedded ? replaceEntry : pushEntry)(hash, { datasetId });
  });
  addEventListener("hashchange", openCurrentLink);
  // In a srcdoc frame, the browser would resolve a fragment link against the host page.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="#"]')?.getAttribute("href");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.navigate(link);
  });
  await openCurrentLink();
}

/**
 * Loads the data set that belongs to `link`, and never any other: packed in the link, stored under its ID, or saved
 * in this page. The saved page's data has the empty ID.
 * @param {App} app
 * @param {string} link
 * @returns {Promise<LinkData>}
 */
async function loadLinkData({ engine, userDataset, userDatasetId }, link) {
  const [packedInLink, packedInPage] = [link, getSavedLink()].map((text) => engine.getSetting(text, "own"));
  if (packedInLink && packedInLink !== packedInPage) return { dataset: await unpackDataset(packedInLink), id: createDatasetId(), isNew: true };
  // An entry that shows other data still offers the user's, under the ID in its state.
  const id = packedInLink ? "" : (engine.getSetting(link, "dataset") ?? history.state?.datasetId ?? "");
  if (id === userDatasetId && userDataset) return { dataset: userDataset, id };
  return { dataset: id ? await loadDataset(id) : packedInPage ? await unpackDataset(packedInPage) : undefined, id };
}

/** Returns a function to call on each change. It returns true if the change continues the previous one. */
function createRepeatDetector() {
  /** @type {{ element: Element | null, time: number }} */
  let lastChange = { element: null, time: -Infinity };
  let isKeyHeld = false;
  addEventListener("keydown", ({ repeat }) => (isKeyHeld = repeat), { capture: true });
  for (const type of ["keyup", "blur"]) {
    addEventListener(type, () => {
      if (isKeyHeld) flushPendingWrite();
      isKeyHeld = false;
    });
  }
  return () => {
    const [element, time] = [document.activeElement, performance.now()];
    const isWithinInterval = element === lastChange.element && time - lastChange.time < MERGE_INTERVAL_MS;
    lastChange = { element, time };
    return isKeyHeld || (isWithinInterval && element?.matches("canvas, input[type=range]"));
  };
}
