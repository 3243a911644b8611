// Small elements that the Share dialog's tabs are built from.
import { createButton, createDiv, createElement } from "../core/dom.js";

/** @param {...(Node | string)} content */
export const createHint = (...content) => createElement("p", { className: "hint" }, ...content);
/** @param {...(Node | string)} content */
export const createNotice = (...content) => createElement("p", { className: "notice" }, ...content);
/** @param {...Node} content */
export const createRow = (...content) => createDiv("row", ...content);
/** @param {...Node} content */
export const createStack = (...content) => createDiv("stack", ...content);

/**
 * Read-only text with a Copy button. Where the clipboard is unavailable, the button selects the text.
 * @param {string} label
 * @param {Partial<HTMLTextAreaElement>} properties
 * @param {...Node} buttons
 */
export function createCopyField(label, properties, ...buttons) {
  const textarea = createElement("textarea", { id: `share-${label.toLowerCase().replaceAll(" ", "-")}`, readOnly: true, spellcheck: false, ...properties });
  const feedback = createElement("span", { className: "hint", ariaLive: "polite" });
  async function copyText() {
    try {
      await navigator.clipboard.writeText(textarea.value);
      feedback.textContent = "Copied.";
    } catch {
      textarea.focus();
      textarea.select();
      feedback.textContent = "The browser would not copy it. It is selected: press Ctrl+C or ⌘C.";
    }
  }
  const copyButton = createButton("Copy", copyText, { className: "primary", ariaLabel: `Copy the ${label.toLowerCase()}` });
  return createDiv("field", createElement("label", { htmlFor: textarea.id }, label), textarea, createRow(copyButton, ...buttons, feedback));
}

/**
 * A radio button for each key of `options`, with the first one selected.
 * @template {string} Label
 * @template Value
 * @param {string} legend
 * @param {Record<Label, Value>} options
 */
export function createRadioGroup(legend, options) {
  const labels = /** @type {Label[]} */ (Object.keys(options));
  const radios = labels.map((_, i) => createElement("input", { type: "radio", name: legend, checked: i === 0 }));
  const row = createRow(...radios.map((radio, i) => createElement("label", {}, radio, labels[i])));
  return {
    element: createElement("fieldset", {}, createElement("legend", {}, legend), row),
    getValue: () => options[labels[radios.findIndex((radio) => radio.checked)]],
  };
}
