// @ts-check
// The page of curves. One request to the engine gives the values along the range and every chance on it.
/** @import { Plain } from "../core/state/types.js" */
/** @import { Used } from "../tables/stats.js" */
/** @import { Chosen, Input, Offer } from "./choices.js" */
/** @import { Chance } from "./drawing.js" */
import { shownValue } from "../character/controls.js";
import { ask, loadRollers, nodesOf, render, restartable, tool } from "../core/index.js";
import { offerCsv } from "../tables/csv.js";
import { setState } from "../tables/state.js";
import { Stats, sharedNotice } from "../tables/stats.js";
import { statsForm } from "../tables/stats-form.js";
import { choicesForm } from "./choices.js";
import { chart, chartTable } from "./drawing.js";

/** @typedef {Used & {chances: (Chance | null)[], moving: string[]}} Curve */
/** @typedef {{values: Plain[], present: Plain, curves: Record<string, Curve>}} Curves */

/** @type {(page: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function start(page, signal) {
  const system = page.dataset.curves ?? "";
  /** @type {Offer} */
  const offer = JSON.parse(page.dataset.offer ?? "");
  const all = await loadRollers(system);
  if (signal.aborted) return;
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (page.querySelector(selector));
  const [figure, numbers, notice, basis] = ["figure", "[data-numbers]", ".fb-odds-notice", "[data-basis]"].map(part);
  const varies = basis.dataset.varies ?? "";
  const rollers = Object.fromEntries(Object.keys(offer.titles).map((id) => [id, all[id]]));
  const stats = new Stats(system, rollers, update, signal);
  const showFields = statsForm(stats, varies);
  const choices = choicesForm(offer, (id) => rollers[id].program, update);
  const whose = sharedNotice(stats);
  part("[data-choices]").replaceChildren(choices.element);
  basis.parentElement?.after(whose);
  const restart = restartable(signal);

  async function update() {
    const stop = restart();
    const chosen = choices.chosen();
    const { picks, stat, chance, low, high } = chosen;
    whose.hidden = !stats.isShared;
    if (!stat) return refuse(["This roll has no stat to vary."]);
    choices.showRange(stat, low, high);
    showOnly(picks, stat);
    figure.setAttribute("aria-busy", "true");
    const request = {
      inputs: Object.fromEntries(picks.map((id) => [id, stats.inputsOf(id)])),
      name: stat.name,
      outcomes: chance.outcomes,
      low,
      high,
    };
    try {
      const asked = stats.pair
        ? { ...(await stats.apartFromFight()), do: "fight_curves", ...stats.pair }
        : { do: "curves", programs: picks.map((id) => `${system}/${id}`) };
      const answer = await ask({ ...request, ...asked }, { signal: stop });
      if (!stop.aborted) draw(chosen, stat, answer);
    } catch (caught) {
      if (stop.aborted) return;
      const { name, message, field = "" } = /** @type {Error & {field?: string}} */ (caught);
      const defaults = picks.map((id) => rollers[id].form.defaults);
      showFields(defaults, field === stat.name ? {} : { [field]: message });
      refuse([`${message} `, name === "RollError" ? "" : tool("Try again", update)]);
    }
  }

  /** @type {(chosen: Chosen, stat: Input, answer: Curves) => void} */
  function draw({ picks, chance }, stat, { values, present, curves }) {
    const series = picks.map((id) => ({ id, name: offer.titles[id], ...curves[id] }));
    const drawn = {
      chance: chance.label,
      stat: stat.label,
      labels: values.map((value) => shownValue(stat, value)),
      present: values.indexOf(present),
      series: series.map(({ name, chances, moving }) => {
        const flat = moving.length ? "" : "doesn’t use this stat";
        return { name, chances, note: chances.some(Boolean) ? flat : "this chance doesn’t apply" };
      }),
    };
    const moving = [...new Set(series.flatMap((each) => each.moving))];
    const used = new Map(series.map((each) => [each.id, each]));
    const main = JSON.parse(basis.dataset.basis ?? "");
    const only = series.flatMap((each) => Object.keys(each.values));
    const stated = stats.publish(used, main, varies, { only, unsaid: { [stat.name]: present } });
    const following = moving.map((name) => stats.specs.get(name)).filter((spec) => spec && spec.name !== stat.name);
    basis.textContent =
      [stated, ...following.map((spec) => `${spec?.label} follows ${stat.label}`)].filter(Boolean).join("; ") ||
      "no other stats";
    const [low, high] = [String(values[0]), String(values.at(-1))];
    // The range was chosen to suit this reader's stats, so the address must name it for anyone else.
    setState({ pick: picks.join(","), across: stat.name, from: low, to: high });
    choices.showRange(stat, low, high);
    const rows = series.map((each) => each.values);
    showFields(rows, {});
    figure.replaceChildren(nodesOf(chart(drawn, figure.clientWidth)));
    numbers.replaceChildren(nodesOf(chartTable(drawn)));
    offerCsv(numbers.querySelector("table"));
    finish([]);
  }

  /** @param {unknown[]} why */
  function refuse(why) {
    for (const outdated of [figure, numbers]) outdated.replaceChildren();
    finish(why);
  }

  /** @param {unknown[]} problem */
  function finish(problem) {
    render(problem, notice);
    basis.parentElement?.toggleAttribute("hidden", problem.length > 0);
    figure.removeAttribute("aria-busy");
    figure.dispatchEvent(new Event("recomputed"));
  }

  /**
   * Leaves only the fields that make a difference.
   * @type {(picks: string[], swept: Input) => void}
   */
  function showOnly(picks, swept) {
    for (const field of page.querySelectorAll("[data-inputs] [name]")) {
      const name = field.getAttribute("name") ?? "";
      const matters = name !== swept.name && picks.some((id) => name in rollers[id].form.defaults);
      field.closest("div")?.toggleAttribute("hidden", !matters);
    }
  }

  update();
}
