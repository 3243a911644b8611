// The site that `trunk build` writes, served from a subdirectory. `cargo xtask build` runs Trunk and leaves it unchanged.
import { existsSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { MOCK_REQUESTS, SITE_URL } from "./hosting.js";
import { clickButton, createCsv, downloadFile, getStatus, importCsv, openLink, openUrl } from "./page.js";
import { expect, test } from "./support.js";

const SITE_DIRECTORY = new URL("../../target/site/", import.meta.url);
const BASE_URL = `${SITE_URL}statistics/`;

test.use({ allowedEvents: MOCK_REQUESTS });
test.beforeEach(({ context }) =>
  context.route(`${BASE_URL}**`, (route) => {
    const fileName = route.request().url().split("#")[0].slice(BASE_URL.length) || "index.html";
    const path = fileURLToPath(new URL(fileName, SITE_DIRECTORY));
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  }),
);

for (const link of ["bootstrap", "lesson/almonds?step=2", "coverage?method=percentile&n=100&samples=3000"]) {
  test(`#${link} gives the packed page's result, and fetches only the page module`, async ({ page, eventLog }) => {
    await openLink(page, link);
    const expected = await page.locator("main").innerText();
    await openUrl(page, `${BASE_URL}#${link}`);
    expect(await page.locator("main").innerText()).toBe(expected);
    expect(eventLog).toEqual([`request: ${BASE_URL}`, `request: ${BASE_URL}page_bg.wasm`]);
  });
}

test("the site imports data, and saves a page that opens from disk with no request", async ({ page, context, eventLog }) => {
  await openUrl(page, BASE_URL);
  await importCsv(page, createCsv("height", 30));
  await expect(getStatus(page)).toContainText("mean height");
  await clickButton(page, "Share");
  await page.getByLabel("Share my data too").check();
  const path = test.info().outputPath("saved.html");
  writeFileSync(path, (await downloadFile(page, "Save as one page")).bytes);
  const requestCount = eventLog.length;
  const savedPage = await context.newPage();
  await openUrl(savedPage, pathToFileURL(path).href);
  await expect(getStatus(savedPage)).toHaveText(await getStatus(page).textContent());
  expect(eventLog).toHaveLength(requestCount);
});

test.describe(() => {
  test.use({ allowedEvents: new RegExp(`${MOCK_REQUESTS.source}|status of 404`) });
  test("a missing module gives an alert that names the file", async ({ page }) => {
    await page.route("**/page_bg.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto(BASE_URL);
    await expect(page.getByRole("alert")).toContainText("page_bg.wasm failed with status 404");
  });
});
