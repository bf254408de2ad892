// @ts-check
// The roll log: the latest rolls from every page, newest first.
/** @import { LoggedRoll } from "../core/state/types.js" */
import {
  action,
  el,
  gameOf,
  html,
  loadData,
  newDialog,
  nothing,
  once,
  optionsView,
  render,
  repeat,
  restartable,
  rollLog,
  tool,
} from "../core/index.js";
import { MOST_LINES } from "../core/state/lines.js";
import { newSeed, takeBack } from "./attempts.js";
import { copyButton } from "./copy.js";
import { changesView } from "./result.js";
import { Rolling } from "./rolling.js";

export async function openLog() {
  /** @type {Map<string, string>} */
  const gameNames = new Map(Object.entries(await loadData("game-names")));
  if (document.querySelector(".fb-log")) return;
  const gameName = (/** @type {LoggedRoll} */ entry) => gameNames.get(systemOf(entry)) ?? systemOf(entry);
  const dialog = newDialog(document.body, "Roll log", "fb-log");
  const restart = restartable(dialog.signal);
  const region = el("div", { class: "fb-roller-result", role: "status" });
  let filter = "";

  /** @param {LoggedRoll} entry */
  async function rollAgain(entry) {
    const { address, name, inputs, by, at } = entry;
    const rolling = new Rolling(region, { address, name, game: gameName(entry) }, restart());
    const move = by
      ? { do: /** @type {const} */ ("roll"), by, at, what: address.split("/")[1], defense: "usual" }
      : undefined;
    await rolling.run({ inputs, move, seed: newSeed() }).catch((error) => {
      rolling.problem(error.message, error.name === "RollError" ? null : () => rollAgain(entry));
      rolling.reveal();
    });
    region.querySelector("button")?.focus({ preventScroll: true }); // The entry may now be out of sight.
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

  function clear() {
    if (!confirm("Clear the roll log?")) return;
    rollLog.entries = [];
    render(nothing, region);
  }

  /** @param {{target: HTMLSelectElement}} change */
  function narrow({ target }) {
    filter = target.value;
    draw();
  }

  function draw() {
    const all = rollLog.entries;
    const options = new Map(all.flatMap(headings).sort((a, b) => a[1].localeCompare(b[1])));
    const chosen = options.has(filter) ? filter : "";
    const choices = [["", "All rolls"], ...options].map(([id, label]) => ({ id, label }));
    const shown = all.filter((entry) => !chosen || headings(entry).some(([value]) => value === chosen));
    const item = (/** @type {LoggedRoll} */ entry) => entryView(entry, gameName(entry), () => rollAgain(entry));
    const closer = html`<button type="button" class="fb-close" aria-label="Close" autofocus @click=${dialog.close}>×</button>`;
    const view = html`<div class="fb-field">
        <select aria-label="Whose rolls" ?hidden=${options.size < 2} @change=${narrow}>${optionsView(choices, chosen)}</select>
      </div>
      ${region}
      <p class="fb-roller-note" ?hidden=${all.length}>No rolls yet. Every roll that you make is kept here.</p>
      <ol class="fb-log-entries">${repeat(shown, (entry) => entry.id ?? entry.time, item)}</ol>`;
    dialog.draw([all.length ? tool("Clear", clear) : nothing, closer], view);
  }

  dialog.element.addEventListener("click", (/** @type {any} */ { target }) => {
    if (target === dialog.element || target.closest("a")) dialog.close();
  });
  rollLog.watch(draw, dialog.signal);
  for (const system of gameNames.keys()) gameOf(system).watch(draw, dialog.signal);
  draw();
}

/** @param {LoggedRoll} entry */
function systemOf({ address }) {
  return address.split("/")[0];
}

/** @type {(entry: LoggedRoll, game: string, rollAgain: () => void) => unknown} */
function entryView(entry, game, rollAgain) {
  const { time, name, who, byHand, by } = entry;
  // A correction may have played the roll again, with another result.
  const line = gameOf(systemOf(entry)).now.lines.find(({ id }) => id === entry.id);
  const { label, success, summary } = line?.result ?? entry;
  const when = new Date(time);
  const today = when.toDateString() === new Date().toDateString();
  const shownTime = when.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
  const details = summary.split(`: ${label}`).slice(1).join(`: ${label}`);
  return html`<li class=${success ? "fb-success" : "fb-failure"} data-system=${systemOf(entry)}>
    <p class="fb-log-name">${who ? `${who} · ${name}` : (line?.label ?? name)}</p>
    <p class="fb-log-text">${game} · ${shownTime}${byHand ? " · own dice" : ""}</p>
    <p class="fb-log-verdict">${label}</p>
    <p class="fb-log-text">${details.replace(/^\.?\s*/, "")}</p>
    ${entry.isMove ? effectView(entry, line) : nothing}
    <div class="fb-buttons">${tool("Roll again", by ? once(rollAgain) : rollAgain)} ${copyButton(game, summary)}</div>
  </li>`;
}

/**
 * What a roll between fighters changed. Its page may have been left since, so it can be taken back here.
 * @type {(entry: LoggedRoll, line?: import("../core/state/types.js").Line) => unknown}
 */
function effectView(entry, line) {
  const game = gameOf(systemOf(entry));
  const { lines } = game.now;
  if (!line && lines.length >= MOST_LINES && entry.time < lines[0].time) return nothing; // Too old for the game's log.
  if (!line || line.fault) return html`<p class="fb-result-age">${line?.fault ?? "Taken back."}</p>`;
  const undo = once(() => takeBack(game, line.id));
  return changesView(line, line.patch.length ? action("Undo", undo) : undefined);
}
