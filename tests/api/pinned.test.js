import assert from "node:assert/strict";
import { test } from "node:test";
import { results } from "./pins.js";
import { loadCases, assertRelative } from "./support.js";

test("wasm gives the seeded results that the native tests pin", () => {
  for (const { request, results: expected } of loadCases("streams")) {
    const actual = results(request);
    assert.equal(actual.length, expected.length);
    actual.forEach((value, index) => assertRelative(value, expected[index], 1e-12, JSON.stringify(request)));
  }
});
