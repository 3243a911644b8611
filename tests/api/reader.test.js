// The reader module's conversions of data sets and analyses, which the page depends on.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analysisCode, initSync, packData, unpackData } from "../../dist/api/reader.js";

initSync({ module: readFileSync(new URL("../../dist/api/reader_bg.wasm", import.meta.url)) });

const x = Float64Array.of(1.5, 2, 4);
const dataset = { kind: "groups", x, y: Float64Array.of(0.1, 7), variable: "time", names: ["a", "b"], success: "", dropped: 2 };
const analysis = { stat: "quantile", prob: 0.3, method: "percentile", level: 0.9, reps: 200, seed: 77, x };

test("a data set keeps every field, and the argument is not modified", () => {
  assert.deepEqual(unpackData(packData(Object.freeze(dataset))), dataset);
});

test("an invalid data set throws", () => {
  for (const invalid of [undefined, { ...dataset, kind: "group" }, { ...dataset, x: "1" }]) {
    assert.throws(() => packData(invalid), { message: "This is not a data set." });
  }
});

test("an analysis passes its probability, seed and values to the code", () => {
  const code = analysisCode(analysis, "r");
  for (const part of ["0.3", "set.seed(77)", "c(1.5, 2, 4)"]) assert.ok(code.includes(part), `no ${part} in\n${code}`);
});

test("an invalid analysis throws an error that names the field", () => {
  for (const [key, value] of [["stat", "mode"], ["prob", undefined], ["method", "exact"], ["scheme", "row"], ["x", [1, 2]]]) {
    assert.throws(() => analysisCode({ ...analysis, [key]: value }, "r"), { message: new RegExp(`[ \`]${key}[ \`]`) });
  }
});
