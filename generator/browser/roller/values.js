// @ts-check
/** @import { Inputs, Plain, Spec } from "../core/state/types.js" */
/** @import { Rollable } from "./types.js" */
import { engine, gameOf } from "../core/index.js";

/** A form's inputs: what was typed into it, over what is remembered for its game. */
export class Values {
  #pair;
  #rollable;
  /** @type {Map<string, Plain>} */
  #typed = new Map();
  /** @type {Set<string>} */
  #unsaved = new Set();
  #remembered;

  /**
   * @param {Rollable} rollable
   * @param {(isNew: boolean, isNewPair?: boolean) => void} onChange Hears of every change: here, in another form or in
   *   another tab. `isNew` is false if the user changed no number, as when only the fighters' condition has changed.
   * @param {AbortSignal} signal
   */
  constructor(rollable, onChange, signal) {
    this.game = gameOf(rollable.program.address.split("/")[0]);
    this.#pair = this.#pairNow();
    this.#rollable = rollable;
    this.#remembered = this.#read();
    this.onChange = onChange;
    this.game.watch(() => this.#follow(), signal);
  }

  /**
   * Only those that are set. The engine fills in the rest, and takes an unnamed foe's wounds off their stats.
   * @returns {Inputs}
   */
  get given() {
    const sent = this.#specs.filter((spec) => !this.isFoeStat(spec) || this.#unsaved.has(spec.name));
    return this.#valuesOf(sent);
  }

  /** @param {string} name */
  entered(name) {
    return this.#typed.get(name) ?? this.#remembered.get(name);
  }

  /**
   * Whether what is typed into this input becomes a stat of the unnamed foe.
   * @param {Spec} spec
   */
  isFoeStat(spec) {
    return Boolean(spec.foe_stat && this.game.now.at?.unnamed);
  }

  /**
   * Sets inputs by name. An empty string puts one back to its default.
   * @param {Inputs} changes
   */
  set(changes) {
    for (const spec of this.#specs.filter(({ name }) => Object.hasOwn(changes, name))) {
      this.#typed.set(spec.name, changes[spec.name]);
      if (this.game.keeps(spec)) this.#unsaved.add(spec.name);
    }
    // Nothing can check them yet, and the page may be left before anything can.
    if (engine.state !== "ready") this.remember([]);
    this.onChange(true);
  }

  /**
   * Stores what was typed.
   * @param {string[]} except
   */
  remember(except) {
    const good = [...this.#typed].filter(([name]) => this.#unsaved.has(name) && !except.includes(name));
    for (const [name] of good) this.#unsaved.delete(name);
    this.game.type(this.#specs, Object.fromEntries(good));
  }

  /**
   * Stops using remembered values that this roll refuses. Returns whether there were any.
   * @param {string[]} names
   */
  dropRemembered(names) {
    return names.filter((name) => !this.#typed.has(name) && this.#remembered.delete(name)).length > 0;
  }

  /**
   * Keeps these in this form alone. Any that were typed before the engine could tell what they are have been stored.
   * @param {string[]} names
   */
  unstore(names) {
    const stored = [...this.#remembered].filter(
      ([name, value]) => names.includes(name) && this.entered(name) === value,
    );
    for (const [name, value] of stored) {
      this.#typed.set(name, value);
      this.#unsaved.add(name);
      this.#remembered.delete(name);
    }
    this.game.type(this.#specs, Object.fromEntries(stored.map(([name]) => [name, ""])));
  }

  /**
   * Drops what was typed here, so that what is remembered is back.
   * @param {string[]} names
   */
  drop(names) {
    for (const name of names) this.#forget(name);
    if (names.length) this.onChange(false);
  }

  get #specs() {
    return this.game.specsOf(this.#rollable);
  }

  /** @param {string} name */
  #forget(name) {
    this.#typed.delete(name);
    this.#unsaved.delete(name);
  }

  #read() {
    const { stats } = this.game.now.unnamed;
    const foes = this.#specs.filter((spec) => this.isFoeStat(spec) && String(spec.foe_stat) in stats);
    const ofFoe = Object.fromEntries(foes.map(({ name, foe_stat }) => [name, stats[String(foe_stat)]]));
    return new Map(Object.entries({ ...this.game.inputs(this.#specs), ...ofFoe }));
  }

  /** @type {(specs: Spec[]) => Inputs} */
  #valuesOf(specs) {
    const values = specs.map(({ name }) => [name, this.entered(name) ?? ""]);
    return Object.fromEntries(values.filter(([, value]) => String(value).trim() !== ""));
  }

  #pairNow() {
    const { by, at } = this.game.now;
    return `${by?.id} ${at?.id}`;
  }

  #follow() {
    const [entered, before] = [JSON.stringify(this.#valuesOf(this.#specs)), this.#remembered];
    const isSamePair = this.#pair === this.#pairNow();
    this.#pair = this.#pairNow();
    this.#remembered = this.#read();
    for (const [name, typed] of this.#typed) {
      const stored = this.#remembered.get(name);
      if (!isSamePair || (stored !== before.get(name) && (stored ?? "") !== typed)) this.#forget(name);
    }
    const isNew = !isSamePair || JSON.stringify(this.#valuesOf(this.#specs)) !== entered;
    if (isNew || this.game.now.by) this.onChange(isNew, !isSamePair);
  }
}
