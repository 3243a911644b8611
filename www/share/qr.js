// A URL as a QR code: inline, full screen, and as a bitmap.
import { createElement, openDialog } from "../core/dom.js";
import { createHint } from "./elements.js";

/** For a longer URL, the code's modules are too small for a phone at the back of a hall. */
const MAX_SCANNABLE_LENGTH = 400;
const PIXELS_PER_MODULE = 16;

/**
 * @param {import("./context.js").Reader} reader
 * @param {string} url
 * @returns {SVGSVGElement | undefined} undefined if `url` is too long for a QR code
 */
export function createQrSvg(reader, url) {
  try {
    // The markup contains only the code's path, never the URL.
    return createElement("div", { innerHTML: reader.qrSvg(url) }).querySelector("svg") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * A button that shows the code and enlarges it, followed by a warning if it is hard to scan.
 * @param {SVGSVGElement} svg
 * @param {string} url
 * @param {string} title
 */
export function createQrButton(svg, url, title) {
  const onclick = () => openDialog(title, svg.cloneNode(true)).classList.add("qr-dialog");
  const button = createElement("button", { type: "button", className: "qr", onclick }, svg, "Enlarge");
  return url.length > MAX_SCANNABLE_LENGTH ? [button, createHint("This code is dense: it may scan only from close by.")] : [button];
}

/** @param {SVGSVGElement} svg */
export function rasterizeQr(svg) {
  const size = svg.viewBox.baseVal.width * PIXELS_PER_MODULE;
  const canvas = createElement("canvas", { width: size, height: size });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, size, size);
  context.fillStyle = "#000";
  context.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
  context.fill(new Path2D(svg.querySelector("path")?.getAttribute("d") ?? ""));
  return canvas;
}
