// Workers, cancelling, recovery and idling.
import { captureFigure, fillByLabel, getStatus, openLink, waitUntilReady } from "./page.js";
import { expect, PAGE_URL, test } from "./support.js";

const LONG_JOB = "#coverage?method=percentile&n=100&samples=3000";
const VERY_LONG_JOB = "#coverage?method=percentile&n=100&samples=500000";

/** Counts the batches that go to workers, and records the workers. */
const instrumentWorkers = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { workers: [], batchCount: 0 });
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }
      postMessage(message) {
        window.batchCount += message.functionName === "runBatch";
        super.postMessage(message);
      }
    };
  });

test("the result is the same with one worker, five, or none", async ({ context }) => {
  const results = [];
  for (const coreCount of [1, 5, 0]) {
    const page = await context.newPage();
    await instrumentWorkers(page);
    await page.addInitScript((coreCount) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: coreCount });
      if (coreCount === 0) window.Worker = undefined;
    }, coreCount);
    await openLink(page, LONG_JOB);
    expect(await page.evaluate(() => [window.workers.length, window.batchCount > 3])).toEqual([coreCount, coreCount > 0]);
    results.push([await getStatus(page).innerText(), await captureFigure(page)]);
    await page.close();
  }
  expect(results[1]).toEqual(results[0]);
  expect(results[2]).toEqual(results[0]);
});

test("a long run shows progress, and can be cancelled", async ({ page }) => {
  await page.goto(PAGE_URL + VERY_LONG_JOB);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(getStatus(page)).toBeEmpty();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator("#notes")).toContainText("Cancelled");
  await expect(getStatus(page)).toContainText(/\([\d,]+ of [\d,]+\)/);
  await expect(getStatus(page)).not.toContainText("500,000");
});

test("a change during a run gives the new result and no part of the old", async ({ page }) => {
  await openLink(page, `${LONG_JOB}&seed=2`);
  const expected = await getStatus(page).innerText();
  await page.goto(PAGE_URL + VERY_LONG_JOB);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.goto(`${PAGE_URL}${LONG_JOB}&seed=2`);
  await expect(getStatus(page)).toHaveText(expected, { useInnerText: true, timeout: 30_000 });
});

test("when a worker fails, the page says so and finishes its scene", async ({ page }) => {
  await instrumentWorkers(page);
  await openLink(page, LONG_JOB);
  const expected = await getStatus(page).innerText();
  await fillByLabel(page, "Sample size", 20);
  await page.evaluate(() => window.workers[0].dispatchEvent(new ErrorEvent("error", { message: "out of memory" })));
  await fillByLabel(page, "Sample size", 100);
  await expect(page.getByRole("alert")).toContainText(/A worker failed.*out of memory/);
  expect(await getStatus(page).innerText()).toBe(expected);
});

test("an idle page draws nothing", async ({ page }) => {
  await openLink(page, "#sampling?shown=0&speed=20");
  await page.getByRole("button", { name: "Draw 10", exact: true }).click();
  await waitUntilReady(page);
  await page.waitForTimeout(300);
  await page.evaluate(() => {
    window.frameRequestCount = 0;
    window.requestAnimationFrame = () => window.frameRequestCount++;
  });
  await page.mouse.move(300, 300);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => window.frameRequestCount)).toBe(0);
});
