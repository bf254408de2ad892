// @ts-check
/** @import { Move } from "../core/state/types.js" */
/** @import { Attempt, Failure, InputSpec, Reply, Rollable } from "./types.js" */
import {
  afterPaint,
  ask,
  checkbox,
  el,
  engine,
  html,
  loadBundle,
  nothing,
  recall,
  remember,
  render,
} from "../core/index.js";
import { newSeed } from "./attempts.js";
import { adjustView, fieldRow, notesView } from "./fields.js";
import { Form } from "./form.js";
import { Odds } from "./odds.js";
import { Rolling } from "./rolling.js";

/**
 * @typedef {object} Options
 * @property {boolean} [blank] It did not come with the page, so it has no odds drawn, and is opened in order to roll.
 * @property {Move} [move] Its fighters and their answer, where the page has settled those.
 */

/** Brings to life one `.fb-roller` section. Its Roll button and its live region are never drawn again. */
export class Roller {
  #section;
  #rollable;
  #choosesFighters;
  #signal;
  #rollButton;
  #pairBox = el("div", { class: "fb-pair", role: "group", "aria-label": "Fighters" });
  #form;
  #odds;
  #rolling;
  #isRolling = false;
  #isAdjusting = false;
  #isByHand = false;
  /** @type {InputSpec[]} The numbers that the GM is being asked for. */
  #called = [];
  /** @type {import("./own-dice.js").OwnDice | undefined} */
  #ownDice;
  /** @type {import("./pair.js").Pair | undefined} */
  #pair;
  /** @type {import("./answers.js").Answers | undefined} */
  #answers;

