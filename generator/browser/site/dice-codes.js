// @ts-check

/** A pattern for 4D+2, −1D, d20 and 2d6-1. A hyphen is no sign, as in the range 2D-8D. */
export const DICE_CODE = "[+−]?(?:\\d+D\\d*|\\d*d\\d+)(?:[-+−]\\d+(?![\\p{L}\\d]))?";

/**
 * Undefined for a code without a size, in a game that has no usual die.
 * @param {string} code
 * @param {number} die The game's usual size, or 0.
 */
export function diceInWords(code, die) {
  const [, sign, count, size, bonusSign, bonus] = /^([+−]?)(\d*)d(\d*)([-+−]?)(\d*)$/i.exec(code) ?? [];
  if (!size && !die) return undefined;
  const dice = Number(count || 1) === 1 ? `one ${size || die}-sided die` : `${count} dice with ${size || die} sides`;
  const lead = { "+": size ? "add a roll of" : "add", "−": size ? "subtract a roll of" : "take away" }[sign] ?? "roll";
  // The sign of −1D+2 may cover the 2 or not, so the code is read out as it stands.
  const more = bonus ? `, ${bonusSign === "+" ? "plus" : "minus"} ${bonus}` : "";
  return `${code} means: ${lead} ${dice}${more}.`;
}
