// @ts-check
// Who acts and against whom, the state that the two are in, and what can be done about it without dice.
/** @import { Game } from "../core/state/game.js" */
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Reply } from "./types.js" */
import { badges, conditionEditor } from "../character/condition.js";
import { anySignal, ask, el, loadData, nameOf, siteUrl } from "../core/index.js";
import { BUILT_ON, changeLines, NOT_KEPT } from "./changes.js";
import { redraw, tool } from "./tool.js";

/** @typedef {"by" | "at"} Role */
const QUESTIONS = { by: "Who acts", at: "Against whom" };

/**
 * @param {Game} game
 * @param {() => Promise<string>} newFoe Gives the id of the event.
 * @param {AbortSignal} signal
 */
export function pairView(game, newFoe, signal) {
  const names = el("div", { class: "fb-pair-names" });
  const list = el("div", { class: "fb-pair-list", role: "group" });
  const tools = el("div", { class: "fb-pair-tools" });
  const editors = el("div");
  const news = el("p", { class: "fb-pair-news", "aria-live": "polite" });
  /** @type {Role | null} The list that is open. */
  let choosing = null;
  /** @type {Record<string, Reply>} */
  let statuses = {};
  let round = "round";
  let isEditing = false;
  let editing = { pair: "", life: new AbortController() };
  let latest = new AbortController();

  /** @param {Role | null} role */
  function open(role) {
    choosing = role;
    draw();
    refresh();
  }

  /** A new actor usually has a new target, so that list comes next: two picks, and one tap to begin. */
  function pick(/** @type {Role} */ role, /** @type {string | null} */ id) {
    choosing = role === "by" && id && game.now.fighters.length > 1 ? "at" : null;
    news.replaceChildren();
    game.choose({ [role]: id });
    const next = choosing ? list.querySelector("[aria-pressed=true]") : names.querySelector(`[data-role=${role}]`);
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  /** @type {(role: Role, fighter: Fighter | null) => HTMLElement} */
  function nameButton(role, fighter) {
    const label = fighter ? nameOf(fighter) : "Choose who acts";
    return tool(el("span", {}, label), () => open(choosing === role ? null : role), {
      "data-role": role,
      "aria-label": fighter && `${QUESTIONS[role]}: ${label}`,
      "aria-expanded": String(choosing === role),
    });
  }

  /** @param {Role} role */
  function options(role) {
    const { fighters, fight, unnamed, by, [role]: chosen } = game.now;
    // Those in the fight come first, and among targets those of another side.
    const place = (/** @type {Fighter} */ each) =>
      (fight?.includes(each) ? 0 : 2) + Number(role === "at" && each.side === by?.side);
    const others = fighters.filter((each) => role === "by" || each !== by).sort((a, b) => place(a) - place(b));
    const option = (/** @type {Fighter | null} */ each, /** @type {string} */ label) =>
      tool(label, () => pick(role, each?.id ?? null), {
        class: "fb-button",
        "aria-pressed": String(each === chosen),
        "data-out": Boolean(each && statuses[each.id]?.out),
      });
    return [
      el("p", { class: "fb-field-group-title" }, QUESTIONS[role]),
      others.map((each) => option(each, nameOf(each))),
      role === "by" ? option(null, "Nobody") : !by?.unnamed && option(unnamed, "An unnamed foe"),
      el("a", { class: "fb-tool", href: siteUrl(`character.html?game=${game.system}`) }, "Add fighters"),
    ];
  }

  /** @param {Fighter} actor */
  function toolsFor(actor) {
    const { at, fighters, unnamed, turn } = game.now;
    const toggleEditors = () => {
      isEditing = !isEditing;
      draw();
    };
    const hasState = [...fighters, unnamed].some(({ condition }) => Object.keys(condition).length);
    return [
      tool("Condition", toggleEditors, { "aria-expanded": String(isEditing) }),
      turn
        ? el("a", { class: "fb-tool", href: siteUrl(`fight.html?game=${game.system}`) }, turn.title)
        : hasState && tool(`Next ${round}`, () => change({ do: "next_round" })),
      (actor.unnamed || at?.unnamed) && tool("New foe", () => report(async () => [await newFoe(), "A new foe."])),
    ];
  }

  /** @param {object} request One that gives an event. */
  function change(request) {
    return report(async () => {
      const event = await ask({ ...game.everyone, ...request });
      if (!Object.keys(event.set).length) return ["", `${event.label}: nothing changes.`];
      return [game.apply(event), [`${event.label}. `, changeLines(event)]];
    });
  }

  /** @param {() => Promise<[eventId: string, words: unknown]>} happening */
  async function report(happening) {
    try {
      const [id, words] = await happening();
      const undo = () => redraw(news, game.undo(id) ? "Undone." : BUILT_ON);
      redraw(news, el("span", {}, words, !game.isKept && NOT_KEPT), id && tool("Undo", undo));
    } catch (error) {
      redraw(news, /** @type {Error} */ (error).message);
    }
  }

  function draw() {
    const { by, at } = game.now;
    const state = (/** @type {Fighter} */ { id }) => el("span", {}, statuses[id] && badges(statuses[id]));
    const swap = tool("⇄", () => game.swap(), { "aria-label": "Swap", title: "Swap" });
    if (!by && choosing === "at") choosing = null;
    redraw(names, nameButton("by", by), by && at && [swap, nameButton("at", at), state(by), state(at)]);
    redraw(list, choosing && options(choosing));
    list.hidden = !choosing;
    list.setAttribute("aria-label", QUESTIONS[choosing ?? "by"]);
    redraw(tools, by && toolsFor(by));
    drawEditors(isEditing && by && at ? [by, at] : []);
  }

  /** @param {Fighter[]} fighters */
  function drawEditors(fighters) {
    const pair = JSON.stringify(fighters.map((each) => [each.id, each.name]));
    if (pair === editing.pair) return;
    editing.life.abort();
    editing = { pair, life: new AbortController() };
    const life = anySignal(signal, editing.life.signal);
    const editor = (/** @type {Fighter} */ each) => [
      el("p", { class: "fb-field-group-title" }, nameOf(each)),
      conditionEditor(game, each.id, life, { open: !each.unnamed && fighters.some(({ unnamed }) => unnamed) }),
    ];
    redraw(editors, fighters.map(editor));
  }

  async function refresh() {
    latest.abort();
    latest = new AbortController();
    const { by, at } = game.now;
    if (!by || !at) return;
    const request = { do: "conditions", ...game.everyone, only: choosing ? undefined : [by.id, at.id] };
    // The roller itself reports an engine that won't load.
    const answer = await ask(request, { signal: latest.signal }).catch(() => null);
    if (!answer) return;
    round = (await loadData(`game/${game.system}`)).fighting.round.toLowerCase();
    const before = JSON.stringify(statuses);
    statuses = { ...statuses, ...answer };
    if (JSON.stringify(statuses) !== before) draw();
  }

  game.watch(() => open(choosing), signal);
  open(null);
  return [names, list, tools, news, editors];
}
