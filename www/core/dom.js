/**
 * Strings among `children` become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export const createButton = (label, onclick, properties = {}) => createElement("button", { type: "button", onclick, ...properties }, label);

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export const createDiv = (className, ...children) => createElement("div", { className }, ...children);

/** @param {string} id an ID that index.html defines */
export const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const isDialogOpen = () => Boolean(document.querySelector("dialog[open]"));

/**
 * Opens a modal dialog, which removes itself when closed.
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function openDialog(title, ...content) {
  const closeButton = createButton("Close", () => dialog.close(), { className: "quiet" });
  const dialog = createElement("dialog", { ariaLabel: title }, createDiv("title", createElement("h2", {}, title), closeButton), ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Skips the write, and so the layout, if `text` is unchanged.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<HTMLElement, string>} */
const renderKeys = new WeakMap();

/**
 * Replaces the children of `element` if `data` differs from that of the previous call.
 * @param {HTMLElement} element
 * @param {unknown} data compared as JSON
 * @param {() => (Node | string)[]} createChildren
 */
export function renderIfChanged(element, data, createChildren) {
  const key = JSON.stringify(data);
  if (renderKeys.get(element) !== key) element.replaceChildren(...createChildren());
  renderKeys.set(element, key);
}
