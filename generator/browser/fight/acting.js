// @ts-check
// What the one who acts can do to their target, and the roll that follows.
/** @import { Action, Fight } from "./fight.js" */
import { button } from "../character/controls.js";
import { el, nameOf } from "../core/index.js";
import { keyedList, setText } from "./drawing.js";
import { whoseTurn } from "./fight.js";
import { maneuverList } from "./maneuvers.js";
import { preference } from "./preference.js";
import { verdictPanel } from "./verdict.js";

/** @type {(fight: Fight, signal: AbortSignal) => {choices: HTMLElement, result: HTMLElement}} */
export function acting(fight, signal) {
  const { game } = fight;
  const [actor, target, actions] = [el("b"), el("b"), el("div", { class: "fb-fight-actions" })];
  const ownDice = preference("fight.ownDice", "Own dice");
  const maneuvers = maneuverList(fight, roll, signal);
  const verdict = verdictPanel(fight, maneuvers.focus, signal);
  let shownFor = "";

  function swap() {
    game.choose({ by: fight.pair?.at.id, at: fight.pair?.by.id });
  }

  /** @param {string} id */
  function roll(id) {
    const { pair } = fight;
    if (!pair) return;
    const { by, at } = game.now;
    if (by?.id !== pair.by.id || at?.id !== pair.at.id) game.choose({ by: pair.by.id, at: pair.at.id });
    const roller = verdict.open(id);
    if (ownDice.isOn()) roller.ownDice();
    else roller.roll();
  }

  const drawActions = keyedList(actions, (/** @type {Action & {key: string, who: string}} */ { id, label, who }) => ({
    element: button(label, () => fight.perform({ do: "act", who: [who], action: id })),
  }));

  const heading = el("h3", {}, actor, el("span", { role: "img", "aria-label": "against" }, " → "), target);
  const swapButton = button("⇄", swap, { class: "fb-tool", "aria-label": "Swap them", title: "Swap them" });
  const head = el("header", {}, heading, swapButton, ownDice.element);
  const choices = el("section", { class: "fb-fight-acting" }, head, actions, maneuvers.element);

  fight.draws(() => {
    const { pair } = fight;
    const { turn } = fight.now;
    choices.hidden = !pair;
    if (!pair || !turn) return;
    const [who, slot] = [pair.by.id, whoseTurn(turn)];
    setText(actor, nameOf(pair.by));
    setText(target, nameOf(pair.at));
    const offered = fight.status(who).actions.filter(({ rest }) => !rest);
    drawActions(offered.map((action) => ({ ...action, key: `${who} ${action.id}`, who })));
    maneuvers.show(pair, slot?.fighter === who && slot.maneuver ? [slot.maneuver] : turn.declared[who]);

    const moment = `${who} ${pair.at.id} ${slot?.key}`;
    if (shownFor && moment !== shownFor) verdict.makeWay();
    shownFor = moment;
  }, signal);

  return { choices, result: verdict.element };
}
