// @ts-check
// Takes over the headline and the odds that templates/site/roller.html.j2 puts in the page.
/** @import { Attempt, Reply, Rollable } from "./types.js" */
import { ask, gameOf, html, nameOf, nothing, render, restartable, withMeanings } from "../core/index.js";

// Odds for a large pool take a while, so those for "1D" and "12D" are skipped on the way to "12D+1".
const SETTLE_MS = 120;

export class Odds {
  #section;
  #program;
  #restart = restartable();
  /** Whether what came with the page is still true. */
  isDefault = true;
  #isTakenOver = false;

  /**
   * @param {HTMLElement} section
   * @param {Rollable["program"]} program
   */
  constructor(section, program) {
    this.#section = section;
    this.#program = program;
  }

  /** Dims what is shown until it matches the inputs again. */
  outdate() {
    this.#restart();
    this.isDefault = false;
    this.#section.classList.add("fb-outdated");
  }

  /** @type {(headline: string, attempt: Attempt) => Promise<void>} */
  async update(headline, { inputs, move }) {
    const options = { background: true, signal: this.#restart() };
    const { address, throws } = this.#program;
    const game = gameOf(address.split("/")[0]);
    if (this.#section.querySelector("input[type=text]:focus")) await new Promise((go) => setTimeout(go, SETTLE_MS));
    try {
      const found = move
        ? await game.ask({ do: "fight_chances", move: { ...move, overrule: true } }, options)
        : { bar: await ask({ do: "odds_bar", program: address, inputs }, options) };
      const target = game.fighter(move?.at);
      const view = throws
        ? [barAndKey(found.bar), target && worthView(found, nameOf(target))]
        : note("No dice are needed.");
      if (!options.signal.aborted) this.#draw(headline, found.bar.percent, view);
    } catch (thrown) {
      const error = /** @type {Error} */ (thrown);
      if (error.name === "RollError" && !options.signal.aborted) this.#draw(headline, "", note(error.message));
    }
  }

  /** @type {(headline: string, percent: string, view: unknown) => void} */
  #draw(headline, percent, view) {
    const [head, odds] = [".fb-roller-head", ".fb-odds"].map(
      (selector) => /** @type {HTMLElement} */ (this.#section.querySelector(selector)),
    );
    if (!this.#isTakenOver) for (const part of [head, odds]) part.replaceChildren();
    this.#isTakenOver = true;
    const chance = percent ? html`<span class="fb-roller-chance"><b>${percent}</b> success</span> ` : nothing;
    render(html`${chance}<span class="fb-roller-headline">${withMeanings(headline)}</span>`, head);
    render(view, odds);
    this.#section.classList.remove("fb-outdated");
  }
}

/** @param {string} text */
function note(text) {
  return html`<p class="fb-roller-note">${text}</p>`;
}

/** @param {Reply} bar */
function barAndKey({ percent, segments }) {
  if (!percent && segments.length < 2) return nothing; // A roll for a plain number has no chances to show.
  const tone = (/** @type {Reply} */ { success }) => (success ? "fb-success" : "fb-failure");
  const size = (/** @type {Reply} */ { chance, depth }) => `--chance:${chance};--depth:${depth}`;
  const piece = (/** @type {Reply} */ each) => html`<span class=${tone(each)} style=${size(each)}></span>`;
  const key = (/** @type {Reply} */ each) =>
    html`<li class=${tone(each)} style=${size(each)}>${each.label} <b>${each.percent}</b></li>`;
  return html`<div class="fb-odds-bar" aria-hidden="true">${segments.map(piece)}</div>
    <ul class="fb-odds-key" aria-label="Odds">${segments.map(key)}</ul>`;
}

/** @type {(chances: Reply, target: string) => unknown} */
function worthView({ defeats, harm }, target) {
  if (!defeats) return nothing;
  return html`<p class="fb-roller-worth">
    <span>Defeats <bdi>${target}</bdi> <b>${defeats.percent}</b></span>
    ${harm ? html`<span>Expected harm <b>${harm.amount.toFixed(1)}</b> (${harm.label})</span>` : nothing}
  </p>`;
}
