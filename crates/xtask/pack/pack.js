// Writes dist/ from Trunk's site and the API's bindings. `cargo xtask build` runs it as: pack.js PROFILE API_DIRECTORY
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import SevenZip from "7z-wasm";

const [profile, apiDirectory] = process.argv.slice(2);
const isRelease = profile === "release";

/** `dist` in Trunk.toml. */
const SITE_DIRECTORY = "target/site";
/** Quarto's `embed-resources` carries the page as a `data:` URL, and Chromium blocks one over 2 MiB. */
const MAX_PAGE_BYTES = 1_650_000;

/** @param {Buffer} bytes */
async function compressXz(bytes) {
  const sevenZip = await SevenZip({ print() {} });
  sevenZip.FS.writeFile("/input", bytes);
  const options = isRelease ? ["-mx=9", "-m0=lzma2:fb=273:pb=0"] : ["-mx=1"];
  sevenZip.callMain(["a", "-txz", "-mmt=off", ...options, "/output.xz", "/input"]);
  return Buffer.from(sevenZip.FS.readFile("/output.xz"));
}

/** Fills each asset element of the site's page with its file, as base64 of xz. */
async function packPage() {
  let html = readFileSync(`${SITE_DIRECTORY}/index.html`, "utf8");
  for (const [element, startTag, fileName] of html.matchAll(/(<script [^<>]*data-asset="([^"]+)"[^<>]*>)<\/script>/g)) {
    const compressed = await compressXz(readFileSync(`${SITE_DIRECTORY}/${fileName}`));
    html = html.replace(element, `${startTag}${compressed.toString("base64")}</script>`);
  }
  return html;
}

function writePackage() {
  rmSync("dist/api", { recursive: true, force: true });
  cpSync("api", "dist/api", { recursive: true });
  for (const fileName of readdirSync(apiDirectory).filter((name) => /^\w+\.(js|wasm|d\.ts)$/.test(name))) {
    cpSync(`${apiDirectory}/${fileName}`, `dist/api/${fileName}`);
  }
  cpSync(`${SITE_DIRECTORY}/licences.txt`, "dist/api/LICENSE");
}

/** Turns the glue's global declarations into modules, which www/ imports as `#wasm/NAME`. */
function writeTypes() {
  mkdirSync("target/web/types", { recursive: true });
  for (const moduleName of ["page", "reader"]) {
    const declarations = readFileSync(`${SITE_DIRECTORY}/${moduleName}.d.ts`, "utf8");
    writeFileSync(`target/web/types/${moduleName}.d.ts`, `${declarations}\nexport default wasm_bindgen;\n`);
  }
}

/** Panic messages contain source paths, which the build must have remapped. */
function assertNoLocalPaths() {
  const localPaths = [process.cwd(), homedir(), join("registry", "src")].filter((path) => path.length > 1);
  for (const directory of [SITE_DIRECTORY, apiDirectory]) {
    for (const fileName of readdirSync(directory).filter((name) => name.endsWith(".wasm"))) {
      const wasm = readFileSync(`${directory}/${fileName}`);
      const localPath = localPaths.find((path) => wasm.includes(path + sep));
      if (localPath) throw new Error(`${directory}/${fileName} contains the local path ${localPath}`);
    }
  }
}

if (isRelease) assertNoLocalPaths();
const html = await packPage();
writePackage();
writeTypes();
writeFileSync("dist/index.html", html);
const byteCount = Buffer.byteLength(html);
console.log(`dist/index.html: ${byteCount} bytes (${isRelease ? `limit ${MAX_PAGE_BYTES}` : "a quick build has no limit"})`);
if (isRelease && byteCount > MAX_PAGE_BYTES) throw new Error(`dist/index.html exceeds the limit by ${byteCount - MAX_PAGE_BYTES} bytes`);
