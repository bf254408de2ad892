// @ts-check
// All that this browser keeps, as one file: every game's fighters, fight and typed values, and the roll log.
/** @import { Game } from "../core/state/game.js" */
/** @import { Present, Stored } from "../core/state/types.js" */
/** @import { Page } from "./page.js" */
import { action, download, gameOf, nameOf, rollLog, store } from "../core/index.js";
import { readSaved } from "../core/state/migration.js";
import { isRecord, present } from "../core/state/stored.js";
import { addFighters, isSameName } from "./arrivals.js";

const FORMAT = 2;
const MAX_BYTES = 10_000_000;

/** @typedef {{game: Game, name: string, stored: Stored, theirs: Present}} SavedGame */

/** @param {string[]} systems */
export function saveEverything(systems) {
  const games = Object.fromEntries(systems.map((system) => [system, gameOf(system).saved]));
  const text = JSON.stringify({ fightbook: FORMAT, games, log: rollLog.entries });
  download(`fightbook-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
}

/** @param {File} file */
export async function holdsEverything(file) {
  return /^\s*\{\s*"fightbook"/.test(await file.slice(0, 100).text());
}

/**
 * Restores each game whole. Where that would replace fighters, it asks first. Returns what is wrong with the file.
 * @type {(file: File, page: Page) => Promise<string[]>}
 */
export async function openEverything(file, page) {
  if (file.size > MAX_BYTES) return [`${file.name} is larger than the limit of 10 MB.`];
  const saved = await new Response(file).json().catch(() => null);
  if (saved?.fightbook > FORMAT)
    return [`${file.name} comes from a newer version of this site. Reload, and try again.`];
  if (!isRecord(saved?.games)) return [`${file.name} is damaged or incomplete.`];

  const { notice, systems } = page;
  const [games, notes] = [/** @type {SavedGame[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [system, raw] of Object.entries(saved.games)) {
    const [stored, name] = [readSaved(system, raw), systems.get(system)];
    const theirs = present(stored);
    if (name && bringsNews(gameOf(system), stored)) games.push({ game: gameOf(system), name, stored, theirs });
    if (!name && theirs.fighters.length)
      notes.push(`This book has no game called '${system}', so its fighters are left out.`);
  }
  const clashing = games.filter(({ game }) => game.now.fighters.length);
  const answer = clashing.length
    ? await notice.choose(
        "There are fighters here already. Put the file’s in their place?",
        clashing.map(
          ({ name, game, theirs }) => `${name}: here, ${summary(game.now)}. In the file, ${summary(theirs)}.`,
        ),
        ["Restore the file", "Keep mine, and add those missing"],
      )
    : 0;
  if (answer < 0) return [];

  const before = games.map(({ game }) => game.saved);
  const lines = games.flatMap((each) => (answer && clashing.includes(each) ? addMissing(each) : restore(each)));
  mergeRolls(saved.log);
  store.persist();
  const peopled = games.filter(({ theirs }) => theirs.fighters.length).map(({ game }) => game);
  if (peopled.length && !peopled.includes(page.game)) page.go({ game: peopled[0].system });
  const undo = () => {
    for (const [position, { game }] of games.entries()) game.open(before[position]);
    notice.clear();
  };
  if (games.length) notice.tell(`Opened ${file.name}.`, [...lines, ...notes], action("Undo", undo));
  else notice.tell("Everything in that file is here already.", notes);
  return [];
}

/**
 * A game that the file never played takes nothing away from this browser's.
 * @type {(game: Game, stored: Stored) => boolean}
 */
function bringsNews(game, stored) {
  const { fighters, deleted, typed, lines } = present(stored);
  const isUsed = fighters.length + deleted.length + Object.keys(typed).length + lines.length > 0;
  return isUsed && JSON.stringify(stored.table) !== JSON.stringify(game.saved.table);
}

/** @param {Present} now */
function summary({ fighters, turn }) {
  const names = fighters.length > 8 ? `${fighters.length} fighters` : fighters.map(nameOf).join(", ");
  return `${names || "no fighters"}${turn ? ", in mid-fight" : ""}`;
}

/** @param {SavedGame} saved */
function restore({ game, name, stored, theirs }) {
  game.open(stored);
  return [`${name}: restored ${summary(theirs)}.`];
}

/** @param {SavedGame} saved */
function addMissing({ game, name, theirs }) {
  const known = theirs.fighters.flatMap((newer) => {
    const kept = game.fighter(newer.id) ?? game.now.fighters.find((each) => isSameName(each.name, newer.name));
    return kept ? [{ kept, newer }] : [];
  });
  const missing = theirs.fighters.filter((fighter) => !known.some(({ newer }) => newer === fighter));
  const differing = known.filter(
    ({ kept, newer }) => JSON.stringify({ ...newer, id: kept.id }) !== JSON.stringify(kept),
  );
  const leftOut = [
    ...differing.map(({ newer }) => `its ${nameOf(newer)}`),
    theirs.fight && "its fight",
    theirs.lines.length && "its log",
    theirs.deleted.length && "its deleted fighters",
    Object.keys({ ...theirs.typed, ...theirs.unnamed.stats }).length && "the numbers typed into its rollers",
  ].filter(Boolean);
  const added = addFighters(missing, known).map(nameOf).join(", ") || "nobody";
  return [`${name}: added ${added}.${leftOut.length ? ` Left in the file: ${leftOut.join(", ")}.` : ""}`];
}

/** @param {unknown} log */
function mergeRolls(log) {
  const rolls = [...rollLog.entries, ...(Array.isArray(log) ? log.filter(isRecord) : [])];
  const distinct = new Map(rolls.map((roll) => [`${roll.time} ${roll.summary}`, roll]));
  rollLog.entries = /** @type {typeof rollLog.entries} */ ([...distinct.values()]).sort((a, b) => b.time - a.time);
}
