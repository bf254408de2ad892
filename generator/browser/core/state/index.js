// @ts-check
// Everything that the browser keeps about fighters and rolls. No other code reads or writes it in the store.
/** @import { LoggedRoll } from "./types.js" */
import { loadData } from "../load.js";
import { store } from "../store.js";
import { Game, newId } from "./game.js";
import { isRecord } from "./stored.js";

export { nameOf, newId } from "./game.js";

const LOG = "log";
const MOST_ROLLS = 200;
/** @type {Map<string, Game>} */
const games = new Map();

/** @param {string} system */
export function gameOf(system) {
  const known = games.get(system);
  if (known) return known;
  const game = new Game(system, store);
  games.set(system, game);
  if (game.isFromRelease && game.now.by) {
    // That release kept some of a character's stats, such as a shield's, only among the values typed into rollers.
    const isLacking = (/** @type {any} */ { name, whose }) => whose === "you" && !(name in (game.now.by?.stats ?? {}));
    const join = (/** @type {any} */ { inputs, roll_stats }) =>
      game.type([...inputs, ...roll_stats].filter(isLacking), game.now.typed);
    loadData(`syllabus/${system}`).then(join, () => {});
  }
  return game;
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
