import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init from "../../dist/api/castnet.js";

await init();

export * from "../../dist/api/castnet.js";

/** Fails for an empty file, over which a test's loop would assert nothing. */
export function loadCases(name) {
  const cases = JSON.parse(readFileSync(new URL(`../reference/${name}.json`, import.meta.url), "utf8"));
  assert.ok(cases.length > 0, `${name}.json has no cases`);
  return cases;
}

export function assertNear(actual, expected, tolerance, context) {
  // Subtraction would turn null into 0.
  assert.equal(typeof actual, "number", `${context}: ${actual} is not a number`);
  assert.ok(Math.abs(actual - expected) <= tolerance, `${context}: ${actual} is not within ${tolerance} of ${expected}`);
}

export const assertRelative = (actual, expected, fraction, context) => assertNear(actual, expected, fraction * Math.abs(expected), context);
