// @ts-check
// The form: name, side, style, stats, notes and a box to tick for each maneuver.
/** @import { Fighter } from "../core/state/types.js" */
import { el, gameOf } from "../core/index.js";
import { capitalized, labelled, menu, setUnlessTyping, valueField } from "./controls.js";
import { mark } from "./marks.js";

/** @typedef {(edit: (fighter: Fighter) => unknown) => void} Change */

/**
 * `showTyped()` puts the fighter into the form, and `show(reading)` the engine's answer. Neither moves the focus.
 * @param {{syllabus: any, sheet: any}} book
 * @param {() => Fighter} fighter
 * @param {Change} change
 */
export function editor({ syllabus, sheet }, fighter, change) {
  const about = aboutFields(syllabus, change);
  const isStat = (/** @type {any} */ spec) => (spec.whose === "you" && !spec.known) || spec.name in fighter().stats;
  const statField = (/** @type {any} */ spec) =>
    valueField(spec, (value) => change(({ stats }) => Object.assign(stats, { [spec.name]: value })));
  /** @type {ReturnType<typeof valueField>[][]} */
  const [stats, moreStats] = [syllabus.inputs.filter(isStat).map(statField), syllabus.roll_stats.map(statField)];
  const statsByName = new Map([...stats, ...moreStats].map((field) => [field.control.name, field]));
  const lessons = lessonList({ syllabus, sheet }, change);
  const outside = el("fieldset", { class: "fb-lessons", hidden: true });
  const total = el("p", { class: "fb-character-total", role: "status" });
  const grid = (/** @type {unknown[]} */ ...fields) => el("div", { class: "fb-character-fields" }, fields);
  const element = el(
    "form",
    {
      class: "fb-character-form",
      autocomplete: "off",
      onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
    },
    grid(
      about.fields,
      stats.map((each) => each.element),
    ),
    el(
      "details",
      { id: "fb-more-stats" },
      el("summary", {}, moreStats.length ? "More stats, and notes" : "Notes"),
      moreStats.length > 0 && grid(moreStats.map((each) => each.element)),
      about.notes,
    ),
    outside,
    lessons.element,
    total,
  );
  /** @type {Record<string, any>} */
  let defaults = {};

  function showTyped() {
    const now = fighter();
    about.show(now);
    for (const [name, field] of statsByName) field.show(now.stats[name], defaults[name]);
    lessons.showHeld(now);
    for (const box of outside.querySelectorAll("input")) box.checked = now.has.includes(box.value);
  }

  /** @param {any} reading */
  function show(reading) {
    const { assessment, faults } = reading;
    defaults = reading.stats;
    for (const [name, field] of statsByName) {
      field.showError(
        faults.find((/** @type {any} */ { trail }) => trail[0] === "stats" && trail[1] === name)?.message,
      );
    }
    lessons.show(reading);
    if (!outside.firstChild) fillOutside(outside, [...reading.outside, ...fighter().has], change);
    showTyped();
    const count = assessment.warnings.length;
    total.textContent = [
      `${Object.keys(reading.character.maneuvers).length} picked`,
      assessment.cost_text && `${assessment.cost_text} in all`,
      count && `${count} warning${count > 1 ? "s" : ""}`,
    ]
      .filter(Boolean)
      .join(" · ");
  }

  /** @param {string} name */
  function controlOf(name) {
    return statsByName.get(name)?.control;
  }
  return { element, showTyped, show, controlOf };
}

/** @param {any} syllabus @param {Change} change */
function aboutFields(syllabus, change) {
  const name = el("input", { name: "name", maxlength: 100 });
  const notes = el("textarea", { name: "notes", rows: 3, maxlength: 2000 });
  const styles = Object.entries(syllabus.styles).map(([id, each]) => ({ id, label: each.name }));
  const style = menu([{ id: "", label: "None" }, ...styles], { name: "style" });
  const side = el("select", { name: "side" });
  for (const control of [name, notes, style, side]) {
    control.addEventListener("input", () => change((kept) => Object.assign(kept, { [control.name]: control.value })));
  }
  return {
    fields: [labelled("Name", name), styles.length > 0 && labelled("Style", style), labelled("Side", side)],
    notes: labelled("Notes", notes),
    /** @param {Fighter} fighter */
    show(fighter) {
      setUnlessTyping(name, fighter.name);
      setUnlessTyping(notes, fighter.notes);
      style.value = fighter.style;
      // A party file can name any side.
      for (const id of ["party", "foes", ...gameOf(fighter.system).now.fighters.map((each) => each.side)]) {
        const isListed = [...side.options].some(({ value }) => value === id);
        if (!isListed) side.add(el("option", { value: id }, capitalized(id)));
      }
      side.value = fighter.side;
    },
  };
}

