// The form: name, style, stats and a box to tick for each maneuver. It writes straight into the character.
import { el } from "../core/index.js";
import { mark } from "./marks.js";

/** Returns the form and `show(reading)`, which puts the engine's answer into it without moving the focus. */
export function editor({ syllabus, sheet }, character, changed) {
  const specs = syllabus.inputs.filter((spec) => (spec.whose === "you" && !spec.known) || spec.name in character.stats);
  const stats = specs.map((spec) => statField(spec, character, changed));
  const picks = sheet.maneuvers
    .filter(([id]) => !syllabus.maneuvers[id].free)
    .map(([id, { kind }]) => ({ kind, ...pick(id, syllabus.maneuvers[id], character, changed) }));
  const groups = [...sheet.kinds, ["", sheet.kinds.length ? "Other" : "All"]]
    .map(([kind, label]) => [label, picks.filter((each) => each.kind === kind).map((each) => each.element)])
    .filter(([, items]) => items.length)
    .map(([label, items]) => el("fieldset", { class: "fb-lessons" }, el("legend", {}, label), el("ul", {}, items)));
  const outside = el("fieldset", { class: "fb-lessons", hidden: true });
  const total = el("p", { class: "fb-character-total", role: "status" });

  const narrow = ({ target }) => {
    const wanted = bare(target.value);
    for (const each of picks) each.element.hidden = !each.names.some((name) => bare(name).includes(wanted));
    for (const group of groups) group.hidden = !group.querySelector("li:not([hidden])");
  };
  const set =
    (key) =>
    ({ target }) => {
      character[key] = target.value;
      changed();
    };
  const styles = Object.entries(syllabus.styles).map(([id, { name }]) => ({ id, label: name }));
  const element = el(
    "form",
    { class: "fb-character-form", autocomplete: "off", onsubmit: (event) => event.preventDefault() },
    el(
      "div",
      { class: "fb-character-fields" },
      field("Name", el("input", { name: "name", value: character.name, maxlength: 100, oninput: set("name") })),
      styles.length > 0 &&
        field(
          "Style",
          choice({ name: "style", onchange: set("style") }, [{ id: "", label: "None" }, ...styles], character.style),
        ),
      stats.map((each) => each.element),
    ),
    outside,
    picks.length > 12 && field(`Find ${sheet.nouns}`, el("input", { name: "find", oninput: narrow })),
    groups,
    total,
  );

  function show(reading) {
    const { assessment } = reading;
    for (const each of [...stats, ...picks]) each.show(reading);
    if (!outside.firstChild) fillOutside(outside, reading.outside, character, changed);
    const count = assessment.warnings.length;
    total.textContent = [
      `${Object.keys(reading.character.maneuvers).length} picked`,
      assessment.cost_text && `${assessment.cost_text} in all`,
      count && `${count} warning${count > 1 ? "s" : ""}`,
    ]
      .filter(Boolean)
      .join(" · ");
  }
  return { element, show };
}

function statField(spec, character, changed) {
  const id = `fb-stat-${spec.name}`;
  const value = character.stats[spec.name] ?? "";
  const oninput = ({ target }) => {
    if (target.type === "checkbox") character.stats[spec.name] = target.checked;
    else if (target.value.trim()) character.stats[spec.name] = target.value;
    else delete character.stats[spec.name];
    changed();
  };
  const common = { name: spec.name, "aria-describedby": id, oninput };
  const typed = { value, maxlength: 40, spellcheck: "false", inputmode: spec.min >= 0 && "numeric" };
  const control =
    spec.type === "choice"
      ? choice(common, spec.options, value)
      : el("input", { ...common, ...(spec.type === "yes-no" ? { type: "checkbox" } : typed) });
  const error = el("span", { id, class: "fb-character-error" });

  function show({ faults, stats }) {
    const fault = faults.find(({ trail }) => trail[0] === "stats" && trail[1] === spec.name);
    error.textContent = fault?.message ?? "";
    control.setAttribute("aria-invalid", Boolean(fault));
    if (spec.type === "choice") control.value = stats[spec.name];
    else if (spec.type === "yes-no") control.checked = stats[spec.name];
    else control.placeholder = stats[spec.name];
  }
  return { element: el("div", { title: spec.help || null }, field(spec.label, control), error), show };
}

function pick(id, lesson, character, changed) {
  const held = () => (Object.hasOwn(character.maneuvers, id) ? character.maneuvers[id] : 0);
  const hold = (times) => {
    if (times) character.maneuvers[id] = times;
    else delete character.maneuvers[id];
    box.checked = times > 0;
    if (count) count.value = times;
    changed();
  };
  const about = el("span", { id: `fb-lesson-${id}`, class: "fb-lesson-about" });
  const box = el("input", {
    type: "checkbox",
    value: id,
    checked: held() > 0,
    "aria-describedby": about.id,
    onchange: () => hold(box.checked ? 1 : 0),
  });
  const most = Math.max(lesson.max_times, Math.min(Number(held()) || 0, 100));
  const count =
    most > 1 &&
    choice(
      { "aria-label": `Times you have ${lesson.name}`, onchange: () => hold(Number(count.value)) },
      Array.from({ length: most + 1 }, (_, times) => ({ id: times, label: `× ${times}` })),
      held(),
    );
  const element = el("li", { class: "fb-lesson" }, el("label", {}, box, el("span", {}, lesson.name)), count, about);

  function show({ assessment, prices }) {
    const standing = assessment.standings[id];
    element.dataset.standing = standing.state;
    element.classList.toggle("fb-lesson-warned", standing.times > 0 && standing.reason !== "");
    about.replaceChildren(el("span", { class: "fb-lesson-price" }, prices[id]), mark(standing));
  }
  return { element, show, names: [lesson.name, ...lesson.aliases] };
}

function fillOutside(fieldset, named, character, changed) {
  const item = (text) => {
    const onchange = ({ target }) => {
      character.has = [...character.has.filter((each) => each !== text), ...(target.checked ? [text] : [])];
      changed();
    };
    const box = el("input", { type: "checkbox", checked: character.has.includes(text), onchange });
    return el("li", { class: "fb-lesson" }, el("label", {}, box, el("span", {}, String(text))));
  };
  const items = [...new Set([...named, ...character.has])].map(item);
  fieldset.append(el("legend", {}, "From outside this book"), el("ul", {}, items));
  fieldset.hidden = !items.length;
}

function field(label, control) {
  return el("label", { class: "fb-character-field" }, label, control);
}

function choice(attributes, options, chosen) {
  const option = ({ id, label }) => el("option", { value: id, selected: id === chosen }, label);
  return el("select", attributes, options.map(option));
}

function bare(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
