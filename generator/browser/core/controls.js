// @ts-check
// The buttons, menus and dialogs that every feature draws. base/controls.css gives them their look.
import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { el } from "./dom.js";
import { newId } from "./state/index.js";

/** @typedef {{id: string | number, label: string}} Option */
/** @typedef {(tap: MouseEvent) => unknown} OnTap */

/**
 * A button. `name` is what a screen reader calls it, where the label alone is too little.
 * @type {(label: unknown, onTap: OnTap, more?: {name?: string, look?: string}) => unknown}
 */
export function action(label, onTap, { name, look = "fb-button" } = {}) {
  return html`<button type="button" class=${look} aria-label=${name ?? nothing} @click=${onTap}>${label}</button>`;
}

/** A button that looks like a link. @type {(label: unknown, onTap: OnTap, name?: string) => unknown} */
export function tool(label, onTap, name) {
  return action(label, onTap, { name, look: "fb-tool" });
}

/** @type {(label: string, control: unknown) => unknown} */
export function labelled(label, control) {
  return html`<label class="fb-labelled"><span>${label}</span>${control}</label>`;
}

/** @type {(options: Option[], chosen: unknown) => unknown} */
export function optionsView(options, chosen) {
  const isChosen = (/** @type {unknown} */ id) => String(id) === String(chosen);
  return options.map(({ id, label }) => html`<option value=${id} .selected=${live(isChosen(id))}>${label}</option>`);
}

/** @type {(label: string, options: Option[], chosen: unknown, set: (id: string) => unknown) => unknown} */
export function menu(label, options, chosen, set) {
  const onChange = (/** @type {any} */ { target }) => set(target.value);
  return labelled(label, html`<select @change=${onChange}>${optionsView(options, chosen)}</select>`);
}

/** @type {(label: unknown, isOn: boolean, set: (isOn: boolean) => unknown) => unknown} */
export function checkbox(label, isOn, set) {
  const onChange = (/** @type {any} */ { target }) => set(target.checked);
  return html`<label class="fb-check"><input type="checkbox" .checked=${live(isOn)} @change=${onChange}>${label}</label>`;
}

/**
 * A modal dialog, which its first `draw` opens in `parent`. Closing it removes it, and aborts its `signal`.
 * @param {Element} parent
 * @param {string} title
 * @param {string} look
 */
export function newDialog(parent, title, look) {
  const [life, id] = [new AbortController(), `fb-dialog-${newId()}`];
  const element = el("dialog", { class: `fb-dialog ${look}`, "aria-labelledby": id });
  element.addEventListener("close", () => {
    life.abort();
    element.remove();
  });

  /** @type {(buttons: unknown, content: unknown) => void} */
  function draw(buttons, content) {
    const header = html`<header class="fb-title-bar"><h2 id=${id} dir="auto">${title}</h2>${buttons}</header>`;
    render(html`<div>${header}${content}</div>`, element);
    if (!element.parentNode && !life.signal.aborted) parent.appendChild(element).showModal();
  }
  return { element, signal: life.signal, draw, close: () => element.close() };
}
