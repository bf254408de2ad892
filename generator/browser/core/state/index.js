// @ts-check
// Everything that the browser keeps about fighters and rolls. No other code reads or writes it in the store.
/** @import { Fighter, LoggedRoll } from "./types.js" */
import { ask } from "../engine.js";
import { loadData } from "../load.js";
import { store } from "../store.js";
import { Game } from "./game.js";
import { newId } from "./record.js";
import { isRecord } from "./stored.js";

export { nameOf } from "./playing.js";
export { newId } from "./record.js";

const LOG = "log";
const MOST_ROLLS = 200;
/** @type {Map<string, Game>} */
const games = new Map();

/** @param {string} system */
export function gameOf(system) {
  const game = games.get(system) ?? new Game(system, store, { ask, rules: () => loadData(`game/${system}`) });
  games.set(system, game);
  return game;
}

/** Sides are the same whatever their capitals. @type {(fighter: {side: string}) => string} */
export function sideOf({ side }) {
  return side.toLowerCase();
}

/** The party is asked how they answer an attack, and others are not, unless the GM has said otherwise. @param {Fighter} fighter */
export function isAsked(fighter) {
  return fighter.asked ?? sideOf(fighter) === "party";
}

/** The latest rolls of every game. */
export const rollLog = {
  /**
   * Newest first.
   * @returns {LoggedRoll[]}
   */
  get entries() {
    return store.get(LOG, []).filter(isWhole);
  },

  set entries(entries) {
    store.set(LOG, entries.slice(0, MOST_ROLLS));
  },

  /**
   * Returns the entry's id. An entry that brings the id of an earlier one corrects it.
   * @param {Partial<LoggedRoll>} roll
   */
  add({ id = newId(), ...roll }) {
    const entry = /** @type {LoggedRoll} */ ({ time: Date.now(), ...roll, id });
    rollLog.entries = [entry, ...rollLog.entries.filter((each) => each.id !== id)];
    return id;
  },

  /** @type {(listener: () => void, signal?: AbortSignal) => void} */
  watch(listener, signal) {
    store.watch(LOG, listener, signal);
  },
};

/** @param {any} entry */
function isWhole(entry) {
  return (
    ["address", "name", "label", "summary"].every((key) => typeof entry?.[key] === "string") &&
    isRecord(entry.inputs) &&
    !Number.isNaN(new Date(entry.time).getTime())
  );
}
