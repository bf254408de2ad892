import { ask, el, engine } from "../core/index.js";
import { Form } from "./form.js";
import { adjust, disclosure, fieldRow } from "./layout.js";
import { logRoll } from "./log.js";
import { OddsView } from "./odds.js";
import { OwnDice } from "./own-dice.js";
import { resultView } from "./result.js";
import { QUEUED, Status } from "./status.js";

/** Brings to life one `.fb-roller` section: its form, odds, buttons and result. */
export class Roller {
  #waiting = false;
  #defaultOddsShown = true;

  /** A section that came with the page has the default odds drawn; one opened under a row is `blank`. */
  constructor(section, { program, form }, signal, { blank = false } = {}) {
    Object.assign(this, { section, program });
    this.status = new Status(section.querySelector(".fb-roller-result"), signal);
    this.odds = new OddsView(section, program);
    this.form = new Form({
      system: program.address.split("/")[0],
      specs: program.inputs,
      defaults: form.defaults,
      request: { do: "form", program: program.address },
      steppers: (spec) => !spec.main,
      onChange: () => this.#changed(),
      onChecked: (answer) => this.#checked(answer),
      signal,
    });
    this.#addControls();
    if (blank || Object.keys(this.form.values.given).length) this.#outdate();

    engine.watch(() => this.#engineChanged(), signal);
    if (engine.state === "failed" && !blank) this.#engineChanged();
    // This also hands the engine the program ahead of the first tap. It waits, so that a row's roll goes first.
    if (engine.state === "ready") setTimeout(() => this.form.check());
  }

  async roll() {
    if (this.#waiting) return; // Impatient taps on a queued roll are one roll.
    this.#waiting = true;
    const result = await this.#ask({ do: "roll" }, QUEUED, () => this.roll());
    this.#waiting = false;
    if (result) this.#finished(result);
  }

  #addControls() {
    const rollButton = this.section.querySelector(".fb-roll");
    const main = this.form.fields.filter(({ spec }) => spec.main);
    const others = this.form.fields.filter(({ spec }) => !spec.main);
    this.adjust = adjust(this.form, others);
    this.ownDice = new OwnDice(
      (answers) => this.#ask({ do: "roll_by_hand", answers }, "The roller is loading…", () => this.ownDice.restart()),
      (result) => this.#finished(result, { byHand: true }),
    );
    const toggleOwnDice = (open) => {
      rollButton.hidden = open;
      if (!open) return;
      this.status.show();
      this.ownDice.restart({ focus: true });
    };
    const own = disclosure(this.ownDice.element, toggleOwnDice, "I rolled my own dice");
    const tools = [others.length > 0 && this.adjust.button, this.program.throws && own.button];
    const rollOnEnter = ({ key, target }) => {
      if (key === "Enter" && target.matches("input") && !rollButton.hidden) this.roll();
    };
    rollButton.before(
      el("div", { onkeydown: rollOnEnter }, [
        main.length > 0 && fieldRow(main),
        el("div", { class: "fb-roller-tools" }, tools),
        this.adjust.region,
      ]),
      own.region,
    );
  }

  /** The engine's answer, or null once the problem has been shown. A refused own throw is left to the caller. */
  async #ask(request, waitingText, retry) {
    this.status.wait(waitingText);
    const inputs = this.form.values.given;
    try {
      const answer = await ask({ ...request, program: this.program.address, inputs });
      this.status.settle();
      return { ...answer, inputs };
    } catch (error) {
      this.status.settle();
      if (error.name !== "RollError") this.#failed(error, retry);
      else if (error.field === "answer") throw error;
      else if (this.#isForgotten(error.field, inputs)) return this.#askAfresh(request, waitingText, retry);
      else this.#refused(error, request.do === "roll");
      return null;
    }
  }

  /** A remembered value that is refused is dropped: here, or by the form's own check if that came first. */
  #isForgotten(name, asked) {
    this.form.values.dropRemembered([name]);
    return Object.hasOwn(asked, name) && !Object.hasOwn(this.form.values.given, name);
  }

  #askAfresh(...question) {
    this.form.check();
    return this.#ask(...question);
  }

  #failed({ message }, retry) {
    this.status.problem(message, retry);
    this.status.reveal();
  }

  #refused({ field: name, message }, tapped) {
    const field = this.form.fieldNamed(name);
    if (!field) return this.status.problem(message);
    if (!tapped) return this.ownDice.element.replaceChildren();
    this.status.problem(`Nothing was rolled. Check “${field.spec.label}”.`);
    if (!field.spec.main) this.adjust.setOpen(true);
    field.showError(message, { now: true });
    field.control.focus();
  }

  #finished(result, { byHand = false } = {}) {
    this.status.show(resultView(result));
    this.status.reveal();
    logRoll(this.program, result.inputs, result, { byHand });
  }

  #changed() {
    this.#outdate();
    this.adjust.update();
    this.status.clearProblem();
    if (!this.ownDice.element.hidden) this.ownDice.restart();
  }

  #outdate() {
    this.#defaultOddsShown = false;
    this.odds.outdate();
  }

  #checked({ headline, errors }) {
    this.adjust.update();
    const inputs = this.form.values.given;
    const names = Object.keys(errors);
    const fieldless = names.find((name) => !this.form.fieldNamed(name));
    if (fieldless !== undefined) this.status.problem(errors[fieldless]);
    if (names.length) return;
    if (this.#defaultOddsShown) return;
    this.odds.update(headline, inputs, { typing: this.section.querySelector("input[type=text]:focus") !== null });
  }

  #engineChanged() {
    if (engine.state === "failed") this.status.problem(engine.problem, () => engine.start());
    else if (engine.state === "loading") this.status.clearProblem();
  }
}
