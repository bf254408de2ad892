// @ts-check
// Draws one search result: its name, where it is from, and the sentence that answers.
import { html, nothing, siteUrl } from "../core/index.js";
import { terms } from "./terms.js";

// Short sentences lean on those that follow, so an excerpt runs on until it is about this long.
const EXCERPT_LENGTH = 110;
const CELL_GAP = " · "; // As in views/outline.py.

/** @param {import("./ranking.js").Result} result */
export function resultItem(result) {
  const { entry, alias, section, sentence } = result;
  const from = [entry.where, entry.what].filter(Boolean).join(" · ");
  const href = siteUrl(entry.url) + (section?.anchor ? `#${section.anchor}` : "");
  const name = html`<span class="fb-search-name">${entry.name}${section?.heading && ` › ${section.heading}`}</span>`;
  const text = html`<span class="fb-search-excerpt">${alias && `Also called ${alias}. `}${marked(excerpt(result), result.terms)}</span>`;
  return html`<li data-system=${entry.system || nothing}>
    <a href=${href} data-sentence=${sentence || nothing}>${name} <span class="fb-search-from">${from}</span> ${text}</a>
  </li>`;
}

/** @param {import("./ranking.js").Result} result */
function excerpt({ entry, section, sentence }) {
  if (!section && (sentence || entry.summary)) return sentence || entry.summary;
  const { sentences } = section ?? entry.sections[0] ?? { sentences: [] };
  const [first = "", ...following] = sentences.slice(sentence ? sentences.indexOf(sentence) : 0);
  if (first.includes(CELL_GAP)) return first; // A table's row stands alone.
  let shown = first;
  for (const next of following) {
    if (shown.length >= EXCERPT_LENGTH || next.includes(CELL_GAP)) break;
    shown += ` ${next}`;
  }
  return shown;
}

/**
 * @param {string} text
 * @param {Set<string>} [sought]
 */
function marked(text, sought) {
  const pieces = text.split(/([\p{L}\p{M}\p{N}'’]+)/u);
  return pieces.map((piece) => (terms(piece).some((term) => sought?.has(term)) ? html`<mark>${piece}</mark>` : piece));
}
