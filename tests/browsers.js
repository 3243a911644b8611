// Finds the browsers for the tests: by the environment variable CHROMIUM or FIREFOX, else on PATH, else where a test tool put one.
// As a command, `node tests/browsers.js chromium` prints the path or fails.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const toolsDirectory = fileURLToPath(new URL("../.tools", import.meta.url));
const directories = [...(process.env.PATH ?? "").split(delimiter), join(toolsDirectory, "firefox/bin")];
const getCandidatePaths = (...names) => names.flatMap((name) => directories.map((directory) => join(directory, name)));

export async function chromiumPath() {
  const { chromium } = await import("@playwright/test");
  return process.env.CHROMIUM || [...getCandidatePaths("chromium", "chromium-browser", "google-chrome"), chromium.executablePath()].find(existsSync);
}

export async function firefoxPath() {
  const { getInstalledBrowsers } = await import("@puppeteer/browsers");
  const downloaded = await getInstalledBrowsers({ cacheDir: join(toolsDirectory, "browsers") });
  return process.env.FIREFOX || [...getCandidatePaths("firefox", "firefox-esr"), ...downloaded.map((browser) => browser.executablePath)].find(existsSync);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = await { chromium: chromiumPath, firefox: firefoxPath }[process.argv[2]]();
  if (path) console.log(path);
  else process.exitCode = 1;
}
