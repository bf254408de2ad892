// One system's character on the page: the form, the sheet that follows it, and what can be done with them.
import { anySignal, el, gameOf, siteUrl, store } from "../core/index.js";
import { editor } from "./editor.js";
import { button } from "./notices.js";
import { saveParty } from "./party-file.js";
import { assess, blank, nameOf, save, savedCharacter } from "./saved.js";
import { characterSheet, redraw } from "./sheet.js";

/** `attempt(task)` reports a failure and offers to retry. `reopen()` starts again from what is saved. */
export function workspace(book, { notice, attempt, reopen }, signal) {
  const { syllabus, sheet } = book;
  const game = gameOf(syllabus.system);
  let isSaved = savedCharacter(syllabus.system) !== null;
  const character = savedCharacter(syllabus.system) ?? startedFromRollers(syllabus);
  const resources = sheet.resources.map(({ boxes }) => boxes);
  const form = editor(book, character, changed);
  const strays = el("div");
  const paper = el("article", { class: "fb-sheet", "aria-label": "Character sheet" });
  let latest = new AbortController();
  let warnedOfStorage = false;

  function changed() {
    isSaved = true;
    store.persist();
    if (!save(character) && !warnedOfStorage) {
      warnedOfStorage = true;
      notice.complain("This browser won't keep your character after you leave. Save a party file or copy the link.");
    }
    attempt(refresh);
  }

  async function refresh() {
    latest.abort();
    latest = new AbortController();
    const current = anySignal(signal, latest.signal);
    const reading = await assess(character, resources, { signal: current });
    current.throwIfAborted();
    form.show(reading);
    showStrays(reading);
    const parts = await characterSheet(book, reading, current);
    current.throwIfAborted();
    redraw(paper, parts);
  }

  function isCurrent() {
    return JSON.stringify(savedCharacter(syllabus.system)) === JSON.stringify(character);
  }

  /** What was saved under earlier rules stays until the player lets it go. */
  function showStrays({ faults, character: sound }) {
    const hasField = ([part, name]) => part === "stats" && syllabus.inputs.some((spec) => spec.name === name);
    const lines = faults.filter(({ trail }) => !hasField(trail)).map(({ message }) => el("li", {}, message));
    const drop = () => {
      save(sound);
      reopen();
    };
    const text = el("p", {}, "The book no longer has everything that this character was saved with.");
    const box = el("div", { class: "fb-notice-error" }, text, el("ul", {}, lines), button("Remove these", drop));
    strays.replaceChildren(...(lines.length ? [box] : []));
  }

  /** A file or link that held a mistake would only fail later, in someone else's hands. */
  const whenSound = (action) => () =>
    attempt(async () => {
      const reading = await assess(character);
      const problems = reading.faults.map(({ message }) => message);
      if (problems.length) notice.complain("Mend this first.", problems);
      else await action(reading);
    });

  async function copyLink({ fragment }) {
    const link = `${siteUrl("character.html")}#${fragment}`;
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const field = el("input", { readonly: true, value: link, "aria-label": "Link to this character" });
    notice.tell(`${isCopied ? "Copied." : "Copy this link."} It holds the whole character as it is now.`, [], field);
    field.select();
  }

  async function remove() {
    const question = `Delete ${nameOf(character)} from this device?`;
    if ((await notice.choose(question, [], ["Keep it", "Delete it"])) === 1) game.remove([game.now.by?.id]);
  }

  game.watch(() => isCurrent() || reopen(), signal);
  const element = el(
    "div",
    { class: "fb-character-columns" },
    el(
      "details",
      { class: "fb-character-editor", open: !isSaved || matchMedia("(min-width: 64rem)").matches },
      el("summary", {}, `Stats and ${sheet.nouns}`),
      form.element,
    ),
    el(
      "div",
      {},
      strays,
      el(
        "div",
        { class: "fb-character-actions fb-character-tools" },
        button("Print", () => print()),
        button(
          "Save a party file",
          whenSound((reading) => saveParty(reading.character)),
        ),
        button("Copy link", whenSound(copyLink)),
        button("Delete", remove),
      ),
      paper,
    ),
  );
  return { element, refresh };
}

/** A new character starts with what the player has already typed into rollers. */
function startedFromRollers({ system, inputs }) {
  const remembered = gameOf(system).now.typed;
  const typed = inputs.filter(({ name, whose, known }) => whose === "you" && !known && (remembered[name] ?? "") !== "");
  return { ...blank(system), stats: Object.fromEntries(typed.map(({ name }) => [name, remembered[name]])) };
}
