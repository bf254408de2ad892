// The character's sheet: their maneuvers to roll on screen, and a handout with every rule in full on paper.
import { ask, el, siteUrl } from "../core/index.js";

const MOST_BOXES = 40;

/** `signal` aborts when a newer sheet is wanted, so that its numbers aren't kept waiting by this one's. */
export async function characterSheet({ syllabus, sheet }, reading, signal) {
  const { character, assessment } = reading;
  const details = new Map(sheet.maneuvers);
  const known = await Promise.all(
    assessment.known.map(async (id) => ({
      id,
      name: syllabus.maneuvers[id].name,
      times: assessment.standings[id].times,
      numbers: await workedNumbers(`${character.system}/${id}`, assessment.inputs, signal),
      ...details.get(id),
    })),
  );
  const about = [syllabus.name, syllabus.styles[character.style]?.name, assessment.cost_text];
  return [
    el("h2", { class: "fb-sheet-name" }, character.name),
    el("p", { class: "fb-sheet-about" }, about.filter(Boolean).join(" · ")),
    stats(syllabus, reading),
    sheet.resources.map(({ label }, index) => track(label, reading.boxes[index])),
    assessment.warnings.length > 0 &&
      el(
        "ul",
        { class: "fb-sheet-warnings", "aria-label": "Warnings" },
        assessment.warnings.map(({ message }) => el("li", {}, message)),
      ),
    el(
      "ul",
      { class: "fb-sheet-moves", "aria-label": `Your ${sheet.nouns}` },
      known.map((move) => row(character.system, move)),
    ),
    rulesInFull(sheet, known),
    nextToLearn(syllabus, details, reading),
  ];
}

/** Shows a new sheet. A row that has a roll open stays, with its new numbers, so that the result isn't lost. */
export function redraw(paper, parts) {
  const rolled = paper.querySelector("li:has(> .fb-roller)");
  paper.replaceChildren(...parts.flat().filter(Boolean));
  const address = rolled?.querySelector("[data-roll]").dataset.roll;
  const fresh = [...paper.querySelectorAll("[data-roll]")].find((button) => button.dataset.roll === address);
  if (!fresh) return;
  const row = fresh.closest("li");
  fresh.replaceWith(rolled.querySelector("[data-roll]"));
  rolled.firstChild.replaceWith(row.firstChild);
  row.replaceWith(rolled);
}

async function workedNumbers(program, inputs, signal) {
  try {
    const amounts = await ask({ do: "worked_numbers", program, inputs }, { background: true, signal });
    return amounts.map(({ label, value }) => el("span", {}, `${label} `, el("b", {}, value), " "));
  } catch (error) {
    if (error.name !== "RollError") throw error;
    return error.message;
  }
}

function stats(syllabus, { character, stats: values }) {
  const isShown = (spec) => spec.name in character.stats || (spec.whose === "you" && spec.main && !spec.known);
  const cells = syllabus.inputs.filter(isShown).map((spec) => {
    const value = values[spec.name];
    const label = spec.options?.find(({ id }) => id === value)?.label;
    const text = label ?? (spec.type === "yes-no" ? (value ? "Yes" : "No") : String(value).replace("-", "−"));
    return el("div", {}, el("dt", {}, spec.label), el("dd", {}, text));
  });
  return cells.length > 0 && el("dl", { class: "fb-sheet-stats" }, cells);
}

function track(label, count) {
  const boxes = count > 0 && count <= MOST_BOXES ? Array.from({ length: count }, () => el("i")) : String(count);
  return el("p", { class: "fb-sheet-track fb-paper-only" }, el("b", {}, label), boxes);
}

function row(system, { id, name, times, numbers, url, ref }) {
  return el(
    "li",
    {},
    el(
      "div",
      { class: "fb-sheet-move" },
      el("span", {}, el("a", { href: siteUrl(url), "data-ref": ref }, name), times > 1 && ` × ${times}`),
      el("span", { class: "fb-sheet-numbers" }, numbers),
      el(
        "button",
        { type: "button", class: "fb-roll-button", "data-roll": `${system}/${id}`, "aria-label": `Roll ${name}` },
        "Roll",
      ),
    ),
  );
}

function rulesInFull(sheet, known) {
  const used = new Set(known.flatMap(({ uses }) => uses));
  for (const { ref } of known) used.delete(ref);
  const entries = sheet.entries.filter(({ ref }) => used.has(ref));
  const inFull = entries.filter(({ html }) => html);
  const inBrief = entries.filter(({ html, summary }) => !html && summary);
  return el(
    "div",
    { class: "fb-sheet-rules fb-paper-only" },
    el("h3", {}, "Rules"),
    built(sheet.houseRules),
    known.map(({ name, html }) => el("section", {}, el("h4", {}, name), built(html))),
    inFull.length > 0 && el("h3", {}, "Terms and tables"),
    inFull.map(({ title, html }) => el("section", {}, el("h4", {}, title), built(html))),
    inBrief.length > 0 && el("h3", {}, "Also mentioned"),
    inBrief.map(({ title, summary }) => el("p", {}, el("b", {}, `${title}. `), summary)),
  );
}

function nextToLearn(syllabus, details, { assessment, prices }) {
  const item = (id) => {
    const { url, ref } = details.get(id);
    const notes = [prices[id], assessment.standings[id].times > 0 && "again"].filter(Boolean).join(", ");
    const link = el("a", { href: siteUrl(url), "data-ref": ref }, syllabus.maneuvers[id].name);
    return el("li", {}, link, " ", el("span", { class: "fb-muted" }, notes));
  };
  const group = (title, inStyle) => {
    const ids = assessment.next.filter((id) => assessment.standings[id].in_style === inStyle);
    return ids.length > 0 && [el("h3", {}, title), el("ul", {}, ids.map(item))];
  };
  return el(
    "section",
    { class: "fb-sheet-next" },
    group("You can learn next", true),
    group("You can learn outside your style", false),
  );
}

/** Rules text, which the build rendered and escaped as it does for any page. A character's text never comes here. */
function built(html) {
  const holder = el("div");
  holder.innerHTML = html;
  return holder;
}
