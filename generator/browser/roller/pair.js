// @ts-check
// Who acts and against whom, the state that the two are in, and what can be done about it without dice.
/** @import { Fighter, Line } from "../core/state/types.js" */
/** @import { Form } from "./form.js" */
/** @import { Reply } from "./types.js" */
import { badges, conditionEditor } from "../character/condition.js";
import {
  anySignal,
  ask,
  countOnce,
  html,
  loadData,
  nameOf,
  nothing,
  restartable,
  sideOf,
  siteUrl,
  tool,
} from "../core/index.js";
import { takeBack } from "./attempts.js";
import { changeLines } from "./result.js";

/** @typedef {"by" | "at"} Role */
const QUESTIONS = { by: "Who acts", at: "Against whom" };

export class Pair {
  #form;
  #game;
  #draw;
  #signal;
  /** @type {Role | null} The list that is open. */
  #choosing = null;
  /** @type {Record<string, Reply>} */
  #statuses = {};
  #round = "round";
  /** @type {{line?: Line, text?: string}} */
  #news = {};
  /** @type {{life: AbortController, byId: Map<string, HTMLElement>} | null} The condition editors, while open. */
  #editors = null;
  #restart = restartable();

  /**
   * @param {Form} form
   * @param {() => void} draw
   * @param {AbortSignal} signal
   */
  constructor(form, draw, signal) {
    this.#form = form;
    this.#game = form.game;
    this.#draw = draw;
    this.#signal = signal;
    this.#game.watch(() => this.#refresh(), signal);
    this.#refresh();
  }

  view() {
    const { by, at, lines } = this.#game.now;
    const role = by || this.#choosing === "by" ? this.#choosing : null;
    const state = (/** @type {Fighter} */ { id }) =>
      html`<span>${this.#statuses[id] && badges(this.#statuses[id])}</span>`;
    const swap = html`<button type="button" class="fb-tool" aria-label="Swap" title="Swap" @click=${() => this.#game.swap()}>⇄</button>`;
    const { line, text } = this.#news;
    const undo = (/** @type {MouseEvent} */ event) =>
      this.#report(event, async () => line && takeBack(this.#game, line.id), "Undone.");
    const stands = line && lines.some(({ id }) => id === line.id);
    const news = stands
      ? html`<span>${line.label}. ${changeLines(line)}</span>${line.undo ? nothing : tool("Undo", undo)}`
      : text;
    return html`<div class="fb-pair-names">
        ${this.#nameButton("by", by)} ${by && at ? [swap, this.#nameButton("at", at), state(by), state(at)] : nothing}
      </div>
      ${role ? this.#list(role) : nothing} ${by ? this.#tools() : nothing}
      <p class="fb-spread fb-pair-news" aria-live="polite">${news}</p>
      ${by && at && this.#editors ? [by, at].map((each) => this.#editor(each)) : nothing}`;
  }

