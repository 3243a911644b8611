// The frame loop. It runs only while something changes.
import { getElement } from "../core/dom.js";

/** A longer gap between frames is a hidden tab or a stall, and must not advance the animation further. */
const MAX_FRAME_SECONDS = 0.1;

/** @param {import("../core/app.js").App} app */
export function initFigure(app) {
  const canvas = /** @type {HTMLCanvasElement} */ (getElement("figure"));
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const size = { width: 0, height: 0 };
  let hasScene = false;
  let isFrameRequested = false;
  /** @type {number | undefined} */
  let lastFrameTime;

  /** @param {number} time */
  function drawFrame(time) {
    isFrameRequested = false;
    const seconds = lastFrameTime === undefined || !app.isVisible ? 0 : Math.min((time - lastFrameTime) / 1000, MAX_FRAME_SECONDS);
    const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    /** @type {import("../core/types.js").FrameState} */
    const frame = app.session.renderFrame(canvas, size.width, size.height, root.dataset.theme === "dark", seconds);
    const isPlaying = frame.playback === "playing";
    const isComputing = frame.isSorting || (frame.progress !== undefined && !frame.isCancelled);
    lastFrameTime = isPlaying && app.isVisible ? time : undefined;
    if (lastFrameTime !== undefined || frame.isSorting) requestFrame();
    root.dataset.state = isPlaying || isComputing ? "busy" : "ready";
    for (const listener of app.frameListeners) listener(frame);
  }

  function requestFrame() {
    if (isFrameRequested || !hasScene) return;
    isFrameRequested = true;
    requestAnimationFrame(drawFrame);
  }

  app.requestRedraw = () => {
    if (hasScene) root.dataset.state = "busy";
    requestFrame();
  };

  function applyPreferences() {
    if (!hasScene) return;
    const systemTheme = prefersDark.matches ? "dark" : "light";
    const theme = app.state.theme === "auto" ? systemTheme : app.state.theme;
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    app.session.setReducedMotion(prefersReducedMotion.matches);
    requestFrame();
  }

  function measureCanvas() {
    ({ width: size.width, height: size.height } = canvas.getBoundingClientRect());
    requestFrame();
  }

  // Moving the window to a projector changes the pixel ratio but not the size.
  function watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
    requestFrame();
  }

  app.stateListeners.add(() => {
    if (!hasScene) measureCanvas();
    hasScene = true;
    applyPreferences();
  });
  for (const query of [prefersDark, prefersReducedMotion]) query.addEventListener("change", applyPreferences);
  // The first link may start an animation as it opens.
  app.session.setReducedMotion(prefersReducedMotion.matches);
  watchPixelRatio();
  new ResizeObserver(() => (measureCanvas(), app.requestRedraw())).observe(canvas);
}
