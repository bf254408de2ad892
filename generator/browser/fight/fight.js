// @ts-check
// What the parts of the page share: the game's state, each fighter's status, and the moves that the GM can make.
/** @import { Page } from "../character/lazy.js" */
/** @import { FightEvent, Fighter, Present, Turn } from "../core/state/types.js" */
import { ask, nameOf } from "../core/index.js";
import { likelyTarget } from "./targets.js";
import { withTies } from "./ties.js";

/** @typedef {typeof import("../roller/lazy.js").openRoller} OpenRoller */
/** @typedef {{round: string, order: {roll: string, declared: string} | null}} Fighting */
/** @typedef {{fighting: Fighting, rollers: Record<string, {program: any}>, openRoller: OpenRoller}} Rules */
/** @typedef {{id: string, label: string, rest: boolean}} Action */
/** @typedef {{badges: string[], out: boolean, due: string[], actions: Action[], faults: string[]}} Status */

/** @type {Status} */
const NOT_YET_KNOWN = { badges: [], out: false, due: [], actions: [], faults: [] };

export class Fight {
  #signal;
  /** @type {Set<() => void>} */
  #drawers = new Set();
  #isDrawDue = false;
  /** @type {Map<string, Status>} */
  #statuses = new Map();
  /** By fighter: all that their status was last asked about. @type {Map<string, string>} */
  #asked = new Map();
  #changing = Promise.resolve();
  /** The game's state as the page is drawing it. Reading `game.now` goes to storage each time. @type {Present} */
  now;

  /**
   * @param {Page} page
   * @param {Rules} rules
   * @param {AbortSignal} signal
   */
  constructor(page, rules, signal) {
    this.page = page;
    this.game = page.game;
    this.rules = rules;
    this.#signal = signal;
    this.now = this.game.now;
    this.game.watch(() => this.redraw(), signal);
    this.redraw();
  }

