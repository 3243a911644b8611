// The real reveal.js and remark. Quarto renders its example when the environment variable QUARTO names that program.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { MOCK_REQUESTS, mockSite, openHostPage, SITE_URL } from "./hosting.js";
import { clickButton, getStatus, isAnimating, openUrl, waitUntilReady } from "./page.js";
import { expect, test } from "./support.js";

const getExampleUrl = (name) => new URL(`../../examples/${name}`, import.meta.url).href;
const REVEAL = { getSlideIndex: () => window.Reveal.getIndices().h, currentSlide: "section.present" };
const REMARK = { getSlideIndex: () => window.slideshow.getCurrentSlideIndex(), currentSlide: ".remark-visible" };
const getEmbed = (page, deck) => page.locator(`${deck.currentSlide} iframe`).contentFrame();
const expectSlide = (page, deck, index) => expect.poll(() => page.evaluate(deck.getSlideIndex)).toBe(index);

// remark does not scale its slides at this size. Playwright miscalculates click positions in a scaled cross-origin frame.
test.use({ viewport: { width: 1210, height: 681 } });
test.use({ allowedEvents: new RegExp(`${MOCK_REQUESTS.source}|^request: file:.*/(node_modules|examples)/`) });

/** From an empty bootstrap on slide `first`, through the coverage view on the next, to the slide after that. */
async function expectClickerNavigation(page, deck, first) {
  await expectSlide(page, deck, first);
  const bootstrap = getEmbed(page, deck);
  await waitUntilReady(bootstrap);
  await expect(getStatus(bootstrap)).not.toContainText("confident");
  await clickButton(bootstrap, "Draw 1,000");
  await expect(getStatus(bootstrap)).toContainText("95% confident");
  await page.keyboard.press("PageDown");
  await expectSlide(page, deck, first + 1);

  const coverage = getEmbed(page, deck);
  await expect(getStatus(coverage)).toContainText("caught");
  await coverage.getByRole("slider", { name: "Confidence level" }).focus();
  await page.keyboard.press("ArrowLeft");
  await expect(coverage.locator("#set-level")).toHaveValue("94");
  await expectSlide(page, deck, first + 1);
  await page.keyboard.press("PageUp");
  await expectSlide(page, deck, first);
  await expect(getStatus(getEmbed(page, deck))).toContainText("95% confident");
  // The deck has the focus again.
  for (const step of [1, 2]) {
    await page.keyboard.press("PageDown");
    await expectSlide(page, deck, first + step);
  }
}

test("the reveal.js example plays a slide only while it is shown, and obeys a clicker", async ({ page }) => {
  await page.goto(getExampleUrl("reveal.html"));
  const sampling = page.locator("iframe").first().contentFrame();
  const getNarration = () => sampling.locator("#narration").textContent();
  await expect(sampling.locator("#play")).toHaveText("Pause");
  const firstNarration = await getNarration();
  await expect.poll(getNarration).not.toBe(firstNarration);
  await page.keyboard.press("PageDown");
  await expect.poll(getNarration, { message: "it starts again when its slide is first shown", intervals: [20] }).toBe(firstNarration);

  await sampling.locator("#figure").click({ position: { x: 2, y: 2 } });
  await page.keyboard.press("PageDown");
  await expectSlide(page, REVEAL, 2);
  await expect.poll(() => isAnimating(page, sampling)).toBe(false);
  await expect(sampling.locator("#play")).toHaveText("Pause");
  await expectClickerNavigation(page, REVEAL, 2);
});

const renderRevealDeck = (slides) =>
  `<link rel="stylesheet" href="reveal.js/dist/reveal.css"><div class="reveal"><div class="slides">
  ${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
  <script src="reveal.js/dist/reveal.js"></script><script>Reveal.initialize({ transition: "none", minScale: 1, maxScale: 1 })</script>`;

/** What the Share dialog gives for an empty bootstrap and for the coverage view. */
async function getSnippets(page, kind) {
  const snippets = [];
  for (const link of ["bootstrap?shown=0", "coverage"]) {
    await openUrl(page, `${SITE_URL}#${link}`);
    await clickButton(page, "Share");
    await clickButton(page, "Slides");
    await page.getByLabel(kind, { exact: true }).check();
    snippets.push(await page.getByLabel("Snippet", { exact: true }).inputValue());
  }
  return [...snippets, "The end"];
}

test("Share's snippets work in reveal.js, from another site and in sandboxes", async ({ page, context }) => {
  await mockSite(context);
  const slides = await getSnippets(page, "HTML");
  await openHostPage(page, renderRevealDeck(slides.map((slide) => slide.replace("<iframe", '<iframe sandbox="allow-scripts"'))));
  await expectClickerNavigation(page, REVEAL, 0);
});

/** remark leaves the scripts in slides inert, and xaringan then runs them. */
const renderRemarkDeck = (source) =>
  `<textarea id="source">${source.replaceAll("&", "&amp;")}</textarea><script src="remark-slide/out/remark.min.js"></script><script>
  var slideshow = remark.create({ ratio: "16:9" });
  for (const { text } of document.querySelectorAll(".remark-slides-area script")) document.body.append(Object.assign(document.createElement("script"), { text }));
  </script>`;

test("Share's snippets work in remark", async ({ page, context }) => {
  await mockSite(context);
  await openHostPage(page, renderRemarkDeck((await getSnippets(page, "xaringan")).join("\n\n---\n\n")));
  await expectClickerNavigation(page, REMARK, 0);
});

test("the xaringan example's slides work in remark", async ({ page, context }) => {
  await mockSite(context);
  const slides = readFileSync(new URL(getExampleUrl("xaringan.Rmd")), "utf8").replace(/^---[^]*?\n---\n/, "");
  await openHostPage(page, renderRemarkDeck(slides.replaceAll("../dist/index.html", SITE_URL)));
  await expectClickerNavigation(page, REMARK, 0);
});

test("a clicker steps through a lesson, and passes to the deck at its start", async ({ page, context }) => {
  await mockSite(context);
  await openHostPage(page, renderRevealDeck(["Before", `<iframe src="${SITE_URL}#lesson/almonds?embed=1" width="960" height="540"></iframe>`]));
  await page.waitForFunction(() => window.Reveal.isReady());
  await page.keyboard.press("PageDown");
  const lesson = getEmbed(page, REVEAL);
  await lesson.locator("#lesson h2").click();
  for (const [key, step] of [["PageDown", 2], ["PageUp", 1]]) {
    await page.keyboard.press(key);
    await expect(lesson.locator("#lesson .step-picker span")).toContainText(`${step} of`);
    await expectSlide(page, REVEAL, 1);
  }
  await page.keyboard.press("PageUp");
  await expectSlide(page, REVEAL, 0);
});

test("the Quarto example renders to one file, which works", async ({ page }) => {
  test.skip(!process.env.QUARTO, "QUARTO is not set");
  test.slow();
  execFileSync(process.env.QUARTO, ["render", "examples/quarto.qmd"]);
  await page.goto(getExampleUrl("quarto.html"));
  await expect(page.locator("iframe").first()).toHaveAttribute("src", /^data:/);
  await page.waitForFunction(() => window.Reveal.isReady());
  await page.keyboard.press("PageDown");
  await expectClickerNavigation(page, REVEAL, 1);
});
