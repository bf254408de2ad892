// @ts-check
// The form: name, side, style, stats, notes and a box to tick for each maneuver.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Option } from "../core/controls.js" */
import {
  checkbox,
  gameOf,
  heldOptions,
  html,
  labelled,
  live,
  nothing,
  optionsView,
  repeat,
  sideOf,
} from "../core/index.js";
import { letters } from "../search/spelling.js";
import { capitalized, usualAnswers, valueField } from "./controls.js";
import { mark } from "./marks.js";

/**
 * @typedef {object} Editing
 * @property {{syllabus: any, sheet: any, fighting: any}} book
 * @property {Fighter} fighter
 * @property {any} reading The engine's latest answer about them, if it has given one.
 * @property {string} sought What was typed to narrow the list of maneuvers.
 * @property {(text: string) => void} seek
 * @property {(edit: (fighter: Fighter) => unknown) => void} change
 * @property {(maneuver: string, times: number) => void} hold
 */

/**
 * The stats that have a field: those on show, and those under "More stats".
 * @type {(syllabus: any, fighter: Fighter) => [any[], any[]]}
 */
export function statsOf({ inputs, roll_stats }, { stats }) {
  return [
    inputs.filter((/** @type {any} */ spec) => (spec.whose === "you" && !spec.known) || spec.name in stats),
    roll_stats,
  ];
}

/** @param {Editing} editing */
export function editorView(editing) {
  const { book, fighter, reading, change } = editing;
  const [stats, moreStats] = statsOf(book.syllabus, fighter);
  const statField = (/** @type {any} */ spec) => {
    const { name } = spec;
    const fault = reading?.faults.find((/** @type {any} */ { trail }) => trail[0] === "stats" && trail[1] === name);
    const state = { value: fighter.stats[name], fallback: reading?.stats[name], error: fault?.message };
    const set = (/** @type {unknown} */ value) => change((kept) => Object.assign(kept.stats, { [name]: value }));
    return html`<div title=${spec.help || nothing}>${valueField(narrowed(spec, reading?.stats), set, state)}</div>`;
  };
  const fields = (/** @type {any[]} */ specs) => repeat(specs, ({ name }) => name, statField);
  const set = (/** @type {any} */ { target }) => change((kept) => Object.assign(kept, { [target.name]: target.value }));
  /** @type {(label: string, name: string, options: Option[], chosen?: string) => unknown} */
  const menu = (label, name, options, chosen = "") =>
    options.length > 1
      ? labelled(label, html`<select name=${name} @input=${set}>${optionsView(options, chosen)}</select>`)
      : nothing;
  const styles = Object.entries(book.syllabus.styles).map(([id, each]) => ({ id, label: each.name }));
  // A party file can name any side.
  const sides = new Set(["party", "foes", ...gameOf(fighter.system).now.fighters.map(sideOf)]);
  const sideOptions = [...sides].map((id) => ({ id, label: capitalized(id) }));
  const notes = html`<textarea name="notes" rows="3" maxlength="2000" dir="auto" .value=${live(fighter.notes)} @input=${set}></textarea>`;
  return html`<form class="fb-character-form" autocomplete="off" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
    <div class="fb-form-grid">
      ${labelled("Name", html`<input name="name" maxlength="100" .value=${live(fighter.name)} @input=${set}>`)}
      ${menu("Style", "style", [{ id: "", label: "None" }, ...styles], fighter.style)}
      ${menu("Side", "side", sideOptions, sideOf(fighter))}
      ${menu("Usual answer to an attack", "defense", usualAnswers(book, fighter), fighter.defense)} ${fields(stats)}
    </div>
    <details id="fb-more-stats">
      <summary>${moreStats.length ? "More stats, and notes" : "Notes"}</summary>
      <div class="fb-form-grid" ?hidden=${!moreStats.length}>${fields(moreStats)}</div>
      ${labelled("Notes", notes)}
    </details>
    ${outsideView(editing)} ${lessonsView(editing)}
    <p class="fb-foot-bar fb-character-total" role="status">${reading && total(reading)}</p>
  </form>`;
}

/** @param {any} reading */
function total({ character, assessment: { cost_text, warnings } }) {
  const warned = warnings.length && `${warnings.length} warning${warnings.length > 1 ? "s" : ""}`;
  const parts = [`${Object.keys(character.maneuvers).length} picked`, cost_text && `${cost_text} in all`, warned];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Editing} editing */
