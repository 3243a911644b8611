// Integration with a host slide deck: forwards clicker keys, and pauses animations while the slide is hidden.
import { getElement, isDialogOpen } from "../core/dom.js";

/** @import { App } from "../core/app.js" */

/**
 * The method of reveal.js's message API for each key that a clicker sends.
 * @type {Record<string, "next" | "prev" | undefined>}
 */
const DECK_METHODS = { PageDown: "next", ArrowRight: "next", ArrowDown: "next", " ": "next", PageUp: "prev", ArrowLeft: "prev", ArrowUp: "prev" };

/** @type {{ state: "unknown" | "shown" | "hidden", onChange: () => void }} */
const slide = { state: "unknown", onChange: () => {} };
// reveal.js may post before the wasm has loaded, so this listener is added at module evaluation.
addEventListener("message", ({ source, data }) => {
  if (source !== parent || !["slide:start", "slide:stop"].includes(data)) return;
  slide.state = data === "slide:start" ? "shown" : "hidden";
  slide.onChange();
});

/** @param {App} app */
export function initDeck(app) {
  let isInViewport = true;
  let hasBeenShown = slide.state === "shown";

  function updateVisibility() {
    // On a phone the figure may be scrolled away while Play is pressed, so only an embed pauses outside the viewport.
    const isVisible = slide.state !== "hidden" && (isInViewport || !app.state.isEmbedded);
    if (isVisible !== app.isVisible) app.requestRedraw();
    app.isVisible = isVisible;
  }

  slide.onChange = () => {
    // An upcoming slide is only transparent, so play=1 has already run and must restart.
    if (slide.state === "shown" && !hasBeenShown && /[?&]play=/.test(app.state.link)) app.navigate(app.state.link);
    hasBeenShown ||= slide.state === "shown";
    updateVisibility();
  };
  new IntersectionObserver((entries) => {
    isInViewport = entries[entries.length - 1].isIntersecting;
    updateVisibility();
  }).observe(getElement("figure"));

  // Added after the lesson's listener, which consumes the keys that it has a step for.
  addEventListener("keydown", (event) => app.state.isEmbedded && parent !== window && forwardClickerKey(event));
}

/** @param {KeyboardEvent} event */
function forwardClickerKey(event) {
  const { key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
  const method = DECK_METHODS[key];
  if (!method || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
  const target = /** @type {Element} */ (event.target);
  const handlesArrows = target.closest("select, input:not([type=checkbox]), [role=region]");
  const handlesKey = key === " " ? handlesArrows || target.closest("button, input") : key.startsWith("Arrow") && handlesArrows;
  if (handlesKey || isDialogOpen()) return;
  // The key must not move a slider too, but elsewhere it may still scroll a course page.
  if (handlesArrows) event.preventDefault();
  parent.postMessage(JSON.stringify({ method, args: [] }), "*");
  parent.focus();
}
