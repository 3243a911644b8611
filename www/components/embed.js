// The embed and full-screen layout. The report and the controls are fitted to fixed areas, so the figure keeps its size.
import { getElement, setText } from "../core/dom.js";

/**
 * Styles for the report, in order of preference.
 * @type {[fontScale: number, className: "" | "compact" | "compact auto-height"][]}
 */
const REPORT_STYLES = [[1, ""], [0.9, ""], [0.8, ""], [1, "compact"], [0.9, "compact"], [0.8, "compact"], [0.7, "compact"], [0.7, "compact auto-height"]];
/**
 * The order in which controls are hidden when the row overflows.
 * @type {import("../core/types.js").Control["kind"][]}
 */
const HIDING_ORDER = ["checks", "text", "select", "number", "toggle", "button"];

/** @param {import("../core/app.js").App} app */
export function initEmbed(app) {
  const root = document.documentElement;
  const [report, featured, fullScreenButton] = ["report", "featured", "full-screen"].map(getElement);
  const hasEmbedLayout = () => root.classList.contains("embed");
  let fittedText = "";

  function fitReport() {
    fittedText = report.textContent ?? "";
    for (const [fontScale, className] of REPORT_STYLES) {
      report.style.setProperty("--font-scale", String(fontScale));
      report.className = className;
      if (report.scrollHeight <= report.clientHeight) break;
    }
  }

  /** Limits the controls to one row, unless the link lists them. */
  function fitControls() {
    const controls = /** @type {HTMLElement[]} */ ([...featured.children]);
    for (const control of controls) control.classList.remove("overflowed");
    if (!hasEmbedLayout() || app.state.hasSelectedControls) return;
    const candidates = HIDING_ORDER.flatMap((kind) => controls.filter(({ classList }) => classList.contains(kind)).reverse());
    for (const control of candidates.slice(0, -1)) {
      if (featured.scrollWidth <= featured.clientWidth) break;
      control.classList.add("overflowed");
    }
  }

  function updateLayout() {
    root.classList.toggle("embed", app.state.isEmbedded || Boolean(document.fullscreenElement));
    root.classList.toggle("custom-controls", app.state.hasSelectedControls);
    fitControls();
    report.style.height = fittedText = "";
  }

  app.stateListeners.add((_, kind) => {
    // The report's height is fixed until the drag ends.
    if (kind === "drag" && hasEmbedLayout()) report.style.height ||= getComputedStyle(report).height;
    if (kind !== "drag") updateLayout();
  });
  app.frameListeners.add(() => hasEmbedLayout() && report.textContent !== fittedText && fitReport());
  // The figure is resized with the window, and a frame follows.
  addEventListener("resize", () => hasEmbedLayout() && updateLayout());

  fullScreenButton.hidden = !document.fullscreenEnabled;
  fullScreenButton.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(app.showError);
  document.addEventListener("fullscreenchange", () => {
    setText(fullScreenButton, document.fullscreenElement ? "Leave full screen" : "Full screen");
    updateLayout();
    app.requestRedraw();
    // With the focus on the button, the space bar would exit full screen.
    (document.fullscreenElement ? report : fullScreenButton).focus();
  });
}
