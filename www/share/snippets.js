// The embed snippet for each kind of host.
import { escapeAttribute } from "./page.js";

/** @typedef {{ pageUrl: string, link: string, title: string, isHosted: boolean }} Embed */

/** remark has no message for "next". The guard lets each embed bring its own copy. */
const REMARK_LISTENER = `<script>
window.castnetClicker ??= !addEventListener("message", ({ data }) => {
  if (data === '{"method":"next","args":[]}') slideshow.gotoNextSlide();
  if (data === '{"method":"prev","args":[]}') slideshow.gotoPreviousSlide();
});
</script>`;

/** @param {Record<string, string>} attributes */
function renderIframe(attributes) {
  const entries = Object.entries({ ...attributes, style: "border: 0; max-width: 100%" });
  return `<iframe ${entries.map(([name, value]) => `${name}="${escapeAttribute(value)}"`).join(" ")}></iframe>`;
}

/** @type {Record<string, { hint: string, renderSnippet: (embed: Embed) => string }>} */
export const HOSTS = {
  HTML: {
    hint: "For reveal.js, or any web page.",
    renderSnippet: ({ pageUrl, link, title }) => renderIframe({ src: pageUrl + link, title, width: "960", height: "540" }),
  },
  Quarto: {
    hint: "Paste it under a slide’s heading. It works with embed-resources too.",
    renderSnippet({ pageUrl, link, title, isHosted }) {
      // Quarto drops the hash of a page that it copies into the deck, but keeps the frame's name.
      /** @type {Record<string, string>} */
      const source = isHosted ? { src: pageUrl + link, "data-external": "1" } : { src: pageUrl, name: link };
      return `\`\`\`{=html}\n${renderIframe({ ...source, title, width: "100%", height: "560" })}\n\`\`\``;
    },
  },
  xaringan: {
    hint: "Paste it into a slide. The script lets a clicker move the deck after a click in the picture.",
    renderSnippet: ({ pageUrl, link, title }) => `${renderIframe({ src: pageUrl + link, title, width: "100%", height: "460", "data-external": "1" })}\n\n${REMARK_LISTENER}`,
  },
  "Course site": {
    hint: "Paste it into the HTML editor of Canvas, Moodle or the like. Those take only https addresses.",
    renderSnippet: ({ pageUrl, link, title }) =>
      `${renderIframe({ src: pageUrl + link, title, width: "100%", height: "560", loading: "lazy" })}\n` +
      `<p><a href="${escapeAttribute(pageUrl + link)}" target="_blank">Open it in a tab of its own</a></p>`,
  },
};
