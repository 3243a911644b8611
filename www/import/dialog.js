// The import dialog, which displays the draft: the text or file, the parsed table, and the choice of analysis.
import { createButton, createDiv, createElement, openDialog, setText } from "../core/dom.js";
import { overrideOptions, setChoice, setFile } from "./actions.js";
import { cancelRead, draft, extractDataset, resumeRead } from "./draft.js";
import { renderFields } from "./fields.js";
import { createSourceInput } from "./source-input.js";
import { createTableSection } from "./table-section.js";

/** @import { DatasetResponse } from "../core/types.js" */
/** @import { Prompt } from "./prompts.js" */

/** @type {HTMLDialogElement | undefined} */
let currentDialog;

/**
 * Opens the dialog in the state in which it was closed.
 * @param {(result: DatasetResponse) => void} onSubmit
 * @param {File} [file] a file to read immediately
 */
export function openImportDialog(onSubmit, file) {
  if (!currentDialog?.open) currentDialog = createDialog(onSubmit);
  if (file) setFile(file);
  else resumeRead();
}

/** @param {(result: DatasetResponse) => void} onSubmit */
function createDialog(onSubmit) {
  const [sourceInput, tableSection, footer] = [createSourceInput(), createTableSection(render), createFooter(submit)];
  const alert = createElement("p", { role: "alert" });
  const [readingButtons, choiceFields] = [createDiv("row"), createDiv("fields")];
  const body = createDiv("body", createDiv("source", ...sourceInput.elements, alert, readingButtons), tableSection.element, choiceFields);
  const dialog = openDialog("Your data", body, footer.element);
  /** Undefined until the first render. @type {Prompt | null | undefined} */
  let displayedPrompt;

  async function submit() {
    const result = await extractDataset();
    if (!result || !dialog.open) return;
    dialog.close();
    onSubmit(result);
  }

  function render() {
    footer.renderStatus();
    if (draft.status !== "idle" && displayedPrompt !== undefined) return;
    sourceInput.render();
    const prompt = draft.error ?? draft.question;
    if (prompt !== displayedPrompt) renderPrompt((displayedPrompt = prompt));
    body.classList.toggle("filled", Boolean(draft.plan));
    tableSection.render();
    renderFields(choiceFields, draft.plan?.fields ?? [], setChoice);
    footer.renderSummary();
  }

  /** @param {Prompt | null} prompt */
  function renderPrompt(prompt) {
    const hadFocus = readingButtons.contains(document.activeElement);
    alert.textContent = prompt?.message ?? "";
    const buttons = prompt?.readings.map(({ label, options }) => createButton(label, () => overrideOptions(options))) ?? [];
    readingButtons.replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? (footer.submitButton.disabled ? sourceInput.textarea : footer.submitButton)).focus();
    if (prompt) alert.scrollIntoView({ block: "nearest" });
  }

  dialog.classList.add("import");
  dialog.addEventListener("close", () => dialog === currentDialog && cancelRead());
  sourceInput.textarea.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit());
  draft.onchange = render;
  render();
  sourceInput.textarea.focus();
  return dialog;
}

/** @param {() => void} submit */
function createFooter(submit) {
  const summary = createElement("p", { ariaLive: "polite" });
  const progressBar = createElement("progress", { ariaLabel: "Reading" });
  const progressRow = createDiv("row read-progress", progressBar, createButton("Cancel", cancelRead));
  const submitButton = createButton("Use this data", submit, { className: "primary" });

  function renderStatus() {
    const { plan, question, status, progress } = draft;
    progressRow.hidden = status !== "reading";
    if (progress === null) progressBar.removeAttribute("value");
    else progressBar.value = progress;
    submitButton.disabled = status === "idle" && (!plan?.usable || Boolean(question));
  }

  function renderSummary() {
    const { plan, question } = draft;
    setText(summary, (question ? "Answer the question first." : plan?.summary) ?? "Your data stays in this browser.");
    summary.className = !plan || question ? "hint" : plan.usable ? "" : "unusable";
  }
  return { element: createDiv("footer", summary, progressRow, submitButton), renderStatus, renderSummary, submitButton };
}
