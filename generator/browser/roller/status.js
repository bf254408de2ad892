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

  problem(message, retry) {
    const again = retry && el("button", { type: "button", class: "fb-button", onclick: retry }, "Try again");
    this.show(el("p", { class: "fb-problem" }, el("span", {}, message), " ", again));
  }

  /** Scrolls just far enough to show the verdict and the first dice, so that Roll stays in reach. */
  reveal() {
    const verdict = this.region.querySelector("p");
    verdict.style.scrollMarginBottom = `min(${this.region.offsetHeight - verdict.offsetHeight}px, 36dvh)`;
    verdict.scrollIntoView({ block: "nearest" });
  }
}

export const QUEUED = "Your roll is queued while the roller loads…";
