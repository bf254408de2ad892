// @ts-check
// A character in a link. They are shown, and nothing is kept until the reader adds them or updates their namesake.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./page.js" */
import { action, ask, elementOf, html, loadData, newId, nothing, once } from "../core/index.js";
import { addFighters, applyUpdates, reportArrivals, updateBy } from "./arrivals.js";
import { listView } from "./controls.js";
import { assess, rulesOf } from "./reading.js";
import { rosterUrl } from "./roster.js";
import { characterSheet } from "./sheet.js";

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
  const { system, name } = fighter;
  const update = await updateBy(fighter);
  signal.throwIfAborted();
  if (update && !update.differences.length) {
    page.go({ game: system, who: update.kept.id });
    page.notice.tell(`${name} is on your roster already.`, messages);
    return null;
  }

  const keep = (/** @type {boolean} */ isNew) =>
    once(() => {
      const [added, updated] = update && !isNew ? [[], applyUpdates([update])] : [addFighters([fighter]), []];
      page.go({ game: system, who: added[0]?.id ?? update?.kept.id });
      reportArrivals(page, { added, updated });
    });
  const look = "fb-button fb-button-primary";
  const offer = update
    ? html`<p>This link differs from the ${name} on your roster. An update keeps their condition and your notes.</p>
        ${listView(update.differences)}`
    : html`<p>${name} came in a link. Add them to roll for them and to keep them.</p>`;
  const book = { syllabus: games[system].syllabus, sheet: await loadData(`sheet/${system}`) };
  const sheet = await characterSheet(book, await assess(fighter, { signal }), null, signal);
  return elementOf(html`<div class="fb-character-linked" data-system=${system}>
    <div class="fb-notice-question fb-character-offer">
      ${offer}
      ${messages.length ? html`<p>This book doesn't have everything in the link, so these are left out:</p>` : nothing}
      ${listView(messages)}
      <div class="fb-buttons">
        ${update ? [action(`Update ${name}`, keep(false), { look }), action("Add as new", keep(true))] : action("Add to my roster", keep(true), { look })}
        ${action("Print", () => print())}
        <a class="fb-button" href=${rosterUrl(system)}>My roster</a>
      </div>
    </div>
    <article class="fb-sheet" aria-label="Character sheet">${sheet}</article>
  </div>`);
}
