// @ts-check
// Taking changes back, one at a time or all the way to the start of the fight.
/** @import { Applied } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
import { button } from "../character/controls.js";
import { el } from "../core/index.js";
import { eventsOfFight } from "./log.js";

/**
 * `news` says what has just been undone, and offers to redo it.
 * @type {(fight: Fight, signal: AbortSignal) => {undo: HTMLButtonElement, news: HTMLElement}}
 */
export function undoControls(fight, signal) {
  const { game } = fight;
  const news = el("p", { class: "fb-fight-undone", role: "status" });
  /** The latest event at the time when `news` was written. @type {string | undefined} */
  let basis;

  /** @param {Applied} event */
  function redo(event) {
    fight.following(() => game.apply(event));
    undo.focus();
  }

  const undo = button("Undo", async () => {
    if (undo.matches("[aria-disabled=true]")) return;
    const event = await fight.undo();
    if (!event) return;
    basis = game.now.events.at(-1)?.id;
    const again = !event.oldFoe && button("Redo", () => redo(event), { class: "fb-tool" });
    news.replaceChildren(el("span", {}, `Undone: ${event.label}`), again || "");
  });

  fight.draws(() => {
    const last = fight.now.events.at(-1);
    undo.title = last ? `Undo: ${last.label}` : "";
    undo.setAttribute("aria-disabled", String(!last));
    if (last?.id !== basis && news.hasChildNodes()) news.replaceChildren();
  }, signal);
  return { undo, news };
}

/** It can't be redone, so it asks first. @param {Fight} fight */
export async function undoToStart(fight) {
  const { game, page } = fight;
  const question = "Take back everything since the fight began? That can’t be redone.";
  if ((await page.notice.choose(question, [], ["Take it all back", "Keep it"])) !== 0) return;
  const [start] = eventsOfFight(game.now);
  if (!start) return;
  fight.following(() => {
    game.undoToStart();
    // The log shows rolls from the time of the start, and these ones no longer count.
    game.undo();
    game.apply(start);
  });
}
