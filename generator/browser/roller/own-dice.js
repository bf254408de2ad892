// @ts-check
// "I rolled my own dice": the engine asks for one throw or choice at a time, and does the rest.
/** @import { Fighter, Played } from "../core/state/types.js" */
/** @import { Attempt, Failure, Reply } from "./types.js" */
import { action, gameOf, html, keyed, live, nameOf, newId, nothing, tool } from "../core/index.js";
import { tryRoll, withAnswer } from "./attempts.js";
import { choiceView } from "./choice.js";
import { stepsView } from "./result.js";

/**
 * What was entered for one question. It `stands` once it has been sent, until the player goes back to it.
 * @typedef {{stands?: boolean, faces?: string, total?: string, doubt?: boolean, pool?: string, option?: string}} Entry
 * @typedef {{attempt: Attempt, played: Played, trail: string[], refusal?: Failure}} Reached
 */

/**
 * @typedef {object} Host
 * @property {() => Attempt} start The roll's present numbers.
 * @property {() => unknown} draw Draws `view()` again.
 * @property {(attempt: Attempt, undo: () => void) => unknown} finish `undo` goes back to the last entry.
 * @property {(failure: Failure) => unknown} fail
 */

export class OwnDice {
  #element;
  #address;
  #host;
  #id = `fb-own-${newId()}`;
  /**
   * By question and not by position, as a corrected field can add a throw or take one away.
   * @type {Map<string, Entry>}
   */
  #entries;
  /** @type {Reached | undefined} */
  #reached;
  #walks = 0;
  #taps = 0;

  /**
   * @param {HTMLElement} element The view is drawn somewhere within it.
   * @param {string} address
   * @param {Host} host
   * @param {Map<string, Entry>} [entries] Those made before a reload. New ones are added to it.
   */
  constructor(element, address, host, entries = new Map()) {
    this.#entries = entries;
    this.#element = element;
    this.#address = address;
    this.#host = host;
  }

  /** Goes on from the entries so far, after a tap. */
  async resume() {
    this.#taps++;
    await this.#replay({ isTap: true });
    this.#taps--;
  }

