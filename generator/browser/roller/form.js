import { ask, engine } from "../core/index.js";
import { field } from "./fields.js";
import { Values } from "./values.js";

/** Fields kept in step with their values, and checked by the engine. Whoever makes it lays the fields out. */
export class Form {
  #request;
  #latest = null;

  /**
   * `request` asks the engine for {defaults, errors}. `onChange()` runs on every change of a value,
   * and `onChecked(answer)` once the engine has looked at the newest ones.
   */
  constructor({ system, specs, defaults, request, steppers, onChange, onChecked, signal }) {
    Object.assign(this, { defaults, onChange, onChecked });
    this.#request = request;
    this.values = new Values(system, specs, () => this.#changed(), signal);
    this.fields = specs
      .filter((spec) => !spec.hidden)
      .map((spec) => field(spec, (value) => this.values.set({ [spec.name]: value }), { steppers: steppers(spec) }));
    this.#show();
    let state = engine.state;
    engine.watch(() => {
      if (engine.state === "ready" && state !== "ready") this.check();
      state = engine.state;
    }, signal);
  }

  /** Whether a field holds something other than its default. */
  isSet({ spec: { name } }) {
    const value = this.values.given[name];
    return value !== undefined && String(value) !== String(this.defaults[name]);
  }

  fieldNamed(name) {
    return this.fields.find(({ spec }) => spec.name === name);
  }

  async check() {
    this.#latest?.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const answer = await ask({ ...this.#request, inputs: this.values.given }, { signal }).catch((error) =>
      error.name === "RollError" ? { defaults: this.defaults, errors: { [error.field ?? ""]: error.message } } : null,
    );
    if (!answer || signal.aborted) return;
    if (this.values.dropRemembered(Object.keys(answer.errors))) return this.#changed();
    this.defaults = answer.defaults;
    this.values.remember(answer.errors);
    this.#show();
    const errors = new Map(Object.entries(answer.errors));
    for (const { spec, showError } of this.fields) showError(errors.get(spec.name));
    this.onChecked?.(answer);
  }

  #changed() {
    this.#show();
    this.onChange?.();
    this.check();
  }

  #show() {
    const given = new Map(Object.entries(this.values.given));
    for (const { spec, show } of this.fields) show(given.get(spec.name), this.defaults[spec.name]);
  }
}
