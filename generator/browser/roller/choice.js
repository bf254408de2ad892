// @ts-check
/** @import { Reply } from "./types.js" */
import { countOnce, html, nothing } from "../core/index.js";
import { firstThrow, partView, stepsView } from "./result.js";

/**
 * A roll that has stopped to ask: the dice so far, the question, and each answer with its chance from here on.
 * @param {Reply} choice
 * @param {(option: Reply) => unknown} onAnswer
 * @param {{who?: string, tools?: unknown}} [parts] `who` is the fighter who is asked.
 */
export function choiceView({ ask, steps, options }, onAnswer, { who, tools } = {}) {
  const answer = (/** @type {Reply} */ option) => {
    const tap = (/** @type {MouseEvent} */ event) => {
      countOnce(event);
      onAnswer(option);
    };
    return html`<button type="button" class="fb-button" @click=${tap}>
      <span>${option.label}</span> ${option.odds && chances(option.odds)}
    </button>`;
  };
  const assumed = (/** @type {Reply} */ { label, assumes }) =>
    assumes.length
      ? html`<p class="fb-roller-note">The chance for “${label}” assumes ${assumes.join(", and ")}.</p>`
      : nothing;
  return html`<div class="fb-choice">
    ${who ? html`<p class="fb-choice-pair"><bdi>${who}</bdi> decides</p>` : nothing}
    ${stepsView(steps.slice(firstThrow(steps)))}
    <p class="fb-question">${ask.map(partView)}</p>
    <div class="fb-choice-answers">${options.map(answer)}</div>
    ${options.map(assumed)} ${tools}
  </div>`;
}

/**
 * Where the roll succeeds whatever the answer, its outcomes show what the answer changes.
 * @param {Reply} odds
 */
function chances({ percent, segments }) {
  const outcome = (/** @type {Reply} */ each) => html` <small>${each.label} ${each.percent}</small>`;
  return [
    percent ? html`<small><b>${percent}</b> success</small>` : nothing,
    ["", "100%"].includes(percent) ? segments.map(outcome) : nothing,
  ];
}
