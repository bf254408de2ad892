// @ts-check
// A character in a link. They are shown, and nothing is kept until the reader adds them.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./lazy.js" */
import { ask, el, gameOf, loadData, newId } from "../core/index.js";
import { addFighters, twinOf } from "./arrivals.js";
import { button } from "./controls.js";
import { reportAdded } from "./files.js";
import { assess, rulesOf } from "./reading.js";
import { rosterUrl } from "./roster.js";
import { characterSheet, redraw } from "./sheet.js";

/**
 * The character's sheet, or null once the page has been told what to show instead.
 * @type {(text: string, page: Page, signal: AbortSignal) => Promise<HTMLElement | null>}
 */
export async function linkedCharacter(text, page, signal) {
  const games = await rulesOf([...page.systems.keys()]);
  const request = { do: "open_link", games, text, id_prefix: `${newId()}-` };
  /** @type {{characters: Fighter[], faults: {rule: string, message: string}[]}} */
  const { characters, faults } = await ask(request, { signal }).catch((error) => {
    if (error.name !== "RollError") throw error;
    return { characters: [], faults: [error] };
  });
  signal.throwIfAborted();
  const [fighter] = characters;
  const messages = faults.map(({ message }) => message);
  // A link may be older than the rules, so a name that has since gone is left out. Anything else is damage.
  if (!fighter || faults.some(({ rule }) => !["unknown-name", "bad-value"].includes(rule))) {
    page.go({});
    page.notice.complain("This character link is damaged, or was made for another book.", messages);
    return null;
  }
  const { system } = fighter;
  const twin = !faults.length && twinOf(fighter, gameOf(system).now.fighters);
  if (twin) {
    page.go({ game: system, who: twin.id });
    page.notice.tell(`${fighter.name} is on your roster already.`);
    return null;
  }

  function add() {
    const added = addFighters([fighter]);
    page.go({ game: system, who: (added[0] ?? twinOf(fighter, gameOf(system).now.fighters)).id });
    if (added.length) reportAdded(added, page);
  }

  const book = { syllabus: games[system].syllabus, sheet: await loadData(`sheet/${system}`) };
  const paper = el("article", { class: "fb-sheet", "aria-label": "Character sheet" });
  redraw(paper, await characterSheet(book, await assess(fighter, { signal }), null, signal));
  const leftOut = el(
    "ul",
    {},
    messages.map((message) => el("li", {}, message)),
  );
  const offer = el(
    "div",
    { class: "fb-notice-question fb-character-offer" },
    el("p", {}, `${fighter.name} came in a link. Add them to roll for them and to keep them. Nobody is replaced.`),
    messages.length > 0 && [
      el("p", {}, "This book doesn't have everything in the link, so these are left out:"),
      leftOut,
    ],
    el(
      "div",
      { class: "fb-character-actions" },
      button("Add to my roster", add, { class: "fb-button fb-button-primary" }),
      button("Print", () => print()),
      el("a", { class: "fb-button", href: rosterUrl(system) }, "My roster"),
    ),
  );
  return el("div", { class: "fb-character-linked", "data-system": system }, offer, paper);
}
