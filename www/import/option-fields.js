// The selects that override what the reader detected.

/** @import { Field } from "../core/types.js" */

/** @type {Field["options"]} */
const SEPARATORS = [
  [",", "Comma"], [";", "Semicolon"], ["\t", "Tab"], [" ", "Spaces"], ["|", "Bar"], ["none", "None"],
  ["list", "One list"], ["split", "Every comma and space"],
];
/** @type {Field["options"]} */
const ENCODINGS = [
  ["UTF-8", "Unicode (UTF-8)"], ["UTF-16LE", "Unicode (UTF-16)"], ["windows-1252", "Western European"], ["macintosh", "Western European (Mac)"],
  ["windows-1250", "Central European"], ["windows-1251", "Cyrillic"], ["windows-1253", "Greek"], ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"], ["windows-1256", "Arabic"], ["windows-1257", "Baltic"], ["windows-1258", "Vietnamese"], ["windows-874", "Thai"],
  ["GBK", "Chinese (simplified)"], ["Big5", "Chinese (traditional)"], ["Shift_JIS", "Japanese"], ["EUC-KR", "Korean"],
];

/**
 * The first option of each field names the detected value, if there is one.
 * @param {import("./reader.js").Source} source
 * @param {import("../core/types.js").Page | null} page
 * @returns {Field[]}
 */
export function createOptionFields({ name, options: overrides }, page) {
  /** @type {(key: "header" | "separator" | "decimal" | "encoding", label: string, options: Field["options"], detected: unknown) => Field} */
  const createField = (key, label, options, detected) => {
    const value = String(key === "header" && overrides.header === true ? (page?.header ?? true) : (overrides[key] ?? ""));
    const automatic = !value && options.find(([other]) => other === String(detected));
    /** @type {Field["options"]} */
    const unlisted = value && !options.some(([other]) => other === value) ? [[value, value]] : [];
    return { key, label, options: [["", automatic ? `${automatic[1]} (found)` : "Automatic"], ...options, ...unlisted], value };
  };
  /** @type {Field["options"]} */
  const headerOptions = page?.headerChoices.map(([line, excerpt]) => [String(line), `Row ${line}: ${excerpt}`]) ?? [["true", "The first row"]];
  return [
    ...(headerOptions.length ? [createField("header", "Header row", [["false", "None"], ...headerOptions], page && (page.header ?? false))] : []),
    ...(page?.sheet ? [] : [createField("separator", "Separator", SEPARATORS, page?.separator)]),
    createField("decimal", "Decimal mark", [[".", "Point"], [",", "Comma"]], page?.decimal),
    ...(name && !page?.sheet ? [createField("encoding", "Encoding", ENCODINGS, page?.encoding)] : []),
  ];
}