  /**
   * Calls `draw` now, and again after any change until `signal` aborts.
   * @param {() => void} draw
   * @param {AbortSignal} signal
   */
  draws(draw, signal) {
    if (signal.aborted) return;
    this.#drawers.add(draw);
    signal.addEventListener("abort", () => this.#drawers.delete(draw));
    draw();
  }

  /** Changes that are made together are drawn once. */
  redraw() {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#isDrawDue = false;
      if (this.#signal.aborted) return;
      this.now = this.game.now;
      this.page.attempt(() => this.#askStatuses());
      for (const draw of this.#drawers) draw();
    });
  }

  /** @param {string} id */
  status(id) {
    return this.#statuses.get(id) ?? NOT_YET_KNOWN;
  }

  /** @param {string} id Of a maneuver or roll. */
  nameOfRoll(id) {
    return this.rules.rollers[id]?.program.name ?? id;
  }

  /**
   * The game's chosen pair. Where another page has chosen someone who is not in the fight, a fighter stands in.
   * @returns {{by: Fighter, at: Fighter} | null}
   */
  get pair() {
    const { fight, turn, by: chosen, at: target } = this.now;
    const inFight = (/** @type {string | undefined} */ id) => fight?.find((fighter) => fighter.id === id);
    const by = inFight(chosen?.id) ?? inFight(turn?.order[turn.current]?.fighter) ?? fight?.[0];
    if (!by) return null;
    return { by, at: (by.id === chosen?.id && inFight(target?.id)) || likelyTarget(this, by) };
  }

  /** Makes this fighter the one who acts, against whoever they most likely mean. @param {string} id */
  chooseActor(id) {
    this.now = this.game.now;
    const by = this.now.fight?.find((fighter) => fighter.id === id);
    if (by) this.game.choose({ by: id, at: likelyTarget(this, by).id });
  }

  /** What a request about these fighters needs, without the rest of the roster. @param {string[]} ids */
  about(ids) {
    const { fighters, unnamed } = this.now;
    return { game: this.game.system, fighters: named(withTies([...fighters, unnamed])(ids)) };
  }

  /** @param {string[]} ids */
  begin(ids) {
    return this.#change(async ({ turn }) =>
      turn ? null : { ...(await this.#turn({}, ids, null)), starts: true, fight: ids },
    );
  }

  /** @param {object} move See `Move` in engine/fighters/turns.py. */
  move(move) {
    return this.#change(async (now) => now.turn && this.#turn(move, idsIn(now), now.turn));
  }

  /** @param {string[]} ids */
  join(ids) {
    return this.#change(async (now) => {
      const joining = now.fighters.filter(({ id }) => ids.includes(id) && !idsIn(now).includes(id));
      if (!now.turn || !joining.length) return null;
      const fight = [...idsIn(now), ...joining.map(({ id }) => id)];
      const label = `${joining.map(nameOf).join(", ")} ${joining.length > 1 ? "join" : "joins"} the fight`;
      return { ...(await this.#turn({}, fight, now.turn)), label, fight };
    });
  }

  /** When the last of them leaves, the fight is over. @param {string[]} ids */
  leave(ids) {
    return this.#change(async (now) => {
      if (!now.turn) return null;
      const leave = idsIn(now).filter((id) => ids.includes(id));
      const fight = idsIn(now).filter((id) => !ids.includes(id));
      const event = await this.#turn({ leave }, idsIn(now), now.turn);
      return fight.length ? { ...event, fight } : { ...event, label: "The fight ends", fight: null };
    });
  }

  end() {
    return this.leave(idsIn(this.game.now));
  }

  /**
   * Applies what the engine makes of an `act` or a `refresh`.
   * @param {{do: string, who: string[], action?: string}} request
   */
  perform(request) {
    return this.#change(async () => {
      const event = await ask({ ...this.game.everyone, ...request });
      return Object.keys(event.set).length ? event : null;
    });
  }

  /** Waits for the changes that are under way, so that it takes back the latest tap. */
  async undo() {
    await this.#changing;
    return this.following(() => this.game.undo());
  }

  /**
   * If `change` passes the turn to someone else, they become the one who acts.
   * @template Result
   * @param {() => Result} change
   */
  following(change) {
    return this.game.together(() => {
      const before = whoseTurn(this.game.now.turn);
      const result = change();
      const after = whoseTurn(this.game.now.turn);
      if (after && after.key !== before?.key) this.chooseActor(after.fighter);
      return result;
    });
  }

  /**
   * Each change waits for the one before, so that two quick taps on Next pass two turns.
   * @param {(now: Present) => Promise<FightEvent | null>} workOut
   */
  #change(workOut) {
    const task = async () => {
      const latest = () => this.game.now.events.at(-1)?.id;
      const basis = latest();
      const event = await workOut(this.game.now);
      if (latest() !== basis)
        await task(); // A roll was applied meanwhile, or another tab moved.
      else if (event) this.following(() => this.game.apply(event));
    };
    this.#changing = this.#changing.then(() => this.page.attempt(task));
    return this.#changing;
  }

  /** @type {(move: any, ids: string[], turn: Turn | null) => Promise<FightEvent>} */
  #turn(move, ids, turn) {
    const { system, now } = this.game;
    const declared = Object.values({ ...turn?.declared, ...move.declare_all }).flat();
    const rolls = new Set(
      [this.rules.fighting.order?.roll ?? "", ...declared].filter((id) => id in this.rules.rollers),
    );
    const fighters = named(now.fighters.filter(({ id }) => ids.includes(id)));
    return ask({ do: "turn", game: system, programs: [...rolls].map((id) => `${system}/${id}`), fighters, turn, move });
  }

  /** Only about those whom the latest change can have touched. */
  async #askStatuses() {
    const { fighters, fight, unnamed } = this.now;
    const tiedTo = withTies([...fighters, unnamed]);
    const bases = (fight ?? fighters).map(({ id }) => [id, JSON.stringify(tiedTo([id]))]);
    const changed = bases.filter(([id, basis]) => this.#asked.get(id) !== basis);
    if (!changed.length) return;
    for (const [id, basis] of changed) this.#asked.set(id, basis);
    const only = changed.map(([id]) => id);
    try {
      const answer = await ask({ do: "conditions", ...this.about(only), only }, { signal: this.#signal });
      for (const id of only) this.#statuses.set(id, answer[id]);
      this.redraw();
    } catch (error) {
      for (const id of only) this.#asked.delete(id);
      throw error;
    }
  }
}

/** @type {(now: Present) => string[]} */
function idsIn({ fight }) {
  return fight?.map(({ id }) => id) ?? [];
}

/** @type {(fighters: Fighter[]) => Fighter[]} */
function named(fighters) {
  return fighters.map((fighter) => ({ ...fighter, name: nameOf(fighter) }));
}

/** `key` tells one turn from another of the same fighter. @param {Turn | null} turn */
export function whoseTurn(turn) {
  const slot = turn?.order[turn.current];
  return slot && { ...slot, key: `${turn.round} ${slot.fighter} ${slot.action}` };
}
