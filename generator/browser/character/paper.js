// @ts-check
// The engine's sheets, drawn for the browser's print as templates/print/ draws them for the PDFs.
/** @import { Character } from "../core/state/types.js" */
import { el, elementOf, html, nothing } from "../core/index.js";

/**
 * `Sheet` and its parts are described in engine/sheets/, and `Book` in publish/site/character.py.
 * @typedef {{label: string, value: string}} Amount
 * @typedef {{label: string, boxes: number | null, rises: boolean, groups: string[][], ticked: number[]}} Track
 * @typedef {{label: string, text: string, boxes: string[], blank: boolean}} Note
 * @typedef {{id: string, name: string, times: number, price: string, numbers: {thrown: boolean}[], caveat: string, cost: string,
 *   is_move: boolean, comes_up: boolean, cells: string[]}} Row
 * @typedef {{id: string, name: string, cost: string, numbers: string, text: string}} Answer
 * @typedef {{id: string, name: string, price: string, in_style: boolean, again: boolean, described: boolean}} Offer
 * @typedef {{name: string, style: string, cost: string, notes: string, has: string[], warnings: string[],
 *   stats: Amount[], assumed: Amount[], tracks: Track[], columns: string[], rows: Row[], order: Note[], turn: Note[],
 *   attack: string, answers: Answer[], attacked: Note[], hurt: Note[], harm_tables: string[], explained: string[], offers: Offer[]}} Sheet
 * @typedef {{sheet: Sheet, foes: {name: string, starts: string, tracks: Track[]}[], notes: Note[], conditions: Note[],
 *   lines: {names: string, numbers: string}[]}} Block
 * @typedef {{uses: string[], changes: number[], retold: boolean}} Needs
 * @typedef {Needs & {ref: string, summary: string, html: string, free?: boolean, tags?: string, changed?: boolean}} Rule
 * @typedef {{ref: string, category: string, title: string, html: string}} Entry
 * @typedef {{name: string, shortName: string, nouns: string, notice: string, styles: [string, Needs][],
 *   maneuvers: [string, Rule][], rolls: [string, Rule][], entries: Entry[], houseRules: string[]}} Book
 */

// About how many characters both sides of a sheet hold. A script can't measure printed pages.
const ROOM = 11000;

/**
 * The addresses of all that the engine may need for these fighters' sheets.
 * @type {(book: Book, fighters: Character[]) => string[]}
 */
export function programsOf(book, fighters) {
  const held = book.maneuvers.filter(([id, { free }]) => free || fighters.some(({ maneuvers }) => maneuvers[id]));
  return [...held, ...book.rolls].map(([id]) => `${fighters[0].system}/${id}`);
}

/** @type {(book: Book, sheet: Sheet, style: string) => HTMLElement} */
export function handout(book, sheet, style) {
  const about = [book.name, sheet.style, sheet.cost && `Total cost ${sheet.cost}`];
  const paper = elementOf(html`<div class="fb-paper fb-paper-only">
    <header><h2>${sheet.name}</h2><p>${joined(about)}</p>${stats(sheet)}${tracks(sheet.tracks)}${facts(sheet)}</header>
    ${fact("Check with your GM.", sheet.warnings.join(" "))}
    ${part("Your turn", [notes(sheet.order), numbers(book, sheet), notes(sheet.turn)])}
    ${sheet.answers.length ? part("When attacked", [answers(book, sheet), notes(sheet.attacked)]) : nothing}
    <div class="fb-paper-rules">${rules(book, sheet, style)}${offers(book, sheet)}</div>
  </div>`);
  // While the text is too long for a sheet, parts are left out, in the same order as in the PDF.
  let length = lengthOf(paper);
  for (const kind of [".fb-paper-offers i", ".fb-paper-offers", ".fb-paper-optional, .fb-paper-retold .fb-stats"]) {
    for (const each of length > ROOM ? paper.querySelectorAll(kind) : []) {
      length -=
        lengthOf(each) - [...each.querySelectorAll(".fb-paper-left-out")].reduce((sum, it) => sum + lengthOf(it), 0);
      each.classList.add("fb-paper-left-out");
    }
  }
  setFoot(sheet.name, book);
  return paper;
}

