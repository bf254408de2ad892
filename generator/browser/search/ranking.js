// @ts-check
// Decides the order of search results: whole names first, then answers, and in both the game being read.
import { Answers } from "./answers.js";
import { MATCH, Names } from "./names.js";
import { spellings, words } from "./spelling.js";

const ELSEWHERE = 0.5; // What an answer from another game is worth beside one from this game.
const TIER_COST = 0.015;
const WEAKEST = 0.3; // Answers under this share of the best one's score are left out.

/**
 * @typedef {{heading: string, anchor: string, sentences: string[]}} Section
 *
 * @typedef {object} Entry See `Findable` in views/search.py.
 * @property {string} name
 * @property {string[]} aliases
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
  /** @type {Map<string, string>} Each system's id by the words of its short name. */
  #systems;

  /**
   * Names work at once, and text once `ready` resolves.
   * @param {Entry[]} entries In the order that settles ties.
   */
  constructor(entries) {
    this.#entries = entries;
    this.#names = new Names(entries);
    this.#answers = new Answers(entries);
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
    const ranked = [
      ...exact.filter(isHere),
      ...this.#headed(query, here),
      ...answers.filter((answer) => answer.isNamed && isHere(answer)),
      ...named,
      ...answers,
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
    const away = (/** @type {Entry} */ entry) => Number(Boolean(here) && entry.system !== here);
    return this.#names
      .search(query)
      .map((hit) => ({ ...hit, entry: this.#entries[hit.id], alias: hit.isAlias ? hit.name : "" }))
      .sort(
        (a, b) =>
          a.match - b.match ||
          away(a.entry) - away(b.entry) ||
          a.untyped - b.untyped ||
          Number(a.isAlias) - Number(b.isAlias) ||
          a.entry.tier - b.entry.tier ||
          a.name.localeCompare(b.name, undefined, { sensitivity: "base" }) ||
          a.id - b.id,
      );
  }

  /**
   * In the game being read, a heading is as good as a name.
   * @param {string} query
   * @param {string} here
   * @returns {Result[]}
   */
  #headed(query, here) {
    const asked = [...spellings(query)].at(-1);
    return this.#entries
      .filter(({ system }) => here && asked && system === here)
      .flatMap((entry) => entry.sections.map((section) => ({ entry, section })))
      .filter(({ section }) => [...spellings(section.heading)].at(-1) === asked);
  }

  /**
   * @param {string} query
   * @param {string} here
   */
  #answered(query, here) {
    const answers = this.#answers
      .search(query)
      .map(({ id, score, passage, isNamed, terms }) => {
        const entry = this.#entries[id];
        const isAway = here && entry.system && entry.system !== here;
        const where = isNamed ? {} : { section: passage?.section, sentence: passage?.text };
        return {
          entry,
          terms,
          isNamed,
          score: score * (isAway ? ELSEWHERE : 1) * (1 - entry.tier * TIER_COST),
          ...where,
        };
      })
      .sort((a, b) => b.score - a.score);
    return answers.filter(({ score }) => score >= answers[0].score * WEAKEST);
  }
}

/** @param {string} text */
function spaced(text) {
  return ` ${words(text).join(" ")} `;
}
