// The view's question, result sentence, notes and alerts.
import { createElement, getElement, renderIfChanged, setText } from "../core/dom.js";
import { createParagraphs } from "./rich-text.js";

/** @param {import("../core/app.js").App} app */
export function initReport(app) {
  /** @param {string[]} messages */
  const showAlerts = (messages) => renderIfChanged(getElement("alert"), messages, () => messages.map((message) => createElement("p", {}, message)));

  app.errorListeners.add((message) => showAlerts([message]));
  app.stateListeners.add(({ question, title, alerts }) => {
    setText(getElement("question"), question);
    document.title = `${title} · Castnet`;
    showAlerts(alerts);
  });

  app.frameListeners.add(({ sentence, detail, narration, warnings, notes, isCancelled, progress }) => {
    // Screen readers announce #status, so it holds only finished results. Until then the text is in #narration.
    const isFinished = document.documentElement.dataset.state === "ready";
    const lines = narration ? [narration] : [sentence, detail];
    for (const [id, paragraphs] of Object.entries({ status: isFinished ? lines : [], narration: isFinished ? [] : lines })) {
      renderIfChanged(getElement(id), paragraphs, () => createParagraphs(paragraphs));
    }
    const isIncomplete = isCancelled && progress !== undefined;
    const allWarnings = isIncomplete ? [[{ text: "Cancelled: this shows what was finished." }], ...warnings] : warnings;
    renderIfChanged(getElement("notes"), [allWarnings, notes], () => [...createParagraphs(allWarnings, "warning"), ...createParagraphs(notes)]);
  });
}
