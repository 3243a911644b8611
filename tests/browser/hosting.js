// Two mock sites, served by Playwright's routing: one has Castnet, and the other embeds it.
import { fileURLToPath } from "node:url";
import { PAGE_URL } from "./support.js";

export const SITE_URL = "https://castnet.test/";
const HOST_URL = "https://course.test/";
export const MOCK_REQUESTS = /^request: https:\/\/(castnet|course)\.test\//;

export const mockSite = (context) => context.route(`${SITE_URL}**`, (route) => route.fulfill({ path: fileURLToPath(PAGE_URL) }));

/** Opens a page with `body` on the embedding site, which also serves the project's npm packages. */
export async function openHostPage(page, body) {
  await page.route(`${HOST_URL}**`, (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") return route.fulfill({ contentType: "text/html", body: `<!doctype html><meta charset="utf-8">${body}` });
    return route.fulfill({ path: fileURLToPath(new URL(`../../node_modules${pathname}`, import.meta.url)) });
  });
  await page.goto(HOST_URL);
}
