// Connects the Share button and the class's invitation to the app.
import { getElement } from "../core/dom.js";
import { openShareDialog } from "./dialog.js";
import { renderInvitation } from "./invitation.js";

/** @param {import("../core/app.js").App} app */
export function initShare(app) {
  /** @type {{ invitation?: string, dataset?: import("../core/types.js").Dataset }} */
  let rendered = {};
  getElement("share").onclick = () => openShareDialog(app).catch(app.showError);
  app.frameListeners.add(({ invitation }) => {
    if (invitation === rendered.invitation && app.userDataset === rendered.dataset) return;
    rendered = { invitation, dataset: app.userDataset };
    getElement("invitation").hidden = !invitation;
    document.body.classList.toggle("has-invitation", Boolean(invitation));
    if (invitation) renderInvitation(app, invitation).catch(app.showError);
  });
}
