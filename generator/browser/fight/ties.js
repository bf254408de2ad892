// @ts-check
// A condition can name another fighter, as a hold does. The engine then needs both in order to speak of either.
/** @import { Fighter } from "../core/state/types.js" */

/**
 * Gives a function from some fighters' ids to those fighters, and everyone who is tied to them, however distantly.
 * @param {Fighter[]} fighters
 */
export function withTies(fighters) {
  const byId = new Map(fighters.map((fighter) => [fighter.id, fighter]));
  /** @type {Map<string, string[]>} */
  const ties = new Map(fighters.map(({ id }) => [id, []]));
  for (const { id, condition } of fighters) {
    for (const other of textsIn(condition).filter((text) => byId.has(text))) {
      ties.get(id)?.push(other);
      ties.get(other)?.push(id);
    }
  }
  return (/** @type {string[]} */ ids) => {
    const found = new Set(ids);
    for (const id of found) for (const other of ties.get(id) ?? []) found.add(other);
    return [...found].flatMap((id) => byId.get(id) ?? []);
  };
}

/** @type {(value: unknown) => string[]} */
function textsIn(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}
