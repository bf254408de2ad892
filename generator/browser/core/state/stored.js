// @ts-check
// Reads what storage or a saved file holds for a game. A part that is spoiled is blank again, and the rest stands.
/** @import { Fighter, Inputs, Line, Present, Splice, Stored, Table } from "./types.js" */

export const UNNAMED_FOE = "unnamed-foe";

/**
 * If anything is left out, the record's `text` is kept among the `damaged`.
 * @type {(system: string, raw: any, text: string) => Stored}
 */
export function readStored(system, raw, text) {
  const table = readTable(system, raw?.table);
  const [written, undone] = [listOf(raw?.lines), listOf(raw?.undone)];
  // Undo can't pass a spoiled line, so those before it go too.
  const lines = written.slice(written.findLastIndex((line) => !isLine(line)) + 1);
  const isWhole = holdsAll(table, raw?.table ?? "") && lines.length === raw.lines?.length && undone.every(isSplice);
  return {
    table,
    lines,
    undone: isWhole ? undone : [],
    damaged: [...listOf(raw?.damaged).filter(isText), ...(isWhole ? [] : [text])],
    writes: listOf(raw?.writes),
    release: raw?.release,
  };
}

/** @type {(system: string, raw: any) => Table} */
export function readTable(system, raw) {
  const written = isRecord(raw?.fighters) ? raw.fighters : {};
  const fighters = Object.entries({ ...written, [UNNAMED_FOE]: { ...written[UNNAMED_FOE], name: "The foe" } })
    .filter(([, fighter]) => isRecord(fighter))
    .map(([id, fighter]) => [id, readFighter(system, { ...fighter, id })]);
  const isRunning = Array.isArray(raw?.fight) && isTurn(raw.turn);
  return {
    fighters: Object.fromEntries(fighters),
    fight: isRunning ? raw.fight.filter(isText) : null,
    turn: isRunning ? raw.turn : null,
    by: isText(raw?.by) ? raw.by : null,
    at: isText(raw?.at) ? raw.at : null,
    typed: plainValues(raw?.typed),
  };
}

/** @type {(system: string, raw: any) => Fighter} */
export function readFighter(system, raw) {
  const text = (/** @type {string} */ key) => (isText(raw[key]) ? raw[key] : "");
  return {
    id: raw.id,
    name: text("name"),
    system,
    style: text("style"),
    stats: plainValues(raw.stats),
    maneuvers: isRecord(raw.maneuvers) ? raw.maneuvers : {},
    has: listOf(raw.has).filter(isText),
    side: text("side") || "party",
    notes: text("notes"),
    condition: isRecord(raw.condition) ? raw.condition : {},
    ...(listOf(raw.favorites).length && { favorites: raw.favorites.filter(isText) }),
    ...(text("defense") && { defense: raw.defense }),
    ...(typeof raw.asked === "boolean" && { asked: raw.asked }),
    ...(raw.id === UNNAMED_FOE && { unnamed: true }),
    ...(raw.deleted > 0 && { deleted: raw.deleted }),
  };
}

/**
 * Deleted fighters are apart, and hold nobody.
 * @type {(stored: Stored) => Present}
 */
export function present({ table, lines, undone, damaged }) {
  const deleted = Object.values(table.fighters).filter((fighter) => fighter.deleted);
  const stands = (/** @type {[string, unknown]} */ [, value]) => !deleted.some(({ id }) => mentions(value, id));
  const here = new Map(
    Object.values(table.fighters)
      .filter((fighter) => !fighter.deleted)
      .map((each) => [
        each.id,
        { ...each, condition: Object.fromEntries(Object.entries(each.condition).filter(stands)) },
      ]),
  );
  const unnamed = /** @type {Fighter} */ (here.get(UNNAMED_FOE));
  const target = (table.at !== table.by && here.get(table.at ?? "")) || unnamed;
  const actor = here.get(table.by ?? "");
  return {
    fighters: [...here.values()].filter((fighter) => fighter !== unnamed),
    deleted,
    unnamed,
    ...(actor && actor !== target ? { by: actor, at: target } : { by: null, at: null }),
    fight: table.fight?.flatMap((id) => here.get(id) ?? []) ?? null,
    turn: table.turn,
    typed: table.typed,
    lines,
    canRedo: undone.length > 0,
    damaged,
  };
}

/**
 * Whether a value of a condition names this fighter, as a hold does.
 * @type {(value: unknown, id: string) => boolean}
 */
export function mentions(value, id) {
  return JSON.stringify(value).includes(JSON.stringify(id));
}

/** @type {(raw: unknown) => Inputs} */
export function plainValues(raw) {
  const isGiven = (/** @type {unknown} */ value) => typeof value !== "object" && String(value ?? "").trim() !== "";
  return Object.fromEntries(Object.entries(isRecord(raw) ? raw : {}).filter(([, value]) => isGiven(value)));
}

/**
 * Whether every value that was written has been read.
 * @type {(read: any, written: any) => boolean}
 */
function holdsAll(read, written) {
  if (read === written) return true;
  return Object(written) === written && Object.keys(written).every((key) => holdsAll(read?.[key], written[key]));
}

/** @param {any} raw */
function isTurn(raw) {
  const isSlot = (/** @type {any} */ slot) =>
    isText(slot?.fighter) && Number.isInteger(slot.action) && isListOf(slot.rank, Number.isInteger);
  const isMove = (/** @type {any} */ move) => isText(move?.do) && isText(move.by) && isText(move.what);
  return (
    [raw?.seed, raw?.round, raw?.played].every(Number.isInteger) &&
    isListOf(raw.order, isSlot) &&
    isRecord(raw.declared) &&
    Object.values(raw.declared).every((moves) => isListOf(moves, isMove)) &&
    isListOf(raw.declaring, isText) &&
    isListOf(raw.begun, isText) &&
    (raw.attack === null || isMove(raw.attack))
  );
}

/** @type {(raw: any) => raw is Line} */
function isLine(raw) {
  return (
    [raw?.id, raw?.label, raw?.moment].every(isText) &&
    isListOf(raw.changes, isRecord) &&
    isListOf(raw.time_changes, isRecord) &&
    isListOf(raw.patch, isDifference) &&
    (raw.command === undefined || isText(raw.command?.do)) &&
    (raw.undo === undefined || isSplice(raw.undo))
  );
}

/** @param {any} raw */
function isDifference(raw) {
  const isItems = (/** @type {unknown} */ side) => isListOf(side, Array.isArray);
  return isListOf(raw?.path, isText) && (!raw.isItems || [raw.was, raw.now].every(isItems));
}

/** @type {(raw: any) => raw is Splice} */
function isSplice(raw) {
  return Number.isInteger(raw?.drop) && isListOf(raw.lines, isLine);
}

/** @type {(raw: unknown) => raw is Record<string, any>} */
export function isRecord(raw) {
  return typeof raw === "object" && raw !== null && !Array.isArray(raw);
}

/** @type {(raw: unknown, isItem: (item: any) => boolean) => boolean} */
export function isListOf(raw, isItem) {
  return Array.isArray(raw) && raw.every((item) => isItem(item));
}

/** @type {(raw: unknown) => raw is string} */
export function isText(raw) {
  return typeof raw === "string";
}

/** @type {(raw: unknown) => any[]} */
export function listOf(raw) {
  return Array.isArray(raw) ? raw : [];
}
