// @ts-check
// Opening and saving files on the roster's page, and what the page says about it.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./lazy.js" */
import { gameOf, nameOf } from "../core/index.js";
import { addFighters } from "./arrivals.js";
import { button } from "./controls.js";
import { holdsEverything, openEverything } from "./everything.js";
import { openPartyFile, savePartyFile } from "./party-file.js";

/** @type {(file: File, page: Page) => Promise<void>} */
export async function openFile(file, page) {
  const { fighters, notes, problems, system } = await read(file, page);
  if (problems.length) return page.notice.complain("That file could not be opened. Nothing has changed.", problems);
  if (system) page.go({ game: system });
  if (fighters.length) reportAdded(fighters, page, notes);
  else page.notice.tell("Everyone in that file is here already.", notes);
}

/** @type {(file: File, page: Page) => Promise<{fighters: Fighter[], notes: string[], problems: string[], system?: string}>} */
async function read(file, { systems, game }) {
  const mainOf = (/** @type {Fighter[]} */ all) => (all.find(({ system }) => system === game.system) ?? all[0])?.system;
  if (await holdsEverything(file)) {
    const opened = await openEverything(file, systems);
    return { ...opened, system: mainOf(opened.fighters) };
  }
  const { fighters, problems } = await openPartyFile(file, [...systems.keys()]);
  const added = problems.length ? [] : addFighters(fighters);
  const notes = added.length && added.length < fighters.length ? ["The others in the file are here already."] : [];
  return { fighters: added, notes, problems, system: mainOf(fighters) };
}

/** @type {(fighters: Fighter[], page: Page, notes?: string[]) => void} */
export function reportAdded(fighters, { notice, systems }, notes = []) {
  const games = [...new Set(fighters.map(({ system }) => system))];
  const named = (/** @type {Fighter} */ each) =>
    nameOf(each) + (games.length > 1 ? ` (${systems.get(each.system)})` : "");
  const undo = () => {
    for (const system of games) gameOf(system).remove(fighters.map(({ id }) => id));
    notice.clear();
  };
  const who = fighters.length > 8 ? `${fighters.length} fighters` : fighters.map(named).join(", ");
  notice.tell(`Added ${who}.`, notes, button("Undo", undo));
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
