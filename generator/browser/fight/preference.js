// @ts-check
import { el, store } from "../core/index.js";

/**
 * A tick box for how this table likes to play, which the browser remembers.
 * @param {string} key
 * @param {string} label
 */
export function preference(key, label) {
  const box = el("input", {
    type: "checkbox",
    checked: store.get(key, false),
    onchange: () => store.set(key, box.checked),
  });
  return { element: el("label", { class: "fb-fight-preference" }, box, label), isOn: () => box.checked };
}
