// @ts-check
// Where a form's fields go: a few in a row, and the rest in groups under "Adjust".
/** @import { Form } from "./form.js" */
import { el, nameOf, newId } from "../core/index.js";
import { redraw, tool } from "./tool.js";

/** @typedef {Form["fields"][number]} Field */
const GROUPS = { moment: "This roll", you: "You", foe: "The foe", table: "Table options" };

/**
 * The fields are too narrow to hold a message, so those go under the row.
 * @param {Field[]} fields
 */
export function fieldRow(fields) {
  const [boxes, errors] = [fields.map(({ element }) => element), fields.map(({ error }) => error)];
  return fields.length > 0 && el("div", { class: "fb-field-row" }, boxes, errors);
}

/**
 * A button that shows and hides `region`.
 * @param {HTMLElement} region
 * @param {((isOpen: boolean) => void) | null} onToggle
 * @param {...unknown} label
 */
export function disclosure(region, onToggle, ...label) {
  region.id = `fb-region-${newId()}`;
  region.hidden = true;
  const button = tool(label, () => setOpen(region.hidden === true), {
    "aria-expanded": "false",
    "aria-controls": region.id,
  });

  /** @param {boolean} open */
  function setOpen(open) {
    if (open !== region.hidden) return;
    region.hidden = !open;
    button.setAttribute("aria-expanded", String(open));
    onToggle?.(open);
  }
  return { button, region, setOpen };
}

/**
 * "Adjust" and what it opens. `update()` recounts the values that would otherwise change a roll unseen.
 * @param {Form} form
 * @param {boolean} isFolded Whether the main fields are in here too.
 * @param {() => unknown} newFoe
 */
export function adjust(form, isFolded, newFoe) {
  const main = form.fields.filter(({ spec }) => spec.main);
  const hidden = form.fields.filter((field) => isFolded || !main.includes(field));
  const groups = Object.entries(GROUPS).map(([whose, title]) => group(form, whose, title, newFoe));
  const mainHelp = main
    .filter(({ spec }) => spec.help)
    .map(({ spec }) => el("p", { class: "fb-field-help" }, el("b", {}, `${spec.label}: `), spec.help));
  const badge = el("span", { class: "fb-set-count" });
  const region = el(
    "div",
    { class: "fb-adjust" },
    isFolded && fieldRow(main),
    mainHelp,
    groups.map(({ element }) => element),
  );

  function update() {
    const set = hidden.filter((field) => form.isSet(field));
    badge.textContent = `${set.length} set`;
    badge.hidden = !set.length;
    for (const field of hidden) field.element.classList.toggle("fb-field-set", set.includes(field));
    for (const each of groups) each.update();
  }
  update();
  return { ...disclosure(region, null, "Adjust ", badge), update };
}

/** @type {(form: Form, whose: string, title: string, newFoe: () => unknown) => {element: HTMLElement, update: () => void}} */
function group(form, whose, title, newFoe) {
  const all = form.fields.filter(({ spec }) => spec.whose === whose);
  const own = all.filter(({ spec }) => !spec.main);
  // Beside fighters' names there is a New foe already.
  const clearsFoe = () => whose === "foe" && !form.game.now.by;
  const set = () => (clearsFoe() ? all : own).filter((field) => form.isSet(field));
  const reset = tool("Reset", () => {
    if (clearsFoe()) newFoe();
    else form.reset(set());
    element.focus(); // The button is about to be hidden.
  });
  const heading = el("span");
  const note = el("p", { class: "fb-field-help" });
  const element = el(
    "div",
    { class: "fb-field-group", role: "group", "aria-label": title, tabindex: -1 },
    el("p", { class: "fb-field-group-title" }, heading, reset),
    note,
    own.map((field) => [field.element, field.error]),
  );

  function update() {
    const { by, at } = form.game.now;
    const fighter = whose === "you" ? by : whose === "foe" ? at : null;
    heading.textContent = fighter ? nameOf(fighter) : title;
    note.hidden = !all.some(({ spec }) => form.isOnSheet(spec));
    note.textContent = "A stat that you change in a roller changes on their sheet too.";
    reset.textContent = clearsFoe() ? "New foe" : "Reset";
    reset.hidden = !set().length;
    element.hidden = !own.length && reset.hidden;
  }
  return { element, update };
}

/**
 * What must not change a roll unnoticed: a fighter who can't act, a value overruled, a total in place of dice.
 * @param {HTMLElement} element
 * @param {Form} form
 * @param {string[]} warnings
 */
export function drawNotes(element, form, warnings) {
  const note = (/** @type {string} */ text, /** @type {unknown} */ button) => el("p", {}, el("span", {}, text), button);
  const totals = form.fields.filter(({ spec }) => Object.hasOwn(form.totals, spec.name));
  const overruled = form.fields.filter((field) => form.isOverruled(field) && !totals.includes(field));
  const total = (/** @type {Field} */ { spec: { name, label } }) => {
    const dice = form.totals[name];
    const text = `${label}: ${form.values.given[name]} is a total, not dice, and lasts one roll.`;
    return note(text, dice && tool(`Make it ${dice}`, () => form.values.set({ [name]: dice })));
  };
  const labels = overruled.map(({ spec }) => spec.label).join(", ");
  const reset = tool("Reset", () => form.reset(overruled));
  redraw(
    element,
    warnings.map((text) => note(text, null)),
    totals.map(total),
    overruled.length > 0 && note(`Set by hand, whatever the fighters' condition: ${labels}.`, reset),
  );
}
