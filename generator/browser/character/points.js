// @ts-check
// A fighter's account of points. Rolls spend from it in the engine; awards and purchases change the stat behind it.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Page } from "./page.js" */
import { action, ask, countOnce, html, loadData, nameOf } from "../core/index.js";
import { assess } from "./reading.js";

/** @typedef {{label: string, value: number, account: {stat: string, pays_learning: boolean}}} Account What is left. */

/**
 * One line of a sheet: what is left, and the ways to add to it or take from it.
 * @type {(page: Page, id: string, account: Account) => unknown}
 */
export function accountView(page, id, account) {
  const { label, value: left } = account;
  const enter = (/** @type {number} */ sign) => (/** @type {any} */ tap) => {
    const field = tap.target.parentElement.querySelector("input");
    const amount = /^\s*\d{1,6}\s*$/.test(field.value) ? Number(field.value) : 0;
    countOnce(tap);
    page.attempt(async () => {
      if (!amount) return page.notice.complain("Type how many points, as a whole number.");
      if (sign < 0 && amount > left) return page.notice.complain(`That is too many. ${label}: ${left}.`);
      const undo = await transfer(page, id, account, sign * amount);
      field.value = "";
      page.notice.tell(`${label}: ${left} → ${left + sign * amount}.`, [], action("Undo", undo));
    });
  };
  return html`<p class="fb-spread fb-sheet-account" role="group" aria-label=${label}>
    <span>${label} <b>${left}</b></span>
    <input inputmode="numeric" autocomplete="off" placeholder="Points" aria-label="Points to award or spend">
    ${action("Award", enter(1))} ${action("Spend", enter(-1))}
  </p>`;
}

/**
 * Whether learning takes this fighter's points. One who was never given any is being built on the GM's budget.
 * @param {any} fighting The game's rules for it.
 * @param {Fighter} fighter
 */
export function paysToLearn({ conditions }, { stats }) {
  return Object.values(conditions).some(({ account }) => account?.pays_learning && account.stat in stats);
}

/**
 * Changes how often a fighter holds a maneuver, and settles the difference in price with their account.
 * @type {(page: Page, fighter: Fighter, maneuver: string, hold: (fighter: Fighter) => void) => Promise<void>}
 */
export async function buy(page, fighter, maneuver, hold) {
  const [{ game, notice }, { id }, changed] = [page, fighter, structuredClone(fighter)];
  hold(changed);
  const [before, after, statuses] = await Promise.all([
    assess(fighter),
    assess(changed),
    ask({ do: "conditions", ...game.everyone, only: [id], fields: true }),
  ]);
  /** @type {Account} */
  const account = statuses[id].fields.find((/** @type {any} */ each) => each.account?.pays_learning);
  const { name } = (await loadData(`syllabus/${game.system}`)).maneuvers[maneuver];
  const [price, { label, value: left }] = [Math.ceil(after.assessment.cost - before.assessment.cost), account];
  let paid = Math.max(Math.min(price, left), 0);
  if (price > left) {
    const answers = ["Don’t learn it", "Learn it without paying", ...(left ? [`Learn it for ${left}`] : [])];
    const answer = await notice.choose(`${name} costs ${price}, and ${nameOf(fighter)} has only ${left}.`, [], answers);
    if (answer < 1) return;
    if (answer === 1) paid = 0;
  }
  game.edit(id, /** @type {any} */ (hold));
  if (paid) {
    const refund = await transfer(page, id, account, -paid);
    const unlearn = () => {
      game.edit(id, (each) => Object.assign(each, { maneuvers: fighter.maneuvers }));
      refund();
    };
    const buttons = [action("Undo", unlearn), action("Keep it without paying", refund)];
    notice.tell(`Paid ${paid} for ${name}. ${label}: ${left - paid}.`, [], ...buttons);
  } else if (price < 0) {
    const refund = () => {
      notice.clear();
      page.attempt(() => transfer(page, id, account, -price));
    };
    notice.tell(`${name} was worth ${-price}. ${label}: ${left}.`, [], action(`Give back ${-price}`, refund));
  }
}

/**
 * Adds to the account's stat, and gives what takes that back.
 * @type {(page: Page, id: string, account: Account, amount: number) => Promise<() => void>}
 */
async function transfer({ game, notice }, id, { account: { stat } }, amount) {
  const fighter = game.fighter(id);
  const reading = fighter && (await assess(fighter));
  const start = Number(reading?.character.stats[stat] ?? reading?.stats[stat]);
  const set = (/** @type {number} */ points) => game.edit(id, ({ stats }) => Object.assign(stats, { [stat]: points }));
  set(start + amount);
  return () => {
    set(start);
    notice.clear();
  };
}
