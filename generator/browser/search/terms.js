// @ts-check
// Brings a question or a rule down to the stems of the words that say what it is about.
import { stemmer } from "stemmer";
import { american, words } from "./spelling.js";

// English that frames a question. The table's own words are in vocabulary.yaml.
const FRAMING = new Set(
  `a about am an and any anyone anything are as at be been being but by can cant could did do does doesnt doing dont
  explain for from get gets getting got had happen happens has have he hed her hes him his how hows i id if ill im in
  into is isnt it its ive just many may me mean meaning means much must my myself now of on or our please rule rules
  she should so some somebody someone something tell than that thats the their them then there these they theyre this
  those to us was we were what whats when whens where which while who whos why will with work works would you your
  youre yourself`.split(/\s+/),
);

// The forms that a stemmer can't know.
const IRREGULAR = new Map(
  `broke:break broken:break bought:buy caught:catch chose:choose chosen:choose dead:die death:die dies:die died:die
  dealt:deal fell:fall fallen:fall feet:foot fought:fight held:hold hid:hide hidden:hide kept:keep
  lost:lose paid:pay ran:run spent:spend stood:stand struck:strike swept:sweep taught:teach threw:throw thrown:throw
  took:take taken:take went:go goes:go won:win wore:wear worn:wear`
    .split(/\s+/)
    .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
);

/** @type {Map<string, string>} */
const stems = new Map();

/** @param {string} word One of `words`. */
export function stem(word) {
  let found = stems.get(word);
  if (found === undefined) {
    found = stemmer(IRREGULAR.get(word) ?? american(word));
    stems.set(word, found);
  }
  return found;
}

/** @param {string} word One of `words`. */
export function isKeyword(word) {
  return !FRAMING.has(word);
}

/** @param {string} text */
export function terms(text) {
  return words(text).filter(isKeyword).map(stem);
}
