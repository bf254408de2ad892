// @ts-check
// All that this browser keeps, as one file: every game's fighters, fight and typed values, and the roll log.
/** @import { Fighter } from "../core/state/types.js" */
import { gameOf, rollLog, store } from "../core/index.js";
import { present } from "../core/state/events.js";
import { isRecord, readGame } from "../core/state/stored.js";
import { addFighters } from "./arrivals.js";
import { download } from "./party-file.js";

const FORMAT = 1;
const MAX_BYTES = 10_000_000;

/** @param {string[]} systems */
export function saveEverything(systems) {
  const games = Object.fromEntries(systems.map((system) => [system, gameOf(system).stored]));
  const text = JSON.stringify({ fightbook: FORMAT, games, log: rollLog.entries });
  download(`fightbook-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
}

/** @param {File} file */
export async function holdsEverything(file) {
  return /^\s*\{\s*"fightbook"/.test(await file.slice(0, 100).text());
}

/**
 * A game with no fighters here is restored whole. One that has some keeps them, and gains those whom it lacks.
 * @param {File} file
 * @param {Map<string, string>} systems Their names, by id.
 * @returns {Promise<{fighters: Fighter[], notes: string[], problems: string[]}>}
 */
export async function openEverything(file, systems) {
  const refused = (/** @type {string} */ why) => ({ fighters: [], notes: [], problems: [`${file.name} ${why}`] });
  if (file.size > MAX_BYTES) return refused("is larger than the limit of 10 MB.");
  const saved = await new Response(file).json().catch(() => null);
  if (saved?.fightbook > FORMAT) return refused("comes from a newer version of this site. Reload, and try again.");
  if (!isRecord(saved?.games)) return refused("is damaged or incomplete.");

  const [fighters, notes] = [/** @type {Fighter[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [system, raw] of Object.entries(saved.games)) {
    const stored = readGame(system, raw ?? {});
    const [theirs, game] = [present(stored), gameOf(system)];
    if (!systems.has(system)) {
      if (theirs.fighters.length) notes.push(`This book has no game called '${system}', so its fighters are left out.`);
    } else if (!game.now.fighters.length) {
      const deletedHere = game.now.deleted.filter(({ id }) => !stored.fighters.some((each) => each.id === id));
      const typed = { ...game.now.typed, ...stored.typed };
      game.stored = { ...stored, fighters: [...stored.fighters, ...deletedHere], typed };
      fighters.push(...theirs.fighters);
    } else {
      fighters.push(...addFighters(theirs.fighters));
      if (theirs.fight && JSON.stringify(theirs.turn) !== JSON.stringify(game.now.turn)) {
        notes.push(`${systems.get(system)} already has fighters here, so the file's fight was not taken up.`);
      }
    }
  }
  const rolls = [...rollLog.entries, ...(Array.isArray(saved.log) ? saved.log.filter(isRecord) : [])];
  rollLog.entries = [...new Map(rolls.map((roll) => [`${roll.time} ${roll.summary}`, roll])).values()].sort(
    (a, b) => b.time - a.time,
  );
  store.persist();
  return { fighters, notes, problems: [] };
}
