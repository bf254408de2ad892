// @ts-check
// A game's present state is its fighters with its events merged in. That takes no engine and no rules.
/** @import { Applied, Condition, FightEvent, Fighter, Present, Stored } from "./types.js" */
import { UNNAMED_FOE, withoutRepeatedOrders } from "./stored.js";

export const MOST_EVENTS = 300;
const MOST_LETTERS = 400_000; // A browser keeps about five million, for all games together.

/** @type {(stored: Stored) => Present} */
export function present({ fighters, events, by, at, typed }) {
  const { set, fight, turn = null } = merged(events);
  const deleted = fighters.filter((fighter) => fighter.deleted);
  const stands = (/** @type {unknown} */ value) => value !== null && !deleted.some(({ id }) => mentions(value, id));
  const all = fighters.map((fighter) => {
    const values = Object.entries({ ...fighter.condition, ...set[fighter.id] });
    return { ...fighter, condition: Object.fromEntries(values.filter(([, value]) => stands(value))) };
  });
  const here = new Map(all.filter((fighter) => !fighter.deleted).map((fighter) => [fighter.id, fighter]));
  const unnamed = /** @type {Fighter} */ (here.get(UNNAMED_FOE));
  const target = (at !== by && here.get(at ?? "")) || unnamed;
  const actor = here.get(by ?? "");
  const pair = actor && actor !== target ? { by: actor, at: target } : { by: null, at: null };
  return {
    fighters: [...here.values()].filter((fighter) => fighter !== unnamed),
    deleted: all.filter((fighter) => fighter.deleted),
    unnamed,
    ...pair,
    fight: fight?.flatMap((id) => here.get(id) ?? []) ?? null,
    turn: fight ? turn : null,
    events,
    typed,
  };
}

/**
 * Whether a value of a condition names this fighter, as a hold does.
 * @type {(value: unknown, id: string) => boolean}
 */
export function mentions(value, id) {
  return JSON.stringify(value).includes(JSON.stringify(id));
}

/**
 * Adds an event. Past the limits the oldest become one, so that they can still be undone, though only together.
 * `letters` is no less than the room that the events take so far. It spares a count while there is room to spare.
 * @type {(events: Applied[], event: Applied, letters: number) => void}
 */
export function append(events, event, letters) {
  const order = events.findLast(({ turn }) => turn)?.turn?.order;
  if (event.turn && order && JSON.stringify(order) === JSON.stringify(event.turn.order)) event.turn.order = order;
  events.push(event);
  const mayBeLong = letters + JSON.stringify(event).length > MOST_LETTERS;
  const isLong = () =>
    mayBeLong && events.length > 4 && JSON.stringify(withoutRepeatedOrders(events)).length > MOST_LETTERS;
  while (events.length > MOST_EVENTS || isLong()) {
    const start = startOfFight(events);
    const first = start === 0 || start === 1 ? start + 1 : 0;
    const two = events.slice(first, first + 2);
    const one = { id: `${two[1].id}+`, time: two[1].time, label: "Earlier changes", changes: [], ...merged(two) };
    events.splice(first, 2, one);
  }
}

/**
 * The position of the event that began the latest fight, or -1.
 * @type {(events: Applied[]) => number}
 */
export function startOfFight(events) {
  return events.findLastIndex((event) => event.starts);
}

/**
 * An event can be taken back if nothing since has built on it.
 * @type {(events: Applied[], id: string | undefined) => boolean}
 */
export function canUndo(events, id) {
  const position = events.findIndex((event) => event.id === id);
  if (position < 0) return false;
  const [event, ...later] = events.slice(position);
  if (event.turn !== undefined || event.fight !== undefined || event.oldFoe) return later.length === 0;
  const since = merged(later).set;
  return !valuesIn(event.set).some(([fighter, name]) => since[fighter]?.[name] !== undefined);
}

/**
 * Whether an event was worked out from conditions that have changed since.
 * @type {(now: Present, event: FightEvent) => boolean}
 */
export function isStale(now, event) {
  const conditions = new Map([...now.fighters, now.unnamed].map(({ id, condition }) => [id, condition]));
  return valuesIn(event.before ?? {}).some(
    ([id, name, was]) =>
      !conditions.has(id) || JSON.stringify(conditions.get(id)?.[name] ?? null) !== JSON.stringify(was),
  );
}

/** @type {(events: FightEvent[]) => Pick<FightEvent, "set" | "turn" | "fight">} */
function merged(events) {
  /** @type {ReturnType<typeof merged>} */
  const all = { set: {} };
  for (const { set, turn, fight } of events) {
    for (const id of Object.keys(set)) all.set[id] = { ...all.set[id], ...set[id] };
    if (turn !== undefined) all.turn = turn;
    if (fight !== undefined) all.fight = fight;
  }
  return all;
}

/** @type {(byFighter: Record<string, Condition>) => [fighter: string, name: string, value: unknown][]} */
function valuesIn(byFighter) {
  return Object.entries(byFighter).flatMap(([id, values]) =>
    Object.entries(values).map(([name, value]) => /** @type {[string, string, unknown]} */ ([id, name, value])),
  );
}
