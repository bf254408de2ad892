// @ts-check
// After a fight: the game's kinds of rest, for everyone or for one side, and clearing fallen foes away.
/** @import { Fight } from "./fight.js" */
import { action, html, menu, nameOf, nothing, sideOf } from "../core/index.js";
import { sidesOf } from "./fight.js";
import { button } from "./parts.js";

/** It shows while anyone has something to recover from. @param {Fight} fight */
export function recovery(fight) {
  const { game, page, now } = fight;
  if (now.fighters.every(({ condition }) => !Object.keys(condition).length)) return nothing;
  const sides = sidesOf(now.fighters);
  const resting = sides.find(({ key }) => key === fight.restingSide)?.members ?? now.fighters;
  const who = resting.map(({ id }) => id);
  const offered = who.flatMap((id) => fight.status(id).actions.filter(({ rest }) => rest));
  const rests = [...new Map(offered.map(({ id, label }) => [id, label]))];
  const fallen = resting.filter((each) => sideOf(each) !== "party" && fight.status(each.id).defeated);

  function deleteFallen() {
    const ids = fallen.map(({ id }) => id);
    const restore = () => {
      game.restore(ids);
      page.notice.clear();
    };
    game.remove(ids);
    page.notice.tell(`Deleted from the roster: ${fallen.map(nameOf).join(", ")}.`, [], action("Undo", restore));
  }

  const options = [{ id: "", label: "Everyone" }, ...sides.map(({ key, title }) => ({ id: key, label: title }))];
  const choose = (/** @type {string} */ side) => {
    fight.restingSide = side;
    fight.redraw();
  };
  return html`<section class="fb-fight-recovery">
    <header class="fb-title-bar"><h2>Recovery</h2>${menu("For", options, fight.restingSide, choose)}</header>
    <div class="fb-buttons fb-fight-more">
      ${rests.map(([what, label]) => button(label, () => fight.command({ do: "give", who, what })))}
      ${button("Good as new", () => fight.command({ do: "refresh", who }))}
      ${fallen.length ? button("Delete fallen foes", deleteFallen) : nothing}
    </div>
  </section>`;
}
