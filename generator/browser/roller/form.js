// @ts-check
/** @import { Inputs } from "../core/state/types.js" */
/** @import { InputSpec, Numbers, Reply, Rollable } from "./types.js" */
import { ask, engine, nameOf } from "../core/index.js";
import { field } from "./fields.js";
import { Values } from "./values.js";

/** Fields kept in step with their values and the fighters, and checked by the engine. Its maker lays them out. */
export class Form {
  #rollable;
  #latest = new AbortController();
  /** @type {string[]} The inputs that the fighters fill. */
  #filled = [];
  #isChecked = false;
  /** @type {ReturnType<typeof field>[] | undefined} */
  #fields;
  /** @type {Record<string, string>} Called totals by input, each with the dice that may have been meant. */
  totals = {};

  /**
   * @param {Rollable} rollable
   * @param {(isNew: boolean) => void} onChange As for `Values`.
   * @param {(answer: Reply) => void} onChecked Runs once the engine has looked at the newest values.
   * @param {AbortSignal} signal
   */
  constructor(rollable, onChange, onChecked, signal) {
    this.#rollable = rollable;
    this.onChange = onChange;
    this.onChecked = onChecked;
    this.defaults = rollable.form.defaults;
    this.values = new Values(rollable, (isNew) => this.#changed(isNew), signal);
    this.game = this.values.game;
    let state = engine.state;
    engine.watch(() => {
      if (engine.state === "ready" && state !== "ready") this.check();
      state = engine.state;
    }, signal);
  }

  /** They are made when first wanted, since a roll needs only the values. */
  get fields() {
    if (this.#fields) return this.#fields;
    const fields = this.#rollable.program.inputs
      .filter((spec) => !spec.hidden)
      .map((spec) => field(spec, (value) => this.values.set({ [spec.name]: value }), { steppers: !spec.main }));
    this.#fields = fields;
    this.#show();
    return fields;
  }

  /** @returns {Numbers} */
  get numbers() {
    return { inputs: this.values.given, ...this.game.between };
  }

  /** Whether the page's own defaults and odds could be wrong for this user. */
  get isPersonal() {
    return Boolean(this.game.now.by) || Object.keys(this.values.given).length > 0;
  }

  /**
   * Whether a field holds something other than its default, or than what the fighters give it.
   * @param {{spec: InputSpec}} field
   */
  isSet({ spec }) {
    const value = this.values.given[spec.name];
    return value !== undefined && !this.isOnSheet(spec) && String(value) !== String(this.defaults[spec.name]);
  }

  /** @param {{spec: InputSpec}} field */
  isOverruled(field) {
    return this.#filled.includes(field.spec.name) && this.isSet(field);
  }

  /**
   * Whether it is one of the acting fighter's own stats, so that typing changes them.
   * @param {InputSpec} spec
   */
  isOnSheet(spec) {
    const { by } = this.game.now;
    return Boolean(by && !by.unnamed) && spec.whose === "you" && this.game.keeps(spec);
  }

  /** @param {string | undefined} name */
  fieldNamed(name) {
    return this.fields.find(({ spec }) => spec.name === name);
  }

  /** @param {{spec: InputSpec}[]} fields */
  reset(fields) {
    this.values.set(Object.fromEntries(fields.map(({ spec }) => [spec.name, ""])));
  }

  /**
   * A total that the GM called lasts one roll. Returns those that this roll had.
   * @param {Inputs} inputs
   */
  async spendTotals(inputs) {
    if (!Object.keys(inputs).length) return {};
    const { totals = {} } = await this.#ask({ inputs }).catch(() => ({}));
    const names = Object.keys(totals).filter((name) => this.values.given[name] === inputs[name]);
    this.values.unstore(names);
    this.values.drop(names);
    return Object.fromEntries(names.map((name) => [name, inputs[name]]));
  }

  async check() {
    this.#latest.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const answer = await this.#ask(this.numbers, signal).catch((error) =>
      error.name === "RollError" ? { defaults: this.defaults, errors: { [error.field ?? ""]: error.message } } : null,
    );
    if (!answer || signal.aborted) return;
    if (this.values.dropRemembered(Object.keys(answer.errors))) return this.#changed(false);
    this.#isChecked = true;
    this.#filled = answer.filled ?? [];
    this.defaults = answer.defaults;
    this.totals = answer.totals ?? {};
    this.values.unstore(Object.keys(this.totals));
    this.values.remember(Object.keys({ ...answer.errors, ...this.totals }));
    this.#show();
    const errors = new Map(Object.entries(answer.errors));
    for (const { spec, showError } of this.fields) showError(errors.get(spec.name));
    this.onChecked(answer);
  }

  /** @type {(numbers: Numbers, signal?: AbortSignal) => Promise<Reply>} */
  #ask(numbers, signal) {
    return ask({ do: "form", program: this.#rollable.program.address, ...numbers }, { signal });
  }

  /** @param {boolean} isNew */
  #changed(isNew) {
    this.#show();
    this.onChange(isNew);
    this.check();
  }

  #show() {
    const given = new Map(Object.entries(this.values.given));
    for (const each of this.#fields ?? []) {
      const { name } = each.spec;
      each.show(given.get(name), !this.#isChecked && this.#mayDiffer(name) ? undefined : this.defaults[name]);
      each.showOwner(this.isOverruled(each) ? "by hand" : this.#owner(each.spec));
    }
  }

  /**
   * Whether the default that came with the page may not be this user's. It is then left blank until the engine says.
   * @type {(name: string) => boolean}
   */
  #mayDiffer(name) {
    const { program, form } = this.#rollable;
    const spec = program.inputs.find((each) => each.name === name);
    if (this.game.now.by && (spec?.fill || spec?.known)) return true;
    const follows = Object.hasOwn(form.follows, name) ? form.follows[name] : [];
    return follows.some((other) => Object.hasOwn(this.values.given, other) || this.#mayDiffer(other));
  }

  /** @param {InputSpec} spec */
  #owner(spec) {
    const { by, at } = this.game.now;
    if (!by || !at || !(this.isOnSheet(spec) || this.#filled.includes(spec.name))) return "";
    const owner = this.#rollable.form.owners[spec.name] ?? (spec.fill ? "" : "you");
    const names = { you: nameOf(by), foe: nameOf(at) };
    const whose = owner === "both" ? spec.whose : owner; // The foe's AC is theirs, though your stance may alter it.
    return whose === "you" || whose === "foe" ? names[whose] : owner && `${names.you}, ${names.foe}`;
  }
}
