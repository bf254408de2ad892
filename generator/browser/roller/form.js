// @ts-check
/** @import { Inputs, Move } from "../core/state/types.js" */
/** @import { Attempt, InputSpec, Reply, Rollable } from "./types.js" */
import { ask, engine, loadRollers, nameOf, newId, pause, restartable } from "../core/index.js";
import { Values } from "./values.js";

// Half-typed dice are wrong for a moment, which is not worth a message.
const ERROR_DELAY_MS = 300;

/** What a roll is made with, kept in step with the fighters and checked by the engine. `fields.js` draws it. */
export class Form {
  #rollable;
  #listener;
  #fixedMove;
  #id = `fb-field-${newId()}`;
  #restart = restartable();
  /** @type {string[]} The inputs that the fighters fill. */
  #filled = [];
  #isChecked = false;
  /** @type {Map<string, string>} By input. */
  errors = new Map();
  /** @type {string[]} */
  warnings = [];
  /** @type {Record<string, string>} Called totals by input, each with the dice that may have been meant. */
  totals = {};
  /** @type {Record<string, InputSpec["options"]>} By input, where the fighter has only some of its options. */
  options = {};
  /** Why the rules forbid the move, if they do. */
  refusal = "";
  /** @type {Pick<Move, "defense" | "overrule">} What has been decided for the present pair. */
  ruling = {};

