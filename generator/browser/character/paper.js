// @ts-check
// The engine's sheets, drawn for the browser's print as templates/print/ draws them for the PDFs.
/** @import { Character } from "../core/state/types.js" */
import { el } from "../core/index.js";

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
  const paper = el(
    "div",
    { class: "fb-paper fb-paper-only" },
    el(
      "header",
      {},
      el("h2", {}, sheet.name),
      el("p", {}, joined(about)),
      stats(sheet),
      tracks(sheet.tracks),
      facts(sheet),
    ),
    sheet.warnings.length > 0 && fact("Check with your GM.", sheet.warnings.join(" ")),
    part("Your turn", [notes(sheet.order), numbers(book, sheet), notes(sheet.turn)]),
    sheet.answers.length > 0 && part("When attacked", [answers(book, sheet), notes(sheet.attacked)]),
    el("div", { class: "fb-paper-rules" }, rules(book, sheet, style), offers(book, sheet)),
  );
  // These give way in the same order as in the PDF.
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
    const { free, summary, html } = ruleOf(book, id);
    if (!times || free) return null;
    if (isCrowded && summary) return fact(`${name}.`, summary);
    const text = built(html);
    text.querySelector(".fb-paper-optional")?.remove();
    return el("div", { class: "fb-paper-term" }, el("b", {}, `${name}. `), text);
  };
  const sections = blocks.map(({ sheet, foes, lines, ...block }) =>
    el(
      "section",
      { class: lines.length ? "fb-paper-foe fb-paper-crowded" : "fb-paper-foe" },
      el(
        "div",
        {},
        el("h4", {}, sheet.name, " ", el("small", {}, joined([book.shortName, sheet.style]))),
        stats(sheet),
        facts(sheet),
        notes(block.notes),
        lines.length > 0 &&
          el(
            "p",
            { class: "fb-paper-lines" },
            lines.map((line) => [el("b", {}, line.names), ` ${line.numbers}. `]),
          ),
        foes.map((foe) =>
          el(
            "div",
            { class: "fb-paper-one-foe" },
            foes.length > 1 && el("b", {}, foe.name),
            tracks(foe.tracks),
            fact("Starts", foe.starts),
          ),
        ),
        sheet.rows.map((row) => reminder(row, lines.length > 0)),
        notes(block.conditions),
      ),
      !lines.length && el("div", {}, numbers(book, sheet)),
    ),
  );
  setFoot("Foes", book);
  return el("div", { class: "fb-paper fb-paper-foes fb-paper-only" }, el("h2", {}, "Foes"), sections);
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
const part = (title, parts) => parts.length > 0 && [el("h3", {}, title), parts];
const lengthOf = (/** @type {Element} */ element) => (element.textContent ?? "").replace(/\s+/g, " ").length;
const joined = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" · ");
const box = (isTicked = false) => el("i", { class: "fb-paper-box" }, isTicked && "×");
const blank = () => el("i", { class: "fb-paper-blank" });
const whole = (/** @type {unknown[]} */ ...children) => [el("span", { class: "fb-paper-whole" }, children), " "];
const counted = (/** @type {Row} */ { name, times }) => (times > 1 ? `${name} × ${times}` : name);

/** @type {(label: string, text: string) => unknown} */
function fact(label, text) {
  return text !== "" && el("p", { class: "fb-paper-fact" }, el("b", {}, label), " ", withDiceWhole(text));
}

/**
 * In a note that runs from right to left, "2d6+1" would come apart.
 * @param {string} text
 */
export function withDiceWhole(text) {
  const parts = text.split(/(\d*[dD]\d+(?:[-+−]\d+)?|\d+[dD](?:[-+−]\d+)?)/);
  return parts.map((part, position) => (position % 2 ? el("bdi", { dir: "ltr" }, part) : part));
}

/** @param {Sheet} sheet */
function facts({ has, notes }) {
  return [fact("Also has", has.join(", ")), fact("Notes", notes)];
}

/** @param {Sheet} sheet */
function stats(sheet) {
  const cell = (/** @type {Amount} */ { label, value }) => whole(`${label} `, el("b", {}, value));
  return [
    el("p", { class: "fb-paper-stats" }, sheet.stats.map(cell)),
    sheet.assumed.length > 0 &&
      el("p", { class: "fb-paper-stats" }, "Not given, so taken as: ", sheet.assumed.map(cell)),
  ];
}

/** @param {Track[]} items */
function tracks(items) {
  const drawn = items.map(({ label, boxes, rises, groups, ticked }) => {
    let place = 0;
    const group = (/** @type {string[]} */ names) =>
      whole(names.map((name) => [box(ticked.includes(place++)), name && ` ${name}`]));
    const heading = el("b", {}, label, boxes !== null && `${rises ? ", of" : ""} ${boxes}`);
    return whole(heading, " ", groups.length ? groups.map(group) : blank());
  });
  return el("p", { class: "fb-paper-tracks" }, drawn);
}

