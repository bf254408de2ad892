// @ts-check
// Finds the rules that answer a query. MiniSearch finds each word; an entry scores by how much of the query
// one of its questions or sentences holds, read together with the name above it.
import MiniSearch from "minisearch";
import { words } from "./spelling.js";
import { stem } from "./terms.js";

const LETTERS_FOR_A_TYPO = 5;
// How much a word counts when the text has another of the same sense, or one that it begins or is a typo for.
const OTHER_WORD = 0.8;
// How much a word counts by where it stands.
const PLACES = { name: 1.25, title: 1.1, sentence: 1, label: 0.7, elsewhere: 0.4 };
// What is added for a name, heading or question that the query spells out in full.
const NAMED = 0.6;
const WHOLE = 0.999; // Shares are rounded as they are added.

/**
 * @typedef {import("./ranking.js").Entry} Entry
 * @typedef {import("./ranking.js").Section} Section
 * @typedef {{terms: Set<string>, length: number}} Line Its stems and senses, and the number of its keywords.
 * @typedef {{text: string, section?: Section, line: Line, heading: Line, worth: number}} Passage
 * @typedef {{names: Line[], labels: Line, questions: Line[], passages: Passage[]}} Reading An entry, in terms.
 * @typedef {{weight: number, forms: Map<string, number>, ids: Set<number>}} Sought One word of a query.
 *
 * @typedef {object} Answer
 * @property {number} id
 * @property {number} score
 * @property {Set<string>} terms Those to mark.
 * @property {boolean} isNamed The query asks for the entry as a whole, as "what is X" does.
 * @property {boolean} isHeaded The query asks for the section that `passage` is in.
 * @property {Passage} [passage]
 */

export class Answers {
  #entries;
  #vocabulary;
  #index;
  /** @type {Map<number, Reading>} */
  #readings = new Map();