  /**
   * @param {Rollable} rollable
   * @param {Move | undefined} move Takes the place of the game's chosen pair.
   * @param {object} listener
   * @param {(isNew: boolean) => void} listener.changed `isNew` is false if only the fighters' condition has changed.
   * @param {(answer: Reply) => void} listener.checked Runs once the engine has looked at the newest values.
   * @param {() => void} listener.draw
   * @param {AbortSignal} signal
   */
  constructor(rollable, move, listener, signal) {
    this.#rollable = rollable;
    this.#fixedMove = move;
    this.#listener = listener;
    this.specs = rollable.program.inputs.filter((spec) => !spec.hidden);
    this.defaults = rollable.form.defaults;
    this.values = new Values(rollable, (isNew, isNewPair) => this.#changed(isNew, isNewPair), signal);
    this.game = this.values.game;
    let state = engine.state;
    engine.watch(() => {
      if (engine.state === "ready" && state !== "ready") this.check();
      state = engine.state;
    }, signal);
  }

  /**
   * The roll as a move between fighters, if anyone acts.
   * @returns {Move | undefined}
   */
  get move() {
    const [{ by, at }, { program, aimed = true }] = [this.game.now, this.#rollable];
    const chosen = by && at ? { by: by.id, at: aimed ? at.id : "", defense: "usual" } : undefined;
    const move = this.#fixedMove ?? chosen;
    return (
      move && { ...move, do: "roll", what: program.address.split("/")[1], ...this.ruling, inputs: this.values.given }
    );
  }

  /** @returns {Attempt} */
  get attempt() {
    return { inputs: this.values.given, move: this.move };
  }

  /** Whether the page's own defaults and odds could be wrong for this user. */
  get isPersonal() {
    return Boolean(this.game.now.by) || Object.keys(this.values.given).length > 0;
  }

  /** @param {Form["ruling"]} ruling */
  rule(ruling) {
    this.ruling = { ...this.ruling, ...ruling };
    this.#changed(false);
  }

  /** @param {string} name */
  idOf(name) {
    return `${this.#id}-${name}`;
  }

  /**
   * Whether a field holds something other than its default, or than what the fighters give it.
   * @param {InputSpec} spec
   */
  isSet(spec) {
    const value = this.values.given[spec.name];
    return value !== undefined && !this.isOnSheet(spec) && String(value) !== String(this.defaults[spec.name]);
  }

  /** @param {InputSpec} spec */
  isOverruled(spec) {
    return this.#filled.includes(spec.name) && this.isSet(spec) && !this.values.isFoeStat(spec);
  }

  /**
   * Whether it is one of the acting fighter's own stats, so that typing changes them.
   * @param {InputSpec} spec
   */
  isOnSheet(spec) {
    const { by } = this.game.now;
    return Boolean(by && !by.unnamed) && spec.whose === "you" && this.game.keeps(spec);
  }

  /** @param {InputSpec} spec */
  isFoes({ name, whose }) {
    return whose === "foe" || this.#rollable.form.owners[name] === "foe";
  }

  /**
   * What the field means while it is empty. The default that came with the page may not be this user's.
   * @param {InputSpec} spec
   */
  fallbackOf({ name }) {
    return !this.#isChecked && this.#mayDiffer(name) ? undefined : this.defaults[name];
  }

  /**
   * Whose number a field holds.
   * @param {InputSpec} spec
   */
  ownerOf(spec) {
    const { by, at } = this.game.now;
    if (this.isOverruled(spec)) return "by hand";
    if (!by || !at || !(this.isOnSheet(spec) || this.#filled.includes(spec.name))) return "";
    const owner = this.#rollable.form.owners[spec.name] ?? (spec.whose === "foe" ? "foe" : spec.fill ? "" : "you");
    const names = { you: nameOf(by), foe: nameOf(at) };
    const whose = owner === "both" ? spec.whose : owner; // The foe's AC is theirs, though your stance may alter it.
    return whose === "you" || whose === "foe" ? names[whose] : owner && `${names.you}, ${names.foe}`;
  }

  /** @param {InputSpec[]} specs */
  reset(specs) {
    this.values.set(Object.fromEntries(specs.map(({ name }) => [name, ""])));
  }

  /** Clears the unnamed foe's numbers from every roller of the game. */
  async newFoe() {
    const all = Object.values(await loadRollers(this.game.system)).flatMap((each) => this.game.specsOf(each));
    const line = this.game.newFoe(all);
    this.values.drop(this.specs.filter((spec) => this.isFoes(spec)).map(({ name }) => name));
    return line;
  }

  /**
   * A total that the GM called lasts one roll, and so does leave to break the rules. Returns this roll's totals.
   * @param {Inputs} inputs
   */
  async spend(inputs) {
    if (this.ruling.overrule) this.rule({ overrule: false });
    if (!Object.keys(inputs).length) return {};
    const { totals = {} } = await this.#ask({ inputs }).catch(() => ({}));
    const names = Object.keys(totals).filter((name) => this.values.given[name] === inputs[name]);
    this.values.unstore(names);
    this.values.drop(names);
    return Object.fromEntries(names.map((name) => [name, inputs[name]]));
  }

  async check() {
    const signal = this.#restart();
    const answer = await this.#ask(this.attempt, signal).catch((error) =>
      error.name === "RollError" ? { defaults: this.defaults, errors: { [error.field ?? ""]: error.message } } : null,
    );
    if (!answer || signal.aborted) return;
    if (this.values.dropRemembered(Object.keys(answer.errors))) return this.#changed(false);
    const { defaults, errors, filled = [], options = {}, totals = {}, warnings = [], refusal = "" } = answer;
    [this.#isChecked, this.#filled] = [true, filled];
    Object.assign(this, { defaults, options, totals, warnings, refusal });
    this.errors = new Map([...this.errors].filter(([name]) => Object.hasOwn(errors, name)));
    this.values.unstore(Object.keys(totals));
    this.values.remember(Object.keys({ ...errors, ...totals }));
    if (signal.aborted) return; // Storing the values has begun a newer check.
    this.#listener.checked(answer);
    if (!Object.keys(errors).length) return;
    await pause(ERROR_DELAY_MS);
    if (signal.aborted) return;
    this.errors = new Map(Object.entries(errors));
    this.#listener.draw();
  }

  /** @type {(attempt: Attempt, signal?: AbortSignal) => Promise<Reply>} */
  #ask({ inputs, move }, signal) {
    if (move) return this.game.ask({ do: "fight_form", move }, { signal });
    return ask({ do: "form", program: this.#rollable.program.address, inputs }, { signal });
  }

  /** @type {(isNew: boolean, isNewPair?: boolean) => void} */
  #changed(isNew, isNewPair = false) {
    if (isNewPair) [this.ruling, this.refusal, this.#isChecked] = [{}, "", false];
    this.#listener.changed(isNew);
    this.check();
  }

  /** @type {(name: string) => boolean} */
  #mayDiffer(name) {
    const { program, form } = this.#rollable;
    const spec = program.inputs.find((each) => each.name === name);
    if (this.game.now.by && (spec?.fill || spec?.known || spec?.whose === "foe")) return true;
    const follows = Object.hasOwn(form.follows, name) ? form.follows[name] : [];
    return follows.some((other) => Object.hasOwn(this.values.given, other) || this.#mayDiffer(other));
  }
}