/** @param {Note[]} items */
function notes(items) {
  return items.map((note) =>
    el(
      "p",
      { class: "fb-paper-fact" },
      note.boxes[0] === "" && [box(), " "],
      el("b", {}, note.label, note.blank ? " " : ": "),
      note.boxes.filter(Boolean).map((name) => whole(box(), ` ${name}.`)),
      note.blank && [blank(), " "],
      note.text,
    ),
  );
}

/** @type {(headings: string[], lines: HTMLElement[]) => HTMLElement} */
function table(headings, lines) {
  const cells = headings.map((heading) => (heading ? el("th", { scope: "col" }, heading) : el("td")));
  return el("table", {}, el("thead", {}, el("tr", {}, el("td"), cells)), el("tbody", {}, lines));
}

/** @type {(book: Book, sheet: Sheet) => unknown} */
function numbers(book, { columns, rows }) {
  const moves = rows.filter((row) => row.is_move);
  const inWords = (/** @type {Row} */ { id, cost }) =>
    `${ruleOf(book, id).summary || "No roll."}${cost && ` Costs ${cost}.`}`;
  const line = (/** @type {Row} */ row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, counted(row), row.comes_up && "†"),
      row.numbers.length
        ? row.cells.map((cell) => el("td", {}, cell))
        : el("td", { colspan: Math.max(columns.length, 1) }, el("i", {}, inWords(row))),
    );
  const footnotes = [
    "Own stats and picks are counted in, but nothing of the foe's. ",
    moves.some((row) => row.comes_up) && "† Only when its rule calls for it. ",
    moves.map(({ name, caveat }) => caveat !== "" && [el("b", {}, `${name}.`), ` ${caveat} `]),
  ];
  return moves.length > 0 && [table(columns, moves.map(line)), el("p", {}, el("i", {}, footnotes))];
}

/** @type {(book: Book, sheet: Sheet) => unknown} */
function answers(book, sheet) {
  const line = (/** @type {Answer} */ { id, name, numbers: own, cost, text }) => {
    const cells = [own, cost, `${id && ruleOf(book, id).summary} ${text}`].map((cell) => el("td", {}, cell));
    return el("tr", {}, el("th", { scope: "row" }, name), cells);
  };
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

  const inFull = (/** @type {Entry} */ { title, html }) => [el("h4", {}, title), built(html)];
  const essential = printed.flatMap(({ row, retold, uses }) => (retold && row.id !== sheet.attack ? [] : uses));
  const procedure = (/** @type {Entry} */ entry) =>
    el("div", { class: !essential.includes(entry.ref) && "fb-paper-optional" }, inFull(entry));
  const runIn = (/** @type {Entry} */ { title, html, category }) =>
    el(
      "div",
      { class: category === "term" ? "fb-paper-term" : "fb-paper-term fb-paper-optional" },
      el("b", {}, `${title}. `),
      built(html),
    );
  const rule = (/** @type {Rule & {row: Row}} */ { row, free, tags, changed, html, retold }) => {
    const about = joined([free ? "free" : row.price, tags, changed && "house rule"]);
    const isInTable = retold && row.numbers.some(({ thrown }) => thrown);
    const heading = el("h4", {}, counted(row), " ", el("small", {}, about));
    return el("div", { class: "fb-paper-rule" }, heading, " ", built(html, isInTable ? "fb-paper-retold" : undefined));
  };
  return [
    part("When you are hurt", notes(sheet.hurt)),
    book.entries.filter(({ ref }) => sheet.harm_tables.includes(ref)).map(inFull),
    part(`Your ${book.nouns}`, printed.filter(({ row }) => row.times).map(rule)),
    part("Rolls", printed.filter(({ row }) => !row.times).map(rule)),
    part("Standard procedures", ofKind("procedure").map(procedure)),
    part(
      "House rules",
      changes.map((place) => built(book.houseRules[place], "fb-paper-change")),
    ),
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
    if (!list[0]?.described) return list.length > 0 && fact(label, `${list.map(named).join(", ")}.`);
    const line = (/** @type {Offer} */ offer) =>
      el("p", {}, el("b", {}, named(offer), onePrice ? "." : ""), " ", el("i", {}, maneuvers.get(offer.id)?.summary));
    return [label && el("h4", {}, label), list.map(line)];
  };
  const price = onePrice ? [el("p", {}, `Each costs ${onePrice}.`)] : [];
  const groups = part("What you can learn next", [...price, group(true), group(false)]);
  return sheet.offers.length > 0 && el("div", { class: "fb-paper-offers" }, groups);
}

/**
 * Rules text, which the build rendered and escaped as it does for any page. A character's text never comes here.
 * @type {(html: string, className?: string) => HTMLElement}
 */
function built(html, className) {
  const holder = el("div", { class: className });
  holder.innerHTML = html;
  return holder;
}
