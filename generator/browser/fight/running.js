// @ts-check
// The page while a fight is running.
/** @import { Fight } from "./fight.js" */
import { button } from "../character/controls.js";
import { el, engine, nameOf } from "../core/index.js";
import { acting } from "./acting.js";
import { declare, lastDeclared } from "./declaring.js";
import { openDialog, setText, sidesOf } from "./drawing.js";
import { whoseTurn } from "./fight.js";
import { lineUp, samples } from "./line-up.js";
import { fightLog } from "./log.js";
import { changeOrder, turnOrder } from "./order.js";
import { sidesBoard } from "./sides.js";
import { undoControls, undoToStart } from "./undoing.js";

/** @type {(fight: Fight, signal: AbortSignal) => HTMLElement} */
export function runningFight(fight, signal) {
  const { game } = fight;
  const [title, whose] = [el("h2", { tabindex: -1, "data-first-focus": true }), el("p")];
  const order = turnOrder(fight, signal);
  const { choices, result } = acting(fight, signal);
  const { undo, news } = undoControls(fight, signal);
  const declares = Boolean(fight.rules.fighting.order?.declared);
  const outcome = el("span");
  const over = el(
    "p",
    { class: "fb-fight-over" },
    outcome,
    button("End the fight", () => fight.end()),
  );

  async function next() {
    const round = game.now.turn?.round;
    order.anticipate();
    await fight.move({ next: true });
    if (signal.aborted) return;
    scrollTo(0, 0); // Or the next maneuver would be tapped with its target out of sight.
    // A table that declared last round will want to again.
    const isNewRound = game.now.turn && game.now.turn.round !== round && !document.querySelector("dialog[open]");
    if (isNewRound && Object.keys(lastDeclared(game.now)).length) declare(fight, signal);
  }

  function changeFighters() {
    openDialog("Who fights", signal, (life) => {
      const chosen = {
        has: (/** @type {string} */ id) => Boolean(fight.now.fight?.some((fighter) => fighter.id === id)),
        set: (/** @type {string[]} */ ids, /** @type {boolean} */ isIn) => (isIn ? fight.join(ids) : fight.leave(ids)),
      };
      return [lineUp(fight, chosen, life), samples(fight, (ids) => fight.join(ids))];
    });
  }

  function drawBar() {
    const { turn, fight: fighters } = fight.now;
    const fighter = fighters?.find(({ id }) => id === whoseTurn(turn)?.fighter);
    setText(title, turn?.title ?? "");
    const call = fighter ? `${nameOf(fighter)} to ${fight.status(fighter.id).due.length ? "roll" : "act"}` : "";
    setText(whose, engine.state === "loading" ? "Loading the rules…" : call);
    const sides = sidesOf(fighters ?? []);
    const standing = sides.filter(({ members }) => members.some(({ id }) => !fight.status(id).out));
    over.hidden = standing.length > 1 || (standing.length === 1 && sides.length === 1);
    setText(outcome, standing.length ? `Only one side can act: ${standing[0].title}.` : "Nobody can act.");
  }
  fight.draws(drawBar, signal);
  engine.watch(drawBar, signal);

  const bar = el(
    "div",
    { class: "fb-fight-bar" },
    el("div", { "aria-live": "polite", "aria-atomic": "true" }, title, whose),
    declares && button("Declare", () => declare(fight, signal)),
    undo,
    button("Next", next, { class: "fb-button fb-button-primary" }),
    news,
  );
  const tools = el(
    "div",
    { class: "fb-fight-more" },
    button("Change the order", () => changeOrder(fight, signal)),
    button("Join or leave", changeFighters),
    button("Undo to the start", () => undoToStart(fight)),
    button("End the fight", () => fight.end()),
  );
  return el(
    "div",
    { class: "fb-fight-running" },
    bar,
    over,
    order.element,
    el(
      "div",
      { class: "fb-fight-table" },
      el("div", {}, sidesBoard(fight, signal), choices),
      result,
      tools,
      fightLog(fight, signal),
    ),
  );
}
