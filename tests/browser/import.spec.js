import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { getStatus, openLink, waitUntilReady } from "./page.js";
import { expect, test } from "./support.js";

const getInputPath = (name) => fileURLToPath(new URL(`../inputs/${name}`, import.meta.url));
const getDialog = (page) => page.getByRole("dialog", { name: "Your data" });
const getTextarea = (page) => page.getByLabel("Type or paste your data");
const getField = (page, name) => getDialog(page).getByRole("combobox", { name, exact: true });
const openDialog = (page) => page.getByRole("button", { name: "Your data" }).click();

/** Uses the real clipboard, and replaces the textarea's content. */
async function pasteText(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await getTextarea(page).press("ControlOrMeta+a");
  await getTextarea(page).press("ControlOrMeta+v");
}

async function uploadFile(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await chooser).setFiles(file);
}

const createCsvFile = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

async function submitData(page) {
  await page.getByRole("button", { name: "Use this data" }).click();
  await expect(getDialog(page)).toBeHidden();
  await waitUntilReady(page);
}

/** Shows a formula interval for the data in use, whose bounds can be checked by hand. */
async function setMethod(page, method) {
  await page.evaluate((method) => (location.hash = `${location.hash.replace(/&method=[^&]*/, "")}&method=${method}`), method);
  await waitUntilReady(page);
}

/** The bounds of the drawn interval, in the result sentence. */
async function getBounds(page) {
  const [, ...bounds] = /(?:between|with ends) ([-−\d.,]+)\D*? and ([-−]?[\d.,]*\d)/.exec(await getStatus(page).innerText()) ?? [];
  return bounds.map((bound) => Number(bound.replace("−", "-").replaceAll(",", "")));
}

const expectBounds = (page, lower, upper, digits) =>
  expect.poll(() => getBounds(page)).toEqual([expect.closeTo(lower, digits), expect.closeTo(upper, digits)]);

const OZONE = "28.4, 28.6, 27.5, 28.7, 26.7, 26.3, 27.7";
/** Mean 27.7, s = 0.9434, t = 2.4469. */
const OZONE_T = [26.83, 28.57, 1];

test.beforeEach(async ({ page }) => {
  await openLink(page);
  await openDialog(page);
});

test("a list typed by keyboard alone gives its interval, in this tab only, after a reload too", async ({ page, context }) => {
  await page.keyboard.type(OZONE);
  await page.keyboard.press("Control+Enter");
  await expect(page).toHaveURL(/data=own/);
  await setMethod(page, "t");
  await expectBounds(page, ...OZONE_T);
  expect(page.url()).not.toMatch(/own=|28\.4/);
  await page.reload();
  await expectBounds(page, ...OZONE_T);

  const other = await context.newPage();
  await other.goto(page.url());
  await waitUntilReady(other);
  await expect(getStatus(other)).not.toContainText("26.8");
  await expect(other.locator("#alert")).not.toBeEmpty();
});

test("new data keeps the level and the seed, but not the old data's settings", async ({ page }) => {
  await openLink(page, "coverage?level=90&n=12&seed=5");
  await openDialog(page);
  await pasteText(page, OZONE);
  await submitData(page);
  await expect(page).toHaveURL(/#bootstrap\?data=own&stat=mean&level=90&seed=5&dataset=[a-z]+$/);
});

test("pasted cells give two groups, and markup in them stays text", async ({ page }) => {
  await pasteText(page, "id\t<b>x</b>\tside\n1\t11\t<i>a</i>\n2\t12\t<I>a</I>\n3\t13\t<i>a</i>\n4\t1\tb\n5\t2\tb\n6\t3\tb\n7\t\tb\n");
  await expect(getField(page, "Response")).toHaveValue("<b>x</b>");
  await expect(getDialog(page)).toContainText("n = 3 in “<i>a</i>” and 3 in “b”. Left out, as missing or excluded: 1 row.");
  await expect(getDialog(page).locator("b, i")).toHaveCount(0);
  await getField(page, "First group").selectOption("b");
  await submitData(page);
  await setMethod(page, "t");
  // -10 ± 2.7764 √(2/3)
  await expectBounds(page, -12.27, -7.73, 1);
  await expect(getStatus(page)).toContainText("<b>x</b>");
  await expect(page.locator("b:text-is('x'), i:text-is('a')")).toHaveCount(0);

  await openDialog(page);
  await expect(getTextarea(page)).toHaveValue(/^id\t<b>x<\/b>/);
  await expect(getField(page, "First group")).toHaveValue("b");
});

test("a count gives a proportion", async ({ page }) => {
  await pasteText(page, "21 of 30");
  await expect(getField(page, "Statistic")).toHaveValue("proportion");
  await submitData(page);
  await setMethod(page, "wilson");
  await expect(getStatus(page)).toContainText(/52[\d.%]* and (0\.)?83/);
});

test("a workbook is uploaded", async ({ page }) => {
  await uploadFile(page, getInputPath("titled.xlsx"));
  await expect(getDialog(page)).toContainText("Skipped row 1, above the table: “Pulse survey”.");
  await submitData(page);
  await expectBounds(page, 62, 118, 0);
  await expect(getStatus(page)).toContainText("pulse");
});

test("a file dropped on the page opens the dialog", async ({ page }) => {
  await page.keyboard.press("Escape");
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "heights.csv"));
    return transfer;
  }, [...readFileSync(getInputPath("windows-1252.csv"))]);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByLabel("Straße, row 2")).toHaveValue("Höhe");
});

