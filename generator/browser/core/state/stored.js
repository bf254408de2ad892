// @ts-check
// Reads what storage holds for a game. A part that is spoiled is blank again, and the rest stands.
/** @import { Applied, Fighter, Inputs, Stored } from "./types.js" */

export const UNNAMED_FOE = "unnamed-foe";

/** @type {(system: string, raw: any) => Stored} */
export function readGame(system, raw) {
  const byId = new Map();
  for (const fighter of listOf(raw.fighters)) {
    if (isText(fighter?.id)) byId.set(fighter.id, readFighter(system, fighter));
  }
  const foe = { ...byId.get(UNNAMED_FOE), id: UNNAMED_FOE, name: "The foe" };
  byId.set(UNNAMED_FOE, { ...readFighter(system, foe), unnamed: true });
  return {
    fighters: [...byId.values()],
    events: withOrders(listOf(raw.events)).filter(isEvent),
    by: isText(raw.by) ? raw.by : null,
    at: isText(raw.at) ? raw.at : null,
    typed: plainValues(raw.typed),
  };
}

/**
 * Events as they are written. Most turns keep the order of the one before, which is then left out.
 * @type {(events: Applied[]) => object[]}
 */
export function withoutRepeatedOrders(events) {
  /** @type {unknown} */
  let last;
  return events.map((event) => {
    if (!event.turn) return event;
    const isRepeated = event.turn.order === last;
    last = event.turn.order;
    return isRepeated ? { ...event, turn: { ...event.turn, order: undefined } } : event;
  });
}

/** @type {(events: any[]) => any[]} */
function withOrders(events) {
  /** @type {unknown} */
  let last;
  return events.map((event) => {
    if (!isRecord(event?.turn)) return event;
    last = event.turn.order ?? last;
    return event.turn.order ? event : { ...event, turn: { ...event.turn, order: last } };
  });
}

/**
 * The first release kept one character for each game, and one set of typed inputs.
 * @type {(system: string, character: any, typed: unknown) => Stored}
 */
export function readReleasedGame(system, character, typed) {
  const id = "my-character";
  const fighters = character?.system === system ? [{ ...character, id }] : [];
  return readGame(system, { fighters, by: fighters.length ? id : null, typed });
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
    ...(raw.deleted > 0 && { deleted: raw.deleted }),
  };
}

/** @type {(raw: unknown) => Inputs} */
export function plainValues(raw) {
  const isGiven = (/** @type {unknown} */ value) => typeof value !== "object" && String(value ?? "").trim() !== "";
  return Object.fromEntries(Object.entries(isRecord(raw) ? raw : {}).filter(([, value]) => isGiven(value)));
}

/** @type {(raw: any) => raw is Applied} */
function isEvent(raw) {
  return (
    isText(raw?.id) &&
    isText(raw.label) &&
    isListOfRecords(raw.changes) &&
    isRecord(raw.set) &&
    Object.values(raw.set).every(isRecord) &&
    (!raw.fight || Array.isArray(raw.fight)) &&
    (!raw.turn || isListOfRecords(raw.turn.order))
  );
}

/** @type {(raw: unknown) => raw is Record<string, any>} */
export function isRecord(raw) {
  return typeof raw === "object" && raw !== null && !Array.isArray(raw);
}

/** @type {(raw: unknown) => boolean} */
function isListOfRecords(raw) {
  return Array.isArray(raw) && raw.every(isRecord);
}

/** @type {(raw: unknown) => raw is string} */
function isText(raw) {
  return typeof raw === "string";
}

/** @type {(raw: unknown) => any[]} */
function listOf(raw) {
  return Array.isArray(raw) ? raw : [];
}
