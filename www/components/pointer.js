// Pointer and arrow-key input on the figure.
import { getElement } from "../core/dom.js";

/** @import { App } from "../core/app.js" */

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowDown: -10, ArrowUp: 10 };
const DRAG_THRESHOLD_PX = 8;
/** @type {Record<import("../core/types.js").Gesture, string>} */
const GESTURE_HINTS = {
  pick: " The arrow keys step through the draws.",
  slide: " The arrow keys move the marker.",
  sketch: " The shape can be drawn here, or typed under More.",
};

/** @param {App} app */
export function initPointer(app) {
  const canvas = getElement("figure");
  let isDragging = false;
  /**
   * The start position of a touch that is not yet classified as a drag, a tap or a scroll.
   * @type {number[] | undefined}
   */
  let touchStart;
  /** @param {MouseEvent} event */
  const getCursor = ({ offsetX, offsetY }) => app.session.getCursor(offsetX, offsetY);

  /** @param {number[]} position */
  function startDrag([x, y]) {
    [isDragging, touchStart] = [true, undefined];
    app.update((session) => session.pressPointer(x, y), "drag");
  }

  // Picking waits for a click, so that a touch on the figure can still scroll the page.
  canvas.onclick = (event) => getCursor(event) === "pointer" && app.update((session) => session.pressPointer(event.offsetX, event.offsetY));
  canvas.onpointerdown = (event) => {
    if (event.button !== 0 || ["", "pointer"].includes(getCursor(event))) return;
    canvas.setPointerCapture(event.pointerId);
    // A touch on a handle may start a page scroll, which must not move the handle.
    if (event.pointerType !== "mouse" && canvas.dataset.gesture === "slide") touchStart = [event.offsetX, event.offsetY];
    else startDrag([event.offsetX, event.offsetY]);
  };
  canvas.onpointermove = (event) => {
    if (touchStart) {
      const [deltaX, deltaY] = [event.offsetX - touchStart[0], event.offsetY - touchStart[1]].map(Math.abs);
      if (deltaX > Math.max(deltaY, DRAG_THRESHOLD_PX)) startDrag(touchStart);
    }
    if (isDragging) app.update((session) => session.dragPointer(event.offsetX, event.offsetY), "drag");
    else canvas.style.cursor = getCursor(event);
  };
  // A scroll ends in pointercancel instead.
  canvas.onpointerup = (event) => {
    if (touchStart && Math.abs(event.offsetY - touchStart[1]) <= DRAG_THRESHOLD_PX) startDrag(touchStart);
  };
  canvas.onlostpointercapture = () => {
    if (isDragging) app.update((session) => session.releasePointer());
    [isDragging, touchStart] = [false, undefined];
  };
  canvas.onkeydown = (event) => {
    const steps = KEY_STEPS[event.key];
    if (!steps || event.altKey || event.metaKey || !canvas.dataset.gesture) return;
    event.preventDefault();
    app.update((session) => session.stepTarget(steps));
  };

  app.frameListeners.add(({ gesture, description }) => {
    const label = description + (gesture ? GESTURE_HINTS[gesture] : "");
    canvas.dataset.gesture = gesture ?? "";
    if (canvas.ariaLabel !== label) canvas.ariaLabel = label;
  });
}
