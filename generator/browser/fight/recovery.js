// @ts-check
// After a fight: the game's kinds of rest, for everyone or for one side, and clearing fallen foes away.
/** @import { Fight } from "./fight.js" */
import { button, labelled, menu } from "../character/controls.js";
import { el, nameOf } from "../core/index.js";
import { keyedList, setText, sidesOf } from "./drawing.js";

/**
 * It shows while anyone has something to recover from.
 * @type {(fight: Fight, signal: AbortSignal) => HTMLElement}
 */
export function recovery(fight, signal) {
  const { game, page } = fight;
  const side = menu([], { onchange: () => fight.redraw() });
  const news = el("p", { class: "fb-muted", role: "status" });
  const resting = () => fight.now.fighters.filter((each) => !side.value || each.side === side.value);
  const fallen = () => resting().filter((each) => each.side !== "party" && fight.status(each.id).out);
  /** The latest event at the time when `news` was written. @type {string | undefined} */
  let basis;

  /** @param {{do: string, action?: string}} request */
  async function recover(request) {
    const before = game.now.events.at(-1)?.id;
    await fight.perform({ ...request, who: resting().map(({ id }) => id) });
    const event = game.now.events.at(-1);
    basis = event?.id;
    const changes = basis === before ? [] : (event?.changes ?? []);
    section.hidden = false;
    setText(
      news,
      changes.map(({ name, text }) => `${name}: ${text}.`).join("\n") || "That changes nothing that shows.",
    );
  }

  function deleteFallen() {
    const gone = fallen();
    const ids = gone.map(({ id }) => id);
    const restore = () => {
      game.restore(ids);
      page.notice.clear();
    };
    game.remove(ids);
    page.notice.tell(`Deleted from the roster: ${gone.map(nameOf).join(", ")}.`, [], button("Undo", restore));
  }

  const rests = el("div");
  const drawRests = keyedList(rests, (/** @type {{key: string, label: string}} */ { key, label }) => ({
    element: button(label, () => recover({ do: "act", action: key })),
  }));
  const drawSides = keyedList(side, (/** @type {{key: string, title: string}} */ { key, title }) => ({
    element: el("option", { value: key }, title),
  }));
  const clearAway = button("Delete fallen foes", deleteFallen);
  const refresh = button("Good as new", () => recover({ do: "refresh" }));
  const section = el(
    "section",
    { class: "fb-fight-recovery" },
    el("header", {}, el("h2", {}, "Recovery"), labelled("For", side)),
    el("div", { class: "fb-fight-actions" }, rests, refresh, clearAway),
    news,
  );

  fight.draws(() => {
    const { fighters, events } = fight.now;
    drawSides([{ key: "", title: "Everyone" }, ...sidesOf(fighters).map(({ key, title }) => ({ key, title }))]);
    const offered = resting().flatMap(({ id }) => fight.status(id).actions.filter(({ rest }) => rest));
    drawRests([...new Map(offered.map(({ id, label }) => [id, { key: id, label }])).values()]);
    clearAway.hidden = !fallen().length;
    if (events.at(-1)?.id !== basis) setText(news, "");
    section.hidden = !news.textContent && fighters.every(({ condition }) => !Object.keys(condition).length);
  }, signal);
  return section;
}
