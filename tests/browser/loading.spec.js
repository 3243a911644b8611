// The packed page on a slow or interrupted connection.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { openLink, waitUntilReady } from "./page.js";
import { expect, PAGE_URL, test as base } from "./support.js";

const html = readFileSync(new URL(PAGE_URL), "utf8");
/** An offset 1,000 characters into an asset's content. */
const getOffsetInAsset = (fileName) => html.indexOf(`data-asset="${fileName}"`) + 1000;

/** `loadUpTo(offset, hash)` serves the page up to `offset` and keeps the connection open. It resolves to the response. */
const test = base.extend({
  loadUpTo: async ({ page }, use) => {
    const server = createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(async (offset, hash = "") => {
      const navigation = page.goto(`http://127.0.0.1:${server.address().port}/${hash}`, { waitUntil: "commit" });
      const [, response] = await once(server, "request");
      response.writeHead(200, { "content-type": "text/html" }).write(html.slice(0, offset));
      await navigation;
      return response;
    });
    server.closeAllConnections();
    server.close();
  },
});
test.use({ allowedEvents: /^request: http:\/\/127\.0\.0\.1:\d+\/(#|$)/ });

test("the frame and the loading state show before any script of the app has arrived", async ({ page, loadUpTo }) => {
  const offset = html.indexOf('<script id="page-glue"');
  const response = await loadUpTo(offset);
  await expect(page.getByText("Loading…")).toBeInViewport();
  await expect(page.locator("#brand")).toBeInViewport();
  await expect(page.locator("html")).toHaveAttribute("data-state", "busy");
  await expect(page.getByRole("status")).toBeEmpty();
  response.end(html.slice(offset));
  await waitUntilReady(page);
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await expect(page.locator("[inert]")).toHaveCount(0);
});

test("the loading state has the link's theme and embed layout", async ({ page, loadUpTo }) => {
  await loadUpTo(getOffsetInAsset("page_bg.wasm"), "#coverage?embed=1&theme=dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("header")).toBeHidden();
  await expect(page.getByText("Loading…")).toBeInViewport();
});

for (const hash of ["", "#lesson/almonds", "#coverage?method=percentile&n=100&samples=3000"]) {
  test(`"${hash}" finishes before the reader has arrived, and Share waits for the reader`, async ({ page, loadUpTo }) => {
    const offset = getOffsetInAsset("reader_bg.wasm");
    const response = await loadUpTo(offset, hash);
    await waitUntilReady(page);
    await expect(page.getByRole("status")).toContainText(/\d/);
    await page.getByRole("button", { name: "Share" }).click();
    response.end(html.slice(offset));
    await expect(page.locator("dialog .qr")).toBeVisible();
    await expect(page.locator("#alert")).toBeEmpty();
  });
}

test("start-up compiles the page module and not the reader", async ({ page }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiledModules = [];
    WebAssembly.compile = (bytes) => compile(bytes).then((module) => (window.compiledModules.push(module), module));
  });
  const getExportNames = () => page.evaluate(() => window.compiledModules.flatMap(WebAssembly.Module.exports).map(({ name }) => name));
  await openLink(page);
  expect(await getExportNames()).toContain("runBatch");
  expect(await getExportNames()).not.toContain("qrSvg");
  await page.getByRole("button", { name: "Share" }).click();
  await expect.poll(getExportNames).toContain("qrSvg");
});

test("a download that ends inside the page module gives an alert", async ({ page, loadUpTo }) => {
  (await loadUpTo(getOffsetInAsset("page_bg.wasm"))).end();
  await expect(page.getByRole("alert")).toContainText("Part of this page is missing");
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("a download that ends inside the reader gives an alert when the reader is needed", async ({ page, loadUpTo }) => {
  (await loadUpTo(getOffsetInAsset("reader_bg.wasm"))).end();
  await waitUntilReady(page);
  await expect(page.getByRole("alert")).toBeEmpty();
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("alert")).toContainText("Part of this page is missing");
});

test("About shows the version and the licences of the npm package", async ({ page }) => {
  const readPackageFile = (name) => readFileSync(new URL(`api/${name}`, PAGE_URL), "utf8");
  await openLink(page);
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("button", { name: "About Castnet" }).click();
  await expect(page.getByRole("dialog")).toContainText(`Castnet ${JSON.parse(readPackageFile("package.json")).version} is`);
  await expect(page.locator("dialog pre")).toContainText("calamine");
  expect(await page.locator("dialog pre").textContent()).toBe(readPackageFile("LICENSE"));
});
