// The timed jobs. This module runs unchanged in Node and in the browser.
import init, { coverage, interval } from "../dist/api/castnet.js";
import { jobs, measureInterleaved, runBaseline } from "./baseline.mjs";

/** How many times faster than the baseline each of its jobs must be. */
export const floors = {
  "mean, n 100": 3,
  "mean, n 5,000": 2,
  "sd, n 200": 2,
  "median, n 1,001": 10,
  "correlation, n 200": 2,
  "proportion, n 1,000": 20,
  "two proportions, 34 and 16": 4,
  "coverage, 1,000 x 1,000, n 30": 2.5,
};
export const sizes = [5, 11, 31, 101, 301, 1001, 10_001, 100_001];
/** The baseline's indices are wrong from here on, so it is not run. */
const MAX_BASELINE_SIZE = 32_768;

const STATS = ["mean", "median", "quantile", "sum", "sd", "variance", "proportion"];
const TWO_SAMPLE_STATS = ["diff-means", "diff-medians", "diff-proportions", "paired-mean", "slope", "correlation"];
const BASELINE_STATS = ["mean", "sd", "median", "correlation", "proportion", "diff-proportions"];

/**
 * A request on synthetic data of size n, like the baseline's.
 * @param {string} stat
 * @param {number} n
 */
function createRequest(stat, n) {
  const createValues = (shift) =>
    Float64Array.from({ length: n }, (_, i) => {
      const uniform = (shift + (i + 1) * 0.6180339887498949) % 1;
      return stat.includes("proportion") ? +(uniform < 0.42) : -Math.log(uniform);
    });
  return { stat, prob: 0.25, x: createValues(0), y: TWO_SAMPLE_STATS.includes(stat) ? createValues(0.2) : undefined };
}

/** @param {object} job a request to `interval`, or to `coverage` where it has `samples` */
function runCastnet(job) {
  const common = { level: 0.95, seed: 1 };
  return job.samples ? coverage({ ...common, methods: ["percentile"], ...job }) : interval({ ...common, method: "percentile", ...job });
}

/** @returns {Promise<{ name: string, baseline: number, castnet: number }[]>} milliseconds for the baseline's own jobs */
export async function measureBaselineJobs() {
  await init();
  const rows = [];
  // A browser is busy for its first second, and compiles hot code in the background.
  for (const job of Object.values(jobs)) await measureInterleaved([() => runBaseline(job), () => runCastnet(job)], 1);
  for (const [name, job] of Object.entries(jobs)) {
    const [baseline, castnet] = await measureInterleaved([() => runBaseline(job), () => runCastnet(job)], 15);
    rows.push({ name, baseline, castnet });
  }
  return rows;
}

/** @returns {Promise<{ name: string, cells: { castnet: number, baseline?: number }[] }[]>} nanoseconds per resample */
export async function measureBySize() {
  await init();
  const rows = [];
  for (const [stat, scheme] of [...[...STATS, ...TWO_SAMPLE_STATS].map((stat) => [stat]), ["diff-means", "rows"], ["diff-proportions", "rows"]]) {
    const cells = [];
    for (const n of sizes) {
      const reps = Math.max(1000, Math.min(100_000, Math.round(5e6 / n)));
      const job = { ...createRequest(stat, n), scheme, reps };
      const hasBaseline = !scheme && n < MAX_BASELINE_SIZE && BASELINE_STATS.includes(stat);
      const times = await measureInterleaved([() => runCastnet(job), ...(hasBaseline ? [() => runBaseline(job)] : [])], n > MAX_BASELINE_SIZE ? 3 : 7);
      const [castnet, baseline] = times.map((ms) => (1e6 * ms) / reps);
      cells.push({ castnet, baseline });
    }
    rows.push({ name: scheme ? `${stat}, by rows` : stat, cells });
  }
  return rows;
}

export const methodColumns = ["percentile", "se", "basic", "bc", "bca", "expanded", "bootstrap-t", "double", "jackknife", "formula"];
const FORMULAS = {
  mean: "t", sd: "chi-square", variance: "chi-square", proportion: "clopper-pearson", "diff-means": "t",
  "diff-proportions": "newcombe", "paired-mean": "t", slope: "t", correlation: "fisher-z",
};

/** @returns {Promise<{ name: string, cells: (number | null)[] }[]>} milliseconds for n = 100 and 2,000 resamples */
export async function measureByMethod() {
  await init();
  const rows = [];
  for (const stat of [...STATS, ...TWO_SAMPLE_STATS]) {
    const cells = [];
    for (const column of methodColumns) {
      const job = { ...createRequest(stat, 100), method: column === "formula" ? FORMULAS[stat] : column, reps: 2000 };
      const isUnsupported =
        !job.method ||
        (column === "jackknife" && /median|quantile/.test(stat)) ||
        (column === "expanded" && TWO_SAMPLE_STATS.includes(stat) && stat !== "paired-mean");
      // A browser's clock ticks in tenths of a millisecond, so quick jobs are repeated.
      const repeatCount = column === "double" ? 1 : 10;
      const runRepeatedly = () => Array.from({ length: repeatCount }, () => runCastnet(job));
      cells.push(isUnsupported ? null : (await measureInterleaved([runRepeatedly], 3))[0] / repeatCount);
    }
    rows.push({ name: stat, cells });
  }
  return rows;
}
