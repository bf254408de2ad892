// @ts-check
// Decides the order of search results: whole names first, then answers, and in both the game being read.
import { Answers } from "./answers.js";
import { MATCH, Names } from "./names.js";
import { words } from "./spelling.js";
import { Vocabulary } from "./vocabulary.js";

const WEAKEST = 0.3; // Answers under this share of the best one's score are left out.

/**
 * @typedef {{heading: string, anchor: string, sentences: string[]}} Section
 *
 * @typedef {object} Entry See `Findable` in views/search.py.
 * @property {string} name
 * @property {string[]} aliases
 * @property {string[]} questions
 * @property {string} url
 * @property {string} system
 * @property {string} where
 * @property {string} what
 * @property {number} tier
 * @property {string} summary
 * @property {string[]} labels
 * @property {Section[]} sections
 * @property {string[]} notes
 *
 * @typedef {object} Result
 * @property {Entry} entry
 * @property {string} [alias] The one that it was found by.
 * @property {Section} [section] The part of it that was found.
 * @property {string} [sentence] The one that answers.
 * @property {Set<string>} [terms] Those to mark.
 */

export class Ranking {
  isReady = false;
  #entries;
  #names;
  #answers;
  #vocabulary;
  /** @type {Map<string, string>} Each system's id by the words of its short name. */
  #systems;

  /**
   * Names work at once, and text once `ready` resolves.
   * @param {{entries: Entry[], vocabulary: string[][]}} index The entries are in the order that settles ties.
   */
  constructor({ entries, vocabulary }) {
    this.#entries = entries;
    this.#names = new Names(entries);
    this.#vocabulary = new Vocabulary(vocabulary);
    this.#answers = new Answers(entries, this.#vocabulary);
    this.#systems = new Map(entries.filter(({ system }) => system).map((each) => [spaced(each.where), each.system]));
    this.ready = this.#answers.ready.then(() => {
      this.isReady = true;
    });
  }

  /**
   * Every match, best first.
   * @param {string} query
   * @param {string} [reading] The id of the system whose page is open.
   * @returns {Result[]}
   */
  search(query, reading = "") {
    const { here, rest } = this.#systemAskedFor(query) ?? { here: reading, rest: query };
    const named = this.#named(query, here);
    const answers = this.#answered(rest, here);
    const isHere = (/** @type {Result} */ { entry }) => Boolean(here) && entry.system === here;
    const exact = named.filter(({ match }) => match <= MATCH.sameLetters);
    // If only other games have the name, one of them is enough before what this game has to say.
    const namesakes = here && !exact.some(isHere) ? exact.slice(0, 1) : exact;
    const ranked = [
      ...exact.filter(isHere),
      ...answers.filter((answer) => answer.isNamed && isHere(answer)),
      ...answers.filter((answer) => answer.isHeaded && isHere(answer)),
      ...(this.#vocabulary.has(query) ? namesakes : named), // A word of the table is no typo.
      ...answers,
      ...named,
    ];
    /** @type {Map<Entry, Result>} */
    const found = new Map();
    for (const result of ranked) if (!found.has(result.entry)) found.set(result.entry, result);
    return [...found.values()];
  }

  /**
   * A game named beside other words is the one meant, whichever is being read.
   * @param {string} query
   */
  #systemAskedFor(query) {
    const asked = spaced(query);
    for (const [name, here] of this.#systems) {
      if (name.trim() && asked !== name && asked.includes(name)) return { here, rest: asked.replace(name, " ") };
    }
    return null;
  }

  /**
   * @param {string} query
   * @param {string} here
   */
  #named(query, here) {
    return this.#names
      .search(query)
      .map((hit) => ({ ...hit, entry: this.#entries[hit.id], alias: hit.isAlias ? hit.name : "" }))
      .sort(
        (a, b) =>
          a.match - b.match ||
          away(a.entry, here) - away(b.entry, here) ||
          a.untyped - b.untyped ||
          Number(a.isAlias) - Number(b.isAlias) ||
          a.entry.tier - b.entry.tier ||
          a.name.localeCompare(b.name, undefined, { sensitivity: "base" }) ||
          a.id - b.id,
      );
  }

  /**
   * @param {string} query
   * @param {string} here
   */
  #answered(query, here) {
    const answers = this.#answers.search(query).sort((a, b) => b.score - a.score);
    return answers
      .filter(({ score }) => score >= answers[0].score * WEAKEST)
      .map(({ id, passage, ...answer }) => {
        const sentence = answer.isHeaded ? undefined : passage?.text;
        const where = answer.isNamed ? {} : { section: passage?.section, sentence };
        return { entry: this.#entries[id], ...answer, ...where };
      })
      .sort((a, b) => away(a.entry, here) - away(b.entry, here));
  }
}

/**
 * 1 if a game is being read and the entry is from elsewhere, and otherwise 0.
 * @param {Entry} entry
 * @param {string} here
 */
function away(entry, here) {
  return Number(Boolean(here) && entry.system !== here);
}

/** @param {string} text */
function spaced(text) {
  return ` ${words(text).join(" ")} `;
}
