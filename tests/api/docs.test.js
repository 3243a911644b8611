import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

// A page's examples run as one module inside the package, and print what their `// →` comments say.
for (const page of ["docs/api.md", "api/README.md"]) {
  test(`the examples in ${page} print what they show`, () => {
    const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
    const code = [...text.matchAll(/^```js\r?\n(.*?)^```/gms)].map((block) => block[1]).join("\n");
    const shown = [...code.matchAll(/\/\/ → (.*)/g)].map((comment) => comment[1]);
    const options = { input: code, encoding: "utf8", cwd: new URL("../../dist/api/", import.meta.url), env: { ...process.env, FORCE_COLOR: "0" } };
    assert.ok(shown.length > 0);
    assert.deepEqual(execFileSync(process.execPath, ["--input-type=module"], options).trimEnd().split("\n"), shown);
  });
}
