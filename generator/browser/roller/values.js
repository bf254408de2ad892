import { engine, gameOf } from "../core/index.js";

/** A form's inputs: what was typed into it, over what is remembered for its system. */
export class Values {
  #game;
  #pair;
  #specs;
  #typed = new Map();
  #unsaved = new Set();
  #remembered;

  /** `onChange` hears of every change, whether made here, in another form or in another tab. */
  constructor(system, specs, onChange, signal) {
    this.#game = gameOf(system);
    this.#pair = this.#pairNow();
    this.#specs = specs;
    this.#remembered = this.#read();
    this.onChange = onChange;
    this.#game.watch(() => this.#follow(), signal);
  }

  /** Only those that are set; the engine fills in the rest. */
  get given() {
    const all = [...new Map([...this.#remembered, ...this.#typed])];
    return Object.fromEntries(all.filter(([, value]) => String(value).trim() !== ""));
  }

  /** Sets inputs by name. An empty string puts one back to its default. */
  set(changes) {
    for (const [name, value] of Object.entries(changes)) {
      this.#typed.set(name, value);
      if (this.#game.keeps(this.#specs.find((spec) => spec.name === name))) this.#unsaved.add(name);
    }
    // Nothing can check them yet, and the page may be left before anything can.
    if (engine.state !== "ready") this.remember({});
    this.onChange();
  }

  /** Stores what was typed, except the inputs named in `errors`. */
  remember(errors) {
    const good = [...this.#unsaved].filter((name) => !Object.hasOwn(errors, name));
    for (const name of good) this.#unsaved.delete(name);
    this.#game.type(this.#specs, Object.fromEntries(good.map((name) => [name, this.#typed.get(name)])));
  }

  /** Stops using remembered values that this roll refuses. Returns whether there were any. */
  dropRemembered(names) {
    return names.filter((name) => !this.#typed.has(name) && this.#remembered.delete(name)).length > 0;
  }

  #read() {
    return new Map(Object.entries(this.#game.inputs(this.#specs)));
  }

  #pairNow() {
    const { by, at } = this.#game.now;
    return `${by?.id} ${at?.id}`;
  }

  #follow() {
    const [given, before] = [JSON.stringify(this.given), this.#remembered];
    const isSamePair = this.#pair === this.#pairNow();
    this.#pair = this.#pairNow();
    this.#remembered = this.#read();
    for (const [name, typed] of this.#typed) {
      const stored = this.#remembered.get(name);
      if (isSamePair && (stored === before.get(name) || (stored ?? "") === typed)) continue;
      this.#typed.delete(name);
      this.#unsaved.delete(name);
    }
    if (JSON.stringify(this.given) !== given) this.onChange();
  }
}
