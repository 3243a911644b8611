// Times the built page as it is used: start-up, frames, long tasks, workers and memory.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";

const PAGE_URL = new URL("../dist/index.html", import.meta.url).href;
const READY_SELECTOR = 'html[data-state="ready"]';

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(title: string, head: string[], rows: string[][]) => void} PrintTable */

/**
 * Runs `job` on a fresh page at a link's finished figure.
 * @template T
 * @param {Browser} browser
 * @param {string} link
 * @param {{ throttle?: number, coreCount?: number }} options
 * @param {(page: Page) => Promise<T>} job
 */
async function runOnPage(browser, link, { throttle = 1, coreCount }, job) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.addInitScript((coreCount) => {
    if (coreCount) Object.defineProperty(navigator, "hardwareConcurrency", { value: coreCount });
    const { instantiate } = WebAssembly;
    Object.assign(window, { memories: new Set() });
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      if (instance.exports?.memory) window.memories.add(instance.exports.memory);
      return instance;
    };
  }, coreCount);
  await page.goto(PAGE_URL + link);
  await page.locator(READY_SELECTOR).waitFor({ state: "attached" });
  // As for a user who looks first, the workers have started by now.
  await page.waitForTimeout(1000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: throttle });
  try {
    return await job(page);
  } finally {
    await page.close();
  }
}

/**
 * In the page: frames a second while a slider is moved in every frame or, without one, while the figure plays.
 * @param {string | undefined} label
 */
async function measureFrameRate(label) {
  const slider = document.querySelector(`[type=range][aria-label^="${label}"]`);
  if (!slider) document.querySelector("#play").click();
  const start = await new Promise(requestAnimationFrame);
  let [frameCount, now] = [0, start];
  while (slider ? frameCount < 180 : document.querySelector("#play").dataset.playback === "playing" || frameCount < 2) {
    if (slider) {
      slider.value = Math.round(Number(slider.max) * Math.abs(((frameCount / 45) % 2) - 1));
      slider.dispatchEvent(new Event("input"));
    }
    [frameCount, now] = [frameCount + 1, await new Promise(requestAnimationFrame)];
  }
  return (1000 * frameCount) / (now - start);
}

/**
 * In the page: the milliseconds until a link's figure is finished, and the longest task, or 0 if none passed 50 ms.
 * @param {string} link
 */
async function measureLink(link) {
  const start = performance.now();
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  await new Promise((resolve) => (addEventListener("hashchange", resolve, { once: true }), (location.hash = link)));
  do await new Promise((resolve) => setTimeout(resolve, 10));
  while (document.documentElement.dataset.state !== "ready");
  const total = performance.now() - start;
  tasks.push(...observer.takeRecords());
  observer.disconnect();
  return { total, longest: Math.max(0, ...tasks.map(({ duration }) => duration)) };
}

/** In the page: the megabytes of the main thread's wasm memory, which never shrinks. */
const getWasmMegabytes = () => Math.max(...[...window.memories].map(({ buffer }) => buffer.byteLength)) / 1e6;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * @param {Browser} browser
 * @param {PrintTable} printTable
 */
export async function benchFrames(browser, printTable) {
  const rows = [];
  for (const [link, slider] of [
    ["#bootstrap?speed=3"],
    ["#sampling?speed=3"],
    ["#coverage?speed=3"],
    ["#why?speed=3"],
    ["#bootstrap", "Confidence level"],
    ["#bootstrap", "Sample size"],
    ["#bootstrap", "Resamples"],
    ["#bootstrap?reps=1000000", "Confidence level"],
    ["#sampling", "Sample size"],
    ["#coverage?method=percentile&samples=1000", "Sample size"],
    ["#width", "Confidence level"],
    ["#compare", "Sample size"],
    ["#theory", "Area"],
  ]) {
    const rates = [];
    for (const throttle of [1, 4]) rates.push(await runOnPage(browser, link, { throttle }, (page) => page.evaluate(measureFrameRate, slider)));
    rows.push([`\`${link}\``, slider ? `Drag: ${slider}` : "Play", ...rates.map((rate) => rate.toFixed(0))]);
  }
  printTable("Frames a second at 1920×1080", ["Link", "Action", "Full speed", "Throttled 4×"], rows);
}

/**
 * @param {Browser} browser
 * @param {PrintTable} printTable
 */
