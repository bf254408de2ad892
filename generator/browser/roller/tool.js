// @ts-check
import { el } from "../core/index.js";

/**
 * A button that looks like a link.
 * @type {(label: unknown, onclick: () => unknown, attributes?: Record<string, unknown>) => HTMLButtonElement}
 */
export function tool(label, onclick, attributes = {}) {
  return el("button", { type: "button", class: "fb-tool", onclick, ...attributes }, label);
}

/**
 * Replaces an element's children. If that takes the focus away, the button now in the same place gets it.
 * @type {(parent: Element, ...children: unknown[]) => void}
 */
export function redraw(parent, ...children) {
  const buttons = () => [...parent.querySelectorAll("button")];
  const place = buttons().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  parent.replaceChildren(...el("div", {}, children).childNodes);
  if (place >= 0) (buttons()[place] ?? buttons().at(-1))?.focus({ preventScroll: true });
}
