// @ts-check
// Fighters who arrive in a file or a link. They join the roster, and never take anyone's place.
/** @import { Game } from "../core/state/game.js" */
/** @import { Fighter } from "../core/state/types.js" */
import { gameOf, nameOf, newId, store } from "../core/index.js";

/**
 * Adds each fighter to their game, unless they are there already. Returns those who were added, as they now are.
 * @param {Fighter[]} fighters
 */
export function addFighters(fighters) {
  store.persist();
  return [...new Set(fighters.map(({ system }) => system))].flatMap((system) =>
    addTo(
      gameOf(system),
      fighters.filter((fighter) => fighter.system === system),
    ),
  );
}

/** @type {(game: Game, arriving: Fighter[]) => Fighter[]} */
function addTo(game, arriving) {
  const roster = [...game.now.fighters];
  const ids = new Map(arriving.map((fighter) => [fighter.id, twinOf(fighter, roster, arriving)?.id ?? newId()]));
  const fresh = arriving.filter((fighter) => !game.fighter(ids.get(fighter.id)));
  const added = fresh.map((fighter) => {
    const isTaken = roster.some((other) => isSameName(other.name, fighter.name));
    const name = isTaken ? numberedNames(fighter.name, 1, [...roster, ...fresh])[0] : fighter.name;
    const condition = JSON.parse(JSON.stringify(fighter.condition), (_, value) => ids.get(value) ?? value);
    roster.push({ ...fighter, id: ids.get(fighter.id) ?? "", name, condition });
    return roster[roster.length - 1];
  });
  // A player's first character is the one whom they mean to roll for.
  if (added.length) game.add(added, { acts: !game.now.by && added[0].side !== "foes" });
  return added;
}

/**
 * Whoever on the roster already has all that this fighter brings. `party` is those whom their condition may name.
 * @type {(fighter: Fighter, roster: Fighter[], party?: Fighter[]) => Fighter | undefined}
 */
export function twinOf(fighter, roster, party = []) {
  const sorted = (/** @type {object} */ values) => Object.entries(values).map(String).sort();
  const build = (/** @type {Fighter} */ each) =>
    JSON.stringify([nameOf(each), each.style, sorted(each.stats), sorted(each.maneuvers), [...each.has].sort()]);
  // Ids differ from one opening of a file to the next.
  const names = new Map([...roster, ...party].map(({ id, name }) => [id, name]));
  const withoutIds = (/** @type {unknown} */ value) => JSON.stringify(value, (_, part) => names.get(part) ?? part);
  return roster.find(
    (other) =>
      build(other).toLowerCase() === build(fighter).toLowerCase() &&
      [other.side, "party"].includes(fighter.side) &&
      [other.notes, ""].includes(fighter.notes) &&
      Object.entries(fighter.condition).every(
        ([name, value]) => withoutIds(value) === withoutIds(other.condition[name]),
      ),
  );
}

/**
 * Names that none of `others` has: "Thug", or "Thug 1" to "Thug 3", and after those "Thug 4".
 * @type {(name: string, count: number, others: {name: string}[]) => string[]}
 */
export function numberedNames(name, count, others) {
  const isFree = (/** @type {string} */ wanted) => !others.some((other) => isSameName(other.name, wanted));
  const stem = nameOf({ name }).replace(/ \d+$/, "").slice(0, 95);
  if (count === 1 && isFree(name) && isFree(`${stem} 1`)) return [name];
  const names = [];
  for (let number = isFree(stem) ? 1 : 2; names.length < count; number++) {
    if (isFree(`${stem} ${number}`)) names.push(`${stem} ${number}`);
  }
  return names;
}

/** @type {(one: string, other: string) => boolean} */
function isSameName(one, other) {
  return nameOf({ name: one }).toLowerCase() === nameOf({ name: other }).toLowerCase();
}
