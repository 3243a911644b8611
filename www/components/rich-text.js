// Turns the engine's styled text spans into elements.
import { createElement } from "../core/dom.js";

/** @import { TextSpan } from "../core/types.js" */

/** A styled span shorter than this does not wrap. */
const MIN_WRAPPING_LENGTH = 22;

/** @param {TextSpan[]} spans */
export const createSpans = (spans) =>
  spans.map(({ text, style }) => (style ? createElement("b", { className: text.length < MIN_WRAPPING_LENGTH ? `${style} nowrap` : style }, text) : text));

/**
 * Omits empty paragraphs.
 * @param {TextSpan[][]} paragraphs
 * @param {string} [className]
 */
export const createParagraphs = (paragraphs, className = "") =>
  paragraphs.filter((spans) => spans.length).map((spans) => createElement("p", { className }, ...createSpans(spans)));
