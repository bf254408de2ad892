// @ts-check
// A form's fields: a few in a row, the rest in groups under "Adjust", and notes on what they hold.
/** @import { Form } from "./form.js" */
/** @import { InputSpec } from "./types.js" */
import { html, live, nameOf, nothing, optionsView, severalView, tool } from "../core/index.js";

const GROUPS = { moment: "This roll", you: "You", foe: "The foe", table: "Table options" };

/**
 * The fields are too narrow to hold a message, so those go under the row.
 * @type {(form: Form, specs: InputSpec[]) => unknown}
 */
export function fieldRow(form, specs) {
  const [fields, errors] = [specs.map((spec) => field(form, spec)), specs.map((spec) => error(form, spec))];
  return specs.length ? html`<div class="fb-field-row">${fields}${errors}</div>` : nothing;
}

/** What "Adjust" opens. @param {Form} form */
export function adjustView(form) {
  const helped = form.specs.filter(({ main, help }) => main && help);
  return html`<div class="fb-adjust">
    ${helped.map(({ label, help }) => html`<small class="fb-field-help"><b>${label}: </b>${help}</small>`)}
    ${Object.entries(GROUPS).map(([whose, title]) => group(form, whose, title))}
  </div>`;
}

/**
 * What must not change a roll unnoticed: a fault in what is stored, a value overruled, a total in place of dice.
 * @param {Form} form
 */
export function notesView(form) {
  /** @type {(text: string, button?: unknown) => unknown} */
  const note = (text, button) => html`<p class="fb-spread"><span>${text}</span>${button}</p>`;
  const totals = form.specs.filter(({ name }) => Object.hasOwn(form.totals, name));
  const overruled = form.specs.filter((spec) => form.isOverruled(spec) && !totals.includes(spec));
  const total = (/** @type {InputSpec} */ { name, label }) => {
    const dice = form.totals[name];
    const text = `${label}: ${form.values.entered(name) ?? form.defaults[name]} is a total, not dice, and lasts one roll.`;
    return note(text, dice && tool(`Make it ${dice}`, () => form.values.set({ [name]: dice })));
  };
  const byHand = `Set by hand, whatever the fighters' condition: ${overruled.map(({ label }) => label).join(", ")}.`;
  const reset = tool("Reset", () => form.reset(overruled));
  const warnings = [...form.game.warnings, ...form.warnings].map((text) => note(text));
  const notes = [...warnings, ...totals.map(total), ...(overruled.length ? [note(byHand, reset)] : [])];
  return html`<div class="fb-roller-notes" aria-live="polite">${notes}</div>`;
}

/** @type {(form: Form, whose: string, title: string) => unknown} */
function group(form, whose, title) {
  const { by, at } = form.game.now;
  const all = form.specs.filter((spec) => spec.whose === whose);
  const own = all.filter(({ main }) => !main);
  const clearsFoe = whose === "foe" && !by; // Beside fighters' names there is a New foe already.
  const set = (clearsFoe ? form.specs.filter((spec) => form.isFoes(spec)) : own).filter((spec) => form.isSet(spec));
  if (!own.length && !set.length) return nothing;
  const reset = (/** @type {any} */ { target }) => {
    target.closest("[tabindex]").focus(); // The button is about to go.
    if (clearsFoe) form.newFoe();
    else form.reset(set);
  };
  const fighter = whose === "you" ? by : whose === "foe" ? at : null;
  const onSheet = html`<small class="fb-field-help">A stat that you change in a roller changes on their sheet too.</small>`;
  return html`<div class="fb-field-group" role="group" aria-label=${title} tabindex="-1">
    <p class="fb-eyebrow fb-spread">
      <span>${fighter ? nameOf(fighter) : title}</span>${set.length ? tool(clearsFoe ? "New foe" : "Reset", reset) : nothing}
    </p>
    ${all.some((spec) => form.isOnSheet(spec)) ? onSheet : nothing}
    ${own.map((spec) => [field(form, spec), error(form, spec)])}
  </div>`;
}

