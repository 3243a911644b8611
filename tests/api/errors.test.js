import assert from "node:assert/strict";
import { test } from "node:test";
import { coverage, interval, resample, resampleAt } from "./support.js";

const validRequest = { stat: "mean", x: [1, 2, 4], method: "percentile", level: 0.95, reps: 100, seed: 1, index: 0 };
const simulation = { ...validRequest, population: { family: "normal", mean: 0, sd: 1 }, n: 5, methods: ["se"], samples: 10 };

/** Each change must be rejected with a plain Error, and must leave the engine as it was. */
function assertRejectsChanges(call, request, changes) {
  const before = call(request);
  for (const [change, message] of changes) {
    assert.throws(() => call({ ...request, ...change }), { name: "Error", message });
  }
  assert.deepEqual(call(request), before);
}

test("bad data is rejected by name and position", () => {
  const notNumbers = [NaN, Infinity, null, undefined, "2", true, 2n, [2]];
  for (const call of [interval, resample, resampleAt]) {
    assertRejectsChanges(call, validRequest, [
      ...notNumbers.map((value) => [{ x: [1, value, 3] }, /Value 2 of x/]),
      [{ x: [1] }, /at least 2 but has 1/],
      [{ x: undefined }, /x is missing/],
      [{ x: "1,2,3" }, /x must be an array of numbers/],
      [{ x: { length: 3 } }, /x must be an array of numbers/],
      [{ x: new Array(2 ** 31) }, /limit is 1,000,000/],
      [{ stat: "Mean" }, /stat must be one of mean, median, .* not the text "Mean"/],
      [{ stat: "quantile" }, /prob is missing/],
      [{ stat: "slope", y: [1, 2] }, /same length/],
      [{ stat: "diff-means", y: [1, 2], scheme: "row" }, /scheme must be one of within-groups, rows/],
      ...[-1, 0.5, 2 ** 53, "1", NaN].map((seed) => [{ seed }, /seed must be a whole number/]),
    ]);
    for (const request of [undefined, null, 3, "mean"]) assert.throws(() => call(request), /The request/);
  }
});

test("bad settings are rejected", () => {
  assertRejectsChanges(interval, validRequest, [
    ...[0, 1, 95].map((level) => [{ level }, /level must be above 0 and below 1/]),
    [{ level: "0.95" }, /level must be a finite number/],
    ...[0, 1, 1_000_001, 2 ** 32 + 100, 1e300].map((reps) => [{ reps }, /reps.*1,000,000/]),
    [{ reps: 10.5 }, /reps must be a whole number/],
    [{ method: "wald" }, /"wald" does not fit the statistic "mean". Use one of: percentile, se, z, t/],
    [{ method: "jackknife", stat: "median" }, /jackknife fails for a median/],
    [{ method: "z" }, /needs sigma/],
    [{ method: "z", sigma: -1 }, /needs sigma/],
    [{ x: new Float64Array(1e6), reps: 1e6 }, /100,000,000,000 draws/],
  ]);
  assertRejectsChanges(resample, validRequest, [[{ reps: 0 }, /reps/], [{ seed: undefined }, /seed is missing/]]);
  assertRejectsChanges(resampleAt, validRequest, [[{ index: -1 }, /index/], [{ index: 1e6 }, /index/]]);
});

test("bad simulations are rejected", () => {
  const loop = { family: "two" };
  loop.x = loop.y = loop;
  assertRejectsChanges(coverage, simulation, [
    [{ population: "normal" }, /population must be an object/],
    [{ population: { family: "cauchy" } }, /population.family must be one of/],
    [{ population: { family: "normal", mean: 0 } }, /population.sd is missing/],
    [{ population: { family: "normal", mean: 0, sd: -1 } }, /positive sd/],
    [{ population: { family: "values", values: [1, null] } }, /Value 2/],
    [{ population: loop, stat: "diff-means" }, /population.x.family/],
    [{ stat: "slope" }, /pairs/],
    [{ methods: [] }, /methods must be an array/],
    [{ methods: "t" }, /methods must be an array/],
    [{ methods: ["t", "wilson"] }, /"wilson" does not fit/],
    [{ n: 1 }, /at least 2/],
    [{ n: 1_000_001 }, /1,000,000/],
    [{ level: 1 }, /level/],
    [{ biased: 1 }, /biased must be true or false/],
    ...[0, 1_000_001].map((samples) => [{ samples }, /samples must be from 1/]),
    [{ samples: 1e6, reps: 1e6 }, /100,000,000,000 draws/],
  ]);
});

test("a call before init says what to do", async () => {
  const fresh = await import("../../dist/api/castnet.js?fresh");
  assert.throws(() => fresh.interval(validRequest), /await init\(\)/);
  await Promise.all([fresh.default(), fresh.default()]);
  assert.deepEqual(fresh.interval(validRequest), interval(validRequest));
});
