// @ts-check
// The story of the latest fight, newest first: every change that stands, and the rolls that changed nothing.
/** @import { Present } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
import { button, menu } from "../character/controls.js";
import { afterPaint, el, nameOf, rollLog } from "../core/index.js";
import { keyedList } from "./drawing.js";

const AT_FIRST = 20;

/**
 * @typedef {object} Line
 * @property {string} key
 * @property {number} time
 * @property {string} label
 * @property {{name: string, text: string}[]} changes
 * @property {unknown[]} who The ids of those whom it concerns.
 * @property {boolean} [isHeading]
 */

/** The events from the start of the latest fight. @param {Present} now */
export function eventsOfFight({ events }) {
  const start = events.findLastIndex(({ starts }) => starts);
  return start < 0 ? [] : events.slice(start);
}

/** @type {(fight: Fight) => Line[]} */
function story(fight) {
  const events = eventsOfFight(fight.now);
  if (!events.length) return [];
  const rolls = new Map(rollLog.entries.map((roll) => [roll.id, roll]));
  /** @type {Line[]} */
  const lines = [];
  let round = 0;
  for (const [position, event] of events.entries()) {
    const { id: key, time, label, changes, turn } = event;
    const roll = rolls.get(/** @type {{roll?: string}} */ (event).roll ?? "");
    if (roll) rolls.delete(roll.id);
    const who = [roll?.by, roll?.at, ...changes.map(({ fighter }) => fighter)];
    if (turn && turn.round !== round) {
      round = turn.round;
      const title = `${fight.rules.fighting.round} ${round}`;
      lines.push({ key: `${key} round`, time, label: title, changes: [], who: [], isHeading: true });
    }
    const onlyPassesTurn = turn && label.startsWith(`${turn.title}: `) && !changes.length;
    if (position > 0 && !onlyPassesTurn) lines.push({ key, time, label, changes, who });
  }
  const fighters = new Set(events.flatMap((event) => event.fight ?? []));
  for (const { id = "", time, who, name, label, by, at } of rolls.values()) {
    if (time < events[0].time || !fighters.has(String(by))) continue;
    lines.push({ key: id, time, label: `${who} · ${name}: ${label}`, changes: [], who: [by, at] });
  }
  return lines.sort((a, b) => a.time - b.time);
}

/** Each round's heading stays above its lines. @type {(lines: Line[]) => Line[]} */
function newestFirst(lines) {
  /** @type {Line[][]} */
  const rounds = [[]];
  for (const line of lines) {
    if (line.isHeading) rounds.unshift([line]);
    else rounds[0].splice(1, 0, line);
  }
  return rounds.flat();
}

/** @type {(fight: Fight, signal: AbortSignal) => HTMLElement} */
export function fightLog(fight, signal) {
  const list = el("ol");
  const filter = menu([], { "aria-label": "Whose part of the log", onchange: () => drawLog() });
  let most = AT_FIRST;
  let isDue = false;
  const more = button("Show it all", () => {
    most = Infinity;
    drawLog();
  });
  const drawOptions = keyedList(filter, (/** @type {{key: string, name: string}} */ { key }) => {
    const element = el("option", { value: key });
    return { element, show: ({ name }) => element.replaceChildren(name) };
  });
  const drawLines = keyedList(list, (/** @type {Line} */ { isHeading }) => {
    const element = el("li", { class: isHeading && "fb-fight-log-round" });
    const change = (/** @type {Line["changes"][number]} */ { name, text }) =>
      el("small", {}, el("b", {}, name), ` ${text}`);
    return { element, show: ({ label, changes }) => element.replaceChildren(label, ...changes.map(change)) };
  });

  function drawLog() {
    isDue = false;
    const ids = new Set(eventsOfFight(fight.now).flatMap((event) => event.fight ?? []));
    const fighters = fight.now.fighters.filter(({ id }) => ids.has(id));
    drawOptions([{ key: "", name: "Everyone" }, ...fighters.map((each) => ({ key: each.id, name: nameOf(each) }))]);
    const isWanted = (/** @type {Line} */ line) => !filter.value || line.isHeading || line.who.includes(filter.value);
    const lines = newestFirst(story(fight).filter(isWanted));
    drawLines(lines.slice(0, most));
    more.hidden = lines.length <= most;
  }

  /** The log can wait until the tap has been painted. */
  function drawSoon() {
    if (!isDue) afterPaint(drawLog);
    isDue = true;
  }

  fight.draws(drawSoon, signal);
  rollLog.watch(drawSoon, signal);
  return el("section", { class: "fb-fight-log" }, el("header", {}, el("h3", {}, "Log"), filter), list, more);
}
