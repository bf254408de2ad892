// @ts-check
// One fighter on the page: the form, their condition, the sheet that follows both, and what can be done with them.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./lazy.js" */
import { anySignal, el, nameOf, recall, remember, siteUrl, store } from "../core/index.js";
import { conditionEditor } from "./condition.js";
import { button } from "./controls.js";
import { editor } from "./editor.js";
import { saveParty } from "./files.js";
import { assess } from "./reading.js";
import { characterSheet, redraw } from "./sheet.js";

/**
 * If nobody has this id yet, the form is blank, and its first change adds them to the roster.
 * @type {(page: Page, book: {syllabus: any, sheet: any}, id: string, signal: AbortSignal) => HTMLElement}
 */
export function workspace(page, book, id, signal) {
  const { game, notice, attempt } = page;
  const { syllabus, sheet } = book;
  const draft = blank(page, syllabus, id);
  const fighter = () => game.fighter(id) ?? draft;
  const form = editor(book, fighter, change);
  const faults = el("div");
  const paper = el("article", { class: "fb-sheet", "aria-label": "Character sheet" });
  const play = button("Play", () => game.choose({ by: game.now.by?.id === id ? null : id }));
  const tools = el(
    "div",
    { class: "fb-character-actions fb-character-tools" },
    button("Print", () => print()),
    button("Copy link", () => attempt(copyLink)),
    el(
      "span",
      { class: "fb-character-alone" },
      play,
      button("Save a party file", () => attempt(() => saveParty(page))),
    ),
  );
  const tabs = { sheet: button("Sheet", () => showTab("sheet")), form: button("Edit", () => showTab("form")) };
  const element = el(
    "div",
    { class: "fb-character-columns" },
    el("div", { class: "fb-character-tabs" }, tabs.sheet, tabs.form),
    el("section", { class: "fb-character-editor", "aria-label": `Stats and ${sheet.nouns}` }, form.element),
    el("div", { class: "fb-character-paper" }, faults, tools, paper),
  );
  /** @type {HTMLElement | undefined} */
  let condition;
  let latest = new AbortController();

  /** @param {(fighter: any) => unknown} edit */
  function change(edit) {
    store.persist();
    if (game.fighter(id)) return game.edit(id, edit);
    edit(draft);
    game.add([draft], { acts: !game.now.by });
  }

  /** A narrow screen has room for only one of the two. */
  function showTab(/** @type {string} */ name, { isTap = true } = {}) {
    element.dataset.tab = name;
    for (const [key, tab] of Object.entries(tabs)) tab.setAttribute("aria-pressed", String(key === name));
    if (!isTap) return;
    remember("character.tab", name);
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
  }

  async function refresh() {
    latest.abort();
    latest = new AbortController();
    const current = anySignal(signal, latest.signal);
    current.throwIfAborted();
    const isKept = game.fighter(id) !== undefined;
    form.showTyped();
    tools.hidden = !isKept;
    play.setAttribute("aria-current", String(game.now.by?.id === id));
    play.textContent = game.now.by?.id === id ? "Playing" : "Play";
    if (isKept) condition ??= Object.assign(conditionEditor(game, id, signal), { id: "fb-condition" });
    const reading = await assess(fighter(), { signal: current });
    current.throwIfAborted();
    form.show(reading);
    showFaults(reading);
    const parts = await characterSheet(book, reading, isKept ? { game, id, condition } : null, current);
    current.throwIfAborted();
    redraw(paper, parts);
  }

  /**
   * A stat that can't be read is mended in its field. What the book has lost stays until the player lets it go.
   * @param {{faults: {trail: string[], message: string}[], character: Fighter}} reading
   */
  function showFaults({ faults: all, character: sound }) {
    const fieldOf = (/** @type {string[]} */ [part, name]) => part === "stats" && form.controlOf(name);
    const typos = all.filter(({ trail }) => fieldOf(trail));
    const lost = all.filter((fault) => !typos.includes(fault));
    const mend = () => {
      showTab("form");
      form.controlOf(typos[0].trail[1])?.focus();
    };
    const drop = () =>
      change((kept) => {
        const stats = Object.fromEntries(Object.entries(kept.stats).filter(([name]) => form.controlOf(name)));
        Object.assign(kept, { style: sound.style, maneuvers: sound.maneuvers, has: sound.has });
        kept.stats = { ...stats, ...sound.stats };
      });
    faults.replaceChildren(
      faultBox("These can't be read, so defaults stand in for them.", typos, button("Mend it", mend)),
      faultBox(
        "The book no longer has everything that this character was saved with.",
        lost,
        button("Remove these", drop),
      ),
    );
  }

  async function copyLink() {
    const { faults: all, fragment } = await assess(fighter());
    if (all.length)
      return notice.complain(
        "Mend this first.",
        all.map((/** @type {any} */ { message }) => message),
      );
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

  // This runs before the roller hears of the tap, so the roll is this fighter's.
  paper.addEventListener("click", ({ target }) => {
    const isRoll = /** @type {Element} */ (target).closest("[data-roll]");
    if (isRoll && game.now.by?.id !== id) game.choose({ by: id });
  });
  showTab(recall("character.tab") ?? (game.fighter(id) ? "sheet" : "form"), { isTap: false });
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

/** @type {(text: string, faults: {message: string}[], cure: HTMLElement) => HTMLElement | string} */
function faultBox(text, faults, cure) {
  const lines = faults.map(({ message }) => el("li", {}, message));
  return lines.length ? el("div", { class: "fb-notice-error" }, el("p", {}, text), el("ul", {}, lines), cure) : "";
}

/** This page's address for someone else. A copy on disk gives the published book's, if the build was told it. */
function sharedAddress() {
  const isLocal = (/** @type {string} */ url) => /^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url);
  const published = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  const address = (location.protocol === "file:" && published) || siteUrl("character.html");
  return { address, isLocal: isLocal(address) };
}
