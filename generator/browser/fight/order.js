// @ts-check
// The order of turns. Tapping a place in it chooses who acts; a dialog moves the places by hand.
/** @import { Fight } from "./fight.js" */
import { button } from "../character/controls.js";
import { el, nameOf } from "../core/index.js";
import { keyedList, openDialog, reveal, setAttribute, setText, sidesOf } from "./drawing.js";

/** @param {Fight} fight */
function places(fight) {
  const { turn, fight: fighters } = fight.now;
  if (!turn || !fighters) return [];
  const byId = new Map(fighters.map((fighter) => [fighter.id, fighter]));
  const sides = sidesOf(fighters).map(({ key }) => key);
  return turn.order.flatMap(({ fighter: id, action, value, maneuver, tied }, index) => {
    const fighter = byId.get(id);
    if (!fighter) return []; // Deleted from the roster. The next move takes them out.
    const { out, due } = fight.status(id);
    const rolls = action === 1 ? due.map((roll) => fight.nameOfRoll(roll)).join(", ") : "";
    const plan = [maneuver && fight.nameOfRoll(maneuver), action > 1 && `action ${action}`, tied && "tied"];
    return {
      key: `${id} ${action}`,
      id,
      index,
      name: nameOf(fighter),
      value,
      note: out ? rolls || "out" : plan.filter(Boolean).join(" · "),
      side: sides.indexOf(fighter.side),
      state: index === turn.current ? "now" : out && !rolls ? "out" : index < turn.current ? "done" : "waiting",
      opensPass: index > 0 && action > turn.order[index - 1].action,
    };
  });
}

/** @typedef {ReturnType<typeof places>[number]} Place */

/** @type {(fight: Fight, signal: AbortSignal) => {element: HTMLElement, anticipate: () => void}} */
export function turnOrder(fight, signal) {
  const list = el("div", { role: "radiogroup", "aria-label": "Who acts, in order of turns" });
  let tapped = "";
  let shownTurn = "";

  const draw = keyedList(list, (/** @type {Place & {acts: boolean}} */ { key, id }) => {
    const onchange = () => {
      tapped = key;
      if (fight.pair?.by.id === id) fight.redraw();
      else fight.chooseActor(id);
    };
    const radio = el("input", { type: "radio", name: "actor", onchange });
    const [name, value, note] = [el("b"), el("span"), el("small")];
    const element = el("label", { class: "fb-fight-place" }, radio, name, " ", value, " ", note);
    return {
      element,
      show(place) {
        radio.checked = place.acts;
        setText(name, place.name);
        setText(value, place.value);
        setText(note, place.note);
        setAttribute(radio, "aria-current", place.state === "now" && "step");
        setAttribute(element, "data-opens-pass", place.opensPass && "");
        Object.assign(element.dataset, { state: place.state, side: place.side % 4 });
      },
    };
  });

  fight.draws(() => {
    const all = places(fight);
    const now = all.find(({ state }) => state === "now");
    const actor = fight.pair?.by.id;
    const own = all.filter(({ id }) => id === actor);
    const turn = `${fight.now.turn?.round} ${now?.key} ${now?.index}`;
    if (turn !== shownTurn) tapped = "";
    const acting = own.find(({ key }) => key === tapped) ?? own.find(({ state }) => state !== "done") ?? own[0];
    draw(all.map((place) => ({ ...place, acts: place === acting })));
    list.querySelector("[data-coming]")?.removeAttribute("data-coming");
    if (turn !== shownTurn) reveal(list, list.querySelector("[data-state=now]"));
    shownTurn = turn;
  }, signal);

  return {
    element: el("section", { class: "fb-fight-order" }, el("h3", {}, "Who acts"), list),
    /** Answers a tap on Next at once, by marking whose turn it will probably be. */
    anticipate: () => list.querySelector("[data-state=waiting]:not([data-coming])")?.setAttribute("data-coming", ""),
  };
}

/** @type {(fight: Fight, signal: AbortSignal) => void} */
export function changeOrder(fight, signal) {
  openDialog("Change the order", signal, (life) => {
    const list = el("ol", { class: "fb-fight-rows" });
    const draw = keyedList(list, (/** @type {Place & {isLast: boolean}} */ first) => {
      let place = first;
      // They are never disabled, which would take the focus from someone who has moved a fighter to the top.
      const control = (/** @type {string} */ text, /** @type {() => object} */ move) => {
        const made = button(text, () => made.matches("[aria-disabled]") || fight.move(move()));
        return made;
      };
      const earlier = control("↑", () => ({ from: place.index, to: place.index - 1 }));
      const later = control("↓", () => ({ from: place.index, to: place.index + 1 }));
      const now = control("Now", () => ({ goto: place.index }));
      const about = el("span");
      const element = el("li", {}, about, earlier, later, now);
      return {
        element,
        show(latest) {
          place = latest;
          about.replaceChildren(el("b", {}, place.name), el("small", {}, `${place.value} ${place.note}`));
          element.dataset.state = place.state;
          earlier.setAttribute("aria-label", `Earlier: ${place.name}`);
          later.setAttribute("aria-label", `Later: ${place.name}`);
          now.setAttribute("aria-label", `Now it is the turn of ${place.name}`);
          setAttribute(earlier, "aria-disabled", place.index === 0 && "true");
          setAttribute(later, "aria-disabled", place.isLast && "true");
          setAttribute(now, "aria-disabled", place.state === "now" && "true");
        },
      };
    });
    const drawAll = () => draw(places(fight).map((place, at, all) => ({ ...place, isLast: at === all.length - 1 })));
    fight.draws(drawAll, life);
    return [list, fight.rules.fighting.order && button("Start the order afresh", () => fight.move({ reroll: true }))];
  });
}
