// @ts-check
// The exact chances of the moves on offer, worked out in the background, and the order in which they are listed.
/** @import { Fight } from "./fight.js" */
/** @import { Chances, Choice, Offer } from "./types.js" */

const START_AFTER_MS = 60; // The engine does one thing at a time, and what a tap asks for comes first.

export class ChanceList {
  #fight;
  /** @type {Map<Offer, Chances | null>} */
  #found = new Map();
  /** By fighter and move: how good it was when its chances were last worked out. @type {Map<string, number>} */
  #merits = new Map();
  /** The allowed moves, the best first. Their order never changes while they show. @type {Offer[]} */
  offers = [];

  /** @param {Fight} fight */
  constructor(fight) {
    this.#fight = fight;
  }

  /** Null if it has none, or they are too much work. @param {Offer} offer */
  of(offer) {
    return this.#found.get(offer);
  }

  get isWhole() {
    return this.offers.every((offer) => this.#found.has(offer));
  }

  /** @type {(choice: Choice | undefined, signal: AbortSignal) => Promise<void>} */
  async ask(choice, signal) {
    const found = new Map();
    const allowed = choice?.moves.filter(({ refusal }) => !refusal) ?? [];
    const merit = (/** @type {Offer} */ offer) => (offer.move.defense ? 0 : (this.#merits.get(keyOf(offer)) ?? 0));
    [this.#found, this.offers] = [found, allowed.sort((a, b) => merit(b) - merit(a))];
    await new Promise((resolve) => setTimeout(resolve, START_AFTER_MS));
    for (const offer of allowed) {
      const question = { do: "fight_chances", move: offer.move };
      const asked = offer.move.do === "roll" ? this.#fight.game.ask(question, { background: true, signal }) : null;
      const chances = await asked?.catch(() => null);
      if (signal.aborted) return;
      found.set(offer, chances ?? null);
      if (!offer.move.defense) this.#merits.set(keyOf(offer), chances?.harm?.amount ?? 0);
      this.#fight.redraw();
    }
  }
}

/** @param {Offer} offer */
function keyOf({ move }) {
  return `${move.by} ${move.what}`;
}
