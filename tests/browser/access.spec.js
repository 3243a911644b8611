// Lessons and the import dialog have their axe checks in their own files.
import AxeBuilder from "@axe-core/playwright";
import { appendSettings, SCENES } from "../scenes.js";
import { clickButton, createCsv, getStatus, importCsv, openLink, setHash, waitUntilReady } from "./page.js";
import { expect, test } from "./support.js";

const AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

async function expectNoViolations(page, label) {
  const { violations } = await new AxeBuilder({ page }).withTags(AXE_TAGS).setLegacyMode().analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)), label).toEqual([]);
}

const expandDetails = (page) => page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));

/** Calls `check` on each scene, with "More" open. */
async function forEachScene(page, check) {
  test.slow();
  await openLink(page, "bootstrap?seed=2");
  await expandDetails(page);
  for (const scene of SCENES) {
    await setHash(page, scene);
    // An invalid link would fall back to another scene, and check that one twice.
    await expect(page.locator("#alert"), scene).toBeEmpty();
    if (scene === "class") await page.locator("#invitation .qr").waitFor();
    await check(scene);
  }
}

/** Calls `check` on each dialog, and on each tab of Share. */
async function forEachDialog(page, check) {
  test.slow();
  await openLink(page);
  await importCsv(page, createCsv("height", 8));
  await expandDetails(page);
  for (const id of ["contents", "data-table", "about", "share"]) {
    await page.locator(`#${id}`).click();
    await page.locator("dialog").waitFor();
    await expandDetails(page);
    await check(id);
    if (id !== "share") await clickButton(page, "Close");
  }
  for (const tab of ["Slides", "Files", "Code", "Link"]) {
    await clickButton(page, tab);
    await check(tab);
  }
  await page.locator(".qr").click();
  await check("the enlarged QR code");
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`axe, ${colorScheme}`, () => {
    test.use({ colorScheme });
    test("every view and topic", ({ page }) => forEachScene(page, (scene) => expectNoViolations(page, scene)));
    test("every dialog", ({ page }) => forEachDialog(page, (name) => expectNoViolations(page, name)));
    test("embeds, an empty figure and an alert", async ({ page }) => {
      await page.setViewportSize({ width: 640, height: 360 });
      await openLink(page);
      for (const scene of ["bootstrap?shown=0", "coverage?n=-1", "class", "theory?controls=topic,area"]) {
        await setHash(page, appendSettings(scene, "embed=1"));
        await expectNoViolations(page, scene);
      }
    });
  });
}

test("every figure has a description and a table", ({ page }) =>
  forEachScene(page, async (scene) => {
    await expect.soft(page.locator("#figure"), scene).toHaveAccessibleName(/(\w+\W+){5}/);
    await page.locator("#data-table").click();
    expect.soft(await page.locator("dialog tbody tr").count(), scene).toBeGreaterThan(0);
    await page.keyboard.press("Escape");
  }));

test.describe("on a phone, every target is at least 44 pixels", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const expectLargeTargets = async (page, label) => {
    const smallTargets = await page.locator("a, button, input, select, summary, textarea").evaluateAll((targets) =>
      targets.flatMap((target) => {
        const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
        return target.checkVisibility() && Math.min(width, height) < 43.5 ? `${target.outerHTML.slice(0, 80)}: ${width} by ${height}` : [];
      }),
    );
    expect.soft(smallTargets, label).toEqual([]);
  };
  test("in the views", ({ page }) => forEachScene(page, (scene) => expectLargeTargets(page, scene)));
  test("in the dialogs", ({ page }) => forEachDialog(page, (name) => expectLargeTargets(page, name)));
});

// Zoom divides the window's size in CSS pixels: these are 1280 by 720 at 200%, and the narrowest that WCAG asks for.
for (const [width, height] of [[640, 360], [320, 568]]) {
  test.describe(`at ${width} by ${height}, nothing is lost or scrolls sideways`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: 2 });
    const expectReflow = async (page, label) => {
      const overflowing = await page.locator("html, header, main, dialog, #controls").evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.id || box.tagName));
      expect.soft(overflowing, label).toEqual([]);
      expect.soft((await page.locator("#figure").boundingBox()).height, label).toBeGreaterThan(300);
    };
    test("in the views", ({ page }) => forEachScene(page, (scene) => expectReflow(page, scene)));
    test("in the dialogs", ({ page }) => forEachDialog(page, (name) => expectReflow(page, name)));
  });
}

test.describe("by keyboard alone", () => {
  async function tabTo(page, target) {
    for (let i = 0; i < 60 && !(await target.evaluate((element) => element === document.activeElement)); i++) await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
    await expect(target).toBeInViewport();
    await expect(target).not.toHaveCSS("outline-style", "none");
  }
  const activate = async (page, target) => (await tabTo(page, target), page.keyboard.press("Enter"));

  test("a student changes view and level, draws, picks a dot and shares", async ({ page }) => {
    await openLink(page, "sampling");
    await activate(page, page.getByRole("link", { name: "Bootstrap" }));
    await expect(getStatus(page)).toContainText("95% confident");
    await activate(page, page.locator("#reset"));
    await activate(page, page.getByRole("button", { name: "Draw 100", exact: true }));
    await tabTo(page, page.getByRole("slider", { name: "Confidence level" }));
    await page.keyboard.press("ArrowLeft");
    await expect(getStatus(page)).toContainText("94% confident");

    await tabTo(page, page.locator("#figure"));
    await expect(page.locator("#figure")).toHaveAccessibleName(/arrow keys/);
    for (const key of ["ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
    await expect(page).toHaveURL(/pick=11\b/);
    await expect(getStatus(page)).toContainText(/Resample 11: x̄ = 3\.\d+ g/);

    await activate(page, page.locator("#share"));
    await page.locator("dialog").waitFor();
    await activate(page, page.getByRole("button", { name: "Slides" }));
    await tabTo(page, page.getByLabel("HTML", { exact: true }));
    await page.keyboard.press("ArrowRight");
    await expect(page.getByLabel("Snippet", { exact: true })).toHaveValue(/=html/);
    await page.keyboard.press("Escape");
    await expect(page.locator("#share")).toBeFocused();
  });

  test("a bound moves", async ({ page }) => {
    await openLink(page, "theory?topic=area");
    await expect(getStatus(page)).toContainText("1.96");
    await tabTo(page, page.locator("#figure"));
    await page.keyboard.press("ArrowDown");
    await waitUntilReady(page);
    expect(Number(await page.locator("#set-to").inputValue())).toBeLessThan(1.96);
    expect(parseFloat(await getStatus(page).textContent())).toBeLessThan(95);
  });
});

for (const [name, link, start] of [
  ["an animation", "bootstrap?shown=0", (page) => clickButton(page, "Draw 100")],
  ["a long simulation", "bootstrap", (page) => setHash(page, "bootstrap?reps=1000000")],
]) {
  test(`${name} is announced once, at its end`, async ({ page }) => {
    await openLink(page, link);
    await page.evaluate(() => {
      window.announcements = [];
      for (const region of document.querySelectorAll('[role="status"], [role="alert"], [aria-live]')) {
        new MutationObserver(() => region.textContent && window.announcements.push(region.textContent)).observe(region, { subtree: true, childList: true, characterData: true });
      }
    });
    await start(page);
    await waitUntilReady(page);
    expect(await page.evaluate(() => window.announcements)).toEqual([await getStatus(page).textContent()]);
  });
}