/** @type {(book: Book, blocks: Block[]) => HTMLElement} */
export function foesPage(book, blocks) {
  /** @type {(row: Row, isCrowded: boolean) => unknown} */
  const reminder = ({ id, name, times }, isCrowded) => {
    const rule = ruleOf(book, id);
    if (!times || rule.free) return nothing;
    if (isCrowded && rule.summary) return fact(`${name}.`, rule.summary);
    const text = built(rule.html);
    text.querySelector(".fb-paper-optional")?.remove();
    return html`<div class="fb-paper-term"><b>${name}. </b>${text}</div>`;
  };
  const section = (/** @type {Block} */ { sheet, foes, lines, ...block }) => {
    const isCrowded = lines.length > 0;
    const figures = lines.map((line) => html`<b>${line.names}</b> ${line.numbers}. `);
    const oneFoe = (/** @type {typeof foes[0]} */ foe) => html`<div class="fb-paper-one-foe">
      ${foes.length > 1 ? html`<b>${foe.name}</b>` : nothing}${tracks(foe.tracks)}${fact("Starts", foe.starts)}
    </div>`;
    return html`<section class="fb-paper-foe${isCrowded ? " fb-paper-crowded" : ""}">
      <div>
        <h4>${sheet.name} <small>${joined([book.shortName, sheet.style])}</small></h4>${stats(sheet)}${facts(sheet)}
        ${notes(block.notes)}${isCrowded ? html`<p class="fb-paper-lines">${figures}</p>` : nothing}${foes.map(oneFoe)}
        ${sheet.rows.map((row) => reminder(row, isCrowded))}${notes(block.conditions)}
      </div>
      ${isCrowded ? nothing : html`<div>${numbers(book, sheet)}</div>`}
    </section>`;
  };
  setFoot("Foes", book);
  return elementOf(html`<div class="fb-paper fb-paper-foes fb-paper-only"><h2>Foes</h2>${blocks.map(section)}</div>`);
}

/**
 * The page's margins can read only the root's properties.
 * @type {(name: string, book: Book) => void}
 */
function setFoot(name, { notice }) {
  const { style } = document.documentElement;
  style.setProperty("--fb-paper-name", `"${CSS.escape(name)}"`);
  style.setProperty("--fb-paper-notice", `"${CSS.escape(notice && `${notice} · `)}"`);
}

/** @type {(book: Book, id: string) => Rule} */
function ruleOf(book, id) {
  return /** @type {Rule} */ ([...book.maneuvers, ...book.rolls].find(([key]) => key === id)?.[1]);
}

/** @type {(title: string, parts: unknown[]) => unknown} */
const part = (title, parts) => (parts.length ? html`<h3>${title}</h3>${parts}` : nothing);
const lengthOf = (/** @type {Element} */ element) => (element.textContent ?? "").replace(/\s+/g, " ").length;
const joined = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" · ");
const box = (isTicked = false) => html`<i class="fb-paper-box">${isTicked ? "×" : nothing}</i>`;
const blank = html`<i class="fb-paper-blank"></i>`;
const whole = (/** @type {unknown} */ content) => html`<span class="fb-paper-whole">${content}</span> `;
const cell = (/** @type {string} */ text) => html`<td>${text}</td>`;
const counted = (/** @type {Row} */ { name, times }) => (times > 1 ? `${name} × ${times}` : name);

/** @type {(label: string, text: string) => unknown} */
function fact(label, text) {
  return text && html`<p class="fb-paper-fact"><b>${label}</b> ${withDiceWhole(text)}</p>`;
}

/**
 * In a note that runs from right to left, "2d6+1" would come apart.
 * @param {string} text
 */
