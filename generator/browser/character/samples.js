// @ts-check
// A game's sample foes, each of which a tap adds to the roster.
/** @import { Game } from "../core/state/game.js" */
import { el, loadData, newId, store } from "../core/index.js";
import { numberedNames } from "./arrivals.js";
import { button, menu } from "./controls.js";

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
    const options = COUNTS.map((id) => ({ id, label: `× ${id}` }));
    const count = menu(options, { "aria-label": `How many: ${foe.name}` });
    const add = () => {
      const names = numberedNames(foe.name, Number(count.value), game.now.fighters);
      store.persist();
      onAdded(game.add(names.map((name) => ({ ...foe, id: newId(), name, side: "foes", notes: summary }))));
    };
    const about = el("span", {}, el("b", {}, foe.name), el("small", { class: "fb-muted" }, summary));
    return el("li", {}, about, count, button("Add", add, { "aria-label": `Add ${foe.name}` }));
  }

  return el(
    "div",
    { class: "fb-samples", hidden: !foes.length },
    el("p", { class: "fb-muted" }, "These foes are this book’s own, and are not from the game’s published rules."),
    el("ul", {}, foes.map(row)),
  );
}
