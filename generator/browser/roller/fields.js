// One labelled control for one input of a roll.
import { el, newId } from "../core/index.js";

// Half-typed dice are wrong for a moment, which is not worth a message.
const ERROR_DELAY_MS = 300;

/**
 * `show(given, fallback)` leaves it blank if neither is known. With `steppers`, a typed field also has − and + buttons.
 * @param {import("./types.js").InputSpec} spec
 * @param {(value: string | boolean) => void} onChange Gets what the user typed or chose.
 */
export function field(spec, onChange, { steppers = false } = {}) {
  const id = `fb-field-${newId()}`;
  const error = el("p", { class: "fb-field-error", id: `${id}-error`, role: "alert", hidden: true });
  const help = spec.help && el("small", { class: "fb-field-help", id: `${id}-help` }, spec.help);
  const owner = el("small", { class: "fb-field-owner", id: `${id}-owner` });
  const descriptions = [error, owner, help].filter(Boolean).map((each) => each.id);
  const described = { id, name: spec.name, "aria-describedby": descriptions.join(" ") };
  const make = { "yes-no": tickBox, choice: menu }[spec.type] ?? textBox;
  const { control, show, around = control } = make(spec, described, onChange, steppers);
  let errorTimer;

  function showError(message, { now = false } = {}) {
    clearTimeout(errorTimer);
    if (message && !now && document.activeElement === control) {
      errorTimer = setTimeout(showError, ERROR_DELAY_MS, message, { now: true });
      return;
    }
    error.hidden = !message;
    if (error.textContent !== (message ?? "")) error.textContent = message ?? "";
    control.setAttribute("aria-invalid", Boolean(message));
  }

  const label = el("label", { for: id }, spec.label);
  const element = el("div", { class: `fb-field fb-field-${spec.type}` }, label, around, owner, help || null);
  const showOwner = (name) => owner.textContent === name || owner.replaceChildren(name);
  return { spec, element, error, control, show, showError, showOwner };
}

function tickBox(_spec, attributes, onChange) {
  const control = el("input", { ...attributes, type: "checkbox", onchange: () => onChange(control.checked) });
  const show = (given, fallback) => {
    control.checked = [true, "yes"].includes(given ?? fallback);
    control.indeterminate = (given ?? fallback) === undefined;
  };
  return { control, show };
}

function menu(spec, attributes, onChange) {
  const options = spec.options.map((option) => el("option", { value: option.id }, option.label));
  const control = el("select", { ...attributes, onchange: () => onChange(control.value) }, options);
  const show = (given, fallback) => {
    control.value = given ?? fallback;
  };
  return { control, show };
}

function textBox(spec, attributes, onChange, steppers) {
  let shown = "";
  const control = el("input", {
    ...attributes,
    type: "text",
    // A phone's number pad has no minus sign.
    inputmode: spec.type === "number" && spec.min >= 0 ? "numeric" : null,
    enterkeyhint: "go",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    onfocus: () => control.select(),
    oninput: () => onChange(control.value),
    onblur: () => {
      control.value = shown;
    },
    onkeydown: (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      step(by);
    },
  });

  function step(by) {
    const least = spec.min ?? (spec.type === "dice" ? 0 : -Infinity);
    const within = (number) => Math.min(Math.max(number, least), spec.max ?? Infinity);
    control.value = control.value.replace(/^\s*[-−+]?\d+/, (number) => within(Number(number.replace("−", "-")) + by));
    onChange(control.value);
  }

  function show(given, fallback) {
    shown = String(given ?? fallback ?? "");
    control.placeholder = fallback ?? "…";
    // A value that is being typed stays as it is, but one that has gone since must not linger.
    const isTyping = document.activeElement === control && (given !== undefined || !control.value.trim());
    if (!isTyping && control.value !== shown) control.value = shown;
  }

  if (!steppers) return { control, show };
  // The arrow keys do the same, so the buttons are left out of the tab order.
  const button = (by, sign, word) =>
    el("button", { type: "button", tabindex: -1, "aria-label": word, onclick: () => step(by) }, sign);
  const around = el("span", { class: "fb-stepper" }, button(-1, "−", "Less"), control, button(1, "+", "More"));
  return { control, show, around };
}
