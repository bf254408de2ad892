// @ts-check
// One roll at a time, from the tap to the verdict and the log, with any questions on the way. It knows no form.
/** @import { Host, Numbers, Reply, Standing } from "./types.js" */
import { ask, el, engine, gameOf, loadBundle, rollLog } from "../core/index.js";
import { resultView } from "./result.js";
import { QUEUED, Status } from "./status.js";
import { tool } from "./tool.js";

export class Rolling {
  #roll;
  #signal;
  #host;
  /** Ends when the roll on show gives way to another. */
  #shown = new AbortController();
  #isOld = false;

  /**
   * @param {HTMLElement} region
   * @param {{address: string, name: string, game: string}} roll
   * @param {AbortSignal} signal
   * @param {Host} [host]
   */
  constructor(region, roll, signal, host = {}) {
    this.status = new Status(region, signal);
    this.#roll = roll;
    this.#signal = signal;
    this.#host = host;
    signal.addEventListener("abort", () => this.#shown.abort());
  }

  /**
   * Rolls with new dice. It rejects as `ask` does, and leaves showing that to the caller.
   * @param {() => Numbers} numbers Read again after a wait, so that a queued roll has the numbers on screen.
   */
  async start(numbers) {
    const seed = Math.floor(Math.random() * 2 ** 48);
    const request = () => ({ do: "roll_asking", program: this.#roll.address, seed, ...numbers() });
    let asked, reply;
    do {
      asked = request();
      reply = await this.ask(asked, QUEUED);
    } while (JSON.stringify(asked) !== JSON.stringify(request()));
    this.clear();
    await this.#arrive(asked, reply);
  }

  /**
   * Shows a roll again after its page was left. The same request gives the same dice.
   * @param {Standing} standing
   */
  async resume({ request, roll }) {
    const reply = await this.ask(request, "Bringing back the last roll…");
    await (roll ? this.finish(request, reply, { logged: roll }) : this.#arrive(request, reply));
  }

  /**
   * @param {object} request
   * @param {string} notice Shown if the answer is slow.
   */
  async ask(request, notice) {
    engine.start(); // To roll is to ask for it, even with the data saver on.
    this.status.wait(notice);
    try {
      return await ask(request);
    } finally {
      this.status.settle();
    }
  }

  clear() {
    this.#shown.abort();
    this.#shown = new AbortController();
    this.#isOld = false;
    this.status.show();
    this.#host.onShown?.(null);
  }

  /** Says that the numbers are no longer those of the roll on show. */
  outdate() {
    this.#isOld = true;
    const result = this.status.region.querySelector(".fb-result:not(.fb-result-old)");
    result?.classList.add("fb-result-old");
    result?.firstElementChild?.after(el("p", { class: "fb-result-age" }, "Rolled before the last change."));
  }

  /**
   * Shows and logs a finished roll.
   * @param {Numbers} request The one that gave it.
   * @param {Reply} result
   * @param {{reopen?: () => void, logged?: string}} [options] `reopen` is for a player's own dice, and goes back to
   *   the last entry. `logged` is the id of a roll that has been shown before.
   */
  async finish(request, result, { reopen, logged } = {}) {
    const { address, name, game } = this.#roll;
    const { inputs, by, at } = request;
    const { label, success, summary } = result;
    const { signal } = this.#shown;
    const who = pairIn(request);
    const lazy = result.event && (await loadBundle("roller"));
    if (signal.aborted || this.#signal.aborted) return;
    const id =
      logged ?? rollLog.add({ address, name, inputs, label, success, summary, byHand: Boolean(reopen), by, at, who });
    const changes = lazy?.changesView({
      game: gameOf(address.split("/")[0]),
      request,
      result,
      roll: id,
      signal,
      onOvertaken: () => this.outdate(),
    });
    const takeBack = () => {
      if (changes && !changes.withdraw()) return;
      rollLog.entries = rollLog.entries.filter((entry) => entry.id !== id);
      this.clear();
      reopen?.();
    };
    const correct = reopen && tool("Correct it", takeBack);
    this.status.show(resultView(result, { game, who, changes: changes?.element, tools: correct }));
    if (this.#isOld) this.outdate();
    this.status.reveal();
    this.#host.onShown?.({ request, roll: id });
    if (!logged && this.#host.appliesAtOnce?.()) await changes?.apply();
  }

  /** @type {(request: Numbers, reply: Reply) => Promise<void>} */
  async #arrive(request, reply) {
    if (!reply.choice) return this.finish(request, reply);
    const { signal } = this.#shown;
    const { choiceView } = await loadBundle("roller");
    let isAnswered = false;
    const answer = async (/** @type {Reply} */ option) => {
      if (isAnswered) return;
      isAnswered = true;
      const next = { ...request, choose: option.choose };
      const hadFocus = this.status.region.contains(document.activeElement);
      try {
        const following = await this.ask(next, QUEUED);
        if (!signal.aborted) await this.#arrive(next, following);
        if (hadFocus) this.status.region.querySelector("button")?.focus({ preventScroll: true });
      } catch (error) {
        isAnswered = false;
        this.status.problem(/** @type {Error} */ (error).message, () => answer(option));
      }
    };
    if (signal.aborted) return;
    this.status.show(choiceView(reply, answer, pairIn(request)));
    this.#host.onShown?.({ request });
    this.status.region.querySelector(".fb-choice-answers")?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Numbers} request */
function pairIn({ by, at, fighters }) {
  return fighters && [by, at].map((id) => fighters.find((each) => each.id === id)?.name).join(" → ");
}
