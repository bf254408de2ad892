// @ts-check
// A fighter's condition: at a glance, and as fields by which any of it can be overruled.
/** @import { Game } from "../core/state/game.js" */
/** @import { Plain } from "../core/state/types.js" */
/** @import { Field } from "./controls.js" */
import { ask, el, newId } from "../core/index.js";
import { button, labelled, menu, valueField } from "./controls.js";

const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10];

/** @param {{badges: string[], out: boolean}} status One fighter's part of the engine's `conditions`. */
export function badges({ badges: texts, out }) {
  const items = texts.map((text) => el("span", { class: "fb-condition-badge" }, text));
  return el("span", { class: "fb-condition-badges", "data-out": out }, items);
}

/**
 * It follows the game's state until `signal` aborts, and is hidden in a game where nothing lasts.
 * @param {Game} game
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {{open?: boolean, rests?: boolean}} [options] Whether the fields show at once, and whether it offers rest.
 */
export function conditionEditor(game, id, signal, { open = false, rests = true } = {}) {
  const glance = el("span");
  const grid = el("div", { class: "fb-character-fields" });
  const actions = el("div", { class: "fb-character-actions" });
  const news = el("p", { class: "fb-condition-news", role: "status" });
  const rounds = ROUNDS.map((count) => ({ id: count, label: count > 1 ? `${count} rounds` : "This round" }));
  const lasts = menu([{ id: "", label: "Until it is changed" }, ...rounds]);
  const clear = button("Clear it all", () => change({ do: "refresh", who: [id] }));
  const element = el(
    "details",
    { class: "fb-condition", open },
    el("summary", {}, el("b", {}, "Condition "), glance),
    actions,
    grid,
    el("div", { class: "fb-character-actions" }, labelled("The next change lasts", lasts), clear),
    news,
  );
  /** @type {Map<string, ReturnType<typeof conditionField>>} */
  const fields = new Map();
  let latest = new AbortController();
  let changing = Promise.resolve();

  /**
   * Each waits for the one before, so that two quick taps on + add two.
   * @param {object | (() => object)} request
   * @param {(message?: string) => void} [showError]
   */
  function change(request, showError = (message = "") => news.replaceChildren(message)) {
    changing = changing.then(async () => {
      try {
        const event = await ask({ ...game.everyone, ...(typeof request === "function" ? request() : request) });
        showError();
        if (Object.keys(event.set).length) announce(event, game.apply(event));
      } catch (error) {
        showError(/** @type {Error} */ (error).message);
      }
      await refresh();
    });
  }

  /** @type {(event: any, eventId: string) => void} */
  function announce({ label, changes }, eventId) {
    const undo = () => news.replaceChildren(game.undo(eventId) ? "Undone." : "Too much has changed since to undo it.");
    const text = changes.map((/** @type {any} */ each) => `${each.name}: ${each.text}. `).join("") || `${label} `;
    news.replaceChildren(text, button("Undo", undo, { class: "fb-text-button" }));
  }

  /** @type {(name: string, value: () => Plain, showError: (message?: string) => void) => void} */
  function overrule(name, value, showError) {
    const timed = lasts.value ? { rounds: Number(lasts.value) } : {};
    lasts.value = "";
    change(() => ({ do: "overrule", by: id, name, value: value(), ...timed }), showError);
  }

  async function refresh() {
    latest.abort();
    latest = new AbortController();
    const current = latest.signal;
    if (signal.aborted || !game.fighter(id)) return;
    try {
      const answer = await ask({ do: "conditions", ...game.everyone, only: [id], fields: true }, { signal: current });
      if (!current.aborted) draw(answer[id]);
    } catch (error) {
      if (!current.aborted) news.replaceChildren(/** @type {Error} */ (error).message);
    }
  }

  /** @param {any} status */
  function draw(status) {
    element.hidden = !status.fields.length;
    glance.replaceChildren(
      status.badges.length ? badges(status) : el("span", { class: "fb-muted" }, "Nothing to note"),
    );
    clear.disabled = !Object.keys(game.fighter(id)?.condition ?? {}).length;
    const act = (/** @type {any} */ each) =>
      button(each.label, () => change({ do: "act", who: [id], action: each.id }));
    const buttons = status.actions.filter((/** @type {any} */ each) => rests || !each.rest).map(act);
    const labels = buttons.map((/** @type {HTMLElement} */ each) => each.textContent).join("");
    if (labels !== actions.textContent) actions.replaceChildren(...buttons);
    for (const spec of status.fields) {
      const field = fields.get(spec.name) ?? conditionField(spec, overrule);
      if (!fields.has(spec.name)) grid.append(field.element);
      fields.set(spec.name, field);
      field.show(spec);
    }
  }

  game.watch(refresh, signal);
  refresh();
  return element;
}

/** @typedef {Field & {value: Plain, clocks: string, max?: number}} ConditionField */

/**
 * @param {ConditionField} first
 * @param {(name: string, value: () => Plain, showError: (message?: string) => void) => void} overrule
 */
function conditionField(first, overrule) {
  let spec = first;
  const set = (/** @type {() => Plain} */ value) => overrule(spec.name, value, field.showError);
  const field = valueField(spec, (value) => set(() => value), { when: "change", idPrefix: `fb-condition-${newId()}` });
  const { element, control } = field;
  const clocks = el("small", { class: "fb-muted" });
  element.append(clocks);
  if (spec.type === "number") {
    const within = (/** @type {number} */ value) =>
      Math.min(Math.max(value, spec.min ?? -Infinity), spec.max ?? Infinity);
    const step = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ word) =>
      button(sign, () => set(() => within(Number(spec.value) + by)), { "aria-label": `${word}: ${spec.label}` });
    element.classList.add("fb-condition-number");
    element.firstElementChild?.after(step(-1, "−", "One less"), step(1, "+", "One more"));
  }
  return {
    element,
    /** @param {ConditionField} now */
    show(now) {
      // The fighters who could hold someone come and go.
      if (JSON.stringify(now.options) !== JSON.stringify(spec.options)) {
        control.replaceChildren(...menu(now.options ?? []).options);
      }
      const hasChanged = now.value !== spec.value;
      spec = now;
      field.show(now.value);
      if (hasChanged && !now.options && now.type !== "yes-no") control.value = String(now.value);
      clocks.textContent = now.clocks;
    },
  };
}
