// @ts-check
// A live region's one roll, from the tap to the verdict, with any wait, question or problem on the way.
/** @import { Line } from "../core/state/types.js" */
/** @import { Attempt, Failure, Reply } from "./types.js" */
import {
  action,
  engine,
  gameOf,
  html,
  keyed,
  loadBundle,
  nothing,
  once,
  render,
  rollLog,
  tool,
} from "../core/index.js";
import { logRoll, takeBack, tryRoll, withAnswer } from "./attempts.js";
import { copyButton } from "./copy.js";
import { changesView, resultView, verdict } from "./result.js";

const QUEUED = "Your roll is queued while the roller loads…";
const SLOW_MS = 200; // A warm engine answers within a frame or two, which needs no notice.

/** @typedef {{result: Reply, line?: Line, id?: string, isOld?: boolean, reopen?: () => void, correction?: Line}} Done */

export class Rolling {
  #region;
  #roll;
  #game;
  #notice = "";
  /** @type {{done?: Done, question?: unknown, problem?: unknown}} */
  #shown = {};
  /** @type {(line: Line) => unknown} */
  onPlayed = () => {};

  /**
   * @param {HTMLElement} region
   * @param {{address: string, name: string, game: string}} roll `game` is the game's name.
   * @param {AbortSignal} signal
   */
  constructor(region, roll, signal) {
    this.#region = region;
    this.#roll = roll;
    this.#game = gameOf(roll.address.split("/")[0]);
    engine.watch(() => this.#notice && this.#draw(), signal);
    this.#game.watch(() => this.#shown.done?.line && this.#draw(), signal);
  }

  /**
   * Rolls as far as it can go. It rejects as `ask` does, and leaves showing that to the caller.
   * @param {Attempt} attempt
   * @param {() => void} [reopen] For a player's own dice: goes back to the last entry.
   */
  async run(attempt, reopen) {
    const { address, name } = this.#roll;
    const played = await this.during(tryRoll(address, attempt));
    const { waiting, result, line } = played;
    if (waiting) {
      const { choiceView } = await loadBundle("roller");
      let isAnswered = false;
      const answer = (/** @type {Reply} */ option) => {
        if (isAnswered) return;
        isAnswered = true;
        this.#goOn(withAnswer(attempt, played, option));
      };
      this.#show({ question: keyed(played, choiceView(played, answer, { game: this.#game })) });
      this.#region.querySelector(".fb-choice-answers")?.scrollIntoView({ block: "nearest" });
      return;
    }
    this.#show({ done: { result, line, reopen, id: result && logRoll(address, name, attempt, { result, line }) } });
    this.reveal();
    if (line) this.onPlayed(line);
  }

  /** @param {Line} line One that was played before the page was left. */
  showAgain(line) {
    this.#show({ done: { result: line.result, line } });
  }

  /**
   * Shows a notice for as long as the work is slow.
   * @type {<T>(work: Promise<T>, notice?: string) => Promise<T>}
   */
  async during(work, notice = QUEUED) {
    engine.start(); // To roll is to ask for it, even with the data saver on.
    const say = (/** @type {string} */ text) => {
      if (text === this.#notice) return;
      this.#notice = text;
      this.#draw();
    };
    const slow = setTimeout(say, engine.state === "ready" ? SLOW_MS : 0, notice);
    try {
      return await work;
    } finally {
      clearTimeout(slow);
      say("");
    }
  }

  clear() {
    this.#show({});
  }

  clearProblem() {
    if (this.#shown.problem) this.clear();
  }

  /** @type {(message: string, cure?: (() => unknown) | null, label?: string) => void} */
  problem(message, cure = null, label = "Try again") {
    const button = cure ? action(label, cure) : nothing;
    this.#show({ problem: html`<p class="fb-spread fb-problem"><span>${message}</span> ${button}</p>` });
  }

  /** Says that the numbers are no longer those of the roll on show. */
  outdate() {
    const { done } = this.#shown;
    if (done) this.#show({ done: Object.assign(done, { isOld: true }) });
  }

  /** Scrolls to show as much of the result as fits under the header and the Roll button. */
  reveal() {
    const first = this.#region.querySelector("p");
    if (!first) return;
    first.style.scrollMarginBottom = `min(${this.#region.offsetHeight - first.offsetHeight}px, 100dvh - 13rem)`;
    first.scrollIntoView({ block: "nearest" });
  }

  /** @param {Attempt} attempt */
  async #goOn(attempt) {
    const hadFocus = this.#region.contains(document.activeElement);
    try {
      await this.run(attempt);
      if (hadFocus) this.#region.querySelector("button")?.focus({ preventScroll: true });
    } catch (error) {
      const { name, message } = /** @type {Failure} */ (error);
      this.problem(message, name === "RollError" ? null : () => this.#goOn(attempt));
    }
  }

  /** @param {{done?: Done, question?: unknown, problem?: unknown}} shown */
  #show(shown) {
    this.#shown = shown;
    this.#draw();
  }

  #draw() {
    const { done, question, problem } = this.#shown;
    const progress = html`<progress aria-hidden="true" value=${engine.progress}></progress>`;
    const waiting = this.#notice ? html`<p class="fb-spread fb-waiting">${this.#notice}${progress}</p>` : null;
    // The key makes a new element of each roll, so that the same verdict twice is announced twice.
    render(waiting ?? problem ?? question ?? (done ? keyed(done, this.#doneView(done)) : nothing), this.#region);
  }

  /** @param {Done} done */
  #doneView(done) {
    const { result, line, id, isOld, reopen } = done;
    const now = line && this.#game.now.lines.find((each) => each.id === line.id);
    const undo = async () => {
      done.correction = now && (await takeBack(this.#game, now.id));
      this.#draw();
    };
    const correct = async () => {
      await undo();
      rollLog.entries = rollLog.entries.filter((entry) => entry.id !== id);
      this.clear();
      reopen?.();
    };
    const age = isOld ? "Rolled before the last change." : "";
    const tools = [reopen && tool("Correct it", once(correct)), result && copyButton(this.#roll.game, result.summary)];
    if (!line) return resultView(result, { age, tools });
    if (!now || now.fault) {
      const changes = done.correction ? changesView(done.correction) : nothing;
      return verdict(line, { age: now?.fault ?? "Taken back. It changes nothing.", changes });
    }
    const changes = changesView(now, now.patch.length ? action("Undo", once(undo)) : undefined);
    return verdict(now.result?.steps ? now : line, { age, tools, changes });
  }
}