/**
 * The maneuvers by kind, after those of the chosen style.
 * @param {{syllabus: any, sheet: any}} book
 * @param {Change} change
 */
function lessonList({ syllabus, sheet }, change) {
  /** @type {(ReturnType<typeof pick> & {id: string, kind: string})[]} */
  const picks = sheet.maneuvers
    .filter((/** @type {any} */ [id]) => !syllabus.maneuvers[id].free)
    .map((/** @type {any} */ [id, { kind }]) => ({ id, kind, ...pick(id, syllabus.maneuvers[id], change) }));
  const groups = el("div");
  const find = el("input", { name: "find", oninput: narrow });
  /** @type {string | undefined} */
  let groupedBy;

  function narrow() {
    for (const each of picks) each.element.hidden = !each.names.some((name) => bare(name).includes(bare(find.value)));
    for (const group of groups.querySelectorAll("fieldset")) group.hidden = !group.querySelector("li:not([hidden])");
  }

  /** @param {string} styleId */
  function regroup(styleId) {
    groupedBy = styleId;
    const style = Object.hasOwn(syllabus.styles, styleId) ? syllabus.styles[styleId] : null;
    const taught = picks.filter(
      ({ id }) => style && (Object.hasOwn(style.prices, id) || style.also_allows.includes(id)),
    );
    const group = (/** @type {string} */ label, /** @type {typeof picks} */ members) =>
      el(
        "fieldset",
        { class: "fb-lessons" },
        el("legend", {}, label),
        el(
          "ul",
          {},
          members.map((each) => each.element),
        ),
      );
    const byKind = [...sheet.kinds, ["", sheet.kinds.length || style ? "Other" : "All"]].map(([kind, label]) =>
      group(
        label,
        picks.filter((each) => each.kind === kind && !taught.includes(each)),
      ),
    );
    groups.replaceChildren(style ? group(`Taught in ${style.name}`, taught) : "", ...byKind);
    narrow();
  }

  return {
    element: [picks.length > 12 && labelled(`Find ${sheet.nouns}`, find), groups],
    /** @param {Fighter} fighter */
    showHeld({ style, maneuvers }) {
      if (style !== groupedBy) regroup(style);
      for (const each of picks) each.showHeld(Object.hasOwn(maneuvers, each.id) ? Number(maneuvers[each.id]) || 0 : 0);
    },
    /** @param {any} reading */
    show(reading) {
      for (const each of picks) each.show(reading);
    },
  };
}

/** @param {string} id @param {any} lesson @param {Change} change */
function pick(id, lesson, change) {
  const hold = (/** @type {number} */ times) =>
    change(({ maneuvers }) => {
      if (times) maneuvers[id] = times;
      else delete maneuvers[id];
    });
  const about = el("span", { id: `fb-lesson-${id}`, class: "fb-lesson-about" });
  const box = el("input", { type: "checkbox", value: id, "aria-describedby": about.id });
  const count = el("select", { "aria-label": `Times you have ${lesson.name}` });
  box.addEventListener("change", () => hold(box.checked ? 1 : 0));
  count.addEventListener("change", () => hold(Number(count.value)));
  const element = el("li", { class: "fb-lesson" }, el("label", {}, box, el("span", {}, lesson.name)), count, about);

  return {
    element,
    /** @type {string[]} */
    names: [lesson.name, ...lesson.aliases],
    /** @param {number} times */
    showHeld(times) {
      const most = Math.max(lesson.max_times, Math.min(times, 100));
      while (most > 1 && count.length <= most) count.add(el("option", { value: count.length }, `× ${count.length}`));
      count.hidden = !count.length;
      count.value = String(times);
      box.checked = times > 0;
    },
    /** @param {any} reading */
    show({ assessment, prices }) {
      const standing = assessment.standings[id];
      element.dataset.standing = standing.state;
      element.classList.toggle("fb-lesson-warned", standing.times > 0 && standing.reason !== "");
      about.replaceChildren(el("span", { class: "fb-lesson-price" }, prices[id]), mark(standing));
    },
  };
}

/** @type {(fieldset: HTMLElement, named: string[], change: Change) => void} */
function fillOutside(fieldset, named, change) {
  const items = [...new Set(named)].map((text) => {
    const box = el("input", { type: "checkbox", value: text });
    box.addEventListener("change", () =>
      change((fighter) => {
        fighter.has = [...fighter.has.filter((each) => each !== text), ...(box.checked ? [text] : [])];
      }),
    );
    return el("li", { class: "fb-lesson" }, el("label", {}, box, el("span", {}, text)));
  });
  fieldset.append(el("legend", {}, "From outside this book"), el("ul", {}, items));
  fieldset.hidden = !items.length;
}

/** @param {string} text */
function bare(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
