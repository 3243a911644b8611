import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { MOCK_REQUESTS, mockSite, openHostPage, SITE_URL } from "./hosting.js";
import { clickButton, createCsv, decodeQr, downloadFile, fillByKey, getStatus, importCsv, openLink, openUrl, waitUntilReady } from "./page.js";
import { expect, PAGE_URL, test } from "./support.js";

const getTextbox = (page, label) => page.getByRole("textbox", { name: label, exact: true });
const getDialog = (page) => page.getByRole("dialog", { name: "Share" });
const parseCsv = ({ bytes }) => bytes.toString().trim().split("\r\n").map((line) => line.split(","));
const MARKUP_NAME = '=1+1</script><img src=x onerror="alert(1)">';

async function openShareTab(page, tab = "Link") {
  await clickButton(page, "Share");
  await clickButton(page, tab);
}

/** Saves the page, and opens the file in a tab of its own. */
async function saveAndOpen(page, name, hash = "") {
  const { file, bytes } = await downloadFile(page, "Save as one page");
  await file.saveAs(test.info().outputPath(name));
  const saved = await page.context().newPage();
  await openUrl(saved, pathToFileURL(test.info().outputPath(name)).href + hash);
  return { saved, html: bytes.toString() };
}

test.use({ allowedEvents: MOCK_REQUESTS });
test.beforeEach(({ context }) => mockSite(context));

test("the link, its copy and its QR code at every size all open the same scene", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openUrl(page, `${SITE_URL}#coverage?population=exponential&seed=9`);
  await fillByKey(page, "level", 80);
  const link = `${SITE_URL}#coverage?population=exponential&seed=9&level=80`;
  await openShareTab(page);
  await expect(getTextbox(page, "Link")).toHaveValue(link);
  await expect(getDialog(page)).not.toContainText("cannot follow");
  await clickButton(page, "Copy the link");
  await expect(getDialog(page)).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(await decodeQr(page, await page.locator(".qr svg").screenshot())).toBe(link);
  expect(await decodeQr(page, (await downloadFile(page, "QR code (PNG)")).bytes)).toBe(link);
  await page.locator("button.qr").click();
  expect((await page.locator(".qr-dialog svg").boundingBox()).height).toBe(720);
  expect(await decodeQr(page, await page.screenshot())).toBe(link);
});

test("the dialog closes when Back changes the scene under it", async ({ page }) => {
  await openLink(page, "coverage");
  await fillByKey(page, "level", 80);
  await openShareTab(page);
  await page.goBack();
  await expect(getDialog(page)).toHaveCount(0);
});

