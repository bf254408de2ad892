// @ts-check
// Fighters who arrive in a file or a link. One with the name of someone on the roster may be a newer version of them.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./page.js" */
import { action, ask, gameOf, nameOf, newId, sideOf, store } from "../core/index.js";

/**
 * `fields` and `differences` are as in engine/fighters/updates.py.
 * @typedef {{kept: Fighter, newer: Fighter, fields: Partial<Fighter>, differences: string[]}} Update
 */

/**
 * What it would change to lay this fighter over their namesake on the roster, if they have one.
 * @type {(newer: Fighter) => Promise<Update | undefined>}
 */
export async function updateBy(newer) {
  const kept = gameOf(newer.system).now.fighters.find(({ name }) => isSameName(name, newer.name));
  return kept && { kept, newer, ...(await ask({ do: "update_of", game: newer.system, kept, newer })) };
}

/**
 * Adds each fighter to their game, with a number after a name that is taken. Returns them as they now are.
 * @param {Fighter[]} arriving
 * @param {Pick<Update, "kept" | "newer">[]} [known] Those who came with them and are here already, whom a condition may name.
 */
export function addFighters(arriving, known = []) {
  const ids = new Map(arriving.map(({ id }) => [id, newId()]));
  for (const { newer, kept } of known) ids.set(newer.id, kept.id);
  store.persist();
  return [...new Set(arriving.map(({ system }) => system))].flatMap((system) => {
    const [game, ofGame] = [gameOf(system), arriving.filter((each) => each.system === system)];
    const roster = [...game.now.fighters];
    const added = ofGame.map((fighter) => {
      const isTaken = roster.some((other) => isSameName(other.name, fighter.name));
      const name = isTaken ? numberedNames(fighter.name, 1, [...roster, ...ofGame])[0] : fighter.name;
      const condition = JSON.parse(JSON.stringify(fighter.condition), (_, value) => ids.get(value) ?? value);
      roster.push({ ...fighter, id: ids.get(fighter.id) ?? "", name, condition });
      return roster[roster.length - 1];
    });
    // A player's first character is the one whom they mean to roll for.
    game.add(added, { acts: !game.now.by && sideOf(added[0]) !== "foes" });
    return added;
  });
}

/** @param {Update[]} updates */
export function applyUpdates(updates) {
  for (const { kept, fields } of updates) gameOf(kept.system).edit(kept.id, (each) => Object.assign(each, fields));
  return updates;
}

/** @type {(page: Page, arrivals: {added?: Fighter[], updated?: Update[], notes?: string[]}) => void} */
export function reportArrivals({ notice, systems }, { added = [], updated = [], notes = [] }) {
  const changed = updated.map(({ kept }) => kept);
  const isMixed = new Set([...added, ...changed].map(({ system }) => system)).size > 1;
  const named = (/** @type {Fighter} */ each) => nameOf(each) + (isMixed ? ` (${systems.get(each.system)})` : "");
  const said = (/** @type {string} */ verb, /** @type {Fighter[]} */ all) =>
    all.length ? `${verb} ${all.length > 8 ? `${all.length} fighters` : all.map(named).join(", ")}. ` : "";
  const undo = () => {
    for (const { system, id } of added) gameOf(system).remove([id]);
    const before = (/** @type {any} */ { kept, fields }) => Object.keys(fields).map((key) => [key, kept[key]]);
    applyUpdates(updated.map((update) => ({ ...update, fields: Object.fromEntries(before(update)) })));
    notice.clear();
  };
  const text = `${said("Added", added)}${said("Updated", changed)}`.trim();
  if (text) notice.tell(text, notes, action("Undo", undo));
  else notice.tell("Everyone in that file is here already.", notes);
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
export function isSameName(one, other) {
  return nameOf({ name: one }).toLowerCase() === nameOf({ name: other }).toLowerCase();
}
