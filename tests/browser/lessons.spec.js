import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { openLink, waitUntilReady } from "./page.js";
import { expect, test } from "./support.js";

const LESSON_DIRECTORY = new URL("../../www/lessons/", import.meta.url);
const LESSONS = readdirSync(LESSON_DIRECTORY).map((file) => ({
  name: file.replace(".md", ""),
  steps: readFileSync(new URL(file, LESSON_DIRECTORY), "utf8").split(/^## /m).slice(1),
}));

const getNextButton = (page) => page.locator("#lesson-next");
const getAnswers = (page) => page.locator("#lesson .answers button");
const getFeedback = (page) => page.locator("#lesson .feedback");

async function pressKey(page, key) {
  await page.keyboard.press(key);
  await waitUntilReady(page);
}

async function tabTo(page, target) {
  for (let i = 0; i < 30 && !(await target.evaluate((element) => element === document.activeElement)); i++) await page.keyboard.press("Tab");
  await expect(target).toBeFocused();
}

async function dragGuess(page) {
  const { x, y, width, height } = await page.locator("#figure").boundingBox();
  await page.mouse.move(x + 0.4 * width, y + 0.7 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.7 * width, y + 0.7 * height, { steps: 2 });
  await page.mouse.up();
}

async function expectRenderedStep(page) {
  await waitUntilReady(page);
  await expect(page.locator("#alert")).toBeEmpty();
  await expect(page.locator("#lesson .text")).toContainText(/\w+ \w+/);
  await expect(page.locator("#lesson .prose")).not.toContainText(/[{}…]|undefined/);
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const { name, steps } of LESSONS) {
  test(`a student answers every step of ${name}`, async ({ page }) => {
    test.slow();
    await openLink(page, `lesson/${name}`);
    for (const [i, step] of steps.entries()) {
      if (i > 0) await getNextButton(page).click();
      await expect(page.locator("#lesson h2")).toHaveText(step.split("\n")[0]);
      await expectRenderedStep(page);
      if (step.includes("\nask:")) {
        const marks = step.match(/^[+-](?= )/gm);
        await getAnswers(page).nth(marks.indexOf("-")).click();
        await expect(getFeedback(page)).toHaveText(/^Not quite\. \S/);
        await getAnswers(page).nth(marks.indexOf("+")).click();
        await expect(getFeedback(page)).toHaveText(/^Right\. \S/);
      } else if (step.includes("\nguess:")) {
        await dragGuess(page);
        await expect(getFeedback(page)).toHaveText(/^Your guess: \S*\d/);
      }
      if (!step.includes("\nshow:")) continue;
      await page.getByRole("button", { name: "Show me" }).click();
      await expect(page).toHaveURL(/after=1/);
      await expectRenderedStep(page);
    }
    await expect(getNextButton(page)).toHaveText(/Next lesson|The end/);
  });

  test(`a clicker takes ${name} through a small slide, which never scrolls`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 640, height: 360 });
    await openLink(page, `lesson/${name}?embed=1`);
    const pressCount = steps.length - 1 + steps.filter((step) => step.includes("\nshow:")).length;
    for (let i = 0; i < pressCount; i++) {
      await pressKey(page, "PageDown");
      const layout = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight, isFigureTallEnough: document.getElementById("figure").clientHeight >= 180 };
      });
      expect(layout, page.url()).toEqual({ scrollWidth: 640, scrollHeight: 360, isFigureTallEnough: true });
    }
    await expect(getNextButton(page)).toHaveText("The end");
    await expect(getNextButton(page)).toBeInViewport({ ratio: 1 });
    await pressKey(page, "PageUp");
    await expect(page).toHaveURL(new RegExp(`step=${steps.length - 1}&?`));
  });
}

test("the keyboard alone answers, guesses and goes on", async ({ page }) => {
  await openLink(page, "lesson/pennies?step=4");
  await tabTo(page, getAnswers(page).first());
  await pressKey(page, "Enter");
  await expect(getFeedback(page)).toContainText("Not quite");
  await expect(getAnswers(page).first()).toBeFocused();
  for (const label of ["Show me", "Next"]) {
    await expect(getNextButton(page)).toHaveText(label);
    await tabTo(page, getNextButton(page));
    await pressKey(page, "Enter");
    await expect(page.locator("#lesson h2")).toBeFocused();
  }
  await tabTo(page, page.locator("#figure"));
  await pressKey(page, "ArrowRight");
  const guess = await getFeedback(page).textContent();
  expect(guess).toMatch(/^Your guess: 199/);
  await pressKey(page, "PageDown");
  await expect(page).toHaveURL(/after=1/);
  await expect(getFeedback(page)).toHaveText(guess);
});

test("a step has its own link, and Explore from here keeps its state", async ({ page }) => {
  await openLink(page, "lesson/pennies?seed=9");
  await page.getByLabel("Go to step").selectOption({ index: 4 });
  await page.getByRole("button", { name: "Show me" }).click();
  await page.getByRole("spinbutton", { name: "Confidence level" }).fill("70");
  await pressKey(page, "Enter");
  await page.reload();
  await waitUntilReady(page);
  await expect(page.locator("#lesson .prose")).toContainText("At 70%");
  const sentence = await page.locator("#status p").first().textContent();
  await page.getByRole("link", { name: "Explore from here" }).click();
  await expect(page.locator("#lesson")).toBeHidden();
  await expect(page).toHaveURL(/#bootstrap\?.*seed=9/);
  await expect(page.locator("#status p").first()).toHaveText(sentence);
  await page.goBack();
  await expect(page.locator("#lesson .prose")).toContainText("At 70%");
});

test("the numbers in the text do not change while Show me plays", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openLink(page, "lesson/poll?step=5");
  await getNextButton(page).click();
  await expect(page.locator("#lesson .prose")).toContainText(/centred at 0\.\d/);
  await expect(page.locator("html")).toHaveAttribute("data-state", "busy");
  const initialText = await page.locator("#lesson .prose").textContent();
  await waitUntilReady(page);
  await expect(page.locator("#lesson .prose")).toHaveText(initialText);
});

test("on a phone a step is one column: text, figure, question, buttons", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openLink(page, "lesson/almonds?step=2");
  const selectors = ["#lesson h2", "#lesson .prose", "#figure", "#lesson .quiz", "#lesson-next"];
  const tops = await Promise.all(selectors.map(async (selector) => (await page.locator(selector).boundingBox()).y));
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await getAnswers(page).first().click();
  await expect(getNextButton(page)).toBeInViewport();
  await getNextButton(page).click();
  await expect(page.locator("#lesson h2")).toBeInViewport();
});

for (const [theme, width] of [["light", 1280], ["dark", 1280], ["light", 360], ["dark", 360]]) {
  test(`each kind of step passes axe: ${theme}, ${width} wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    for (const step of ["step=15&answer=1", "step=15&answer=3", "step=11&answer=2&after=1", "step=17&guess=3.7&embed=1"]) {
      await openLink(page, `lesson/almonds?${step}&theme=${theme}`);
      expect((await new AxeBuilder({ page }).analyze()).violations, step).toEqual([]);
    }
  });
}