export function withDiceWhole(text) {
  const parts = text.split(/(\d*[dD]\d+(?:[-+−]\d+)?|\d+[dD](?:[-+−]\d+)?)/);
  return parts.map((part, position) => (position % 2 ? html`<bdi dir="ltr">${part}</bdi>` : part));
}

/** @param {Sheet} sheet */
function facts({ has, notes }) {
  return [fact("Also has", has.join(", ")), fact("Notes", notes)];
}

/** @param {Sheet} sheet */
function stats(sheet) {
  const amount = (/** @type {Amount} */ { label, value }) => whole(html`${label} <b>${value}</b>`);
  const assumed = html`<p class="fb-paper-stats">Not given, so taken as: ${sheet.assumed.map(amount)}</p>`;
  return html`<p class="fb-paper-stats">${sheet.stats.map(amount)}</p>${sheet.assumed.length ? assumed : nothing}`;
}

/** @param {Track[]} items */
function tracks(items) {
  const drawn = items.map(({ label, boxes, rises, groups, ticked }) => {
    let place = 0;
    const group = (/** @type {string[]} */ names) =>
      whole(names.map((name) => [box(ticked.includes(place++)), name && ` ${name}`]));
    const size = boxes === null ? "" : `${rises ? ", of" : ""} ${boxes}`;
    return whole(html`<b>${label}${size}</b> ${groups.length ? groups.map(group) : blank}`);
  });
  return html`<p class="fb-paper-tracks">${drawn}</p>`;
}

/** @param {Note[]} items */
function notes(items) {
  return items.map(({ label, text, boxes, blank: hasBlank }) => {
    const lead = html`${boxes[0] === "" ? [box(), " "] : nothing}<b>${label}${hasBlank ? " " : ": "}</b>`;
    const named = boxes.filter(Boolean).map((name) => whole([box(), ` ${name}.`]));
    return html`<p class="fb-paper-fact">${lead}${named}${hasBlank ? [blank, " "] : nothing}${text}</p>`;
  });
}

/** @type {(headings: string[], lines: unknown[]) => unknown} */
function table(headings, lines) {
  const cells = ["", ...headings].map((heading) => (heading ? html`<th scope="col">${heading}</th>` : cell("")));
  return html`<table><thead><tr>${cells}</tr></thead><tbody>${lines}</tbody></table>`;
}

/** @type {(book: Book, sheet: Sheet) => unknown} */
function numbers(book, { columns, rows }) {
  const moves = rows.filter((row) => row.is_move);
  const inWords = (/** @type {Row} */ { id, cost }) =>
    html`<td colspan=${Math.max(columns.length, 1)}><i>${ruleOf(book, id).summary || "No roll."}${cost && ` Costs ${cost}.`}</i></td>`;
  const line = (/** @type {Row} */ row) =>
    html`<tr><th scope="row">${counted(row)}${row.comes_up ? "†" : ""}</th>${row.numbers.length ? row.cells.map(cell) : inWords(row)}</tr>`;
  const footnotes = [
    "Own stats and picks are counted in, but nothing of the foe's. ",
    moves.some((row) => row.comes_up) ? "† Only when its rule calls for it. " : "",
    moves.map(({ name, caveat }) => caveat && html`<b>${name}.</b> ${caveat} `),
  ];
  return moves.length ? html`${table(columns, moves.map(line))}<p><i>${footnotes}</i></p>` : nothing;
}

/** @type {(book: Book, sheet: Sheet) => unknown} */
function answers(book, sheet) {
  const line = (/** @type {Answer} */ { id, name, numbers: own, cost, text }) =>
    html`<tr><th scope="row">${name}</th>${[own, cost, `${id && ruleOf(book, id).summary} ${text}`].map(cell)}</tr>`;
  return table(["Your final numbers", "Costs", ""], sheet.answers.map(line));
}