/** @type {(form: Form, spec: InputSpec) => unknown} */
function error(form, { name }) {
  const message = form.errors.get(name);
  return html`<p class="fb-field-error" id="${form.idOf(name)}-error" role="alert" ?hidden=${!message}>${message}</p>`;
}

/** @type {(form: Form, spec: InputSpec) => unknown} */
function field(form, spec) {
  const id = form.idOf(spec.name);
  return html`<div class="fb-field fb-field-${spec.type}${form.isSet(spec) ? " fb-field-set" : ""}">
    <label for=${id}>${spec.label}</label> ${control(form, spec)}
    <small class="fb-field-owner" id="${id}-owner">${form.ownerOf(spec)}</small>
    <small class="fb-field-help" id="${id}-help" ?hidden=${!spec.help}>${spec.help}</small>
  </div>`;
}

/**
 * One input's box, menu or tick box, which is blank while neither a value nor its default is known.
 * @type {(form: Form, spec: InputSpec) => unknown}
 */
function control(form, spec) {
  const { name, type } = spec;
  const options = (Object.hasOwn(form.options, name) ? form.options[name] : spec.options) ?? [];
  const [id, entered, fallback] = [form.idOf(name), form.values.entered(name), form.fallbackOf(spec)];
  const value = entered === undefined || String(entered).trim() === "" ? fallback : entered;
  const [described, isInvalid] = [`${id}-error ${id}-owner ${id}-help`, form.errors.has(name)];
  const set = (/** @type {string | boolean} */ typed) => form.values.set({ [name]: typed });
  const onInput = (/** @type {any} */ { target }) => set(type === "yes-no" ? target.checked : target.value);
  if (type === "yes-no") {
    return html`<input type="checkbox" id=${id} name=${name} aria-describedby=${described} @change=${onInput}
      .checked=${live(value === true || value === "yes")} .indeterminate=${live(value === undefined)}>`;
  }
  if (type === "several") return severalView(spec, value, set);
  if (type === "choice") {
    return html`<select id=${id} name=${name} aria-describedby=${described} aria-invalid=${isInvalid} @change=${onInput}>
      ${value === undefined ? html`<option selected hidden></option>` : nothing} ${optionsView(options, value)}
    </select>`;
  }

  const text = String(value ?? "");
  const step = (/** @type {number} */ by) => {
    const least = spec.min ?? (type === "dice" ? 0 : -Infinity);
    const stepped = (/** @type {string} */ number) =>
      String(Math.min(Math.max(Number(number.replace("−", "-")) + by, least), spec.max ?? Infinity));
    set(text.replace(/^\s*[-−+]?\d+/, stepped));
  };
  const stepByKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  // A default never arrives under the cursor, where the next key would be added to it. The placeholder has it meanwhile.
  const focused = /** @type {HTMLInputElement | null} */ (document.activeElement);
  const shown = focused?.id === id ? String(entered ?? (focused.value === text ? text : "")) : text;
  // A phone's number pad has no minus sign.
  const box = html`<input type="text" id=${id} name=${name} aria-describedby=${described} aria-invalid=${isInvalid}
    inputmode=${type === "number" && Number(spec.min) >= 0 ? "numeric" : nothing} enterkeyhint="go" autocomplete="off"
    autocapitalize="off" spellcheck="false" placeholder=${fallback ?? "…"} .value=${live(shown)}
    @input=${onInput} @keydown=${stepByKey} @focus=${(/** @type {any} */ { target }) => target.select()}
    @blur=${(/** @type {any} */ { target }) => Object.assign(target, { value: text })}>`;
  if (spec.main) return box;
  // The arrow keys do the same, so the buttons are left out of the tab order.
  return html`<span class="fb-stepper">
    <button type="button" tabindex="-1" aria-label="Less" @click=${() => step(-1)}>−</button> ${box}
    <button type="button" tabindex="-1" aria-label="More" @click=${() => step(1)}>+</button>
  </span>`;
}
