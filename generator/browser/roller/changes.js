// @ts-check
// What a roll does to its fighters, with Apply and Undo.
/** @import { Game } from "../core/state/game.js" */
/** @import { FightEvent } from "../core/state/types.js" */
/** @import { Numbers, Reply } from "./types.js" */
import { ask, el } from "../core/index.js";
import { redraw } from "./tool.js";

export const BUILT_ON = "Later changes build on it. Undo those first, or set the condition by hand.";
export const NOT_KEPT = "This browser would not store the change, so it lasts only until you reload.";

/** @param {FightEvent} event */
export function changeLines({ changes }) {
  return changes.map(({ name, text }) => el("span", { class: "fb-roll-change" }, el("b", {}, name), " ", text, " "));
}

/**
 * It follows the game's state, so it shows an undo from elsewhere, and never applies over a newer wound.
 * @param {object} options
 * @param {Game} options.game
 * @param {Numbers} options.request
 * @param {Reply} options.result
 * @param {string} options.roll Its id in the log.
 * @param {AbortSignal} options.signal
 * @param {() => void} options.onOvertaken Called when anything else happens in the game.
 */
export function changesView({ game, request, result, roll, signal, onOvertaken }) {
  const lines = el("p");
  const button = el("button", { type: "button", onclick: () => (applied() ? withdraw() : apply()) });
  const element = el("div", { class: "fb-roll-changes" }, lines, button);
  const otherEvents = () => game.now.events.findLast((each) => each.roll !== roll)?.id;
  const othersAtFirst = otherEvents();
  /** @type {FightEvent | null} */
  let event = result.event;
  let basis = JSON.stringify(request.fighters);
  let problem = "";
  let reworking = Promise.resolve();

  function applied() {
    return game.now.events.find((each) => each.roll === roll);
  }

  async function apply() {
    await reworking;
    if (!event || element.hidden || applied()) return;
    game.apply({ ...event, roll });
    if (!game.isKept) draw(NOT_KEPT);
  }

  /** Undoes it, if it was applied. Returns whether the fighters are now free of it. */
  function withdraw() {
    const id = applied()?.id;
    if (id && !game.undo(id)) draw(BUILT_ON);
    return !applied();
  }

  /** The same dice and the same numbers, with their effects falling on the fighters as they now are. */
  async function rework() {
    const { fighters } = game.everyone;
    if (applied() || basis === JSON.stringify(fighters)) return;
    try {
      event = (await ask({ ...request, fighters, inputs: result.inputs })).event;
      [basis, problem] = [JSON.stringify(fighters), ""];
    } catch (error) {
      [event, basis, problem] = [null, "", /** @type {Error} */ (error).message];
    }
    draw();
  }

  function draw(note = problem) {
    const done = applied();
    const shown = done ?? event;
    const said = shown && (shown.changes.length ? changeLines(shown) : "Nothing changes that shows.");
    redraw(
      lines,
      done && el("small", {}, "Applied "),
      said,
      note && el("span", { class: "fb-roll-change-note" }, note),
    );
    button.textContent = done ? "Undo" : "Apply";
    button.className = done ? "fb-button" : "fb-button fb-button-primary";
    button.hidden = !shown;
    element.hidden = Boolean(shown && !Object.keys(shown.set).length);
    element.toggleAttribute("data-unapplied", Boolean(!done && shown && !element.hidden));
  }

  function follow() {
    if (otherEvents() !== othersAtFirst) onOvertaken();
    draw();
    reworking = reworking.then(rework);
  }

  game.watch(follow, signal);
  follow();
  return { element, apply, withdraw };
}
