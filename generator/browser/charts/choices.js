// @ts-check
// What the curves are of: the maneuvers, the chance, the stat and its range. The address keeps them.
/** @import { Spec } from "../core/state/types.js" */
/** @import { Field } from "../character/controls.js" */
import { buttonElement, el } from "../core/index.js";
import { MOST_PICKS, setState, stateOf } from "../tables/state.js";

/** @typedef {Spec & Field & {main: boolean, hidden: boolean}} Input */
/** @typedef {{name: string, inputs: Input[], outcomes: Record<string, {short: string}>}} Program */
/** @typedef {{id: string, label: string, outcomes: string[]}} ChanceOf No outcomes: the chance of success. */
/** @typedef {{titles: Record<string, string>, leading: Record<string, string>, columns: ChanceOf[], noun: string}} Offer */
/** @typedef {{picks: string[], stat?: Input, chance: ChanceOf, low: string, high: string}} Chosen */

const OWNERS = { you: "Yours", foe: "The foe’s", table: "The table’s", moment: "This roll’s" };

/**
 * @param {Offer} offer
 * @param {(id: string) => Program} programOf
 * @param {() => void} onChange
 */
export function choicesForm({ titles, leading, columns, noun }, programOf, onChange) {
  const known = [...new Set(stateOf("pick").split(","))].filter((id) => Object.hasOwn(titles, id));
  let picks = known.length ? known.slice(0, MOST_PICKS) : Object.keys(titles).slice(0, 1);
  const picked = el("ul", { class: "fb-curves-picks" });
  const adder = menu([], { onchange: add, onkeydown: noteKey, onkeypress: noteKey, onblur: () => browsed && settle() });
  const chanceMenu = menu([], { onchange: () => change({ chance: chanceMenu.value }) });
  const statMenu = menu([], { onchange: () => change({ across: statMenu.value, from: "", to: "" }) });
  const ends = el("div", { class: "fb-curves-ends" });
  const fields = [labelled("Chance", chanceMenu), labelled("Across", statMenu), ends];
  const adding = labelled(`Add a ${noun}`.replace(/ a (?=[aeiou])/, " an "), adder);
  const element = el("div", {}, picked, el("div", { class: "fb-curves-fields" }, adding, fields));
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  let endFields = [];
  let isKeyDown = false;
  let browsed = ""; // The pick that the keyboard is still moving through the list.

  /** A closed menu changes at each arrow or letter. That changes the last pick, until Enter or leaving settles it. */
  function add() {
    picks = [...picks.filter((id) => id !== browsed), adder.value].filter(Boolean);
    browsed = isKeyDown ? adder.value : "";
    if (!isKeyDown) return pick(picks);
    showPicks();
    change({ pick: picks.join(",") });
  }

  /** @param {KeyboardEvent} event */
  function noteKey(event) {
    if (event.key === "Enter" && browsed) {
      event.preventDefault();
      return pick(picks);
    }
    isKeyDown = true;
    setTimeout(() => {
      isKeyDown = false;
    });
  }

  /** Leaves the list of picks alone, because a click on one of its buttons may be under way. */
  function settle() {
    browsed = "";
    showAdder();
  }

  /** @param {Record<string, string>} state */
  function change(state) {
    setState(state);
    onChange();
  }

  /** @param {string[]} ids */
  function pick(ids) {
    picks = ids;
    browsed = "";
    setState({ pick: picks.join(",") });
    showPicks();
    onChange();
    (adder.disabled ? chanceMenu : adder).focus();
  }

  function stats() {
    const all = picks
      .flatMap((id) => programOf(id).inputs)
      .filter((spec) => !["yes-no", "several"].includes(spec.type) && !spec.hidden);
    return all.filter((spec) => spec === all.find(({ name }) => name === spec.name));
  }

  /** @returns {ChanceOf[]} */
  function outcomes() {
    const all = new Map(picks.flatMap((id) => Object.entries(programOf(id).outcomes)));
    return [...all].map(([id, { short }]) => ({ id: `is-${id}`, label: short, outcomes: [id] }));
  }

  /** @returns {Chosen} */
  function chosen() {
    const all = stats();
    const asked = all.find(({ name }) => name === stateOf("across"));
    const usual = all.find(({ name }) => name === leading[picks[0]]) ?? all.find((spec) => spec.main);
    // A range means nothing once its stat has gone with the last maneuver that read it.
    const [low, high] = asked || !stateOf("across") ? [stateOf("from"), stateOf("to")] : ["", ""];
    const chances = [...columns, ...outcomes()];
    const chance = chances.find(({ id }) => id === stateOf("chance")) ?? chances[0];
    return { picks, stat: asked ?? usual ?? all[0], chance, low, high };
  }

  function showAdder() {
    adder.disabled = picks.length === MOST_PICKS;
    const others = Object.entries(titles).filter(([id]) => !picks.includes(id));
    const prompt = option("", adder.disabled ? "Four is the most" : "Choose…");
    adder.replaceChildren(prompt, ...others.map(([id, title]) => option(id, title)));
  }

  function showPicks() {
    const remover = (/** @type {string} */ id) =>
      buttonElement("×", () => pick(picks.filter((other) => other !== id)), {
        "aria-label": `Remove ${titles[id]}`,
      });
    picked.replaceChildren(...picks.map((id) => el("li", {}, titles[id], picks.length > 1 && remover(id))));
    if (!browsed) showAdder();
    const single = outcomes().map(({ id, label }) => option(id, label));
    chanceMenu.replaceChildren(...columns.map(({ id, label }) => option(id, label)), group("One outcome", single));
    const byOwner = Object.entries(OWNERS).map(([whose, owner]) => {
      const own = stats().filter((spec) => spec.whose === whose);
      const options = own.map(({ name, label }) => option(name, label));
      return group(owner, options);
    });
    statMenu.replaceChildren(...byOwner.filter((each) => each.children.length));
    const { stat, chance } = chosen();
    [statMenu.value, chanceMenu.value] = [stat?.name ?? "", chance.id];
  }

  /** @type {(stat: Input, key: string) => HTMLInputElement | HTMLSelectElement} */
  function endField(stat, key) {
    const typed = { maxlength: 40, spellcheck: "false", autocomplete: "off", autocapitalize: "off" };
    const field = stat.options ? menu(stat.options) : el("input", typed);
    field.addEventListener("input", () => change({ across: stat.name, [key]: field.value.trim() }));
    return field;
  }

  /** @type {(stat: Input, low: string, high: string) => void} */
  function showRange(stat, low, high) {
    if (ends.dataset.stat !== stat.name) {
      ends.dataset.stat = stat.name;
      endFields = [endField(stat, "from"), endField(stat, "to")];
      ends.replaceChildren(labelled("From", endFields[0]), labelled("To", endFields[1]));
    }
    for (const [at, field] of endFields.entries()) {
      if (field instanceof HTMLSelectElement) field.value = at ? high : low;
      else if (document.activeElement !== field) field.value = at ? high : low;
    }
  }

  showPicks();
  return { element, chosen, showRange };
}

/** @type {(label: string, control: Node) => HTMLLabelElement} */
function labelled(label, control) {
  return el("label", { class: "fb-character-field" }, el("span", {}, label), control);
}

/** @type {(options: NonNullable<Field["options"]>, attributes?: Record<string, unknown>) => HTMLSelectElement} */
function menu(options, attributes = {}) {
  return el(
    "select",
    attributes,
    options.map(({ id, label }) => option(String(id), label)),
  );
}

/** @type {(value: string, label: string) => HTMLOptionElement} */
function option(value, label) {
  return el("option", { value }, label);
}

/** @type {(label: string, options: HTMLOptionElement[]) => HTMLOptGroupElement} */
function group(label, options) {
  return el("optgroup", { label }, options);
}
