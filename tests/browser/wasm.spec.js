// www/core/wasm.js on a page of its own, with a mock module that can be made to fail in every way.
import { writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "./support.js";

// (module (func (export "trap") unreachable))
const WASM = Buffer.from("0061736d0100000001040160000003020100070801047472617000000a05010300000b", "hex");

function createMockGlue() {
  let wasm;
  let callCount = 0;
  const initialize = async ({ module_or_path }) => (wasm = (await WebAssembly.instantiate(module_or_path)).exports);
  let lastResult;
  return Object.assign(initialize, {
    countCalls: () => ++callCount,
    doubleValues: (values) => ({ nested: [(lastResult = values.map((value) => 2 * value))] }),
    getLastResultLength: () => lastResult.length,
    runSteps(total, progress) {
      for (let done = 1; done <= total; done++) progress(done, total);
      return "finished";
    },
    throwError() {
      throw Object.assign(new Error("Row 3 is not a number"), { row: 3 });
    },
    trap: () => wasm.trap(),
    crash: () => reportError(new Error("mock crash")),
  });
}

const entry = fileURLToPath(new URL("../../www/core/wasm.js", import.meta.url));
const library = buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, globalName: "wasm" }).outputFiles[0].text;

async function openTestPage(page, head = "") {
  const file = test.info().outputPath("page.html");
  writeFileSync(
    file,
    `<!doctype html>${head}<script id="reader-glue">globalThis.castnetGlue = { reader: ${createMockGlue} }</script>
    <script type="application/octet-stream" data-asset="reader_bg.wasm">${WASM.toString("base64")}</script>
    <script>${library}</script>`,
  );
  await page.goto(pathToFileURL(file).href);
  await page.evaluate(async () => {
    window.connection = await window.wasm.connectToModule("reader");
    window.catchError = (call) => call.catch((error) => ({ ...error, name: error.name, message: error.message }));
  });
}

const ENVIRONMENTS = {
  "in a worker": { head: "", isThreaded: true },
  "under a policy against workers": { head: `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">` },
  "where the Worker constructor throws": { head: "<script>Worker = function () { throw new Error('no') }</script>" },
};

for (const [environment, { head, isThreaded = false }] of Object.entries(ENVIRONMENTS)) {
  test.describe(`a connection ${environment}`, () => {
    test.use({ allowedEvents: isThreaded ? null : /Content Security Policy/ });
    test.beforeEach(({ page }) => openTestPage(page, head));

    test("moves typed arrays back without a copy, and reports progress", async ({ page }) => {
      const actual = await page.evaluate(async () => {
        const progressCalls = [];
        const { nested } = await window.connection.call("doubleValues", Float64Array.of(1, 2));
        const last = await window.connection.call("runSteps", 2, (...values) => progressCalls.push(values));
        return { isThreaded: window.connection.isThreaded, values: [...nested[0]], remainingLength: await window.connection.call("getLastResultLength"), progressCalls, last };
      });
      expect(actual).toEqual({ isThreaded, values: [2, 4], remainingLength: 0, progressCalls: [[1, 2], [2, 2]], last: "finished" });
    });

    test("keeps an error's message and properties, and stays open", async ({ page }) => {
      const error = await page.evaluate(() => window.catchError(window.connection.call("throwError")));
      expect(error).toEqual({ name: "Error", message: "Row 3 is not a number", row: 3 });
      expect(await page.evaluate(() => window.connection.call("countCalls"))).toBe(1);
    });

    for (const action of ["trap", "close"]) {
      test(`rejects pending and later calls after a ${action}, and a new one has a new instance`, async ({ page }) => {
        const actual = await page.evaluate(async (action) => {
          const { connection, catchError } = window;
          await connection.call("countCalls");
          const pending = [connection.call(action === "trap" ? "trap" : "countCalls"), connection.call("countCalls")].map(catchError);
          if (action === "close") connection.close();
          const errors = [...(await Promise.all(pending)), await catchError(connection.call("countCalls"))];
          return { names: errors.map((error) => error.name), fresh: await (await window.wasm.connectToModule("reader")).call("countCalls") };
        }, action);
        expect(actual).toEqual({ names: ["ConnectionClosedError", "ConnectionClosedError", "ConnectionClosedError"], fresh: 1 });
      });
    }
  });
}

test.describe(() => {
  test.use({ allowedEvents: /mock crash/ });
  test("an uncaught error in a worker ends its connection", async ({ page }) => {
    await openTestPage(page);
    await page.evaluate(() => window.catchError(window.connection.call("crash")));
    await expect.poll(() => page.evaluate(async () => (await window.catchError(window.connection.call("countCalls"))).name)).toBe("ConnectionClosedError");
  });
});

test("loadModule returns one shared instance", async ({ page }) => {
  await openTestPage(page);
  expect(await page.evaluate(async () => [(await window.wasm.loadModule("reader")).countCalls(), (await window.wasm.loadModule("reader")).countCalls()])).toEqual([1, 2]);
});
