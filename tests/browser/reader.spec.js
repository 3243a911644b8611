// The reader asks about what is not certain, and the user can override all of it.
import { fileURLToPath } from "node:url";
import { clickButton, getStatus, openLink, waitUntilReady } from "./page.js";
import { expect, test } from "./support.js";

const getDialog = (page) => page.getByRole("dialog", { name: "Your data" });
const getTextarea = (page) => page.getByLabel("Type or paste your data");
const getUseButton = (page) => page.getByRole("button", { name: "Use this data" });
const uploadFile = (page, name) => page.locator('dialog [type="file"]').setInputFiles(fileURLToPath(new URL(`../inputs/reported/${name}`, import.meta.url)));

async function submitData(page) {
  await getUseButton(page).click();
  await expect(page).toHaveURL(/data=own/);
  await waitUntilReady(page);
}

test.beforeEach(async ({ page }) => {
  await openLink(page);
  await clickButton(page, "Your data");
});

test("a gradebook's extra rows are shown and asked about, and the result says that they were left out", async ({ page }) => {
  await uploadFile(page, "canvas-gradebook.csv");
  await expect(getDialog(page).getByRole("alert")).toContainText("Points Possible");
  await expect(getUseButton(page)).toBeDisabled();
  await expect(page.locator("tr.doubted")).toHaveCount(2);
  await clickButton(page, "Leave out");
  await expect(page.locator("tr.excluded")).toHaveCount(2);
  await page.getByLabel("Include row 3").uncheck();
  await page.getByLabel("The data is").selectOption("One variable");
  await expect(getDialog(page)).toContainText("Midterm (4411): n = 7.");
  await submitData(page);
  await expect(page.locator("#notes")).toContainText("missing or excluded: 3 rows");
});

test("a skipped row can be included, and a column's type and the missing codes set", async ({ page }) => {
  await getTextarea(page).fill("name,score\nAnn,4\nBob,-1\nCy,6\nTotal,9");
  await expect(getDialog(page)).toContainText("n = 3.");
  await page.getByLabel("Include row 5").check();
  await expect(getDialog(page)).toContainText("n = 4.");
  await page.getByText("Not read correctly?").click();
  await page.getByLabel("Codes for a missing value").fill("-1");
  await page.keyboard.press("Tab");
  await expect(getDialog(page)).toContainText("n = 3.");
  await page.getByLabel("Type of score").selectOption("text");
  await expect(getDialog(page)).toContainText("No column holds numbers");
});

test("an edit and an excluded row survive other changes", async ({ page }) => {
  await getTextarea(page).fill("g,x\na,1\na,20\nb,3\nb,4\nb,5");
  await page.getByLabel("x, row 3").fill("2");
  await page.getByLabel("Include row 6").uncheck();
  await page.getByText("Not read correctly?").click();
  for (const [label, value] of [["Separator", "none"], ["Separator", ","], ["Header row", "false"], ["Header row", "1"], ["Decimal mark", "."]]) {
    await page.getByLabel(label, { exact: true }).selectOption(value);
  }
  await expect(page.getByLabel("x, row 3")).toHaveValue("2");
  await getTextarea(page).fill("g,x\na,0\na,1\na,20\nb,3\nb,4\nb,5");
  await expect(page.getByLabel("Include row 7")).not.toBeChecked();
  await expect(page.getByLabel("Include row 6")).toBeChecked();
  await expect(page.getByLabel("x, row 4")).toHaveValue("2");
});

test("a legacy encoding other than Windows-1252 must be confirmed", async ({ page }) => {
  await uploadFile(page, "micro-sign-1252.csv");
  await expect(getDialog(page).getByRole("alert")).toContainText("encoding Big5");
  await expect(getUseButton(page)).toBeDisabled();
  await clickButton(page, "No: use Western European");
  await expect(page.getByLabel("lead, row 2")).toHaveValue("2.5 µg");
  await expect(getUseButton(page)).toBeEnabled();
});

test("typed counts fill the form, whose labels and counts can be edited", async ({ page }) => {
  await getTextarea(page).fill("Cancer  No cancer\nSmoker 30 20\nNonsmoker 18 32");
  await expect(page.getByLabel("No cancer, Nonsmoker")).toHaveValue("32");
  await expect(getDialog(page)).toContainText("30 of 50 in “Smoker” and 18 of 50 in “Nonsmoker” are “Cancer”.");
  await page.getByLabel("Label of row 2").fill("Never smoked");
  await page.getByLabel("No cancer, Smoker").fill("30");
  await submitData(page);
  await expect(getStatus(page)).toContainText("(Smoker minus Never smoked)");
  await expect(getStatus(page)).toContainText("110 cases");
});

test("counts can be entered with no text, and the text is kept", async ({ page }) => {
  await getTextarea(page).fill("1, 2, 3");
  await clickButton(page, "Enter counts");
  await page.getByLabel("Successes, Group 1").fill("412");
  await page.getByLabel("n, Group 1").fill("1000");
  await expect(getDialog(page)).toContainText("412 of 1,000");
  await page.getByLabel("The data is").selectOption("Values with frequencies");
  await clickButton(page, "Add a row");
  for (const [row, value, frequency] of [[1, "0", "5"], [4, "2", "7"]]) {
    await page.getByLabel(`Value of row ${row}`).fill(value);
    await page.getByLabel(`Frequency, ${value}`).fill(frequency);
  }
  await expect(getDialog(page)).toContainText("n = 12.");
  await clickButton(page, "Type or paste");
  await expect(getDialog(page)).toContainText("n = 3.");
  await clickButton(page, "Enter counts");
  await expect(getDialog(page)).toContainText("n = 12.");
});

for (const [text, label, option, sum] of [
  ["Yes No\nA 31 23\nB 18 35", "First group", "B", 0],
  ["Yes No\nA 31 23\nB 18 35", "Count as a success", "No", 0],
  ["412 of 1000", "Count as a success", "failure", 1],
  [`vote\n${"yes\nno\nno\nyes\nno\n".repeat(20)}`, "Count as a success", "no", 1],
  [`a,b\n${Array.from({ length: 25 }, (_, i) => `${(i * i) % 17},${(i * 7) % 23}`).join("\n")}\n3,`, "First group", "b", 0],
]) {
  test(`choosing ${option} as “${label}” mirrors the interval`, async ({ page }) => {
    const getBounds = async () => (await getStatus(page).textContent()).match(/between (-?[\d.]+) and (-?\d+\.\d+)/).slice(1).map(Number);
    await getTextarea(page).fill(text);
    await expect(page.getByLabel(label)).toBeVisible();
    await submitData(page);
    const [lower, upper] = await getBounds();
    await clickButton(page, "Your data");
    await page.getByLabel(label).selectOption(option);
    await getUseButton(page).click();
    await expect(page).toHaveURL(/reversed=/);
    await waitUntilReady(page);
    const mirrored = await getBounds();
    expect(mirrored[0]).toBeCloseTo(sum - upper, 9);
    expect(mirrored[1]).toBeCloseTo(sum - lower, 9);
  });
}

test("an edited count survives a keystroke in the text", async ({ page }) => {
  await getTextarea(page).fill("Yes No\nA 30 20\nB 18 32");
  await page.getByLabel("No, A").fill("25");
  await expect(getDialog(page)).toContainText("30 of 55");
  await getTextarea(page).press("Control+End");
  await page.keyboard.press("Backspace");
  await expect(getDialog(page)).toContainText("30 of 55 in “A” and 18 of 21");
});
