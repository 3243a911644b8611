// The Code tab: the same analysis in R or Python.
import { createElement } from "../core/dom.js";
import { createCopyField, createHint, createNotice, createRadioGroup, createRow, createStack } from "./elements.js";

/** A textarea with more characters than this makes the page unresponsive. */
const MAX_DISPLAYED_LENGTH = 200_000;
const LANGUAGES = /** @type {const} */ ({
  "R (infer)": { language: "r", extension: "R" },
  "Python (SciPy)": { language: "python", extension: "py" },
});

/** @param {import("./context.js").ShareContext} context */
export function createCodeTab(context) {
  const { app, reader } = context;
  const languageGroup = createRadioGroup("Language", LANGUAGES);
  const output = createStack();

  function render() {
    /** @type {import("../core/types.js").Analysis | undefined} */
    const analysis = app.session.getAnalysis();
    output.replaceChildren();
    languageGroup.element.hidden = !analysis;
    if (!analysis) return output.append(createHint("Code is written for one sample’s interval. Open the Bootstrap view, and share from there."));
    const { language, extension } = languageGroup.getValue();
    const code = reader.analysisCode(analysis, language);
    const downloadButton = context.createDownloadButton("Download", `castnet.${extension}`, () => code);
    if (code.length > MAX_DISPLAYED_LENGTH) output.append(createHint("With its data, the code is too long to show here."), createRow(downloadButton));
    else output.append(createCopyField("Code", { value: code, rows: 12, wrap: "off", className: "code" }, downloadButton));
    output.append(createHint("It runs as it is. Its random numbers differ from Castnet’s, so a bootstrap interval will differ a little."));
    if (app.state.usesOwnData) output.append(createNotice("The code holds your data."));
  }

  return { element: createElement("section", {}, languageGroup.element, output), render, needsResults: true };
}
