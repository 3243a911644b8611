// Seeded results of every kernel of the engine. As a command, it rewrites tests/reference/streams.json: do that
// only to change the streams on purpose, since it changes the picture behind every saved link.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import init, { coverage, interval, resample, resampleAt } from "../../dist/api/castnet.js";

await init();

/** The same synthetic data as in the engine's tests/engine/pinned.rs. */
const list = (stat, n, factor) =>
  Array.from({ length: n }, (_, index) => {
    const integer = ((index + 1) ** 2 * factor + index + 1) % 10_007;
    return stat.includes("proportion") ? integer % 2 : integer / 100;
  });

export function results(request) {
  if (request.population) {
    const { truth, methods } = coverage({ ...request, methods: ["percentile"], level: 0.8, reps: 50, samples: 200 });
    const { covered, below, above, meanWidth } = methods.percentile;
    return [truth, covered, below, above, meanWidth];
  }
  const sample = { ...request, x: list(request.stat, request.n, 37), y: request.n2 && list(request.stat, request.n2, 59) };
  const { x, y = [] } = resampleAt({ ...sample, index: 999_999 });
  const checksum = [...x, ...y].reduce((sum, value) => (sum * 31 + Math.round(value * 100)) % 1_000_003, 0);
  const uppers = ["bca", "bootstrap-t", "double"].map((method) => interval({ ...sample, method, level: 0.5, reps: 20 }).upper);
  return [checksum, ...resample({ ...sample, reps: 2 }).replicates, ...uppers];
}

function requests() {
  const values = list("mean", 60, 37);
  const normal = { family: "normal", mean: 5, sd: 2 };
  const oneVariable = [
    normal,
    { family: "uniform", min: -1, max: 3 },
    { family: "exponential", mean: 2 },
    { family: "lognormal", meanLog: 1, sdLog: 0.5 },
    { family: "bimodal", low: 0, high: 6, sd: 1 },
    { family: "heavy-tailed", df: 3 },
    { family: "two-dice" },
    { family: "bernoulli", p: 0.3 },
    { family: "values", values },
    { family: "finite", values },
    { family: "drawn", min: 0, max: 8, heights: [1, 3, 0, 2] },
  ];
  const differences = ["diff-means", "diff-medians", "diff-proportions"];
  return [
    ...[5, 13, 30, 50, 100, 200, 700, 2000, 5000].map((n) => ({ stat: "mean", n })),
    ...[30, 3001].flatMap((n) => [
      ...["median", "quantile", "sum", "sd", "variance", "proportion"].map((stat) => ({ stat, prob: 0.1, n })),
      ...["paired-mean", "slope", "correlation"].map((stat) => ({ stat, n, n2: n })),
      ...differences.flatMap((stat) => ["within-groups", "rows"].map((scheme) => ({ stat, scheme, n, n2: 17 }))),
    ]),
    ...oneVariable.map((population) => ({ population, stat: "mean", n: 6 })),
    { population: normal, stat: "mean", n: 6, biased: true },
    { population: { family: "two", x: normal, y: oneVariable[2] }, stat: "diff-means", n: 8 },
    { population: { family: "bivariate", meanX: 1, sdX: 2, meanY: 3, sdY: 4, correlation: 0.5 }, stat: "slope", n: 8 },
    { population: { family: "pairs", x: values, y: list("mean", 60, 59) }, stat: "correlation", n: 8 },
  ].map((request, index) => ({ ...request, seed: index % 2 ? 1 : Number.MAX_SAFE_INTEGER }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const lines = requests().map((request) => JSON.stringify({ request, results: results(request) }));
  writeFileSync(new URL("../reference/streams.json", import.meta.url), `[\n${lines.join(",\n")}\n]\n`);
}
