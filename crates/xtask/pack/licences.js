// Collects the licence texts that must be distributed with the built files.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string | null, authors: string[], source: string | null, manifest_path: string }} Crate */

const WASM_TARGET = "wasm32-unknown-unknown";
/** The one npm package in the page. It ships no licence file. */
const XZ_NOTICE = `Copyright Tim Perry, based on xzwasm, copyright Steve Sanderson, with walloc, copyright 2020 Igalia, S.L.
All are used under the MIT licence. It holds xz-embedded, by Lasse Collin and Igor Pavlov, which is in the public domain.`;

/** @param {string} args separated by spaces */
const runCargo = (args) => execFileSync("cargo", ["--quiet", ...args.split(" ")], { encoding: "utf8", maxBuffer: Infinity });

/** @param {string} path */
const readText = (path) => readFileSync(path, "utf8").replaceAll("\r", "").trim();

/**
 * Castnet's licence, the data's, and those of the third-party crates.
 * @param {Crate[]} linkedCrates
 */
export function collectLicences(linkedCrates) {
  const crates = linkedCrates.filter(({ source }) => source);
  /** @type {Map<string, string[]>} crate names by licence text */
  const namesByText = new Map();
  for (const crate of crates) {
    for (const text of readNotices(crate)) namesByText.set(text, [...(namesByText.get(text) ?? []), crate.name]);
  }
  const list = crates.map(({ name, version, license }) => `${name} ${version}: ${license ?? "see its notice"}`);
  const sections = [
    ["Castnet", readText("LICENSE")],
    ["The data sets", readText("data/LICENSE")],
    ["Libraries", ["Rust's standard library: MIT OR Apache-2.0, copyright The Rust Project Contributors", ...list].join("\n")],
    ["xz-decompress", XZ_NOTICE],
    ...[...namesByText].map(([text, names]) => [names.join(", "), text]),
  ];
  return sections.map(([title, text]) => `== ${title} ==\n\n${text}\n`).join("\n");
}

/** The crates linked into the wasm, without build dependencies and procedural macros. */
export function readCrates() {
  const tree = runCargo(`tree --package castnet-web --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {Crate[]} */
  const crates = JSON.parse(runCargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`)).packages;
  return crates.filter(({ name, version }) => linked.has(`${name} v${version}`));
}

/**
 * A crate's licence and notice files. Where it offers MIT as a choice, the alternatives are omitted.
 * @param {Crate} crate
 */
function readNotices({ manifest_path, license, authors }) {
  const directory = dirname(manifest_path);
  const files = readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isFile()).map((entry) => entry.name);
  const noticeFiles = files.filter((name) => /^(licen[cs]e|copying|copyright|notice)/i.test(name)).sort();
  const offersMit = /\bMIT\b/.test(license ?? "") && noticeFiles.some((name) => /mit/i.test(name));
  const selected = offersMit ? noticeFiles.filter((name) => !/apache|zlib/i.test(name)) : noticeFiles;
  if (selected.length > 0) return selected.map((name) => readText(join(directory, name)));
  const holders = authors.map((author) => author.replace(/\s*<.*>/, "")).join(", ") || "its authors";
  return [`Copyright ${holders}. Used under the licence ${license}; the crate ships no licence file.`];
}
