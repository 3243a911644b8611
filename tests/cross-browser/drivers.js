// One small driver interface over Chromium and Firefox by Puppeteer, WebKitGTK by WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { chromiumPath, firefoxPath } from "../browsers.js";

const TIMEOUT_MS = 60_000;

/** Polls `condition`, and returns its first truthy value. */
export async function waitUntil(description, condition) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(50)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Timed out after ${TIMEOUT_MS} ms waiting for ${description}`);
}

async function launchWithPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1280, height: 720 } });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.url();
  await once(server.close(), "close");
  return port;
}

const WEBDRIVER_KEYS = { Enter: "\uE007", Escape: "\uE00C", PageDown: "\uE00F", ArrowLeft: "\uE012", ArrowRight: "\uE014" };

async function launchWebkit() {
  const port = await findFreePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  process.on("exit", () => driver.kill());
  let baseUrl = `http://127.0.0.1:${port}`;
  async function sendCommand(path, body, method = "POST") {
    const response = await fetch(baseUrl + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await waitUntil("WebKitWebDriver", () => fetch(`${baseUrl}/status`).catch(() => false));
  baseUrl += `/session/${(await sendCommand("/session", { capabilities: {} })).sessionId}`;
  await sendCommand("/window/rect", { width: 1280, height: 800 });
  const sendKeys = (keys) => {
    const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return sendCommand("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  return {
    goto: (url) => sendCommand("/url", { url }),
    evaluate: (action, ...args) => sendCommand("/execute/sync", { script: `return (${action})(...arguments)`, args }),
    click: async (value) => sendCommand(`/element/${Object.values(await sendCommand("/element", { using: "css selector", value }))[0]}/click`, {}),
    type: (text) => sendKeys([...text]),
    press: (key) => sendKeys([WEBDRIVER_KEYS[key]]),
    close: () => sendCommand("", undefined, "DELETE").finally(() => driver.kill()),
  };
}

export const LAUNCHERS = {
  chromium: async () => launchWithPuppeteer({ executablePath: await chromiumPath(), args: ["--no-sandbox", "--disable-quic"] }),
  // Puppeteer lets files read each other, which no user's Firefox does.
  firefox: async () => launchWithPuppeteer({ browser: "firefox", executablePath: await firefoxPath(), extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true } }),
  webkit: launchWebkit,
};
