// The import's state, and the reads that update it. It outlives the dialog. actions.js turns user actions into input.
import { createEncodingQuestion, createErrorPrompt } from "./prompts.js";
import { closeReader, queryTable } from "./reader.js";

/** @import { Counts } from "./counts-form.js" */
/** @import { Prompt } from "./prompts.js" */
/**
 * Everything that the user has entered. `forms` are the count forms that they have edited.
 * @typedef {{ source: import("./reader.js").Source | null, choices: Record<string, string>, forms: Counts[] }} Input
 */
/** @import { DatasetResponse, Page, PlanResponse } from "../core/types.js" */

/** @type {Input} */
export const EMPTY_INPUT = { source: null, choices: {}, forms: [] };
const NO_RESULT = { page: null, plan: null, question: null };

export const draft = {
  text: "",
  /** The input that `page`, `plan` and `question` belong to. */
  input: EMPTY_INPUT,
  /** The latest input, which may not have been read yet. */
  pendingInput: EMPTY_INPUT,
  /** @type {Page | null} */
  page: null,
  /** @type {PlanResponse | null} */
  plan: null,
  /** Must be answered before the table can be used. @type {Prompt | null} */
  question: null,
  /** Why the last input could not be read. @type {Prompt | null} */
  error: null,
  /** @type {"idle" | "debouncing" | "reading"} */
  status: "idle",
  /** The fraction that has been read, if known. @type {number | null} */
  progress: null,
  onchange() {},
};

/** The result of any other request is stale, and is dropped. */
let latestRequestId = 0;
/** @type {Promise<unknown>} */
let latestRequest = Promise.resolve();

/** @param {Partial<typeof draft>} changes */
function updateDraft(changes) {
  Object.assign(draft, changes).onchange();
}

/** @param {number} progress */
const setProgress = (progress) => draft.status !== "idle" && updateDraft({ progress });

/**
 * @param {Input} input
 * @param {number} [rowIndex] a row of the page to show; by default, the row in question
 * @param {number} [delayMs]
 */
export function readInput(input, rowIndex, delayMs = 0) {
  const [requestId, { source, choices, forms }] = [++latestRequestId, input];
  const isStale = () => requestId !== latestRequestId;
  draft.pendingInput = input;
  if (!source) return updateDraft({ ...NO_RESULT, input, error: null, status: "idle" });
  updateDraft({ status: delayMs ? "debouncing" : "reading", progress: null });
  return (latestRequest = (async () => {
    if (delayMs) await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (isStale()) return;
    if (delayMs) updateDraft({ status: "reading" });
    try {
      const { page, reason, readings } = await queryTable(source, "tablePage", rowIndex, setProgress);
      if (isStale()) return;
      const plan = (input === draft.input && draft.plan) || (await queryTable(source, "tablePlan", { choices, forms }, setProgress));
      const question = createEncodingQuestion(source, page) ?? (reason ? { message: reason, readings } : null);
      if (!isStale()) updateDraft({ input, page: page ?? null, plan, question, error: null, status: "idle" });
    } catch (thrown) {
      if (isStale()) return;
      const [error, displayedSource] = [createErrorPrompt(thrown, source), draft.input.source];
      // A file or sheet that is rejected with no readings leaves the displayed table as it is.
      const isOtherTable = source.content !== displayedSource?.content || source.options.sheet !== displayedSource.options.sheet;
      if (source.name && isOtherTable && !error.readings.length) draft.pendingInput = draft.input;
      else Object.assign(draft, NO_RESULT, { input });
      updateDraft({ error, status: "idle" });
    }
  })());
}

/** Cancels the current read, if any, and frees the worker. */
export function cancelRead() {
  latestRequestId++;
  closeReader();
  // Only a new file is discarded. Other input is kept, and the previous input's result is cleared.
  const { source } = draft.pendingInput;
  const isNewFile = source?.name && source.content !== draft.input.source?.content;
  if (draft.status !== "idle" && !isNewFile) Object.assign(draft, NO_RESULT, { input: draft.pendingInput, error: null });
  updateDraft({ pendingInput: draft.input, status: "idle" });
}

/** Repeats a read that `cancelRead` interrupted. */
export function resumeRead() {
  if (draft.input.source && !draft.plan && !draft.error) readInput(draft.input);
}

/**
 * Waits for pending reads, then extracts the data set. Resolves to null if there is none; the draft has the reason.
 * @returns {Promise<DatasetResponse | null>}
 */
export async function extractDataset() {
  const previousError = draft.error;
  while (draft.status !== "idle") await latestRequest;
  const { input, plan, question, error } = draft;
  const { source, choices, forms } = input;
  if (!source || !plan?.usable || question || (error && error !== previousError)) return null;
  const requestId = ++latestRequestId;
  updateDraft({ status: "reading", progress: null });
  const request = queryTable(source, "tableDataset", { choices, forms }, setProgress).catch((thrown) => {
    if (requestId === latestRequestId) updateDraft({ error: createErrorPrompt(thrown, source) });
  });
  const result = await (latestRequest = request);
  if (requestId !== latestRequestId) return null;
  updateDraft({ status: "idle" });
  return result ?? null;
}
