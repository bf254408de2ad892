// @ts-check
// Two more columns between fighters: the chance that a maneuver defeats its target, and the harm that it does.
import { el } from "../core/index.js";
import { headingsOf, rowsOf } from "./rows.js";

const COLUMNS = [
  { key: "defeats", label: "Defeats", title: "The chance that the target ends up defeated.", look: "odds" },
  {
    key: "harm",
    label: "Expected harm",
    title: "How far it brings the target toward defeat, on average.",
    look: "figure",
  },
];

/**
 * Adds the columns after the first one of odds, or takes them away.
 * @type {(table: HTMLTableElement, isShown: boolean) => void}
 */
export function showWorth(table, isShown) {
  const cells = table.querySelectorAll("[data-worth]");
  if (!isShown) for (const cell of cells) cell.remove();
  if (!isShown || cells.length) return;
  const first = /** @type {HTMLTableCellElement} */ (headingsOf(table).find((heading) => heading.dataset.outcomes));
  for (const row of rowsOf(table)) {
    row.cells[first.cellIndex].after(
      ...COLUMNS.map(({ key, look }) => el("td", { class: `fb-cell-${look}`, "data-worth": key }, "–")),
    );
  }
  const heading = (/** @type {typeof COLUMNS[0]} */ { key, label, title }) =>
    el("th", { scope: "col", class: "fb-cell-figure", "data-column": key, "data-worth": key, title }, label);
  first.after(...COLUMNS.map(heading));
}

/**
 * The two cells' contents, from the engine's `fight_row`.
 * @param {{defeats?: {chance: number, percent: string}, harm?: {amount: number}}} row
 */
export function worthIn({ defeats, harm }) {
  return [
    defeats && { text: defeats.percent, order: defeats.chance },
    harm && { text: harm.amount.toFixed(1), order: harm.amount },
  ];
}
