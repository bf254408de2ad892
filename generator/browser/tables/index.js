// Tables are whole without scripts. These add sorting, filters, the reader's own odds, side by side and CSV.
import { onPage } from "../core/index.js";
import { offerCsv } from "./csv.js";
import { addFilters } from "./filters.js";
import { followStats, offerStats } from "./odds.js";
import { addSideBySide } from "./side-by-side.js";
import { addSorting } from "./sorting.js";

onPage((signal) => {
  const main = document.querySelector("main");
  for (const table of main.querySelectorAll("table:not([data-no-csv])")) offerCsv(table);
  main.querySelectorAll("table[data-sortable]").forEach((table, position) => {
    addSorting(table, position ? `sort${position + 1}` : "sort");
    followStats(table, signal);
  });
  const comparison = main.querySelector("[data-compare]");
  if (comparison) {
    addFilters(comparison, signal);
    for (const details of comparison.querySelectorAll("[data-inputs]")) {
      offerStats(details, comparison.dataset.compare, signal);
    }
    addSideBySide(comparison, signal);
  }
});
