// @ts-check
// The lines that led to a table. Each holds its differences, so Undo and Redo need no engine and no rules.
/** @import { Condition, Difference, Line, Splice, Stored, Table } from "./types.js" */
import { isRecord, listOf } from "./stored.js";

const WHOLE_RESULTS = 8; // Only so many of the latest lines keep a roll's every step.
export const MOST_LINES = 300; // Past this, those from before the latest fight are forgotten.

/** @type {(was: any, now: any, path?: string[]) => Difference[]} */
export function differences(was, now, path = []) {
  if (was === now) return [];
  const isWhole = path.at(-2) === "condition"; // A condition's value is replaced whole, whatever its shape.
  if (!isWhole && isRecord(was) && isRecord(now))
    return Object.keys({ ...was, ...now }).flatMap((key) => differences(was[key], now[key], [...path, key]));
  if (JSON.stringify(was) === JSON.stringify(now)) return [];
  return [
    { path, ...(!isWhole && Array.isArray(was) && Array.isArray(now) ? listDifference(was, now) : { was, now }) },
  ];
}

/**
 * Most moves change one place in the order. Storing a large fight's whole order with each would soon fill the storage.
 * @type {(was: unknown[], now: unknown[]) => Omit<Difference, "path">}
 */
function listDifference(was, now) {
  const [old, fresh] = [was, now].map((list) => list.map((item) => JSON.stringify(item)));
  const [before, after] = [old.filter((text) => fresh.includes(text)), fresh.filter((text) => old.includes(text))];
  const without = (/** @type {string[]} */ list, /** @type {string} */ text) => list.filter((each) => each !== text);
  // One item may have moved. It is then at the first place where the two lists differ.
  const first = before.findIndex((text, at) => text !== after[at]);
  const moved = ["", before[first], after[first]].find(
    (text) => `${without(before, text)}` === `${without(after, text)}`,
  );
  if (moved === undefined) return { was, now };
  const staying = without(before, moved);
  return {
    was: [...was.entries()].filter(([at]) => !staying.includes(old[at])),
    now: [...now.entries()].filter(([at]) => !staying.includes(fresh[at])),
    isItems: true,
  };
}

/** @type {(table: Table, patch: Difference[], side: "was" | "now") => void} */
export function applyPatch(table, patch, side) {
  for (const { path, isItems, ...sides } of structuredClone(patch)) {
    const [holder, key] = [path.slice(0, -1).reduce(ownPart, table), path[path.length - 1]];
    if (!isRecord(holder)) continue; // The fighter was deleted long ago.
    if (isItems) {
      const leaving = listOf(sides[side === "was" ? "now" : "was"]).map(([at]) => at);
      holder[key] = listOf(holder[key]).filter((_, at) => !leaving.includes(at));
      for (const [at, item] of listOf(sides[side])) holder[key].splice(at, 0, item);
    } else if (sides[side] === undefined) delete holder[key];
    else holder[key] = sides[side];
  }
}

/**
 * A patch may come from a stranger's file, so its path never leads into a prototype.
 * @type {(holder: any, key: string) => any}
 */
function ownPart(holder, key) {
  return holder && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/**
 * Makes a change to the table, and returns its differences.
 * @type {(table: Table, change: (table: Table) => unknown) => Difference[]}
 */
export function patchOf(table, change) {
  const was = structuredClone(table);
  change(table);
  return structuredClone(differences(was, table));
}

/**
 * `set` is by fighter and condition, and a null puts a value back to its default.
 * @type {(table: Table, set: Record<string, Condition>) => void}
 */
export function setConditions(table, set) {
  for (const [id, values] of Object.entries(set)) {
    const fighter = ownPart(table.fighters, id);
    const merged = Object.entries({ ...fighter?.condition, ...values }).filter(([, value]) => value !== null);
    if (fighter) table.fighters[id] = { ...fighter, condition: Object.fromEntries(merged) };
  }
}

/**
 * Returns the splice that undoes this one.
 * @type {(stored: Pick<Stored, "table" | "lines">, splice: Splice) => Splice}
 */
export function splice({ table, lines: all }, { drop, lines }) {
  const dropped = all.splice(all.length - drop, drop, ...lines);
  for (const { patch } of [...dropped].reverse()) applyPatch(table, patch, "was");
  for (const { patch } of lines) applyPatch(table, patch, "now");
  return { drop: lines.length, lines: dropped };
}

/**
 * A new step, after which there is nothing to redo.
 * @type {(stored: Stored, step: Splice) => void}
 */
export function advance(stored, step) {
  splice(stored, step);
  const { lines, table } = stored;
  const start = table.fight ? startOfFight(lines) : lines.length;
  const kept = lines.slice(Math.max(0, Math.min(start, lines.length - MOST_LINES)));
  stored.lines = kept.map((line, at) => (at < kept.length - WHOLE_RESULTS ? shortened(line) : line));
  stored.undone = [];
}

/** @type {(line: Line) => Line} */
export function shortened(line) {
  if (!line.result?.steps) return line;
  const { outcome, success, label, summary } = line.result;
  return { ...line, inputs: undefined, result: { outcome, success, label, summary } };
}

/**
 * The position of the line that began the latest fight, or -1.
 * @param {Line[]} lines
 */
export function startOfFight(lines) {
  return lines.findLastIndex(({ patch }) => patch.some(({ path, was }) => path[0] === "fight" && !was));
}
