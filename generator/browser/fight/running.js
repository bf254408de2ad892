// @ts-check
// The page while a fight is running.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
/** @import { Slot } from "./types.js" */
import { guard, html, live, noChange, nothing, repeat } from "../core/index.js";
import { decisionPanel } from "./deciding.js";
import { changeOrder, editButton } from "./dialogs.js";
import { sidesOf } from "./fight.js";
import { changeFighters } from "./line-up.js";
import { fightLog } from "./log.js";
import { button, glance, mainStats, stateOf, undoButtons } from "./parts.js";

/** A tap's result is drawn by itself, and the board and the log follow with the next decision. @param {Fight} fight */
export function runningFight(fight) {
  return html`<div class="fb-fight-running">
    <div class="fb-title-bar fb-fight-bar">
      <h2 tabindex="-1" data-first-focus>${fight.view?.moment ?? "Loading the rules…"}</h2>${undoButtons(fight)}
    </div>
    <div class="fb-fight-board">${guard([fight.view], () => [order(fight), sides(fight)])}</div>
    ${decisionPanel(fight)}
    <div class="fb-fight-story">${fight.view && fight.isStale ? noChange : story(fight)}</div>
  </div>`;
}

/** @param {Fight} fight */
function story(fight) {
  const latest = fight.lines.findLast(({ result }) => result?.steps);
  return html`
    ${guard([latest], () => (latest ? html`<section class="fb-fight-verdict"><h3 class="fb-eyebrow">Latest roll</h3>${fight.roller.verdict(latest)}</section>` : nothing))}
    ${fight.whoWins.view()}
    <div class="fb-buttons fb-fight-more">
      ${button("Change the order", () => changeOrder(fight))}
      ${button("Join or leave", () => changeFighters(fight))}
      ${button("End the fight", () => fight.command({ do: "end" }))}
    </div>
    ${guard([fight.now, fight.log.who, fight.log.isWhole], () => fightLog(fight))}`;
}

/** A tap on a place lets that fighter act out of turn. @param {Fight} fight */
function order(fight) {
  const { order: slots = [], choice, decision } = fight.view ?? {};
  const own = slots.filter(({ fighter }) => fighter === choice?.by);
  const chosen = own.find(({ done }) => !done) ?? own[0];
  const isDeclaring = decision?.to === "declare";
  const place = (/** @type {Slot} */ slot, /** @type {number} */ position) => {
    const isNow = isDeclaring ? slot === chosen : slot.current;
    const state = fight.status(slot.fighter).out ? "out" : slot.done ? "done" : "";
    return html`<label class="fb-fight-place" data-state=${isNow ? "now" : state}
        ?data-opens-pass=${position > 0 && slot.action > slots[position - 1].action}>
      <input type="radio" name="actor" .checked=${live(slot === chosen)} @change=${() => fight.pick({ by: slot.fighter })}>
      <b dir="auto">${fight.name(slot.fighter)}</b> <span>${slot.value}${slot.tied ? " tied" : ""}</span>
      <small>${stateOf(fight, slot.fighter) || (slot.done ? "Done" : slot.declared)}</small>
    </label>`;
  };
  return html`<div class="fb-fight-order" role="radiogroup" aria-label="Who acts">
    ${repeat(slots, ({ fighter, action }) => `${fighter} ${action}`, place)}
  </div>`;
}

/** A tap on a fighter makes them the target. @param {Fight} fight */
function sides(fight) {
  const { by, at, to } = fight.view?.choice ?? {};
  const tile = (/** @type {Fighter} */ { id }) => {
    return html`<div class="fb-fight-tile" data-role=${id === by ? "actor" : id === at ? "target" : ""}>
      <label>
        <input type="radio" name="target" .checked=${live(id === at)} ?disabled=${id === by || to === "answer" || to === "counter"}
          @change=${() => fight.pick({ at: id })}>
        ${glance(fight, id)} <small>${mainStats(fight, id)}</small>
      </label>${editButton(fight, id)}
    </div>`;
  };
  return html`<div class="fb-fight-sides" role="radiogroup" aria-label="Against whom">
    ${sidesOf(fight.fighters).map(
      ({ title, members }, number) => html`<div class="fb-fight-side" data-side=${number % 4}>
        <h3>${title}</h3>${repeat(members, ({ id }) => id, tile)}
      </div>`,
    )}
  </div>`;
}
