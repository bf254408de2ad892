// @ts-check
// Who wins: the engine plays the fight many times, a slice at a time, for as long as the panel is open and in sight.
/** @import { Line } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
import { anySignal, ask, el, html, nothing, render } from "../core/index.js";
import { told } from "./log.js";
import { button, openDialog } from "./parts.js";

/**
 * @typedef {Record<string, number>} Shares
 * @typedef {{fights: number, wins: Shares, undecided: number, all_fell: number, margin: number,
 *   rounds: number, defeated: Shares, dead: Shares, tactic: string}} Figures
 */

const SEED = 1; // The same line-up always shows the same figures.
const SLICE_MS = 8; // The longest that a roll waits behind the simulation.
const DRAW_EVERY_MS = 400;

export class WhoWins {
  #fight;
  #body = el("div");
  #playing = new AbortController();
  /** In mid-fight it waits to be opened, since every move would start it again. */
  #isOpen = { lineUp: true, running: false };
  /** The fighters and the moment that the figures are about. Empty while nobody is looking. */
  #basis = "";
  /** @type {{figures?: Figures, finished?: boolean, problem?: string}} */
  #found = {};

  /** @param {Fight} fight */
  constructor(fight) {
    this.#fight = fight;
    document.addEventListener("visibilitychange", () => this.#found.finished || fight.redraw(), {
      signal: fight.signal,
    });
  }

  /** The panel. Drawing it starts or stops the simulation. */
  view() {
    const { fighters, now, rules } = this.#fight;
    const place = now.turn ? "running" : "lineUp";
    const canEnd =
      rules.fighting.defeated !== false && new Set(fighters.map(({ side }) => side.toLowerCase())).size > 1;
    const isWanted = canEnd && this.#isOpen[place] && (!document.hidden || this.#found.finished);
    this.#follow(isWanted ? JSON.stringify([fighters, now.turn]) : "");
    const toggle = (/** @type {any} */ { target }) => {
      this.#isOpen[place] = target.open;
      this.#fight.redraw();
    };
    return canEnd
      ? html`<details class="fb-fold fb-who-wins" .open=${this.#isOpen[place]} @toggle=${toggle}>
          <summary><h3>Who wins${now.turn ? " from here" : ""}?</h3></summary>${this.#body}
        </details>`
      : nothing;
  }

  /** @param {string} basis */
  #follow(basis) {
    if (basis === this.#basis) return;
    this.#playing.abort();
    [this.#basis, this.#playing, this.#found] = [basis, new AbortController(), {}];
    if (!basis) return;
    const signal = anySignal(this.#fight.signal, this.#playing.signal);
    this.#draw();
    this.#play(signal).catch((error) => {
      if (signal.aborted) return;
      this.#found = { problem: error.message };
      this.#draw();
    });
  }

  /** @param {AbortSignal} signal */
  async #play(signal) {
    const { game, fighters, now } = this.#fight;
    const request = await game.request(now.turn ? {} : { do: "start", who: fighters.map(({ id }) => id) });
    await ask({ ...request, do: "simulation_start", seed: SEED }, { signal, background: true });
    let drawnAt = 0;
    while (!this.#found.finished) {
      const found = await ask({ do: "simulation_go_on", milliseconds: SLICE_MS }, { signal, background: true });
      signal.throwIfAborted();
      this.#found = found;
      if (found.finished || (found.figures && performance.now() > drawnAt + DRAW_EVERY_MS)) {
        drawnAt = performance.now();
        this.#draw();
      }
    }
  }

  #draw() {
    const { figures, finished, problem } = this.#found;
    this.#body.ariaBusy = String(!finished && !problem);
    const waiting = html`<p class="fb-muted">${problem ?? "Playing the fight…"}</p>`;
    render(figures ? [chart(figures, Boolean(finished)), this.#details(figures)] : waiting, this.#body);
  }

  /** @param {Figures} figures */
  #details({ defeated, dead, tactic }) {
    const canDie = Object.keys(dead).length > 0;
    return html`<details>
      <summary>Who falls, and how they play</summary>
      <table>
        <thead><tr><td></td><th colspan="2" scope="col">Falls</th>${canDie ? html`<th scope="col">Dies</th>` : nothing}</tr></thead>
        <tbody>${Object.entries(defeated).map(
          ([name, share]) =>
            html`<tr data-side="1">${shareCells(name, share)}${canDie ? html`<td>${percent(dead[name])}</td>` : nothing}</tr>`,
        )}</tbody>
      </table>
      <p class="fb-muted">${tactic}</p>
      ${button("Read one of the fights", () => this.#readOne())}
    </details>`;
  }

  #readOne() {
    const number = Math.floor(Math.random() * (this.#found.figures?.fights ?? 1));
    this.#fight.page.attempt(async () => {
      /** @type {Line[]} */
      const lines = await ask({ do: "simulation_log", number });
      const item = (/** @type {Line} */ line, /** @type {number} */ at) =>
        html`<li>${line.moment === lines[at - 1]?.moment ? nothing : html`<h4>${line.moment}</h4>`}
          <p class="fb-fight-line">${told(line)}</p></li>`;
      const log = html`<section class="fb-fight-log"><ol>${lines.map(item)}</ol></section>`;
      openDialog(this.#fight, `Played fight ${number + 1}`, () => () => log);
    });
  }
}

/** A table whose bars only repeat its figures, so it is its own text equivalent. @type {(figures: Figures, finished: boolean) => unknown} */
function chart({ wins, undecided, all_fell, margin, rounds, fights }, finished) {
  const sides = Object.entries(wins).sort(([a], [b]) => Number(b === "party") - Number(a === "party"));
  const unwon = Object.entries({ "All fall": all_fell, Undecided: undecided - all_fell }).filter(([, share]) => share);
  return html`<table aria-label="Each side's chance to win">
      <tbody>
        ${sides.map(([side, share], number) => html`<tr data-side=${number % 4}>${shareCells(side, share)}</tr>`)}
        ${unwon.map(([label, share]) => html`<tr data-side="3">${shareCells(label, share)}</tr>`)}
      </tbody>
    </table>
    <p class="fb-muted">±${percent(margin)}, from ${fights.toLocaleString("en")} fights${finished ? "" : " so far"}.
      It ends in round ${rounds.toFixed(1)} on average.</p>`;
}

/** @type {(label: string, share: number) => unknown} */
function shareCells(label, share) {
  return html`<th scope="row" dir="auto">${label}</th><td>${percent(share)}</td>
    <td class="fb-who-wins-bar"><span style="width:${share * 100}%"></span></td>`;
}

/** @param {number} share */
function percent(share) {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}
