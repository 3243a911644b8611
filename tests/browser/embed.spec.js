import { readFileSync } from "node:fs";
import { Linter } from "eslint";
import { appendSettings, SCENES } from "../scenes.js";
import { MOCK_REQUESTS, mockSite, openHostPage, SITE_URL } from "./hosting.js";
import { clickButton, getStatus, isAnimating, openLink, setHash, waitUntilReady } from "./page.js";
import { expect, PAGE_URL, test } from "./support.js";

/** The elements that are truncated, outside the window, or over the figure. */
const findLayoutErrors = (page) =>
  page.evaluate(() => {
    const selector = "#status p, #alert p, #notes p, #figure, #invitation .stack, main :is(button, input, select, label)";
    const elements = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const getBox = (element) => element.getBoundingClientRect();
    const getName = (element) => element.id || element.ariaLabel || element.textContent;
    const figure = getBox(document.querySelector("#figure"));
    const errors = elements.flatMap((element) => {
      const { left, top, right, bottom } = getBox(element);
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return `outside: ${getName(element)}`;
      if (element.matches("label") && element.scrollWidth > element.clientWidth) return `truncated: ${getName(element)}`;
      const overlaps = left < figure.right - 1 && right > figure.left + 1 && top < figure.bottom - 1 && bottom > figure.top + 1;
      return overlaps && element.id !== "figure" ? `over the figure: ${getName(element)}` : [];
    });
    if (figure.height < 0.55 * innerHeight) errors.push(`the figure is only ${figure.height} high`);
    return errors;
  });

for (const [width, height] of [[640, 360], [800, 600], [1920, 1080], [360, 560]]) {
  test(`every figure fits an embed of ${width} by ${height}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await openLink(page, "bootstrap?embed=1&seed=2");
    for (const scene of [...SCENES, "bootstrap?data=yawning&n=4"]) {
      await setHash(page, appendSettings(scene, "embed=1"));
      await expect(page.locator("#alert")).toBeEmpty();
      await expect(getStatus(page).locator("p").first()).toBeVisible();
      expect.soft(await findLayoutErrors(page), scene).toEqual([]);
    }
  });
}

test("an embed shows the author's controls, and no others", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openLink(page, "coverage?embed=1&controls=population,n,level,draw");
  await expect(page.locator("#featured label")).toHaveText(["Population", "Sample size n", "Confidence level (%)"]);
  await expect(page.locator("#play")).toBeVisible();
  await expect(page.locator("header")).toBeHidden();
  await setHash(page, "coverage?embed=1&controls=none");
  await expect(page.locator("button:visible, input:visible, select:visible")).toHaveCount(0);
});

test("the figure keeps its size while a slider is dragged and the report changes", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openLink(page, "bootstrap?data=yawning&embed=1&controls=n,draw");
  const slider = await page.getByRole("slider").boundingBox();
  const [boxes, warningCounts] = [new Set(), new Set()];
  await page.mouse.move(slider.x + slider.width - 5, slider.y + slider.height / 2);
  await page.mouse.down();
  for (let tenths = 9; tenths >= 0; tenths--) {
    await page.mouse.move(slider.x + (slider.width * tenths) / 10, slider.y + slider.height / 2);
    await waitUntilReady(page);
    boxes.add(JSON.stringify(await page.locator("#figure").boundingBox()));
    warningCounts.add(await page.locator("#notes .warning").count());
  }
  expect(warningCounts.size).toBeGreaterThan(1);
  expect([...boxes]).toHaveLength(1);
});

test("full screen has the look of an embed, and leaves the link alone", async ({ page }) => {
  await openLink(page, "coverage?n=10");
  await clickButton(page, "Full screen");
  await expect(page.locator("#share")).toBeHidden();
  await waitUntilReady(page);
  expect(await findLayoutErrors(page)).toEqual([]);
  await clickButton(page, "Leave full screen");
  await expect(page.locator("#share")).toBeVisible();
  await expect(page.locator("#full-screen")).toBeFocused();
  await expect(page).toHaveURL(/#coverage\?n=10$/);
});

test.describe("on a course page", () => {
  test.use({ allowedEvents: new RegExp(`${MOCK_REQUESTS.source}|Content Security Policy`) });
  const renderIframe = (link, attributes = "") => `<iframe src="${SITE_URL}#${link}" width="800" height="450" ${attributes}></iframe>`;

  test("an embed takes no focus, adds no history, and plays only while it is in the viewport", async ({ page, context }) => {
    await mockSite(context);
    await openHostPage(page, `<div style="height: 3000px"></div>${renderIframe("sampling?embed=1&play=1&speed=8")}${renderIframe("lesson/almonds?embed=1")}`);
    const [playing, lesson] = [0, 1].map((i) => page.locator("iframe").nth(i).contentFrame());
    for (const embed of [playing, lesson]) await expect(embed.locator("#question")).not.toHaveText("Castnet");
    const getHostState = () => page.evaluate(() => [scrollY, document.activeElement.tagName, history.length]);
    const before = await getHostState();
    expect(before.slice(0, 2)).toEqual([0, "BODY"]);

    await page.evaluate(() => scrollTo(0, 3000));
    await expect.poll(() => isAnimating(page, playing)).toBe(true);
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => isAnimating(page, playing)).toBe(false);
    await expect(playing.locator("#play")).toHaveText("Pause");
    await page.evaluate(() => scrollTo(0, 3000));
    await clickButton(playing, "Reset");
    await clickButton(playing, "Draw 10");
    expect((await getHostState())[2]).toBe(before[2]);
  });

  test("a sandbox, a policy against workers and a frame's name all give the same result", async ({ page, context }) => {
    const link = "bootstrap?embed=1&reps=200000&seed=5";
    await openLink(page, link);
    const expected = await getStatus(page).textContent();
    await mockSite(context);
    await context.route(`${SITE_URL}strict`, (route) =>
      route.fulfill({ contentType: "text/html", body: readFileSync(new URL(PAGE_URL)), headers: { "Content-Security-Policy": "worker-src 'none'" } }),
    );
    const violation = page.waitForEvent("console", (message) => /worker-src/.test(message.text()));
    await openHostPage(page, `${renderIframe(link, 'sandbox="allow-scripts"')}<iframe src="${SITE_URL}strict#${link}"></iframe><iframe src="${SITE_URL}" name="#${link}"></iframe>`);
    await violation;
    for (const i of [0, 1, 2]) await expect(getStatus(page.locator("iframe").nth(i).contentFrame())).toHaveText(expected);
  });
});

test.describe("a browser that is too old", () => {
  test.use({ allowedEvents: /WebAssembly/ });
  for (const missingFeature of ["CSS.supports = () => false", "delete window.WebAssembly", "WebAssembly.validate = () => false"]) {
    test(`gets a sentence: ${missingFeature}`, async ({ page }) => {
      await page.addInitScript(missingFeature);
      await page.goto(PAGE_URL);
      await expect(page.getByRole("alert")).toContainText("too old");
      await expect(page.locator("main")).toBeHidden();
    });
  }

  test("can parse the check", async ({ page }) => {
    await openLink(page);
    await expect(page.locator("#unsupported")).toBeHidden();
    const code = await page.locator("#feature-check").textContent();
    expect(new Linter().verify(code, { languageOptions: { ecmaVersion: 5, sourceType: "script" } })).toEqual([]);
  });
});
