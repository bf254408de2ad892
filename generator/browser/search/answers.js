// @ts-check
// Finds the sentences that answer a query. MiniSearch finds each word; an entry scores by how much of the query
// one of its sentences holds, read together with the heading and the name above it.
import MiniSearch from "minisearch";
import { words } from "./spelling.js";
import { keywords, stem, terms } from "./terms.js";

const LETTERS_FOR_A_TYPO = 5;
// How much a word counts when the text has a longer one that it begins, or one a typo away.
const NEAR_WORD = 0.6;
// How much a word counts by where it stands.
const PLACES = { name: 1.25, heading: 1.1, sentence: 1, label: 0.7, note: 0.55, elsewhere: 0.4 };
// What is added for a name or heading that the query spells out in full, and for dwelling on the query's words.
const [NAMED, DWELLING] = [0.6, 0.25];

/**
 * @typedef {import("./ranking.js").Entry} Entry
 * @typedef {import("./ranking.js").Section} Section
 * @typedef {{text: string, section?: Section, isNote?: boolean, terms: Set<string>, heading: string[]}} Passage
 * @typedef {{names: string[][], labels: Set<string>, passages: Passage[]}} Reading An entry, in terms.
 * @typedef {{weight: number, forms: Map<string, number>, scores: Map<number, number>}} Sought One word of a query.
 *
 * @typedef {object} Answer
 * @property {number} id
 * @property {number} score
 * @property {Set<string>} terms Those to mark.
 * @property {boolean} isNamed The query asks for the entry as a whole, as "what is X" does.
 * @property {Passage} [passage]
 */

export class Answers {
  #entries;
  /** @type {Map<number, Reading>} */
  #readings = new Map();
  #index = new MiniSearch({ fields: ["names", "text", "notes"], tokenize: keywords, processTerm: stem });

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.#entries = entries;
    const documents = entries.map(({ name, aliases, summary, labels, sections, notes }, id) => ({
      id,
      names: [name, ...aliases].join(" "),
      text: [summary, ...labels, ...sections.flatMap(({ heading, sentences }) => [heading, ...sentences])].join(" "),
      notes: notes.join(" "),
    }));
    this.ready = this.#index.addAllAsync(documents, { chunkSize: 50 });
  }

  /**
   * @param {string} query
   * @returns {Answer[]}
   */
  search(query) {
    const lastTyped = words(query).at(-1);
    const distinct = new Map(keywords(query).map((word) => [stem(word), word]));
    const sought = [...distinct.values()]
      .map((word) => this.#seek(word, word === lastTyped))
      .filter(({ scores }) => scores.size);
    const total = sum(sought.map(({ weight }) => weight));
    for (const word of sought) word.weight /= total;
    const marked = new Set(sought.flatMap(({ forms }) => [...forms.keys()]));
    const ids = new Set(sought.flatMap(({ scores }) => [...scores.keys()]));
    return [...ids].map((id) => ({ id, terms: marked, ...this.#judge(id, sought) }));
  }

  /**
   * @param {string} word
   * @param {boolean} mayBeUnfinished
   * @returns {Sought}
   */
  #seek(word, mayBeUnfinished) {
    const options = { boost: { names: 2, notes: 0.3 } };
    let hits = this.#index.search(word, options);
    if (!hits.length) {
      const near = { prefix: word.length > (mayBeUnfinished ? 1 : 3), fuzzy: word.length >= LETTERS_FOR_A_TYPO && 1 };
      hits = this.#index.search(word, { ...options, ...near });
    }
    const forms = new Map(hits.flatMap((hit) => hit.terms).map((term) => [term, term === stem(word) ? 1 : NEAR_WORD]));
    const rarity = Math.log(1 + this.#entries.length / (hits.length + 3));
    return {
      weight: rarity * (forms.has(stem(word)) ? 1 : NEAR_WORD),
      forms,
      scores: new Map(hits.map(({ id, score }) => [id, score / hits[0].score])),
    };
  }

  /**
   * @param {number} id
   * @param {Sought[]} sought
   */
  #judge(id, sought) {
    const { names, labels, passages } = this.#reading(id);
    const present = sought.filter(({ scores }) => scores.has(id));
    /** @type {(word: Sought, terms: Iterable<string>) => boolean} */
    const isIn = ({ forms }, terms) => [...terms].some((term) => forms.has(term));
    /** The share of the query that a title accounts for, less so if the title says more. */
    const titled = (/** @type {string[]} */ title) => {
      const matched = present.filter((word) => isIn(word, title));
      return sum(matched.map(({ weight }) => weight)) * Math.min(1, matched.length / (title.length || 1)) ** 2;
    };
    const named = Math.max(...names.map(titled));
    const around = present.map((word) => {
      if (isIn(word, names.flat())) return PLACES.name;
      return isIn(word, labels) ? PLACES.label : PLACES.elsewhere;
    });
    /** @type {{score: number, own: number, passage?: Passage}} */
    let best = { score: sum(present.map(({ weight }, at) => weight * around[at])) + NAMED * named, own: 0 };
    for (const passage of passages) {
      const worth = passage.isNote ? PLACES.note : PLACES.sentence;
      const inside = present.map((word) => (isIn(word, passage.terms) ? worth : 0));
      const above = present.map((word) => (isIn(word, passage.heading) ? PLACES.heading : 0));
      const held = sum(present.map(({ weight }, at) => weight * Math.max(inside[at], above[at], around[at])));
      const score = held + NAMED * Math.max(named, titled(passage.heading));
      const own = sum(present.map(({ weight }, at) => weight * inside[at]));
      if (score > best.score || (score === best.score && own > best.own)) best = { score, own, passage };
    }
    const dwelling = sum(present.map(({ weight, scores }) => weight * (scores.get(id) ?? 0)));
    return { score: best.score + DWELLING * dwelling, passage: best.passage, isNamed: named > 0.999 };
  }

  /** @param {number} id */
  #reading(id) {
    const reading = this.#readings.get(id) ?? read(this.#entries[id]);
    this.#readings.set(id, reading);
    return reading;
  }
}

/**
 * @param {Entry} entry
 * @returns {Reading}
 */
function read({ name, aliases, summary, labels, sections, notes }) {
  /** @type {(text: string, more?: Partial<Passage>) => Passage} */
  const passage = (text, more) => ({ text, terms: new Set(terms(text)), heading: [], ...more });
  return {
    names: [name, ...aliases].map(terms),
    labels: new Set(labels.flatMap(terms)),
    passages: [
      ...sections.flatMap((section) => {
        const heading = terms(section.heading);
        return (section.sentences.length ? section.sentences : [""]).map((text) => passage(text, { section, heading }));
      }),
      passage(summary),
      ...notes.map((text) => passage(text, { isNote: true })),
    ],
  };
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
