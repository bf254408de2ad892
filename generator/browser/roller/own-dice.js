// @ts-check
// "I rolled my own dice": the engine asks for one throw or choice at a time, and does the rest.
/** @import { Form } from "./form.js" */
/** @import { Rolling } from "./rolling.js" */
/** @import { Reply } from "./types.js" */
/** @import { Typed } from "./own-throw.js" */
import { el } from "../core/index.js";
import { choiceView } from "./choice.js";
import { throwView } from "./own-throw.js";
import { tool } from "./tool.js";

/**
 * What was entered for one question. It `stands` once it has been sent, until the player goes back to it.
 * @typedef {{stands: boolean, typed?: Typed, pool?: string, option?: string}} Entry
 */

export class OwnDice {
  /**
   * By question and not by position, as a corrected field can add a throw or take one away.
   * @type {Map<string, Entry>}
   */
  #entries = new Map();
  #turn = 0;
  #drawn = "";
  #busy = 0;

  /**
   * @param {HTMLElement} element
   * @param {string} address
   * @param {Form} form
   * @param {Rolling} rolling
   * @param {{onFailure: (error: any, retry: () => void) => void, onReopen: () => void}} listeners
   */
  constructor(element, address, form, rolling, listeners) {
    this.element = element;
    this.address = address;
    this.form = form;
    this.rolling = rolling;
    this.listeners = listeners;
  }

  /** Goes on from the entries so far, after a tap. */
  async resume() {
    this.#busy++;
    await this.#replay({ isTap: true });
    this.#busy--;
  }

  /** Keeps the entries that still fit after a change of the numbers. That alone never ends the roll. */
  follow() {
    if (!this.#busy) this.#replay({ isTap: false });
  }

  /** @param {{isTap: boolean}} options */
  async #replay({ isTap }) {
    const turn = ++this.#turn;
    try {
      const { request, reply, trail, refusal } = await this.#walk(isTap);
      if (turn !== this.#turn) return;
      if (!reply.outcome) this.#draw(reply, trail, refusal, isTap);
      else if (isTap) await this.#finish(request, reply, trail);
      else this.#show(el("p", { class: "fb-roller-note" }, "With these numbers, no dice are thrown."), "");
    } catch (error) {
      this.listeners.onFailure(error, () => this.resume());
    }
  }

  /**
   * Answers from the entries until one is missing or refused.
   * @param {boolean} mayEnd
   */
  async #walk(mayEnd) {
    const ask = (/** @type {object} */ asked) => this.rolling.ask(asked, "The roller is loading…");
    /** @type {Reply} */
    let request = { do: "roll_by_hand", program: this.address, ...this.form.numbers, answers: [], choose: {} };
    let reply = await ask(request);
    /** @type {string[]} */
    const trail = [];
    while (!reply.outcome) {
      const key = keyOf(reply, trail);
      const next = answered(request, reply, this.#entries.get(key));
      if (!next) break;
      try {
        const following = await ask(next);
        if (following.outcome && !mayEnd) break;
        [request, reply] = [next, following];
        trail.push(key);
      } catch (error) {
        const refusal = /** @type {Error & {field: string}} */ (error);
        if (!["answer", "doubt"].includes(refusal.field)) throw error;
        return { request, reply, trail, refusal };
      }
    }
    return { request, reply, trail };
  }

  /** @type {(request: Reply, result: Reply, trail: string[]) => Promise<void>} */
  async #finish(request, result, trail) {
    const entries = this.#entries;
    this.#entries = new Map();
    const totals = await this.form.spendTotals(request.inputs);
    const reopen = () => {
      this.#entries = entries;
      if (Object.keys(totals).length) this.form.values.set(totals);
      this.#back(trail);
      this.listeners.onReopen();
    };
    await this.#replay({ isTap: false }); // The next roll's first question.
    this.rolling.clear();
    await this.rolling.finish(request, result, { reopen });
  }

  /** @param {string[]} trail */
  #back(trail) {
    const entry = this.#entries.get(trail.at(-1) ?? "");
    if (entry) entry.stands = false;
    this.resume();
  }

  /** @type {(question: Reply, trail: string[], refusal: Reply, isTap: boolean) => void} */
  #draw(question, trail, refusal, isTap) {
    const key = keyOf(question, trail);
    const drawn = JSON.stringify([key, question]);
    if (!isTap && drawn === this.#drawn) return;
    if (isTap && trail.length) this.rolling.clear(); // The last roll's verdict must not pass for this one's.
    const enter = (/** @type {Entry} */ entry) => {
      this.#entries.set(key, entry);
      if (entry.stands) this.resume();
    };
    const restart = () => {
      this.#entries.clear();
      this.resume();
    };
    const ways = trail.length > 0 && [
      tool("Back", () => this.#back(trail), { class: "fb-button" }),
      tool("Start again", restart),
    ];
    const view = question.choice
      ? choiceView(question, (option) => enter({ stands: true, option: option.id }))
      : throwView(question, this.#entries.get(key)?.typed, refusal, (typed, stands) =>
          enter({ stands, typed, pool: question.pool }),
        );
    if (ways) view.append(el("div", { class: "fb-own-buttons" }, ways));
    const hadFocus = this.element.contains(document.activeElement);
    this.#show(view, drawn);
    if (!isTap && !hadFocus) return;
    const first = view.querySelector("[data-entered]") ?? view.querySelector(".fb-face-keys button, input, button");
    /** @type {HTMLElement} */ (first).focus({ preventScroll: true });
    if (isTap) view.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(view: HTMLElement, drawn: string) => void} */
  #show(view, drawn) {
    this.#drawn = drawn;
    this.element.replaceChildren(view);
  }
}

/** @type {(question: Reply, trail: string[]) => string} */
function keyOf({ choice, label }, trail) {
  let key = choice ? `choice ${choice}` : `throw ${label}`;
  while (trail.includes(key)) key += " again";
  return key;
}

/**
 * The request that goes on with this entry, if it can. A total is good only for the dice that it was given for.
 * @type {(request: Reply, question: Reply, entry: Entry | undefined) => Reply}
 */
function answered(request, question, entry) {
  if (!entry?.stands) return null;
  if (question.choice) {
    const option = question.options.find((/** @type {Reply} */ { id }) => id === entry.option);
    return option && { ...request, choose: option.choose };
  }
  const { faces, total, doubt } = entry.typed ?? {};
  if (total !== undefined && entry.pool !== question.pool) return null;
  // A phone's number pad may have a point, but no space.
  return { ...request, answers: [...request.answers, { faces: faces?.replaceAll(".", " "), total, doubt }] };
}
