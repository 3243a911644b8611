// dist/api as its users get it: packed, installed in another directory, and imported by name.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import { chromiumPath } from "../browsers.js";

const resolveRepositoryPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const directory = mkdtempSync(join(tmpdir(), "castnet-"));
after(() => rmSync(directory, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: directory, encoding: "utf8", stdio: "pipe" }).trim();

writeFileSync(join(directory, "package.json"), '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", `./${run("npm", "pack", "--silent", resolveRepositoryPath("dist/api"))}`);

const PROGRAM = `
import init, { interval, readTable } from "castnet";
await init();
const { columns } = await readTable(new TextEncoder().encode("ozone\\n28.4\\n28.6\\n27.5\\n28.7\\n26.7\\n26.3\\n27.7"));
const { lower, upper } = interval({ stat: "mean", x: columns[0].values.map(Number), method: "t", level: 0.95 });
console.log(lower.toFixed(3) + " " + upper.toFixed(3));
`;
/** From scipy.stats.t.interval. */
const ENDS = "26.831 28.569";

test("it runs in Node", () => {
  writeFileSync(join(directory, "main.js"), PROGRAM);
  assert.equal(run(process.execPath, "main.js"), ENDS);
});

test("it runs in a browser", async (t) => {
  const imports = JSON.stringify({ imports: { castnet: "./node_modules/castnet/castnet.js" } });
  writeFileSync(join(directory, "index.html"), `<script type="importmap">${imports}</script><script type="module">${PROGRAM}</script>`);
  const server = await esbuild.context({ logLevel: "silent" });
  t.after(() => server.dispose());
  const { port } = await server.serve({ servedir: directory, host: "127.0.0.1", port: 0 });
  const browser = await chromium.launch({ executablePath: await chromiumPath() });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const [line] = await Promise.all([page.waitForEvent("console", (message) => message.type() === "log"), page.goto(`http://127.0.0.1:${port}/`)]);
  assert.equal(line.text(), ENDS);
});

test("its types accept a right program and name a wrong statistic", () => {
  const check = (code) => {
    writeFileSync(join(directory, "main.ts"), code);
    return run(process.execPath, resolveRepositoryPath("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "main.ts");
  };
  assert.equal(check(PROGRAM), "");
  assert.throws(() => check(PROGRAM.replace('"mean"', '"meen"')), { stdout: /"meen"/ });
});
