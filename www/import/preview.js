// A page of the parsed table, with its paging buttons and the reader's notes.
import { createButton, createDiv, createElement } from "../core/dom.js";
import { showPageWithRow } from "./actions.js";
import { PreviewGrid } from "./preview-grid.js";

/** @import { Page } from "../core/types.js" */

export function createPreview() {
  const sizeLabel = createElement("p");
  const [previousButton, nextButton] = ["Earlier rows", "Later rows"].map((title, i) =>
    createElement("button", { type: "button", className: "quiet", title, ariaLabel: title }, "‹›"[i]),
  );
  const grid = new PreviewGrid();
  const scrollArea = createDiv("cells", grid.table);
  const notes = createElement("ul", { className: "notes" });
  /** @type {Page | undefined} */
  let displayedPage;

  /** @param {Page["notes"][number]} note */
  function createNote({ text, row }) {
    if (row === undefined) return createElement("li", {}, text);
    const showButton = createButton("Show", async () => {
      await showPageWithRow(row);
      grid.focusRow(displayedPage?.rows.findIndex(({ index }) => index === row) ?? -1);
    });
    return createElement("li", { className: "row-note" }, createElement("span", {}, text), showButton);
  }

  /** @param {Page} page */
  function render(page) {
    if (page === displayedPage) return;
    grid.render(page);
    const doubtedRow = grid.table.querySelector("tr.doubted");
    if (doubtedRow instanceof HTMLElement && !grid.table.contains(document.activeElement)) scrollArea.scrollTop = doubtedRow.offsetTop - scrollArea.clientHeight / 2;
    else if (page.first !== displayedPage?.first) scrollArea.scrollTop = 0;
    sizeLabel.textContent = page.size;
    for (const [button, rowIndex] of /** @type {const} */ ([[previousButton, page.previous], [nextButton, page.next]])) {
      button.hidden = page.previous === undefined && page.next === undefined;
      button.ariaDisabled = String(rowIndex === undefined);
      button.onclick = () => rowIndex !== undefined && showPageWithRow(rowIndex);
    }
    notes.replaceChildren(...page.notes.map(createNote));
    displayedPage = page;
  }

  return { element: createDiv("preview", createDiv("row", sizeLabel, previousButton, nextButton), scrollArea, notes), render };
}
