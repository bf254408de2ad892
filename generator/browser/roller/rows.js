// @ts-check
// A row's Roll button opens a roller under the row. One is open at a time.
import { el } from "../core/index.js";
import { openRoller } from "./compact.js";
import { whileBusy } from "./roller.js";

/** @type {{button: HTMLElement, roller: ReturnType<typeof openRoller>} | null} */
let open = null;

/** @param {HTMLElement} button */
export function rollInPlace(button) {
  if (open?.button !== button || !open.roller.element.isConnected) {
    const top = button.getBoundingClientRect().top;
    closeRow();
    scrollBy({ top: button.getBoundingClientRect().top - top, behavior: "instant" }); // The row stays under the thumb.
    open = { button, roller: openUnder(button) };
  }
  whileBusy(button, open.roller.roll());
}

export function closeRow() {
  open?.roller.close();
  open = null;
}

/** @param {HTMLElement} button */
function openUnder(button) {
  const row = /** @type {HTMLElement} */ (button.closest("tr, li, [data-roll-row]") ?? button.parentElement);
  const label = button.getAttribute("aria-label") ?? undefined;
  const roller = openRoller(row, String(button.dataset.roll), { label, onClose: () => button.focus() });
  if (row instanceof HTMLTableRowElement) moveToOwnRow(roller, row);
  else if (!row.matches("li")) row.after(roller.element);
  return roller;
}

/** @type {(roller: ReturnType<typeof openRoller>, row: HTMLTableRowElement) => void} */
function moveToOwnRow({ element, signal }, row) {
  const colspan = [...row.cells].reduce((sum, cell) => sum + cell.colSpan, 0);
  const host = el("tr", { class: "fb-roll-row" }, el("td", { colspan }, element));
  // A wide table scrolls sideways, and the roller must fit the part of it that shows.
  const frame = /** @type {HTMLElement} */ (row.closest("table")?.parentElement);
  const fit = () => {
    element.style.width = "0";
    element.style.width = `${Math.min(frame.clientWidth, row.clientWidth)}px`;
  };
  fit();
  addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => host.remove());
  row.after(host);
}
