// @ts-check
// The plain controls that a character's form, their condition and a table's stats are made of.
/** @import { Plain } from "../core/state/types.js" */
import { el } from "../core/index.js";

/** @typedef {{id: string | number, label: string}} Option */
/** @typedef {{name: string, label: string, type: string, help?: string, min?: number, options?: Option[]}} Field */

/** @type {(label: string, onclick: () => unknown, attributes?: Record<string, unknown>) => HTMLButtonElement} */
export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", class: "fb-button", onclick, ...attributes }, label);
}

/** @type {(label: string, control: Node) => HTMLLabelElement} */
export function labelled(label, control) {
  return el("label", { class: "fb-character-field" }, el("span", {}, label), control);
}

/** @type {(options: Option[], attributes?: Record<string, unknown>) => HTMLSelectElement} */
export function menu(options, attributes = {}) {
  return el(
    "select",
    attributes,
    options.map(({ id, label }) => el("option", { value: id }, label)),
  );
}

/**
 * A labelled control for one value. `onChange` gets what was typed or chosen, at each `when` event.
 * @param {Field} spec
 * @param {(value: Plain) => unknown} onChange
 * @param {{when?: "input" | "change", idPrefix?: string}} [options]
 */
export function valueField(spec, onChange, { when = "input", idPrefix = "fb-stat" } = {}) {
  const error = el("span", { id: `${idPrefix}-${spec.name}`, class: "fb-character-error" });
  const common = { name: spec.name, "aria-describedby": error.id };
  // A phone's number pad has no minus sign, and no D.
  const inputmode = spec.type === "number" && Number(spec.min) >= 0 && "numeric";
  const typed = { maxlength: 40, spellcheck: "false", autocomplete: "off", autocapitalize: "off", inputmode };
  const box = spec.type === "yes-no" ? el("input", { ...common, type: "checkbox" }) : null;
  const control = box ?? (spec.options ? menu(spec.options, common) : el("input", { ...common, ...typed }));
  control.addEventListener(when, () => onChange(box ? box.checked : control.value));

  return {
    element: el("div", { title: spec.help || null }, labelled(spec.label, control), error),
    control,

    /** @type {(given: Plain | undefined, fallback?: Plain) => void} */
    show(given, fallback = "") {
      if (box) box.checked = [true, "yes", "true"].includes(/** @type {string} */ (given ?? fallback));
      else if (control instanceof HTMLSelectElement) control.value = String(given ?? fallback);
      else {
        control.placeholder = String(fallback);
        setUnlessTyping(control, String(given ?? ""));
      }
    },

    showError(message = "") {
      error.textContent = message;
      control.setAttribute("aria-invalid", String(Boolean(message)));
    },
  };
}

/**
 * A field that has the focus in a tab that doesn't is not being typed in, and must follow the other tab.
 * @type {(control: HTMLInputElement | HTMLTextAreaElement, text: string) => void}
 */
export function setUnlessTyping(control, text) {
  const isTyping = document.activeElement === control && document.hasFocus();
  if (!isTyping && control.value !== text) control.value = text;
}

/**
 * A value as it is read out: an option's label, yes or no, or a number with a true minus sign.
 * @type {(spec: Field, value: Plain) => string}
 */
export function shownValue(spec, value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return spec.options?.find(({ id }) => id === value)?.label ?? String(value).replace("-", "−");
}

/** @param {string} text */
export function capitalized(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
