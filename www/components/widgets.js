// A native widget for each kind of control.
import { createButton, createElement } from "../core/dom.js";

/** @import { Control } from "../core/types.js" */
/** @typedef {(value: string, isDragging?: boolean) => void} Setter */
/** @typedef {{ element: HTMLElement, render: (control: Control) => void }} Widget */
/** @typedef {(control: Control, setValue: Setter) => Widget} WidgetFactory */

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
const createField = (label, input) => createElement("div", {}, createElement("label", { htmlFor: input.id }, label), input);

/** @type {WidgetFactory} */
function createSelect({ key, label, choices }, setValue) {
  const select = createElement("select", { id: `set-${key}`, onchange: () => setValue(select.value) });
  for (const group of new Set(choices.map((choice) => choice.group))) {
    const options = choices.filter((choice) => choice.group === group).map(({ value, label }) => createElement("option", { value }, label));
    select.append(...(group ? [createElement("optgroup", { label: group }, ...options)] : options));
  }
  return { element: createField(label, select), render: ({ value }) => (select.value = value) };
}

/** @type {WidgetFactory} */
function createTopicButtons({ label, choices }, setValue) {
  const buttons = choices.map(({ value, label }) => createButton(label, () => setValue(value), { value }));
  const element = createElement("div", { role: "group", ariaLabel: label }, ...buttons);
  /** @param {Control} control */
  const render = ({ value }) => {
    const selected = buttons.find((button) => button.value === value);
    if (!selected || selected.ariaPressed === "true") return;
    for (const button of buttons) button.ariaPressed = String(button === selected);
    // On a phone the row scrolls.
    queueMicrotask(() => (element.scrollLeft = selected.offsetLeft - (element.clientWidth - selected.offsetWidth) / 2));
  };
  return { element, render };
}

/** @type {WidgetFactory} */
function createNumberInput({ key, label, stops }, setValue) {
  const input = createElement("input", { id: `set-${key}`, type: "number", step: "any" });
  // Retyping the displayed value fires no change event, but must turn a derived value into an explicit one.
  let isEdited = false;
  const commitInput = () => {
    isEdited = false;
    // The browser hides text that is not a number, so the alert quotes this word instead.
    setValue(input.validity.badInput ? "that" : input.value);
  };
  input.oninput = () => (isEdited = true);
  input.onchange = commitInput;
  input.onblur = () => isEdited && commitInput();

  const slider = createElement("input", { type: "range", min: "0", max: String(stops.length - 1), ariaLabel: label });
  let isSliding = false;
  /** @param {boolean} isDragging */
  const applySlider = (isDragging) => {
    isSliding = isDragging;
    setValue(String(stops[slider.valueAsNumber]), isDragging);
  };
  slider.oninput = () => applySlider(true);
  slider.onchange = () => applySlider(false);
  // A drag that ends where it began fires no change event.
  slider.onpointerup = () => setTimeout(() => isSliding && applySlider(false));

  const element = createField(label, input);
  if (stops.length > 1) element.append(slider);
  /** @param {Control} control */
  const render = ({ value }) => {
    const distances = stops.map((stop) => Math.abs(stop - Number(value)));
    input.value = slider.ariaValueText = value;
    isEdited = false;
    if (!isSliding) slider.value = String(distances.indexOf(Math.min(...distances)));
  };
  return { element, render };
}

/** @type {WidgetFactory} */
function createTextInput({ key, label }, setValue) {
  const input = createElement("input", { id: `set-${key}`, type: "text", onchange: () => setValue(input.value) });
  return { element: createField(label, input), render: ({ value }) => (input.value = value) };
}

/** @type {WidgetFactory} */
function createToggle({ label }, setValue) {
  const checkbox = createElement("input", { type: "checkbox", onchange: () => setValue(checkbox.checked ? "1" : "0") });
  return { element: createElement("label", {}, checkbox, label), render: ({ value }) => (checkbox.checked = value === "1") };
}

/** @type {WidgetFactory} */
function createCheckboxGroup({ label, choices }, setValue) {
  const onchange = () => setValue(checkboxes.flatMap(({ checked, value }) => (checked ? [value] : [])).join(",") || "none");
  const checkboxes = choices.map(({ value }) => createElement("input", { type: "checkbox", value, onchange }));
  const labels = checkboxes.map((checkbox, i) => createElement("label", {}, checkbox, choices[i].label));
  return {
    element: createElement("fieldset", {}, createElement("legend", {}, label), ...labels),
    render: ({ value }) => checkboxes.forEach((checkbox) => (checkbox.checked = value.split(",").includes(checkbox.value))),
  };
}

/** @type {WidgetFactory} */
function createActionButton(_, setValue) {
  const element = createButton("", () => setValue(element.value), { className: "primary" });
  return { element, render: ({ value, label }) => Object.assign(element, { value, textContent: label }) };
}

/** @type {Record<Control["kind"], WidgetFactory>} */
export const WIDGET_FACTORIES = {
  select: createSelect,
  topics: createTopicButtons,
  number: createNumberInput,
  text: createTextInput,
  toggle: createToggle,
  checks: createCheckboxGroup,
  button: createActionButton,
};
