// The state and the buttons that the Share dialog's tabs have in common.
import { createButton, createElement } from "../core/dom.js";
import { getErrorMessage } from "../core/errors.js";
import { downloadFile } from "./download.js";
import { buildSavedPage } from "./page.js";
import { applySettings, SAVED_PAGE_NAME } from "./url.js";

/** @typedef {import("../core/wasm.js").Modules["reader"]} Reader */
/** @typedef {{ element: HTMLElement, render: () => void, needsResults?: boolean }} Tab */

export class ShareContext {
  /** The user's packed data, or empty without their consent. */
  packedData = "";
  alert = createElement("p", { role: "alert" });

  /**
   * @param {import("../core/app.js").App} app
   * @param {Reader} reader
   */
  constructor(app, reader) {
    this.app = app;
    this.reader = reader;
  }

  /** The current link, with `packedData`. */
  getLink() {
    return applySettings(this.app, this.app.state.link, { own: this.packedData });
  }

  /**
   * Runs `action`, and shows any error in `alert`.
   * @param {() => unknown} action
   */
  async runWithAlert(action) {
    this.alert.textContent = "";
    try {
      await action();
    } catch (error) {
      this.alert.textContent = getErrorMessage(error);
    }
  }

  /**
   * @param {string} label
   * @param {string} fileName
   * @param {() => string | Promise<Blob | string>} createContent
   */
  createDownloadButton(label, fileName, createContent) {
    return createButton(label, () =>
      this.runWithAlert(async () => {
        downloadFile(fileName, await createContent());
        // A frame gets no error when its host blocks downloads.
        if (parent !== window) this.alert.textContent = "If no file arrives, the site around this page forbids downloads. Open the link in a tab of its own.";
      }),
    );
  }

  createSaveButton() {
    return this.createDownloadButton("Save as one page", SAVED_PAGE_NAME, () => buildSavedPage(this.getLink()));
  }
}
