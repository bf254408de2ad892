// @ts-check
// The one owner of a game's fighters, their conditions, its fight, and what was typed into its rollers.
/** @import { Store } from "./record.js" */
/** @import { Character, Command, Dice, Fighter, Inputs, Line, Played, Present, Spec, Stored, Table } from "./types.js" */
import { advance, patchOf, setConditions, splice } from "./lines.js";
import { finishMigration } from "./migration.js";
import { corrected, lineOf, nameOf, plainLine, requestFor } from "./playing.js";
import { GameRecord, newId } from "./record.js";
import { mentions, plainValues, readFighter, UNNAMED_FOE } from "./stored.js";

const MOST_DELETED = 100;
const NOT_KEPT = "This browser would not store the latest changes. Use Save everything on the roster before you leave.";
const DAMAGED = "Part of what this browser had stored could not be read. Its text is kept, and Save everything has it.";

export class Game {
  #record;
  #engine;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} system
   * @param {Store} store
   * @param {{ask: (request: object, options?: object) => Promise<any>, rules: () => Promise<any>}} engine
   */
  constructor(system, store, engine) {
    this.system = system;
    this.#record = new GameRecord(system, store);
    this.#engine = engine;
    this.#finishMigration();
  }

  /** The same object until something changes. Never write to it. */
  get now() {
    return this.#record.latest.now;
  }

