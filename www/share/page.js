// "Save as one page". A page on disk cannot read its own file, and its DOM has changed since loading. So the build
// stores the markup in #shell, and the contents of the scripts and styles, which never change, are put back into it.
import { getElement } from "../core/dom.js";
import { documentParsed, loadAssetAsBase64 } from "../core/lazy-load.js";

/** @param {string} text */
export const escapeAttribute = (text) => text.replace(/[&"<>]/g, (character) => `&${{ "&": "amp", '"': "quot", "<": "lt", ">": "gt" }[character]};`);

/**
 * Returns the built file with its assets inlined, and with `link` as its initial scene.
 * @param {string} link
 */
export async function buildSavedPage(link) {
  await documentParsed;
  /** @type {string[]} */
  const shell = JSON.parse(getElement("shell").textContent ?? "");
  const parts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-part]"));
  if (parts.length !== shell.length - 1) throw new Error("Something has changed this page, so it cannot be saved.");
  shell[0] = shell[0].replace("<title>", (title) => `<meta name="scene" content="${escapeAttribute(link)}">${title}`);
  const contents = await Promise.all([...parts].map((part) => (part.dataset.asset ? loadAssetAsBase64(part.dataset.asset) : part.textContent)));
  return shell.map((markup, i) => markup + (contents[i] ?? "")).join("");
}
