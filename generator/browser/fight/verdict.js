// @ts-check
// The panel that holds the latest roll. It comes back after a reload, or after a look at the rule and Back.
/** @import { Standing } from "../roller/types.js" */
/** @import { Fight } from "./fight.js" */
import { afterPaint, el, recall, remember, siteUrl } from "../core/index.js";
import { eventsOfFight } from "./log.js";
import { preference } from "./preference.js";

const KEPT = "fight.roll";
const NEXT_VERDICT_MS = 100;

/**
 * @param {Fight} fight
 * @param {(id: string) => void} onClosedByHand
 * @param {AbortSignal} signal
 */
export function verdictPanel(fight, onClosedByHand, signal) {
  const { system } = fight.game;
  const [rule, holder] = [el("a"), el("div")];
  const atOnce = preference("fight.appliesAtOnce", "Apply at once");
  // Hidden from here, because WebKit misses a change to `:has(:empty)` inside what it has hidden.
  const element = el("div", { class: "fb-fight-result", hidden: true }, el("header", {}, rule, atOnce.element), holder);
  const fightId = () => eventsOfFight(fight.now)[0]?.id;
  /** @type {ReturnType<Fight["rules"]["openRoller"]> | undefined} */
  let roller;
  let forgetting = 0;

  /**
   * Writing to the history takes a good part of a frame, so it waits until no verdict is about to be painted.
   * @param {object | null} roll
   */
  function keep(roll) {
    const write = () => signal.aborted || remember(KEPT, roll);
    clearTimeout(forgetting);
    if (roll) afterPaint(write);
    else forgetting = setTimeout(write, NEXT_VERDICT_MS);
  }

  function close() {
    roller?.close();
    roller = undefined;
    element.hidden = true;
    keep(null);
  }

  /** @param {string} id */
  function open(id) {
    const label = fight.nameOfRoll(id);
    const onShown = (/** @type {Standing | null} */ standing) => keep(standing && { fight: fightId(), id, standing });
    const onClose = () => {
      close();
      onClosedByHand(id);
    };
    const host = { onShown, appliesAtOnce: atOnce.isOn };
    roller?.close();
    element.hidden = false;
    roller = fight.rules.openRoller(holder, `${system}/${id}`, { signal, label, picker: false, onClose, host });
    Object.assign(rule, { href: siteUrl(`${system}/${id}.html`), textContent: label });
    return roller;
  }

  /** A verdict that is finished with makes way. One that has yet to be applied stays. */
  function makeWay() {
    if (roller && !roller.isPending) close();
  }

  const kept = recall(KEPT);
  if (kept && kept.fight === fightId()) open(kept.id).resume(kept.standing);
  return { element, open, makeWay };
}
