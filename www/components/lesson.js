// A lesson's card: the step's text, its question and the navigation.
import { createButton, createDiv, createElement, getElement, isDialogOpen, renderIfChanged, setText } from "../core/dom.js";
import { createQuiz } from "./lesson-quiz.js";
import { createParagraphs } from "./rich-text.js";

/** @import { App } from "../core/app.js" */
/** @import { LessonCard } from "../core/types.js" */

/** The verbs of the book's infer workflow. */
const WORKFLOW_VERBS = ["specify", "generate", "calculate", "visualize"];

/** @param {App} app */
export function initLesson(app) {
  const section = getElement("lesson");
  const [heading, prose, quiz, navigation] = [createHeading(app), createProse(), createQuiz(app), createNavigation(app)];
  const body = createElement("div", { className: "text", tabIndex: 0, role: "region", ariaLabel: "This step" }, prose.element, quiz.element);
  section.append(heading.element, body, navigation.element);
  /** @type {LessonCard | undefined} */
  let lastCard;

  app.frameListeners.add(({ card }) => {
    const previous = lastCard;
    lastCard = card;
    section.hidden = !card;
    document.body.classList.toggle("lesson", Boolean(card));
    if (!card) return;
    const hadFocus = section.contains(document.activeElement) && document.activeElement !== heading.stepSelect;
    for (const component of [heading, prose, quiz, navigation]) component.render(card);
    if (!previous) return;
    if (previous.stepNumber !== card.stepNumber || previous.lessonTitle !== card.lessonTitle || previous.isAfter !== card.isAfter) {
      body.scrollTop = 0;
      scrollTo(0, 0);
      if (hadFocus) heading.stepTitle.focus({ preventScroll: true });
    } else if (card.answers.some(({ isChosen }, i) => isChosen && !previous.answers[i].isChosen)) {
      body.scrollTop = body.scrollHeight;
      // From an embed, this would scroll the host page too.
      if (!app.state.isEmbedded) navigation.nextButton.scrollIntoView({ block: "nearest" });
    }
  });

  // A clicker sends these keys. Past either end of the lesson they are left for the deck.
  addEventListener("keydown", (event) => {
    const getLink = () => ({ PageDown: app.state.stepLinks?.next, PageUp: app.state.stepLinks?.previous })[event.key];
    if (!getLink() || event.ctrlKey || event.metaKey || isDialogOpen()) return;
    event.preventDefault();
    // Blurring the input commits a typed guess, which changes the link.
    if (event.target instanceof HTMLInputElement && event.target.type === "number") event.target.blur();
    followLink(app, getLink());
  });
}

/**
 * @param {App} app
 * @param {string | undefined} link
 */
const followLink = (app, link) => link && app.navigate(link);

/** @param {App} app */
function createHeading(app) {
  const lessonTitle = createElement("p", { className: "hint" });
  const stepTitle = createElement("h2", { tabIndex: -1 });
  const stepCounter = createElement("span", { ariaHidden: "true" });
  const stepSelect = createElement("select", { ariaLabel: "Go to step", onchange: () => followLink(app, stepSelect.value) });
  const element = createDiv("title", lessonTitle, createDiv("step-picker", stepCounter, stepSelect), stepTitle);

  /** @param {LessonCard} card */
  function render({ lessonTitle: lesson, stepNumber: step, steps }) {
    setText(lessonTitle, lesson);
    setText(stepCounter, `${step} of ${steps.length}`);
    renderIfChanged(stepSelect, steps, () => steps.map(([title, value], i) => createElement("option", { value }, `${i + 1}. ${title}`)));
    if (stepSelect.selectedIndex !== step - 1) stepSelect.selectedIndex = step - 1;
    element.style.setProperty("--progress", `${(100 * step) / steps.length}%`);
    setText(stepTitle, steps[step - 1][0]);
  }
  return { element, render, stepSelect, stepTitle };
}

function createProse() {
  const workflow = createElement("p", { className: "workflow" });
  const paragraphs = createElement("div");
  const credit = createElement("p", { className: "hint" });

  /** @param {LessonCard} card */
  function render(card) {
    renderIfChanged(workflow, card.workflow, () =>
      card.workflow ? WORKFLOW_VERBS.map((verb) => createElement(card.workflow.includes(verb) ? "mark" : "span", {}, `${verb}()`)) : [],
    );
    renderIfChanged(paragraphs, card.paragraphs, () => createParagraphs(card.paragraphs));
    setText(credit, card.credit);
  }
  return { element: createDiv("prose", workflow, paragraphs, credit), render };
}

/** @param {App} app */
function createNavigation(app) {
  const getLinks = () => app.state.stepLinks ?? {};
  const getForwardLink = () => getLinks().next ?? (app.state.isEmbedded ? undefined : getLinks().nextLesson);
  const backButton = createButton("Back", () => followLink(app, getLinks().previous));
  const nextButton = createButton("", () => followLink(app, getForwardLink()), { id: "lesson-next" });
  const exploreLink = createElement("a", {}, "Explore from here");

  /** @param {LessonCard} card */
  function render(card) {
    backButton.disabled = !getLinks().previous;
    nextButton.disabled = !getForwardLink();
    setText(nextButton, card.canShow ? "Show me" : getLinks().next ? "Next" : getForwardLink() ? "Next lesson" : "The end");
    nextButton.className = card.hasPredicted ? "primary" : "";
    exploreLink.href = card.exploreLink;
  }
  return { element: createDiv("row", backButton, nextButton, exploreLink), render, nextButton };
}
