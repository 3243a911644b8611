// A lesson step's question, answers and feedback.
import { createDiv, createElement, renderIfChanged } from "../core/dom.js";
import { createSpans } from "./rich-text.js";

/** @import { LessonCard } from "../core/types.js" */

const VERDICTS = { right: "Right. ", wrong: "Not quite. " };

/** @param {LessonCard["answers"][number]} answer */
const getVerdict = ({ isCorrect }) => (isCorrect ? "right" : "wrong");

/** @param {import("../core/app.js").App} app */
export function createQuiz(app) {
  const question = createElement("p", { id: "lesson-question" });
  const answers = createElement("div", { className: "answers", role: "group" });
  answers.setAttribute("aria-labelledby", question.id);
  const feedback = createElement("p", { className: "feedback", ariaLive: "polite" });
  const element = createDiv("quiz", question, answers, feedback);

  /** @param {LessonCard} card */
  const createAnswers = (card) =>
    card.answers.map(({ text, isCorrect }, i) => {
      const label = createElement("span", {}, ...createSpans(text));
      if (card.isAfter) return createElement("p", {}, createElement("span", { className: "visually-hidden" }, isCorrect ? "The answer: " : "You chose: "), label);
      return createElement("button", { type: "button", onclick: () => app.update((session) => session.set("answer", String(i + 1), false)) }, label);
    });

  /** @param {LessonCard} card */
  function render(card) {
    element.hidden = !card.question.length || (card.isAfter && card.isGuess && !card.feedback.length);
    element.classList.toggle("guess", card.isGuess);
    element.classList.toggle("revealed", card.isAfter);
    renderIfChanged(question, card.question, () => createSpans(card.question));
    // The buttons are not recreated after a choice, so that the focus stays on it.
    renderIfChanged(answers, [card.isAfter, card.answers.map(({ text }) => text)], () => createAnswers(card));
    card.answers.forEach((answer, i) => {
      const child = /** @type {HTMLElement} */ (answers.children[i]);
      const isMarked = answer.isChosen || (card.isAfter && answer.isCorrect);
      child.className = isMarked ? getVerdict(answer) : "";
      if (card.isAfter) child.hidden = !isMarked;
      else child.ariaPressed = String(answer.isChosen);
    });
    const chosenAnswer = card.answers.find(({ isChosen }) => isChosen);
    const verdict = chosenAnswer && !card.isAfter ? getVerdict(chosenAnswer) : undefined;
    renderIfChanged(feedback, [verdict, card.feedback], () => [
      ...(verdict ? [createElement("b", { className: verdict }, VERDICTS[verdict])] : []),
      ...createSpans(card.feedback),
    ]);
  }
  return { element, render };
}
