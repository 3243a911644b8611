// The three first views, through their real controls.
import { captureFigure, fillByLabel, getPointIn, getStatus, getStatusNumbers, openLink, waitUntilReady } from "./page.js";
import { expect, expectNear, test } from "./support.js";

test("the URL without a hash opens on the finished almond bootstrap", async ({ page }) => {
  await openLink(page);
  await expect(getStatus(page)).toContainText("We are 95% confident that the mean weight of all the almonds is between");
  await expect(page.getByRole("button", { name: "Watch it build" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Seed 1" })).toBeVisible();
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("links give the course's results", async ({ page }) => {
  for (const [data, lower, upper, se] of [["almonds", 3.611, 3.752, 0.036], ["yawning", -0.2305, 0.3019, 0.136]]) {
    await openLink(page, `#bootstrap?data=${data}&reps=100000`);
    const [, from, to] = await getStatusNumbers(page);
    expectNear(from, lower, 0.05 * se);
    expectNear(to, upper, 0.05 * se);
  }
  await openLink(page, "#sampling?population=almonds&n=25&samples=10000");
  expectNear((await getStatusNumbers(page))[1], 0.0782, 0.0025);
  await openLink(page, "#coverage?population=almonds&method=t&n=30&level=90&samples=10000");
  expectNear((await getStatusNumbers(page))[0], 90, 1.2);
});

test("the figure follows a slider while it is dragged, and Back undoes the whole drag", async ({ page }) => {
  await openLink(page, "#coverage");
  const [before, slider] = [await captureFigure(page), page.getByRole("slider", { name: "Confidence level" })];
  await page.mouse.move(...(await getPointIn(slider, 0.85, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await getPointIn(slider, 0, 0.5)), { steps: 8 });
  await expect(getStatus(page)).toContainText("at 50%");
  expect(await captureFigure(page)).not.toBe(before);
  await page.mouse.up();
  await expect(page).toHaveURL(/#coverage\?level=50$/);
  await page.goBack();
  await expect(getStatus(page)).toContainText("at 95%");
  await expect(page.getByRole("spinbutton", { name: "Confidence level" })).toHaveValue("95");
});

test("number inputs accept valid values and name invalid ones", async ({ page }) => {
  await openLink(page);
  await fillByLabel(page, "Sample size", 40);
  await expect(page.locator("#notes")).toContainText("new sample of 40 almonds");
  await fillByLabel(page, "Resamples", 0);
  await expect(page.getByRole("alert")).toContainText("from 1 to 1,000,000");
  await expect(getStatus(page)).toContainText("1,000 resamples of 40 almonds");
  await openLink(page, "#bootstrap?n=lots&level=80&<b>x</b>=1");
  await expect(page.getByRole("alert")).toContainText(/n cannot be “lots”.*“<b>x<\/b>” is not a setting/);
  await expect(getStatus(page)).toContainText("80% confident");
});

test("reset, draw, play and pause", async ({ page }) => {
  await openLink(page, "#sampling?speed=8");
  const finished = await captureFigure(page);
  await page.getByRole("button", { name: "Reset" }).click();
  await page.getByRole("button", { name: "Draw 1", exact: true }).click();
  await expect(page.locator("#narration")).toContainText("We take a sample of 25 almonds");
  await expect(getStatus(page)).toBeEmpty();
  for (const name of ["Draw 10", "Draw 100"]) await page.getByRole("button", { name, exact: true }).click();
  await expect(getStatus(page)).toContainText("111 samples");
  await page.getByRole("button", { name: "Play" }).click();
  await waitUntilReady(page);
  expect(await captureFigure(page)).toBe(finished);
  await fillByLabel(page, "Samples", 1_000_000);
  await page.getByRole("button", { name: "Watch it build" }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page).toHaveURL(/shown=\d+/);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("a draw is animated, except with reduced motion", async ({ page }) => {
  for (const [reducedMotion, expected] of [["no-preference", "playing"], ["reduce", "paused"]]) {
    await page.emulateMedia({ reducedMotion });
    await openLink(page, "#bootstrap?shown=0&speed=0.1");
    const playback = await page.getByRole("button", { name: "Draw 1", exact: true }).evaluate(async (button) => {
      button.click();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return document.querySelector("#play").dataset.playback;
    });
    expect(playback, reducedMotion).toBe(expected);
  }
  await expect(getStatus(page)).toContainText("1 resample so far");
});

test("clicking an interval shows its sample, and the arrow keys step on", async ({ page }) => {
  await openLink(page, "#coverage");
  await page.mouse.click(...(await getPointIn(page.locator("#figure"), 0.28, 0.5)));
  await expect(page.locator("#status")).toContainText(/Sample \d+ gave the interval/);
  const picked = Number(page.url().match(/pick=(\d+)/)[1]);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#status")).toContainText(`Sample ${picked + 1} gave`);
});

test("the true mean can be revealed, the data changed and the seed renewed", async ({ page }) => {
  await openLink(page);
  await expect(page.locator("main")).not.toContainText("3.645");
  await expect(page.locator("#figure")).not.toHaveAccessibleName(/3\.645/);
  await page.getByLabel("Reveal the true mean").check();
  await expect(getStatus(page)).toContainText("The true value, 3.645 g, is inside");
  await page.getByRole("combobox", { name: "Data" }).selectOption("yawning");
  await expect(getStatus(page)).toContainText("Zero is inside");
  await page.getByRole("button", { name: "Seed 1" }).click();
  await expect(page).toHaveURL(/#bootstrap\?data=yawning&seed=\d+$/);
});

test.describe("at three device pixels to the pixel", () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 360, height: 740 }, hasTouch: true });
  test("the canvas is crisp, and nothing scrolls sideways", async ({ page }) => {
    await openLink(page);
    expect(await page.evaluate(() => [document.querySelector("#figure").width, document.documentElement.scrollWidth])).toEqual([1080, 360]);
  });
});
