// @ts-check
// A game's characters and foes, side by side, with the ways to add to them.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./page.js" */
import {
  action,
  ask,
  countOnce,
  el,
  html,
  nameOf,
  render,
  repeat,
  restartable,
  sideOf,
  siteUrl,
  tool,
} from "../core/index.js";
import { reportArrivals } from "./arrivals.js";
import { badges } from "./condition.js";
import { capitalized } from "./controls.js";
import { saveParty } from "./files.js";
import { sampleFoes } from "./samples.js";

/** @type {(system: string, who?: string) => string} */
export function rosterUrl(system, who) {
  return siteUrl(`character.html?${new URLSearchParams({ game: system, ...(who && { who }) })}`);
}

/** @type {(page: Page, syllabus: any, signal: AbortSignal) => HTMLElement} */
export function roster(page, syllabus, signal) {
  const { game, attempt, notice } = page;
  const element = el("div", { class: "fb-roster" });
  /** @type {Record<string, any>} */
  let statuses = {};
  /** @type {HTMLElement | undefined} */
  let samples;
  const restart = restartable();

  /** @type {(fighters: Fighter[], tap: MouseEvent) => void} */
  function remove(fighters, tap) {
    const ids = fighters.map(({ id }) => id);
    const restore = () => {
      game.restore(ids);
      notice.clear();
    };
    countOnce(tap); // The next row moves up under the thumb.
    game.remove(ids);
    notice.tell(
      `Deleted ${ids.length > 1 ? `${ids.length} fighters` : nameOf(fighters[0])}.`,
      [],
      action("Undo", restore),
    );
    notice.focus();
  }

  /** @param {Fighter} fighter */
  function row(fighter) {
    const [{ id }, name] = [fighter, nameOf(fighter)];
    const acts = game.now.by?.id === id;
    const word = acts ? "Playing" : "Play";
    return html`<li data-fighter=${id}>
      <span>
        <a href=${rosterUrl(game.system, id)}>${name}</a> <small>${syllabus.styles[fighter.style]?.name}</small>
        ${statuses[id] && badges(statuses[id])}
      </span>
      <button type="button" class="fb-button" aria-current=${acts} aria-label="${word} ${name}"
        @click=${() => game.choose({ by: acts ? null : id })}>${word}</button>
      ${action("×", (tap) => remove([fighter], tap), { name: `Delete ${name}` })}
    </li>`;
  }

  /** @param {string} side */
  function group(side) {
    const members = game.now.fighters.filter((fighter) => sideOf(fighter) === side);
    const title = capitalized(members[0].side);
    const all = tool("Delete all", (tap) => remove(members, tap), `Delete all: ${title}`);
    return html`<section>
      <header class="fb-title-bar"><h2>${title}</h2>${members.length > 2 ? all : ""}</header>
      <ul class="fb-rows fb-roster-list">${repeat(members, ({ id }) => id, row)}</ul>
    </section>`;
  }

  /** @param {Fighter} fighter */
  function deletedRow(fighter) {
    const restore = action("Restore", () => game.restore([fighter.id]), { name: `Restore ${nameOf(fighter)}` });
    return html`<li><span>${nameOf(fighter)}</span>${restore}</li>`;
  }

  function draw() {
    const { fighters, deleted } = game.now;
    const sides = [...new Set(fighters.map(sideOf))].sort((a, b) => Number(a === "foes") - Number(b === "foes"));
    const latestFirst = [...deleted].sort((a, b) => Number(b.deleted) - Number(a.deleted));
    const view = html`<div class="fb-roster-sides">${repeat(sides, (side) => side, group)}</div>
      <div class="fb-toolbar" ?hidden=${!fighters.length}>
        <a class="fb-button" href=${rosterUrl(game.system, "new")}>New character</a>
        ${action("Save a party file", () => attempt(() => saveParty(page)))}
        <a class="fb-button" href=${siteUrl(`fight.html?game=${game.system}`)}>Fight</a>
      </div>
      <details id="fb-samples" ?hidden=${samples?.hidden ?? true}><summary>Sample foes</summary>${samples}</details>
      <details id="fb-deleted" ?hidden=${!deleted.length}>
        <summary>Recently deleted</summary>
        <ul class="fb-rows fb-roster-list">${latestFirst.map(deletedRow)}</ul>
      </details>`;
    render(view, element);
  }

  async function refresh() {
    draw();
    const current = restart();
    if (!game.now.fighters.length) return;
    statuses = await ask({ do: "conditions", ...game.everyone }, { background: true, signal: current });
    draw();
  }

  attempt(async () => {
    samples = await sampleFoes(game, (ids) =>
      reportArrivals(page, { added: ids.flatMap((id) => game.fighter(id) ?? []) }),
    );
    draw();
  });
  game.watch(() => attempt(refresh), signal);
  attempt(refresh);
  return element;
}
