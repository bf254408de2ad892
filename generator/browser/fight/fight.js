// @ts-check
// All that the page draws from: the game's state, what the engine says of it, and what the GM has picked.
/** @import { Page } from "../character/page.js" */
/** @import { Command, Fighter, Line, Move } from "../core/state/types.js" */
/** @import { UnderWay } from "../roller/moves.js" */
/** @import { Status, View } from "./types.js" */
import { capitalized } from "../character/controls.js";
import { anySignal, ask, el, isAsked, nameOf, recall, remember, sideOf, store } from "../core/index.js";
import { startOfFight } from "../core/state/lines.js";
import { ChanceList } from "./chances.js";
import { WhoWins } from "./who-wins.js";

export const OWN_DICE = "fight.ownDice";
/** @type {Status} */
const NOT_YET_KNOWN = { badges: [], out: false, defeated: false, actions: [], faults: [], unusable: [] };

export class Fight {
  #draw;
  #isDrawDue = false;
  #asking = new AbortController();
  #moving = new AbortController();
  /** By fighter, with all that it was worked out from. @type {Map<string, {basis: string, status: Status}>} */
  #statuses = new Map();
  /** Who acts out of turn, and a target other than the likely one. @type {{by?: string, at?: string}} */
  #picked = {};
  /** @type {View | null} */
  view = null;
  /** Whether `view` is behind the state. Its moves can't be made then. */
  isStale = true;
  /** From the start of the latest fight. @type {Line[]} */
  lines = [];
  /** Whether a move is under way. Its question, own dice or form are in `asks`. */
  isMoving = false;
  asks = el("div");
  chances = new ChanceList(this);
  /** What the next tap on a move does, beside making it. */
  next = { more: false, adjust: false };
  log = { who: "", isWhole: false };
  restingSide = "";
  /** Draws the dialog that is open. @type {(() => void) | null} */
  drawDialog = null;

  /**
   * @param {Page} page
   * @param {any} rules The game's data.
   * @param {typeof import("../roller/lazy.js")} roller
   * @param {(fight: Fight) => void} draw
   * @param {AbortSignal} signal
   */
  constructor(page, rules, roller, draw, signal) {
    this.page = page;
    this.game = page.game;
    this.rules = rules;
    this.roller = roller;
    this.signal = signal;
    this.#draw = draw;
    this.whoWins = new WhoWins(this);
    /** Reading `game.now` goes to storage each time. */
    this.now = this.game.now;
    /** Whom the GM has ticked or unticked for the next fight. @type {Record<string, boolean>} */
    this.ticked = recall(`fight.ticked.${this.game.system}`) ?? {};
    this.game.watch(() => this.#refresh(), signal);
    store.watch(OWN_DICE, () => this.redraw(), signal);
    this.#refresh();
    const waiting = recall(this.#waitingKey);
    if (waiting && waiting.after === this.now.lines.at(-1)?.id)
      this.whileMoving((moving) => this.#roll(waiting, moving));
  }

  /** Where a roll that waits for an answer is kept, so that a reload or Back finds it with the same dice. */
  get #waitingKey() {
    return `fight.waiting.${this.game.system}`;
  }

  /** Changes that are made together are drawn once. */
  redraw() {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#isDrawDue = false;
      if (this.signal.aborted) return;
      this.#draw(this);
      this.drawDialog?.();
    });
  }

  /** @param {string} id */
  status(id) {
    return this.#statuses.get(id)?.status ?? NOT_YET_KNOWN;
  }

  /** @param {string | undefined} id */
  fighter(id) {
    return this.now.fighters.find((each) => each.id === id);
  }

  /** @param {string | undefined} id */
  name(id) {
    const fighter = this.fighter(id);
    return fighter ? nameOf(fighter) : "";
  }

  /** Those in the running fight, or else those who are ticked for the next. */
  get fighters() {
    return this.now.fight ?? this.now.fighters.filter(({ id }) => this.ticked[id] ?? !this.status(id).out);
  }

