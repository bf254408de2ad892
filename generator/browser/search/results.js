// Draws one search result: its name, where it is from, and the words around the match.
import { el, siteUrl } from "../core/index.js";
import { term, words } from "./spelling.js";

const EXCERPT_LENGTH = 130;
const LEAD_IN = 35;

export function resultItem({ entry, alias, terms }) {
  const from = [entry.where, entry.what].filter(Boolean).join(" · ");
  return el(
    "li",
    { "data-system": entry.system || null },
    el(
      "a",
      { href: siteUrl(entry.url) },
      el("span", { class: "fb-search-name" }, entry.name),
      " ",
      el("span", { class: "fb-search-from" }, from),
      " ",
      el("span", { class: "fb-search-excerpt" }, alias && `Also called ${alias}. `, excerpt(entry, new Set(terms))),
    ),
  );
}

function excerpt(entry, terms) {
  const matches = (piece) => words(piece).some((word) => terms.has(term(word)));
  const firstMatch = (text) => [...text.matchAll(/\S+/g)].find(([piece]) => matches(piece))?.index;
  const isExplained = entry.summary && firstMatch(`${entry.name} ${entry.summary}`) !== undefined;
  const inText = terms.size && !isExplained ? firstMatch(entry.text) : undefined;
  const source = inText === undefined ? entry.summary || entry.text : entry.text;
  const start = inText > LEAD_IN ? source.lastIndexOf(" ", inText - LEAD_IN) + 1 : 0;
  let shown = source.slice(start, start + EXCERPT_LENGTH);
  if (start + EXCERPT_LENGTH < source.length) shown = `${shown.replace(/\s\S*$/, "")} …`;
  const pieces = shown.split(/([\p{L}\p{M}\p{N}'’]+)/u);
  return [start > 0 && "… ", pieces.map((piece) => (matches(piece) ? el("mark", {}, piece) : piece))];
}
