// @ts-check
/** @import { Inputs } from "../core/state/types.js" */
/** @import { Host, Reply, Rollable, Standing } from "./types.js" */
import { afterPaint, el, engine, loadBundle, loadRollers } from "../core/index.js";
import { Form } from "./form.js";
import { adjust, disclosure, drawNotes, fieldRow } from "./layout.js";
import { OddsView } from "./odds.js";
import { Rolling } from "./rolling.js";
import { whileBusy } from "./status.js";

/** @typedef {Error & {field?: string}} Failure */

/** Brings to life one `.fb-roller` section: its fighters, form, odds, buttons and result. */
export class Roller {
  #signal;
  #isWaiting = false;
  #defaultOddsShown = true;
  #rollButton;
  #isFolded;
  /** @type {ReturnType<typeof adjust> | undefined} */
  #adjust;
  #notes = el("div", { class: "fb-roller-notes", "aria-live": "polite" });
  #own = disclosure(
    el("div", { class: "fb-own-dice" }),
    (isOpen) => this.#toggleOwnDice(isOpen),
    "I rolled my own dice",
  );
  /** @type {import("./own-dice.js").OwnDice | undefined} */
  #ownDice;

  /**
   * @param {HTMLElement} section
   * @param {Rollable} rollable
   * @param {AbortSignal} signal
   * @param {{blank?: boolean, picker?: boolean, folded?: boolean, host?: Host}} [options]
   *   A section that came with the page has the default odds drawn; any other is `blank`.
   */
  constructor(section, rollable, signal, { blank = false, picker = true, folded = false, host } = {}) {
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (section.querySelector(selector));
    this.section = section;
    this.program = rollable.program;
    this.#signal = signal;
    this.#rollButton = part(".fb-roll");
    this.rolling = new Rolling(part(".fb-roller-result"), { ...this.program, game: rollable.game }, signal, host);
    this.status = this.rolling.status;
    this.odds = new OddsView(section, this.program);
    this.form = new Form(
      rollable,
      (isNew) => this.#changed(isNew),
      (answer) => this.#checked(answer),
      signal,
    );
    this.#isFolded = folded;
    if (!folded) this.#controls();
    if (picker) this.#addPair(part(".fb-roller-head"));
    if (blank || this.form.isPersonal) this.#outdateOdds();

    engine.watch(() => this.#engineChanged(), signal);
    if (engine.state === "failed" && !blank) this.#engineChanged();
    // The check also hands the engine the program ahead of the first tap.
    const settle = () => {
      this.#controls();
      if (engine.state === "ready") this.form.check();
    };
    // A roll that it was opened for is painted first.
    const afterRoll = () => afterPaint(this.#isWaiting && engine.state === "ready" ? afterRoll : settle);
    if (blank) afterPaint(afterRoll);
    else setTimeout(settle);
  }

  async roll() {
    if (this.#isWaiting) return; // Impatient taps on a queued roll are one roll.
    this.#isWaiting = true;
    this.#own.setOpen(false);
    let { inputs } = this.form.numbers;
    const numbers = () => {
      inputs = this.form.values.given;
      return this.form.numbers;
    };
    const failure = await whileBusy(this.#rollButton, this.rolling.start(numbers)).catch((error) => error);
    this.#isWaiting = false;
    if (!failure) this.form.spendTotals(inputs);
    else if (this.#isOvertaken(failure, inputs)) await this.roll();
    else this.#failed(failure, () => this.roll());
  }

  /** @param {Standing} standing */
  async resume(standing) {
    this.#isWaiting = true;
    await this.rolling.resume(standing).catch((error) => this.#failed(error, () => this.resume(standing)));
    this.#isWaiting = false;
  }

  /** Whether closing it would lose something: a roll under way, or changes not yet applied. */
  get isPending() {
    const { region } = this.status;
    const isEntering = !this.#own.region.hidden && !region.querySelector("[data-outcome]");
    return this.#isWaiting || isEntering || region.querySelector(".fb-choice, [data-unapplied]") !== null;
  }

  askForOwnDice() {
    this.#controls();
    this.#own.setOpen(true);
  }

  /** Adds the fields and tools, unless they are there already. Gives Adjust. */
  #controls() {
    if (this.#adjust) return this.#adjust;
    const [{ fields }, folded] = [this.form, this.#isFolded];
    this.#adjust = adjust(this.form, folded, () => this.#newFoe().catch((error) => this.#failed(error, null)));
    const main = fields.filter(({ spec }) => spec.main && !folded);
    const hasMore = fields.some((field) => !main.includes(field) || field.spec.whose === "foe");
    const tools = [hasMore && this.#adjust.button, this.program.throws && this.#own.button];
    const rollOnEnter = (/** @type {KeyboardEvent} */ { key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement && !this.#rollButton.hidden) this.roll();
    };
    this.#rollButton.before(
      el("div", { onkeydown: rollOnEnter }, [
        fieldRow(main),
        this.#notes,
        el("div", { class: "fb-roller-tools" }, tools),
        this.#adjust.region,
      ]),
      this.#own.region,
    );
    return this.#adjust;
  }

  /**
   * A visitor sees nothing of it, and loads none of its code.
   * @param {HTMLElement} head
   */
  #addPair(head) {
    const { game } = this.form;
    const pair = el("div", { class: "fb-pair", role: "group", "aria-label": "Fighters" });
    const follow = async () => {
      pair.hidden = !game.now.fighters.length && !game.now.by;
      pair.classList.toggle("fb-pair-chosen", Boolean(game.now.by));
      if (pair.hidden) return;
      try {
        const { pairView } = await loadBundle("roller");
        if (!pair.firstChild) pair.append(...pairView(game, () => this.#newFoe(), this.#signal));
      } catch (error) {
        this.#failed(/** @type {Failure} */ (error), follow);
      }
    };
    head.before(pair);
    game.watch(follow, this.#signal);
    follow();
  }

  /** Clears the unnamed foe's numbers from every roller of the game. Gives the id of the event. */
  async #newFoe() {
    const { game, fields } = this.form;
    const all = Object.values(await loadRollers(game.system)).flatMap(({ program }) => program.inputs);
    const id = game.newFoe(all);
    this.form.values.drop(fields.filter(({ spec }) => spec.whose === "foe").map(({ spec }) => spec.name));
    return id;
  }

  /** @param {boolean} isOpen */
  async #toggleOwnDice(isOpen) {
    this.#rollButton.hidden = isOpen;
    if (!isOpen) return;
    this.rolling.clear();
    try {
      const { OwnDice } = await loadBundle("roller");
      this.#ownDice ??= new OwnDice(this.#own.region, this.program.address, this.form, this.rolling, {
        onFailure: (/** @type {Failure} */ error, /** @type {() => void} */ retry) => {
          if (!this.form.fieldNamed(error.field)) this.#failed(error, retry); // A field shows its own error.
        },
        onReopen: () => this.askForOwnDice(),
      });
      await this.#ownDice?.resume();
    } catch (error) {
      this.#failed(/** @type {Failure} */ (error), () => this.#toggleOwnDice(true));
    }
  }

  /**
   * Whether the value refused is gone: corrected during the wait, or a remembered one, which is dropped.
   * @type {(failure: Failure, asked: Inputs) => boolean}
   */
  #isOvertaken({ field = "" }, asked) {
    if (this.form.values.dropRemembered([field])) this.form.check();
    return Object.hasOwn(asked, field) && asked[field] !== this.form.values.given[field];
  }

  /** @type {(failure: Failure, retry: (() => unknown) | null) => void} */
  #failed({ name, field: fieldName, message }, retry) {
    const field = this.form.fieldNamed(fieldName);
    if (!field) {
      this.status.problem(message, name === "RollError" ? null : retry);
      this.status.reveal();
      return;
    }
    this.status.problem(`Nothing was rolled. Check “${field.spec.label}”.`);
    if (this.#controls().region.contains(field.element)) this.#controls().setOpen(true);
    field.showError(message, { now: true });
    field.control.focus();
  }

  /** @param {boolean} isNew */
  #changed(isNew) {
    this.#outdateOdds();
    this.#adjust?.update();
    this.status.clearProblem();
    if (isNew) this.rolling.outdate();
  }

  #outdateOdds() {
    this.#defaultOddsShown = false;
    this.odds.outdate();
  }

  /** @param {Reply} answer */
  #checked({ headline, errors, warnings = [] }) {
    this.#controls().update();
    drawNotes(this.#notes, this.form, warnings);
    const names = Object.keys(errors);
    const fieldless = names.find((name) => !this.form.fieldNamed(name));
    if (fieldless !== undefined) this.status.problem(errors[fieldless]);
    if (names.length) return;
    if (!this.#own.region.hidden) this.#ownDice?.follow();
    if (this.#defaultOddsShown) return;
    const typing = this.section.querySelector("input[type=text]:focus") !== null;
    this.odds.update(headline, this.form.numbers, { typing });
  }

  #engineChanged() {
    if (engine.state === "failed") this.status.problem(engine.problem, () => engine.start());
    else if (engine.state === "loading") this.status.clearProblem();
  }
}
