// Redraws the headline and the odds that templates/site/roller.html.j2 puts in the page.
import { ask, el } from "../core/index.js";

// Odds for a large pool take a while, so those for "1D" and "12D" are skipped on the way to "12D+1".
const SETTLE_MS = 120;

export class OddsView {
  #latest = null;

  constructor(section, program) {
    this.section = section;
    this.program = program;
    this.head = section.querySelector(".fb-roller-head");
    this.odds = section.querySelector(".fb-odds");
  }

  /** Dims what is shown until it matches the inputs again. */
  outdate() {
    this.#latest?.abort();
    this.section.classList.add("fb-outdated");
  }

  async update(headline, numbers, { typing }) {
    this.#latest?.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    this.head.lastElementChild.textContent = headline;
    if (typing) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    try {
      const bar = await ask(
        { do: "odds_bar", program: this.program.address, ...numbers },
        { background: true, signal },
      );
      if (!signal.aborted) this.#draw(bar.percent, this.program.throws ? barAndKey(bar) : [note(NO_DICE)]);
    } catch (error) {
      if (error.name === "RollError" && !signal.aborted) this.#draw("", [note(error.message)]);
    }
  }

  #draw(percent, content) {
    const chance = el("span", { class: "fb-roller-chance" }, el("b", {}, percent), " success");
    this.head.replaceChildren(...(percent ? [chance, " "] : []), this.head.lastElementChild);
    this.odds.replaceChildren(...content);
    this.section.classList.remove("fb-outdated");
  }
}

const NO_DICE = "No dice are needed.";

function note(text) {
  return el("p", { class: "fb-roller-note" }, text);
}

function barAndKey({ percent, segments }) {
  if (!percent && segments.length < 2) return []; // A roll for a plain number has no chances to show.
  const look = ({ success, chance, depth }) => ({
    class: success ? "fb-success" : "fb-failure",
    style: `--chance:${chance};--depth:${depth}`,
  });
  const pieces = segments.map((segment) => el("span", look(segment)));
  const key = segments.map((segment) => el("li", look(segment), `${segment.label} `, el("b", {}, segment.percent)));
  return [
    el("div", { class: "fb-odds-bar", "aria-hidden": "true" }, pieces),
    el("ul", { class: "fb-odds-key", "aria-label": "Odds" }, key),
  ];
}