export async function benchJobs(browser, printTable) {
  const rows = [];
  for (const link of [
    "#bootstrap?reps=1000000",
    "#bootstrap?data=faithful&method=bca&reps=1000000",
    "#bootstrap?data=movies&stat=diff-medians&reps=1000000",
    "#bootstrap?data=houses&n=10000&reps=100000",
    "#bootstrap?data=houses&n=100000&reps=100000",
    "#sampling?population=incomes&n=100&samples=1000000",
    "#coverage?population=exponential&method=percentile&n=100&samples=40000",
  ]) {
    const runs = [[], []];
    for (let round = 0; round < 3; round++) {
      for (const coreCount of [1, 2]) {
        const run = async (/** @type {Page} */ page) => ({ ...(await page.evaluate(measureLink, link)), memory: await page.evaluate(getWasmMegabytes) });
        runs[coreCount - 1].push(await runOnPage(browser, "#bootstrap", { coreCount }, run));
      }
    }
    // Other work on the machine only ever adds time.
    const [oneWorkerMs, twoWorkersMs] = runs.map((times) => Math.min(...times.map(({ total }) => total)));
    const [longest, memory] = ["longest", "memory"].map((key) => median(runs[1].map((run) => run[key])));
    rows.push([`\`${link}\``, oneWorkerMs.toFixed(0), twoWorkersMs.toFixed(0), `${(oneWorkerMs / twoWorkersMs).toFixed(2)}×`, longest ? longest.toFixed(0) : "under 50", memory.toFixed(0)]);
  }
  printTable("Long jobs in the page", ["Link", "One worker (ms)", "Two (ms)", "Gain", "Longest task (ms)", "Main thread's wasm memory (MB)"], rows);
}

/**
 * Serves the page gzipped on the loopback interface, and times cold loads of it.
 * @param {Browser} browser
 * @param {PrintTable} printTable
 */
export async function benchStartup(browser, printTable) {
  const body = gzipSync(readFileSync(new URL(PAGE_URL)));
  const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html", "content-encoding": "gzip" }).end(body));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const serverUrl = `http://127.0.0.1:${server.address().port}/`;
  const rows = [];
  for (const [name, url, conditions] of [
    ["From disk", PAGE_URL, {}],
    ["From disk, CPU throttled 4×", PAGE_URL, { throttle: 4 }],
    ["10 Mbit/s, 40 ms latency", serverUrl, { megabitsPerSecond: 10, latency: 40 }],
    ["1.6 Mbit/s, 150 ms latency", serverUrl, { megabitsPerSecond: 1.6, latency: 150 }],
  ]) {
    const runs = [];
    for (let round = 0; round < 7; round++) runs.push(await measureStartup(browser, url, conditions));
    rows.push([name, ...["paintTime", "readyTime"].map((key) => median(runs.map((run) => run[key])).toFixed(0))]);
  }
  server.close();
  printTable("Start-up (ms)", ["Source", "First paint", "Finished figure"], rows);
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {{ throttle?: number, megabitsPerSecond?: number, latency?: number }} conditions
 */
async function measureStartup(browser, url, { throttle = 1, megabitsPerSecond, latency = 0 }) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const session = await page.context().newCDPSession(page);
  const downloadThroughput = megabitsPerSecond ? (megabitsPerSecond * 1e6) / 8 : -1;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput, uploadThroughput: -1 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: throttle });
  await page.addInitScript(() => {
    const recordReady = () => document.documentElement.dataset.state === "ready" && (window.readyTime ??= performance.now());
    new MutationObserver(recordReady).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
  await page.goto(url, { waitUntil: "commit" });
  const result = await page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return paint && window.readyTime && { paintTime: paint.startTime, readyTime: window.readyTime };
  });
  return result.jsonValue().finally(() => page.close());
}

/**
 * Ten minutes of play, view after view.
 * @param {Browser} browser
 * @param {PrintTable} printTable
 */
export function benchSoak(browser, printTable) {
  return runOnPage(browser, "", {}, async (page) => {
    const [rows, start] = [[], Date.now()];
    const session = await page.context().newCDPSession(page);
    for (let seed = 0; rows.length < 5; seed++) {
      await page.evaluate(measureLink, `#${["bootstrap", "sampling", "coverage", "why"][seed % 4]}?play=1&speed=3&seed=${seed}`);
      if (Date.now() - start < 120_000 * (rows.length + 1)) continue;
      await session.send("HeapProfiler.collectGarbage");
      const heap = (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
      rows.push([String(2 * (rows.length + 1)), heap.toFixed(1), (await page.evaluate(getWasmMegabytes)).toFixed(1)]);
    }
    printTable("Memory during play (MB)", ["Minutes", "JavaScript heap", "wasm"], rows);
  });
}
