// @ts-check
// The story of the latest fight, newest first. A tap on a line opens it, to take it back or move it.
/** @import { Change, Line } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
import { html, keyed, menu, nothing, repeat, siteUrl } from "../core/index.js";
import { button, openDialog } from "./parts.js";

const AT_FIRST = 20;

/** What has just happened. It is heard by screen readers, and opens like any line. @param {Fight} fight */
export function latestLine(fight) {
  const line = fight.now.lines.at(-1);
  const shown = line && html`<div data-outcome=${line.result?.outcome ?? nothing}>${lineButton(fight, line)}</div>`;
  return html`<div class="fb-fight-latest" role="status">${keyed(line?.id, shown)}</div>`;
}

/** @param {Fight} fight */
export function fightLog(fight) {
  const { log } = fight;
  const concerns = (/** @type {Line} */ { command, changes }) =>
    !log.who || [command?.by, command?.at, ...changes.map(({ fighter }) => fighter)].includes(log.who);
  const all = fight.lines.filter(concerns).reverse();
  const lines = log.isWhole ? all : all.slice(0, AT_FIRST);
  const set = (/** @type {Partial<Fight["log"]>} */ change) => {
    Object.assign(log, change);
    fight.redraw();
  };
  const fighters = (fight.now.fight ?? fight.now.fighters).map(({ id }) => ({ id, label: fight.name(id) }));
  const item = (/** @type {Line} */ line, /** @type {number} */ at) =>
    html`<li>${line.moment && line.moment !== lines[at - 1]?.moment ? html`<h4>${line.moment}</h4>` : nothing}${lineButton(fight, line)}</li>`;
  return html`<section class="fb-fight-log">
    <header class="fb-title-bar"><h3 class="fb-eyebrow">Log</h3>${menu("Of", [{ id: "", label: "Everyone" }, ...fighters], log.who, (who) => set({ who }))}</header>
    <ol>${repeat(lines, ({ id }) => id, item)}</ol>
    ${lines.length < all.length ? button("Show it all", () => set({ isWhole: true })) : nothing}
  </section>`;
}

/** @type {(fight: Fight, line: Line) => unknown} */
function lineButton(fight, line) {
  return button(told(line), () => openLine(fight, line), { look: "fb-fight-line" });
}

/** @param {Line} line */
export function told({ label, result, changes, time_changes, fault }) {
  if (fault) return html`<s>${label}</s> <small data-success="false">No longer stands: ${fault}</small>`;
  return html`${label}${result ? html`: <strong data-success=${result.success}>${result.label}</strong>` : nothing}
    ${changes.map(changeText)}${time_changes.map(changeText)}`;
}

/** @param {Change} change */
function changeText({ name, text }) {
  return html`<small><b dir="auto">${name}</b> ${text}</small> `;
}

/** Only Undo takes back a correction, or a turn that was stored without its command. @param {Line} line */
function canBeTakenBack({ undo, command, patch }) {
  return !undo && Boolean(command || !patch.some(({ path }) => path[0] === "turn"));
}

/** @type {(fight: Fight, line: Line) => void} */
function openLine(fight, line) {
  const { game, page } = fight;
  const { by, at, what = "" } = line.command ?? {};
  const roll = line.command?.do === "roll" && fight.rules.fighting.rolls[what];
  openDialog(fight, line.label, (_, close) => () => {
    const correct = (/** @type {Parameters<typeof game.correct>[1]} */ changed) => {
      close();
      page.attempt(async () => {
        const { changes } = await game.correct(line.id, changed);
        const named = changes.map(({ name, text }) => `${name} ${text}`);
        if (named.length) page.notice.tell("The later lines kept their dice, but:", named);
      });
    };
    // The old target's answer was their own, so the new one gives their usual.
    const moveTo = (/** @type {string} */ id) =>
      correct({ at: id, ...(line.command?.defense && { defense: "usual" }) });
    const others = at ? (fight.now.fight ?? fight.now.fighters).filter(({ id }) => id !== by && id !== at) : [];
    return html`
      ${line.result?.steps ? fight.roller.verdict(line) : html`<p class="fb-fight-line">${told(line)}</p>`}
      ${line.result && !line.result.steps ? html`<p class="fb-fight-notes">${line.result.summary}</p>` : nothing}
      <div class="fb-buttons fb-fight-more">
        ${canBeTakenBack(line) ? button("Take it back", () => correct(null)) : nothing}
        ${roll ? html`<a class="fb-button" href=${siteUrl(`${game.system}/${what}.html`)}>Rule: ${roll.name}</a>` : nothing}
      </div>
      ${others.length ? html`<h3>Move it to</h3>` : nothing}
      <div class="fb-buttons fb-fight-more">${others.map(({ id }) => button(fight.name(id), () => moveTo(id)))}</div>`;
  });
}
