// @ts-check
// The engine's sheets, drawn for the browser's print as templates/print/ draws them for the PDFs.
/** @import { Character } from "../core/state/types.js" */
import { el } from "../core/index.js";

/**
 * `Sheet` and its parts are described in engine/fighters/sheets/, and `Book` in publish/site/character.py.
 * @typedef {{label: string, boxes: number | null, rises: boolean, groups: string[][]}} Track
 * @typedef {{label: string, options: string[], written: boolean}} Mark
 * @typedef {{id: string, name: string, times: number, price: string, numbers: unknown[], caveat: string, cells: string[]}} Row
 * @typedef {{id: string, name: string, price: string, in_style: boolean, again: boolean, described: boolean}} Offer
 * @typedef {{name: string, style: string, cost: string, notes: string, has: string[], warnings: string[],
 *   stats: {label: string, value: string}[], tracks: Track[], marks: Mark[], columns: string[], rows: Row[], offers: Offer[]}} Sheet
 * @typedef {{sheet: Sheet, names: string[], lines: {names: string, numbers: string}[]}} Block
 * @typedef {{uses: string[], changes: number[]}} Needs
 * @typedef {Needs & {ref: string, summary: string, free: boolean, tags: string, changed: boolean, html: string}} Maneuver
 * @typedef {{ref: string, category: string, title: string, summary: string, html: string}} Entry
 * @typedef {{name: string, shortName: string, nouns: string, styles: [string, Needs][],
 *   maneuvers: [string, Maneuver][], rolls: [string, unknown][], entries: Entry[], houseRules: string[]}} Book
 */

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
  return el(
    "div",
    { class: "fb-paper fb-paper-only" },
    el(
      "header",
      {},
      el("h2", {}, sheet.name),
      el("p", {}, joined(about)),
      stats(sheet),
      tracks(sheet.tracks),
      marks(sheet.marks),
      facts(sheet),
    ),
    sheet.warnings.length > 0 && fact("Check with your GM.", sheet.warnings.join(" ")),
    sheet.columns.length > 0 && [el("h3", {}, "Your numbers"), numbers(book, sheet)],
    el("div", { class: "fb-paper-rules" }, rules(book, sheet, style), offers(book, sheet)),
  );
}

/** @type {(book: Book, blocks: Block[]) => HTMLElement} */
export function foesPage(book, blocks) {
  const maneuvers = new Map(book.maneuvers);
  const reminder = (/** @type {Row} */ { id, name, numbers: own }) => {
    const maneuver = maneuvers.get(id);
    return own.length > 0 && maneuver && !maneuver.free && fact(`${name}.`, maneuver.summary);
  };
  const sections = blocks.map(({ sheet, names, lines }) =>
    el(
      "section",
      { class: lines.length ? "fb-paper-foe fb-paper-crowded" : "fb-paper-foe" },
      el(
        "div",
        {},
        el("h4", {}, sheet.name, " ", el("small", {}, joined([book.shortName, sheet.style]))),
        stats(sheet),
        facts(sheet),
        lines.length > 0 &&
          el(
            "p",
            { class: "fb-paper-lines" },
            lines.map((line) => [el("b", {}, line.names), ` ${line.numbers}. `]),
          ),
        names.map((name) =>
          el("div", { class: "fb-paper-one-foe" }, names.length > 1 && el("b", {}, name), tracks(sheet.tracks)),
        ),
        sheet.rows.map(reminder),
      ),
      sheet.columns.length > 0 && !lines.length && el("div", {}, numbers(book, sheet)),
    ),
  );
  return el("div", { class: "fb-paper fb-paper-foes fb-paper-only" }, el("h2", {}, "Foes"), sections);
}

const joined = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" · ");
const box = () => el("i", { class: "fb-paper-box" });
const blank = () => el("i", { class: "fb-paper-blank" });
const whole = (/** @type {unknown[]} */ ...children) => [el("span", { class: "fb-paper-whole" }, children), " "];
const counted = (/** @type {Row} */ { name, times }) => (times > 1 ? `${name} × ${times}` : name);

/** @type {(label: string, text: string) => unknown} */
function fact(label, text) {
  return text !== "" && el("p", { class: "fb-paper-fact" }, el("b", {}, label), " ", text);
}

/** @param {Sheet} sheet */
function facts({ has, notes }) {
  return [fact("Also has", has.join(", ")), fact("Notes", notes)];
}

/** @param {Sheet} sheet */
function stats(sheet) {
  const cells = sheet.stats.map(({ label, value }) => whole(`${label} `, el("b", {}, value)));
  return el("p", { class: "fb-paper-stats" }, cells);
}