test("the author's choices go into the snippets", async ({ page }) => {
  await openUrl(page, `${SITE_URL}#sampling?n=10`);
  await openShareTab(page, "Slides");
  for (const name of ["Draw and Play", "Samples"]) await getDialog(page).getByLabel(name, { exact: true }).uncheck();
  await expect(getTextbox(page, "Snippet")).toHaveValue(/src="https:\/\/castnet.test\/#sampling\?n=10&amp;embed=1&amp;theme=light&amp;controls=n"/);
  await page.getByLabel("Playing").check();
  await expect(getTextbox(page, "Snippet")).toHaveValue(/controls=n&amp;play=1"/);
  await page.getByLabel("Empty").check();
  await page.getByLabel("Quarto").check();
  await expect(getTextbox(page, "Snippet")).toHaveValue(/^```\{=html\}\n.*controls=draw,n&amp;shown=0" data-external="1"/);
  await page.getByLabel("Course site").check();
  await openHostPage(page, await getTextbox(page, "Snippet").inputValue());
  const embed = page.locator("iframe").contentFrame();
  await expect(embed.locator("#play")).toHaveText("Play");
  await expect(embed.locator("#featured label")).toHaveText(["Sample size n"]);
});

test("from disk it says so, and a saved page is the built file with its scene, however often it is saved", async ({ page }) => {
  await openLink(page, "coverage?n=12&seed=4");
  await openShareTab(page, "Slides");
  await page.getByLabel("Quarto").check();
  await expect(getTextbox(page, "Snippet")).toHaveValue(/src="castnet.html" name="#coverage\?n=12/);
  await clickButton(page, "Link");
  await expect(getDialog(page)).toContainText("open from disk, so others cannot follow");
  const first = await saveAndOpen(page, "first.html");
  await expect(getStatus(first.saved)).toHaveText(await getStatus(page).textContent());

  await fillByKey(first.saved, "level", 70);
  await openShareTab(first.saved);
  const second = await saveAndOpen(first.saved, "second.html");
  await expect(getStatus(second.saved)).toHaveText(await getStatus(first.saved).textContent());
  const built = readFileSync(new URL(PAGE_URL), "utf8");
  for (const { html } of [first, second]) expect(html.replace(/<meta name="scene"[^>]*>/, "") === built).toBe(true);
});

test("own data is shared only while the checkbox is checked, and then opens in a sandbox and in a saved page", async ({ page }) => {
  await openUrl(page, SITE_URL);
  await importCsv(page, createCsv(`"${MARKUP_NAME.replaceAll('"', '""')}"`, 12));
  const expected = await getStatus(page).textContent();
  await openShareTab(page);
  await expect(getDialog(page)).toContainText("Your data is left out");
  await expect(getTextbox(page, "Link")).not.toHaveValue(/[?&]own=/);
  await page.getByLabel("Share my data too").check();
  await expect(getTextbox(page, "Link")).toHaveValue(/[?&]own=/);
  const packed = /[?&]own=([^&]+)/.exec(await getTextbox(page, "Link").inputValue())[1];
  const { saved } = await saveAndOpen(page, "own.html");
  await expect(getStatus(saved)).toHaveText(expected);
  await openShareTab(saved);
  expect((await downloadFile(saved, "Save as one page")).bytes.includes(packed)).toBe(false);

  await clickButton(page, "Slides");
  const snippet = await getTextbox(page, "Snippet").inputValue();
  await page.getByLabel("Share my data too").uncheck();
  await expect(getTextbox(page, "Snippet")).not.toHaveValue(/[?;]own=/);
  await openHostPage(page, snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  const embed = page.locator("iframe").contentFrame();
  await expect(getStatus(embed)).toHaveText(expected);
  await fillByKey(embed, "level", 80);
  await page.frames()[1].evaluate(() => location.reload());
  await expect(getStatus(embed)).toHaveText(expected);
});

test("data that is too long for a QR code or a link says so, and goes by the saved page", async ({ page }) => {
  await openUrl(page, SITE_URL);
  for (const [count, message] of [[1000, "too long for a QR code"], [5000, "too long for a link"]]) {
    await page.keyboard.press("Escape");
    await importCsv(page, createCsv("height", count));
    await expect(getStatus(page)).toContainText(count.toLocaleString("en"));
    await openShareTab(page);
    await page.getByLabel("Share my data too").check();
    await expect(getDialog(page)).toContainText(message);
    await expect(page.locator(".qr")).toHaveCount(0);
  }
  await clickButton(page, "Slides");
  const hash = /src="castnet.html(#[^"]+)"/.exec(await getTextbox(page, "Snippet").inputValue())[1].replaceAll("&amp;", "&");
  const { saved } = await saveAndOpen(page, "long.html", hash);
  await expect(getStatus(saved)).toHaveText(await getStatus(page).textContent());
});

test("the figure, its alt text, its numbers and its code agree with the page", async ({ page }) => {
  await openLink(page, "bootstrap?data=almonds&method=percentile&reps=1001");
  const [, lower, upper] = /between ([\d.]+) and ([\d.]+)/.exec(await getStatus(page).textContent());
  await openShareTab(page, "Files");
  const alt = await getTextbox(page, "Alt text").inputValue();
  expect(alt).toContain(`between ${lower} and ${upper}`);
  const png = await downloadFile(page, /^PNG/);
  expect([png.name, png.bytes.toString("latin1", 1, 4), png.bytes.readUInt32BE(16)]).toEqual(["castnet-bootstrap.png", "PNG", 2560]);
  const svg = (await downloadFile(page, "SVG")).bytes.toString();
  expect(await page.evaluate((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg > title").textContent, svg)).toBe(alt);

  const replicates = parseCsv(await downloadFile(page, "All 1,001 replicates")).slice(1).map((row) => Number(row[1])).sort((a, b) => a - b);
  expect([replicates.length, replicates[25].toFixed(3), replicates[975].toFixed(3)]).toEqual([1001, lower, upper]);
  expect(parseCsv(await downloadFile(page, "table")).find(([name]) => name === "Percentile")).toEqual(expect.arrayContaining([lower, upper]));

  await clickButton(page, "Code");
  await expect(getTextbox(page, "Code")).toHaveValue(/library\(infer\)[^]*1001/);
  await page.getByLabel("Python").check();
  await expect(getTextbox(page, "Code")).toHaveValue(/scipy[^]*1001/);
  const script = await downloadFile(page, "Download");
  expect([script.name, script.bytes.toString()]).toEqual(["castnet.py", await getTextbox(page, "Code").inputValue()]);
});

test("a column's name stays text in the SVG and the CSV, and negative numbers stay numbers", async ({ page }) => {
  await openLink(page);
  await importCsv(page, `"${MARKUP_NAME.replaceAll('"', '""')}"\n-1500\n-2500\n-4000\n-3100\n-1900`);
  await openShareTab(page, "Files");
  const svg = (await downloadFile(page, "SVG")).bytes.toString();
  expect(svg).not.toMatch(/<img|<\/script/);
  expect(await page.evaluate((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent, svg)).toContain(MARKUP_NAME);
  const [table, replicates] = [await downloadFile(page, "table"), await downloadFile(page, "replicates")];
  expect(replicates.bytes.toString()).toContain("=1+1");
  for (const csv of [table, replicates]) expect(parseCsv(csv).flat().filter((cell) => /^"?[=+@]/.test(cell))).toEqual([]);
  const numbers = parseCsv(table).find(([name]) => name === "Percentile").map(Number);
  expect(numbers.filter((number) => number < -1000).length).toBeGreaterThanOrEqual(2);
});

test("an unfinished figure is never exported without a warning", async ({ page }) => {
  await openLink(page, "bootstrap?speed=0.1");
  await page.locator("#play").click();
  await openShareTab(page, "Files");
  await expect(getDialog(page)).toContainText("still being built");
  await expect(page.getByRole("button", { name: "SVG" })).toBeHidden();
  await clickButton(page, "Finish it");
  await expect(page.getByRole("button", { name: "All 1,000 replicates" })).toBeVisible();

  await openLink(page, "bootstrap?shown=40");
  await openShareTab(page, "Files");
  await expect(getDialog(page)).toContainText("only the draws so far");
  expect(parseCsv(await downloadFile(page, "All 40 replicates"))).toHaveLength(41);

  await page.goto(`${PAGE_URL}#coverage?method=percentile&n=500&samples=10000&reps=100000`);
  await openShareTab(page, "Files");
  await expect(getDialog(page)).toContainText("still running");
  await expect(page.getByRole("button", { name: "SVG" })).toBeHidden();
  await clickButton(page, "Close");
  await clickButton(page, "Cancel");
  await openShareTab(page, "Files");
  await expect(getDialog(page)).toContainText("was cancelled");
});

test.describe(() => {
  test.use({ allowedEvents: new RegExp(`${MOCK_REQUESTS.source}|Download is disallowed|[Pp]ermissions policy`) });
  test("in a sandbox, it says that copying and downloads may fail, and selects the text", async ({ page }) => {
    await openHostPage(page, `<iframe sandbox="allow-scripts" src="${SITE_URL}#bootstrap" width="1200" height="680"></iframe>`);
    const frame = page.locator("iframe").contentFrame();
    await waitUntilReady(frame);
    await openShareTab(frame);
    await clickButton(frame, "Copy the link");
    await expect(getDialog(frame)).toContainText("It is selected");
    expect(await getTextbox(frame, "Link").evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd))).toBe(`${SITE_URL}#bootstrap`);
    await clickButton(frame, "Save as one page");
    await expect(getDialog(frame)).toContainText("If no file arrives");
  });
});
