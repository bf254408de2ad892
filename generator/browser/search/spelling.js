// @ts-check
// Brings the ways in which people type one name to the same letters.

/** @type {[RegExp, string][]} */
const BRITISH = [
  [/oeuv/g, "euv"],
  [/(?<=\p{L}{2})our/gu, "or"],
  [/ence/g, "ense"],
  [/(?<=\p{L}{3}[iy])s(?=e|ing|ation)/gu, "z"],
  [/(?<=\p{L}{2}[btv])red/gu, "ered"],
  [/(?<=\p{L}{2}[btv])re/gu, "er"],
  [/(?<=uv)ring/g, "ering"],
  [/ell(?=ed|ing|er)/g, "el"],
  [/grey/g, "gray"],
];

// Unicode gives these no plain letter to fall back on, and an English keyboard lacks them.
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { œ: "oe", æ: "ae", ß: "ss", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ħ: "h" };
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/**
 * Lower-case words without accents or apostrophes. Scripts that use no spaces give a word for each sign.
 * @param {string} text
 * @returns {string[]}
 */
export function words(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’]/g, "")
    .replace(UNPLAIN, (letter) => PLAIN_LETTERS[letter])
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{M}*/gu, " $& ");
  return plain.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? [];
}

/** The words run together, for a comparison that ignores spaces and hyphens. @param {string} text */
export function letters(text) {
  return words(text).join("");
}

/**
 * The text in American spelling. Names and queries both pass through here, so a rule that overreaches does no harm.
 * @param {string} text
 */
export function american(text) {
  return BRITISH.reduce((result, [british, replacement]) => result.replace(british, replacement), text);
}

/**
 * The letters of a name without its spaces and hyphens: as written, and in American spelling.
 * @param {string} name
 */
export function spellings(name) {
  const written = letters(name);
  return written ? new Set([written, american(written)]) : [];
}

/**
 * Each way to swap two neighbouring letters. That is one slip of the fingers, but an edit distance of two.
 * @param {string} text
 */
export function swaps(text) {
  const swapped = (/** @type {number} */ at) => text.slice(0, at) + text[at + 1] + text[at] + text.slice(at + 2);
  return Array.from({ length: text.length - 1 }, (_, at) => swapped(at));
}
