// @ts-check
// A move of the fight's page, which needs no form.
/** @import { Game } from "../core/state/game.js" */
/** @import { Line, Move } from "../core/state/types.js" */
/** @import { Attempt, Reply } from "./types.js" */
import { html, keyed, nameOf, nothing, render } from "../core/index.js";
import { logRoll, newSeed, tryRoll, withAnswer } from "./attempts.js";
import { choiceView } from "./choice.js";
import { OwnDice } from "./own-dice.js";
import { tool } from "./tool.js";

/**
 * Draws any question or throw in `holder`, and empties it after. Gives the stored line, or null if the move was given
 * up. Rejects as `game.play` does.
 * @param {HTMLElement} holder
 * @param {Game} game
 * @param {Move} move
 * @param {{ownDice?: boolean, signal?: AbortSignal}} [options]
 * @returns {Promise<Line | null>}
 */
export function playMove(holder, game, move, { ownDice = false, signal } = {}) {
  const address = `${game.system}/${move.what}`;
  const start = { move, inputs: move.inputs };
  let isOver = false;
  const draw = (/** @type {unknown} */ view) => isOver || render(view, holder);
  const ending = new Promise((resolve, reject) => {
    const cancel = tool("Cancel", () => resolve(null));
    signal?.addEventListener("abort", () => resolve(null));

    /** @param {Attempt} attempt */
    async function play(attempt) {
      const played = await tryRoll(address, attempt);
      const { waiting, result, line } = played;
      if (result) logRoll(address, "", attempt, { result, line });
      if (!waiting) return resolve(line);
      const fighter = game.fighter(played.by);
      const answer = (/** @type {Reply} */ option) => {
        draw(nothing);
        play(withAnswer(attempt, played, option)).catch(reject);
      };
      draw(keyed(played, choiceView(waiting, answer, { who: fighter && nameOf(fighter), tools: cancel })));
      holder.querySelector(".fb-choice-answers")?.scrollIntoView({ block: "nearest" });
    }

    if (!ownDice) return void play({ ...start, seed: newSeed() }).catch(reject);
    const own = new OwnDice(holder, address, {
      start: () => start,
      draw: () => draw(html`<div class="fb-own-dice">${own.view(cancel)}</div>`),
      finish: play,
      fail: reject,
    });
    own.resume();
  });
  return ending.finally(() => {
    draw(nothing);
    isOver = true;
  });
}
