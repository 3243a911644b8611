import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: await chromiumPath(), args: ["--disable-quic"] },
  },
});
