// @ts-check
// A fighter's condition: at a glance, and as fields by which any of it can be overruled.
/** @import { Game } from "../core/state/game.js" */
/** @import { Command, Line, Plain } from "../core/state/types.js" */
/** @import { Field } from "./controls.js" */
import { action, ask, el, html, menu, newId, nothing, once, render, repeat, restartable, tool } from "../core/index.js";
import { takeBack } from "../roller/attempts.js";
import { listView, valueField } from "./controls.js";

const DURATIONS = [
  { id: "", label: "As the rules have it" },
  { id: 0, label: "Until it is changed" },
  ...[1, 2, 3, 4, 5, 6, 8, 10].map((id) => ({ id, label: id > 1 ? `${id} rounds` : "This round" })),
];

/** @typedef {Field & {value: Plain, clocks: string, max?: number, bookkeeping: boolean, rounds: number}} ConditionField */

/** @param {{badges: string[], out: boolean}} status One fighter's part of the engine's `conditions`. */
export function badges({ badges: texts, out }) {
  const items = texts.map((text) => html`<span class="fb-condition-badge">${text}</span>`);
  return html`<span class="fb-condition-badges" ?data-out=${out}>${items}</span>`;
}

/**
 * Fields for one fighter's condition, kept up to date until `signal` aborts. Hidden in a game without conditions.
 * @param {Game} game
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {{open?: boolean, rests?: boolean}} [options] Whether the fields show at once, and whether it offers rest.
 */
export function conditionEditor(game, id, signal, { open = false, rests = true } = {}) {
  const element = el("details", { class: "fb-fold fb-condition", open });
  const idPrefix = `fb-condition-${newId()}`;
  /** @type {any} */
  let status = { badges: [], fields: [], actions: [], faults: [] };
  /** @type {{line?: Line, text?: string, field?: string}} The latest change, or what was wrong with it. */
  let news = {};
  let duration = "";
  const restart = restartable();
  let changing = Promise.resolve();

  /**
   * Each change waits for the one before, so that two quick taps on + add two.
   * @type {(command: () => Command, field?: string) => void}
   */
  function change(command, field) {
    changing = changing.then(async () => {
      news = await game.play({ ...command(), who: [id] }).catch(({ message }) => ({ text: message, field }));
      await refresh();
    });
  }

  /** @type {(spec: ConditionField, value: () => Plain) => void} */
  function overrule({ name, rounds: usual }, value) {
    const chosen = duration;
    duration = "";
    change(() => ({ do: "set", name, value: value(), rounds: Number(chosen || (value() ? usual : 0)) }), name);
  }

  async function refresh() {
    const current = restart();
    if (signal.aborted || !game.fighter(id)) return;
    try {
      status = (await ask({ do: "conditions", ...game.everyone, only: [id], fields: true }, { signal: current }))[id];
      element.hidden = !status.fields.length;
    } catch (error) {
      if (!current.aborted) news = { text: /** @type {Error} */ (error).message };
    }
    if (!current.aborted) draw();
  }

  /** @param {ConditionField} spec */
  function fieldView(spec) {
    const { name, label, value, min = -Infinity, max = Infinity } = spec;
    const now = () => Number(status.fields.find((/** @type {Field} */ each) => each.name === name).value);
    const step = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ word) =>
      action(sign, () => overrule(spec, () => Math.min(Math.max(now() + by, min), max)), { name: `${word}: ${label}` });
    const error = news.field === name ? news.text : "";
    const isNumber = spec.type === "number";
    return html`<div class=${isNumber ? "fb-condition-number" : nothing} title=${spec.help || nothing}>
      ${valueField(spec, (typed) => overrule(spec, () => typed), { value, error, waits: true, idPrefix })}
      ${isNumber ? [step(-1, "−", "One less"), step(1, "+", "One more")] : nothing}
      <small>${spec.clocks}</small>
    </div>`;
  }

  function newsView() {
    const { line, text, field } = news;
    if (!line) return field ? nothing : text;
    if (!game.now.lines.some((each) => each.id === line.id)) return "Undone.";
    const said = line.changes.map((each) => `${each.name}: ${each.text}. `).join("") || `${line.label}. `;
    const undo = once(() => takeBack(game, line.id));
    return [said, tool("Undo", undo)];
  }

  function draw() {
    const commandButton = (/** @type {string} */ label, /** @type {Command} */ command) =>
      action(
        label,
        once(() => change(() => command)),
      );
    const actions = status.actions.filter((/** @type {any} */ each) => rests || !each.rest);
    const grid = (/** @type {boolean} */ bookkeeping) => {
      const specs = /** @type {ConditionField[]} */ (status.fields).filter((each) => each.bookkeeping === bookkeeping);
      return html`<div class="fb-form-grid">${repeat(specs, ({ name }) => name, fieldView)}</div>`;
    };
    const choose = (/** @type {string} */ chosen) => {
      duration = chosen;
    };
    const hasBookkeeping = status.fields.some((/** @type {ConditionField} */ each) => each.bookkeeping);
    const view = html`<summary>
        <b>Condition </b>${status.badges.length ? badges(status) : html`<span class="fb-muted">Nothing to note</span>`}
      </summary>
      ${listView(status.faults, "fb-notice-question fb-sheet-warnings")}
      <div class="fb-buttons">${actions.map((/** @type {any} */ each) => commandButton(each.label, { do: "give", what: each.id }))}</div>
      <div class="fb-buttons">
        ${menu("The next change lasts", DURATIONS, duration, choose)}
        ${Object.keys(game.fighter(id)?.condition ?? {}).length ? commandButton("Clear it all", { do: "refresh" }) : nothing}
      </div>
      ${grid(false)}
      <details ?hidden=${!hasBookkeeping}><summary>What the rules keep track of</summary>${grid(true)}</details>
      <p class="fb-condition-news" role="status">${newsView()}</p>`;
    render(view, element);
  }

  game.watch(refresh, signal);
  draw();
  refresh();
  return element;
}
