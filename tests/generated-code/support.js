// Runs generated code, and compares its interval with the API's.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import init, { interval, resample } from "../../dist/api/castnet.js";
import { analysisCode, initSync } from "../../dist/api/reader.js";

await init();
initSync({ module: await readFile(new URL("../../dist/api/reader_bg.wasm", import.meta.url)) });

/** Each program, and a last line that prints the script's three results in full. */
export const LANGUAGES = {
  r: { program: "Rscript", report: 'cat("\\n", sprintf("%.17g", c(unlist(estimate), unlist(interval))))' },
  python: { program: "python3", report: "print(float(estimate), float(lower), float(upper))" },
};

const SEEDS = 100;

export async function run(analysis, language) {
  const { program, report } = LANGUAGES[language];
  const directory = await mkdtemp(join(tmpdir(), "castnet-"));
  try {
    await writeFile(join(directory, "script"), `${analysisCode(analysis, language)}${report}\n`);
    const { stdout } = await promisify(execFile)(program, ["script"], { cwd: directory });
    const [estimate, lower, upper] = stdout.trim().split(/\s+/).slice(-3).map((text) => Number(text.replace(/inf/i, "Infinity")));
    return { estimate, lower, upper };
  } finally {
    await rm(directory, { recursive: true });
  }
}

/** The widest gap between neighbouring replicates around a value. An end can jump that far on a rare seed. */
function stepAt(value, request) {
  const { stat, x, y, prob, scheme } = request;
  const all = resample({ stat, x, y, prob, scheme, reps: 20_000, seed: 1 }).replicates.filter((each) => !Number.isNaN(each));
  const distinct = [...new Set(all.sort().map((each) => Number(each.toPrecision(12))))];
  const index = distinct.findLastIndex((each) => each <= value);
  return Math.max(0, ...[index - 1, index, index + 1].map((i) => distinct[i + 1] - distinct[i] || 0));
}

/**
 * A formula must agree to 1e-7. A simulated end must lie within 5 standard deviations of the API's over many seeds
 * and, if it is read off the replicates, one step of a discrete statistic.
 */
export function assertAgrees(actual, analysis) {
  const { stat, x, y, prob, scheme, method, level, reps, sigma } = analysis;
  const request = { stat, x, y, prob, scheme, method, level, reps, sigma };
  const runs = Array.from({ length: SEEDS }, (_, seed) => interval({ ...request, seed }));
  for (const key of ["estimate", "lower", "upper"]) {
    const values = runs.map((each) => each[key]);
    if (values.every((value) => value === actual[key])) continue;
    const mean = values.reduce((sum, value) => sum + value) / SEEDS;
    const sd = Math.hypot(...values.map((value) => value - mean)) / Math.sqrt(SEEDS - 1);
    const stepped = key !== "estimate" && ["percentile", "basic", "bc", "bca", "expanded", "double"].includes(method);
    const step = stepped ? stepAt(method === "basic" ? 2 * runs[0].estimate - mean : mean, request) : 0;
    const tolerance = 5 * sd + step + 1e-7 * (runs[0].upper - runs[0].lower) + 1e-13 * Math.abs(mean);
    assert.ok(Math.abs(actual[key] - mean) <= tolerance, `${key} is ${actual[key]}, not ${mean} ± ${tolerance}`);
  }
}
