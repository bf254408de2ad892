// @ts-check
// What the target can do about the attack, with the cost of each answer and the attack's chances against it.
/** @import { Form } from "./form.js" */
/** @import { Reply } from "./types.js" */
import { html, live, nameOf, nothing, restartable } from "../core/index.js";

export class Answers {
  #form;
  #draw;
  #restart = restartable();
  /** @type {Reply[]} The engine's offers, the usual one first. Each gains its `chances` when they are known. */
  #offers = [];

  /**
   * @param {Form} form
   * @param {() => void} draw
   */
  constructor(form, draw) {
    this.#form = form;
    this.#draw = draw;
  }

  async update() {
    const [{ game, move }, signal] = [this.#form, this.#restart()];
    // The form reports whatever keeps the engine from answering.
    const ask = (/** @type {any} */ question, background = false) =>
      game.ask(question, { background, signal }).catch(() => null);
    const offers = (move?.at && (await ask({ do: "fight_answers", move }))) || [];
    if (signal.aborted) return;
    this.#offers = offers.length > 1 ? offers : [];
    if (move && move.defense !== "usual" && !this.#offers.some((each) => each.move.defense === move.defense)) {
      return this.#form.rule({ defense: "usual" }); // The answer that was chosen is gone, as an interrupt is once used.
    }
    this.#draw();
    for (const offer of this.#offers) {
      offer.chances = await ask({ do: "fight_chances", move: { ...offer.move, overrule: true } }, true);
      if (!signal.aborted) this.#draw();
    }
  }

  view() {
    const form = this.#form;
    const target = form.game.fighter(form.move?.at);
    if (!target || !this.#offers.length) return nothing;
    const usual = this.#offers.find((offer) => offer.usual)?.move.defense;
    const chosen = form.move?.defense === "usual" ? usual : form.move?.defense;
    const row = (/** @type {Reply} */ { move, label, cost, refusal, chances }) => html`<label ?data-refused=${refusal}>
      <input type="radio" name=${form.idOf("answer-of-target")} .checked=${live(move.defense === chosen)}
        @click=${() => form.rule({ defense: move.defense })}>
      <span>${label} <small>${refusal || cost}</small></span>
      <span class="fb-answer-chances">
        ${chances?.bar.percent ? html`<span>lands <b>${chances.bar.percent}</b></span>` : nothing}
        ${chances?.defeats ? html`<span>defeats <b>${chances.defeats.percent}</b></span>` : nothing}
      </span>
    </label>`;
    return html`<fieldset class="fb-answers">
      <legend><bdi>${nameOf(target)}</bdi>’s answer</legend>
      ${this.#offers.map(row)}
    </fieldset>`;
  }
}
