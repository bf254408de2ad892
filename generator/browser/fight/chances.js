// @ts-check
// The exact chances of the moves on offer, worked out in the background, and the order in which they are listed.
/** @import { Fight } from "./fight.js" */
/** @import { Chances, Choice, Offer } from "./types.js" */
import { pause } from "../core/index.js";

const START_AFTER_MS = 60; // The engine does one thing at a time, and what a tap asks for comes first.
const LONGEST_WAIT_MS = 700;

export class ChanceList {
  #fight;
  /** @type {Map<Offer, Chances | null>} */
  #found = new Map();
  /** By fighter and move: how good it was when its chances were last worked out. @type {Map<string, number>} */
  #merits = new Map();
  /** The allowed moves, the best first. Null until their order is settled. @type {Offer[] | null} */
  offers = null;

  /** @param {Fight} fight */
  constructor(fight) {
    this.#fight = fight;
  }

  /** Null if it has none, or they are too much work. @param {Offer} offer */
  of(offer) {
    return this.#found.get(offer);
  }

  get isWhole() {
    return this.offers?.every((offer) => this.#found.has(offer)) ?? false;
  }

  /**
   * Buttons never move under a finger, so a list is sorted by what its moves promised last time. A list that is new
   * waits a moment for its chances.
   * @type {(choice: Choice | undefined, signal: AbortSignal) => Promise<void>}
   */
  async ask(choice, signal) {
    const allowed = choice?.moves.filter(({ refusal }) => !refusal) ?? [];
    const isSorted = allowed.length > 1 && !allowed.some(({ move }) => move.defense);
    const isNew = isSorted && allowed.some((offer) => offer.move.do === "roll" && !this.#merits.has(keyOf(offer)));
    [this.#found, this.offers] = [new Map(), null];
    const working = pause(isNew ? 0 : START_AFTER_MS).then(() => this.#workOut(allowed, signal));
    if (isNew) await Promise.race([working, pause(LONGEST_WAIT_MS)]);
    if (signal.aborted) return;
    const merit = (/** @type {Offer} */ offer) => (isSorted && this.#merits.get(keyOf(offer))) || 0;
    // A free move that the moment calls for, such as keeping a stance, would be missed below the attacks.
    const urgency = (/** @type {Offer} */ offer) => Number(isSorted && Boolean(offer.called_for));
    this.offers = [...allowed].sort((a, b) => urgency(b) - urgency(a) || merit(b) - merit(a));
    this.#fight.redraw();
  }

  /** @type {(offers: Offer[], signal: AbortSignal) => Promise<void>} */
  async #workOut(offers, signal) {
    for (const offer of offers) {
      const question = { do: "fight_chances", move: this.#fight.answered(offer.move) };
      const asked = offer.move.do === "roll" ? this.#fight.game.ask(question, { background: true, signal }) : null;
      const chances = await asked?.catch(() => null);
      if (signal.aborted) return;
      this.#found.set(offer, chances ?? null);
      if (!offer.move.defense) this.#merits.set(keyOf(offer), chances?.harm?.amount ?? 0);
      this.#fight.redraw();
    }
  }
}

/** @param {Offer} offer */
function keyOf({ move }) {
  return `${move.by} ${move.what}`;
}
