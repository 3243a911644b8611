// The Slides tab: the embed's options, and the resulting snippet.
import { createDiv, createElement } from "../core/dom.js";
import { createCopyField, createHint, createNotice, createRadioGroup, createRow, createStack } from "./elements.js";
import { HOSTS } from "./snippets.js";
import { applySettings, buildUrl, describePrivateLocation, isPublic, MAX_URL_LENGTH, SAVED_PAGE_NAME } from "./url.js";

/** @type {Record<"As it is now" | "Empty" | "Playing", Record<string, string>>} */
const START_SETTINGS = {
  "As it is now": { play: "" },
  Empty: { shown: "0", play: "", pick: "", hand: "" },
  Playing: { shown: "", play: "1", pick: "", hand: "" },
};
const THEMES = { Light: "light", Dark: "dark", "As the system": "" };
/** As many as fit beside the Draw buttons in the smallest embed. */
const DEFAULT_CONTROL_COUNT = 2;

/** @param {import("../core/types.js").PageState} state */
function createControlPicker({ controls, canPlay, hasSelectedControls }) {
  const featured = controls.filter(({ isFeatured }) => isFeatured);
  const secondary = controls.filter(({ isFeatured, key }) => !isFeatured && key !== "theme");
  const preferred = ["number", "toggle"].flatMap((kind) => featured.filter((control) => control.kind === kind));
  const checkedKeys = ["draw", ...(hasSelectedControls ? featured : preferred.slice(0, DEFAULT_CONTROL_COUNT)).map(({ key }) => key)];
  /** @param {{ key: string, label: string }} control */
  const createCheckbox = ({ key, label }) =>
    createElement("label", {}, createElement("input", { type: "checkbox", value: key, checked: checkedKeys.includes(key) }), label);
  const mainRow = createRow(...[...(canPlay ? [{ key: "draw", label: "Draw and Play" }] : []), ...featured].map(createCheckbox));
  const element = createElement("fieldset", {}, createElement("legend", {}, "Controls"), mainRow);
  if (secondary.length) element.append(createElement("details", {}, createElement("summary", {}, "Other controls"), createRow(...secondary.map(createCheckbox))));
  const checkboxes = [...element.querySelectorAll("input")];
  return {
    element,
    drawCheckbox: checkboxes.find(({ value }) => value === "draw"),
    getValue: () => checkboxes.flatMap(({ checked, value }) => (checked ? [value] : [])).join(",") || "none",
  };
}

/** @param {import("./context.js").ShareContext} context */
export function createSlidesTab(context) {
  const { app } = context;
  // Each step of a lesson sets its own controls and start.
  const isLesson = app.state.link.startsWith("#lesson/");
  const controlPicker = createControlPicker(app.state);
  const startGroup = createRadioGroup("Start", START_SETTINGS);
  const themeGroup = createRadioGroup("Colours", THEMES);
  const hostGroup = createRadioGroup("Paste into", HOSTS);
  startGroup.element.hidden = isLesson || !app.state.canPlay;
  controlPicker.element.hidden = isLesson;
  const output = createStack();

  function render() {
    const { drawCheckbox } = controlPicker;
    if (drawCheckbox) {
      // An empty figure needs the Draw buttons.
      drawCheckbox.disabled = startGroup.getValue() === START_SETTINGS.Empty;
      drawCheckbox.checked ||= drawCheckbox.disabled;
    }
    const settings = isLesson ? {} : { controls: controlPicker.getValue(), ...startGroup.getValue() };
    const applySettingoutData = applySettings(app, app.state.link, { embed: "1", theme: themeGroup.getValue(), ...settings });
    const applySettingData = applySettings(app, applySettingoutData, { own: context.packedData });
    const fitsInUrl = buildUrl(applySettingData).length <= MAX_URL_LENGTH;
    const isHosted = isPublic() && fitsInUrl;
    const { hint, renderSnippet } = hostGroup.getValue();
    const pageUrl = isHosted ? buildUrl("") : SAVED_PAGE_NAME;
    const snippet = renderSnippet({ pageUrl, link: fitsInUrl ? applySettingData : applySettingoutData, title: `Castnet: ${app.state.question}`, isHosted });
    const reason = fitsInUrl ? describePrivateLocation() : "Your data is too long for a link";
    output.replaceChildren(
      ...(isHosted ? [] : [createNotice(`${reason}, so the snippet points to a saved page. Save it as ${SAVED_PAGE_NAME}, beside your slides.`)]),
      createCopyField("Snippet", { value: snippet, rows: 3, className: "code" }, ...(isHosted ? [] : [context.createSaveButton()]), createHint(hint)),
    );
  }

  const choices = createDiv("choices", startGroup.element, themeGroup.element);
  return { element: createElement("section", {}, controlPicker.element, choices, hostGroup.element, output), render };
}
