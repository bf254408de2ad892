// Tables are whole without scripts. These add sorting, filters, the reader's own odds, side by side and CSV.
import { el, loadBundle, onPage, render } from "../core/index.js";
import { offerCsv } from "./csv.js";
import { addFilters } from "./filters.js";
import { addSideBySide } from "./side-by-side.js";
import { addSorting } from "./sorting.js";

onPage((signal) => {
  const main = document.querySelector("main");
  for (const table of main.querySelectorAll("table:not([data-no-csv])")) offerCsv(table);
  main.querySelectorAll("table[data-sortable]").forEach((table, position) => {
    addSorting(table, position ? `sort${position + 1}` : "sort");
    if (table.querySelector("[data-outcomes]")) loadOdds(table, signal);
  });
  const comparison = main.querySelector("[data-compare]");
  if (comparison) {
    addFilters(comparison, signal);
    addSideBySide(comparison, signal);
  }
});

async function loadOdds(table, signal) {
  const notice = el("p", { class: "fb-odds-notice", "aria-live": "polite" });
  table.parentElement.before(notice);
  table.setAttribute("aria-busy", "true");
  try {
    await (await loadBundle("tables")).followStats(table, notice, signal);
  } catch (error) {
    // The odds that came with the page stand, and the line beside the table still says what they assume.
    render(error.message, notice);
    table.removeAttribute("aria-busy");
    table.dispatchEvent(new Event("recomputed"));
  }
}
