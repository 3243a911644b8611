// The errors and questions that the import dialog shows.
import { ConnectionClosedError } from "../core/errors.js";

/** @import { Source } from "./reader.js" */
/**
 * A message, with the interpretations of the input that the user can choose from, if any.
 * @typedef {{ message: string, readings: import("../core/types.js").Answer[] }} Prompt
 */

/**
 * @param {any} error
 * @param {Source} source
 * @returns {Prompt}
 */
export function createErrorPrompt(error, source) {
  const reason = error instanceof ConnectionClosedError ? "It could not be read: it is damaged, or too large for this device." : error.reason || error.message;
  return { message: `${source.name && `${source.name}: `}${reason}`, readings: error.readings ?? [] };
}

/**
 * A legacy encoding is a guess, and only Windows-1252 is common enough to go unconfirmed.
 * @param {Source} source
 * @param {import("../core/types.js").Page} [page]
 * @returns {Prompt | null}
 */
export function createEncodingQuestion({ options }, page) {
  if (options.encoding || !page || /^(UTF.*|windows-1252|)$/.test(page.encoding)) return null;
  return {
    message: `This file is read in the encoding ${page.encoding}. Do its letters and symbols look right below?`,
    readings: [
      { label: "Yes", options: { encoding: page.encoding } },
      { label: "No: use Western European", options: { encoding: "windows-1252" } },
    ],
  };
}
