import { engine, store } from "../core/index.js";

/** A form's inputs: what was typed into it, over what is remembered for its system. */
export class Values {
  #key;
  #specs;
  #typed = new Map();
  #unsaved = new Set();
  #remembered;

  /** `onChange` hears of every change, whether made here, in another form or in another tab. */
  constructor(system, specs, onChange, signal) {
    this.#key = `stats.${system}`;
    this.#specs = specs;
    this.#remembered = this.#read();
    this.onChange = onChange;
    store.watch(this.#key, () => this.#follow(), signal);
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
      if (this.#specs.find((spec) => spec.name === name).whose !== "moment") this.#unsaved.add(name);
    }
    // Nothing can check them yet, and the page may be left before anything can.
    if (engine.state !== "ready") this.remember({});
    this.onChange();
  }

  /** Stores what was typed, except the inputs named in `errors`. */
  remember(errors) {
    const good = [...this.#unsaved].filter((name) => !Object.hasOwn(errors, name));
    if (!good.length) return;
    const stats = { ...store.get(this.#key, {}) };
    for (const name of good) {
      this.#unsaved.delete(name);
      stats[name] = this.#typed.get(name);
      if (stats[name] === "") delete stats[name];
    }
    store.set(this.#key, stats);
  }

  /** Stops using remembered values that this roll refuses. Returns whether there were any. */
  dropRemembered(names) {
    return names.filter((name) => !this.#typed.has(name) && this.#remembered.delete(name)).length > 0;
  }

  #read() {
    const stats = store.get(this.#key, {});
    const usable = ({ name }) => ["string", "number", "boolean"].includes(typeof stats[name]);
    return new Map(this.#specs.filter(usable).map(({ name }) => [name, stats[name]]));
  }

  #follow() {
    const [given, before] = [JSON.stringify(this.given), this.#remembered];
    this.#remembered = this.#read();
    for (const [name, typed] of this.#typed) {
      const stored = this.#remembered.get(name);
      if (stored === before.get(name) || (stored ?? "") === typed) continue;
      this.#typed.delete(name);
      this.#unsaved.delete(name);
    }
    if (JSON.stringify(this.given) !== given) this.onChange();
  }
}
