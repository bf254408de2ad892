// @ts-check
// One fighter on the page: the form, their condition, the sheet that follows both, and what can be done with them.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Editing } from "./editor.js" */
/** @import { Page } from "./page.js" */
import {
  action,
  el,
  html,
  nameOf,
  nothing,
  recall,
  remember,
  render,
  restartable,
  siteUrl,
  store,
} from "../core/index.js";
import { conditionEditor } from "./condition.js";
import { listView } from "./controls.js";
import { editorView, statsOf } from "./editor.js";
import { saveParty } from "./files.js";
import { buy, paysToLearn } from "./points.js";
import { assess } from "./reading.js";
import { characterSheet } from "./sheet.js";

/**
 * If nobody has this id yet, the form is blank, and its first change adds them to the roster.
 * @type {(page: Page, book: Editing["book"], id: string, signal: AbortSignal) => HTMLElement}
 */
export function workspace(page, book, id, signal) {
  const { game, notice, attempt } = page;
  const element = el("div", { class: "fb-character-columns" });
  const draft = blank(page, book.syllabus, id);
  const fighter = () => game.fighter(id) ?? draft;
  /** @type {any} */
  let reading;
  /** @type {unknown} */
  let sheet;
  /** @type {HTMLElement | undefined} */
  let condition;
  let sought = "";
  const restart = restartable(signal);
  let buying = Promise.resolve();

  /** @param {(fighter: any) => unknown} edit */
  function change(edit) {
    store.persist();
    if (game.fighter(id)) return game.edit(id, edit);
    edit(draft);
    game.add([draft], { acts: !game.now.by });
  }

  /** @type {Editing["hold"]} */
  function hold(maneuver, times) {
    const edit = (/** @type {Fighter} */ { maneuvers }) => {
      if (times) maneuvers[maneuver] = times;
      else delete maneuvers[maneuver];
    };
    if (!game.fighter(id) || !paysToLearn(book.fighting, fighter())) return change(edit);
    notice.clear(); // An open question about the last purchase would hold up this purchase.
    buying = buying.then(() => attempt(() => buy(page, fighter(), maneuver, edit))).then(draw);
  }

  /** A narrow screen has room for only one of the two. */
  function showTab(/** @type {string} */ name) {
    element.dataset.tab = name;
    remember("character.tab", name);
    draw();
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
  }

  async function refresh() {
    const current = restart();
    current.throwIfAborted();
    if (game.fighter(id)) condition ??= Object.assign(conditionEditor(game, id, signal), { id: "fb-condition" });
    draw();
    reading = await assess(fighter(), { signal: current });
    current.throwIfAborted();
    draw();
    const drawn = await characterSheet(book, reading, game.fighter(id) ? { page, id, condition } : null, current);
    current.throwIfAborted();
    sheet = drawn;
    draw();
  }

  function draw() {
    const plays = game.now.by?.id === id;
    const tab = (/** @type {string} */ name, /** @type {string} */ label) =>
      html`<button type="button" class="fb-button" aria-pressed=${element.dataset.tab === name} @click=${() => showTab(name)}>${label}</button>`;
    const seek = (/** @type {string} */ text) => {
      sought = text;
      draw();
    };
    // This runs before the roller hears of the tap, so the roll is this fighter's.
    const takeOverRoll = (/** @type {any} */ { target }) =>
      target.closest("[data-roll]") && !plays && game.choose({ by: id });
    const view = html`<div class="fb-character-tabs">${tab("sheet", "Sheet")}${tab("form", "Edit")}</div>
      <section class="fb-character-editor" aria-label="Stats and ${book.sheet.nouns}">
        ${editorView({ book, fighter: fighter(), reading, sought, seek, change, hold })}
      </section>
      <div class="fb-character-paper">
        ${reading && faultsView(reading)}
        <div class="fb-toolbar" ?hidden=${!game.fighter(id)}>
          ${action("Print", () => print())} ${action("Copy link", () => attempt(copyLink))}
          <span class="fb-character-alone">
            <button type="button" class="fb-button" aria-current=${plays}
              @click=${() => game.choose({ by: plays ? null : id })}>${plays ? "Playing" : "Play"}</button>
            ${action("Save a party file", () => attempt(() => saveParty(page)))}
          </span>
        </div>
        <article class="fb-sheet" aria-label="Character sheet" @click=${takeOverRoll}>
          ${sheet ?? html`<p class="fb-muted">Loading the rules…</p>`}
        </article>
      </div>`;
    render(view, element);
  }

  /**
   * A stat that can't be read is mended in its field. What the book has lost stays until the player lets it go.
   * @param {{faults: {trail: string[], message: string}[], character: Fighter}} reading
   */
  function faultsView({ faults, character: sound }) {
    const editable = statsOf(book.syllabus, fighter()).flatMap((specs) => specs.map(({ name }) => name));
    const typos = faults.filter(({ trail: [part, name] }) => part === "stats" && editable.includes(name));
    const lost = faults.filter((fault) => !typos.includes(fault));
    const mend = () => {
      const field = /** @type {HTMLElement | null} */ (element.querySelector(".fb-character-form [aria-invalid=true]"));
      showTab("form");
      field?.closest("details")?.toggleAttribute("open", true);
      field?.focus();
    };
    const drop = () =>
      change((kept) => {
        const stats = Object.fromEntries(Object.entries(kept.stats).filter(([name]) => editable.includes(name)));
        Object.assign(kept, { style: sound.style, maneuvers: sound.maneuvers, has: sound.has });
        kept.stats = { ...stats, ...sound.stats };
      });
    return [
      faultBox("These can't be read, so defaults stand in for them.", typos, action("Mend it", mend)),
      faultBox(
        "The book no longer has everything that this character was saved with.",
        lost,
        action("Remove these", drop),
      ),
    ];
  }

  async function copyLink() {
    const { faults, fragment } = await assess(fighter());
    if (faults.length) return notice.complain("Mend this first.", messagesOf(faults));
    const { address, isLocal } = sharedAddress();
    const link = `${address}#${fragment}`;
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const field = el("input", { readonly: true, value: link, "aria-label": "Link to this character" });
    const holds = `It holds ${nameOf(fighter())} as they are now, without their condition and notes.`;
    const caveat = isLocal ? ["This link works only on this computer. To send them elsewhere, save a party file."] : [];
    notice.tell(`${isCopied ? "Copied." : "Copy this link."} ${holds}`, caveat, field);
    field.select();
  }

  element.dataset.tab = recall("character.tab") ?? (game.fighter(id) ? "sheet" : "form");
  game.watch(() => attempt(refresh), signal);
  attempt(refresh);
  return element;
}

