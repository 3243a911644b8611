// Trunk's post-build hook: inlines the styles, scripts and lessons in the staged index.html.
// The large assets stay separate files, each with an empty element that pack.js can fill.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { collectLicences, readCrates } from "./licences.js";

/** The oldest supported browsers. index.html detects their features. */
const BROWSER_TARGETS = ["chrome108", "firefox121", "safari16.4"];
const SHELL_ELEMENT = '<script type="application/json" id="shell"></script>';
/** `trunk serve` appends this script. It must stay out of the shell, and so out of a saved page. */
const LIVE_RELOAD_SCRIPT = /<script\b(?:(?!<\/script>)[^])*__TRUNK_ADDRESS__[^]*?<\/script>/;

const stagingDirectory = process.env.TRUNK_STAGING_DIR ?? "";
const minify = process.env.TRUNK_PROFILE === "release";

/** @param {string} entryPoint */
async function bundle(entryPoint) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entryPoint],
    bundle: true,
    write: false,
    minify,
    // A classic script runs as soon as it is parsed; a module would wait for the end of the file.
    format: "iife",
    target: BROWSER_TARGETS,
    loader: { ".svg": "dataurl", ".png": "dataurl", ".woff2": "dataurl" },
  });
  return outputFiles[0].text;
}

/**
 * esbuild escapes `</script`, but after `<!--` and `<script` the HTML parser would miss the real end tag too.
 * @param {string} id
 * @param {string} code
 */
const renderScript = (id, code) => `<script id="${id}">${code.replaceAll("<!--", "\\x3C!--")}</script>`;

/** @param {string} fileName a file of the site, which www/core/lazy-load.js loads */
const renderAsset = (fileName) => `<script type="application/octet-stream" data-asset="${fileName}"></script>`;

/**
 * Wraps a module's wasm-bindgen glue in a factory, so that each instance gets its own state, and removes its file.
 * @param {string} moduleName
 */
async function inlineGlue(moduleName) {
  const path = join(stagingDirectory, `${moduleName}.js`);
  const factory = `(globalThis.castnetGlue ??= {}).${moduleName} = () => {${readFileSync(path, "utf8")};return wasm_bindgen}`;
  // The glue would resolve its own URL, which throws in a data: or srcdoc frame.
  const { code } = await esbuild.transform(factory, { minify, target: BROWSER_TARGETS, define: { "document.currentScript": "null" } });
  rmSync(path);
  return renderScript(`${moduleName}-glue`, code);
}

function renderLessons() {
  const fileNames = readdirSync("www/lessons").filter((fileName) => fileName.endsWith(".md"));
  return fileNames.sort().map((fileName) => {
    const text = readFileSync(`www/lessons/${fileName}`, "utf8");
    if (/<\/?script/i.test(text)) throw new Error(`www/lessons/${fileName} contains a script tag, which would break the page`);
    return `<script type="text/plain" data-lesson="${basename(fileName, ".md")}">${text}</script>`;
  });
}

/**
 * Marks each script and style with `data-part`, and stores the markup between their contents in the shell element.
 * www/share/page.js reassembles the file from the two.
 * @param {string} html
 */
function addShell(html) {
  const partPattern = /<(script|style)\b([^>]*)>([^]*?)<\/\1>/g;
  const shell = html.replace(partPattern, "<$1$2 data-part>\0</$1>").split("\0");
  const filledElement = SHELL_ELEMENT.replace("><", () => `>${JSON.stringify(shell).replaceAll("<", "\\u003c")}<`);
  return html.replace(SHELL_ELEMENT, () => filledElement).replace(partPattern, "<$1$2 data-part>$3</$1>");
}

const crates = readCrates();
writeFileSync(join(stagingDirectory, "licences.txt"), collectLicences(crates));

const pagePath = join(stagingDirectory, "index.html");
const stagedHtml = readFileSync(pagePath, "utf8");
const liveReloadScript = LIVE_RELOAD_SCRIPT.exec(stagedHtml)?.[0] ?? "";
const [head, body, end] = stagedHtml.replace(LIVE_RELOAD_SCRIPT, "").replace(/\s*<!--[^]*?-->/g, "").split(/(?=<\/head>|<\/body>)/);
if (!end) throw new Error("index.html must contain </head> and </body>");

// In load order: the first figure needs nothing that follows page_bg.wasm.
const html = [
  `${head.trimEnd()}<meta name="version" content="${crates.find(({ name }) => name === "castnet-web")?.version}">`,
  `<style>${await bundle("www/css/index.css")}</style>`,
  `${body}<div hidden>`,
  await inlineGlue("page"),
  renderScript("app", `"use strict";${await bundle("www/main.js")}`),
  ...renderLessons(),
  renderAsset("page_bg.wasm"),
  await inlineGlue("reader"),
  renderAsset("reader_bg.wasm"),
  renderAsset("licences.txt"),
  SHELL_ELEMENT,
  "</div>",
  end,
].join("\n");
writeFileSync(pagePath, addShell(html).slice(0, -end.length) + liveReloadScript + end);
