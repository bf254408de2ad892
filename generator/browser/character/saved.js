// One character is kept for each system, as it was typed, beside what the engine last made of it.
import { ask, loadData, store } from "../core/index.js";

const UNNAMED = "My character";

export function blank(system) {
  return { name: "", system, style: "", stats: {}, maneuvers: {}, has: [] };
}

/** The saved character, or null. Any part that storage has spoiled is blank again. */
export function savedCharacter(system) {
  const stored = store.get(`character.${system}`, {});
  if (stored.system !== system) return null;
  const sound = ([key, empty]) => [key, stored[key]?.constructor === empty.constructor ? stored[key] : empty];
  return Object.fromEntries(Object.entries(blank(system)).map(sound));
}

export function nameOf(character) {
  return character.name.trim() || UNNAMED;
}

/** The engine's reading of a character: see `character` in engine/learning_requests.py. */
export async function assess(character, resources = [], options = {}) {
  const syllabus = await loadData(`syllabus/${character.system}`);
  return ask({ do: "character", syllabus, written: { ...character, name: nameOf(character) }, resources }, options);
}

/** Keeps the standings, so that other pages can mark their rows before the engine has loaded. */
export function keepStandings(system, standings) {
  if (JSON.stringify(standings) !== JSON.stringify(store.get(`standings.${system}`, {}))) {
    store.set(`standings.${system}`, standings);
  }
}

/** Gives every roller these inputs in place of the player's remembered ones. Those of the foe and the table stay. */
export function tellRollers(syllabus, inputs) {
  const own = [...syllabus.inputs.filter((spec) => spec.whose === "you"), ...syllabus.known_inputs];
  const key = `stats.${syllabus.system}`;
  const others = Object.entries(store.get(key, {})).filter(([name]) => !own.some((spec) => spec.name === name));
  store.set(key, { ...Object.fromEntries(others), ...inputs });
}

export function forget(syllabus) {
  store.set(`character.${syllabus.system}`, null);
  keepStandings(syllabus.system, {});
  tellRollers(syllabus, {});
}
