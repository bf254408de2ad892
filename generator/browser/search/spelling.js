// Brings the ways in which people type one name to the same letters.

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

/** Lower-case words without accents or apostrophes. Scripts that use no spaces give a word for each sign. */
export function words(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’]/g, "")
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{M}*/gu, " $& ");
  return plain.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? [];
}

/** It is applied to names and queries alike, so a rule that overreaches does no harm. */
export function american(text) {
  return BRITISH.reduce((result, [british, replacement]) => result.replace(british, replacement), text);
}

const terms = new Map();

/** A word as the text index holds it. */
export function term(word) {
  if (!terms.has(word)) terms.set(word, american(word));
  return terms.get(word);
}

/** The letters of a name without its spaces and hyphens: as written, and in American spelling. */
export function spellings(name) {
  const letters = words(name).join("");
  return letters ? new Set([letters, american(letters)]) : [];
}

/** Each way to swap two neighbouring letters. That is one slip of the fingers, but an edit distance of two. */
export function swaps(letters) {
  return Array.from(
    { length: letters.length - 1 },
    (_, at) => letters.slice(0, at) + letters[at + 1] + letters[at] + letters.slice(at + 2),
  );
}