  /**
   * @param {HTMLElement} section
   * @param {Rollable} rollable
   * @param {AbortSignal} signal
   * @param {Options} [options]
   */
  constructor(section, rollable, signal, { blank = false, move } = {}) {
    this.#section = section;
    this.#rollable = rollable;
    this.#signal = signal;
    this.#choosesFighters = !move;
    this.#rollButton = this.#part(".fb-roll");
    this.#part(".fb-roller-head").before(this.#pairBox);
    this.#odds = new Odds(section, rollable.program);
    this.#rolling = new Rolling(this.#part(".fb-roller-result"), { ...rollable.program, game: rollable.game }, signal);
    const listener = {
      changed: (/** @type {boolean} */ isNew) => this.#changed(isNew),
      checked: (/** @type {Reply} */ answer) => this.#checked(answer),
      draw: () => this.#draw(),
    };
    this.#form = new Form(rollable, move, listener, signal);
    if (blank || this.#form.isPersonal) this.#odds.outdate();
    if (!blank) this.#keepVerdictForBack();
    this.#form.game.watch(() => this.#followFighters(), signal);
    this.#followFighters();

    engine.watch(() => this.#engineChanged(), signal);
    if (engine.state === "failed" && !blank) this.#engineChanged();
    // The check also hands the engine the program ahead of the first tap. A roll that it was opened for goes first.
    const check = () => engine.state === "ready" && (this.#isRolling ? afterPaint(check) : this.#form.check());
    afterPaint(check);
  }

  /** Rolls, unless a fighter's roll is against a number that only the GM can give. Then it asks for that. */
  async begin() {
    const { role = "action" } = this.#rollable;
    const answersACall = this.#form.move && ["tool", "reaction"].includes(role);
    this.#called = answersACall ? this.#form.specs.filter(({ main, whose }) => main && whose === "foe") : [];
    if (!this.#called.length) return this.roll();
    this.#draw();
    this.#focus(this.#called[0].name);
    await this.#form.check();
  }

  async roll() {
    if (this.#isRolling) return; // Impatient taps on a queued roll are one roll.
    this.#isRolling = true;
    this.#setByHand(false);
    let { inputs = {} } = this.#form.attempt;
    const whenReady = async () => {
      // A queued roll has the numbers that are on the screen once the engine is there.
      const warmUp = { do: "form", program: this.#rollable.program.address, inputs: {} };
      if (engine.state !== "ready") await this.#rolling.during(ask(warmUp));
      inputs = this.#form.values.given;
      await this.#rolling.run({ ...this.#form.attempt, seed: newSeed() });
    };
    const failure = await whileBusy(this.#rollButton, whenReady()).catch((error) => error);
    this.#isRolling = false;
    if (!failure) this.#form.spend(inputs);
    else if (this.#isOvertaken(failure, inputs)) await this.roll();
    else this.#failed(failure, () => this.roll());
  }

  async #askForOwnDice() {
    this.#setByHand(true);
    this.#rolling.clear();
    try {
      const { OwnDice } = await loadBundle("roller");
      this.#ownDice ??= new OwnDice(this.#section, this.#rollable.program.address, {
        start: () => this.#form.attempt,
        draw: () => this.#draw(),
        finish: (/** @type {Attempt} */ attempt, /** @type {() => void} */ back) => this.#finishByHand(attempt, back),
        // A field shows its own error.
        fail: (/** @type {Failure} */ error) =>
          this.#specNamed(error.field) || this.#failed(error, () => this.#askForOwnDice()),
      });
      await this.#rolling.during(this.#ownDice?.resume() ?? Promise.resolve(), "The roller is loading…");
    } catch (error) {
      this.#failed(/** @type {Failure} */ (error), () => this.#askForOwnDice());
    }
  }

  /** @type {(attempt: Attempt, back: () => void) => Promise<void>} */
  async #finishByHand(attempt, back) {
    const [form, { ruling }] = [this.#form, this.#form];
    this.#setByHand(false);
    const totals = await form.spend(attempt.inputs ?? {});
    await this.#rolling.run(attempt, () => {
      this.#setByHand(true);
      form.values.set(totals);
      form.rule(ruling);
      back();
    });
  }

  /** @param {boolean} isByHand */
  #setByHand(isByHand) {
    if (isByHand === this.#isByHand) return;
    this.#isByHand = this.#rollButton.hidden = isByHand;
    this.#draw();
  }

  /** A roll that counted can still be taken back after a link in its verdict was followed, or after a reload. */
  #keepVerdictForBack() {
    const key = `roller.${this.#rollable.program.address}`;
    this.#rolling.onPlayed = ({ id }) => remember(key, id);
    const line = this.#form.game.now.lines.find(({ id }) => id === recall(key));
    if (line) this.#rolling.showAgain(line);
  }

  /** A visitor sees nothing of fighters, and loads none of their code. */
  async #followFighters() {
    this.#draw();
    if (this.#pair || this.#pairBox.hidden) return;
    try {
      const { Answers, Pair } = await loadBundle("roller");
      this.#pair ??= new Pair(this.#form, () => this.#draw(), this.#signal);
      this.#answers ??= new Answers(this.#form, () => this.#draw());
      this.#draw();
      if (engine.state === "ready") this.#answers?.update();
    } catch (error) {
      this.#failed(/** @type {Failure} */ (error), () => this.#followFighters());
    }
  }

  #draw() {
    const { by, fighters } = this.#form.game.now;
    const button = this.#rollButton;
    this.#pairBox.hidden = !this.#choosesFighters || (!by && !fighters.length);
    this.#pairBox.classList.toggle("fb-pair-chosen", Boolean(by && this.#choosesFighters));
    render(this.#pair?.view(), this.#pairBox);
    render(this.#controls(), /** @type {HTMLElement} */ (button.parentElement), { renderBefore: button });
  }

  #controls() {
    const form = this.#form;
    const main = form.specs.filter((spec) => spec.main);
    const hasMore = form.specs.some((spec) => !spec.main || spec.whose === "foe");
    const set = form.specs.filter((spec) => !spec.main && form.isSet(spec)).length;
    const toggleAdjust = () => {
      this.#isAdjusting = !this.#isAdjusting;
      this.#draw();
    };
    const toggleOwnDice = () => (this.#isByHand ? this.#setByHand(false) : this.#askForOwnDice());
    const rollOnEnter = (/** @type {KeyboardEvent} */ { key, repeat, target }) => {
      if (key === "Enter" && !repeat && target instanceof HTMLInputElement && !this.#isByHand) this.roll();
    };
    const call = html`<p class="fb-roller-call">Type what the GM gives for ${this.#called.map(({ label }) => label).join(" and ")}, and roll.</p>`;
    return html`<div @keydown=${rollOnEnter}>
        ${this.#answers?.view()} ${this.#called.length ? call : nothing} ${fieldRow(form, main)} ${notesView(form)}
        ${this.#refusalView()}
        <div class="fb-spread fb-roller-tools">
          <button type="button" class="fb-tool" ?hidden=${!hasMore} aria-expanded=${this.#isAdjusting} @click=${toggleAdjust}>
            Adjust ${set ? html`<span class="fb-set-count">${set} set</span>` : nothing}
          </button>
          <button type="button" class="fb-tool" ?hidden=${!this.#rollable.program.throws} aria-expanded=${this.#isByHand}
            @click=${toggleOwnDice}>I rolled my own dice</button>
        </div>
        ${this.#isAdjusting ? adjustView(form) : nothing}
      </div>
      ${this.#isByHand ? html`<div class="fb-own-dice">${this.#ownDice?.view()}</div>` : nothing}`;
  }

  #refusalView() {
    const form = this.#form;
    const { overrule = false } = form.ruling;
    if (!form.refusal && !overrule) return nothing;
    return html`<p class="fb-spread fb-roller-refusal">
      <span>${form.refusal || "The rules are overruled for this roll."}</span>
      ${checkbox("Allow it", overrule, (isOn) => form.rule({ overrule: isOn }))}
    </p>`;
  }

  /**
   * Whether the value refused is gone: corrected during the wait, or a remembered one, which is dropped.
   * @type {(failure: Failure, asked: Record<string, unknown>) => boolean}
   */
  #isOvertaken({ field = "" }, asked) {
    if (this.#form.values.dropRemembered([field])) this.#form.check();
    return Object.hasOwn(asked, field) && asked[field] !== this.#form.values.given[field];
  }

  /** @type {(failure: Failure, retry: () => unknown) => void} */
  #failed({ name, field, message }, retry) {
    const spec = this.#specNamed(field);
    const overrule = () => {
      this.#form.rule({ overrule: true });
      retry();
    };
    if (spec) {
      this.#rolling.problem(`Nothing was rolled. Check “${spec.label}”.`);
      this.#form.errors.set(spec.name, message);
      this.#isAdjusting ||= !document.getElementById(this.#form.idOf(spec.name));
      this.#draw();
      this.#focus(spec.name);
      return;
    }
    if (field === "refused") this.#rolling.problem(`Not allowed. ${message}`, overrule, "Roll anyway");
    else this.#rolling.problem(message, name === "RollError" ? null : retry);
    this.#rolling.reveal();
  }

  /** @param {boolean} isNew */
  #changed(isNew) {
    this.#odds.outdate();
    this.#rolling.clearProblem();
    if (isNew) this.#rolling.outdate();
    this.#draw();
  }

  /** @param {Reply} answer */
  #checked({ headline, errors }) {
    this.#draw();
    const names = Object.keys(errors);
    const fieldless = names.find((name) => !this.#specNamed(name));
    if (fieldless !== undefined) this.#rolling.problem(errors[fieldless]);
    if (names.length) return;
    if (this.#isByHand) this.#ownDice?.follow();
    if (!this.#odds.isDefault) this.#odds.update(headline, this.#form.attempt);
    this.#answers?.update();
  }

  #engineChanged() {
    if (engine.state === "failed") this.#rolling.problem(engine.problem, () => engine.start());
    else if (engine.state === "loading") this.#rolling.clearProblem();
  }

  /** @param {string | undefined} name */
  #specNamed(name) {
    return this.#form.specs.find((spec) => spec.name === name);
  }

  /** @param {string} name */
  #focus(name) {
    document.getElementById(this.#form.idOf(name))?.focus();
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#section.querySelector(selector));
  }
}

/**
 * Marks a Roll button for as long as its tap waits on the engine's start, since the notice may be off the screen.
 * @type {<T>(button: Element, work: Promise<T>) => Promise<T>}
 */
export function whileBusy(button, work) {
  if (engine.state !== "ready") button.setAttribute("aria-busy", "true");
  return work.finally(() => button.removeAttribute("aria-busy"));
}