function outsideView({ fighter, reading, change }) {
  const item = (/** @type {string} */ text) => {
    const set = (/** @type {boolean} */ isHad) =>
      change((kept) => {
        kept.has = [...kept.has.filter((each) => each !== text), ...(isHad ? [text] : [])];
      });
    return html`<li class="fb-lesson">${checkbox(text, fighter.has.includes(text), set)}</li>`;
  };
  return group("From outside this book", [...new Set([...(reading?.outside ?? []), ...fighter.has])].map(item));
}

/**
 * The maneuvers by kind, after those of the chosen style.
 * @param {Editing} editing
 */
function lessonsView(editing) {
  const { book, fighter, sought, seek } = editing;
  const { syllabus, sheet } = book;
  /** @type {{id: string, kind: string, name: string, aliases: string[], free: boolean, foes_only: boolean, max_times: number}[]} */
  const all = sheet.maneuvers.map((/** @type {any} */ [id, { kind }]) => ({ id, kind, ...syllabus.maneuvers[id] }));
  const lessons = all.filter(
    ({ id, free, foes_only }) => !free && (!foes_only || sideOf(fighter) !== "party" || id in fighter.maneuvers),
  );
  const found = lessons.filter(({ name, aliases }) =>
    [name, ...aliases].some((each) => letters(each).includes(letters(sought))),
  );
  const style = Object.hasOwn(syllabus.styles, fighter.style) ? syllabus.styles[fighter.style] : null;
  const taught = found.filter(({ id }) => style && (Object.hasOwn(style.prices, id) || style.also_allows.includes(id)));
  const picks = (/** @type {typeof all} */ members) => members.map((lesson) => pick(lesson, editing));
  const byKind = [...sheet.kinds, ["", sheet.kinds.length || style ? "Other" : "All"]].map(([kind, label]) =>
    group(label, picks(found.filter((each) => each.kind === kind && !taught.includes(each)))),
  );
  const find = html`<input name="find" @input=${(/** @type {any} */ { target }) => seek(target.value)}>`;
  return html`${lessons.length > 12 ? labelled(`Find ${sheet.nouns}`, find) : nothing}
    ${group(`Taught in ${style?.name}`, picks(taught))} ${byKind}`;
}

/**
 * A choice among what another stat holds, such as the weapons carried, offers only those.
 * @type {(spec: any, stats?: Record<string, unknown>) => any}
 */
function narrowed(spec, stats) {
  if (!spec.among || !stats) return spec;
  const offered = heldOptions(spec.options, [stats[spec.among.stat], spec.among.always, stats[spec.name]].join(","));
  return { ...spec, options: [...new Set(offered)] };
}

/** @type {(legend: string, items: unknown[]) => unknown} */
function group(legend, items) {
  return items.length
    ? html`<fieldset class="fb-lessons"><legend>${legend}</legend><ul class="fb-lesson-list">${items}</ul></fieldset>`
    : nothing;
}

/** @type {(lesson: {id: string, name: string, max_times: number}, editing: Editing) => unknown} */
function pick({ id, name, max_times }, { fighter: { maneuvers }, reading, hold }) {
  const times = Object.hasOwn(maneuvers, id) ? Number(maneuvers[id]) || 0 : 0;
  const standing = reading?.assessment.standings[id];
  const counts = Array.from({ length: Math.max(max_times, Math.min(times, 100)) + 1 }, (_, n) => ({
    id: n,
    label: `× ${n}`,
  }));
  const count = html`<select aria-label="Times you have ${name}" @change=${(/** @type {any} */ { target }) => hold(id, Number(target.value))}>
    ${optionsView(counts, times)}
  </select>`;
  const isWarned = standing?.times > 0 && standing.reason !== "";
  return html`<li class="fb-lesson${isWarned ? " fb-lesson-warned" : ""}" data-standing=${standing?.state ?? nothing}>
    <label class="fb-check">
      <input type="checkbox" value=${id} aria-describedby="fb-lesson-${id}" .checked=${live(times > 0)}
        @change=${(/** @type {any} */ { target }) => hold(id, target.checked ? 1 : 0)}><span>${name}</span>
    </label>
    ${counts.length > 2 ? count : nothing}
    <span id="fb-lesson-${id}" class="fb-lesson-about">
      <span class="fb-lesson-price">${reading?.prices[id]}</span>${standing && mark(standing)}
    </span>
  </li>`;
}
