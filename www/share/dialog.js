// The Share dialog: its tabs, the consent to share the user's data, and the wait for a finished figure.
import { createButton, createDiv, createElement, isDialogOpen, openDialog } from "../core/dom.js";
import { loadModule } from "../core/wasm.js";
import { packDataset } from "../import/packing.js";
import { createCodeTab } from "./code-tab.js";
import { ShareContext } from "./context.js";
import { createHint, createNotice, createRow, createStack } from "./elements.js";
import { createFilesTab } from "./files-tab.js";
import { createLinkTab } from "./link-tab.js";
import { createSlidesTab } from "./slides-tab.js";
import { applySettings } from "./url.js";

/** @import { App, UpdateKind } from "../core/app.js" */
/** @import { FrameState, PageState } from "../core/types.js" */
/** @typedef {"computing" | "playing" | "cancelled" | "paused" | "finished"} FigureState */

/** @type {Record<FigureState, string>} */
const STATE_WARNINGS = {
  computing: "The simulation is still running. This will be ready when it ends.",
  playing: "The picture is still being built.",
  cancelled: "The simulation was cancelled, so this holds only what was finished.",
  paused: "The picture is part of the way through, so this holds only the draws so far.",
  finished: "",
};

/**
 * @param {FrameState} frame
 * @returns {FigureState}
 */
function getFigureState({ progress, isCancelled, isSorting, playback }) {
  if (playback === "playing") return "playing";
  if (isSorting || (progress !== undefined && !isCancelled)) return "computing";
  return progress === undefined ? playback : "cancelled";
}

/** @param {App} app */
export async function openShareDialog(app) {
  const reader = await loadModule("reader");
  if (isDialogOpen()) return;
  const content = createContent(new ShareContext(app, reader));
  const dialog = openDialog("Share", ...content.elements);
  dialog.classList.add("share");

  const { userDataset } = app;
  /**
   * The Back button, or a dropped file, changes the scene under the dialog.
   * @type {(state: PageState, kind: UpdateKind) => void}
   */
  const closeIfStale = (_, kind) => {
    if (kind === "restore" || app.userDataset !== userDataset) dialog.close();
  };
  app.frameListeners.add(content.handleFrame);
  app.stateListeners.add(closeIfStale);
  dialog.addEventListener("close", () => {
    app.frameListeners.delete(content.handleFrame);
    app.stateListeners.delete(closeIfStale);
  });
  app.requestRedraw();
  await content.render();
}

/** @param {ShareContext} context */
function createContent(context) {
  const { app } = context;
  /** @type {Record<string, import("./context.js").Tab>} */
  const tabs = { Link: createLinkTab(context), Slides: createSlidesTab(context), Files: createFilesTab(context), Code: createCodeTab(context) };
  let activeTab = tabs.Link;
  /** @type {FigureState} */
  let figureState = "computing";

  const tabButtons = Object.entries(tabs).map(([label, tab]) => createButton(label, () => ((activeTab = tab), render())));
  const consentCheckbox = createElement("input", { type: "checkbox", onchange: () => render() });
  const consentHint = createHint();
  const consent = createDiv("notice", createElement("label", {}, consentCheckbox, "Share my data too"), consentHint);
  const warningArea = Object.assign(createStack(), { ariaLive: "polite" });
  const finishButton = createButton("Finish it", () => {
    app.navigate(applySettings(app, app.state.link, { shown: "", play: "" }));
    tabButtons.find((button) => button.ariaPressed === "true")?.focus();
  });

  /** @type {() => Promise<void>} */
  const render = () =>
    context.runWithAlert(async () => {
      Object.values(tabs).forEach((tab, i) => {
        tabButtons[i].ariaPressed = String(tab === activeTab);
        tab.element.hidden = tab !== activeTab;
      });
      consent.hidden = !app.state.usesOwnData || Boolean(activeTab.needsResults);
      consentHint.textContent = consentCheckbox.checked
        ? "Your data is inside the link, the snippet and the saved page. Anyone who has one can read it."
        : "Your data is left out, so whoever opens this will not see your picture.";
      const warning = activeTab.needsResults ? STATE_WARNINGS[figureState] : "";
      warningArea.replaceChildren(...(warning ? [createNotice(warning), ...(figureState === "computing" ? [] : [createRow(finishButton)])] : []));
      if (warning && (figureState === "computing" || figureState === "playing")) return (activeTab.element.hidden = true);
      if (!consentCheckbox.checked) context.packedData = "";
      else if (!context.packedData && app.userDataset) {
        // Until the data is packed, the displayed link would contradict the checkbox.
        activeTab.element.hidden = true;
        context.packedData = await packDataset(app.userDataset);
        return render();
      }
      activeTab.render();
    });

  /** @param {FrameState} frame */
  function handleFrame(frame) {
    const previousState = figureState;
    figureState = getFigureState(frame);
    if (figureState !== previousState && activeTab.needsResults) render();
  }

  const tabBar = createElement("div", { className: "tab-bar", role: "group", ariaLabel: "What to share" }, ...tabButtons);
  const sections = Object.values(tabs).map(({ element }) => Object.assign(element, { onchange: render }));
  return { elements: [tabBar, consent, warningArea, context.alert, ...sections], render, handleFrame };
}
