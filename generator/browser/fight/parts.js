// @ts-check
// Small pieces that the page's parts share.
/** @import { Fight } from "./fight.js" */
import { anySignal, html, newDialog, once } from "../core/index.js";

const MOST_STATS = 3;

/** @typedef {{look?: string, label?: string, disabled?: boolean}} ButtonOptions */

/**
 * A double tap counts once, since the first tap may put another button under the finger.
 * @type {(content: unknown, onTap: () => unknown, options?: ButtonOptions) => unknown}
 */
export function button(content, onTap, { look = "fb-button", label, disabled = false } = {}) {
  return html`<button type="button" class=${look} .ariaLabel=${label ?? null} aria-disabled=${disabled} @click=${disabled ? null : once(() => onTap())}>${content}</button>`;
}

export const PRIMARY = { look: "fb-button fb-button-primary" };

/** A fighter's name and condition. @type {(fight: Fight, id: string) => unknown} */
export function glance(fight, id) {
  const [{ badges, defeated }, state] = [fight.status(id), stateOf(fight, id)];
  return html`<b dir="auto" ?data-defeated=${defeated}>${fight.name(id)}</b>
    <span class="fb-condition-badges">${state ? html`<em>${state}${badges.length ? ":" : ""}</em> ` : ""}${badges.map(
      (text) => html`<span class="fb-condition-badge">${text}</span>`,
    )}</span>`;
}

/** @type {(fight: Fight, id: string) => string} */
export function stateOf(fight, id) {
  const { out, defeated } = fight.status(id);
  return defeated ? "Defeated" : out ? "Can’t act" : "";
}

/** The first of the game's stats that the fighter was given. @type {(fight: Fight, id: string) => string} */
export function mainStats(fight, id) {
  const stats = fight.fighter(id)?.stats ?? {};
  /** @type {{name: string, label: string, type: string}[]} */
  const specs = fight.rules.syllabus.inputs;
  const given = specs.filter(({ name, type }) => name in stats && ["dice", "number"].includes(type));
  return given
    .slice(0, MOST_STATS)
    .map(({ name, label }) => `${label}\u00a0${stats[name]}`)
    .join(" · ");
}

/** Undo and Redo take every tap, so that several steps go quickly. @param {Fight} fight */
export function undoButtons({ game, now }) {
  return html`
    <button type="button" class="fb-button" aria-disabled=${!now.lines.length} @click=${() => game.undo()}>Undo</button>
    <button type="button" class="fb-button" aria-disabled=${!now.canRedo} @click=${() => game.redo()}>Redo</button>`;
}

/**
 * Opens a modal dialog. `begin` is called once, and gives the function that draws its content.
 * @type {(fight: Fight, title: string, begin: (life: AbortSignal, close: () => void) => () => unknown) => void}
 */
export function openDialog(fight, title, begin) {
  const parent = document.querySelector("[data-fight-page]") ?? document.body;
  const { signal, close, ...dialog } = newDialog(parent, title, "fb-fight-dialog");
  const content = begin(anySignal(fight.signal, signal), close);
  const draw = () => dialog.draw(button("Done", close), content());
  signal.addEventListener("abort", () => {
    if (fight.drawDialog === draw) fight.drawDialog = null;
  });
  fight.signal.addEventListener("abort", close, { signal });
  fight.drawDialog = draw;
  draw();
}
