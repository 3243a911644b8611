// Builds shareable URLs for this page.

/** The file name of a saved page, and so its relative URL from a deck. */
export const SAVED_PAGE_NAME = "castnet.html";
/** Mail, chat and course sites truncate or reject longer URLs. */
export const MAX_URL_LENGTH = 8000;

/** Whether other people's browsers can reach this page. */
export const isPublic = () => /^https?:$/.test(location.protocol) && !/^(127\.[\d.]+|(.+\.)?localhost|\[::1\])$/.test(location.hostname);

/** The reason to show when `isPublic` is false. */
export const describePrivateLocation = () => (location.protocol === "file:" ? "This page is open from disk" : "This page is on this computer alone");

/**
 * Inside a self-contained deck the page has a data: URL, so the result is relative to a saved page instead.
 * @param {string} link
 */
export const buildUrl = (link) => (/^(https?|file):$/.test(location.protocol) ? location.href.split("#")[0] : SAVED_PAGE_NAME) + link;

/**
 * Returns `link` with `settings` applied. An empty value removes its key.
 * @param {import("../core/app.js").App} app
 * @param {string} link
 * @param {Record<string, string>} settings
 */
export const applySettings = ({ engine }, link, settings) =>
  Object.entries(settings).reduce((link, [key, value]) => engine.applySetting(link, key, value), link);