/** @param {Track[]} items */
function tracks(items) {
  const drawn = items.map(({ label, boxes, rises, groups }) =>
    whole(
      el("b", {}, label, boxes !== null && `${rises ? ", of" : ""} ${boxes}`),
      " ",
      groups.length ? groups.map((names) => whole(names.map((name) => [box(), name && ` ${name}`]))) : blank(),
    ),
  );
  return el("p", { class: "fb-paper-tracks" }, drawn);
}

/** @param {Mark[]} items */
function marks(items) {
  const tick = (/** @type {string} */ name) => whole(box(), ` ${name}`);
  const drawn = items.map(({ label, options, written }) => {
    if (options.length) return whole(el("b", {}, label), " ", options.map(tick));
    return written ? whole(`${label} `, blank()) : tick(label);
  });
  return el("p", { class: "fb-paper-marks" }, drawn);
}

/** @type {(book: Book, sheet: Sheet) => unknown} */
function numbers(book, { columns, rows }) {
  const maneuvers = new Map(book.maneuvers);
  const headings = columns.map((heading) => el("th", { scope: "col" }, heading));
  const line = (/** @type {Row} */ row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, counted(row), row.caveat && "*"),
      row.numbers.length
        ? row.cells.map((cell) => el("td", {}, cell))
        : el("td", { colspan: columns.length }, el("i", {}, maneuvers.get(row.id)?.summary || "No roll")),
    );
  const caveats = new Set(rows.map(({ caveat }) => caveat).filter(Boolean));
  return [
    el("table", {}, el("thead", {}, el("tr", {}, el("td"), headings)), el("tbody", {}, rows.map(line))),
    [...caveats].map((caveat) => el("p", {}, el("i", {}, `* ${caveat}`))),
  ];
}

/** @type {(book: Book, sheet: Sheet, style: string) => unknown} */
function rules(book, sheet, style) {
  const maneuvers = new Map(book.maneuvers);
  const held = sheet.rows
    .filter(({ times }) => times)
    .map((row) => ({ row, .../** @type {Maneuver} */ (maneuvers.get(row.id)) }));
  const needs = [.../** @type {Needs[]} */ ([new Map(book.styles).get(style)]), ...held];
  const used = new Set(needs.flatMap(({ uses }) => uses));
  for (const { ref } of held) used.delete(ref);
  const entries = book.entries.filter(({ ref }) => used.has(ref));
  const ofKind = (/** @type {string} */ kind) => entries.filter(({ category }) => category === kind);
  const named = entries.filter(({ category }) => !["procedure", "term", "table"].includes(category));
  const changes = [...new Set(needs.flatMap((each) => each.changes))];

  /** @type {(title: string, parts: unknown[]) => unknown} */
  const part = (title, parts) => parts.length > 0 && [el("h3", {}, title), parts];
  const inFull = (/** @type {Entry} */ { title, html }) => [el("h4", {}, title), built(html)];
  const runIn = (/** @type {Entry} */ { title, html, summary }) =>
    el(
      "div",
      { class: "fb-paper-term" },
      el("b", {}, `${title}. `),
      html ? built(html) : [summary, " ", el("i", {}, "More in the rulebook.")],
    );
  const maneuver = (/** @type {Maneuver & {row: Row}} */ { row, free, tags, changed, html }) => [
    el(
      "h4",
      {},
      counted(row),
      " ",
      el("small", {}, joined([free ? "free" : row.price, tags, changed && "house rule"])),
    ),
    built(html),
  ];
  return [
    part(`Your ${book.nouns}`, held.map(maneuver)),
    part("Standard procedures", ofKind("procedure").map(inFull)),
    part(
      "House rules",
      changes.map((place) => built(book.houseRules[place], "fb-paper-change")),
    ),
    part("Terms", ofKind("term").map(runIn)),
    part("Also named above", named.map(runIn)),
    ofKind("table").map(inFull),
  ];
}

/** @type {(book: Book, sheet: Sheet) => unknown} */
function offers(book, sheet) {
  const maneuvers = new Map(book.maneuvers);
  const named = (/** @type {Offer} */ { name, again, price }) =>
    `${name}${again ? " again" : ""}${price && ` (${price})`}`;
  const group = (/** @type {boolean} */ inStyle) => {
    const list = sheet.offers.filter((offer) => offer.in_style === inStyle);
    const label = sheet.style && `${inStyle ? "In" : "Outside"} ${sheet.style}`;
    if (!list[0]?.described) return list.length > 0 && fact(label, `${list.map(named).join(", ")}.`);
    const line = (/** @type {Offer} */ offer) =>
      el("p", {}, el("b", {}, named(offer)), " ", el("i", {}, maneuvers.get(offer.id)?.summary));
    return [label && el("h4", {}, label), list.map(line)];
  };
  return sheet.offers.length > 0 && [el("h3", {}, "What you can learn next"), group(true), group(false)];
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
