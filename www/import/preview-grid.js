// The preview's editable table: rows can be excluded, cells edited and column types set.
import { createElement } from "../core/dom.js";
import { editCell, setColumnType, setRowIncluded } from "./actions.js";

/** @import { Kind, Page, PageRow } from "../core/types.js" */

/** In characters. */
const [MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH] = [6, 24];

export class PreviewGrid {
  table = createElement("table", { ariaLabel: "Preview. Arrow keys move between cells, which you can edit.", onkeydown: (event) => this.moveFocus(event) });
  /** Each row's checkbox, then its cells. @type {HTMLInputElement[][]} */
  inputs = [];
  /** @type {HTMLSelectElement[]} */
  typeSelects = [];
  /** The page's structure, without edited text. The inputs are reused while it is unchanged, so typing is not interrupted. */
  structureKey = "";

  /** @param {Page} page */
  render(page) {
    const structureKey = JSON.stringify([
      page.columns.map(([name, , index]) => [name, index]),
      page.rows.map(({ line, excerpt, cells }) => [line, excerpt, cells.map(([, , original]) => original)]),
    ]);
    const needsRebuild = structureKey !== this.structureKey;
    this.structureKey = structureKey;
    const focusedLabel = this.table.contains(document.activeElement) && document.activeElement?.ariaLabel;
    if (needsRebuild) this.buildTable(page);
    this.updateCells(page);
    if (needsRebuild) [...this.inputs.flat(), ...this.typeSelects].find(({ ariaLabel }) => ariaLabel === focusedLabel)?.focus();
  }

  /**
   * Focuses the row's first invalid cell, or else its checkbox.
   * @param {number} rowIndex within the page
   */
  focusRow(rowIndex) {
    const rowInputs = this.inputs[rowIndex] ?? [];
    (rowInputs.find((input) => input.className === "stray") ?? rowInputs[0])?.focus();
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    const { inputs } = this;
    const input = /** @type {HTMLInputElement} */ (event.target);
    const rowIndex = inputs.findIndex((cells) => cells.includes(input));
    if (rowIndex < 0) return;
    const columnIndex = inputs[rowIndex].indexOf(input);
    const [above, below] = [inputs.slice(0, rowIndex).reverse(), inputs.slice(rowIndex + 1)].map((rows) => rows.find((cells) => cells[columnIndex])?.[columnIndex]);
    /** @type {Record<string, HTMLInputElement | false | undefined>} */
    const neighbours = {
      ArrowUp: above,
      ArrowDown: below,
      Enter: below,
      ArrowLeft: input.selectionStart === 0 && inputs[rowIndex][columnIndex - 1],
      ArrowRight: (columnIndex === 0 || input.selectionEnd === input.value.length) && inputs[rowIndex][columnIndex + 1],
    };
    const next = neighbours[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  }

  /** @param {Page} page */
  buildTable({ columns, rows }) {
    this.inputs = rows.map((row) => createRowInputs(row, columns));
    // A roving tabindex: one input at a time is in the tab order.
    const allInputs = this.inputs.flat();
    allInputs.forEach((input, i) => {
      input.tabIndex = i === 0 ? 0 : -1;
      input.onfocus = () => allInputs.forEach((other) => (other.tabIndex = other === input ? 0 : -1));
    });
    this.typeSelects = columns.map(([name]) => createTypeSelect(name));
    const headerCells = columns.map(([name], i) => createElement("th", { scope: "col" }, createElement("span", { title: name }, name), this.typeSelects[i]));
    this.table.replaceChildren(
      createElement("thead", {}, createElement("tr", {}, createElement("th", { scope: "col" }, "Row"), ...headerCells)),
      createElement("tbody", {}, ...rows.map((row, i) => createTableRow(row, this.inputs[i], columns.length))),
    );
  }

  /** @param {Page} page */
  updateCells({ columns, rows }) {
    const widths = columns.map((_, i) => Math.max(MIN_COLUMN_WIDTH, ...rows.map(({ excerpt, cells }) => (excerpt ? 0 : Math.min(MAX_COLUMN_WIDTH, cells[i][0].length)))));
    columns.forEach(([, type], i) => {
      this.typeSelects[i].value = type;
      /** @type {HTMLElement} */ (this.typeSelects[i].parentElement).className = type;
    });
    rows.forEach(({ role, cells }, rowIndex) => {
      const [checkbox, ...cellInputs] = this.inputs[rowIndex];
      this.table.tBodies[0].rows[rowIndex].className = role;
      if (checkbox) Object.assign(checkbox, { checked: role === "data", indeterminate: role === "doubted" });
      cellInputs.forEach((input, i) => {
        const [text, state] = cells[i];
        Object.assign(input, { className: state, size: widths[i], ariaInvalid: String(state === "stray"), placeholder: state === "missing" ? "missing" : "" });
        if (input !== document.activeElement) input.value = text;
        /** @type {HTMLElement} */ (input.parentElement).className = columns[i][1];
      });
    });
  }
}

/** @param {string} columnName */
function createTypeSelect(columnName) {
  const options = ["number", "text"].map((value) => createElement("option", { value }, value));
  const select = createElement("select", { ariaLabel: `Type of ${columnName}`, onchange: () => setColumnType(columnName, /** @type {Kind} */ (select.value)) }, ...options);
  return select;
}

/**
 * @param {PageRow} row
 * @param {Page["columns"]} columns
 */
function createRowInputs({ line, role, excerpt, cells }, columns) {
  if (role === "header") return [];
  const checkbox = createElement("input", { type: "checkbox", ariaLabel: `Include row ${line}`, onchange: () => setRowIncluded(line, checkbox.checked) });
  const cellInputs = (excerpt ? [] : columns).map(([name, , column], i) => {
    const input = createElement("input", { ariaLabel: `${name}, row ${line}`, autocomplete: "off", autocapitalize: "off", spellcheck: false });
    input.onchange = () => editCell({ line, column, original: cells[i][2], text: input.value });
    return input;
  });
  return [checkbox, ...cellInputs];
}

/**
 * @param {PageRow} row
 * @param {HTMLInputElement[]} inputs
 * @param {number} columnCount
 */
function createTableRow({ line, role, excerpt }, [checkbox, ...cellInputs], columnCount) {
  const rowHeader = createElement("th", { scope: "row" }, createElement("label", {}, String(line), checkbox ?? ""));
  const excerptCells = excerpt ? [createElement("td", { colSpan: columnCount, className: "excerpt" }, role === "header" ? `Names: ${excerpt}` : excerpt)] : [];
  return createElement("tr", {}, rowHeader, ...excerptCells, ...cellInputs.map((input) => createElement("td", {}, input)));
}
