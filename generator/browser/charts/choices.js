// @ts-check
// What the curves are of: the maneuvers, the chance, the stat and its range. The address keeps them.
/** @import { Spec } from "../core/state/types.js" */
/** @import { Field } from "../character/controls.js" */
import { el, html, labelled, live, menu, nothing, optionsView, render, repeat, tool } from "../core/index.js";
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
  const element = el("div");
  /** @type {{stat: Input, from: string, to: string} | undefined} */
  let range;
  let isKeyDown = false;
  let browsed = ""; // The pick that the keyboard is still moving through the list.

  /** A closed menu changes at each arrow or letter. That changes the last pick, until Enter or leaving settles it. */
  function add(/** @type {any} */ { target: { value } }) {
    picks = [...picks.filter((id) => id !== browsed), value].filter(Boolean);
    browsed = isKeyDown ? value : "";
    if (isKeyDown) change({ pick: picks.join(",") });
    else pick(picks);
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

  function settle() {
    browsed = "";
    draw();
  }

  /** @param {Record<string, string>} state */
  function change(state) {
    setState(state);
    draw();
    onChange();
  }

  /** @param {string[]} ids */
  function pick(ids) {
    picks = ids;
    browsed = "";
    change({ pick: picks.join(",") });
    /** @type {HTMLElement} */ (element.querySelector("select:enabled")).focus();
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

  function adder() {
    const isFull = picks.length === MOST_PICKS && !browsed;
    const others = Object.entries(titles).filter(([id]) => id === browsed || !picks.includes(id));
    const options = [["", isFull ? "Four is the most" : "Choose…"], ...others].map(([id, label]) => ({ id, label }));
    return html`<select ?disabled=${isFull} @change=${add} @keydown=${noteKey} @keypress=${noteKey} @blur=${() => browsed && settle()}>
      ${optionsView(options, browsed)}
    </select>`;
  }

  /** @type {(label: string, key: "from" | "to") => unknown} */
  function endField(label, key) {
    if (!range) return nothing;
    const { stat, [key]: value } = range;
    const set = (/** @type {string} */ typed) => change({ across: stat.name, [key]: typed.trim() });
    if (stat.options) return menu(label, stat.options, value, set);
    const typing = /** @type {HTMLInputElement | null} */ (element.querySelector(`[name=${key}]:focus`));
    const field = html`<input name=${key} maxlength="40" spellcheck="false" autocomplete="off" autocapitalize="off"
      .value=${live(typing?.value ?? value)} @input=${(/** @type {any} */ { target }) => set(target.value)}>`;
    return labelled(label, field);
  }

  function draw() {
    const { stat, chance } = chosen();
    const picked = (/** @type {string} */ id) => {
      const remove = () => pick(picks.filter((other) => other !== id));
      return html`<li>${titles[id]}${picks.length > 1 ? tool("×", remove, `Remove ${titles[id]}`) : nothing}</li>`;
    };
    const byOwner = Object.entries(OWNERS).map(([whose, owner]) => {
      const own = stats().flatMap((spec) => (spec.whose === whose ? { id: spec.name, label: spec.label } : []));
      return own.length ? html`<optgroup label=${owner}>${optionsView(own, stat?.name)}</optgroup>` : nothing;
    });
    const chanceMenu = html`<select @change=${(/** @type {any} */ { target }) => change({ chance: target.value })}>
      ${optionsView(columns, chance.id)}<optgroup label="One outcome">${optionsView(outcomes(), chance.id)}</optgroup>
    </select>`;
    const sweep = (/** @type {any} */ { target }) => change({ across: target.value, from: "", to: "" });
    const view = html`<ul class="fb-curves-picks">${repeat(picks, (id) => id, picked)}</ul>
      <div class="fb-curves-fields">
        ${labelled(`Add a ${noun}`.replace(/ a (?=[aeiou])/, " an "), adder())} ${labelled("Chance", chanceMenu)}
        ${labelled("Across", html`<select @change=${sweep}>${byOwner}</select>`)}
        <div class="fb-curves-ends">${endField("From", "from")} ${endField("To", "to")}</div>
      </div>`;
    render(view, element);
  }

  /** @type {(stat: Input, from: string, to: string) => void} */
  function showRange(stat, from, to) {
    range = { stat, from, to };
    draw();
  }

  draw();
  return { element, chosen, showRange };
}
