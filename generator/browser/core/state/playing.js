// @ts-check
// Between the engine's answers and the stored lines.
/** @import { Command, Line, Present, Splice, Stored, Table } from "./types.js" */
import { applyPatch, differences, patchOf, setConditions, shortened, splice } from "./lines.js";
import { newId } from "./record.js";
import { present } from "./stored.js";

/** @type {(fighter: {name: string}) => string} */
export function nameOf(fighter) {
  return fighter.name.trim() || "My character";
}

/**
 * A command that names someone outside the running fight is made apart from it, among the whole roster.
 * @type {(system: string, rules: any, now: Present, command: Partial<Command>) =>
 *   {game: string, programs: string[], fighters: object[], turn: object | null}}
 */
export function requestFor(system, rules, now, { do: verb, by, at, who = [] }) {
  const named = [by, at, ...who].filter(Boolean);
  const fight = now.fight ?? [];
  const newcomers = now.fighters.filter((each) => named.includes(each.id) && !fight.includes(each));
  const isInside = now.turn && (verb === "join" || named.every((id) => fight.some((each) => each.id === id)));
  const apart = verb === "start" ? now.fighters.filter(({ id }) => who.includes(id)) : [...now.fighters, now.unnamed];
  return {
    game: system,
    programs: Object.keys(rules.fighting.rolls).map((id) => `${system}/${id}`),
    fighters: (isInside ? [...fight, ...newcomers] : apart).map((each) => ({ ...each, name: nameOf(each) })),
    turn: isInside ? now.turn : null,
  };
}

/** @type {(label: string, more: Partial<Line>) => Line} */
export function plainLine(label, more) {
  return { id: newId(), time: Date.now(), label, moment: "", changes: [], time_changes: [], patch: [], ...more };
}

/**
 * The engine's line as it is stored, and the step that stores it. An answer takes the place of the attack's own line.
 * @type {(stored: Stored, answer: any, isInside: boolean) => {line: Line, step: Splice}}
 */
export function lineOf({ table, lines }, answer, isInside) {
  const [after, last] = [{ ...table }, lines.at(-1)];
  const line = applied(after, answer, isInside);
  const asksForAnswer = last?.patch.some(({ path, was }) => path.join() === "turn,attack" && !was);
  const isAnswer = asksForAnswer && ["by", "what", "at"].every((key) => last?.command?.[key] === line.command?.[key]);
  if (!isAnswer) return { line, step: { drop: 0, lines: [line] } };
  const before = { table: structuredClone(table), lines: [...lines] };
  splice(before, { drop: 1, lines: [] });
  line.patch = differences(before.table, after);
  return { line, step: { drop: 1, lines: [line] } };
}

/**
 * The step that takes back a line, or changes its command, and plays the later lines again.
 * @param {Stored} stored
 * @param {string} id
 * @param {Partial<Command> | null} changed
 * @param {(now: Present, command: Command, seed: number) => Promise<[answer: any, isInside: boolean]>} replay
 * @returns {Promise<Splice>}
 */
export async function corrected(stored, id, changed, replay) {
  const position = stored.lines.findIndex((line) => line.id === id);
  if (position < 0) throw Object.assign(new Error("That line is no longer in the log."), { name: "RollError" });
  const earlier = { ...stored, table: structuredClone(stored.table), lines: [...stored.lines] };
  const { table } = earlier;
  const old = splice(earlier, { drop: stored.lines.length - position, lines: [] }).lines;
  const [first, ...later] = old;
  const again = changed && first.command ? [{ ...first, command: { ...first.command, ...changed } }, ...later] : later;
  const [lines, changes] = [/** @type {Line[]} */ ([]), /** @type {Line["changes"]} */ ([])];
  for (const line of again.filter(({ undo }) => !undo)) {
    if (!line.command) {
      lines.push({ ...line, patch: patchOf(table, () => applyPatch(table, line.patch, "now")) });
      continue;
    }
    const fresh = applied(table, ...(await replay(present(earlier), line.command, line.time)));
    lines.push({ ...fresh, id: line.id, time: line.time, label: fresh.label || line.label });
    if (fresh.fault && !line.fault) {
      changes.push({ fighter: line.command.by ?? "", name: line.label, text: `no longer stands: ${fresh.fault}` });
    }
  }
  const undo = { drop: lines.length + 1, lines: old.map(shortened) };
  const label = `${changed ? "Changed" : "Taken back"}: ${first.label}`;
  return {
    drop: old.length,
    lines: [...lines, plainLine(label, { changes, undo, moment: lines.at(-1)?.moment ?? first.moment })],
  };
}

/**
 * Makes the changes of the engine's line to the table. It replaces the table's parts, and writes into none of them.
 * @type {(table: Table, answer: any, isInside: boolean) => Line}
 */
function applied(table, { set, turn, fighters, label, ...told }, isInside) {
  const was = { ...table };
  table.fighters = { ...table.fighters };
  setConditions(table, set);
  if (isInside || turn) Object.assign(table, { turn, fight: turn && fighters });
  return plainLine(label, { ...told, patch: structuredClone(differences(was, table)) });
}
