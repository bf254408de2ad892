// @ts-check
// The one owner of a game's fighters, their conditions, its fight, and what was typed into its rollers.
/** @import { Character, FightEvent, Fighter, Inputs, Present, Spec, Stored } from "./types.js" */
import { append, canUndo, isStale, mentions, present, startOfFight } from "./events.js";
import { plainValues, readFighter, readGame, readReleasedGame, UNNAMED_FOE, withoutRepeatedOrders } from "./stored.js";

const MOST_DELETED = 100;

export function newId() {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** @type {(fighter: {name: string}) => string} */
export function nameOf(fighter) {
  return fighter.name.trim() || "My character";
}

export class Game {
  #store;
  #key;
  /** @type {{text: string, stored: Stored, now: Present} | undefined} */
  #latest;
  /** Spares those who hear of a change from parsing what was just written. @type {Stored | undefined} */
  #beingWritten;
  /** Within `together`: the game as changed so far. @type {{stored: Stored, now: Present} | null | undefined} */
  #draft;
  /** False once the browser has refused a change, which then lasts only as long as the tab. */
  isKept = true;

  /**
   * @param {string} system
   * @param {Pick<typeof import("../store.js").store, "get" | "text" | "set" | "watch">} store
   */
  constructor(system, store) {
    this.system = system;
    this.#store = store;
    this.#key = `game.${system}`;
  }

  /** The same object until something changes. Never write to it. */
  get now() {
    if (this.#draft) return this.#draft.now;
    const text = this.#store.text(this.#key);
    if (this.#latest?.text !== text) {
      const stored = this.#beingWritten ?? this.stored;
      this.#latest = { text, stored, now: present(stored) };
    }
    return this.#latest.now;
  }

  /** Whether all that is stored is still as the first release left it. */
  get isFromRelease() {
    return this.#store.text(this.#key) === "null";
  }

  /** A fresh copy of what is stored. */
  get stored() {
    const { system } = this;
    const raw = this.#store.get(this.#key, {});
    if (raw.fighters) return readGame(system, raw);
    return readReleasedGame(system, this.#store.get(`character.${system}`), this.#store.get(`stats.${system}`));
  }

  set stored(raw) {
    const game = readGame(this.system, raw);
    this.#beingWritten = game;
    this.isKept = this.#store.set(this.#key, { ...game, events: withoutRepeatedOrders(game.events) });
    this.#beingWritten = undefined;
  }

  /**
   * Stores several changes at once, since writing a long fight is slow.
   * @type {<Result>(changes: () => Result) => Result}
   */
  together(changes) {
    this.#draft = null;
    try {
      return changes();
    } finally {
      const { stored } = this.#draft ?? { stored: null };
      this.#draft = undefined;
      if (stored) this.stored = stored;
    }
  }

  /** @type {(listener: () => void, signal?: AbortSignal) => void} */
  watch(listener, signal) {
    this.#store.watch(this.#key, listener, signal);
  }

  /** @param {string | null | undefined} id */
  fighter(id) {
    return [...this.now.fighters, this.now.unnamed].find((fighter) => fighter.id === id);
  }

  /**
   * Returns their ids. One that brings an id keeps it, so that others' conditions can name it.
   * @param {Partial<Fighter>[]} fighters
   * @param {{acts?: boolean}} [options] With `acts`, the first of them is now the one who acts.
   */
  add(fighters, { acts = false } = {}) {
    const added = fighters.map((fighter) => readFighter(this.system, { id: newId(), ...fighter }));
    this.#change((game) => {
      game.fighters.push(...added);
      if (acts) game.by = added[0].id;
    });
    return added.map(({ id }) => id);
  }

  /**
   * `change` writes to the fighter as they are stored at that moment. A condition is changed by an event instead.
   * @param {string} id
   * @param {(fighter: Character & Pick<Fighter, "side" | "notes">) => unknown} change
   */
  edit(id, change) {
    this.#change((game) => game.fighters.filter((fighter) => fighter.id === id).forEach(change));
  }

  /** @param {string[]} ids */
  remove(ids) {
    this.#change((game) => {
      const earlier = game.fighters.filter(({ deleted }) => deleted);
      const forgotten = earlier.sort((a, b) => Number(b.deleted) - Number(a.deleted)).slice(MOST_DELETED);
      game.fighters = game.fighters.filter((fighter) => !forgotten.includes(fighter));
      for (const fighter of game.fighters) if (ids.includes(fighter.id)) fighter.deleted = Date.now();
    });
  }

  /** @param {string[]} ids */
  restore(ids) {
    this.#change((game) => {
      for (const fighter of game.fighters) if (ids.includes(fighter.id)) fighter.deleted = undefined;
    });
  }

  /**
   * Says who acts, against whom, or both. Naming the other of the pair swaps them.
   * @param {{by?: string | null, at?: string | null}} pair Null is nobody for `by`, and the unnamed foe for `at`.
   */
  choose({ by, at }) {
    const [actor, target] = [this.now.by?.id ?? null, this.now.at?.id ?? null];
    if (at === null) at = UNNAMED_FOE;
    this.#change((game) => {
      game.by = by !== undefined ? by : at === actor ? target : actor;
      game.at = at ?? (by === target ? actor : target);
    });
  }

  /**
   * The pair that there would be if this fighter acted.
   * @param {string} id
   */
  pairFor(id) {
    const { by, at, unnamed } = this.now;
    return { by: this.fighter(id) ?? null, at: (at?.id === id ? by : at) ?? unnamed };
  }

  swap() {
    this.choose({ by: this.now.at?.id });
  }

  /** What a request to the engine needs in order to know the fighters. */
  get everyone() {
    const { fighters, unnamed } = this.now;
    return { game: this.system, fighters: [...fighters, unnamed].map((each) => ({ ...each, name: nameOf(each) })) };
  }

  /** What a request about a roll needs in order to be between the chosen pair. It is empty if nobody acts. */
  get between() {
    const { by, at } = this.now;
    return by && at ? { ...this.everyone, by: by.id, at: at.id } : {};
  }

  /**
   * Returns the event's id.
   * @param {Partial<FightEvent> & {label: string}} event
   */
  apply({ before: _before, ...event }) {
    const id = newId();
    const applied = JSON.parse(JSON.stringify({ changes: [], set: {}, ...event, id, time: Date.now() }));
    this.#change((game) => append(game.events, applied, this.#store.text(this.#key).length));
    return id;
  }

  /** @param {FightEvent} event */
  isStale(event) {
    return isStale(this.now, event);
  }

  canUndo(id = this.now.events.at(-1)?.id) {
    return canUndo(this.now.events, id);
  }

  /** Takes back an event, by default the last. Returns it, if that could be done. */
  undo(id = this.now.events.at(-1)?.id) {
    const event = this.canUndo(id) ? this.now.events.find((each) => each.id === id) : undefined;
    if (event) this.#dropEvents((each) => each.id === id);
    return event;
  }

  /** Takes back everything since the latest fight began, or every event if there has been none. */
  undoToStart() {
    const start = startOfFight(this.now.events);
    this.#dropEvents((_, position) => position > start);
  }

  /**
   * Clears the unnamed foe's numbers and condition, and ends whatever ties others to them. Returns the event's id.
   * @param {Spec[]} specs All of the game's inputs.
   */
  newFoe(specs) {
    const { fighters, unnamed, typed } = this.now;
    const set = [unnamed, ...fighters].flatMap(({ id, condition }) => {
      const names = Object.keys(condition).filter((name) => id === unnamed.id || mentions(condition[name], unnamed.id));
      return names.length ? [[id, Object.fromEntries(names.map((name) => [name, null]))]] : [];
    });
    const numbers = specs.filter(({ name, whose }) => whose === "foe" && name in typed).map(({ name }) => name);
    const oldFoe = { typed: Object.fromEntries(numbers.map((name) => [name, typed[name]])), stats: unnamed.stats };
    const event = {
      id: newId(),
      time: Date.now(),
      label: "New foe",
      changes: [],
      set: Object.fromEntries(set),
      oldFoe,
    };
    this.#change((game) => {
      for (const name of numbers) delete game.typed[name];
      unnamedIn(game).stats = {};
      append(game.events, event, this.#store.text(this.#key).length);
    });
    return event.id;
  }

  /**
   * A roll's inputs. A visitor has no fighter to carry their wounds from page to page, so those count as their stats.
   * @template {Spec} Input
   * @param {{program: {inputs: Input[]}, form: {owners: Record<string, string>}}} rollable
   * @returns {Input[]}
   */
  specsOf({ program, form }) {
    if (this.now.by) return program.inputs;
    return program.inputs.map((spec) => (form.owners[spec.name] === "you" ? { ...spec, whose: "you" } : spec));
  }

  /**
   * The values that are kept for these inputs, as the pair now stands.
   * @param {Spec[]} specs
   * @param {Partial<Pick<Present, "by" | "at">>} [pair] Another pair than the chosen one.
   */
  inputs(specs, pair) {
    const now = { ...this.now, ...pair };
    const values = specs.map((spec) => [spec.name, homeOf(spec, now)?.[spec.name]]);
    return plainValues(Object.fromEntries(values));
  }

  /**
   * Whether `type` would keep a value for this input. Any other lasts only as long as its form.
   * @param {Spec} spec
   */
  keeps(spec) {
    return homeOf(spec, this.now) !== undefined;
  }

  /**
   * Keeps what was typed into a form, each value with its owner. An empty string puts one back to its default.
   * @param {Spec[]} specs
   * @param {Inputs} values
   */
  type(specs, values) {
    const kept = specs.filter((spec) => spec.name in values && this.keeps(spec));
    if (!kept.length) return;
    this.#change((game) => {
      const by = game.fighters.find(({ id }) => id === this.now.by?.id) ?? null;
      const owners = { by, at: this.now.at, typed: game.typed };
      for (const spec of kept) Object.assign(homeOf(spec, owners) ?? {}, { [spec.name]: values[spec.name] });
    });
  }

  /** @param {(event: Stored["events"][number], position: number) => boolean} isDropped */
  #dropEvents(isDropped) {
    this.#change((game) => {
      for (const { oldFoe } of game.events.filter(isDropped).reverse()) {
        if (!oldFoe) continue;
        Object.assign(game.typed, oldFoe.typed);
        unnamedIn(game).stats = oldFoe.stats;
      }
      game.events = game.events.filter((event, position) => !isDropped(event, position));
    });
  }

  /**
   * Each change starts from what is stored at that moment, so that it never writes over another tab's.
   * @param {(game: Stored) => unknown} change
   */
  #change(change) {
    // A long fight takes a frame to parse. Events are never changed, so those already read can be used again.
    const isRead = !this.isFromRelease && this.#latest?.text === this.#store.text(this.#key);
    const { events, ...rest } = this.#draft?.stored || (isRead && this.#latest?.stored) || this.stored;
    const game = { ...structuredClone(rest), events: [...events] };
    change(game);
    if (this.#draft === undefined) this.stored = game;
    else this.#draft = { stored: game, now: present(game) };
  }
}

/**
 * Where a value typed into an input is kept, if anywhere. What the engine works out from fighters is not.
 * @type {(spec: Spec, owners: Pick<Present, "by" | "at" | "typed">) => Inputs | undefined}
 */
function homeOf({ whose, known, fill }, { by, at, typed }) {
  if (whose === "table") return typed;
  if (whose === "foe") return !at || at.unnamed ? typed : undefined;
  if (whose !== "you") return undefined;
  if (!by) return typed;
  return by.unnamed || !(known || fill) ? by.stats : undefined;
}

/** @type {(game: Stored) => Fighter} */
function unnamedIn(game) {
  return /** @type {Fighter} */ (game.fighters.find(({ unnamed }) => unnamed));
}
