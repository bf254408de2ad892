// @ts-check
// A guess at whom a fighter means to attack, which saves a tap when it is right.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
import { rollLog } from "../core/index.js";
import { withTies } from "./ties.js";

/**
 * Whoever they hold or are held by; else their last target; else their last attacker; else the first opponent.
 * @type {(fight: Fight, by: Fighter) => Fighter}
 */
export function likelyTarget(fight, by) {
  const everyone = fight.now.fight ?? [];
  const others = everyone.filter(({ id }) => id !== by.id);
  const able = others.filter(({ id }) => !fight.status(id).out);
  const opponents = able.filter(({ side }) => side !== by.side);
  const rolls = rollLog.entries;
  const liked = [
    ...withTies(everyone)([by.id]).map(({ id }) => id),
    ...rolls.filter((roll) => roll.by === by.id).map((roll) => roll.at),
    ...rolls.filter((roll) => roll.at === by.id).map((roll) => roll.by),
  ];
  const candidates = [opponents, others.filter(({ side }) => side !== by.side), able, others].find(
    ({ length }) => length,
  );
  if (!candidates) return fight.now.unnamed;
  return liked.flatMap((id) => candidates.find((each) => each.id === id) ?? [])[0] ?? candidates[0];
}
