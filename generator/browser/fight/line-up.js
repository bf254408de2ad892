// @ts-check
// Choosing who fights, from the roster and the game's sample foes: before a fight, and while it runs.
/** @import { Fight } from "./fight.js" */
import { sampleFoes } from "../character/samples.js";
import { checkbox, el, engine, html, menu, nothing, remember, render, repeat } from "../core/index.js";
import { editButton, sideOptions } from "./dialogs.js";
import { sidesOf } from "./fight.js";
import { fightLog, latestLine } from "./log.js";
import { button, glance, openDialog, PRIMARY, undoButtons } from "./parts.js";
import { recovery } from "./recovery.js";

/**
 * The page while no fight is running.
 * @type {(fight: Fight, sampleList: HTMLElement) => unknown}
 */
export function betweenFights(fight, sampleList) {
  const { fighters, now } = fight;
  const counts = sidesOf(fighters).map(({ members }) => members.length);
  const sizes = counts.length > 1 ? counts.join(" against ") : `${counts[0]}, all on one side`;
  const disabled = fighters.length < 2 || fight.isMoving;
  const hasHistory = now.lines.length > 0 || now.canRedo;
  function start() {
    engine.start();
    fight.whileMoving(() => {
      const seed = Math.floor(Math.random() * 2 ** 24);
      return fight.game.play({ do: "start", who: fighters.map(({ id }) => id), seed });
    });
  }
  /** @type {(ids: string[], isIn: boolean) => void} */
  function tick(ids, isIn) {
    for (const id of ids) fight.ticked[id] = isIn;
    remember(`fight.ticked.${fight.game.system}`, fight.ticked);
    fight.redraw();
  }
  return html`<div class="fb-fight-between">
    <div>
      <h2 tabindex="-1" data-first-focus>Who fights</h2>
      ${now.fighters.length ? lineUp(fight, tick) : html`<p class="fb-muted">Nobody yet. Add sample foes, or open a party file.</p>`}
      ${fight.whoWins.view()}
    </div>
    <div>${recovery(fight)}${sampleList}${now.lines.length ? fightLog(fight) : nothing}</div>
    <div class="fb-foot-bar fb-fight-start">
      ${hasHistory ? html`<header class="fb-title-bar">${latestLine(fight)}${undoButtons(fight)}</header>` : nothing}
      <header class="fb-title-bar">
        ${button("Start the fight", start, { ...PRIMARY, disabled })}
        <span role="status">${fight.isMoving ? "Loading the rules…" : disabled ? "It takes two" : sizes}</span>
      </header>
    </div>
  </div>`;
}

/** @param {Fight} fight */
export function changeFighters(fight) {
  /** @type {(ids: string[], isIn: boolean) => void} */
  function move(ids, isIn) {
    const who = ids.filter((id) => fight.fighters.some((each) => each.id === id) !== isIn);
    if (who.length) fight.command({ do: isIn ? "join" : "leave", who });
  }
  openDialog(fight, "Who fights", (_, close) => {
    const sampleList = samples(fight, (ids) => move(ids, true));
    return () => (fight.now.turn ? [lineUp(fight, move), sampleList] : close());
  });
}

/** @type {(fight: Fight, set: (ids: string[], isIn: boolean) => unknown) => unknown} */
function lineUp(fight, set) {
  const chosen = new Set(fight.fighters.map(({ id }) => id));
  const row = (/** @type {string} */ id) =>
    html`<li>${checkbox(html`<span>${glance(fight, id)}</span>`, chosen.has(id), (isIn) => set([id], isIn))}
      ${fight.now.turn ? nothing : editButton(fight, id)}</li>`;
  return html`<div class="fb-fight-line-up">${sidesOf(fight.now.fighters).map(({ title, members }, number) => {
    const ids = members.map(({ id }) => id);
    const word = ids.every((id) => chosen.has(id)) ? "None" : "All";
    return html`<section data-side=${number % 4}>
      <header class="fb-title-bar"><h3>${title}</h3>${button(word, () => set(ids, word === "All"), { look: "fb-tool", label: `${word} of: ${title}` })}</header>
      <ul class="fb-rows">${repeat(ids, (id) => id, row)}</ul>
    </section>`;
  })}</div>`;
}

/**
 * It stays hidden in a game that has no sample foes.
 * @type {(fight: Fight, onAdded?: (ids: string[]) => unknown) => HTMLElement}
 */
export function samples(fight, onAdded) {
  const section = el("section", { class: "fb-fight-samples", hidden: true });
  let side = "foes";
  fight.page.attempt(async () => {
    const list = await sampleFoes(fight.game, (ids) => {
      for (const id of ids) fight.game.edit(id, (each) => Object.assign(each, { side }));
      onAdded?.(ids);
    });
    const choose = (/** @type {string} */ id) => {
      side = id;
    };
    render(
      html`<header class="fb-title-bar"><h3>Sample foes</h3>${menu("Add them to", sideOptions(fight), side, choose)}</header>${list}`,
      section,
    );
    section.hidden = !fight.rules.foes.length;
  });
  return section;
}
