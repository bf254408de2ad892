// @ts-check
// All that the GM can set by hand for one fighter.
/** @import { Fight } from "./fight.js" */
import { conditionEditor } from "../character/condition.js";
import { button, capitalized, labelled, menu } from "../character/controls.js";
import { el, nameOf, siteUrl } from "../core/index.js";
import { openDialog } from "./drawing.js";

/** Its caller names it. @type {(fight: Fight, id: string, signal: AbortSignal) => HTMLButtonElement} */
export function editButton(fight, id, signal) {
  return button("", () => editFighter(fight, id, signal), { class: "fb-fight-edit", title: "Set by hand" });
}

/** A menu of the sides that there are, or could be. @type {(fight: Fight, chosen: string) => HTMLSelectElement} */
export function sideMenu(fight, chosen) {
  const sides = new Set(["party", "foes", ...fight.now.fighters.map(({ side }) => side)]);
  return Object.assign(menu([...sides].map((id) => ({ id, label: capitalized(id) }))), { value: chosen });
}

/** @type {(fight: Fight, id: string, signal: AbortSignal) => void} */
function editFighter(fight, id, signal) {
  const { game } = fight;
  const fighter = game.fighter(id);
  if (!fighter) return;
  openDialog(nameOf(fighter), signal, (life, close) => {
    game.watch(() => game.fighter(id) || close(), life);
    const side = sideMenu(fight, fighter.side);
    side.addEventListener("change", () => game.edit(id, (each) => Object.assign(each, { side: side.value })));
    const sheet = siteUrl(`character.html?${new URLSearchParams({ game: game.system, who: id })}`);
    const leave = () => {
      close();
      fight.leave([id]);
    };
    return [
      fighter.notes && el("p", { class: "fb-fight-notes" }, fighter.notes),
      fight.status(id).faults.map((fault) => el("p", { class: "fb-character-error" }, fault)),
      el(
        "div",
        { class: "fb-character-actions" },
        labelled("Side", side),
        el("a", { class: "fb-button", href: sheet }, "Sheet"),
        game.now.turn && button("Leave the fight", leave),
      ),
      conditionEditor(game, id, life, { open: true, rests: !game.now.turn }),
    ].filter(Boolean);
  });
}
