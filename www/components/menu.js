// The header's view tabs, and the Contents dialog.
import { createElement, getElement, openDialog, renderIfChanged } from "../core/dom.js";

/** @import { MenuItem } from "../core/types.js" */

/** @param {import("../core/app.js").App} app */
export function initMenu(app) {
  const tabs = getElement("tabs");
  getElement("contents").onclick = () => openContentsDialog(app.state.menu);

  app.stateListeners.add(({ menu }) => {
    const views = menu.filter(({ isLesson, link }) => !isLesson && !link.startsWith("#class"));
    const focusedIndex = [...tabs.children].indexOf(/** @type {Element} */ (document.activeElement));
    renderIfChanged(tabs, views, () => views.map((view) => createMenuLink(view, { title: view.summary }, view.title)));
    tabs.querySelectorAll("a")[focusedIndex]?.focus();
  });
}

/**
 * @param {MenuItem} item
 * @param {Partial<HTMLAnchorElement>} properties
 * @param {...(Node | string)} children
 */
const createMenuLink = ({ link, isCurrent }, properties, ...children) =>
  createElement("a", { href: link, ariaCurrent: isCurrent ? "page" : null, ...properties }, ...children);

/** @param {MenuItem[]} menu */
function openContentsDialog(menu) {
  /** @param {MenuItem} item */
  function createCard(item) {
    const [heading, caption] = item.isLesson ? [item.title, item.summary] : [item.summary, item.title];
    const link = createMenuLink(item, { onclick: () => dialog.close() }, createElement("b", {}, heading), createElement("span", {}, caption));
    return createElement("li", {}, link);
  }
  /** @param {MenuItem[]} items */
  const createCardList = (items) => createElement("ol", { className: "cards" }, ...items.map(createCard));
  const dialog = openDialog(
    "Contents",
    createElement("h3", {}, "Explore a question"),
    createCardList(menu.filter(({ isLesson }) => !isLesson)),
    createElement("h3", {}, "Follow a lesson"),
    createCardList(menu.filter(({ isLesson }) => isLesson)),
  );
}
