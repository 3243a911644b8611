// The class activity's QR code, on the teacher's screen.
import { createElement, getElement } from "../core/dom.js";
import { loadModule } from "../core/wasm.js";
import { packDataset } from "../import/packing.js";
import { createNotice, createStack } from "./elements.js";
import { createQrButton, createQrSvg } from "./qr.js";
import { applySettings, buildUrl, describePrivateLocation, isPublic } from "./url.js";

/** The data set that the teacher has agreed to share. @type {import("../core/types.js").Dataset | undefined} */
let consentedDataset;
let latestRenderId = 0;
const consentCheckbox = createElement("input", { type: "checkbox" });
const consent = createElement("label", {}, consentCheckbox, "Put my data in the code, for anyone who scans it to read");
const content = createStack();

/**
 * @param {import("../core/app.js").App} app
 * @param {string} link the link that a student opens
 */
export async function renderInvitation(app, link) {
  const renderId = ++latestRenderId;
  const dataset = app.state.usesOwnData ? app.userDataset : undefined;
  if (!content.isConnected) getElement("invitation").append(consent, content);
  consent.hidden = !dataset;
  consentCheckbox.checked = consentedDataset === dataset;
  consentCheckbox.onchange = () => {
    consentedDataset = consentCheckbox.checked ? dataset : undefined;
    renderInvitation(app, link).catch(app.showError);
  };
  if (dataset && consentedDataset !== dataset) return content.replaceChildren(createNotice("The phones need your data to draw their samples."));

  const [reader, packedData] = await Promise.all([loadModule("reader"), dataset ? packDataset(dataset) : ""]);
  if (renderId !== latestRenderId) return;
  const url = buildUrl(applySettings(app, link, { own: packedData }));
  const qrSvg = createQrSvg(reader, url);
  content.replaceChildren(
    ...(isPublic() ? [] : [createNotice(`${describePrivateLocation()}, so phones cannot follow this code. Open Castnet from a web address.`)]),
    ...(qrSvg
      ? createQrButton(qrSvg, url, "Scan, then type your seat number")
      : [createNotice("Your data is too long for a QR code. Send the class the link to the students’ page.")]),
    createElement("a", { href: url, target: "_blank" }, "The students’ page"),
  );
}