  /** Keeps the entries that still fit after a change of the numbers. That alone never ends the roll. */
  follow() {
    if (!this.#taps) this.#replay({ isTap: false });
  }

  /** @param {unknown} [more] Further buttons. */
  view(more) {
    if (!this.#reached) return nothing;
    const { played, trail } = this.#reached;
    if (!played.waiting) return html`<p class="fb-roller-note">With these numbers, no dice are thrown.</p>`;
    const key = keyOf(played, trail);
    const restart = () => {
      this.#entries.clear();
      this.resume();
    };
    const ways = trail.length ? [action("Back", () => this.#back(trail)), tool("Start again", restart)] : [];
    const tools = html`<div class="fb-spread">${ways}${more}</div>`;
    const game = gameOf(this.#address.split("/")[0]);
    const choose = (/** @type {Reply} */ option) => this.#enter(key, { stands: true, option: option.id });
    if (played.waiting.choice) return keyed(key, choiceView(played, choose, { game, tools }));
    return keyed(key, this.#throwView(key, game.fighter(played.by), game.fighter(played.at), tools));
  }

  /** @param {{isTap: boolean}} options */
  async #replay({ isTap }) {
    const walk = ++this.#walks;
    try {
      const reached = await this.#walk(isTap);
      if (walk !== this.#walks) return;
      if (isTap && !reached.played.waiting) return await this.#finish(reached);
      this.#reached = reached;
      this.#host.draw();
      if (isTap) this.#focus();
    } catch (error) {
      this.#host.fail(/** @type {Failure} */ (error));
    }
  }

  /**
   * Answers from the entries until one is missing or refused. Nothing counts yet.
   * @type {(mayEnd: boolean) => Promise<Reached>}
   */
  async #walk(mayEnd) {
    /** @type {Attempt} */
    let attempt = { ...this.#host.start(), answers: [] };
    let played = await tryRoll(this.#address, attempt, { counts: false });
    /** @type {string[]} */
    const trail = [];
    while (played.waiting) {
      const key = keyOf(played, trail);
      const next = answered(attempt, played, this.#entries.get(key));
      if (!next) break;
      try {
        const following = await tryRoll(this.#address, next, { counts: false });
        if (!following.waiting && !mayEnd) break;
        [attempt, played] = [next, following];
        trail.push(key);
      } catch (error) {
        const refusal = /** @type {Failure} */ (error);
        if (refusal.field !== "answer" && refusal.field !== "doubt") throw error;
        return { attempt, played, trail, refusal };
      }
    }
    return { attempt, played, trail };
  }

  /** @param {Reached} reached */
  async #finish({ attempt, trail }) {
    const entries = this.#entries;
    [this.#entries, this.#reached] = [new Map(), undefined];
    this.#host.draw();
    await this.#host.finish(attempt, () => {
      this.#entries = entries;
      this.#back(trail);
    });
  }

  /** @param {string[]} trail */
  #back(trail) {
    const entry = this.#entries.get(trail.at(-1) ?? "");
    if (entry) entry.stands = false;
    this.resume();
  }

  /** @type {(key: string, entry: Entry) => void} */
  #enter(key, entry) {
    this.#entries.set(key, entry);
    if (entry.stands) return void this.resume();
    delete this.#reached?.refusal;
    this.#host.draw();
  }

  #focus() {
    const view = this.#element.querySelector(".fb-own-dice > :is(form, .fb-choice)");
    const first = view?.querySelector("[data-entered]") ?? view?.querySelector(".fb-face-keys button, input, button");
    /** @type {HTMLElement | undefined} */ (first)?.focus({ preventScroll: true });
    view?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(key: string, actor: Fighter | undefined, target: Fighter | undefined, tools: unknown) => unknown} */
  #throwView(key, actor, target, tools) {
    const { played, refusal } = /** @type {Reached} */ (this.#reached);
    const { label, by, pool, hint, keys, signed, takes_total, steps } = played.waiting;
    const [id, entry, isDoubted] = [this.#id, this.#entries.get(key) ?? {}, refusal?.field === "doubt"];
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const typed = entry.total?.trim() ? { total: entry.total } : { faces: entry.faces ?? "" };
      this.#enter(key, { ...typed, pool, doubt: !isDoubted, stands: true });
    };
    // A phone's number pad may have no minus.
    const box = (/** @type {"faces" | "total"} */ name, /** @type {string} */ text) => html`<div class="fb-field">
      <label for="${id}-${name}">${text}</label>
      <input id="${id}-${name}" name=${name} type="text" inputmode=${signed ? "text" : "decimal"} autocomplete="off"
        .value=${live(entry[name] ?? "")} ?data-entered=${name in entry} aria-invalid=${Boolean(refusal && name in entry)}
        aria-describedby="${id}-question ${id}-hint ${id}-error"
        @focus=${(/** @type {any} */ { target }) => target.select()}
        @input=${(/** @type {any} */ { target }) => this.#enter(key, { [name]: target.value })}>
    </div>`;
    const faceKey = (/** @type {string} */ face) =>
      action(face, () => this.#enter(key, { faces: `${entry.faces ?? ""} ${face}`.trim() }));
    const foe = target && !target.unnamed ? html`<bdi>${nameOf(target)}</bdi>` : "the foe";
    const thrower = by === "foe" ? html`${foe} throws` : "throw";
    return html`<form @submit=${submit}>
      ${actor ? html`<p class="fb-choice-pair"><bdi>${nameOf(actor)}</bdi>’s roll</p>` : nothing} ${stepsView(steps)}
      <p class="fb-question fb-own-question" id="${id}-question">${label}: ${thrower} <b>${pool}</b></p>
      <p class="fb-roller-note" id="${id}-hint">${hint}${takes_total ? " A total includes every modifier." : ""}</p>
      ${keys.length ? html`<div class="fb-buttons fb-face-keys" role="group" aria-label="Add a face">${keys.map(faceKey)}</div>` : nothing}
      <div class="fb-field-row">
        ${box("faces", "Faces")} ${takes_total ? box("total", "Or the total") : nothing}
        <p class="fb-field-error" id="${id}-error" role="alert" ?hidden=${!refusal}>${refusal?.message}</p>
      </div>
      <button type="submit" class="fb-roll">${isDoubted ? "Yes, go on" : "Next"}</button> ${tools}
    </form>`;
  }
}

/** @type {(played: Played, trail: string[]) => string} */
function keyOf({ leg, waiting: { choice, label } }, trail) {
  let key = `${leg} ${choice ? `choice ${choice}` : `throw ${label}`}`;
  while (trail.includes(key)) key += " again";
  return key;
}

/**
 * The attempt that goes on with this entry, if it can. A total is good only for the dice that it was given for.
 * @type {(attempt: Attempt, played: Played, entry: Entry | undefined) => Attempt | undefined}
 */
function answered(attempt, played, entry) {
  if (!entry?.stands) return;
  if (played.waiting.choice) {
    const option = played.waiting.options.find((/** @type {Reply} */ { id }) => id === entry.option);
    return option && withAnswer(attempt, played, option);
  }
  const { faces, total, doubt, pool } = entry;
  if (total !== undefined && pool !== played.waiting.pool) return;
  // A phone's number pad may have a point, but no space.
  return { ...attempt, answers: [...(attempt.answers ?? []), { faces: faces?.replaceAll(".", " "), total, doubt }] };
}
