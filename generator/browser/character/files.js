// @ts-check
// Opening and saving files on the roster's page, and what the page says about it.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./page.js" */
import { gameOf, nameOf } from "../core/index.js";
import { addFighters, applyUpdates, reportArrivals, updateBy } from "./arrivals.js";
import { holdsEverything, openEverything } from "./everything.js";
import { openPartyFile, savePartyFile } from "./party-file.js";

/** @type {(file: File, page: Page) => Promise<void>} */
export async function openFile(file, page) {
  const problems = await ((await holdsEverything(file)) ? openEverything(file, page) : openParty(file, page));
  if (problems.length) page.notice.complain("That file could not be opened. Nothing has changed.", problems);
}

/** @type {(file: File, page: Page) => Promise<string[]>} */
async function openParty(file, page) {
  const { fighters, problems } = await openPartyFile(file, [...page.systems.keys()]);
  if (problems.length) return problems;
  const known = (await Promise.all(fighters.map(updateBy))).flatMap((update) => update ?? []);
  const differing = known.filter(({ differences }) => differences.length);
  const answer = differing.length
    ? await page.notice.choose(
        "The file differs from the roster. An update keeps each fighter’s condition and notes.",
        differing.map(({ kept, differences }) => `${nameOf(kept)}: ${differences.join("; ")}`),
        ["Update", "Add as new", "Leave as they are"],
      )
    : 0;
  if (answer < 0) return [];
  const here = answer === 1 ? known.filter((update) => !differing.includes(update)) : known;
  const fresh = fighters.filter((fighter) => !here.some(({ newer }) => newer === fighter));
  const unused = here.filter(({ kept, newer }) => hasOwnState(newer, kept)).map(({ kept }) => nameOf(kept));
  const notes = unused.length ? [`The file’s condition and notes are not used for ${unused.join(", ")}.`] : [];
  const arrivals = { added: addFighters(fresh, here), updated: applyUpdates(answer ? [] : differing), notes };
  page.go({ game: (fighters.find(({ system }) => system === page.game.system) ?? fighters[0]).system });
  reportArrivals(page, arrivals);
  return [];
}

/** @type {(newer: Fighter, kept: Fighter) => boolean} */
function hasOwnState(newer, kept) {
  const differs = (/** @type {string} */ name) =>
    JSON.stringify(newer.condition[name]) !== JSON.stringify(kept.condition[name]);
  return Object.keys(newer.condition).some(differs) || Boolean(kept.notes && newer.notes && newer.notes !== kept.notes);
}

/** @param {Page} page */
export async function saveParty({ game, systems, notice }) {
  const everyone = [...systems.keys()].flatMap((system) => gameOf(system).now.fighters);
  let { fighters } = game.now;
  if (everyone.length > fighters.length) {
    const answers = [`Every game (${everyone.length})`, `Only ${systems.get(game.system)} (${fighters.length})`];
    const answer = await notice.choose("You have fighters in more than one game. Which go in the file?", [], answers);
    if (answer < 0) return;
    if (answer === 0) fighters = everyone;
  }
  const problems = await savePartyFile(fighters);
  if (problems.length)
    notice.complain("Mend this first, or use “Save everything”, which takes them as they are.", problems);
  else notice.tell(`Saved ${fighters.length > 1 ? `all ${fighters.length} fighters` : nameOf(fighters[0])} in a file.`);
}
