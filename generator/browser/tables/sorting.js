// Sorts by a heading. The build gives each value its place in `data-order`, so dice come in dice order.
import { el } from "../core/index.js";
import { headingsOf, linkOf, rowsOf, withResult } from "./rows.js";
import { setState, stateOf } from "./state.js";

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true, sensitivity: "base" });

/** `key` names this table's sort in the address: "stat-xp", or "-stat-xp" for the highest first. */
export function addSorting(table, key) {
  const rows = rowsOf(table);
  let sort = stateOf(key);

  function apply() {
    const headings = headingsOf(table); // Columns come and go with the fighters.
    for (const heading of headings) if (!heading.querySelector(".fb-sort")) addButton(heading);
    const descending = sort.startsWith("-");
    const chosen = headings.find((heading) => heading.dataset.column === sort.replace(/^-/, ""));
    for (const heading of headings) heading.removeAttribute("aria-sort");
    if (!chosen) return;
    chosen.setAttribute("aria-sort", descending ? "descending" : "ascending");
    arrange(table, sorted(rows, chosen, descending));
  }

  function addButton(heading) {
    const { column, outcomes, worth } = heading.dataset;
    const [first, second] = outcomes || worth ? [`-${column}`, column] : [column, `-${column}`]; // Best odds first.
    const onclick = () => {
      sort = sort === first ? second : first;
      setState({ [key]: sort });
      apply();
      table.parentElement.scrollTop = 0;
    };
    heading.append(el("button", { type: "button", class: "fb-sort", onclick }, [...heading.childNodes]));
  }
  table.addEventListener("recomputed", apply);
  apply();
}

/** Rows without a value come last in either direction, and ties keep the page's own order. */
function sorted(rows, heading, descending) {
  const inWords = heading.dataset.column === "name" || heading.matches(".fb-cell-text");
  const valueIn = (row) => {
    if (heading.dataset.column === "name") return linkOf(row).textContent;
    const { dataset, textContent } = row.cells[heading.cellIndex];
    if (inWords) return textContent === "–" ? undefined : textContent;
    return dataset.order && Number(dataset.order);
  };
  const compare = inWords ? collator.compare : (a, b) => a - b;
  const valued = rows.map((row) => ({ row, value: valueIn(row) }));
  const known = valued.filter(({ value }) => value !== undefined);
  known.sort((a, b) => compare(a.value, b.value) * (descending ? -1 : 1));
  return [...known, ...valued.filter(({ value }) => value === undefined)].map(({ row }) => row);
}

function arrange(table, rows) {
  if (rowsOf(table).every((row, position) => row === rows[position])) return;
  const focused = document.activeElement;
  table.tBodies[0].append(...rows.flatMap(withResult));
  if (focused !== document.activeElement) focused.focus();
}
