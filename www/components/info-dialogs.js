// The two dialogs under "More": the figure's data table, and About.
import { createElement, getElement, openDialog } from "../core/dom.js";
import { getErrorMessage } from "../core/errors.js";
import { loadAsset } from "../core/lazy-load.js";

/** @import { App } from "../core/app.js" */

/** @param {App} app */
export function initInfoDialogs(app) {
  getElement("data-table").onclick = () => openDialog("The figure as a table", createElement("p", {}, app.session.getAltText()), createTable(app.session.getTable()));
  getElement("about").onclick = () => openAboutDialog(app);
}

/** @param {string[][]} rows the header row first */
function createTable([header = [], ...rows]) {
  const head = createElement("thead", {}, createElement("tr", {}, ...header.map((text) => createElement("th", { scope: "col" }, text))));
  const body = createElement("tbody", {}, ...rows.map((row) => createElement("tr", {}, ...row.map((text) => createElement("td", {}, text)))));
  return createElement("div", { className: "scrollable", tabIndex: 0, role: "region", ariaLabel: "Table" }, createElement("table", {}, head, body));
}

/** @param {App} app */
function openAboutDialog({ engine }) {
  const version = document.querySelector('meta[name="version"]')?.getAttribute("content");
  const licences = createElement("pre");
  loadAsset("licences.txt").then(
    (bytes) => (licences.textContent = new TextDecoder().decode(bytes)),
    (error) => (licences.textContent = getErrorMessage(error)),
  );
  openDialog(
    "About Castnet",
    createElement("p", {}, `Castnet ${version} is free software under the MIT licence. It runs wholly in this browser, and sends nothing anywhere.`),
    createElement("p", {}, "Its case studies follow chapter 8 of ModernDive (2nd edition), by Chester Ismay, Albert Y. Kim and Arturo Valdivia."),
    createTable([["Data", "Source"], ...engine.listCredits()]),
    createElement("details", {}, createElement("summary", {}, "Licences"), licences),
  );
}
