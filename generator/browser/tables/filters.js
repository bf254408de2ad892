// Hides rows. The build has worked out which maneuvers each choice keeps.
import { letters } from "../search/spelling.js";
import { idOf, linkOf, rowsOf, withResult } from "./rows.js";
import { setState, stateOf } from "./state.js";

export function addFilters(comparison, signal) {
  const form = comparison.querySelector(".fb-filters");
  const clear = comparison.querySelector("[data-clear]");
  const kept = JSON.parse(form.dataset.kept);
  const fields = [...form.querySelectorAll("input, select")];
  const rows = rowsOf(comparison.querySelector("table"));

  function testOf({ name, value }) {
    if (name === "name") return (row) => letters(linkOf(row).textContent).includes(letters(value));
    if (name === "standing") return (row) => row.dataset.standing === value;
    const ids = new Set(kept[name][value]);
    return (row) => ids.has(idOf(row));
  }

  function apply() {
    // The rows carry a standing only if a character is saved: see character/marks.js.
    const { standing } = form.elements;
    standing.parentElement.hidden = !rows.some((row) => row.dataset.standing);
    if (standing.parentElement.hidden) standing.value = "";
    const tests = fields.filter((field) => field.value).map(testOf);
    for (const row of rows) {
      const hidden = !tests.every((test) => test(row));
      for (const part of withResult(row)) part.hidden = hidden;
    }
    const shown = rows.filter((row) => !row.hidden).length;
    const count = tests.length ? `${shown || "None"} of ${rows.length} shown.` : "";
    comparison.querySelector("[data-count]").textContent = count;
    clear.hidden = !tests.length;
  }

  function change() {
    setState(Object.fromEntries(fields.map(({ name, value }) => [name, value])));
    apply();
  }

  for (const field of fields) {
    field.value = stateOf(field.name);
    if (field.selectedIndex === -1) field.value = ""; // An old link may name a choice that is gone.
  }
  form.addEventListener("input", change);
  form.addEventListener("submit", (event) => event.preventDefault());
  clear.addEventListener("click", () => {
    form.reset();
    change();
    fields.findLast((field) => !field.parentElement.hidden).focus();
  });
  document.addEventListener("marked", apply, { signal });
  apply();
}
