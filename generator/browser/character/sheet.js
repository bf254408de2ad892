// The character's sheet: their maneuvers to roll on screen, and their handout on paper.
import { ask, el, loadRollers, siteUrl } from "../core/index.js";
import { handout, programsOf } from "./paper.js";

/**
 * `kept` is `{game, id, condition}` for a fighter on the roster, and null for one who is only looked at and can't roll.
 * `signal` aborts when a newer sheet is wanted, so that its numbers aren't kept waiting by this one's.
 */
export async function characterSheet({ syllabus, sheet }, reading, kept, signal) {
  const { character, assessment } = reading;
  const details = new Map(sheet.maneuvers);
  const rolls = new Map(kept ? sheet.rolls : []);
  const ids = [...assessment.known, ...rolls.keys()];
  const notes = kept?.game.fighter(kept.id)?.notes ?? "";
  const request = { do: "sheet", game: character.system, fighter: character, notes };
  const listed = kept ? await inOrderOfUse(ids, rolls, kept, signal) : ids;
  const [contents, ...moves] = await Promise.all([
    orMessage(ask({ ...request, programs: programsOf(sheet, [character]) }, { background: true, signal })),
    ...listed.map(async (id) => ({
      id,
      name: syllabus.maneuvers[id]?.name,
      times: assessment.standings[id]?.times,
      numbers: await numbersNow(`${character.system}/${id}`, assessment.inputs, kept, signal),
      ...(details.get(id) ?? rolls.get(id)),
    })),
  ]);
  const isRefused = typeof contents === "string";
  const about = [syllabus.name, syllabus.styles[character.style]?.name, assessment.cost_text];
  return [
    el("h2", { class: "fb-sheet-name" }, character.name),
    el("p", { class: "fb-sheet-about" }, about.filter(Boolean).join(" · ")),
    !isRefused && stats(contents),
    notes && el("p", { class: "fb-sheet-notes" }, notes),
    kept?.condition,
    assessment.warnings.length > 0 &&
      el(
        "ul",
        { class: "fb-sheet-warnings", "aria-label": "Warnings" },
        assessment.warnings.map(({ message }) => el("li", {}, message)),
      ),
    el(
      "ul",
      { class: "fb-sheet-moves", "aria-label": `Your ${sheet.nouns}` },
      moves.map((move) => row(character.system, move, kept !== null)),
    ),
    nextToLearn(syllabus, details, reading),
    isRefused ? el("p", { class: "fb-paper fb-paper-only" }, contents) : handout(sheet, contents, character.style),
  ];
}

/** Shows a new sheet. The condition and each row stay in place, so that no open roll, tap or focus is lost. */
export function redraw(paper, parts) {
  const nodes = parts.flat().filter(Boolean);
  const position = nodes.findIndex((node) => node.matches(".fb-sheet-moves"));
  const list = paper.querySelector(".fb-sheet-moves");
  if (list) {
    const shown = new Map([...list.children].map((item) => [item.dataset.row, item]));
    const items = [...nodes[position].children].map((fresh) => {
      const item = shown.get(fresh.dataset.row);
      if (!item?.querySelector("[data-roll]")) return fresh;
      for (const part of [".fb-sheet-move > span", ".fb-sheet-numbers"]) {
        const [before, after] = [item, fresh].map((each) => each.querySelector(part));
        if (before.textContent !== after.textContent) before.replaceWith(after);
      }
      return item;
    });
    arrange(list, items);
    nodes[position] = list;
  }
  arrange(paper, nodes);
}

/** As `replaceChildren`, but a child that is already there is not taken out and put back. */
function arrange(parent, nodes) {
  for (const child of [...parent.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, position) => {
    if (parent.children[position] !== node) parent.insertBefore(node, parent.children[position] ?? null);
  });
}

function between({ game, id }) {
  return { ...game.everyone, by: id, at: game.pairFor(id).at.id };
}

/** First what the moment calls for, such as an escape from a hold. Last the plain rolls that it doesn't. */
async function inOrderOfUse(ids, rolls, kept, signal) {
  const offers = await ask({ do: "offers", ...between(kept) }, { signal });
  const urgency = new Map(offers.map(({ id, urgent }) => [id, urgent]));
  const place = (id) => (urgency.get(id) ? 0 : !rolls.has(id) ? 1 : urgency.has(id) ? 2 : 3);
  return [...ids].sort((a, b) => place(a) - place(b));
}

async function numbersNow(program, ownInputs, kept, signal) {
  const request = { do: "own_numbers", program, inputs: ownInputs };
  if (kept) {
    const { game, id } = kept;
    const specs = (await loadRollers(game.system))[program.split("/")[1]].program.inputs;
    const inputs = game.inputs(
      specs.filter(({ whose }) => whose !== "you"),
      game.pairFor(id),
    );
    Object.assign(request, between(kept), { inputs });
  }
  const amounts = await orMessage(ask(request, { background: true, signal }));
  if (typeof amounts === "string") return amounts;
  return amounts.map(({ label, value }) => el("span", {}, `${label} `, el("b", {}, value), " "));
}

/** The engine's answer, or its reason for refusing. */
function orMessage(answer) {
  return answer.catch((error) => {
    if (error.name !== "RollError") throw error;
    return error.message;
  });
}

function stats({ stats: listed, tracks }) {
  const spent = tracks
    .filter(({ boxes, rises }) => boxes && !rises)
    .map(({ label, boxes }) => ({ label, value: boxes }));
  const cells = [...listed, ...spent].map(({ label, value }) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value)),
  );
  return cells.length > 0 && el("dl", { class: "fb-sheet-stats" }, cells);
}

function row(system, { id, name, times, numbers, url, ref }, canRoll) {
  return el(
    "li",
    { "data-row": id, class: times === undefined && "fb-sheet-plain" },
    el(
      "div",
      { class: "fb-sheet-move" },
      el("span", {}, el("a", { href: siteUrl(url), "data-ref": ref }, name), times > 1 && ` × ${times}`),
      el("span", { class: "fb-sheet-numbers" }, numbers),
      canRoll &&
        el(
          "button",
          { type: "button", class: "fb-roll-button", "data-roll": `${system}/${id}`, "aria-label": `Roll ${name}` },
          "Roll",
        ),
    ),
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
