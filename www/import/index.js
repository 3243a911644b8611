// Opens the import dialog from its button or a dropped file, and shows the imported data set.
import { getElement } from "../core/dom.js";
import { openImportDialog } from "./dialog.js";
import { createDatasetId, storeDataset } from "./storage.js";

/** @param {import("../core/app.js").App} app */
export function initImport(app) {
  /** @param {import("../core/types.js").DatasetResponse} result */
  function showDataset({ dataset, settings }) {
    const id = createDatasetId();
    app.setUserDataset(dataset, id);
    storeDataset(id, dataset).then((isStored) => isStored || app.showError("This browser will not keep your data if you reload. Share can save it in a page."));
    const retainedSettings = app.state.link.split(/[?&]/).filter((setting) => /^(level|seed|theme)=/.test(setting));
    app.navigate(["#bootstrap?data=own", settings, ...retainedSettings].join("&"));
  }

  getElement("import").onclick = () => openImportDialog(showDataset);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    openImportDialog(showDataset, file);
  });
}
