// Decides the order of search results. Whole names come first; MiniSearch ranks words in names and rules text.
import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { american, spellings, swaps, term, words } from "./spelling.js";

// How a query can match a whole name, best first.
const [AS_WRITTEN, SAME_WORDS, SAME_LETTERS, BEGINNING, ONE_TYPO, TWO_TYPOS] = [0, 1, 2, 3, 4, 5];
const LETTERS_FOR_A_TYPO = 2;
const LETTERS_FOR_TWO_TYPOS = 9;
const LETTERS_FOR_A_TYPO_IN_TEXT = 5;

export class Ranking {
  isReady = false;
  #entries;
  #names = new SearchableMap();
  #words = new MiniSearch({
    fields: ["names", "where", "text"],
    tokenize: words,
    processTerm: term,
    searchOptions: {
      boost: { names: 8, where: 0.5 },
      prefix: (word) => word.length > 1,
      fuzzy: (word) => (word.length >= LETTERS_FOR_A_TYPO_IN_TEXT ? 1 : false),
    },
  });

  /** `entries` are in the order that settles ties. Names work at once, and text once `ready` resolves. */
  constructor(entries) {
    this.#entries = entries;
    entries.forEach((entry, id) => {
      [entry.name, ...entry.aliases].forEach((name, position) => {
        for (const letters of spellings(name)) {
          this.#names.fetch(letters, () => []).push({ id, name, isAlias: position > 0 });
        }
      });
    });
    const documents = entries.map((entry, id) => ({
      id,
      names: [entry.name, ...entry.aliases].join(" "),
      where: `${entry.where} ${entry.what}`,
      text: `${entry.summary} ${entry.text}`,
    }));
    this.ready = this.#words.addAllAsync(documents, { chunkSize: 50 }).then(() => {
      this.isReady = true;
    });
  }

  /** Every match, best first. Among equals, those of the system `here` lead. */
  search(query, here) {
    const found = new Map();
    const away = ({ id }) => Number(this.#entries[id].system !== here);
    const tier = ({ id }) => this.#entries[id].tier;
    const named = this.#byName(query).sort(
      (a, b) =>
        a.match - b.match ||
        a.untyped - b.untyped ||
        a.isAlias - b.isAlias ||
        tier(a) - tier(b) ||
        a.name.localeCompare(b.name, undefined, { sensitivity: "base" }) ||
        away(a) - away(b) ||
        a.id - b.id,
    );
    for (const { id, name, isAlias } of named) {
      if (!found.has(id)) found.set(id, { entry: this.#entries[id], alias: isAlias ? name : "", terms: [] });
    }
    const boostDocument = (id) => (away({ id }) ? 1 : 1.3) / (1 + tier({ id }) / 8);
    const addByWords = (combineWith) => {
      for (const { id, terms } of this.#words.search(query, { boostDocument, combineWith })) {
        if (!found.has(id)) found.set(id, { entry: this.#entries[id], alias: "", terms, partly: combineWith === "OR" });
      }
    };
    addByWords("AND");
    if (!found.size) addByWords("OR");
    return [...found.values()];
  }

  #byName(query) {
    const hits = [];
    const add = (names = [], match, untyped = 0) => {
      for (const name of names) hits.push({ ...name, match, untyped });
    };
    for (const letters of spellings(query)) {
      for (const name of this.#names.get(letters) ?? []) add([name], likeness(name.name, query));
      for (const [whole, names] of this.#names.atPrefix(letters)) add(names, BEGINNING, whole.length - letters.length);
      if (letters.length < LETTERS_FOR_A_TYPO) continue;
      for (const swapped of swaps(letters)) add(this.#names.get(swapped), ONE_TYPO);
      const allowed = letters.length < LETTERS_FOR_TWO_TYPOS ? 1 : 2;
      for (const [names, typos] of this.#names.fuzzyGet(letters, allowed).values()) {
        add(names, typos < 2 ? ONE_TYPO : TWO_TYPOS);
      }
    }
    return hits;
  }
}

/** Of a name and a query that have the same letters. */
function likeness(name, query) {
  if (name.toLowerCase() === query.toLowerCase()) return AS_WRITTEN;
  return american(words(name).join(" ")) === american(words(query).join(" ")) ? SAME_WORDS : SAME_LETTERS;
}
