// @ts-check
/** @import { Reply } from "./types.js" */
import { el, newId } from "../core/index.js";
import { stepsView } from "./result.js";
import { tool } from "./tool.js";

/** @typedef {{faces?: string, total?: string, doubt?: boolean}} Typed */

/**
 * The form for one throw of a player's own dice.
 * @param {Reply} question
 * @param {Typed | undefined} typed What was entered for it before.
 * @param {{message: string, field: string} | undefined} refusal What the engine said to that.
 * @param {(typed: Typed, isSent: boolean) => void} onEntry
 * @returns {HTMLElement}
 */
export function throwView({ label, by, pool, hint, keys, signed, takes_total, steps }, typed, refusal, onEntry) {
  const id = `fb-own-${newId()}`;
  const error = el(
    "p",
    { class: "fb-field-error", id: `${id}-error`, role: "alert", hidden: !refusal },
    refusal?.message,
  );
  let isDoubted = refusal?.field === "doubt";
  const next = el("button", { type: "submit", class: "fb-roll" }, isDoubted ? "Yes, go on" : "Next");

  /** @param {"faces" | "total"} name */
  function box(name) {
    const isEntered = typed?.[name] !== undefined;
    const input = el("input", {
      id: `${id}-${name}`,
      name,
      type: "text",
      value: typed?.[name],
      inputmode: signed ? "text" : "decimal", // A phone's number pad may have no minus.
      autocomplete: "off",
      "data-entered": isEntered,
      "aria-invalid": isEntered && refusal ? "true" : null,
      "aria-describedby": `${id}-question ${id}-hint ${error.id}`,
      onfocus: () => input.select(),
      oninput: () => edited(input),
    });
    const text = name === "faces" ? "Faces" : "Or the total";
    return { input, element: el("div", { class: "fb-field" }, el("label", { for: input.id }, text), input) };
  }

  /** @param {HTMLInputElement} input */
  function edited(input) {
    for (const other of boxes) if (other.input !== input) other.input.value = "";
    input.removeAttribute("aria-invalid");
    [error.hidden, isDoubted, next.textContent] = [true, false, "Next"];
    onEntry({ [input.name]: input.value }, false);
  }

  /** @param {string} key */
  function press(key) {
    const { input } = boxes[0];
    input.value = `${input.value} ${key}`.trim();
    edited(input);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const { input } = boxes.find((each) => each.input.value.trim()) ?? boxes[0];
    onEntry({ [input.name]: input.value, doubt: !isDoubted }, true);
  }

  const boxes = takes_total ? [box("faces"), box("total")] : [box("faces")];
  const keyViews = keys.map((/** @type {string} */ key) => tool(key, () => press(key), { class: "fb-button" }));
  const question = [`${label}: ${by === "foe" ? "the foe throws" : "throw"} `, el("b", {}, pool)];
  return el(
    "form",
    { onsubmit: submit },
    stepsView(steps),
    el("p", { class: "fb-question fb-own-question", id: `${id}-question` }, question),
    el("p", { class: "fb-roller-note", id: `${id}-hint` }, hint, takes_total && " A total includes every modifier."),
    keys.length > 0 && el("div", { class: "fb-face-keys", role: "group", "aria-label": "Add a face" }, keyViews),
    el("div", { class: "fb-field-row" }, [...boxes.map((each) => each.element), error]),
    next,
  );
}
