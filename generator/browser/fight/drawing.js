// @ts-check
// Drawing that touches only what has changed. That keeps a large fight quick, and the keyboard's focus where it is.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
import { badges } from "../character/condition.js";
import { button, capitalized } from "../character/controls.js";
import { anySignal, el, newId } from "../core/index.js";

/**
 * Gives a function that makes `parent` show a list of items. `make` is called once for each key, and an item is
 * shown again only when it differs from the last time, so items must be plain JSON.
 * @template {{key: string}} Item
 * @param {HTMLElement} parent
 * @param {(first: Item) => {element: HTMLElement, show?: (item: Item) => void}} make
 */
export function keyedList(parent, make) {
  /** @type {Map<string, ReturnType<typeof make> & {shown?: string}>} */
  const rows = new Map();
  return (/** @type {Item[]} */ items) => {
    const focused = document.activeElement;
    const keys = new Set(items.map(({ key }) => key));
    for (const [key, { element }] of rows) {
      if (keys.has(key)) continue;
      element.remove();
      rows.delete(key);
    }
    let next = parent.firstElementChild;
    for (const item of items) {
      /** @type {ReturnType<typeof make> & {shown?: string}} */
      const row = rows.get(item.key) ?? make(item);
      const text = JSON.stringify(item);
      if (row.shown !== text) row.show?.(item);
      rows.set(item.key, Object.assign(row, { shown: text }));
      if (row.element === next) next = next.nextElementSibling;
      else parent.insertBefore(row.element, next);
    }
    // Moving an element takes the focus from it.
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  };
}

/** @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(element: Element, name: string, value: string | false) => void} */
export function setAttribute(element, name, value) {
  if (value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Scrolls a list, and not the page, until it shows this item. @type {(list: Element, item?: Element | null) => void} */
export function reveal(list, item) {
  requestAnimationFrame(() => {
    if (!item) return;
    const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
    const isAstray = inner.top < outer.top || inner.bottom > outer.bottom;
    list.scrollBy(inner.left - outer.left - 24, isAstray ? inner.top - outer.top - outer.height / 3 : 0);
  });
}

/**
 * The fighters by side, with the party first.
 * @param {Fighter[]} fighters
 */
export function sidesOf(fighters) {
  const sides = [...new Set(fighters.map(({ side }) => side))];
  sides.sort((a, b) => Number(b === "party") - Number(a === "party"));
  return sides.map((key) => ({ key, title: capitalized(key), members: fighters.filter(({ side }) => side === key) }));
}

/** What a list shows of a fighter's condition, for `conditionBadges`. @type {(fight: Fight, id: string) => Glance} */
export function glance(fight, id) {
  const { badges: texts, out, faults } = fight.status(id);
  return { badges: faults.length ? [...texts, "Check the sheet"] : texts, out };
}

/** @typedef {{badges: string[], out: boolean}} Glance */

/** @param {Glance} status */
export function conditionBadges(status) {
  return [badges(status), ...(status.out ? [el("span", { class: "fb-hidden" }, " Out of the fight.")] : [])];
}

/**
 * Opens a modal dialog. `fill` gets a signal that aborts when it closes, and a function that closes it.
 * @param {string} title
 * @param {AbortSignal} signal
 * @param {(life: AbortSignal, close: () => void) => unknown[]} fill
 */
export function openDialog(title, signal, fill) {
  const life = new AbortController();
  const close = () => dialog.close();
  const heading = el("h2", { id: `fb-dialog-${newId()}` }, title);
  const dialog = el("dialog", { class: "fb-fight-dialog", "aria-labelledby": heading.id });
  dialog.append(
    el("div", {}, el("header", {}, heading, button("Done", close)), fill(anySignal(signal, life.signal), close)),
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  dialog.addEventListener("close", () => {
    life.abort();
    dialog.remove();
  });
  signal.addEventListener("abort", close, { signal: life.signal });
  document.querySelector("[data-fight-page]")?.append(dialog);
  dialog.showModal();
}
