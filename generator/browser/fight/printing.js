// @ts-check
// The foes of the running fight, or of the line-up for the next, on one printed page.
/** @import { Fight } from "./fight.js" */
import { foesPage, programsOf } from "../character/paper.js";
import { characterOf } from "../character/reading.js";
import { ask, loadData } from "../core/index.js";

/** @type {(fight: Fight, root: HTMLElement) => Promise<void>} */
export async function printFoes(fight, root) {
  const { game, page } = fight;
  const fighters = fight.fighters.map((fighter) => ({ ...fighter, ...characterOf(fighter) }));
  const book = await loadData(`sheet/${game.system}`);
  const request = { do: "foe_blocks", game: game.system, fighters };
  const blocks = fighters.length ? await ask({ ...request, programs: programsOf(book, fighters) }) : [];
  if (!blocks.length) return page.notice.tell("There are no foes to print. Add some to a side other than the party.");
  if (!root.isConnected) return;
  root.querySelector(".fb-paper")?.remove();
  const paper = root.appendChild(foesPage(book, blocks));
  // A phone may report that printing is over before it has read the page, so this waits for the GM's return.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => paper.remove(), { once: true });
  print();
}
