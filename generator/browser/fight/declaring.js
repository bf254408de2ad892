// @ts-check
// Declaring maneuvers, in games whose order of turns depends on them. It takes one tap a fighter.
/** @import { Present } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
import { button } from "../character/controls.js";
import { el, nameOf } from "../core/index.js";
import { keyedList, openDialog, reveal, setText } from "./drawing.js";
import { maneuverList } from "./maneuvers.js";
import { likelyTarget } from "./targets.js";

/** What was declared in the round before this one. @param {Present} now */
export function lastDeclared({ events, turn }) {
  const last = events.findLast((event) => event.turn && (event.starts || event.turn.round !== turn?.round))?.turn;
  return last && last.round !== turn?.round ? last.declared : {};
}

/** @type {(fight: Fight, signal: AbortSignal) => void} */
export function declare(fight, signal) {
  const { game } = fight;
  const able = () => (game.now.fight ?? []).filter(({ id }) => !fight.status(id).out);
  /** Sent to the engine, which has yet to answer. @type {Record<string, string[]>} */
  const sent = {};
  const declared = () => ({ ...game.now.turn?.declared, ...sent });
  const waiting = () => {
    const done = declared();
    return able().filter(({ id }) => !(id in done));
  };
  const repeatable = () => {
    const last = lastDeclared(game.now);
    return Object.fromEntries(waiting().flatMap(({ id }) => (last[id] ? [[id, last[id]]] : [])));
  };

  openDialog("Declare", signal, (life, close) => {
    /** @type {string | undefined} */
    let who = waiting()[0]?.id ?? fight.pair?.by.id;
    let count = 1;
    /** @type {string[]} */
    let picked = [];
    const people = el("div", { class: "fb-fight-declarers", role: "radiogroup", "aria-label": "Who declares" });
    const prompt = el("p", { role: "status" });
    const maneuvers = maneuverList(fight, pick, life);
    const fewer = button("−", () => setCount(count - 1), { "aria-label": "One action fewer" });
    const more = button("+", () => setCount(count + 1), { "aria-label": "One more action" });
    const counter = el("output");
    const round = fight.rules.fighting.round.toLowerCase();
    const again = button(`The rest as last ${round}`, () => send(repeatable()));

    /** @param {string | undefined} id */
    function turnTo(id) {
      [who, count, picked] = [id, 1, []];
      if (!id) return close();
      fight.redraw();
    }

    /** @param {number} wanted */
    function setCount(wanted) {
      count = Math.max(wanted, 1);
      if (who && picked.length >= count) send({ [who]: picked });
      else fight.redraw();
    }

    /** @param {string} id */
    function pick(id) {
      picked.push(id);
      setCount(count);
    }

    /** @param {Record<string, string[]>} plans */
    async function send(plans) {
      Object.assign(sent, plans);
      turnTo(waiting()[0]?.id);
      await fight.move({ declare_all: plans });
      for (const id of Object.keys(plans)) if (sent[id] === plans[id]) delete sent[id];
    }

    /** @param {{key: string, name: string, plan: string, isChosen: boolean}} first */
    function person({ key: id }) {
      const radio = el("input", { type: "radio", name: "declarer", onchange: () => turnTo(id) });
      const [name, plan] = [el("b"), el("small")];
      const element = el("label", { class: "fb-fight-place" }, radio, name, " ", plan);
      const show = (/** @type {Parameters<typeof person>[0]} */ now) => {
        radio.checked = now.isChosen;
        setText(name, now.name);
        setText(plan, now.plan);
        if (now.isChosen) reveal(people, element);
      };
      return { element, show };
    }

    const drawPeople = keyedList(people, person);
    const names = (/** @type {string[]} */ ids) => ids.map((id) => fight.nameOfRoll(id)).join(", ");
    fight.draws(() => {
      const plans = declared();
      const planOf = (/** @type {string} */ id) => (id in plans ? names(plans[id]) || "nothing" : "…");
      const row = (/** @type {{id: string, name: string}} */ each) => ({
        key: each.id,
        name: nameOf(each),
        plan: planOf(each.id),
        isChosen: each.id === who,
      });
      drawPeople(able().map(row));
      again.hidden = !Object.keys(repeatable()).length;
      const by = fight.now.fight?.find(({ id }) => id === who);
      if (!by) return;
      const at = fight.pair?.by === by ? fight.pair.at : likelyTarget(fight, by);
      const progress = count > 1 ? `${names(picked)}${picked.length ? ", then" : "First"}…` : "";
      setText(prompt, `${nameOf(by)}, with odds against ${nameOf(at)}. ${progress}`);
      setText(counter, count > 1 ? `${count} actions` : "1 action");
      maneuvers.show({ by, at });
    }, life);

    const nothing = button("Nothing", () => who && send({ [who]: [] }));
    const tools = el("div", { class: "fb-fight-count" }, fewer, counter, more, nothing, again);
    return [people, tools, prompt, maneuvers.element];
  });
}
