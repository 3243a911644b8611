// User actions on a browser driver. Each waits for the finished figure.
import { waitUntil } from "./drivers.js";

export const PAGE_URL = new URL("../../dist/index.html", import.meta.url).href;

export function createUser(browser) {
  const { evaluate } = browser;
  const waitUntilReady = () => waitUntil("the figure", () => evaluate(() => (document.documentElement.dataset.state ?? "ready") === "ready"));
  const withReadyWait = (action) => async (argument) => (await action(argument), waitUntilReady());

  /** Clicks the visible, enabled element that matches `selector` and whose text starts with `text`. */
  async function click(selector, text = "") {
    const markTarget = (selector, text) => {
      document.querySelector("[data-click-target]")?.removeAttribute("data-click-target");
      const isMatch = (element) => element.offsetWidth && !element.disabled && element.textContent.trim().startsWith(text);
      return [...document.querySelectorAll(selector)].find(isMatch)?.toggleAttribute("data-click-target");
    };
    await waitUntil(`${selector} ${text}`, () => evaluate(markTarget, selector, text));
    await browser.click("[data-click-target]");
    await waitUntilReady();
  }

  return {
    evaluate,
    click,
    type: withReadyWait(browser.type),
    press: withReadyWait(browser.press),
    open: withReadyWait(async (url) => (await browser.goto("about:blank"), browser.goto(url))),
    setHash: withReadyWait((link) => evaluate((link) => new Promise((resolve) => (addEventListener("hashchange", () => resolve(0)), (location.hash = link))), link)),
    /** An element's text, once it matches. */
    waitForText: (selector, pattern = /./) =>
      waitUntil(`${pattern} in ${selector}`, async () => {
        const text = await evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
        return pattern.test(text) && text;
      }),
    /** The text of the file that a button in the open dialog hands to the browser. */
    async download(label) {
      await evaluate(() => {
        window.downloadedBlob = undefined;
        window.createObjectURL ??= URL.createObjectURL;
        URL.createObjectURL = (blob) => window.createObjectURL((window.downloadedBlob = blob));
        // A save dialog would block the test.
        HTMLAnchorElement.prototype.click = () => {};
      });
      await click("dialog button", label);
      return waitUntil(label, () => evaluate(() => window.downloadedBlob?.text()));
    },
  };
}
