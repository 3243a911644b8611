// Rows of labelled selects.
import { createElement } from "../core/dom.js";

/** @import { Field } from "../core/types.js" */

/**
 * Renders `fields` in `container`. Existing selects are reused, which preserves the focus.
 * @param {HTMLElement} container
 * @param {Field[]} fields
 * @param {(key: string, value: string) => void} onChange
 */
export function renderFields(container, fields, onChange) {
  for (const select of container.querySelectorAll("select")) {
    if (!fields.some(({ key }) => key === select.name)) select.parentElement?.remove();
  }
  const focused = document.activeElement;
  fields.forEach(({ key, label, options, value }, index) => {
    const id = `import-${key}`;
    const select = [...container.querySelectorAll("select")].find(({ name }) => name === key) ?? createElement("select", { id, name: key });
    const field = select.parentElement ?? createElement("div", {}, createElement("label", { htmlFor: id }), select);
    /** @type {Element} */ (field.firstElementChild).textContent = label;
    select.replaceChildren(...options.map(([value, text]) => createElement("option", { value }, text)));
    select.value = value;
    select.onchange = () => onChange(key, select.value);
    if (container.children[index] !== field) container.insertBefore(field, container.children[index] ?? null);
  });
  if (focused instanceof HTMLElement && container.contains(focused)) focused.focus();
}
