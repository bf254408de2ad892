// @ts-check
// A roll's way through the engine. Between fighters it is a move of their game, and counts as soon as it is finished.
/** @import { Game } from "../core/state/game.js" */
/** @import { Line, Played } from "../core/state/types.js" */
/** @import { Attempt, Reply } from "./types.js" */
import { ask, gameOf, rollLog } from "../core/index.js";

export function newSeed() {
  return Math.floor(Math.random() * 2 ** 31);
}

/**
 * Gives the `result`, with its `line` if it has fighters, or else what the roll is `waiting` for.
 * @param {string} address
 * @param {Attempt} attempt
 * @param {{counts?: boolean}} [options] Unless it `counts`, nothing is stored.
 * @returns {Promise<Played & {result?: Reply}>}
 */
export async function tryRoll(address, { inputs = {}, move, chosen = {}, seed, answers }, { counts = true } = {}) {
  if (!move) {
    const dice = answers ? { do: "roll_by_hand", answers } : { do: "roll_asking", seed };
    const reply = await ask({ ...dice, program: address, inputs, choose: chosen.move ?? {} });
    return reply.outcome ? { result: reply } : { waiting: reply, leg: "move" };
  }
  const [game, command] = [gameOf(address.split("/")[0]), { ...move, inputs, chosen }];
  const played = counts
    ? await game.play(command, { seed, answers })
    : await ask({ ...(await game.request(command)), do: "fight_play", command, seed, answers });
  return { ...played, result: played.line?.result };
}

/** @type {(attempt: Attempt, played: Played, option: Reply) => Attempt} */
export function withAnswer(attempt, { leg = "move" }, option) {
  return { ...attempt, chosen: { ...attempt.chosen, [leg]: option.choose } };
}

/**
 * Returns its id in the roll log, which is its line's if it has one.
 * @type {(address: string, name: string, attempt: Attempt, done: {result: Reply, line?: Line}) => string}
 */
export function logRoll(address, name, { inputs = {}, move, answers }, { result, line }) {
  const { label, success, summary } = result;
  const fighters = line && { id: line.id, name: line.label, by: move?.by, at: move?.at, isMove: true };
  return rollLog.add({ address, name, inputs, label, success, summary, byHand: Boolean(answers), ...fighters });
}

/**
 * The later lines keep their dice. Gives the line that says which of them no longer stand, unless this was the last.
 * @type {(game: Game, id: string) => Promise<Line | undefined>}
 */
export async function takeBack(game, id) {
  if (game.now.lines.at(-1)?.id !== id) return game.correct(id, null);
  await game.undo();
}
