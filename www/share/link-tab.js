// The Link tab: the URL, its QR code, and the saved page.
import { createDiv, createElement } from "../core/dom.js";
import { encodePng } from "./download.js";
import { createCopyField, createHint, createNotice, createRow, createStack } from "./elements.js";
import { createQrButton, createQrSvg, rasterizeQr } from "./qr.js";
import { buildUrl, describePrivateLocation, isPublic, MAX_URL_LENGTH } from "./url.js";

/** @param {import("./context.js").ShareContext} context */
export function createLinkTab(context) {
  const element = createElement("section");

  function render() {
    const url = buildUrl(context.getLink());
    const saveElements = [createRow(context.createSaveButton()), createHint("One file that opens on this very picture, with no network.")];
    if (url.length > MAX_URL_LENGTH) {
      return element.replaceChildren(createNotice("Your data is too long for a link or a QR code. Send the saved page."), ...saveElements);
    }
    const qrSvg = createQrSvg(context.reader, url);
    const qrButtons = qrSvg ? [context.createDownloadButton("QR code (PNG)", "castnet-qr.png", () => encodePng(rasterizeQr(qrSvg)))] : [];
    const details = createStack(
      ...(isPublic() ? [] : [createNotice(`${describePrivateLocation()}, so others cannot follow this link or its code. Send them the saved page.`)]),
      createCopyField("Link", { value: url, rows: 3, className: "code" }, ...qrButtons),
      ...saveElements,
    );
    if (qrSvg) element.replaceChildren(createDiv("columns", createStack(...createQrButton(qrSvg, url, "Scan to open this picture")), details));
    else element.replaceChildren(createNotice("This link is too long for a QR code."), details);
  }
  return { element, render };
}
