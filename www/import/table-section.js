// The import dialog's view of the parsed table: the sheet, the count form or the preview, and the reader's options.
import { createDiv, createElement } from "../core/dom.js";
import { editCounts, overrideOptions } from "./actions.js";
import { createCountsForm, MAX_FORM_ROWS } from "./counts-form.js";
import { draft } from "./draft.js";
import { renderFields } from "./fields.js";
import { createOptionFields } from "./option-fields.js";
import { createPreview } from "./preview.js";

/** @import { Field } from "../core/types.js" */

/**
 * @param {string} key
 * @param {string} value empty for automatic detection
 */
const setOption = (key, value) => overrideOptions({ [key]: value === "" ? undefined : key === "header" ? JSON.parse(value) : value });

function createMissingCodesField() {
  const input = createElement("input", { id: "import-missing", type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false, placeholder: "NA, -999" });
  input.onchange = () => overrideOptions({ missing: input.value.split(",").flatMap((code) => code.trim() || []) });
  const label = createElement("label", { htmlFor: input.id }, "Codes for a missing value, with commas");
  return { element: createDiv("fields", createDiv("codes", label, input)), input };
}

/** @param {() => void} requestRender */
export function createTableSection(requestRender) {
  const [preview, countsForm, missingCodes] = [createPreview(), createCountsForm(editCounts), createMissingCodesField()];
  const [sheetFields, optionFields] = [createDiv("fields"), createDiv("fields")];
  const details = createElement("details", {}, createElement("summary", {}, "Not read correctly?"), optionFields, missingCodes.element);
  details.ontoggle = () => {
    requestRender();
    if (details.open) details.scrollIntoView({ block: "nearest" });
  };

  function render() {
    const { input, page, plan, question } = draft;
    const { source } = input;
    const counts = !question && plan?.counts && plan.counts.cells.length <= MAX_FORM_ROWS ? plan.counts : undefined;
    countsForm.element.hidden = !counts;
    if (counts) countsForm.render(counts);
    preview.element.hidden = !page || (Boolean(counts) && !details.open);
    if (page) preview.render(page);
    details.hidden = !source?.content;
    if (missingCodes.input !== document.activeElement) missingCodes.input.value = page?.missing.join(", ") ?? "";
    /** @type {Field[]} */
    const sheets = page && page.sheets.length > 1 ? [{ key: "sheet", label: "Sheet", options: page.sheets.map((name) => [name, name]), value: page.sheet }] : [];
    renderFields(sheetFields, sheets, setOption);
    renderFields(optionFields, source ? createOptionFields(source, page) : [], setOption);
  }
  return { element: createDiv("table-section", sheetFields, countsForm.element, preview.element, details), render };
}
