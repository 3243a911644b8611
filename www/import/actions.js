// The user's actions in the import dialog. Each derives a new input from the pending one, and reads it.
import { draft, EMPTY_INPUT, readInput } from "./draft.js";
import { createLineMap } from "./line-map.js";

/** @import { Kind, Options } from "../core/types.js" */
/** @import { Edit, Source } from "./reader.js" */

/** Half-typed text would raise questions that the next key answers. */
const TYPING_DELAY_MS = 250;

/** Of the count forms and the text or file, the one that is not displayed. @type {import("./draft.js").Input} */
let hiddenInput = { ...EMPTY_INPUT, source: { content: null, name: "", options: {}, edits: [] } };

/**
 * @param {(source: Source) => Partial<Source>} getChanges
 * @param {number} [rowIndex]
 */
function updateSource(getChanges, rowIndex) {
  const { source } = draft.pendingInput;
  if (source) readInput({ ...draft.pendingInput, source: { ...source, ...getChanges(source) } }, rowIndex);
}

/** Switches between the text or file and the count forms. Both are kept. */
export function toggleCounts() {
  const input = hiddenInput;
  hiddenInput = draft.pendingInput;
  readInput(input);
}

/** @param {File} file */
export function setFile(file) {
  if (draft.pendingInput.source?.content === null) hiddenInput = draft.pendingInput;
  readInput({ ...EMPTY_INPUT, source: { content: file, name: file.name, options: {}, edits: [] } });
}

/**
 * @param {string} text
 * @param {boolean} isKeystroke whether `text` differs from the previous text by one keystroke
 */
export function setInputText(text, isKeystroke) {
  const { source, choices, forms } = draft.pendingInput.source?.name ? EMPTY_INPUT : draft.pendingInput;
  const isAppended = draft.text !== "" && text.startsWith(draft.text);
  // A list's rows are its values, wherever the lines break. An edit is checked against its cell's text.
  const mapListRow = (/** @type {number} */ line) => (isAppended ? line : undefined);
  const isList = draft.page?.separator === "list";
  const mapLine = isList || isAppended ? mapListRow : createLineMap(draft.text, text, isKeystroke);
  const edits = (source?.edits ?? []).flatMap((edit) => {
    const line = isList && isKeystroke ? edit.line : mapLine(edit.line);
    return line ? [{ ...edit, line }] : [];
  });
  const { header, includeRows, excludeRows, ...otherOptions } = source?.options ?? {};
  const [included, excluded] = [includeRows, excludeRows].map((lines = []) => lines.flatMap((line) => mapLine(line) ?? []));
  const isSameData = isKeystroke || isAppended || edits.length + included.length + excluded.length > 0;
  const options = isSameData ? { ...otherOptions, header: typeof header === "number" ? mapLine(header) : header, includeRows: included, excludeRows: excluded } : {};
  draft.text = text;
  const input = { source: { content: new Blob([text]), name: "", options, edits }, choices: isSameData ? choices : {}, forms: isSameData ? forms : [] };
  readInput(text.trim() ? input : EMPTY_INPUT, undefined, TYPING_DELAY_MS);
}

/** @param {Options} options */
export function overrideOptions(options) {
  // Another sheet is another table, and a list numbers its rows differently.
  const isList = (/** @type {string} */ separator = "") => ["list", "split"].includes(separator);
  const renumbersRows = "separator" in options && isList(options.separator) !== isList(draft.page?.separator);
  if ("sheet" in options) draft.pendingInput = { ...draft.pendingInput, forms: [] };
  updateSource((source) => {
    if (!("sheet" in options)) return { options: { ...source.options, ...(renumbersRows && { includeRows: [], excludeRows: [] }), ...options } };
    return { options, edits: source.edits.map((edit) => ({ ...edit, sheet: edit.sheet ?? draft.page?.sheet })) };
  });
}

/**
 * @param {number} line
 * @param {boolean} isIncluded
 */
export function setRowIncluded(line, isIncluded) {
  /** @type {(lines: number[] | undefined, isMember: boolean) => number[]} */
  const setMembership = (lines = [], isMember) => [...lines.filter((other) => other !== line), ...(isMember ? [line] : [])];
  updateSource(
    ({ options }) => ({ options: { ...options, includeRows: setMembership(options.includeRows, isIncluded), excludeRows: setMembership(options.excludeRows, !isIncluded) } }),
    draft.page?.first,
  );
}

/**
 * @param {string} name
 * @param {Kind} type
 */
export const setColumnType = (name, type) => updateSource(({ options }) => ({ options: { ...options, types: { ...options.types, [name]: type } } }), draft.page?.first);

/** @param {Edit} edit */
export const editCell = (edit) => updateSource(({ edits, options }) => ({ edits: [...edits, { ...edit, sheet: options.sheet }] }), draft.page?.first);

/** @param {import("./counts-form.js").Counts} counts */
export function editCounts(counts) {
  const otherForms = draft.pendingInput.forms.filter(({ layout }) => layout !== counts.layout);
  readInput({ ...draft.pendingInput, forms: [{ ...draft.plan?.counts, ...counts }, ...otherForms] }, draft.page?.first);
}

/** @param {number} rowIndex */
export const showPageWithRow = async (rowIndex) => readInput(draft.pendingInput, rowIndex);

/**
 * @param {string} key
 * @param {string} value
 */
export function setChoice(key, value) {
  const choices = { ...(key === "design" ? {} : draft.pendingInput.choices), [key]: value };
  // Choosing the second group as the first swaps the two.
  const getFieldValue = (/** @type {string} */ key) => draft.plan?.fields.find((field) => field.key === key)?.value ?? "";
  if (key === "first" && value === getFieldValue("second")) choices.second = getFieldValue("first");
  readInput({ ...draft.pendingInput, choices }, draft.page?.first);
}
