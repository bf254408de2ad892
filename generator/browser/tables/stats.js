// @ts-check
// The stats behind a table's odds: the reader's own, or those that came in the page's address.
/** @import { Inputs, Plain, Spec } from "../core/state/types.js" */
/** @import { Field } from "../character/controls.js" */
import { shownValue } from "../character/controls.js";
import { elementOf, gameOf, html, nameOf, recall, remember, tool } from "../core/index.js";
import { OWN, setState, stateOf } from "./state.js";

/** In the address, `with.brawl` is for every row and `with.axe-kick.brawl` for one. */
const PREFIX = "with.";
/** Written where no stat is, so that whoever is sent the address doesn't see their own odds in place of these. */
const DEFAULTS = { with: "defaults" };

/** @typedef {{program: {inputs: (Spec & Field)[]}, form: {defaults: Inputs, owners: Record<string, string>}}} Row */
/** @typedef {{values: Inputs, changed: string[]}} Used The engine's `table_row`: each input, and those not at their default. */

export class Stats {
  /** @type {Inputs | null} */
  #shared;
  /** @type {Inputs} What was typed here and has no other home, such as a number for a named foe. */
  #passing = {};
  #pair = "";

  /**
   * @param {string} system
   * @param {Record<string, Row>} rollers Those of the rows.
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(system, rollers, onChange, signal) {
    this.game = gameOf(system);
    this.rollers = rollers;
    this.onChange = onChange;
    this.specs = this.#specsByName();
    const sent = addressed().map(([key, value]) => [key.slice(PREFIX.length), value]);
    this.#shared = sent.length && !recall(OWN) ? Object.fromEntries(sent) : null;
    const follow = () => {
      const pair = `${this.game.now.by?.id} ${this.game.now.at?.id}`;
      if (pair === this.#pair) return;
      this.#pair = pair;
      this.#passing = {};
      this.specs = this.#specsByName();
    };
    follow();
    if (!this.#shared && stateOf("with") && !recall(OWN) && this.key) this.#shared = {};
    this.game.watch(follow, signal);
    this.game.watch(onChange, signal);
  }

  get isShared() {
    return this.#shared !== null;
  }

  /** What is set, by input. */
  get given() {
    return this.#shared ?? { ...this.game.inputs([...this.specs.values()]), ...this.#passing };
  }

  /**
   * What a field for this input holds.
   * @param {Spec} spec
   */
  typedInto({ name, foe_stat }) {
    const foe = this.pair && this.game.now.at;
    return this.given[name] ?? (foe?.unnamed && foe_stat ? foe.stats[foe_stat] : undefined);
  }

  /** Changes whenever the odds may. It is empty while they are the book's own. */
  get key() {
    const { by, at } = this.game.now;
    const pair = this.#shared || !by ? [] : [by, at];
    return pair.length || Object.keys(this.given).length ? JSON.stringify([this.isShared, pair, this.given]) : "";
  }

  /** The ids of the two fighters whom the odds are for, if they are for any. */
  get pair() {
    const { by, at } = this.game.now;
    return !this.#shared && by && at ? { by: by.id, at: at.id } : null;
  }

  /** What a `fight_*` request needs. A table compares maneuvers whoever's turn it is. */
  async apartFromFight() {
    return { ...(await this.game.request({})), ...this.game.everyone, turn: null };
  }

  /**
   * What is set for one row.
   * @param {string} id
   */
  inputsOf(id) {
    const specs = this.game.specsOf(this.rollers[id]);
    const shared = this.#shared;
    if (!shared) return { ...this.game.inputs(specs), ...this.#passing };
    return Object.fromEntries(specs.map(({ name }) => [name, shared[`${id}.${name}`] ?? shared[name]]));
  }

  /** @type {(name: string, value: Plain) => void} */
  set(name, value) {
    const spec = /** @type {Spec} */ (this.specs.get(name));
    if (!this.#shared && this.game.keeps(spec)) return this.game.type([spec], { [name]: value });
    const values = this.#shared ?? this.#passing;
    for (const key of Object.keys(values)) if (key.split(".").at(-1) === name) delete values[key];
    if (String(value).trim()) values[name] = value;
    this.onChange();
  }

  useOwn() {
    this.#shared = null;
    this.onChange();
  }

  /**
   * Writes the stats that the rows used into the address, and returns them in words.
   * @param {Map<string, Used>} used By row. One that was refused is missing.
   * @param {string[]} main The inputs to name even at their defaults.
   * @param {string} varies What to say of one that differs from row to row.
   * @param {{only?: string[], unsaid?: Inputs, told?: Record<string, string>}} [options] `only` leaves out every other input. `unsaid` goes into the
   *   address alone. `told` has, by label, the defaults that differ from row to row, in words.
   */
  publish(used, main, varies, { only, unsaid, told = {} } = {}) {
    const changed = new Set([...used.values()].flatMap((row) => row.changed));
    const { given } = this;
    /** @type {Inputs} */
    const address = { ...unsaid };
    const words = [];
    for (const name of new Set([...main, ...changed, ...Object.keys(given)])) {
      const spec = this.specs.get(name);
      const rows = [...used].filter(([, { values }]) => name in values);
      const usual = (rows.find(([, row]) => row.changed.includes(name)) ?? rows[0])?.[1].values[name] ?? given[name];
      if (!spec || usual === undefined || only?.includes(name) === false) continue;
      const others = rows.filter(([, { values }]) => values[name] !== usual);
      if (changed.has(name) || !others.length) {
        address[name] = usual;
        for (const [id, { values }] of others) address[`${id}.${name}`] = values[name];
      }
      if (spec.type === "yes-no" && !changed.has(name)) continue;
      const value = others.length ? (!changed.has(name) && told[spec.label]) || varies : shownValue(spec, usual);
      words.push(`${spec.label}${spec.type === "yes-no" ? ":" : ""} ${value}`);
    }
    this.writeAddress(address);
    const { by, at } = this.game.now;
    const pair = !this.#shared && by && at && `${nameOf(by)}${at.unnamed ? "" : ` against ${nameOf(at)}`}: `;
    return `${pair || ""}${words.join("; ")}`;
  }

  #specsByName() {
    const specs = Object.values(this.rollers).flatMap((row) => this.game.specsOf(row));
    return new Map(specs.map((spec) => [spec.name, spec]));
  }

  /** @param {Inputs} values */
  writeAddress(values) {
    const cleared = addressed().map(([key]) => [key, ""]);
    const text = (/** @type {Plain} */ value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value));
    const set = Object.entries(values).map(([name, value]) => [PREFIX + name, text(value)]);
    setState({ ...Object.fromEntries([...cleared, ...set]), ...(set.length ? { with: "" } : DEFAULTS) });
    remember(OWN, !this.#shared);
  }
}

/**
 * To be shown while `stats.isShared`.
 * @param {Stats} stats
 */
export function sharedNotice(stats) {
  return elementOf(html`<p class="fb-notice-question fb-odds-shared">
    These stats came with the link. Yours are as they were. ${tool("Use my own", () => stats.useOwn())}
  </p>`);
}

function addressed() {
  return [...new URLSearchParams(location.search)].filter(([key]) => key.startsWith(PREFIX));
}
