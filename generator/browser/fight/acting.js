// @ts-check
// What the one who acts can do to their target, and the roll that follows.
/** @import { Action, Fight } from "./fight.js" */
import { button } from "../character/controls.js";
import { el, nameOf, recall, remember, siteUrl } from "../core/index.js";
import { keyedList, setText } from "./drawing.js";
import { whoseTurn } from "./fight.js";
import { maneuverList } from "./maneuvers.js";

/** @type {(fight: Fight, signal: AbortSignal) => {choices: HTMLElement, result: HTMLElement}} */
export function acting(fight, signal) {
  const { game } = fight;
  const [actor, target, actions] = [el("b"), el("b"), el("div", { class: "fb-fight-actions" })];
  const [rule, holder] = [el("a"), el("div")];
  const result = el("div", { class: "fb-fight-result" }, el("p", {}, rule), holder);
  const onchange = () => remember("fight.ownDice", ownDice.checked);
  const ownDice = el("input", { type: "checkbox", checked: Boolean(recall("fight.ownDice")), onchange });
  const maneuvers = maneuverList(fight, roll, signal);
  /** @type {ReturnType<Fight["rules"]["openRoller"]> | undefined} */
  let roller;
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
    const onClose = () => {
      roller = undefined;
      /** @type {HTMLElement | null} */ (maneuvers.element.querySelector(`[data-maneuver="${id}"]`))?.focus();
    };
    roller?.close();
    roller = fight.rules.openRoller(holder, `${game.system}/${id}`, {
      signal,
      label: fight.nameOfRoll(id),
      picker: false,
      onClose,
    });
    holder.scrollTop = 0;
    Object.assign(rule, { href: siteUrl(`${game.system}/${id}.html`), textContent: fight.nameOfRoll(id) });
    if (ownDice.checked) roller.ownDice();
    else roller.roll();
  }

  const drawActions = keyedList(actions, (/** @type {Action & {key: string, who: string}} */ { id, label, who }) => ({
    element: button(label, () => fight.perform({ do: "act", who: [who], action: id })),
  }));

  const heading = el("h3", {}, actor, el("span", { role: "img", "aria-label": "against" }, " → "), target);
  const swapButton = button("⇄", swap, { class: "fb-tool", "aria-label": "Swap them", title: "Swap them" });
  const head = el("header", {}, heading, swapButton, el("label", {}, ownDice, "Own dice"));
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

    // A verdict that is finished with makes way. One that has yet to be applied stays.
    const moment = `${who} ${pair.at.id} ${slot?.key}`;
    if (moment !== shownFor && roller && !roller.isPending) {
      roller.close();
      roller = undefined;
    }
    shownFor = moment;
  }, signal);

  return { choices, result };
}
