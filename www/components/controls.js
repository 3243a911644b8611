// Shows the controls that the scene declares. Widgets are reused across updates, which preserves a drag and the focus.
import { getElement } from "../core/dom.js";
import { WIDGET_FACTORIES } from "./widgets.js";

/** @import { Setter, Widget } from "./widgets.js" */

/** @param {import("../core/app.js").App} app */
export function initControls(app) {
  const form = getElement("controls");
  /** @type {Map<string, Widget>} */
  let widgetCache = new Map();
  /** Removing a focused input fires its change event, which must be ignored. */
  let isReconciling = false;
  form.onsubmit = (event) => event.preventDefault();
  // Safari leaves the focus in an input when a button or link is pressed, so its text would not be committed.
  addEventListener(
    "click",
    ({ target }) => {
      const input = form.querySelector("input:focus:is([type=number], [type=text])");
      if (input instanceof HTMLElement && target instanceof Element && target.closest("button, a, canvas")) input.blur();
    },
    { capture: true },
  );

  app.stateListeners.add(({ controls, hasSelectedControls }) => {
    /** @type {Map<string, Widget>} */
    const widgets = new Map();
    /** @type {HTMLElement[][]} */
    const [topics, featured, secondary] = [[], [], []];
    for (const control of controls) {
      const { key, kind, label, choices, stops } = control;
      const cacheKey = JSON.stringify([key, kind, kind === "button" || label, choices, stops]);
      /** @type {Setter} */
      const setValue = (value, isDragging = false) => {
        if (!isReconciling) app.update((session) => session.set(key, value, isDragging), isDragging ? "drag" : "commit");
      };
      const widget = widgetCache.get(cacheKey) ?? WIDGET_FACTORIES[kind](control, setValue);
      widget.element.classList.add(kind);
      widget.render(control);
      widgets.set(cacheKey, widget);
      (control.isFeatured ? (kind === "topics" ? topics : featured) : secondary).push(widget.element);
    }
    widgetCache = widgets;
    isReconciling = true;
    reconcileChildren(getElement("topics"), topics);
    reconcileChildren(getElement("featured"), featured);
    reconcileChildren(getElement("secondary"), hasSelectedControls ? [] : secondary);
    getElement("more").hidden = hasSelectedControls;
    isReconciling = false;
  });
}

/**
 * Like replaceChildren, but does not reinsert a child that is already at its index.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function reconcileChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(/** @type {HTMLElement} */ (child))) child.remove();
  children.forEach((child, i) => parent.children[i] === child || parent.insertBefore(child, parent.children[i] ?? null));
}
