// @ts-check
/** @import { Game } from "../core/state/game.js" */
/** @import { Played } from "../core/state/types.js" */
/** @import { Reply } from "./types.js" */
import { action, html, nameOf, nothing, once } from "../core/index.js";
import { firstThrow, partView, stepsView } from "./result.js";

/**
 * A roll that has stopped to ask: the dice so far, the question, and each answer with its chance from here on.
 * @param {Played} played
 * @param {(option: Reply) => unknown} onAnswer
 * @param {{game: Game, tools?: unknown}} parts
 */
export function choiceView({ waiting, by, at }, onAnswer, { game, tools }) {
  const { ask, steps, options, by: side } = /** @type {Reply} */ (waiting);
  const [actor, target] = [by, at].map((id) => game.fighter(id)).map((each) => each && nameOf(each));
  const who = side === "foe" ? target : actor;
  const success = side === "foe" && actor ? html`<bdi>${actor}</bdi> succeeds` : "success";
  const answer = (/** @type {Reply} */ option) =>
    action(
      html`<span>${option.label}</span> ${option.odds && chances(option.odds, success)}`,
      once(() => onAnswer(option)),
    );
  const assumed = (/** @type {Reply} */ { label, assumes }) =>
    assumes.length
      ? html`<p class="fb-roller-note">The chance for “${label}” assumes ${assumes.join(", and ")}.</p>`
      : nothing;
  return html`<div class="fb-choice">
    ${stepsView(steps.slice(firstThrow(steps)))}
    <p class="fb-question">${who ? html`<b><bdi>${who}</bdi> decides:</b> ` : nothing}${ask.map(partView)}</p>
    <div class="fb-buttons fb-choice-answers">${options.map(answer)}</div>
    ${options.map(assumed)} ${tools}
  </div>`;
}

/**
 * Where the roll succeeds whatever the answer, its outcomes show what the answer changes.
 * @type {(odds: Reply, success: unknown) => unknown}
 */
function chances({ percent, segments }, success) {
  const outcome = (/** @type {Reply} */ each) => html` <small>${each.label} ${each.percent}</small>`;
  return [
    percent ? html`<small><b>${percent}</b> ${success}</small>` : nothing,
    ["", "100%"].includes(percent) ? segments.map(outcome) : nothing,
  ];
}
