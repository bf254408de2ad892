// @ts-check
// The roll log: the latest rolls from every page, newest first.
/** @import { LoggedRoll } from "../core/state/types.js" */
import { anySignal, el, gameOf, loadData, rollLog } from "../core/index.js";
import { BUILT_ON, changeLines } from "./changes.js";
import { copyButton } from "./copy.js";
import { Rolling } from "./rolling.js";
import { redraw, tool } from "./tool.js";

export async function openLog() {
  /** @type {Map<string, string>} */
  const gameNames = new Map(Object.entries(await loadData("game-names")));
  if (document.querySelector(".fb-log")) return;
  const gameName = (/** @type {LoggedRoll} */ entry) => gameNames.get(systemOf(entry)) ?? systemOf(entry);
  const life = new AbortController();
  let repeated = new AbortController();
  const region = el("div", { class: "fb-roller-result", role: "status" });
  const list = el("ol", { class: "fb-log-entries" });
  const empty = el("p", { class: "fb-roller-note" }, "No rolls yet. Every roll that you make is kept here.");
  const filter = el("select", { "aria-label": "Whose rolls", onchange: draw });
  const clearButton = tool("Clear", () => {
    if (!confirm("Clear the roll log?")) return;
    rollLog.entries = [];
    region.replaceChildren();
  });
  const close = tool("×", () => dialog.close(), { class: "fb-close", "aria-label": "Close", autofocus: true });
  const header = el("header", {}, el("h2", {}, "Roll log"), clearButton, close);
  const dialog = el(
    "dialog",
    {
      class: "fb-log",
      "aria-label": "Roll log",
      onclick: (/** @type {{target: Element}} */ { target }) => {
        if (target === dialog || target.closest("a")) dialog.close();
      },
      onclose: () => {
        life.abort();
        dialog.remove();
      },
    },
    el("div", {}, header, el("div", { class: "fb-field" }, filter), region, empty, list),
  );

  /** @param {LoggedRoll} entry */
  async function repeat(entry) {
    const { address, name, inputs, by, at } = entry;
    repeated.abort();
    repeated = new AbortController();
    const rolling = new Rolling(
      region,
      { address, name, game: gameName(entry) },
      anySignal(life.signal, repeated.signal),
    );
    try {
      await rolling.start(() => (by ? { inputs, ...gameOf(systemOf(entry)).everyone, by, at } : { inputs }));
    } catch (error) {
      const { name: kind, message } = /** @type {Error} */ (error);
      rolling.status.problem(message, kind === "RollError" ? null : () => repeat(entry));
      rolling.status.reveal();
    }
  }

  /**
   * The games and fighters that a roll is listed under, as values for the filter with their labels.
   * @type {(entry: LoggedRoll) => [string, string][]}
   */
  function headings(entry) {
    const system = systemOf(entry);
    const fighters = [entry.by, entry.at].flatMap((id) => gameOf(system).fighter(id) ?? []);
    const named = fighters.filter(({ name, unnamed }) => name && !unnamed);
    return [
      [system, gameName(entry)],
      ...named.map(({ id, name }) => /** @type {[string, string]} */ ([id, `${gameName(entry)}: ${name}`])),
    ];
  }

  function draw() {
    const all = rollLog.entries;
    const options = new Map(all.flatMap(headings).sort((a, b) => a[1].localeCompare(b[1])));
    const chosen = options.has(filter.value) ? filter.value : "";
    const option = (/** @type {string[]} */ [value, label]) =>
      el("option", { value, selected: value === chosen }, label);
    filter.replaceChildren(...[["", "All rolls"], ...options].map(option));
    filter.hidden = options.size < 2;
    const shown = all.filter((entry) => !chosen || headings(entry).some(([value]) => value === chosen));
    redraw(
      list,
      shown.map((entry) => entryView(entry, gameName(entry), () => repeat(entry))),
    );
    empty.hidden = all.length > 0;
    clearButton.hidden = !all.length;
  }

  rollLog.watch(draw, life.signal);
  for (const system of gameNames.keys()) gameOf(system).watch(draw, life.signal);
  draw();
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {LoggedRoll} entry */
function systemOf({ address }) {
  return address.split("/")[0];
}

/** @type {(entry: LoggedRoll, game: string, repeat: () => void) => HTMLElement} */
function entryView(entry, game, repeat) {
  const { time, name, label, success, summary, byHand, who } = entry;
  const when = new Date(time);
  const today = when.toDateString() === new Date().toDateString();
  const shownTime = when.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
  const title = who ? `${who} · ${name}` : name;
  const details = summary.replace(`${title}: ${label}`, "").replace(/^\.?\s*/, "");
  return el(
    "li",
    { class: success ? "fb-success" : "fb-failure", "data-system": systemOf(entry) },
    el("p", { class: "fb-log-name" }, title),
    el("p", { class: "fb-log-text" }, `${game} · ${shownTime}`, byHand && " · own dice"),
    el("p", { class: "fb-log-verdict" }, label),
    el("p", { class: "fb-log-text" }, details),
    appliedView(entry),
    el("div", { class: "fb-log-actions" }, tool("Roll again", repeat), copyButton(game, summary)),
  );
}

/**
 * What the roll changed, if it was applied. Its page may have been left since, so it can be undone here.
 * @param {LoggedRoll} entry
 */
function appliedView(entry) {
  const game = gameOf(systemOf(entry));
  const event = entry.id && game.now.events.find(({ roll }) => roll === entry.id);
  if (!event) return null;
  const lines = el("p", {}, el("small", {}, "Applied "), changeLines(event));
  const note = el("span", { class: "fb-roll-change-note", role: "alert" }, BUILT_ON);
  const undo = tool("Undo", () => game.undo(event.id) || lines.append(note), { class: "fb-button" });
  return el("div", { class: "fb-roll-changes" }, lines, undo);
}
