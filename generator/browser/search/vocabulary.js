// @ts-check
// Knows which words and phrases players use for the same thing. They come from vocabulary.yaml.
import { words } from "./spelling.js";
import { isKeyword, stem } from "./terms.js";

// These may stand inside a phrase, so that "knock him out" is "knock out".
const FILLERS = new Set("a an the my your his her its their me him them it someone someones somebody".split(" "));
const DICE_CODE = /^(\d+d\d*|d\d+)$/;

/** @typedef {{word: string, senses: string[]}} Keyword A sense is a term that all phrases of one meaning share. */

export class Vocabulary {
  /** @type {Map<string, string[]>} */
  #senses = new Map();
  /** @type {Map<string, number>} The length of the longest phrase that begins with each stem. */
  #longest = new Map();
  #phrases;

  /** @param {string[][]} groups The phrases of each meaning. */
  constructor(groups) {
    this.#phrases = new Set(groups.flat().map((phrase) => words(phrase).join(" ")));
    groups.forEach((phrases, number) => {
      for (const stems of phrases.map((phrase) => bare(phrase).map(stem))) {
        const key = stems.join(" ");
        this.#senses.set(key, [...new Set([...(this.#senses.get(key) ?? []), `#${number}`])]);
        this.#longest.set(stems[0], Math.max(stems.length, this.#longest.get(stems[0]) ?? 0));
      }
    });
  }

  /** @param {string} text */
  has(text) {
    return this.#phrases.has(words(text).join(" "));
  }

  /**
   * Each keyword, with the senses of the longest phrase that it is part of.
   * @param {string} text
   * @returns {Keyword[]}
   */
  read(text) {
    const all = bare(text);
    const stems = all.map(stem);
    const found = [];
    for (let at = 0, length = 1; at < all.length; at += length) {
      const sensesOfPhrase = () => this.#senses.get(stems.slice(at, at + length).join(" "));
      length = this.#longest.get(stems[at]) ?? 1;
      while (length > 1 && !sensesOfPhrase()) length--;
      const senses = sensesOfPhrase() ?? [];
      for (const word of all.slice(at, at + length)) if (isKeyword(word)) found.push({ word, senses });
    }
    return found;
  }

  /**
   * Like `read`. Whoever types a dice code may be asking how to read one.
   * @param {string} query
   */
  readQuery(query) {
    const senses = this.read("dice code")[0].senses;
    return this.read(query).map((each) => (DICE_CODE.test(each.word) ? { ...each, senses } : each));
  }
}

/** @param {string} text */
function bare(text) {
  return words(text).filter((word) => !FILLERS.has(word));
}
