import { el, engine } from "../core/index.js";

/** The live region where a roll appears, or the reason why it hasn't yet. */
export class Status {
  #progress = el("progress", { "aria-hidden": "true" });
  #slow;

  constructor(region, signal) {
    this.region = region;
    engine.watch(() => {
      this.#progress.value = engine.progress;
    }, signal);
  }

  show(...content) {
    clearTimeout(this.#slow);
    this.region.replaceChildren(...content);
  }

  /** A warm engine answers within a frame or two, which needs no notice. */
  wait(text) {
    const queued = () => this.show(el("p", { class: "fb-waiting" }, text, this.#progress));
    clearTimeout(this.#slow);
    this.#progress.value = engine.progress;
    if (engine.state === "ready") this.#slow = setTimeout(queued, 200);
    else queued();
  }

  /** Ends the wait, and leaves any earlier result in place. */
  settle() {
    clearTimeout(this.#slow);
    this.region.querySelector(".fb-waiting")?.remove();
  }

  clearProblem() {
    this.region.querySelector(".fb-problem")?.remove();
  }

  /** @type {(message: string, retry?: (() => unknown) | null) => void} */
  problem(message, retry = null) {
    const again = retry && el("button", { type: "button", class: "fb-button", onclick: retry }, "Try again");
    this.show(el("p", { class: "fb-problem" }, el("span", {}, message), " ", again));
  }

  /** Scrolls to show as much of the result as fits under the header and the Roll button. */
  reveal() {
    const verdict = this.region.querySelector("p");
    verdict.style.scrollMarginBottom = `min(${this.region.offsetHeight - verdict.offsetHeight}px, 100dvh - 13rem)`;
    verdict.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Marks a Roll button for as long as its tap waits on the engine's start, since the notice may be off the screen.
 * @type {<T>(button: Element, work: Promise<T>) => Promise<T>}
 */
export function whileBusy(button, work) {
  if (engine.state !== "ready") button.setAttribute("aria-busy", "true");
  return work.finally(() => button.removeAttribute("aria-busy"));
}

export const QUEUED = "Your roll is queued while the roller loads…";
