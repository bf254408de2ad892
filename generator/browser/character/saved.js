// The character whom a game's pages are marked for, and what the engine makes of them.
import { ask, gameOf, loadData, nameOf } from "../core/index.js";

export { nameOf };

export function blank(system) {
  return { name: "", system, style: "", stats: {}, maneuvers: {}, has: [] };
}

/** A copy of the character who acts, or null. */
export function savedCharacter(system) {
  const { by } = gameOf(system).now;
  if (!by || by.unnamed) return null;
  return structuredClone(Object.fromEntries(Object.keys(blank(system)).map((key) => [key, by[key]])));
}

/** Returns whether the character will outlast the tab. */
export function save(character) {
  const game = gameOf(character.system);
  const { by } = game.now;
  if (by) game.edit(by.id, (fighter) => Object.assign(fighter, character));
  else game.add([character], { acts: true });
  return game.isKept;
}

/** The engine's reading of a character: see `character` in engine/fighters/requests.py. */
export async function assess(character, resources = [], options = {}) {
  const syllabus = await loadData(`syllabus/${character.system}`);
  return ask({ do: "character", syllabus, written: { ...character, name: nameOf(character) }, resources }, options);
}