  /** What any page that shows this game should tell its reader. Empty while storage is sound. */
  get warnings() {
    return [...(this.#record.isKept ? [] : [NOT_KEPT]), ...(this.now.damaged.length ? [DAMAGED] : [])];
  }

  forgetDamaged() {
    this.#record.change((stored) => Object.assign(stored, { damaged: [] }));
  }

  /** For "Save everything". */
  get saved() {
    return { ...this.#record.latest.stored, writes: [] };
  }

  /**
   * Puts a saved game in this one's place. Fighters whom it lacks are deleted, so they can still be brought back.
   * @param {Stored} saved From `readSaved`.
   */
  open(saved) {
    this.#record.change((stored) => {
      const { fighters, typed } = stored.table;
      const replaced = Object.values(fighters).map((each) => [each.id, { deleted: Date.now(), ...each }]);
      const table = { ...saved.table, typed: { ...typed, ...saved.table.typed } };
      table.fighters = { ...table.fighters, ...Object.fromEntries(replaced), ...table.fighters };
      Object.assign(stored, saved, { table, damaged: [...stored.damaged, ...saved.damaged] });
    });
    this.#finishMigration();
  }

  /** @type {(listener: () => void, signal?: AbortSignal) => void} */
  watch(listener, signal) {
    this.#record.watch(listener, signal);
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
    this.#change((table) => {
      for (const fighter of added) table.fighters[fighter.id] = fighter;
      if (acts) table.by = added[0].id;
    });
    return added.map(({ id }) => id);
  }

  /**
   * `change` writes to the fighter as they are stored at that moment. A condition is changed by `play` instead.
   * @param {string} id
   * @param {(fighter: Character & Pick<Fighter, "side" | "notes" | "defense" | "asked">) => unknown} change
   */
  edit(id, change) {
    this.#change(({ fighters }) => fighters[id] && change(fighters[id]));
  }

  /** @param {string[]} ids */
  remove(ids) {
    this.#change(({ fighters }) => {
      const earlier = Object.values(fighters).filter(({ deleted }) => deleted);
      const forgotten = earlier.sort((a, b) => Number(b.deleted) - Number(a.deleted)).slice(MOST_DELETED);
      for (const { id } of forgotten) delete fighters[id];
      for (const id of ids) if (fighters[id]) fighters[id].deleted = Date.now();
    });
  }

  /** @param {string[]} ids */
  restore(ids) {
    this.#change(({ fighters }) => {
      for (const id of ids) delete fighters[id]?.deleted;
    });
  }

  /**
   * Says who acts, against whom, or both. Naming the other of the pair swaps them.
   * @param {{by?: string | null, at?: string | null}} pair Null is nobody for `by`, and the unnamed foe for `at`.
   */
  choose({ by, at }) {
    const [actor, target] = [this.now.by?.id ?? null, this.now.at?.id ?? null];
    if (at === null) at = UNNAMED_FOE;
    this.#change((table) => {
      table.by = by !== undefined ? by : at === actor ? target : actor;
      table.at = at ?? (by === target ? actor : target);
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

  /** What a request such as `conditions` needs in order to know the fighters. */
  get everyone() {
    const { fighters, unnamed } = this.now;
    return { game: this.system, fighters: [...fighters, unnamed].map((each) => ({ ...each, name: nameOf(each) })) };
  }

  /**
   * Asks a `fight_*` question. It is about the running fight, unless its move names someone who is not in that.
   * @param {{do: string, move?: Command, by?: string, at?: string, [more: string]: unknown}} question
   * @param {{background?: boolean, signal?: AbortSignal}} [options]
   */
  async ask(question, options) {
    return this.#engine.ask({ ...(await this.request(question.move ?? question)), ...question }, options);
  }

  /**
   * The `game`, `programs`, `fighters` and `turn` of a `fight_*` request about this move.
   * @param {Partial<Command>} move
   */
  async request(move) {
    const rules = await this.#engine.rules();
    return requestFor(this.system, rules, this.now, move);
  }

  /**
   * Plays a move or a GM's command, which counts at once. Rejects with the engine's "RollError" if it is refused.
   * @param {Command} command
   * @param {Dice} [dice]
   * @returns {Promise<Played>}
   */
  play(command, { seed = Math.floor(Math.random() * 2 ** 31), answers } = {}) {
    return this.#onLatest(async (stored) => {
      const request = await this.request(command);
      const played = await this.#engine.ask({ ...request, do: "fight_play", command, seed, answers });
      if (!played.line) return { result: played };
      const { line, step } = lineOf(stored, played.line, request.turn !== null);
      return { result: { ...played, line }, step };
    });
  }

  /**
   * Takes a line back or, with `changed`, alters its command, as `{at: id}` does. The later lines are played again with
   * their dice. Returns the line that tells of it, whose `changes` name the lines that no longer stand.
   * @param {string} id
   * @param {Partial<Command> | null} changed
   * @returns {Promise<Line>}
   */
  correct(id, changed) {
    return this.#onLatest(async (stored) => {
      const rules = await this.#engine.rules();
      const step = await corrected(stored, id, changed, async (now, command, seed) => {
        const request = requestFor(this.system, rules, now, command);
        return [await this.#engine.ask({ ...request, do: "fight_replay", command, seed }), request.turn !== null];
      });
      return { result: step.lines[step.lines.length - 1], step };
    });
  }

  /** Takes back the last line, once the moves that are under way are in. */
  undo() {
    return this.#queued(() =>
      this.#record.change((stored) => {
        const last = stored.lines.at(-1);
        if (last) stored.undone.push(splice(stored, last.undo ?? { drop: 1, lines: [] }));
      }),
    );
  }

  redo() {
    return this.#queued(() =>
      this.#record.change((stored) => {
        const step = stored.undone.pop();
        if (step) splice(stored, step);
      }),
    );
  }

  /**
   * Clears the unnamed foe's numbers and condition, and ends whatever ties others to them. Returns the line.
   * @param {Spec[]} specs All of the game's inputs.
   */
  newFoe(specs) {
    const patch = patchOf(structuredClone(this.#record.latest.stored.table), (table) => {
      for (const { name, whose } of specs) if (whose === "foe") delete table.typed[name];
      Object.assign(table.fighters[UNNAMED_FOE], { stats: {}, condition: {} });
      for (const { id, condition } of Object.values(table.fighters)) {
        const ties = Object.keys(condition).filter((name) => mentions(condition[name], UNNAMED_FOE));
        setConditions(table, { [id]: Object.fromEntries(ties.map((name) => [name, null])) });
      }
    });
    const line = plainLine("New foe", { patch });
    this.#record.change((stored) => advance(stored, { drop: 0, lines: [line] }));
    return line;
  }

  /**
   * A roll's inputs. A visitor has no fighters to carry wounds from page to page, so those are kept as stats are.
   * @template {Spec} Input
   * @param {{program: {inputs: Input[]}, form: {owners: Record<string, string>}}} rollable
   * @returns {Input[]}
   */
  specsOf({ program, form }) {
    if (this.now.by) return program.inputs;
    return program.inputs.map((spec) => {
      const owner = form.owners[spec.name];
      return owner === "you" || owner === "foe" ? { ...spec, whose: owner } : spec;
    });
  }

  /**
   * The values that are kept for these inputs, as the pair now stands. The engine fills in an unnamed foe's stats.
   * @param {Spec[]} specs
   * @param {Partial<Pick<Present, "by" | "at">>} [pair] Another pair than the chosen one.
   */
  inputs(specs, pair) {
    const now = { ...this.now, ...pair };
    const own = specs.filter((spec) => !(spec.foe_stat && now.at));
    return plainValues(Object.fromEntries(own.map((spec) => [spec.name, homeOf(spec, now)?.[spec.name]])));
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
    const [by, at] = [this.now.by?.id, this.now.at];
    this.#change(({ fighters, typed }) => {
      for (const spec of kept) {
        const value = values[spec.name];
        Object.assign(homeOf(spec, { by: fighters[by ?? ""] ?? null, at, typed }) ?? {}, { [spec.name]: value });
        if (spec.foe_stat) fighters[UNNAMED_FOE].stats[spec.foe_stat] = value;
      }
    });
  }

  /** @param {(table: Table) => unknown} change */
  #change(change) {
    this.#record.change(({ table }) => change(table));
  }

  /** @type {<Result>(task: () => Result | Promise<Result>) => Promise<Result>} */
  #queued(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Stores the step that the engine works out, and works it out again if the game has changed meanwhile.
   * @type {<Result>(workOut: (stored: Stored) => Promise<{result: Result, step?: import("./types.js").Splice}>) => Promise<Result>}
   */
  #onLatest(workOut) {
    return this.#queued(async () => {
      for (;;) {
        const { stored } = this.#record.latest;
        const { result, step } = await workOut(stored);
        if (stored !== this.#record.latest.stored) continue;
        const repeat = () => this.#onLatest(workOut).catch((error) => this.#noteLost(step?.lines.at(-1), error));
        if (step) this.#record.change((latest) => advance(latest, step), { repeat, showFirst: true });
        return result;
      }
    });
  }

  /**
   * Another tab moved at the same moment, and the rules don't allow both.
   * @type {(line: Line | undefined, error: Error) => void}
   */
  #noteLost(line, error) {
    const lost = plainLine(line?.label ?? "", { fault: error.message, moment: line?.moment ?? "" });
    this.#record.change((stored) => advance(stored, { drop: 0, lines: [lost] }));
  }

  #finishMigration() {
    if (!this.#record.latest.stored.release) return;
    this.#queued(async () => {
      const rules = await this.#engine.rules();
      this.#record.change((stored) => {
        stored.lines = structuredClone(stored.lines);
        finishMigration(stored, rules);
      });
    });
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
