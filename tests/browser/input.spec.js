// What the user has typed or dragged is never discarded.
import { clickButton, fillByKey, getPointIn, getStatus, openLink, waitUntilReady } from "./page.js";
import { expect, test } from "./support.js";

test("two typed bounds both count, also where one equals the value on display", async ({ page }) => {
  for (const [lower, expected] of [["-1", "81.86%"], ["-1.96", "95.23%"]]) {
    await openLink(page, "theory");
    for (const [key, value] of [["from", lower], ["to", "2"]]) {
      await page.locator(`#set-${key}`).press("ControlOrMeta+a");
      await page.keyboard.type(value);
      await page.keyboard.press("Tab");
    }
    await expect(getStatus(page)).toContainText(expected);
  }
});

test("successes typed before n are kept", async ({ page }) => {
  await openLink(page, "theory?topic=formula&method=wald");
  await fillByKey(page, "successes", 412);
  await expect(page.locator("#alert")).toContainText("412 successes in a sample of 30");
  await fillByKey(page, "n", 1000);
  await expect(getStatus(page)).toContainText("between 0.3815 and 0.4425");
  await expect(page.locator("#alert")).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => openLink(page, "lesson/almonds?step=20"));

  async function swipe(page, [x, y], [deltaX, deltaY]) {
    const session = await page.context().newCDPSession(page);
    for (let step = 0; step <= 10; step++) {
      const touchPoints = [{ x: x + (deltaX * step) / 10, y: y + (deltaY * step) / 10 }];
      await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await waitUntilReady(page);
  }

  for (const [name, pressShowMe] of Object.entries({
    "a tap": (page) => page.getByRole("button", { name: "Show me" }).tap(),
    "a press that leaves the focus in the input, as in Safari": (page) => page.getByRole("button", { name: "Show me" }).dispatchEvent("click"),
  })) {
    test(`a typed guess survives Show me, by ${name}`, async ({ page }) => {
      await page.getByLabel("Your guess").fill("3.66");
      await pressShowMe(page);
      await expect(page).toHaveURL(/guess=3\.66&after=1/);
      await expect(page.locator("#lesson")).toContainText("Your guess: 3.66");
    });
  }

  test("a drag sets the guess, and scrolling over the chart leaves it", async ({ page }) => {
    const figure = page.locator("#figure");
    await figure.scrollIntoViewIfNeeded();
    await swipe(page, await getPointIn(figure, 0.3, 0.75), [80, 5]);
    const guess = await page.getByLabel("Your guess").inputValue();
    expect(Number(guess)).toBeGreaterThan(3.5);
    await swipe(page, await getPointIn(figure, 0.8, 0.75), [3, -90]);
    await expect(page.getByLabel("Your guess")).toHaveValue(guess);
    await clickButton(page, "Show me");
    await expect(page).toHaveURL(new RegExp(`guess=${guess}&after=1`));
  });
});
