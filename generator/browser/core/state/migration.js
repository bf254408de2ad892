// @ts-check
// Turns what earlier releases stored into a `Stored`. No other code knows their shapes.
// Release 1 kept one character and one set of typed inputs for each game. Release 2 kept fighters and a list of events.
/** @import { Line, Stored, Turn } from "./types.js" */
import { patchOf, setConditions } from "./lines.js";
import { isListOf, isRecord, isText, listOf, readStored, readTable, UNNAMED_FOE } from "./stored.js";

/**
 * The old keys stay as they are. They are read only while the game has no record of the present shape.
 * @type {(system: string, textOf: (key: string) => string) => Stored}
 */
export function fromOldStorage(system, textOf) {
  const [game, character, typed] = ["game", "character", "stats"].map((key) => textOf(`${key}.${system}`));
  if (game !== "null") return fromEvents(system, parsed(game), game);
  const [own, id] = [parsed(character), "my-character"];
  const fighters = own?.system === system ? { [id]: own } : {};
  const table = readTable(system, { fighters, by: id, typed: parsed(typed) });
  const damaged = [character, typed].filter((text) => parsed(text) === undefined);
  return { table, lines: [], undone: [], damaged, writes: [], release: own || typed !== "null" ? 1 : undefined };
}

/**
 * One game of a file that "Save everything" wrote, in any release.
 * @type {(system: string, raw: any) => Stored}
 */
export function readSaved(system, raw) {
  return (raw?.table ? readStored : fromEvents)(system, raw, JSON.stringify(raw ?? null));
}

/**
 * The part of the migration that needs the game's rules.
 * @type {(stored: Stored, rules: {syllabus: any, fighting: any}) => void}
 */
export function finishMigration(stored, { syllabus, fighting }) {
  const { fighters, typed, by } = stored.table;
  for (const { name, whose, foe_stat } of stored.release ? [...syllabus.inputs, ...syllabus.roll_stats] : []) {
    if (!(name in typed)) continue;
    // Release 1 kept some of a character's stats, such as a shield's, only among the values typed into rollers.
    if (stored.release === 1 && whose === "you" && fighters[by ?? ""]) fighters[by ?? ""].stats[name] ??= typed[name];
    if (foe_stat) fighters[UNNAMED_FOE].stats[foe_stat] ??= typed[name];
  }
  // An account was stored as what was left in it.
  for (const { id, stats, condition } of stored.release ? Object.values(fighters) : []) {
    for (const [name, { account }] of Object.entries(fighting.conditions).filter(([, each]) => each.account)) {
      const usual = syllabus.inputs.find((/** @type {any} */ spec) => spec.name === account.stat)?.default;
      const asSpent = (/** @type {any} */ left) => {
        const spent = Number(stats[account.stat] ?? usual ?? 0) - Number(left ?? Number.NaN);
        return Number.isInteger(spent) ? { spent } : left;
      };
      if (name in condition) condition[name] = asSpent(condition[name]);
      for (const each of changesTo(stored, id, name))
        Object.assign(each, { was: asSpent(each.was), now: asSpent(each.now) });
    }
  }
  // A stat that has since become a condition stood in for that condition's default.
  for (const { id, stats, condition } of stored.release ? Object.values(fighters) : []) {
    for (const name of Object.keys(stats).filter((each) => fighting.conditions[each]?.worked_out === false)) {
      for (const each of changesTo(stored, id, name))
        Object.assign(each, { was: each.was ?? stats[name], now: each.now ?? stats[name] });
      condition[name] ??= stats[name];
      delete stats[name];
    }
  }
  stored.release = undefined;
}

/** @type {(stored: Stored, fighter: string, condition: string) => Line["patch"]} */
function changesTo({ lines }, fighter, condition) {
  const wanted = ["fighters", fighter, "condition", condition].join();
  return lines.flatMap(({ patch }) => patch).filter(({ path }) => path.join() === wanted);
}

/** @type {(system: string, raw: any, text: string) => Stored} */
function fromEvents(system, raw, text) {
  const named = listOf(raw?.fighters).filter((fighter) => isText(fighter?.id));
  const table = readTable(system, { ...raw, fighters: Object.fromEntries(named.map((each) => [each.id, each])) });
  const events = listOf(raw?.events).filter(isEvent);
  /** @type {any} */
  let turn = null;
  /** @type {Line[]} */
  const lines = events.map(({ id, time, label, changes, ...event }) => {
    const moment = String(turn?.title ?? "");
    // An event left out the order where it was that of the event before.
    if (event.turn !== undefined) turn = event.turn && { order: turn?.order, ...event.turn };
    const patch = patchOf(table, () => {
      setConditions(table, event.set);
      if (event.fight !== undefined) table.fight = event.fight;
      table.turn = table.fight && turn && presentTurn(turn, time);
    });
    return { id, time, label, moment, changes, time_changes: [], patch: [...patch, ...oldFoePatch(event.oldFoe)] };
  });
  const stored = readStored(system, { table, lines, release: 2 }, text);
  const isWhole = named.length === raw?.fighters?.length && events.length === raw.events?.length;
  return isWhole ? stored : { ...stored, damaged: [text] };
}

/** @type {(old: any, time: number) => Turn} */
function presentTurn({ round, current, order, declared, begun }, time) {
  const moves = (/** @type {[string, unknown]} */ [by, ids]) => [
    by,
    listOf(ids).map((what) => ({ do: "roll", by, what })),
  ];
  return {
    seed: Math.trunc(time) % 2 ** 24 || 0,
    round,
    played: 0,
    order: listOf(order).map(({ fighter, action, value, rank }, at) => {
      return { fighter, action, value, rank, done: at < current, last_blow: false };
    }),
    declared: Object.fromEntries(
      Object.entries(declared ?? {})
        .filter(([, ids]) => listOf(ids).length)
        .map(moves),
    ),
    declaring: [],
    begun: listOf(begun),
    attack: null,
  };
}

/**
 * "New foe" kept the numbers that it had cleared, for Undo.
 * @type {(oldFoe: any) => Line["patch"]}
 */
function oldFoePatch(oldFoe) {
  const cleared = (/** @type {string[]} */ path, /** @type {any} */ values) =>
    Object.entries(values ?? {}).map(([name, was]) => ({ path: [...path, name], was }));
  return [...cleared(["typed"], oldFoe?.typed), ...cleared(["fighters", UNNAMED_FOE, "stats"], oldFoe?.stats)];
}

/** @param {any} raw */
function isEvent(raw) {
  return (
    isText(raw?.id) &&
    isText(raw.label) &&
    isListOf(raw.changes, isRecord) &&
    isRecord(raw.set) &&
    Object.values(raw.set).every(isRecord) &&
    (!raw.fight || Array.isArray(raw.fight)) &&
    (!raw.turn || isListOf(raw.turn.order ?? [], isRecord))
  );
}

/**
 * Undefined if the text is not JSON.
 * @param {string} text
 */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
