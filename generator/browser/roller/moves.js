// @ts-check
// A move of the fight's page, which needs no form.
/** @import { Game } from "../core/state/game.js" */
/** @import { Line, Move } from "../core/state/types.js" */
/** @import { Attempt, Reply } from "./types.js" */
import { html, keyed, nothing, render, store, tool } from "../core/index.js";
import { logRoll, newSeed, tryRoll, withAnswer } from "./attempts.js";
import { choiceView } from "./choice.js";
import { OwnDice } from "./own-dice.js";

/**
 * A move with the dice that it has had so far: those of the `attempt`, or else the `entries` of a player's own.
 * @typedef {{move: Move, attempt?: Attempt, entries?: [string, any][]}} UnderWay
 */

/**
 * Draws any question or throw in `holder`, and empties it after. Gives the stored line, or null if the move was given
 * up. Rejects as `game.play` does.
 * @param {HTMLElement} holder
 * @param {Game} game
 * @param {UnderWay} underWay
 * @param {{onWait: (underWay: UnderWay) => unknown, signal: AbortSignal}} options
 * @returns {Promise<Line | null>}
 */
export function playMove(holder, game, { move, attempt, entries }, { onWait, signal }) {
  const address = `${game.system}/${move.what}`;
  const start = { move, inputs: move.inputs };
  let isOver = false;
  const draw = (/** @type {unknown} */ view) => isOver || render(view, holder);
  const ending = new Promise((resolve, reject) => {
    const cancel = tool("Cancel", () => resolve(null));
    signal.addEventListener("abort", () => resolve(null));

    /** @param {Attempt} attempt */
    async function play(attempt) {
      const played = await tryRoll(address, attempt);
      const { waiting, result, line } = played;
      if (result) store.soon(() => logRoll(address, "", attempt, { result, line }));
      if (!waiting) return resolve(line);
      onWait({ move, attempt });
      const answer = (/** @type {Reply} */ option) => {
        draw(nothing);
        play(withAnswer(attempt, played, option)).catch(reject);
      };
      draw(keyed(played, choiceView(played, answer, { game, tools: cancel })));
      holder.querySelector(".fb-choice-answers")?.scrollIntoView({ block: "nearest" });
    }

    if (!entries) return void play(attempt ?? { ...start, seed: newSeed() }).catch(reject);
    const entered = new Map(entries);
    function drawOwn() {
      if (!isOver) onWait({ move, entries: [...entered] });
      draw(html`<div class="fb-own-dice">${own.view(cancel)}</div>`);
    }
    const own = new OwnDice(
      holder,
      address,
      { start: () => start, draw: drawOwn, finish: play, fail: reject },
      entered,
    );
    own.resume();
  });
  return ending.finally(() => {
    draw(nothing);
    isOver = true;
  });
}