test("an ambiguous file becomes a question", async ({ page }) => {
  await uploadFile(page, getInputPath("ambiguous-commas.txt"));
  await expect(getDialog(page).getByRole("alert")).toContainText("“1,200” (row 2 of “amount”)");
  await expect(page.getByRole("button", { name: "Use this data" })).toBeDisabled();
  await page.getByRole("button", { name: "Thousands: it means 1200" }).click();
  await submitData(page);
  await expectBounds(page, 1200, 3450, 0);
});

test("a bad file leaves the text, the table and the page's data as they were", async ({ page }) => {
  await pasteText(page, OZONE);
  await submitData(page);
  await expect(getStatus(page)).toContainText("between 2");
  const before = await getStatus(page).innerText();
  await openDialog(page);
  for (const [file, cause] of [[getInputPath("empty.csv"), "empty"], [createCsvFile("long.csv", "1\n".repeat(1_000_001)), "limit of 1,000,000"]]) {
    await uploadFile(page, file);
    await expect(getDialog(page).getByRole("alert")).toContainText(cause);
    await expect(getTextarea(page)).toHaveValue(OZONE);
    await expect(getDialog(page)).toContainText("n = 7.");
  }
  await submitData(page);
  await expect(getStatus(page)).toHaveText(before, { useInnerText: true });
});

test("a non-numeric cell is found and corrected, and the header overridden", async ({ page }) => {
  await pasteText(page, `20\n${"1\n2\n".repeat(40)}three`);
  await expect(getDialog(page)).toContainText("In row 82 of “Column 1”, “three” is not a number");
  await page.getByRole("button", { name: "Show" }).click();
  await expect(page.getByLabel("Column 1, row 82")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("3");
  await page.keyboard.press("ArrowUp");
  await expect(getDialog(page)).toContainText("n = 82.");
  await expect(page.getByLabel("Column 1, row 81")).toBeFocused();
  await page.getByText("Not read correctly?").click();
  await getField(page, "Header row").selectOption("1");
  await expect(getField(page, "Variable")).toHaveValue("20");
  await expect(getDialog(page)).toContainText("n = 81.");
});

test("a million rows can be cancelled, read, and kept across a reload", async ({ page }) => {
  test.slow();
  const file = createCsvFile("big.csv", `answer,note\n${"yes,a\nno,b\nno,c\nno,d\n".repeat(250_000)}`);
  await uploadFile(page, file);
  await getDialog(page).getByRole("button", { name: "Cancel", includeHidden: true }).dispatchEvent("click");
  await expect(page.getByRole("button", { name: "Use this data" })).toBeDisabled();
  await uploadFile(page, file);
  await getField(page, "The data is").selectOption("One variable");
  await getField(page, "Variable").selectOption("answer");
  await expect(getDialog(page)).toContainText("answer: 250,000 of 1,000,000 are “yes”.");
  await submitData(page);
  await expect(getStatus(page)).toContainText(/24\.?9/);
  await page.waitForFunction(() => sessionStorage.length > 0);
  await page.reload();
  await expect(getStatus(page)).toContainText(/24\.?9/);
});

test("data in a link opens, and a truncated link says so", async ({ page }) => {
  // The ozone readings, packed by another program from the description in docs/data.md.
  const packed = "1eJxjYGDNr8rPS2VgYGBn7GMRFeeRYGHgYwAAL-oDLQ";
  await openLink(page, `#bootstrap?data=own&method=t&own=${packed}`);
  await expectBounds(page, ...OZONE_T);
  await openLink(page, `#bootstrap?data=own&method=t&own=${packed.slice(0, -6)}`);
  await expect(page.locator("#alert")).toContainText("cut off");
});

test("it works where storage throws", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("Denied", "SecurityError"); } });
    }
  });
  await openLink(page);
  await openDialog(page);
  await pasteText(page, OZONE);
  await submitData(page);
  await setMethod(page, "t");
  await expectBounds(page, ...OZONE_T);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the dialog has no axe violations in ${colorScheme} on a phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    for (const [text, expected] of [["1,5\n2,5", "one number or several"], ["g,x\na,1\na,oops\na,\na,2\nb,3\nb,5", "is not a number"], ["Lab 3\ng,x\na,1\nb,2\nTotal,4", "may be a summary"], ["21 of 30", "Check the"]]) {
      await pasteText(page, text);
      await expect(getDialog(page)).toContainText(expected);
      await getDialog(page).locator("details").evaluate((details) => (details.open = true));
      expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
      expect(await getDialog(page).locator(".body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
    }
  });
}
