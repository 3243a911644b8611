// Navigation, queries and user actions on a Castnet page. Most take a frame locator too.
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { expect, PAGE_URL } from "./support.js";

/** Waits for the finished figure. */
export const waitUntilReady = (page, timeout) => page.locator('html[data-state="ready"]').waitFor({ state: "attached", timeout });

/** Loads `url` as a new document, and waits for its finished figure. */
export async function openUrl(page, url) {
  // A navigation between two hashes would not reload, and the previous figure would count as ready.
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(url);
  await waitUntilReady(page);
}

/** Loads the packed page at a link such as "#bootstrap?data=almonds". The "#" is optional. */
export const openLink = (page, link = "") => openUrl(page, PAGE_URL + (link && !link.startsWith("#") ? "#" : "") + link);

/** Changes the scene without a reload. */
export async function setHash(page, link) {
  await page.evaluate((link) => new Promise((resolve) => (addEventListener("hashchange", resolve, { once: true }), (location.hash = link))), link);
  await waitUntilReady(page);
}

export const getStatus = (page) => page.locator('main [role="status"]');

/** The numbers in the status, in order. */
export async function getStatusNumbers(page) {
  await waitUntilReady(page);
  const text = await getStatus(page).innerText();
  return text.match(/-?\d[\d,]*(\.\d+)?/g).map((number) => Number(number.replaceAll(",", "")));
}

/** The links of the Contents dialog, without their "#". */
export async function getMenuLinks(page) {
  await page.locator("#contents").click();
  const links = await page.getByRole("dialog").getByRole("link").evaluateAll((anchors) => anchors.map(({ hash }) => hash.slice(1)));
  await clickButton(page, "Close");
  expect(links).toEqual(expect.arrayContaining(["bootstrap", "lesson/almonds"]));
  return links;
}

/** The figure's data table, as rows of cells. */
export async function getDataTable(page) {
  await page.getByText("More", { exact: true }).click();
  await clickButton(page, "Data table");
  return page.getByRole("dialog").locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

export const captureFigure = (page) => page.locator("#figure").evaluate((canvas) => canvas.toDataURL());

/** Whether the figure in `frame` changes within 500 ms. */
export const isAnimating = async (page, frame) => (await captureFigure(frame)) !== (await page.waitForTimeout(500).then(() => captureFigure(frame)));

/** The page coordinates of the point at these fractions of an element's width and height. */
export async function getPointIn(locator, xFraction, yFraction) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + xFraction * width, y + yFraction * height];
}

export const clickButton = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function commitValue(page, input, value) {
  await input.fill(String(value));
  await input.press("Enter");
  await waitUntilReady(page);
}

export const fillByLabel = (page, label, value) => commitValue(page, page.getByRole("spinbutton", { name: label }), value);
export const fillByKey = (page, key, value) => commitValue(page, page.locator(`#set-${key}`), value);

export async function importCsv(page, text) {
  await clickButton(page, "Your data");
  await page.locator('dialog [type="file"]').setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await clickButton(page, "Use this data");
  await expect(page).toHaveURL(/data=own/);
  await waitUntilReady(page);
}

/** A CSV of one column, with values that do not compress. */
export const createCsv = (header, rowCount) => [header, ...Array.from({ length: rowCount }, (_, i) => (50 + 10 * Math.sin(i * i)).toFixed(6))].join("\n");

export async function downloadFile(page, buttonName) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: buttonName }).click()]);
  return { file, name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Reads a QR code from a PNG, with a decoder that is independent of the encoder. */
export async function decodeQr(page, png) {
  const { width, height, pixels } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return { width, height, pixels: context.getImageData(0, 0, width, height).data };
  }, png.toString("base64"));
  return jsQR(pixels, width, height)?.data;
}
