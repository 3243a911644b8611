/**
 * The first items of an array as doubles. Anything but a number becomes NaN, which the engine rejects by position:
 * `Float64Array.from` would silently turn null and "" into 0.
 * @param {unknown} list
 * @param {number} maxLength
 * @returns {Float64Array | undefined} undefined if `list` is not an array
 */
export function toFloat64Array(list, maxLength) {
  if (list instanceof Float64Array) return list.subarray(0, maxLength);
  if (!Array.isArray(list) && !(ArrayBuffer.isView(list) && "length" in list)) return undefined;
  const items = /** @type {ArrayLike<unknown>} */ (list);
  const values = new Float64Array(Math.min(items.length, maxLength));
  for (let i = 0; i < values.length; i++) {
    const item = items[i];
    values[i] = typeof item === "number" ? item : NaN;
  }
  return values;
}
