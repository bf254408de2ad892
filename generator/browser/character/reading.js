// @ts-check
// What the engine makes of a character.
/** @import { Character } from "../core/state/types.js" */
import { ask, loadData, nameOf } from "../core/index.js";

/**
 * The part of a fighter that learning depends on, and that a link holds.
 * @param {Character} fighter
 * @returns {Character}
 */
export function characterOf(fighter) {
  const { system, style, stats, maneuvers, has } = fighter;
  return { name: nameOf(fighter), system, style, stats, maneuvers, has };
}

/**
 * See `character` in engine/requests.py.
 * @param {Character} fighter
 * @param {Parameters<typeof ask>[1]} [options]
 */
export async function assess(fighter, options = {}) {
  const syllabus = await loadData(`syllabus/${fighter.system}`);
  return ask({ do: "character", syllabus, written: characterOf(fighter) }, options);
}

/**
 * The rules of these games, by id, as a request about a file or a link takes them.
 * @param {string[]} systems
 */
export async function rulesOf(systems) {
  return Object.fromEntries(await Promise.all(systems.map(async (id) => [id, await loadData(`game/${id}`)])));
}
