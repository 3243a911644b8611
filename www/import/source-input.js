// The import dialog's inputs for text and files.
import { createButton, createDiv, createElement } from "../core/dom.js";
import { setFile, setInputText, toggleCounts } from "./actions.js";
import { draft } from "./draft.js";

/** A textarea with more characters than this makes the page unresponsive, so a longer paste is read as a file. */
const MAX_PASTE_LENGTH = 200_000;

export function createSourceInput() {
  const textarea = createTextarea();
  const label = createElement("label", { htmlFor: textarea.id }, "Type or paste your data");
  const countsButton = createButton("", toggleCounts);
  const fileHint = createElement("p", { className: "hint" });

  function render() {
    const { source } = draft.input;
    const isCountsMode = source?.content === null;
    textarea.hidden = label.hidden = fileHint.hidden = isCountsMode;
    countsButton.textContent = isCountsMode ? "Type or paste" : "Enter counts";
    fileHint.textContent = source?.name ? `Showing ${source.name}` : "Files: CSV, text or xlsx";
  }
  return { elements: [label, textarea, createDiv("row", ...createFilePicker(), countsButton, fileHint)], render, textarea };
}

function createTextarea() {
  const textarea = createElement("textarea", { id: "import-text", rows: 3, value: draft.text, spellcheck: false, autocapitalize: "off" });
  textarea.placeholder = "28.4, 28.6, 27.5, 28.7\nor cells from a spreadsheet\nor a count: 21 of 30";
  textarea.addEventListener("input", (event) => {
    const { inputType = "", data } = /** @type {InputEvent} */ (event);
    const isKeystroke = !inputType.startsWith("insertFrom") && (data ?? "").length < 2;
    setInputText(textarea.value, isKeystroke && textarea.value.length > 1);
  });
  textarea.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // Spreadsheets also put an image of the cells on the clipboard, so text takes precedence.
    const file = text.length > MAX_PASTE_LENGTH ? new File([text], "Pasted cells") : !text && event.clipboardData?.files[0];
    if (!file) return;
    event.preventDefault();
    setFile(file);
  };
  return textarea;
}

function createFilePicker() {
  const input = createElement("input", { type: "file", hidden: true });
  input.onchange = () => {
    if (input.files?.[0]) setFile(input.files[0]);
    // Otherwise choosing the same file again, after correcting it, fires no change event.
    input.value = "";
  };
  return [createButton("Choose a file", () => input.click()), input];
}