  /** @type {(role: Role, fighter: Fighter | null) => unknown} */
  #nameButton(role, fighter) {
    const toggle = () => {
      this.#choosing = this.#choosing === role ? null : role;
      this.#draw();
      this.#refresh();
    };
    const label = fighter ? nameOf(fighter) : "Choose who acts";
    return html`<button type="button" class="fb-tool" data-role=${role} aria-expanded=${this.#choosing === role}
      aria-label=${fighter ? `${QUESTIONS[role]}: ${label}` : nothing} @click=${toggle}><bdi>${label}</bdi></button>`;
  }

  /** @param {Role} role */
  #list(role) {
    const { fighters, fight, unnamed, by, [role]: chosen } = this.#game.now;
    // Those in the fight come first, and among targets those of another side.
    const place = (/** @type {Fighter} */ each) =>
      (fight?.includes(each) ? 0 : 2) + Number(role === "at" && by !== null && sideOf(each) === sideOf(by));
    const others = fighters.filter((each) => role === "by" || each !== by).sort((a, b) => place(a) - place(b));
    const option = (/** @type {Fighter | null} */ each, /** @type {string} */ label) =>
      html`<button type="button" class="fb-button" aria-pressed=${each === chosen} ?data-out=${each && this.#statuses[each.id]?.out}
        @click=${(/** @type {any} */ { target }) => this.#pick(role, each?.id ?? null, target.closest(".fb-pair"))}>${label}</button>`;
    return html`<div class="fb-buttons fb-pair-list" role="group" aria-label=${QUESTIONS[role]}>
      <p class="fb-eyebrow">${QUESTIONS[role]}</p>
      ${others.map((each) => option(each, nameOf(each)))}
      ${role === "by" ? option(null, "Nobody") : by?.unnamed ? nothing : option(unnamed, "An unnamed foe")}
      <a class="fb-tool" href=${siteUrl(`character.html?game=${this.#game.system}`)}>Add fighters</a>
    </div>`;
  }

  /**
   * A new actor usually has a new target, so that list comes next: two picks, and one tap to begin.
   * @type {(role: Role, id: string | null, element: HTMLElement) => void}
   */
  #pick(role, id, element) {
    this.#choosing = role === "by" && id && this.#game.now.fighters.length > 1 ? "at" : null;
    this.#news = {};
    this.#game.choose({ [role]: id });
    const next = element.querySelector(this.#choosing ? "[aria-pressed=true]" : `[data-role=${role}]`);
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  #tools() {
    const game = this.#game;
    const { by, at, fighters, unnamed, turn } = game.now;
    const toggleEditors = () => {
      this.#editors?.life.abort();
      this.#editors = this.#editors ? null : { life: new AbortController(), byId: new Map() };
      this.#draw();
    };
    const everyone = [...fighters, unnamed];
    const pass = async () => (await game.play({ do: "next_round" })).line;
    const nextRound = tool(`Next ${this.#round}`, (event) => this.#report(event, pass));
    const fight = html`<a class="fb-tool" href=${siteUrl(`fight.html?game=${game.system}`)}>The fight, ${this.#round} ${turn?.round}</a>`;
    return html`<div class="fb-spread fb-pair-tools">
      <button type="button" class="fb-tool" aria-expanded=${Boolean(this.#editors)} @click=${toggleEditors}>Condition</button>
      ${turn ? fight : everyone.some(({ condition }) => Object.keys(condition).length) ? nextRound : nothing}
      ${by?.unnamed || at?.unnamed ? tool("New foe", (event) => this.#report(event, () => this.#form.newFoe())) : nothing}
    </div>`;
  }

  /** @param {Fighter} fighter */
  #editor(fighter) {
    if (!this.#editors) return nothing;
    const [{ life, byId }, { id }] = [this.#editors, fighter];
    const open = !fighter.unnamed && [this.#game.now.by, this.#game.now.at].some((each) => each?.unnamed);
    if (!byId.has(id)) byId.set(id, conditionEditor(this.#game, id, anySignal(this.#signal, life.signal), { open }));
    return html`<p class="fb-eyebrow">${nameOf(fighter)}</p>${byId.get(id)}`;
  }

  /** @type {(tap: MouseEvent, happening: () => Promise<Line | undefined>, text?: string) => Promise<void>} */
  async #report(tap, happening, text) {
    countOnce(tap);
    this.#news = await happening().then(
      (line) => ({ line, text }),
      (error) => ({ text: error.message }),
    );
    this.#draw();
  }

  async #refresh() {
    const signal = this.#restart();
    const [game, { by, at }] = [this.#game, this.#game.now];
    if (!by || !at) return;
    const request = { do: "conditions", ...game.everyone, only: this.#choosing ? undefined : [by.id, at.id] };
    // The roller itself reports an engine that won't load.
    const answer = await ask(request, { signal }).catch(() => null);
    if (!answer) return;
    this.#round = (await loadData(`game/${game.system}`)).fighting.round.toLowerCase();
    this.#statuses = { ...this.#statuses, ...answer };
    this.#draw();
  }
}
