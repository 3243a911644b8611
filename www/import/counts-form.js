// The form for counts: successes and n, a table of counts, or values with their frequencies.
import { createButton, createDiv, createElement } from "../core/dom.js";

/** @typedef {Omit<import("../core/types.js").Counts, "unedited">} Counts */

/** A longer table of frequencies is edited in the preview. */
export const MAX_FORM_ROWS = 101;

/** @type {Record<Counts["layout"], string>} */
const TITLES = {
  successes: "Check the successes and n of each group",
  crosstab: "Check the labels and the counts",
  frequencies: "Check each value and how often it occurs",
};

/** @param {(counts: Counts) => void} onEdit */
export function createCountsForm(onEdit) {
  const [title, table] = [createElement("p"), createElement("table", { ariaLabel: "Counts" })];
  const addRowButton = createButton("Add a row", () => extendTable([...readCells(), inputs[0].map(() => "")], inputs.length, 0));
  const addColumnButton = createButton("Add a column", () => extendTable(readCells().map((row) => [...row, ""]), 0, inputs[0].length));
  /** @type {HTMLInputElement[][]} */
  let inputs = [];
  /** @type {Counts["layout"]} */
  let layout = "successes";
  const readCells = () => inputs.map((row) => row.map(({ value }) => value.trim()));

  /**
   * Renders `cells`, and focuses the new cell at `row` and `column`.
   * @param {string[][]} cells
   * @param {number} row
   * @param {number} column
   */
  function extendTable(cells, row, column) {
    render({ layout, cells });
    inputs[row][column].focus();
    onEdit({ layout, cells });
  }

  /** @param {string[][]} cells */
  function buildInputs(cells) {
    const oninput = () => onEdit({ layout, cells: readCells() });
    inputs = cells.map((row, rowIndex) =>
      row.map((_, column) => createElement("input", { className: rowIndex && column ? "count" : "label", inputMode: rowIndex && column ? "numeric" : "text", autocomplete: "off", size: 6, oninput })),
    );
    table.replaceChildren(createElement("tbody", {}, ...inputs.map((row) => createElement("tr", {}, ...row.map((input) => createElement("td", {}, input))))));
  }

  /** @param {Counts} counts */
  function render(counts) {
    const { cells } = counts;
    if (counts.layout !== layout || cells.length !== inputs.length || cells[0].length !== inputs[0].length) buildInputs(cells);
    layout = counts.layout;
    title.textContent = TITLES[layout];
    addColumnButton.hidden = layout !== "crosstab";
    cells.forEach((texts, row) =>
      texts.forEach((text, column) => {
        const input = inputs[row][column];
        if (input !== document.activeElement) input.value = text;
        const countLabel = `${cells[0][column] || `Column ${column}`}, ${texts[0] || `row ${row}`}`;
        input.ariaLabel = row === 0 ? `Heading of column ${column + 1}` : column === 0 ? `${cells[0][0] || "Label"} of row ${row}` : countLabel;
        // The last column of this form is n, whatever the table called it.
        if (layout === "successes" && row === 0 && column === 2) Object.assign(input, { value: "n", readOnly: true });
      }),
    );
  }

  return { element: createDiv("counts", title, createDiv("grid", table), createDiv("row", addRowButton, addColumnButton)), render };
}
