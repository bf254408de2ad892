import { render } from "lit-html";

/**
 * Makes an element. Strings among the children stay text. `onclick` and its like add listeners;
 * attributes and children that are null, undefined or false are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown> | null} [attributes]
 * @param {...unknown} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (!present(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(present));
  return element;
}

/** Draws a template once, for a place that lit-html does not own. @type {(view: unknown) => DocumentFragment} */
export function nodesOf(view) {
  const nodes = document.createDocumentFragment();
  render(view, nodes);
  return nodes;
}

/** Like `nodesOf`, for a template of one element. @type {(view: unknown) => HTMLElement} */
export function elementOf(view) {
  return nodesOf(view).firstElementChild;
}

/** Saves the text as a file. @type {(name: string, text: string, type: string) => void} */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function present(value) {
  return value !== null && value !== undefined && value !== false;
}
