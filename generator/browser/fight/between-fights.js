// @ts-check
// The page while no fight is running: the line-up for the next one, and recovery from the last.
/** @import { Fight } from "./fight.js" */
import { button } from "../character/controls.js";
import { el, engine, recall, remember, whenIdle } from "../core/index.js";
import { setText, sidesOf } from "./drawing.js";
import { lineUp, samples } from "./line-up.js";
import { eventsOfFight, fightLog } from "./log.js";
import { recovery } from "./recovery.js";
import { undoControls } from "./undoing.js";

/**
 * Who is ticked for the next fight.
 * @param {Fight} fight
 */
export function chosenFor(fight) {
  const key = `fight.chosen.${fight.game.system}`;
  /** What the GM has ticked or unticked. Anyone else fights unless they are out. @type {Record<string, boolean>} */
  const ticked = recall(key) ?? {};
  return {
    has: (/** @type {string} */ id) => ticked[id] ?? !fight.status(id).out,
    /** @type {(ids: string[], isIn: boolean) => void} */
    set(ids, isIn) {
      for (const id of ids) ticked[id] = isIn;
      remember(key, ticked);
      fight.redraw();
    },
  };
}

/** @type {(fight: Fight, signal: AbortSignal) => HTMLElement} */
export function betweenFights(fight, signal) {
  const chosen = chosenFor(fight);
  const fighters = () => fight.now.fighters.filter(({ id }) => chosen.has(id));

  const summary = el("span", { role: "status" });
  const start = button("Start the fight", begin, { class: "fb-button fb-button-primary" });
  const heading = el("h2", { tabindex: -1, "data-first-focus": true }, "Who fights");
  const empty = el("p", { class: "fb-muted" }, "Nobody yet. Add sample foes, or open a party file.");
  const log = fightLog(fight, signal);

  async function begin() {
    start.disabled = true;
    engine.start();
    if (engine.state !== "ready") setText(summary, "Loading the rules…");
    await fight.begin(fighters().map(({ id }) => id));
    fight.redraw();
  }

  fight.draws(() => {
    const counts = sidesOf(fighters()).map(({ members }) => members.length);
    start.disabled = fighters().length < 2;
    const sizes = counts.length > 1 ? counts.join(" against ") : `${counts[0]}, all on one side`;
    setText(summary, start.disabled ? "It takes two" : sizes);
    empty.hidden = fight.now.fighters.length > 0;
    log.hidden = !eventsOfFight(fight.now).length;
  }, signal);
  whenIdle(engine.warmUp);

  const roster = lineUp(fight, chosen, signal, { withConditions: true });
  return el(
    "div",
    { class: "fb-fight-between" },
    el("div", {}, latestChange(fight, signal), heading, empty, roster),
    el("div", {}, recovery(fight, signal), samples(fight), log),
    el("div", { class: "fb-fight-start" }, start, summary),
  );
}

/** @type {(fight: Fight, signal: AbortSignal) => HTMLElement} */
function latestChange(fight, signal) {
  const { undo, news } = undoControls(fight, signal);
  const text = el("span", { role: "status" });
  const line = el("p", { class: "fb-fight-latest" }, text, undo);
  fight.draws(() => {
    const event = fight.now.events.at(-1);
    setText(text, event ? `Last: ${event.label}` : "");
    line.hidden = !event;
  }, signal);
  return el("div", {}, line, news);
}
