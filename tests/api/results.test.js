import assert from "node:assert/strict";
import { test } from "node:test";
import { loadCases, coverage, exactBootstrap, exactCoverage, interval, assertNear, readTable, assertRelative, resample, resampleAt } from "./support.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test("formula intervals match SciPy's", () => {
  for (const { name, request, intervals } of loadCases("theory")) {
    for (const [method, [lower, upper]] of Object.entries(intervals)) {
      const actual = interval({ ...request, method, reps: -1, seed: "ignored" });
      assertRelative(actual.lower, lower, 1e-7, name);
      assertRelative(actual.upper, upper, 1e-7, name);
      assert.equal(actual.se === null, !["t", "wald", "agresti-coull"].includes(method), method);
    }
  }
});

test("the almonds' z interval uses sigma", () => {
  const { lower, upper, se } = interval({ ...loadCases("theory")[0].request, method: "z", sigma: 0.39207 });
  assert.deepEqual([lower.toFixed(3), upper.toFixed(3), se.toFixed(6)], ["3.605", "3.759", "0.039207"]);
});

test("an interval is read from the replicates that resample returns", () => {
  for (const { name, request, estimate, se } of loadCases("long_run")) {
    const job = { ...request, reps: 20_001, seed: 5, level: 0.9 };
    const { replicates, ...rest } = resample(job);
    const actual = interval({ ...job, method: "percentile" });
    assert.ok(replicates instanceof Float64Array);
    assert.deepEqual(rest, { estimate: actual.estimate, undefinedCount: 0 });
    assertRelative(actual.estimate, estimate, 1e-12, name);
    assertRelative(actual.se, se, 0.03, name);
    assertRelative(actual.lower, replicates.sort()[1000], 1e-12, name);
    assertRelative(actual.upper, replicates[19_000], 1e-12, name);
  }
});

test("resampleAt gives each replicate back, and an empty group where it is undefined", () => {
  const request = { stat: "diff-means", x: [1, 2, 3, 4, 5], y: Float64Array.of(9, 11), scheme: "rows", seed: 2 };
  const { replicates, undefinedCount } = resample({ ...request, reps: 500 });
  let empty = 0;
  replicates.forEach((value, index) => {
    const { x, y } = resampleAt({ ...request, index });
    assert.equal(x.length + y.length, 7);
    if (Number.isNaN(value)) empty += Number(x.length === 0 || y.length === 0);
    else assertNear(mean(x) - mean(y), value, 1e-12, index);
  });
  assert.ok(empty > 20 && empty === undefinedCount);
  assert.deepEqual(Object.keys(resampleAt({ stat: "sd", x: [1, 2], seed: 1, index: 0 })), ["x"]);
});

test("degenerate and unbounded intervals say so", () => {
  const flat = interval({ stat: "mean", x: [5, 5, 5, 5], method: "bca", level: 0.95 });
  assert.deepEqual({ ...flat, notes: flat.notes.length }, { estimate: 5, lower: 5, upper: 5, se: 0, degenerate: true, notes: 1 });
  const wide = interval({ stat: "mean", x: [1, 2, 6], method: "bootstrap-t", level: 0.95 });
  assert.equal(wide.upper, Infinity);
  assert.match(wide.notes[0], /unbounded/);
});

test("coverage counts each side of the truth", () => {
  const { request, truth, methods } = loadCases("mean_coverage")[1];
  const samples = 4500;
  const actual = coverage({ ...request, methods: [...Object.keys(methods), "t"], samples, seed: 1 });
  assert.equal(actual.truth, truth);
  assert.deepEqual(Object.keys(actual.methods), Object.keys(methods));
  for (const [method, { covered, below, above, undefinedCount, meanWidth }] of Object.entries(actual.methods)) {
    const expected = methods[method];
    assert.deepEqual([covered + below + above, undefinedCount], [samples, 0]);
    assertNear(below / samples, expected.below, 4 * Math.sqrt(expected.below / samples), method);
    assertNear(above / samples, expected.above, 4 * Math.sqrt(expected.above / samples), method);
    assertRelative(meanWidth, expected.meanWidth, 0.03, method);
  }
});

test("the exact bootstrap and exact coverage match their references", () => {
  for (const { name, request, se } of loadCases("exact_bootstrap")) assertRelative(exactBootstrap(request).se, se, 1e-9, name);
  assert.equal(exactBootstrap({ stat: "sd", x: loadCases("theory")[0].request.x }), null);
  for (const { coverage: expected, ...request } of loadCases("proportion_coverage")) {
    for (const method in expected) assertNear(exactCoverage({ ...request, method }).covered, expected[method], 1e-9, method);
  }
});

test("readTable loads its module and passes its options on", async () => {
  const bytes = new TextEncoder().encode("1\n2\n3\n");
  assert.deepEqual((await readTable(bytes)).columns[0].values, [1, 2, 3]);
  assert.deepEqual((await readTable(bytes, { header: true })).columns[0].values, [2, 3]);
  await assert.rejects(readTable("1,2"), /Uint8Array/);
});
