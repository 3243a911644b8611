import { test as base, expect } from "@playwright/test";

export { expect };

/** The packed page, on disk. */
export const PAGE_URL = new URL("../../dist/index.html", import.meta.url).href;

/**
 * Fails a test on any page error, console error or network request, in any page or frame.
 * A test that causes some on purpose lists them: `test.use({ allowedEvents: /Content Security Policy/ })`.
 */
export const test = base.extend({
  allowedEvents: [null, { option: true }],
  eventLog: [
    async ({ context, allowedEvents }, use) => {
      const events = [];
      context.on("weberror", (error) => events.push(`page error: ${error.error().stack ?? error.error()}`));
      context.on("console", (message) => message.type() === "error" && events.push(`console error: ${message.text()}`));
      context.on("request", (request) => {
        const isLocal = /^(blob|data):/.test(request.url()) || (request.url().startsWith("file:") && request.isNavigationRequest());
        if (!isLocal) events.push(`request: ${request.url()}`);
      });
      await use(events);
      expect(events.filter((event) => !allowedEvents?.test(event))).toEqual([]);
    },
    { auto: true },
  ],
});

export function expectNear(actual, expected, tolerance) {
  expect(Math.abs(actual - expected), `actual ${actual}, expected ${expected}`).toBeLessThanOrEqual(tolerance);
}
