// Hands generated files to the browser.

const REVOKE_DELAY_MS = 60_000;

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<Blob>}
 */
export const encodePng = (canvas) =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make the picture.")))));

/**
 * @param {string} fileName
 * @param {Blob | string} content
 */
export function downloadFile(fileName, content) {
  // Some browsers append ".txt" to the name of a file that they detect as text.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY_MS);
}
