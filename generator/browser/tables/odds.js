// @ts-check
// Keeps a table's odds true for the stats behind them. The engine does the sums, off this thread.
/** @import { Used } from "./stats.js" */
import { ask, el, engine, loadRollers, nothing, pause, render, tool, whenIdle } from "../core/index.js";
import { headingsOf, idOf, linkOf, rowsOf } from "./rows.js";
import { Stats, sharedNotice } from "./stats.js";
import { statsForm } from "./stats-form.js";
import { showWorth, worthIn } from "./worth.js";

/** @typedef {{text: string, order?: string | number}} Chance */
/** @typedef {{row: HTMLTableRowElement, error: Error & {field?: string}}} Problem */

const NO_VALUE = { text: "–" };
const UNKNOWN = { text: "?" };
const DRAW_EVERY_MS = 300; // Laying the table out after each answer would take longer than the sums do.

/** @type {(table: HTMLTableElement, notice: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function followStats(table, notice, signal) {
  const system = table.dataset.rules ?? "";
  const all = await loadRollers(system);
  if (signal.aborted) return;
  // A project's own template may not have the line that names the stats.
  const basis = /** @type {HTMLElement} */ (document.querySelector("[data-basis]") ?? el("p", { "data-basis": "[]" }));
  const [builtBasis, main] = [basis.textContent, JSON.parse(basis.dataset.basis ?? "")];
  const tellBasis = (/** @type {string} */ text) =>
    basis.replaceChildren(el(/** @type {any} */ ("fb-words"), {}, text));
  const varies = basis.dataset.varies ?? "varies";
  const told = JSON.parse(basis.dataset.told ?? "{}");
  const headings = headingsOf(table).filter((heading) => heading.dataset.outcomes);
  const columns = headings.map((heading) => JSON.parse(heading.dataset.outcomes));
  const cellsOf = (/** @type {HTMLTableRowElement} */ row) =>
    [...headings, ...headingsOf(table).filter(({ dataset }) => dataset.worth)].map(
      ({ cellIndex }) => row.cells[cellIndex],
    );
  /** @type {Map<HTMLTableRowElement, Chance[]>} */
  const built = new Map(rowsOf(table).map((row) => [row, cellsOf(row).map(chanceIn)]));
  const rollers = Object.fromEntries([...built.keys()].map((row) => [idOf(row), all[idOf(row)]]));
  const defaults = Object.values(rollers).map(({ form }) => form.defaults);
  const stats = new Stats(system, rollers, update, signal);
  const whose = sharedNotice(stats);
  notice.before(basis.isConnected ? "" : basis, whose);
  const showFields = statsForm(stats, varies);
  /** @type {string | undefined} */
  let shownFor;
  /** @type {AbortController | undefined} */
  let round;

  /** @type {(row: HTMLTableRowElement, stop: AbortSignal, inputs?: object) => Promise<Used & {chances: Chance[]}>} */
  async function askFor(row, stop, inputs = stats.inputsOf(idOf(row))) {
    const [{ pair }, what, options] = [stats, idOf(row), { background: true, signal: stop }];
    if (!pair) return ask({ do: "table_row", program: row.dataset.maneuver, columns, inputs }, options);
    const move = { do: "roll", ...pair, what, inputs };
    const answer = await ask({ ...(await stats.apartFromFight()), do: "fight_row", move, columns }, options);
    return { ...answer, chances: [...answer.chances, ...worthIn(answer)] };
  }

  /** @param {[HTMLTableRowElement, Chance[]][]} answers */
  function draw(answers) {
    for (const [row, chances] of answers.splice(0)) {
      for (const [position, cell] of cellsOf(row).entries()) show(cell, chances[position] ?? NO_VALUE);
      row.removeAttribute("data-stale");
    }
  }

  async function update() {
    if (stats.key === shownFor) return;
    const isFirst = shownFor === undefined;
    shownFor = stats.key;
    round?.abort();
    whose.hidden = !stats.isShared;
    showWorth(table, stats.pair !== null);
    if (shownFor) return recompute();
    if (!isFirst) draw([...built]);
    stats.writeAddress({});
    tellBasis(builtBasis);
    finish(defaults, []);
  }

  async function recompute() {
    round = new AbortController();
    const stop = round.signal;
    table.setAttribute("aria-busy", "true");
    const hasOdds = (/** @type {HTMLTableRowElement} */ row) =>
      built.get(row)?.some(({ order }) => order !== undefined);
    const rows = rowsOf(table).filter((row) => stats.pair || hasOdds(row)); // A sure hit can still harm.
    /** @type {Map<string, Used | undefined>} */
    const used = new Map(rows.map((row) => [idOf(row), undefined]));
    /** @type {[Problem[], Parameters<typeof draw>[0]]} */
    const [problems, answers] = [[], []];
    const drawing = setInterval(() => stop.aborted || draw(answers), DRAW_EVERY_MS);
    const work = rows
      .sort((a, b) => a.hidden - b.hidden)
      .map(async (row) => {
        row.toggleAttribute("data-stale", true); // A class would restyle every cell, for Material's `table:not([class])`.
        try {
          const answer = await askFor(row, stop);
          used.set(idOf(row), answer);
          answers.push([row, answer.chances]);
        } catch (error) {
          used.delete(idOf(row));
          problems.push({ row, error: /** @type {Error} */ (error) });
          answers.push([row, (built.get(row) ?? []).map(({ order }) => (order === undefined ? NO_VALUE : UNKNOWN))]);
        }
      });
    await Promise.all(work);
    clearInterval(drawing);
    if (stop.aborted) return;
    const answered = /** @type {Map<string, Used>} */ (used);
    // Publish before drawing, because changing the address makes the browser restyle what has been drawn.
    tellBasis(stats.publish(answered, main, varies, { told }));
    await pause(); // Lets a key or a tap in before the table is laid out.
    if (stop.aborted) return;
    draw(answers);
    finish(answered.size ? [...answered.values()].map(({ values }) => values) : defaults, problems);
  }

  /** @type {(values: Used["values"][], problems: Problem[]) => void} */
  function finish(values, problems) {
    showFields(values, Object.fromEntries(problems.map(({ error }) => [error.field, error.message])));
    render(problems.length ? explain(problems) : nothing, notice);
    table.removeAttribute("aria-busy");
    table.dispatchEvent(new Event("recomputed"));
  }

  /** @param {Problem[]} problems */
  function explain([{ row, error }, ...others]) {
    if (error.name === "RollError") {
      const more = others.length ? ` and ${others.length} more` : "";
      return [`No odds for ${linkOf(row).textContent}${more}. ${error.message}`];
    }
    const retry = () => {
      render(nothing, notice);
      recompute();
    };
    return [`${error.message} `, tool("Try again", retry)];
  }

  /** Hands the engine every row while the reader is still typing, so that the first change is as quick as the rest. */
  function warmUp() {
    if (round || signal.aborted || engine.state === "held") return;
    round = new AbortController();
    // A real change will report a failure.
    for (const row of rowsOf(table)) askFor(row, round.signal, {}).catch(() => {});
  }

  if (table.closest("[data-compare]")) whenIdle(warmUp);
  signal.addEventListener("abort", () => round?.abort());
  showFields(defaults);
  update();
}

/** @type {(cell: HTMLElement) => Chance} */
function chanceIn({ textContent, dataset }) {
  return { text: textContent, order: dataset.order };
}

/** @type {(cell: HTMLElement, chance: Chance) => void} */
function show(cell, { text, order }) {
  if (cell.textContent !== text) cell.textContent = text;
  cell.style.setProperty("--chance", String(order ?? 0));
  if (order === undefined) delete cell.dataset.order;
  else cell.dataset.order = String(order);
}
