// @ts-check
// Finds entries by a whole name, however it is spelled, begun or mistyped.
import SearchableMap from "minisearch/SearchableMap";
import { american, spellings, swaps, words } from "./spelling.js";

/** How a query can match a whole name, best first. */
export const MATCH = { asWritten: 0, sameWords: 1, sameLetters: 2, beginning: 3, oneTypo: 4, twoTypos: 5 };
const LETTERS_FOR_A_TYPO = 2;
const LETTERS_FOR_TWO_TYPOS = 9;

/**
 * @typedef {{id: number, name: string, isAlias: boolean}} Name
 * @typedef {Name & {match: number, untyped: number}} NameHit
 */

export class Names {
  /** @type {SearchableMap<Name[]>} */
  #names = new SearchableMap();

  /** @param {import("./ranking.js").Entry[]} entries */
  constructor(entries) {
    entries.forEach((entry, id) => {
      [entry.name, ...entry.aliases].forEach((name, position) => {
        for (const letters of spellings(name)) {
          this.#names.fetch(letters, () => []).push({ id, name, isAlias: position > 0 });
        }
      });
    });
  }

  /** @param {string} query */
  search(query) {
    /** @type {NameHit[]} */
    const hits = [];
    /** @type {(names: Name[] | undefined, match: number, untyped?: number) => void} */
    const add = (names, match, untyped = 0) => {
      for (const name of names ?? []) hits.push({ ...name, match, untyped });
    };
    for (const letters of spellings(query)) {
      for (const name of this.#names.get(letters) ?? []) add([name], likeness(name.name, query));
      for (const [whole, names] of this.#names.atPrefix(letters)) {
        add(names, MATCH.beginning, whole.length - letters.length);
      }
      if (letters.length < LETTERS_FOR_A_TYPO) continue;
      for (const swapped of swaps(letters)) add(this.#names.get(swapped), MATCH.oneTypo);
      const allowed = letters.length < LETTERS_FOR_TWO_TYPOS ? 1 : 2;
      for (const [names, typos] of this.#names.fuzzyGet(letters, allowed).values()) {
        add(names, typos < 2 ? MATCH.oneTypo : MATCH.twoTypos);
      }
    }
    return hits;
  }
}

/**
 * Of a name and a query that have the same letters.
 * @param {string} name
 * @param {string} query
 */
function likeness(name, query) {
  if (name.toLowerCase() === query.toLowerCase()) return MATCH.asWritten;
  return american(words(name).join(" ")) === american(words(query).join(" ")) ? MATCH.sameWords : MATCH.sameLetters;
}
