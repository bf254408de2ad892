// @ts-check
// What the GM sets by hand: one fighter, or the order.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
/** @import { Slot } from "./types.js" */
import { conditionEditor } from "../character/condition.js";
import { usualAnswers } from "../character/controls.js";
import { checkbox, html, isAsked, menu, nothing, repeat, sideOf, siteUrl } from "../core/index.js";
import { sidesOf } from "./fight.js";
import { button, openDialog } from "./parts.js";

/** @type {(fight: Fight, id: string) => unknown} */
export function editButton(fight, id) {
  return button("", () => editFighter(fight, id), {
    look: "fb-icon-button fb-fight-edit",
    label: `Edit ${fight.name(id)}`,
  });
}

/** The sides that there are, or could be. @param {Fight} fight */
export function sideOptions({ now }) {
  const named = sidesOf(now.fighters).map(({ key, title }) => /** @type {[string, string]} */ ([key, title]));
  return [...new Map([["party", "Party"], ["foes", "Foes"], ...named])].map(([id, label]) => ({ id, label }));
}

/** @type {(fight: Fight, id: string) => void} */
function editFighter(fight, id) {
  const { game } = fight;
  const edit = (/** @type {Partial<Fighter>} */ change) => game.edit(id, (each) => Object.assign(each, change));
  const sheet = siteUrl(`character.html?${new URLSearchParams({ game: game.system, who: id })}`);
  openDialog(fight, fight.name(id), (life, close) => {
    const condition = conditionEditor(game, id, life, { open: true, rests: !fight.now.turn });
    const leave = () => {
      close();
      fight.command({ do: "leave", who: [id] });
    };
    return () => {
      const fighter = fight.fighter(id);
      if (!fighter) return close();
      const answers = usualAnswers(fight.rules, fighter);
      return html`
        ${fighter.notes ? html`<p class="fb-fight-notes" dir="auto">${fighter.notes}</p>` : nothing}
        <div class="fb-buttons fb-fight-more">
          ${menu("Side", sideOptions(fight), sideOf(fighter), (side) => edit({ side }))}
          ${answers.length ? menu("Usual answer", answers, fighter.defense ?? "", (defense) => edit({ defense })) : nothing}
          ${checkbox("Ask when attacked", isAsked(fighter), (asked) => edit({ asked }))}
        </div>
        ${condition}
        <div class="fb-buttons fb-fight-more">
          <a class="fb-button" href=${sheet}>Sheet</a>${fight.now.turn ? button("Leave the fight", leave) : nothing}
        </div>`;
    };
  });
}

/** @param {Fight} fight */
export function changeOrder(fight) {
  openDialog(fight, "The order", () => () => {
    const slots = fight.view?.order ?? [];
    const row = (/** @type {Slot} */ { fighter, value, current }, /** @type {number} */ from) => {
      const name = fight.name(fighter);
      const shift = (/** @type {string} */ sign, /** @type {string} */ word, /** @type {number} */ to) =>
        button(sign, () => fight.command({ do: "move_slot", from, to }), {
          label: `${word}: ${name}`,
          disabled: !slots[to] || fight.isStale,
        });
      const giveTurn = () => fight.command({ do: "give_turn", to: from });
      return html`<li data-state=${current ? "now" : ""}>
        <span><b dir="auto">${name}</b> <small>${value}</small></span>
        ${shift("↑", "Earlier", from - 1)}${shift("↓", "Later", from + 1)}
        ${button("Now", giveTurn, { label: `Give the turn to ${name}` })}
      </li>`;
    };
    return html`<ol class="fb-rows">${repeat(slots, ({ fighter, action }) => `${fighter} ${action}`, row)}</ol>
      ${fight.rules.fighting.order ? button("Work it out again", () => fight.command({ do: "reroll_order" })) : nothing}`;
  });
}
