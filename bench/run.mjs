// Prints the speed tables as Markdown, from the built dist/. Run it with `cargo xtask bench [PART...]`.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../tests/browsers.js";
import * as jobs from "./jobs.mjs";
import * as inPage from "./page.mjs";

/** @param {string} path relative to this directory */
const resolvePath = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {number | null | undefined} value shown to three digits, or two below 10 */
const formatNumber = (value) => (value == null ? "" : value.toLocaleString("en", { maximumSignificantDigits: value < 10 ? 2 : 3 }));

/**
 * @param {string} title
 * @param {(string | number)[]} head
 * @param {string[][]} rows
 */
function printTable(title, head, rows) {
  const lines = [head, head.map((_, column) => (column ? "---:" : "---")), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/**
 * Another tool's milliseconds by job, or none if it is not installed.
 * @param {string} program
 * @param {string} script
 * @returns {Record<string, number>}
 */
function runPeer(program, script) {
  try {
    const output = execFileSync(program, [resolvePath(script)], { encoding: "utf8", stdio: "pipe" });
    const lines = output.trim().split("\n").map((line) => line.split("\t"));
    return Object.fromEntries(lines.map(([name, time]) => [name, parseFloat(time)]));
  } catch (error) {
    console.log(`Skipped ${script}: ${String(error.stderr || error.message).trim().split("\n").at(-1)}`);
    return {};
  }
}

/**
 * Runs one export of jobs.mjs in a fresh page. Playwright answers its requests from disk, so no server is needed.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} name
 */
async function runInChromium(browser, name) {
  const page = await browser.newPage();
  // Isolation gives the page a clock that is fine enough for the quickest jobs.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  await page.route("**/*", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill(path === "/" ? { headers, contentType: "text/html", body: "" } : { path: resolvePath(`..${path}`) });
  });
  await page.goto("http://localhost/");
  const rows = await page.evaluate(async (name) => (await import("/bench/jobs.mjs"))[name](), name);
  await page.close();
  return rows;
}

/** @type {Record<string, (browser: import("@playwright/test").Browser) => Promise<void>>} */
const parts = {
  async floors(browser) {
    const runs = [await jobs.measureBaselineJobs(), await runInChromium(browser, "measureBaselineJobs")];
    const rows = runs[0].map(({ name }, job) => {
      const cells = runs.flatMap((run) => {
        const { baseline, castnet } = run[job];
        const warning = baseline / castnet < jobs.floors[name] ? " (too slow)" : "";
        return [formatNumber(baseline), formatNumber(castnet), `${formatNumber(baseline / castnet)}×${warning}`];
      });
      return [name, `${jobs.floors[name]}×`, ...cells];
    });
    const head = ["Job", "Floor", ...["Node", "Chromium"].flatMap((host) => [`${host}: baseline`, "Castnet", "Ratio"])];
    printTable("Against tuned JavaScript (ms)", head, rows);
  },

  async peers() {
    const peers = [runPeer(process.env.PYTHON ?? "python3", "peer_scipy.py"), runPeer(process.env.RSCRIPT ?? "Rscript", "peer_infer.R")];
    const rows = (await jobs.measureBaselineJobs()).map(({ name, castnet }) => [
      name,
      formatNumber(castnet),
      ...peers.map((times) => (times[name] ? `${formatNumber(times[name])} (${formatNumber(times[name] / castnet)}×)` : "")),
    ]);
    printTable("Against SciPy and infer (ms)", ["Job", "Castnet in Node", "SciPy", "infer"], rows);
  },

  async sizes(browser) {
    const formatCell = ({ castnet, baseline }) => formatNumber(castnet) + (baseline ? ` (${formatNumber(baseline / castnet)}×)` : "");
    const rows = (await runInChromium(browser, "measureBySize")).map(({ name, cells }) => [name, ...cells.map(formatCell)]);
    const head = ["n", ...jobs.sizes.map((n) => n.toLocaleString("en"))];
    printTable("By sample size, in Chromium (ns per resample, and ratio to the baseline)", head, rows);
  },

  async methods(browser) {
    const rows = (await runInChromium(browser, "measureByMethod")).map(({ name, cells }) => [name, ...cells.map(formatNumber)]);
    printTable("By method, in Chromium (ms for n = 100 and 2,000 resamples)", ["Statistic", ...jobs.methodColumns], rows);
  },

  startup: (browser) => inPage.benchStartup(browser, printTable),
  frames: (browser) => inPage.benchFrames(browser, printTable),
  jobs: (browser) => inPage.benchJobs(browser, printTable),
  soak: (browser) => inPage.benchSoak(browser, printTable),
};

const selectedParts = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts).filter((name) => name !== "soak");
const unknownPart = selectedParts.find((name) => !Object.hasOwn(parts, name));
const executablePath = await chromiumPath();
if (unknownPart || !executablePath) {
  console.error(unknownPart ? `Unknown part "${unknownPart}". The parts are ${Object.keys(parts).join(", ")}.` : "No Chromium found. `cargo xtask test` installs one.");
  process.exit(1);
}
const browser = await chromium.launch({ executablePath });
try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores; Node ${process.versions.node}; Chromium ${browser.version()}`);
  for (const name of selectedParts) await parts[name](browser);
} finally {
  await browser.close();
}
