// Downloads a table as it is shown: in its present order, without the rows that are filtered out.
import { download, el, render, tool } from "../core/index.js";
import { words } from "../search/spelling.js";
import { basisOf } from "./rows.js";
import { toCsv } from "./spreadsheet.js";

const LEFT_OUT = "[data-no-csv], .fb-roll-row, tr[hidden]";

export function offerCsv(table) {
  const name = nameOf(table);
  const line = el("p", { class: "fb-csv" });
  const draw = (label) => render(tool(label, whenFinal, `Download CSV: ${name}`), line);
  function whenFinal() {
    const isBusy = table.hasAttribute("aria-busy");
    draw(isBusy ? "Working out the odds first…" : "Download CSV");
    if (isBusy) table.addEventListener("recomputed", whenFinal, { once: true });
    else save(table, name);
  }
  draw("Download CSV");
  (table.closest(".fb-grid, .fb-scroll") ?? table).after(line);
}

function save(table, name) {
  const rows = [...table.rows]
    .filter((row) => !row.matches(LEFT_OUT))
    .map((row) => [...row.cells].filter((cell) => !cell.matches(LEFT_OUT)).map(textOf));
  const basis = basisOf(table);
  if (basis) for (const [position, row] of rows.entries()) row.push(position ? basis : "Odds for");
  download(`${words(name).join("-").slice(0, 60) || "table"}.csv`, toCsv(rows), "text/csv;charset=utf-8");
}

function textOf(element) {
  const copy = element.cloneNode(true);
  for (const extra of copy.querySelectorAll(LEFT_OUT)) extra.remove();
  return copy.textContent.replace(/\s+/g, " ").trim();
}

function nameOf(table) {
  if (table.ariaLabel) return table.ariaLabel;
  const above = [...document.querySelectorAll("main :is(h1, h2, h3, h4, figcaption)")].findLast(
    (heading) => heading.compareDocumentPosition(table) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const title = table.caption ?? above;
  return title ? textOf(title) : "Table";
}
