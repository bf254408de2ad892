// @ts-check
// A game's sample foes, each of which a tap adds to the roster.
/** @import { Game } from "../core/state/game.js" */
import { action, countOnce, elementOf, html, loadData, newId, store } from "../core/index.js";
import { numberedNames } from "./arrivals.js";

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12];

/**
 * The list is hidden if the game has none. `onAdded` gets the ids of the new fighters.
 * @param {Game} game
 * @param {(ids: string[]) => unknown} onAdded
 */
export async function sampleFoes(game, onAdded) {
  const { foes } = await loadData(`game/${game.system}`);

  /** @param {any} foe */
  function row({ summary, ...foe }) {
    const add = (/** @type {any} */ tap) => {
      const names = numberedNames(foe.name, Number(tap.target.previousElementSibling.value), game.now.fighters);
      countOnce(tap);
      store.persist();
      onAdded(game.add(names.map((name) => ({ ...foe, id: newId(), name, side: "foes", notes: summary }))));
    };
    return html`<li>
      <span><b>${foe.name}</b><small>${summary}</small></span>
      <select aria-label="How many: ${foe.name}">${COUNTS.map((count) => html`<option value=${count}>× ${count}</option>`)}</select>
      ${action("Add", add, { name: `Add ${foe.name}` })}
    </li>`;
  }

  return elementOf(html`<div class="fb-samples" ?hidden=${!foes.length}>
    <p class="fb-muted">These foes are this book’s own, and are not from the game’s published rules.</p>
    <ul class="fb-rows">${foes.map(row)}</ul>
  </div>`);
}
