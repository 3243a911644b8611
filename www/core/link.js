// The sources of the current link: the URL's hash, the frame's name and a saved page's metadata.

export const getSavedLink = () => document.querySelector('meta[name="scene"]')?.getAttribute("content") ?? "";

/**
 * Quarto drops an iframe's hash but keeps its name.
 * @param {import("./types.js").Engine} engine
 */
export const getCurrentLink = (engine) => location.hash || (engine.namesView(window.name) ? window.name : getSavedLink());
