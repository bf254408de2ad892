// Keeps a table's odds true for the stats that the reader has entered. The engine does the sums, off this thread.
import { ask, el, gameOf, loadRollers, whenIdle } from "../core/index.js";
import { statsForm } from "../roller/stats-form.js";
import { headingsOf, idOf, linkOf, rowsOf } from "./rows.js";

const NO_VALUE = { text: "–" };
const UNKNOWN = { text: "?" };
const DRAW_EVERY_MS = 300; // Laying the table out after each answer would take longer than the sums do.

export function followStats(table, signal) {
  const headings = headingsOf(table).filter((heading) => heading.dataset.outcomes);
  if (!headings.length) return;
  const game = gameOf(table.dataset.rules);
  const columns = headings.map((heading) => JSON.parse(heading.dataset.outcomes));
  const cellsOf = (row) => headings.map((heading) => row.cells[heading.cellIndex]);
  const built = new Map(rowsOf(table).map((row) => [row, cellsOf(row).map(chanceIn)]));
  const notice = el("p", { class: "fb-odds-notice", "aria-live": "polite" });
  table.parentElement.before(notice);
  let shownFor = "[null,null,{}]";
  let round;

  async function recompute(row, stop, answers) {
    let chances = built.get(row);
    let problem;
    if (chances.some(({ order }) => order !== undefined)) {
      try {
        const inputs = game.inputs((await loadRollers(game.system))[idOf(row)].program.inputs);
        const request = { do: "odds_columns", program: row.dataset.maneuver, inputs, columns };
        if (Object.keys(inputs).length) chances = await ask(request, { background: true, signal: stop });
      } catch (error) {
        problem = { row, error };
        chances = chances.map(({ order }) => (order === undefined ? NO_VALUE : UNKNOWN));
      }
    }
    answers.push([row, chances]);
    return problem;
  }

  function draw(answers) {
    for (const [row, chances] of answers.splice(0)) {
      for (const [position, cell] of cellsOf(row).entries()) show(cell, chances[position] ?? NO_VALUE);
      row.classList.remove("fb-stale");
    }
  }

  async function update() {
    const { by, at, typed } = game.now;
    const basis = JSON.stringify([by, at, typed]);
    if (basis === shownFor) return;
    shownFor = basis;
    round?.abort();
    round = new AbortController();
    const stop = round.signal;
    table.setAttribute("aria-busy", "true");
    const rows = rowsOf(table).sort((a, b) => a.hidden - b.hidden);
    for (const row of rows) row.classList.add("fb-stale");
    const answers = [];
    const drawing = setInterval(() => stop.aborted || draw(answers), DRAW_EVERY_MS);
    const problems = (await Promise.all(rows.map((row) => recompute(row, stop, answers)))).filter(Boolean);
    clearInterval(drawing);
    if (stop.aborted) return;
    draw(answers);
    table.removeAttribute("aria-busy");
    notice.replaceChildren(...(problems.length ? explain(problems) : []));
    table.dispatchEvent(new Event("recomputed"));
  }

  function explain([{ row, error }, ...others]) {
    if (error.name === "RollError") {
      const more = others.length ? ` and ${others.length} more` : "";
      return [`No odds for ${linkOf(row).textContent}${more}. ${error.message}`];
    }
    const onclick = () => {
      shownFor = undefined;
      notice.replaceChildren();
      update();
    };
    return [`${error.message} `, el("button", { type: "button", class: "fb-text-button", onclick }, "Try again")];
  }

  /** Hands the engine every row while the reader is still typing, so that the first change is as quick as the rest. */
  function warmUp() {
    if (round || signal.aborted) return;
    round = new AbortController();
    for (const row of rowsOf(table)) {
      const request = { do: "odds_columns", program: row.dataset.maneuver, inputs: {}, columns };
      ask(request, { background: true, signal: round.signal }).catch(() => {}); // A real change will report it.
    }
  }

  if (table.closest("[data-compare]")) whenIdle(warmUp);
  signal.addEventListener("abort", () => round?.abort());
  game.watch(update, signal);
  update();
}

/** Fills a `details` with fields for the inputs that it names, when it is first opened. */
export function offerStats(details, system, signal) {
  const body = details.querySelector("div");
  let filled = false;
  async function fill() {
    if (filled || !details.open) return;
    filled = true;
    try {
      body.replaceChildren(await statsForm(system, JSON.parse(details.dataset.inputs), signal));
    } catch (error) {
      filled = false;
      body.replaceChildren(el("p", { class: "fb-odds-notice", role: "alert" }, error.message));
    }
  }
  details.addEventListener("toggle", fill);
  fill();
}

function chanceIn({ textContent, dataset }) {
  return { text: textContent, order: dataset.order };
}

function show(cell, { text, order }) {
  cell.textContent = text;
  cell.style.setProperty("--chance", order ?? 0);
  if (order === undefined) delete cell.dataset.order;
  else cell.dataset.order = order;
}
