// Seeded random use of every view and lesson in the menu. STRESS_ACTIONS=10000 makes it the long run.
import { getMenuLinks, getStatus, openLink, waitUntilReady } from "./page.js";
import { expect, test } from "./support.js";

const ACTION_COUNT = Number(process.env.STRESS_ACTIONS ?? 400);
const ACTIONS_PER_ROUND = 50;
const ROUND_COUNT = ACTION_COUNT / ACTIONS_PER_ROUND;
const VIEWPORT_SIZES = [[1920, 1080], [960, 540], [360, 740], [1, 1], [2000, 120]];
const UNKNOWN_VIEWS = ["x", ""];

/** Runs in the page: `count` actions, a frame or less apart. Returns the kinds of control that it found and used. */
async function runRandomActions({ seed, count, views }) {
  let state = seed * 2654435761;
  const randomInt = (end) => Math.floor((((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 0) / 2 ** 32) * end);
  const choose = (items) => items[randomInt(items.length)];
  const usedKinds = new Set();
  const chooseElement = (kind, selector) => {
    const element = choose([...document.querySelectorAll(selector)]);
    if (element) usedKinds.add(kind);
    return element;
  };
  const setValue = (element, value, ...eventTypes) => {
    if (!element) return;
    element.value = value;
    for (const type of eventTypes) element.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const keys = ["n", "level", "reps", "samples", "seed", "data", "stat", "method", "topic", "step", "shown", "pick", "own", "%"];
  const values = ["0", "1", "2", "7", "-1", "99.9", "1e9", "1000000", "NaN", "", "<b>", "yawning", "rare", "median", "bca", "%FF"];
  const canvas = document.querySelector("#figure");
  const actions = [
    () => (location.hash = choose(views)),
    () => (location.hash = `${choose(views)}?${[0, 1, 2].map(() => `${choose(keys)}=${choose(values)}`).join("&")}`),
    () => {
      // The new entry keeps Back from leaving the page.
      location.hash = `${choose(views)}?seed=${randomInt(1e6)}`;
      history.back();
    },
    ...Array(4).fill(() => {
      const slider = chooseElement("slider", "#controls [type=range]");
      setValue(slider, randomInt(Number(slider?.max) + 1), "input", ...(randomInt(3) ? [] : ["change"]));
    }),
    ...Array(3).fill(() => {
      const select = chooseElement("select", "#controls select");
      setValue(select, choose([...(select?.options ?? [])])?.value, "change");
    }),
    () => setValue(chooseElement("number", "#controls [type=number]"), choose(values), "change"),
    ...Array(3).fill(() => chooseElement("button", "main button:not(#more button), #controls [type=checkbox]")?.click()),
    () => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      canvas.dispatchEvent(new MouseEvent("click", { clientX: x + randomInt(width), clientY: y + randomInt(height) }));
    },
    () => canvas.dispatchEvent(new KeyboardEvent("keydown", { key: choose(["ArrowLeft", "ArrowUp", "PageDown"]), bubbles: true })),
  ];
  for (let i = 0; i < count; i++) {
    choose(actions)();
    await new Promise((resolve) => (randomInt(3) ? requestAnimationFrame(resolve) : setTimeout(resolve)));
    const alertText = document.querySelector("#alert").textContent;
    const mainText = document.querySelector("main").textContent;
    // An alert may quote an invalid value such as NaN. A trap in a worker shows only as an alert.
    if (/NaN(?!”)|Infinity|\[object/.test(mainText.replace(alertText, "")) || /could not start|worker failed/.test(alertText)) {
      throw new Error(`${location.hash} shows ${mainText}`);
    }
  }
  return [...usedKinds];
}

const countFigureColours = (page) =>
  page.locator("#figure").evaluate((canvas) => new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size);

/** Ends any drag, animation or cancellation without changing the scene. Returns whether the figure is complete. */
async function settlePage(page) {
  await page.waitForTimeout(100);
  await page.evaluate(() => {
    if (document.querySelector("#play").dataset.playback === "playing") document.querySelector("#play").click();
    document.querySelector("#controls [type=number]")?.dispatchEvent(new Event("change"));
  });
  const isFinished = await waitUntilReady(page, 4000).then(() => true, () => false);
  if (!isFinished) await page.getByRole("button", { name: "Cancel" }).click();
  await waitUntilReady(page);
  const isPaused = (await page.locator("#play").getAttribute("data-playback")) === "paused";
  return isFinished && !isPaused && !(await page.locator("#notes").textContent()).includes("Cancelled");
}

test(`${ACTION_COUNT} random actions give no error, blank figure or stale result`, async ({ page, context }) => {
  test.setTimeout(60_000 + 300 * ACTION_COUNT);
  await openLink(page);
  const views = [...(await getMenuLinks(page)), ...UNKNOWN_VIEWS];
  const referencePage = await context.newPage();
  const usedKinds = new Set();
  let comparisonCount = 0;
  for (let round = 0; round < ROUND_COUNT; round++) {
    const [width, height] = VIEWPORT_SIZES[round % VIEWPORT_SIZES.length];
    await page.bringToFront();
    await page.setViewportSize({ width, height });
    for (const kind of await page.evaluate(runRandomActions, { seed: round + 1, count: ACTIONS_PER_ROUND, views })) usedKinds.add(kind);
    await page.setViewportSize({ width: 960, height: 540 });
    const isComplete = await settlePage(page);
    expect(await countFigureColours(page), page.url()).toBeGreaterThan(10);
    await expect(getStatus(page)).not.toBeEmpty();
    if (!isComplete) continue;
    const statusText = await getStatus(page).textContent();
    await referencePage.bringToFront();
    await openLink(referencePage, new URL(page.url()).hash);
    expect(await getStatus(referencePage).textContent(), page.url()).toBe(statusText);
    comparisonCount++;
  }
  expect([...usedKinds].sort()).toEqual(["button", "number", "select", "slider"]);
  expect(comparisonCount).toBeGreaterThan(ROUND_COUNT / 4);
});
