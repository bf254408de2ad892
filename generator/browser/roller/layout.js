// Where a form's fields go: a few in a row, and the rest in groups under "Adjust".
import { el } from "../core/index.js";

const GROUPS = { moment: "This roll", you: "You", foe: "The foe", table: "Table options" };
let count = 0;

/** The fields are too narrow to hold a message, so those go under the row. */
export function fieldRow(fields) {
  const [boxes, errors] = [fields.map(({ element }) => element), fields.map(({ error }) => error)];
  return el("div", { class: "fb-field-row" }, boxes, errors);
}

/** A button that shows and hides `region`. */
export function disclosure(region, onToggle, ...label) {
  region.id = `fb-region-${++count}`;
  region.hidden = true;
  const attributes = { type: "button", class: "fb-tool", "aria-expanded": "false", "aria-controls": region.id };
  const button = el("button", { ...attributes, onclick: () => setOpen(region.hidden) }, label);

  function setOpen(open) {
    if (open !== region.hidden) return;
    region.hidden = !open;
    button.setAttribute("aria-expanded", open);
    onToggle?.(open);
  }
  return { button, region, setOpen };
}

/** "Adjust" and what it opens. `update()` recounts the values that would otherwise change a roll unseen. */
export function adjust(form, fields) {
  const resets = new Map();
  const groups = Object.entries(GROUPS).map(([whose, title]) => {
    const own = fields.filter(({ spec }) => spec.whose === whose);
    if (!own.length) return null;
    const clear = () => {
      form.values.set(Object.fromEntries(own.map(({ spec }) => [spec.name, ""])));
      group.focus(); // The button is about to be hidden.
    };
    const reset = el("button", { type: "button", class: "fb-tool", onclick: clear }, "Reset");
    const group = el(
      "div",
      { class: "fb-field-group", role: "group", "aria-label": title, tabindex: -1 },
      el("p", { class: "fb-field-group-title" }, title, reset),
      own.map(({ element, error }) => [element, error]),
    );
    resets.set(reset, own);
    return group;
  });
  const mainHelp = form.fields
    .filter(({ spec }) => spec.main && spec.help)
    .map(({ spec }) => el("p", { class: "fb-field-help" }, el("b", {}, `${spec.label}: `), spec.help));
  const badge = el("span", { class: "fb-set-count" });

  function update() {
    const set = fields.filter((field) => form.isSet(field));
    badge.textContent = `${set.length} set`;
    badge.hidden = !set.length;
    for (const field of fields) field.element.classList.toggle("fb-field-set", set.includes(field));
    for (const [reset, own] of resets) reset.hidden = !own.some((field) => set.includes(field));
  }
  update();
  return { ...disclosure(el("div", { class: "fb-adjust" }, mainHelp, groups), null, "Adjust ", badge), update };
}
