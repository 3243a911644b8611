// Each journey runs in Chromium and in Firefox, or in the browser that AGAINST names, and must return the same value in both.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { SCENES } from "../scenes.js";
import { LAUNCHERS, waitUntil } from "./drivers.js";
import { createUser, PAGE_URL } from "./user.js";

const otherBrowser = process.env.AGAINST ?? "firefox";
const temporaryDirectory = mkdtempSync(join(tmpdir(), "castnet-"));
const browsers = [];
before(async () => {
  for (const name of ["chromium", otherBrowser]) browsers.push(await LAUNCHERS[name]());
});
after(async () => {
  await Promise.all(browsers.map((browser) => browser.close()));
  rmSync(temporaryDirectory, { recursive: true });
});

function testInBothBrowsers(name, runJourney) {
  test(`${otherBrowser}: ${name}`, async () => {
    const results = [];
    for (const browser of browsers) results.push(await runJourney(createUser(browser)));
    assert.deepEqual(results[1], results[0]);
  });
}

const countColours = () => {
  const canvas = document.querySelector("#figure");
  return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
};

testInBothBrowsers("every view paints, and says the same", async (user) => {
  await user.open(`${PAGE_URL}#bootstrap?seed=2`);
  const results = {};
  for (const scene of SCENES) {
    await user.setHash(scene);
    results[scene] = await user.waitForText("#status");
    assert.ok((await user.evaluate(countColours)) > 20, `${scene} is blank`);
  }
  return results;
});

testInBothBrowsers("replicates agree to the last bit", async (user) => {
  const results = {};
  for (const link of [
    "bootstrap?data=almonds&reps=100000&seed=3",
    "bootstrap?data=yawning&seed=4",
    "sampling?population=exponential&stat=sd&seed=5",
    "coverage?population=lognormal&stat=median&method=bca&seed=6",
  ]) {
    await user.open(`${PAGE_URL}#${link}`);
    assert.equal(await user.evaluate(() => document.querySelector("#alert").textContent), "");
    await user.click("#share");
    await user.click("dialog button", "Files");
    const csv = await user.download("All");
    assert.match(csv, /\d\.\d{14}/);
    results[link] = createHash("sha256").update(csv).digest("hex");
  }
  return results;
});

testInBothBrowsers("drawing, picking a dot and changing the level", async (user) => {
  await user.open(`${PAGE_URL}#bootstrap?shown=0`);
  await user.click('#draws [value="100"]');
  const drawn = await user.waitForText("#status", /95% confident/);
  await user.evaluate(() => document.querySelector("#set-level + input").focus());
  await user.press("ArrowLeft");
  const narrower = await user.waitForText("#status", /94% confident/);
  await user.evaluate(() => document.querySelector("#figure").focus());
  await user.press("ArrowRight");
  return [drawn, narrower, await user.waitForText("#status", /Resample 1: /), await user.evaluate(() => location.hash)];
});

testInBothBrowsers("own data is typed, saved in a page, and opened again", async (user) => {
  await user.open(PAGE_URL);
  await user.click("#import");
  await user.click("#import-text");
  await user.type("28.4 28.6 27.5 28.7 26.7 26.3 27.7");
  await user.waitForText("dialog .footer", /n = 7/);
  await user.click("dialog button", "Use this data");
  const result = await user.waitForText("#status", /between 2\d/);
  await user.click("#share");
  await user.click("dialog label", "Share my data too");
  await user.waitForText("dialog", /Your data is inside/);
  const file = join(temporaryDirectory, "saved.html");
  writeFileSync(file, await user.download("Save as one page"));
  await user.evaluate(() => sessionStorage.clear());
  await user.open(pathToFileURL(file).href);
  assert.equal(await user.waitForText("#status"), result);
  return result;
});

testInBothBrowsers("a clicker steps through a lesson", async (user) => {
  await user.open(`${PAGE_URL}#lesson/almonds`);
  await user.click("#lesson h2");
  const results = [];
  for (let i = 0; i < 3; i++) {
    results.push(await user.waitForText("#lesson .text"));
    await user.press("PageDown");
  }
  assert.equal(new Set(results).size, 3);
  return results;
});

testInBothBrowsers("a student joins the class", async (user) => {
  await user.open(`${PAGE_URL}#class?seed=11`);
  await user.open(await waitUntil("the code", () => user.evaluate(() => document.querySelector("#invitation:has(svg) a")?.href)));
  await user.click("#set-seat");
  await user.type("7");
  await user.press("Enter");
  return user.waitForText("#status", /confident.*Seat 7\./);
});

testInBothBrowsers("after a click in a sandboxed embed, a clicker moves reveal.js", async (user) => {
  const reveal = new URL("../../node_modules/reveal.js/dist/reveal", import.meta.url).href;
  const deck = join(temporaryDirectory, "deck.html");
  await user.open(`${PAGE_URL}#coverage?embed=1`);
  await user.evaluate(() => document.querySelector("#share").click());
  // Pages on disk cannot access each other, so the frame posts its status.
  const statusReporter = `<script>setInterval(() => parent.postMessage(document.querySelector("#status").textContent, "*"), 100)</script>`;
  writeFileSync(join(temporaryDirectory, "embed.html"), (await user.download("Save as one page")) + statusReporter);
  writeFileSync(
    deck,
    `<!doctype html><link rel="stylesheet" href="${reveal}.css"><div class="reveal"><div class="slides">
    <section><iframe sandbox="allow-scripts" src="embed.html" width="960" height="540"></iframe></section><section>Second</section><section>Third</section>
    </div></div><output hidden></output><script src="${reveal}.js"></script><script>
    Reveal.initialize({ transition: "none" });
    addEventListener("message", ({ data }) => /caught/.test(data) && (document.querySelector("output").value = data));
    </script>`,
  );
  await user.open(pathToFileURL(deck).href);
  const result = await user.waitForText("output", /caught/);
  await user.click("iframe");
  await waitUntil("the focus", () => user.evaluate(() => document.activeElement.tagName === "IFRAME"));
  for (const slide of [/Second/, /Third/]) {
    await user.press("PageDown");
    await user.waitForText("section.present", slide);
  }
  return result;
});
