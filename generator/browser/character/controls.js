// @ts-check
// The fields that a character's form, their condition and a table's stats are made of.
/** @import { Option } from "../core/controls.js" */
/** @import { Plain } from "../core/state/types.js" */
import { heldLabels, html, labelled, live, nothing, optionsView, severalView } from "../core/index.js";

/** @typedef {{name: string, label: string, type: string, help?: string, min?: number, options?: Option[]}} Field */

/**
 * A labelled control for one value. An empty one stands for its `fallback`.
 * @param {Field} spec
 * @param {(value: Plain) => unknown} onChange Hears of each key, or with `waits` only of a finished entry.
 * @param {{value?: Plain, fallback?: Plain, error?: string, waits?: boolean, idPrefix?: string}} state
 */
export function valueField(spec, onChange, { value, fallback = "", error = "", waits = false, idPrefix = "fb-stat" }) {
  const { name, type, options } = spec;
  const id = `${idPrefix}-${name}`;
  if (type === "several") {
    return html`<div class="fb-labelled"><span>${spec.label}</span>${severalView(spec, value || fallback, onChange)}</div>
      <span id=${id} class="fb-field-error">${error}</span>`;
  }
  const send = (/** @type {any} */ { target }) => onChange(type === "yes-no" ? target.checked : target.value);
  const text = String(value ?? "");
  const isTicked = ["yes", "true"].includes(String(value ?? fallback));
  // A phone's number pad has no minus sign, and no D.
  const inputmode = type === "number" && Number(spec.min) >= 0 ? "numeric" : nothing;
  const control =
    type === "yes-no"
      ? html`<input type="checkbox" name=${name} aria-describedby=${id} .checked=${live(isTicked)} @change=${send}>`
      : options
        ? html`<select name=${name} aria-describedby=${id} aria-invalid=${Boolean(error)} @change=${send}>
            ${optionsView(options, value ?? fallback)}
          </select>`
        : html`<input name=${name} aria-describedby=${id} aria-invalid=${Boolean(error)} inputmode=${inputmode}
            maxlength="40" spellcheck="false" autocomplete="off" autocapitalize="off" placeholder=${fallback}
            .value=${waits ? text : live(text)} @input=${waits ? nothing : send} @change=${waits ? send : nothing}>`;
  return html`${labelled(spec.label, control)}<span id=${id} class="fb-field-error">${error}</span>`;
}

/** @type {(lines: string[], look?: string) => unknown} */
export function listView(lines, look) {
  return lines.length
    ? html`<ul class=${look ?? nothing}>${lines.map((line) => html`<li>${line}</li>`)}</ul>`
    : nothing;
}

/**
 * A value as it is read out: an option's label, yes or no, or a number with a true minus sign.
 * @type {(spec: Field, value: Plain) => string}
 */
export function shownValue(spec, value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (spec.type === "several") return heldLabels(spec.options ?? [], value);
  return spec.options?.find(({ id }) => id === value)?.label ?? String(value).replace("-", "−");
}

/** @param {string} text */
export function capitalized(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/**
 * The menu from which a fighter's usual answer is picked. Empty in a game that has none.
 * @param {{syllabus: any, fighting: any}} rules
 * @param {import("../core/state/types.js").Fighter} fighter
 */
export function usualAnswers({ syllabus, fighting }, fighter) {
  const isKnown = (/** @type {string} */ id) =>
    syllabus.maneuvers[id]?.free !== false || id in fighter.maneuvers || id === fighter.defense;
  const known = Object.entries(fighting.rolls).filter(([id, { reaction }]) => reaction && isKnown(id));
  const options = known.map(([id, { name }]) => ({ id, label: name }));
  return options.length
    ? [{ id: "", label: "As the rules have it" }, ...options, { id: "none", label: "Take it" }]
    : [];
}
