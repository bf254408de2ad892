// @ts-check
// Choosing who fights, from the roster and the game's sample foes: before a fight, and while it runs.
/** @import { Glance } from "./drawing.js" */
/** @import { Fight } from "./fight.js" */
import { button, labelled } from "../character/controls.js";
import { sampleFoes } from "../character/samples.js";
import { el, nameOf } from "../core/index.js";
import { conditionBadges, glance, keyedList, setText, sidesOf } from "./drawing.js";
import { editButton, sideMenu } from "./fighter-dialog.js";

/** @typedef {{has: (id: string) => boolean, set: (ids: string[], isIn: boolean) => unknown}} Chosen */
/** @typedef {{key: string, name: string, status: Glance | null, isIn: boolean}} Row */

/**
 * `withConditions` adds each fighter's badges, and a button to change them.
 * @type {(fight: Fight, chosen: Chosen, signal: AbortSignal, options?: {withConditions?: boolean}) => HTMLElement}
 */
export function lineUp(fight, chosen, signal, { withConditions = false } = {}) {
  const sides = el("div", { class: "fb-fight-line-up" });

  /** @param {Row} first */
  function row({ key: id }) {
    const box = el("input", { type: "checkbox", onchange: () => chosen.set([id], box.checked) });
    const [name, condition, edit] = [el("b"), el("span"), editButton(fight, id, signal)];
    return {
      element: el("li", {}, el("label", {}, box, el("span", {}, name, " ", condition)), withConditions && edit),
      /** @param {Row} now */
      show(now) {
        box.checked = now.isIn;
        setText(name, now.name);
        condition.replaceChildren(...(now.status ? conditionBadges(now.status) : []));
        edit.setAttribute("aria-label", `Edit ${now.name}`);
      },
    };
  }

  const draw = keyedList(sides, (/** @type {{key: string, title: string, number: number, rows: Row[]}} */ first) => {
    let { rows } = first;
    const isWhole = () => rows.every(({ isIn }) => isIn);
    const ids = () => rows.map(({ key }) => key);
    const all = button("", () => chosen.set(ids(), !isWhole()), { class: "fb-tool" });
    const list = el("ul", { class: "fb-fight-rows" });
    const drawRows = keyedList(list, row);
    const element = el("section", {}, el("header", {}, el("h3", {}, first.title), all), list);
    return {
      element,
      show(side) {
        rows = side.rows;
        drawRows(rows);
        setText(all, isWhole() ? "None" : "All");
        all.setAttribute("aria-label", `${all.textContent} of: ${side.title}`);
        element.dataset.side = String(side.number % 4);
      },
    };
  });

  fight.draws(() => {
    const described = sidesOf(fight.now.fighters).map(({ key, title, members }, number) => ({
      key,
      title,
      number,
      rows: members.map((each) => ({
        key: each.id,
        name: nameOf(each),
        status: withConditions ? glance(fight, each.id) : null,
        isIn: chosen.has(each.id),
      })),
    }));
    draw(described);
  }, signal);
  return sides;
}

/**
 * It is hidden in a game that has no sample foes.
 * @type {(fight: Fight, onAdded?: (ids: string[]) => unknown) => HTMLElement}
 */
export function samples(fight, onAdded) {
  const side = sideMenu(fight, "foes");
  const head = el("header", {}, el("h3", {}, "Sample foes"), labelled("Add them to", side));
  const section = el("section", { class: "fb-fight-samples", hidden: true }, head);
  fight.page.attempt(async () => {
    const list = await sampleFoes(fight.game, (ids) => {
      for (const id of ids) fight.game.edit(id, (each) => Object.assign(each, { side: side.value }));
      onAdded?.(ids);
    });
    section.append(list);
    section.hidden = list.hidden;
  });
  return section;
}