/** @type {(book: Book, sheet: Sheet, style: string) => unknown} */
function rules(book, sheet, style) {
  const printed = sheet.rows.map((row) => ({ row, ...ruleOf(book, row.id) }));
  const needs = [.../** @type {Needs[]} */ ([new Map(book.styles).get(style)]), ...printed];
  const used = new Set(needs.flatMap(({ uses }) => uses));
  for (const ref of [...printed.map((each) => each.ref), ...sheet.harm_tables]) used.delete(ref);
  const ofKind = (/** @type {string} */ kind) =>
    book.entries.filter(({ ref, category }) => used.has(ref) && category === kind);
  const terms = ofKind("term").filter(({ title }) => !sheet.explained.includes(title.toLowerCase()));
  const changes = [...new Set(needs.flatMap((each) => each.changes))];

  const inFull = (/** @type {Entry} */ entry) => html`<h4>${entry.title}</h4>${built(entry.html)}`;
  const essential = printed.flatMap(({ row, retold, uses }) => (retold && row.id !== sheet.attack ? [] : uses));
  const procedure = (/** @type {Entry} */ entry) =>
    html`<div class=${essential.includes(entry.ref) ? nothing : "fb-paper-optional"}>${inFull(entry)}</div>`;
  const runIn = (/** @type {Entry} */ entry) =>
    html`<div class="fb-paper-term${entry.category === "term" ? "" : " fb-paper-optional"}"><b>${entry.title}. </b>${built(entry.html)}</div>`;
  const rule = (/** @type {Rule & {row: Row}} */ { row, free, tags, changed, html: text, retold }) => {
    const about = joined([free ? "free" : row.price, tags, changed && "house rule"]);
    const look = retold && row.numbers.some(({ thrown }) => thrown) ? "fb-paper-retold" : undefined;
    return html`<div class="fb-paper-rule"><h4>${counted(row)} <small>${about}</small></h4> ${built(text, look)}</div>`;
  };
  const houseRules = changes.map((place) => built(book.houseRules[place], "fb-paper-change"));
  return [
    part("When you are hurt", notes(sheet.hurt)),
    book.entries.filter(({ ref }) => sheet.harm_tables.includes(ref)).map(inFull),
    part(`Your ${book.nouns}`, printed.filter(({ row }) => row.times).map(rule)),
    part("Rolls", printed.filter(({ row }) => !row.times).map(rule)),
    part("Standard procedures", ofKind("procedure").map(procedure)),
    part("House rules", houseRules),
    part("Terms", [...terms, ...ofKind("roll")].map(runIn)),
    ofKind("table").map(inFull),
  ];
}

/** @type {(book: Book, sheet: Sheet) => unknown} */
function offers(book, sheet) {
  const maneuvers = new Map(book.maneuvers);
  const prices = new Set(sheet.offers.map((offer) => offer.price));
  const onePrice = prices.size === 1 && sheet.offers.length > 2 && sheet.offers[0]?.price;
  const named = (/** @type {Offer} */ { name, again, price }) =>
    `${name}${again ? " again" : ""}${price && !onePrice ? ` (${price})` : ""}`;
  const group = (/** @type {boolean} */ inStyle) => {
    const list = sheet.offers.filter((offer) => offer.in_style === inStyle);
    const label = sheet.style && `${inStyle ? "In" : "Outside"} ${sheet.style}`;
    if (!list[0]?.described) return list.length ? fact(label, `${list.map(named).join(", ")}.`) : nothing;
    const line = (/** @type {Offer} */ offer) =>
      html`<p><b>${named(offer)}${onePrice ? "." : ""}</b> <i>${maneuvers.get(offer.id)?.summary}</i></p>`;
    return [label && html`<h4>${label}</h4>`, list.map(line)];
  };
  const price = onePrice ? html`<p>Each costs ${onePrice}.</p>` : nothing;
  const groups = part("What you can learn next", [price, group(true), group(false)]);
  return sheet.offers.length ? html`<div class="fb-paper-offers">${groups}</div>` : nothing;
}

/**
 * Rules text, which the build rendered and escaped as it does for any page. A character's text never comes here.
 * @type {(markup: string, look?: string) => HTMLElement}
 */
function built(markup, look) {
  return Object.assign(el("div", { class: look }), { innerHTML: markup });
}
