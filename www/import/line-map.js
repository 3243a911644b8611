// Maps line numbers across a text edit, so that per-row options stay with their rows.

/**
 * Returns a function from a line number of `before` to that line's number in `after`, or to undefined if it changed.
 * @param {string} before
 * @param {string} after
 * @param {boolean} isKeystroke whether a line that changed in its position is still the same row
 */
export function createLineMap(before, after, isKeystroke) {
  const [oldLines, newLines] = [before, after].map((text) => text.split("\n"));
  const minLength = Math.min(oldLines.length, newLines.length);
  let [prefixCount, suffixCount] = [0, 0];
  while (prefixCount < minLength && oldLines[prefixCount] === newLines[prefixCount]) prefixCount++;
  while (prefixCount + suffixCount < minLength && oldLines.at(-1 - suffixCount) === newLines.at(-1 - suffixCount)) suffixCount++;
  const shift = newLines.length - oldLines.length;
  return (/** @type {number} */ line) => {
    if (line <= prefixCount || (isKeystroke && shift === 0)) return line;
    return line > oldLines.length - suffixCount ? line + shift : undefined;
  };
}
