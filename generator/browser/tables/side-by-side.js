// Lets the reader tick two to four rows, and shows them as columns with the differences marked.
import { buttonElement, el, loadData, recall } from "../core/index.js";
import { offerCsv } from "./csv.js";
import { basisOf, headingsOf, idOf, linkOf, rowsOf } from "./rows.js";
import { MOST_PICKS, OWN, setState, stateOf } from "./state.js";

const FEWEST = 2;
const TITLE = "Side by side";

export function addSideBySide(comparison, signal) {
  const table = comparison.querySelector("table");
  const rows = new Map(rowsOf(table).map((row) => [idOf(row), row]));
  const picked = new Set([...new Set(stateOf("pick").split(","))].filter((id) => rows.has(id)).slice(0, MOST_PICKS));
  const boxes = new Map([...rows].map(([id, row]) => [id, addTickBox(row, () => toggle(id))]));
  const names = el("span", { class: "fb-picks-names", "aria-live": "polite" });
  const opener = buttonElement(TITLE, open, { class: "fb-button fb-button-primary" });
  const tray = el("div", { class: "fb-picks" }, names, buttonElement("Clear", clear), opener);
  const body = el("div");
  const closer = buttonElement("Close", () => dialog.close(), { class: "fb-button" });
  const dialog = el(
    "dialog",
    { class: "fb-side", "aria-label": TITLE, closedby: "any", onclose: () => setState({ view: "" }) },
    el("div", { class: "fb-side-head" }, el("h2", {}, TITLE), closer),
    body,
  );
  comparison.append(tray, dialog);

  function toggle(id) {
    const refused = !picked.delete(id) && picked.size === MOST_PICKS;
    if (boxes.get(id).checked && !refused) picked.add(id);
    setState({ pick: [...picked].join(",") });
    showPicks();
    if (refused) names.textContent = "Four is the most. Untick one first.";
  }

  function clear() {
    picked.clear();
    setState({ pick: "" });
    showPicks();
    table.parentElement.focus({ preventScroll: true });
  }

  function showPicks() {
    for (const [id, box] of boxes) box.checked = picked.has(id);
    const listed = [...picked].map((id) => linkOf(rows.get(id)).textContent).join(", ");
    tray.hidden = !picked.size;
    opener.disabled = picked.size < FEWEST;
    names.textContent = opener.disabled ? `Tick another. ${listed}` : listed;
  }

  async function open() {
    try {
      await draw();
    } catch (error) {
      names.textContent = error.message;
      return;
    }
    if (signal.aborted) return;
    dialog.showModal();
    setState({ view: "side-by-side" });
  }

  async function draw() {
    const details = await loadData(`compare/${comparison.dataset.compare}`);
    const chosen = [...picked].map((id) => rows.get(id));
    const side = sideTable(chosen, facts(table, chosen, details));
    const isBusy = table.hasAttribute("aria-busy");
    const basis = isBusy ? "Still being worked out…" : basisOf(table);
    const note = [el("th", { scope: "row" }, "Odds for"), el("td", { colspan: chosen.length }, basis)];
    if (basis) side.append(el("tfoot", {}, el("tr", {}, note)));
    body.replaceChildren(
      el(
        "p",
        { class: "fb-table-note" },
        "≠ marks where they differ. The best odds are in bold. ",
        basis && curvesLink(),
      ),
      el("div", { class: "fb-grid", tabindex: 0, role: "region", "aria-label": "Differences" }, side),
    );
    if (!isBusy) offerCsv(side);
  }

  table.addEventListener("recomputed", () => dialog.open && draw());
  showPicks();
  if (stateOf("view") === "side-by-side" && picked.size >= FEWEST) open();
}

/** Stats that came with this page's address go on to the curves. The reader's own follow by themselves. */
function curvesLink() {
  const sent = (key) => /^with(\.|$)/.test(key) && !recall(OWN);
  const query = [...new URLSearchParams(location.search)].filter(([key]) => key === "pick" || sent(key));
  return el("a", { href: `curves.html?${new URLSearchParams(query)}` }, "Draw them as curves");
}

function addTickBox(row, onchange) {
  const box = el("input", { type: "checkbox", "aria-label": `Compare ${linkOf(row).textContent}`, onchange });
  row.querySelector(".fb-row-head").prepend(el("label", { class: "fb-pick" }, box));
  return box;
}

/** One line for each column of the table and each further detail, unless none of the chosen has it. */
function facts(table, chosen, details) {
  const shown = headingsOf(table)
    .slice(1)
    .map(({ textContent, cellIndex, dataset }) => {
      const cells = chosen.map((row) => row.cells[cellIndex]);
      const chances = cells.map((cell) => Number(cell.dataset.order ?? -1));
      const best = dataset.outcomes && cells[chances.indexOf(Math.max(...chances))].textContent;
      return { label: textContent, values: cells.map((cell) => cell.textContent), best };
    });
  const own = chosen.map((row) => details[idOf(row)]);
  const further = own[0].map(([label], position) => ({ label, values: own.map((each) => each[position][1] || "–") }));
  return [...shown, ...further].filter(({ values }) => values.some((value) => value !== "–"));
}

function sideTable(chosen, lines) {
  const headings = chosen.map((row) => el("th", { scope: "col" }, linkOf(row).cloneNode(true)));
  return el(
    "table",
    { "aria-label": TITLE },
    el("thead", {}, el("tr", {}, el("td"), headings)),
    el("tbody", {}, lines.map(sideRow)),
  );
}

function sideRow({ label, values, best }) {
  const differs = new Set(values).size > 1;
  const mark = el("span", { class: "fb-differs-mark", role: "img", "aria-label": "differs", "data-no-csv": true }, "≠");
  return el(
    "tr",
    { class: differs ? "fb-differs" : "fb-same" },
    el("th", { scope: "row" }, label, differs && mark),
    values.map((value) => el("td", {}, differs && value === best ? el("strong", {}, value) : value)),
  );
}