  /**
   * @param {Entry[]} entries
   * @param {import("./vocabulary.js").Vocabulary} vocabulary
   */
  constructor(entries, vocabulary) {
    this.#entries = entries;
    this.#vocabulary = vocabulary;
    this.#index = new MiniSearch({
      fields: ["text"],
      tokenize: (text) => text.split("\n").flatMap((line) => vocabulary.read(line).flatMap(termsOf)),
      searchOptions: { tokenize: (term) => [term] },
    });
    const documents = entries.map(({ name, aliases, questions, summary, labels, sections, notes }, id) => ({
      id,
      text: [name, aliases, questions, summary, labels, notes, sections.map((each) => [each.heading, each.sentences])]
        .flat(3)
        .join("\n"),
    }));
    this.ready = this.#index.addAllAsync(documents, { chunkSize: 50 });
  }

  /**
   * @param {string} query
   * @returns {Answer[]}
   */
  search(query) {
    const lastTyped = words(query).at(-1);
    const distinct = new Map(this.#vocabulary.readQuery(query).map((keyword) => [stem(keyword.word), keyword]));
    const sought = [...distinct.values()]
      .map((keyword) => this.#seek(keyword, keyword.word === lastTyped))
      .filter(({ ids }) => ids.size);
    const total = sum(sought.map(({ weight }) => weight));
    for (const word of sought) word.weight /= total;
    const marked = new Set(sought.flatMap(({ forms }) => [...forms.keys()]));
    const ids = new Set(sought.flatMap(({ ids }) => [...ids]));
    return [...ids].map((id) => ({ id, terms: marked, ...this.#judge(id, sought) }));
  }

  /**
   * @param {import("./vocabulary.js").Keyword} keyword
   * @param {boolean} mayBeUnfinished
   * @returns {Sought}
   */
  #seek(keyword, mayBeUnfinished) {
    const { word } = keyword;
    let hits = this.#index.search({ queries: termsOf(keyword) });
    if (!hits.length && !keyword.senses.length) {
      const near = { prefix: word.length > (mayBeUnfinished ? 1 : 3), fuzzy: word.length >= LETTERS_FOR_A_TYPO && 1 };
      hits = this.#index.search(stem(word), near);
    }
    return {
      weight: Math.log(1 + this.#entries.length / (hits.length + 3)),
      forms: new Map(hits.flatMap((hit) => hit.terms).map((term) => [term, term === stem(word) ? 1 : OTHER_WORD])),
      ids: new Set(hits.map(({ id }) => id)),
    };
  }

  /**
   * @param {number} id
   * @param {Sought[]} sought
   */
  #judge(id, sought) {
    const { names, labels, questions, passages } = this.#reading(id);
    const present = sought.filter(({ ids }) => ids.has(id));
    /** @type {(worth: (word: Sought, at: number) => number) => number} */
    const share = (worth) => sum(present.map((word, at) => word.weight * worth(word, at)));
    /** The share of the query that a title accounts for, less so if the title says more. */
    const titled = (/** @type {Line} */ title) => {
      const matched = present.filter((word) => likeness(word, title)).length;
      return share((word) => likeness(word, title)) * Math.min(1, matched / (title.length || 1)) ** 2;
    };
    const named = Math.max(...names.map(titled));
    const around = present.map((word) =>
      Math.max(PLACES.name * likeness(word, ...names), PLACES.label * likeness(word, labels), PLACES.elsewhere),
    );
    /** @type {(title: Line, inside?: (word: Sought) => number) => number} */
    const scoreUnder = (title, inside = () => 0) =>
      share((word, at) => Math.max(inside(word), PLACES.title * likeness(word, title), around[at])) +
      NAMED * Math.max(named, titled(title));

    /** @type {{score: number, own: number, passage?: Passage}} */
    let best = { score: scoreUnder(names[0]), own: 0 };
    for (const passage of passages) {
      const inside = (/** @type {Sought} */ word) => passage.worth * likeness(word, passage.line);
      const [score, own] = [scoreUnder(passage.heading, inside), share(inside)];
      if (score > best.score || (score === best.score && own > best.own)) best = { score, own, passage };
    }
    const score = Math.max(best.score, ...questions.map((question) => scoreUnder(question)));
    const isHeaded = Boolean(best.passage && titled(best.passage.heading) > WHOLE);
    return { score, passage: best.passage, isNamed: named > WHOLE, isHeaded };
  }

  /** @param {number} id */
  #reading(id) {
    const reading = this.#readings.get(id) ?? this.#read(this.#entries[id]);
    this.#readings.set(id, reading);
    return reading;
  }

  /**
   * @param {Entry} entry
   * @returns {Reading}
   */
  #read({ name, aliases, questions, summary, labels, sections, notes }) {
    /** @type {(...texts: string[]) => Line} */
    const line = (...texts) => {
      const keywords = texts.flatMap((text) => this.#vocabulary.read(text));
      return { terms: new Set(keywords.flatMap(termsOf)), length: keywords.length };
    };
    /** @type {(text: string, more?: Partial<Passage>) => Passage} */
    const passage = (text, more) => ({ text, line: line(text), heading: line(), worth: PLACES.sentence, ...more });
    return {
      names: [name, ...aliases].map((each) => line(each)),
      labels: line(...labels, ...questions),
      questions: questions.map((each) => line(each)),
      passages: [
        ...sections.flatMap((section) => {
          const [heading, sentences] = [line(section.heading), section.sentences.length ? section.sentences : [""]];
          return sentences.map((text) => passage(text, { section, heading }));
        }),
        passage(summary),
        ...notes.map((text) => passage(text, { worth: PLACES.label })),
      ],
    };
  }
}

/** @param {import("./vocabulary.js").Keyword} keyword */
function termsOf({ word, senses }) {
  return [stem(word), ...senses];
}

/**
 * 1 if one of the lines has the word itself, less if it has only another form, and otherwise 0.
 * @param {Sought} word
 * @param {Line[]} lines
 */
function likeness({ forms }, ...lines) {
  let best = 0;
  for (const [form, worth] of forms) if (worth > best && lines.some(({ terms }) => terms.has(form))) best = worth;
  return best;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
