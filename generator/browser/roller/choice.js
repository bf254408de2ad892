// @ts-check
/** @import { Reply } from "./types.js" */
import { el } from "../core/index.js";
import { firstThrow, partView, stepsView } from "./result.js";

/**
 * A roll that has stopped to ask: the dice so far, the question, and each answer with its chance from here on.
 * @type {(choice: Reply, onAnswer: (option: Reply) => unknown, who?: string) => HTMLElement}
 */
export function choiceView({ ask, steps, options }, onAnswer, who) {
  const answer = (/** @type {Reply} */ option) =>
    el(
      "button",
      { type: "button", class: "fb-button", onclick: () => onAnswer(option) },
      el("span", {}, option.label),
      " ",
      chances(option.odds),
    );
  return el(
    "div",
    { class: "fb-choice" },
    who && el("p", { class: "fb-choice-pair" }, who),
    stepsView(steps.slice(firstThrow(steps))),
    el("p", { class: "fb-question" }, ask.map(partView)),
    el("div", { class: "fb-choice-answers" }, options.map(answer)),
  );
}

/**
 * Where the roll succeeds whatever the answer, its outcomes show what the answer changes.
 * @param {Reply} odds Null if they would be too much work.
 */
function chances(odds) {
  if (!odds) return null;
  const outcome = (/** @type {Reply} */ { label, percent }) => [" ", el("small", {}, `${label} ${percent}`)];
  return [
    odds.percent && el("small", {}, el("b", {}, odds.percent), " success"),
    ["", "100%"].includes(odds.percent) && odds.segments.map(outcome),
  ];
}
