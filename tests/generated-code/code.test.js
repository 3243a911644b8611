// Runs the R and Python that Castnet writes. It takes minutes and needs R and SciPy: see docs/building.md.
import { describe, test } from "node:test";
import { assertAgrees, LANGUAGES, run } from "./support.js";

const list = (length, value) => Float64Array.from({ length }, (_, i) => value(i));
const successes = (ones, length) => list(length, (i) => Number(i < ones));
/** Skewed and in no order, so that the methods differ from one another. */
const skewed = (length, stride) => list(length, (i) => Number((-10 * Math.log((((i * stride) % length) + 0.5) / length)).toFixed(3)));

const x = skewed(31, 7);
const pairs = { x, y: skewed(31, 12).map((noise, i) => noise + x[i] / 2) };
const groups = { x, y: skewed(22, 5).map((value) => value / 2) };

const RESAMPLING = ["percentile", "se", "basic", "bc", "bca", "bootstrap-t", "double"];
const SMOOTH = [...RESAMPLING, "jackknife"];
const twoWays = (sample, methods) => ["within-groups", "rows"].map((scheme) => [{ ...sample, scheme }, methods]);

const SAMPLES = [
  [{ stat: "mean", x, sigma: 10 }, [...SMOOTH, "expanded", "z", "t"]],
  [{ stat: "median", x }, [...RESAMPLING, "expanded"]],
  [{ stat: "quantile", prob: 0.25, x }, [...RESAMPLING, "expanded"]],
  [{ stat: "sum", x }, [...SMOOTH, "expanded"]],
  [{ stat: "sd", x }, [...SMOOTH, "expanded", "chi-square"]],
  [{ stat: "variance", x }, [...SMOOTH, "expanded", "chi-square"]],
  [{ stat: "proportion", x: successes(63, 90) }, [...SMOOTH, "expanded", "wald", "wilson", "agresti-coull", "clopper-pearson"]],
  ...twoWays({ stat: "diff-means", ...groups }, [...SMOOTH, "t"]),
  ...twoWays({ stat: "diff-medians", ...groups }, RESAMPLING),
  ...twoWays({ stat: "diff-proportions", x: successes(10, 34), y: successes(4, 16) }, [...SMOOTH, "wald", "newcombe"]),
  [{ stat: "paired-mean", ...pairs }, [...SMOOTH, "expanded", "t"]],
  [{ stat: "slope", ...pairs }, [...SMOOTH, "t"]],
  [{ stat: "correlation", ...pairs }, [...SMOOTH, "fisher-z"]],
];

const EDGE_CASE_NAMES = [
  ['say "hi"', "it's `this` \\"],
  ["two\nlines\r\nquit()", "<b>x</b>\0@x"],
  ["Größe µ", "重さ 😀"],
  ["same", "same"],
  ["stat", "replicate"],
  ["y", "x"],
  ["class", "NA"],
  ["group", "level"],
  ["np", "mean"],
  ["", "# coding: utf-7"],
];

const of = (...values) => Float64Array.from(values);
const EDGE_CASE_DATA = {
  // Here no method's interval passes for another's.
  "a small, very skewed sample": [
    { stat: "mean", x: skewed(12, 5).map((value) => value ** 2), reps: 40_000 },
    ["percentile", "se", "basic", "bc", "bca", "expanded", "bootstrap-t"],
  ],
  "no spread": [{ stat: "mean", x: of(5, 5, 5, 5) }, ["percentile", "bca", "bootstrap-t", "t"]],
  "no successes": [{ stat: "proportion", x: successes(0, 20) }, ["percentile", "bca", "wald", "wilson", "clopper-pearson"]],
  "a group that is often lost": [{ stat: "diff-means", scheme: "rows", x: of(1, 2, 3, 4, 5), y: of(9, 11) }, ["percentile", "se", "bca"]],
  "an x that is often constant": [{ stat: "slope", x: of(0.1, 0.1, 0.1, 0.1, 0.7), y: of(1, 3, 2, 5, 9) }, ["percentile", "se", "bca"]],
  "infinite pivots": [{ stat: "mean", x: of(1, 2, 6), level: 0.99 }, ["bootstrap-t"]],
  "ties hidden by rounding": [{ stat: "mean", x: of(0.1, 0.2, 0.3) }, ["bca"]],
  "a flat jackknife": [{ stat: "median", x: of(1, 2, 2, 2, 3) }, ["bca"]],
  "values near 1e9": [{ stat: "mean", x: x.map((value) => value + 1e9) }, ["percentile", "bca"]],
  "values near 1e-12": [{ stat: "sd", x: x.map((value) => value * 1e-12) }, ["percentile", "chi-square"]],
  "a seed past 32 bits": [{ stat: "mean", x, seed: 2 ** 53 - 1 }, ["percentile"]],
  "100,000 values": [{ stat: "mean", x: skewed(100_000, 7), reps: 200 }, ["se", "t"]],
};

/** As many resamples as run in a few seconds. */
function reps({ stat, method }) {
  if (method === "double") return 400;
  return method === "bootstrap-t" && /median|quantile/.test(stat) ? 1000 : 5000;
}

for (const language of Object.keys(LANGUAGES)) {
  const check = (title, request) =>
    test(title, async () => {
      const labels = { variable: "Weight (g)", names: ["Before", "After"], success: "yes" };
      const analysis = { level: 0.9, reps: reps(request), seed: 1, ...labels, ...request };
      assertAgrees(await run(analysis, language), analysis);
    });

  describe(`${language}: every statistic and method`, () => {
    for (const [sample, methods] of SAMPLES) {
      for (const method of methods) check([sample.stat, sample.scheme, method].filter(Boolean).join(", "), { ...sample, method });
    }
  });

  describe(`${language}: edge-case names`, () => {
    for (const names of EDGE_CASE_NAMES) {
      const labels = { variable: names[0], names, success: names[1], method: "se", reps: 500 };
      for (const stat of ["mean", "diff-proportions", "slope"]) {
        const [sample] = SAMPLES.findLast(([each]) => each.stat === stat);
        check(`${stat}, ${JSON.stringify(names)}`, { ...sample, ...labels });
      }
    }
  });

  describe(`${language}: edge-case data`, () => {
    for (const [description, [sample, methods]] of Object.entries(EDGE_CASE_DATA)) {
      for (const method of methods) check(`${description}, ${method}`, { ...sample, method });
    }
  });
}
