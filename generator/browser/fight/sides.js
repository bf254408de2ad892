// @ts-check
// Every side of the fight, with each fighter's condition at a glance. Tapping a fighter makes them the target.
/** @import { Glance } from "./drawing.js" */
/** @import { Fight } from "./fight.js" */
import { el, nameOf } from "../core/index.js";
import { conditionBadges, glance, keyedList, setText, sidesOf } from "./drawing.js";
import { editButton } from "./fighter-dialog.js";

/** @typedef {{key: string, name: string, status: Glance, role: string}} Tile */
/** @typedef {{key: string, title: string, number: number, tiles: Tile[]}} Side */

/** @type {(fight: Fight, signal: AbortSignal) => HTMLElement} */
export function sidesBoard(fight, signal) {
  const board = el("div", { role: "radiogroup", "aria-label": "Against whom" });

  /** @param {Tile} first */
  function tile({ key: id }) {
    const onchange = () => fight.game.choose({ by: fight.pair?.by.id, at: id });
    const radio = el("input", { type: "radio", name: "target", onchange });
    const [name, condition] = [el("b"), el("span")];
    const edit = editButton(fight, id, signal);
    const element = el("div", { class: "fb-fight-tile" }, el("label", {}, radio, name, " ", condition), edit);
    return {
      element,
      /** @param {Tile} now */
      show(now) {
        setText(name, now.name);
        condition.replaceChildren(...conditionBadges(now.status));
        radio.checked = now.role === "target";
        radio.disabled = now.role === "actor";
        edit.setAttribute("aria-label", `Edit ${now.name}`);
        edit.tabIndex = now.role ? 0 : -1; // The arrow keys reach the others, so that Tab need not visit them all.
        element.dataset.role = now.role;
        element.toggleAttribute("data-out", now.status.out);
      },
    };
  }

  const draw = keyedList(board, () => {
    const [title, standing, tiles] = [el("span"), el("small"), el("div")];
    const element = el("div", { class: "fb-fight-side" }, el("h4", {}, title, " ", standing), tiles);
    const drawTiles = keyedList(tiles, tile);
    return {
      element,
      /** @param {Side} side */
      show(side) {
        const able = side.tiles.filter(({ status }) => !status.out).length;
        setText(title, side.title);
        setText(standing, able < side.tiles.length ? `${able} of ${side.tiles.length} can act` : "");
        element.dataset.side = String(side.number % 4);
        drawTiles(side.tiles);
      },
    };
  });

  fight.draws(() => {
    const { pair } = fight;
    const roles = { [pair?.by.id ?? ""]: "actor", [pair?.at.id ?? ""]: "target" };
    const sides = sidesOf(fight.now.fight ?? []).map(({ key, title, members }, number) => ({
      key,
      title,
      number,
      tiles: members.map((each) => ({
        key: each.id,
        name: nameOf(each),
        status: glance(fight, each.id),
        role: roles[each.id] ?? "",
      })),
    }));
    draw(sides);
  }, signal);

  return el("section", { class: "fb-fight-sides" }, el("h3", {}, "Against whom"), board);
}