/**
 * A player's first character starts with what they have typed into rollers as a visitor.
 * @type {(page: Page, syllabus: any, id: string) => Fighter}
 */
function blank({ game }, syllabus, id) {
  const { fighters, deleted, typed } = game.now;
  const isStat = (/** @type {string} */ name) =>
    syllabus.inputs.some((/** @type {any} */ spec) => spec.name === name && spec.whose === "you" && !spec.known);
  const start = fighters.length + deleted.length ? [] : Object.entries(typed).filter(([name]) => isStat(name));
  const empty = { name: "", style: "", maneuvers: {}, has: [], side: "party", notes: "", condition: {} };
  return { ...empty, id, system: game.system, stats: Object.fromEntries(start) };
}

/** @param {{message: string}[]} faults */
const messagesOf = (faults) => faults.map(({ message }) => message);

/** @type {(text: string, faults: {message: string}[], cure: unknown) => unknown} */
function faultBox(text, faults, cure) {
  const lines = listView(messagesOf(faults));
  return faults.length ? html`<div class="fb-notice-error"><p>${text}</p>${lines}${cure}</div>` : nothing;
}

/** This page's address for someone else. A copy on disk gives the published book's, if the build was told it. */
function sharedAddress() {
  const isLocal = (/** @type {string} */ url) => /^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url);
  const published = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  const address = (location.protocol === "file:" && published) || siteUrl("character.html");
  return { address, isLocal: isLocal(address) };
}
