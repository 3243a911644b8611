// Loads a large asset on first use. In the packed page its element holds base64; in Trunk's site the element is
// empty and the asset is a separate file.
import { XzReadableStream } from "xz-decompress";

/** The base64 of the xz format's magic bytes. A page saved from Trunk's site holds its assets uncompressed. */
const XZ_BASE64_PREFIX = "/Td6WFoA";

/** @type {Promise<unknown>} */
export const documentParsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/**
 * @param {string} fileName
 * @returns {Promise<ArrayBuffer>}
 */
export async function loadAsset(fileName) {
  const base64 = await waitForAssetText(fileName);
  if (!base64) return (await fetchAsset(fileName)).arrayBuffer();
  const bytes = decodeBase64(base64);
  if (!base64.startsWith(XZ_BASE64_PREFIX)) return bytes.buffer;
  const compressed = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
  return new Response(new XzReadableStream(compressed)).arrayBuffer();
}

/**
 * The content of the asset's element in a saved page.
 * @param {string} fileName
 */
export async function loadAssetAsBase64(fileName) {
  return (await waitForAssetText(fileName)) || encodeBase64(new Uint8Array(await loadAsset(fileName)));
}

/**
 * Resolves once the parser has passed the asset's element, which may be long before the end of the file.
 * @param {string} fileName
 * @returns {Promise<string>}
 */
function waitForAssetText(fileName) {
  return new Promise((resolve, reject) => {
    const observer = new MutationObserver(check);
    function check() {
      const element = document.querySelector(`[data-asset="${fileName}"]`);
      // Without a next sibling, the element's text may be incomplete.
      if (element?.nextElementSibling) resolve(element.textContent ?? "");
      else if (document.readyState === "loading") return;
      else reject(new Error("Part of this page is missing. Load or download it again."));
      observer.disconnect();
    }
    observer.observe(document, { childList: true, subtree: true });
    documentParsed.then(check);
    check();
  });
}

/** @param {string} fileName */
async function fetchAsset(fileName) {
  const response = await fetch(fileName);
  if (!response.ok) throw new Error(`The request for ${fileName} failed with status ${response.status}.`);
  return response;
}

/** @param {string} base64 */
function decodeBase64(base64) {
  const text = atob(base64);
  // Uint8Array.from with a callback takes ten times as long.
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array} bytes */
const encodeBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
