export function rowsOf(table) {
  return [...table.querySelectorAll(":scope > tbody > tr[data-maneuver]")];
}

export function headingsOf(table) {
  return [...table.tHead.querySelectorAll("[data-column]")];
}

export function idOf(row) {
  return row.dataset.maneuver.split("/")[1];
}

export function linkOf(row) {
  return row.querySelector(".fb-row-name a");
}

/** The row, and under it the result of rolling it, if that is open. */
export function withResult(row) {
  const next = row.nextElementSibling;
  return next?.matches(".fb-roll-row") ? [row, next] : [row];
}

/** The stats behind a table's odds, as the line beside it names them. It is empty if the table has no odds. */
export function basisOf(table) {
  return (table.querySelector("[data-outcomes]") && document.querySelector("[data-basis]")?.textContent.trim()) || "";
}
