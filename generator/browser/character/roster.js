// @ts-check
// A game's characters and foes, side by side, with the ways to add to them.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./lazy.js" */
import { ask, el, nameOf, siteUrl } from "../core/index.js";
import { badges } from "./condition.js";
import { button, capitalized } from "./controls.js";
import { reportAdded, saveParty } from "./files.js";
import { sampleFoes } from "./samples.js";

/** @type {(system: string, who?: string) => string} */
export function rosterUrl(system, who) {
  return siteUrl(`character.html?${new URLSearchParams({ game: system, ...(who && { who }) })}`);
}

/** @type {(fighters: Fighter[], page: Page) => void} */
function remove(fighters, { game, notice }) {
  const ids = fighters.map(({ id }) => id);
  const undo = button("Undo", () => {
    game.restore(ids);
    notice.clear();
  });
  game.remove(ids);
  notice.tell(`Deleted ${ids.length > 1 ? `${ids.length} fighters` : nameOf(fighters[0])}.`, [], undo);
  undo.focus({ preventScroll: true });
}

/** @type {(page: Page, syllabus: any, signal: AbortSignal) => HTMLElement} */
export function roster(page, syllabus, signal) {
  const { game, attempt } = page;
  const sides = el("div", { class: "fb-roster-sides" });
  const samples = el("details", { id: "fb-samples", hidden: true }, el("summary", {}, "Sample foes"));
  const bin = el("ul", { class: "fb-roster-list" });
  const deleted = el("details", { id: "fb-deleted" }, el("summary", {}, "Recently deleted"), bin);
  const tools = el(
    "div",
    { class: "fb-character-actions fb-character-tools" },
    el("a", { class: "fb-button", href: rosterUrl(game.system, "new") }, "New character"),
    button("Save a party file", () => attempt(() => saveParty(page))),
    el("a", { class: "fb-button", href: siteUrl(`fight.html?game=${game.system}`) }, "Fight"),
  );
  /** @type {Record<string, any>} */
  let statuses = {};
  let latest = new AbortController();

  /** @param {Fighter} fighter */
  function row(fighter) {
    const [{ id }, name] = [fighter, nameOf(fighter)];
    const acts = game.now.by?.id === id;
    const word = acts ? "Playing" : "Play";
    const play = { "aria-current": String(acts), "aria-label": `${word} ${name}`, id: `fb-play-${id}` };
    const link = el("a", { href: rosterUrl(game.system, id) }, name);
    const style = el("small", { class: "fb-muted" }, " ", syllabus.styles[fighter.style]?.name);
    return el(
      "li",
      { "data-fighter": id },
      el("span", {}, link, style, statuses[id] && badges(statuses[id])),
      button(word, () => game.choose({ by: acts ? null : id }), play),
      button("×", () => remove([fighter], page), { "aria-label": `Delete ${name}`, title: "Delete", id: `fb-x-${id}` }),
    );
  }

  /** @param {string} side */
  function group(side) {
    const members = game.now.fighters.filter((fighter) => fighter.side === side);
    const title = capitalized(side);
    const all = { class: "fb-text-button", "aria-label": `Delete all: ${title}` };
    const head = [el("h2", {}, title), members.length > 2 && button("Delete all", () => remove(members, page), all)];
    return el("section", {}, el("header", {}, head), el("ul", { class: "fb-roster-list" }, members.map(row)));
  }

  /** @param {Fighter} fighter */
  function deletedRow(fighter) {
    const restore = button("Restore", () => game.restore([fighter.id]), { "aria-label": `Restore ${nameOf(fighter)}` });
    return el("li", {}, el("span", {}, nameOf(fighter)), restore);
  }

  function draw() {
    const { fighters, deleted: gone } = game.now;
    const focused = sides.querySelector(":focus")?.id;
    const names = [...new Set(fighters.map(({ side }) => side))].sort(
      (a, b) => Number(a === "foes") - Number(b === "foes"),
    );
    sides.replaceChildren(...names.map(group));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    tools.hidden = !fighters.length;
    bin.replaceChildren(...[...gone].sort((a, b) => Number(b.deleted) - Number(a.deleted)).map(deletedRow));
    deleted.hidden = !gone.length;
  }

  async function refresh() {
    draw();
    latest.abort();
    latest = new AbortController();
    const current = latest.signal;
    if (!game.now.fighters.length) return;
    const answer = await ask({ do: "conditions", ...game.everyone }, { background: true, signal: current });
    if (current.aborted || JSON.stringify(answer) === JSON.stringify(statuses)) return;
    statuses = answer;
    // Only the badges are replaced, so that a tap that is under way is not lost.
    for (const item of sides.querySelectorAll("li")) {
      item.querySelector(".fb-condition-badges")?.remove();
      item.firstElementChild?.append(badges(statuses[item.dataset.fighter ?? ""]));
    }
  }

  attempt(async () => {
    const added = (/** @type {string[]} */ ids) =>
      reportAdded(
        ids.flatMap((id) => game.fighter(id) ?? []),
        page,
      );
    const list = await sampleFoes(game, added);
    samples.append(list);
    samples.hidden = list.hidden;
  });
  game.watch(() => attempt(refresh), signal);
  attempt(refresh);
  return el("div", { class: "fb-roster" }, sides, tools, samples, deleted);
}