  /** @param {{by?: string, at?: string}} pair */
  pick({ by, at }) {
    // A stray tap must not throw away dice that have been seen. The question has its own Cancel.
    const isStray = this.isMoving && recall(this.#waitingKey)?.attempt;
    // The pick shows at once, and the moves follow. The board is drawn again only for another `view`.
    if (this.view?.choice && !isStray) Object.assign(this.view.choice, by ? { by } : { at });
    this.view &&= { ...this.view };
    if (isStray) return this.redraw();
    this.#picked = by
      ? { by: by === this.view?.decision?.who && !this.view.over ? undefined : by }
      : { ...this.#picked, at };
    this.cancelMove();
    this.#refresh();
  }

  /** One of the GM's commands, or a move without dice. @param {Command} command */
  command(command) {
    return this.page.attempt(() => this.game.play(command));
  }

  /** A target who is not asked gives their usual answer. @type {(move: Move, defense?: string) => Move} */
  answered(move, defense = "unasked") {
    const target = this.fighter(move.at);
    return target && !move.declares && !move.defense && !isAsked(target) ? { ...move, defense } : move;
  }

  /** @param {Move} move */
  async move(move) {
    if (this.isStale || this.isMoving) return;
    const { adjust, more } = this.next;
    if (move.declares) move = { ...move, more: more && move.do !== "pass" };
    move = this.answered(move, adjust ? "usual" : "unasked");
    await this.whileMoving(async (signal) => {
      if (move.do !== "roll" || move.declares) return this.game.play(move);
      if (!adjust) return this.#roll({ move, entries: store.get(OWN_DICE, false) ? [] : undefined }, signal);
      this.roller.openRoller(this.asks, `${this.game.system}/${move.what}`, {
        signal,
        move,
        onClose: () => this.cancelMove(),
      });
      return new Promise((done) => signal.addEventListener("abort", done));
    });
  }

  /** @type {(underWay: UnderWay, signal: AbortSignal) => Promise<unknown>} */
  #roll(underWay, signal) {
    const after = this.now.lines.at(-1)?.id;
    const onWait = (/** @type {UnderWay} */ waiting) =>
      signal.aborted || remember(this.#waitingKey, { ...waiting, after });
    return this.roller.playMove(this.asks, this.game, underWay, { onWait, signal });
  }

  /** No other move can be made until the task is done or cancelled. @param {(signal: AbortSignal) => unknown} task */
  async whileMoving(task) {
    const moving = new AbortController();
    [this.#moving, this.isMoving] = [moving, true];
    setTimeout(() => this.redraw()); // The engine gets its request first.
    await this.page.attempt(() => task(anySignal(this.signal, moving.signal)));
    if (this.#moving === moving) this.cancelMove();
  }

  cancelMove() {
    if (!this.signal.aborted && recall(this.#waitingKey)) remember(this.#waitingKey, null);
    this.#moving.abort();
    this.isMoving = false;
    this.asks = el("div");
    this.redraw();
  }

  #refresh() {
    const [before, now] = [this.now, this.game.now];
    if (now.lines.at(-1)?.id !== before.lines.at(-1)?.id) {
      this.#picked = {};
      this.next = { more: false, adjust: false };
      if (this.asks.childElementCount) this.cancelMove();
    }
    [this.now, this.isStale] = [now, true];
    this.lines = now.lines.slice(Math.max(startOfFight(now.lines), 0));
    this.#asking.abort();
    this.#asking = new AbortController();
    const signal = anySignal(this.signal, this.#asking.signal);
    this.redraw();
    this.page.attempt(async () => {
      // A tap's result gets a frame to itself, since drawing the next decision and the board takes far longer.
      const shown = nextFrame().then(nextFrame);
      const [view] = await Promise.all([now.turn && this.#askView(signal), this.#askStatuses(signal), shown]);
      signal.throwIfAborted();
      [this.view, this.isStale] = [view, false];
      this.chances.ask(view?.choice, signal);
      this.redraw();
    });
  }

  /** @type {(signal: AbortSignal) => Promise<View>} */
  #askView(signal) {
    const here = Object.entries(this.#picked).filter(([, id]) => this.fighters.some((each) => each.id === id));
    const asked = this.fighters.filter(isAsked).map(({ id }) => id);
    const question = { do: "fight_page", ...Object.fromEntries(here), last_targets: lastTargets(this.lines), asked };
    return this.game.ask(question, { signal });
  }

  /** Only about those who have changed, or whose condition names someone who has. @param {AbortSignal} signal */
  async #askStatuses(signal) {
    const shown = this.now.fight ?? this.now.fighters;
    const bases = shown.map((fighter) => {
      const condition = JSON.stringify(fighter.condition);
      return [fighter.id, JSON.stringify([fighter, shown.filter(({ id }) => condition.includes(id))])];
    });
    const changed = bases.filter(([id, basis]) => this.#statuses.get(id)?.basis !== basis);
    if (!changed.length) return;
    const answer = await ask({ do: "conditions", ...this.game.everyone, only: changed.map(([id]) => id) }, { signal });
    for (const [id, basis] of changed) this.#statuses.set(id, { basis, status: answer[id] });
  }
}

function nextFrame() {
  return new Promise(requestAnimationFrame);
}

/**
 * By fighter: whom they last aimed at, or else who last aimed at them.
 * @param {Line[]} lines
 */
function lastTargets(lines) {
  const pairs = lines.flatMap(({ command }) => (command?.by && command.at ? [[command.by, command.at]] : []));
  return Object.fromEntries([...pairs.map(([by, at]) => [at, by]), ...pairs]);
}

/**
 * The fighters by side, with the party first.
 * @param {Fighter[]} fighters
 */
export function sidesOf(fighters) {
  const keys = [...new Set(fighters.map(sideOf))].sort((a, b) => Number(b === "party") - Number(a === "party"));
  return keys.map((key) => {
    const members = fighters.filter((each) => sideOf(each) === key);
    return { key, title: capitalized(members[0].side), members };
  });
}
