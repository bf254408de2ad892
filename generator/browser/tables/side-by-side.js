// Lets the reader tick two to four rows, and shows them as columns with the differences marked.
import { action, el, elementOf, html, loadData, newDialog, nothing, recall, render, tool } from "../core/index.js";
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
  const tray = comparison.appendChild(el("div", { class: "fb-picks" }));

  function toggle(id) {
    const refused = !picked.delete(id) && picked.size === MOST_PICKS;
    if (boxes.get(id).checked && !refused) picked.add(id);
    setState({ pick: [...picked].join(",") });
    showPicks(refused && "Four is the most. Untick one first.");
  }

  function clear() {
    picked.clear();
    setState({ pick: "" });
    showPicks();
    table.parentElement.focus({ preventScroll: true });
  }

  /** A `problem` takes the place of the names. */
  function showPicks(problem) {
    for (const [id, box] of boxes) box.checked = picked.has(id);
    const listed = [...picked].map((id) => linkOf(rows.get(id)).textContent).join(", ");
    const tooFew = picked.size < FEWEST;
    tray.hidden = !picked.size;
    const view = html`<span class="fb-picks-names" aria-live="polite">${problem || (tooFew ? `Tick another. ${listed}` : listed)}</span>
      ${tool("Clear", clear)}
      <button type="button" class="fb-button fb-button-primary" ?disabled=${tooFew} @click=${open}>${TITLE}</button>`;
    render(view, tray);
  }

  async function open() {
    const details = await loadData(`compare/${comparison.dataset.compare}`).catch(({ message }) => showPicks(message));
    if (!details || signal.aborted || comparison.querySelector(".fb-side")) return;
    const dialog = newDialog(comparison, TITLE, "fb-side");
    const chosen = [...picked].map((id) => rows.get(id));
    const draw = () => dialog.draw(action("Close", dialog.close), differences(table, chosen, details));
    dialog.element.setAttribute("closedby", "any");
    dialog.signal.addEventListener("abort", () => setState({ view: "" }));
    table.addEventListener("recomputed", draw, { signal: dialog.signal });
    draw();
    setState({ view: "side-by-side" });
  }

  showPicks();
  if (stateOf("view") === "side-by-side" && picked.size >= FEWEST) open();
}

function differences(table, chosen, details) {
  const isBusy = table.hasAttribute("aria-busy");
  const basis = isBusy ? "Still being worked out…" : basisOf(table);
  const view = elementOf(html`<div>
    <p class="fb-table-note">≠ marks where they differ. The best odds are in bold. ${basis && curvesLink()}</p>
    <div class="fb-grid" tabindex="0" role="region" aria-label="Differences">
      <table aria-label=${TITLE}>
        <thead><tr><td></td>${chosen.map((row) => html`<th scope="col">${linkOf(row).cloneNode(true)}</th>`)}</tr></thead>
        <tbody>${facts(table, chosen, details).map(sideRow)}</tbody>
        ${basis && html`<tfoot><tr><th scope="row">Odds for</th><td colspan=${chosen.length}>${basis}</td></tr></tfoot>`}
      </table>
    </div>
  </div>`);
  if (!isBusy) offerCsv(view.querySelector("table"));
  return view;
}

/** Stats that came with this page's address go on to the curves. The reader's own follow by themselves. */
function curvesLink() {
  const sent = (key) => /^with(\.|$)/.test(key) && !recall(OWN);
  const query = [...new URLSearchParams(location.search)].filter(([key]) => key === "pick" || sent(key));
  return html`<a href="curves.html?${new URLSearchParams(query)}">Draw them as curves</a>`;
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

function sideRow({ label, values, best }) {
  const differs = new Set(values).size > 1;
  const mark = html`<span class="fb-differs-mark" role="img" aria-label="differs" data-no-csv>≠</span>`;
  return html`<tr class=${differs ? "fb-differs" : "fb-same"}>
    <th scope="row">${label}${differs ? mark : nothing}</th>
    ${values.map((value) => html`<td>${differs && value === best ? html`<strong>${value}</strong>` : value}</td>`)}
  </tr>`;
}
