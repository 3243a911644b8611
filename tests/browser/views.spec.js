// The theory, width, why and compare views, through their real controls.
import { readFileSync } from "node:fs";
import { SCENES } from "../scenes.js";
import { clickButton, fillByLabel, getDataTable, getMenuLinks, getPointIn, getStatus, getStatusNumbers, openLink, setHash } from "./page.js";
import { expect, expectNear, test } from "./support.js";

test("the contents put each view under its question, in teaching order", async ({ page }) => {
  await openLink(page);
  await page.getByRole("button", { name: "Lessons and class" }).click();
  const links = page.getByRole("dialog").getByRole("list").first().getByRole("link");
  await expect(links).toHaveText([/\?Sampling/, /\?Theory/, /\?Coverage/, /\?Width/, /\?Bootstrap/, /\?Why/, /\?Compare/, /\?Class/]);
  await links.nth(1).click();
  await expect(getStatus(page)).toContainText("between -1.960 and 1.960");
});

test("SCENES, which the access, embed and cross-browser tests iterate over, has every view and topic", async ({ page }) => {
  await openLink(page);
  const links = [];
  for (const view of (await getMenuLinks(page)).filter((link) => !link.startsWith("lesson/"))) {
    await setHash(page, view);
    const topics = await page.locator("#topics button").evaluateAll((buttons) => buttons.map(({ value }) => value));
    links.push(...(topics.length ? topics.map((topic) => `${view}?topic=${topic}`) : [view]));
  }
  expect(links).toContain("theory?topic=area");
  expect(SCENES.map((scene) => scene.split("&")[0])).toEqual(expect.arrayContaining(links));
});

test("theory: type an area, drag a bound, work a formula", async ({ page }) => {
  await openLink(page, "#theory");
  await fillByLabel(page, "Area", 90);
  await expect(getStatus(page)).toContainText("1.645");
  const figure = page.locator("#figure");
  await page.mouse.move(...(await getPointIn(figure, 0.69, 0.6)));
  await page.mouse.down();
  await page.mouse.move(...(await getPointIn(figure, 0.613, 0.6)), { steps: 4 });
  await page.mouse.up();
  const [area, , bound] = await getStatusNumbers(page);
  expectNear(bound, 1, 0.03);
  expectNear(area, 68.27 + 48.4 * (bound - 1), 0.05);
  await clickButton(page, "Work a formula");
  await fillByLabel(page, "Sample size", 25);
  await expect(getStatus(page)).toContainText("between 3.532 and 3.832");
});

test("width: four times the sample, half the width, and a plan", async ({ page }) => {
  await openLink(page, "#width");
  await clickButton(page, "Sample size");
  await fillByLabel(page, "Sample size", 400);
  await fillByLabel(page, "Plan for a margin", 0.05);
  await expect(getStatus(page)).toContainText(/± 0\.038 g.*n = 237/);
});

test("why: the same spread, a different centre", async ({ page }) => {
  await openLink(page, "#why");
  await clickButton(page, "Overlay");
  await expect(getStatus(page)).toContainText(/true SE is 0\.039 g and the bootstrap SE is 0\.036 g.*3\.682 g.*3\.645 g/);
  await clickButton(page, "As n grows");
  await expect(getStatus(page)).toContainText("100 rolls");
  const [, gap] = await getStatusNumbers(page);
  await fillByLabel(page, "Sample size", 100_000);
  expect((await getStatusNumbers(page))[1]).toBeLessThan(gap / 4);
});

test("compare: Wald's saw-tooth, and a drawn population", async ({ page }) => {
  await openLink(page, "#compare");
  await clickButton(page, "Proportions, exactly");
  await expect(getStatus(page)).toContainText("covers 91.9%");
  await fillByLabel(page, "Sample size", 17);
  await expect(getStatus(page)).toContainText("covers 95.1%");
  await clickButton(page, "Race");
  await page.getByRole("combobox", { name: "Population" }).selectOption("drawn");
  await getStatusNumbers(page);
  await page.mouse.click(...(await getPointIn(page.locator("#figure"), 0.6, 0.08)));
  await expect(page).toHaveURL(/shape=\d{20}/);
});

for (const { request, methods, samples } of JSON.parse(readFileSync(new URL("../reference/mean_coverage.json", import.meta.url)))) {
  test(`compare reproduces SciPy's miss rates: ${request.population.family}, n = ${request.n}`, async ({ page }) => {
    test.slow();
    await openLink(page, `#compare?population=${request.population.family}&n=${request.n}&samples=${samples}&method=${Object.keys(methods)}`);
    const rows = await getDataTable(page);
    expect(rows).toHaveLength(6);
    for (const [label, , , below, above] of rows) {
      const expected = methods[label.toLowerCase().replace(" method", "")];
      for (const [actual, rate] of [[below, expected.below], [above, expected.above]]) {
        // Four simulation errors of the difference between two runs of this size.
        expectNear(parseFloat(actual) / 100, rate, 4 * Math.sqrt((2 * rate * (1 - rate)) / samples));
      }
    }
  });
}

test("an input still works after it moves under More and out again", async ({ page }) => {
  await openLink(page, "theory?topic=curves");
  for (const name of ["Areas", "Normal curves"]) await page.getByRole("button", { name }).click();
  await fillByLabel(page, "Mean", 12);
  await expect(getStatus(page)).toContainText("The mean, 12,");
});

test("a half-typed value does not follow its input into another view", async ({ page }) => {
  await openLink(page, "sampling");
  await page.getByRole("spinbutton", { name: "Sample size" }).pressSequentially("1");
  await page.evaluate(() => (location.hash = "bootstrap?data=ozone"));
  await expect(getStatus(page)).toContainText("of 7 readings");
  await expect(page.getByRole("alert")).toBeEmpty();
});
