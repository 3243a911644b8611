// The loading state, which index.html shows until the first route is open.
import { getElement } from "../core/dom.js";
import { getSavedLink } from "../core/link.js";

/** Applies the link's theme and embed layout before the wasm can parse it, so that the frame does not change twice. */
export function styleLoadingFrame() {
  const settings = new URLSearchParams((location.hash || window.name || getSavedLink()).split("?")[1]);
  const theme = settings.get("theme");
  const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  document.documentElement.classList.toggle("embed", settings.get("embed") === "1");
}

export function endLoading() {
  getElement("loading").remove();
  for (const element of document.querySelectorAll("[inert]")) element.removeAttribute("inert");
}
