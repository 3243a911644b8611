// What users have stored must open on the same numbers in every version. Add to these files; never change a line.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { getStatus, openLink, openUrl, setHash } from "./page.js";
import { expect, PAGE_URL, test } from "./support.js";

const readFixture = (name) => readFileSync(new URL(`../${name}`, import.meta.url), "utf8").trim();

test("every example link states its stored numbers", async ({ page }) => {
  await openLink(page, "theory?df=1&family=t");
  for (const [link, numbers] of readFixture("links.tsv").split("\n").map((line) => line.split("\t"))) {
    await setHash(page, link);
    await expect(getStatus(page), link).toHaveText(new RegExp(numbers.replaceAll(".", "\\.").split(" ").join("\\b.*"), "s"));
    await expect(page.locator("#alert"), link).toBeEmpty();
  }
});

test("a stored scene with own data opens as a saved page and as a link", async ({ page }) => {
  const scene = readFixture("saved-scene.html");
  const file = test.info().outputPath("saved.html");
  writeFileSync(file, readFileSync(new URL(PAGE_URL), "utf8").replace("<title>", `${scene}<title>`));
  const link = /content="(.*)"/.exec(scene)[1].replaceAll("&amp;", "&");
  for (const url of [pathToFileURL(file).href, PAGE_URL + link]) {
    const tab = await page.context().newPage();
    await openUrl(tab, url);
    await expect(getStatus(tab)).toHaveText(/95%.*Wait \(min\).*Café minus <b>Library<\/b>.* 2\.48 and 8\.56\b.* 14 /s);
  }
});
