// A link shows its own data or none, and each history entry keeps the data that it had.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { clickButton, createCsv, downloadFile, fillByKey, getStatus, importCsv, openLink, setHash, waitUntilReady } from "./page.js";
import { expect, PAGE_URL, test } from "./support.js";

async function expectNoData(page) {
  await expect(page.locator("#alert")).toContainText("carries no data");
  await expect(getStatus(page)).toHaveText("There is no data to show.");
}

/** Saves the current scene with its data, and returns the saved page's URL. */
async function savePage(page, name) {
  await clickButton(page, "Share");
  await page.getByLabel("Share my data too").check();
  const file = test.info().outputPath(name);
  writeFileSync(file, (await downloadFile(page, "Save as one page")).bytes);
  await page.keyboard.press("Escape");
  return pathToFileURL(file).href;
}

test.beforeEach(({ page }) => openLink(page));

test("a link without data never shows the data that the tab holds", async ({ page }) => {
  await importCsv(page, createCsv("height", 30));
  for (const link of ["bootstrap?data=own&stat=mean", "coverage?population=own&dataset=unknown"]) {
    await setHash(page, link);
    await expectNoData(page);
    await page.reload();
    await expectNoData(page);
    await page.goBack();
    await expect(getStatus(page)).toContainText("mean height");
  }
});

test("each entry keeps its data through Back, a reload and a hand-edited level", async ({ page }) => {
  const names = ["height", "weight", "pulse"];
  for (const [index, name] of names.entries()) await importCsv(page, createCsv(name, index === 1 ? 25_000 : 30));
  await page.waitForFunction(() => sessionStorage.length === 3);
  for (const name of ["weight", "height"]) {
    await page.goBack();
    await expect(getStatus(page)).toContainText(`mean ${name}`);
    await page.reload();
    await expect(getStatus(page)).toContainText(`mean ${name}`);
  }
  await setHash(page, `${new URL(page.url()).hash}&level=80`);
  await expect(getStatus(page)).toContainText("80% confident that the mean height");
});

test("the user's data stays on offer while other data is shown", async ({ page }) => {
  await importCsv(page, createCsv("height", 30));
  await page.getByLabel("Data", { exact: true }).selectOption("poll");
  await expect(page).not.toHaveURL(/dataset/);
  await page.reload();
  await page.getByLabel("Data", { exact: true }).selectOption("own");
  await expect(getStatus(page)).toContainText("mean height");
});

test("Back from one saved page to another shows the first one's data", async ({ page }) => {
  const urls = [];
  for (const name of ["height", "weight"]) {
    await importCsv(page, createCsv(name, 30));
    urls.push(await savePage(page, `${name}.html`));
  }
  for (const url of urls) {
    await page.goto(url);
    await waitUntilReady(page);
    await fillByKey(page, "level", 90);
  }
  await page.evaluate(() => history.go(-2));
  await expect(getStatus(page)).toContainText("90% confident that the mean height");
  await page.goto(`${PAGE_URL}#bootstrap?data=own`);
  await expectNoData(page);
});

test("a held arrow key makes one entry, and the URL is up to date", async ({ page }) => {
  await page.evaluate(() => {
    window.writeCount = 0;
    for (const method of ["pushState", "replaceState"]) {
      const write = history[method].bind(history);
      history[method] = (...args) => (window.writeCount++, write(...args));
    }
  });
  const [lengthBefore, startTime] = await page.evaluate(() => [history.length, performance.now()]);
  await page.locator("#figure").focus();
  for (let i = 0; i < 250; i++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  const [length, writeCount, endTime, hash] = await page.evaluate(() => [history.length, window.writeCount, performance.now(), location.hash]);
  expect([length - lengthBefore, hash]).toEqual([1, "#bootstrap?pick=250"]);
  expect(writeCount).toBeLessThanOrEqual(3 + (endTime - startTime) / 250);
});

test("a write that the browser ignores is retried", async ({ page }) => {
  await page.evaluate(() => (history.pushState = () => delete history.pushState));
  await fillByKey(page, "level", 90);
  await expect(page).toHaveURL(/level=90/);
});
