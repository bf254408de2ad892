// @ts-check
// The character's sheet: their maneuvers to roll on screen, and their handout on paper.
/** @import { Page } from "./page.js" */
import { ask, html, loadData, loadRollers, nothing, repeat, siteUrl, withMeanings } from "../core/index.js";
import { handout, programsOf, withDiceWhole } from "./paper.js";
import { accountView } from "./points.js";

/** @typedef {{page: Page, id: string, condition: unknown}} Kept A fighter on the roster, with their condition's editor. */

/**
 * @param {{syllabus: any, sheet: any}} book
 * @param {any} reading
 * @param {Kept | null} kept Null for one who is only looked at, and can't roll.
 * @param {AbortSignal} signal Aborts when a newer sheet is wanted, so that its numbers aren't kept waiting by this one's.
 */
export async function characterSheet({ syllabus, sheet }, reading, kept, signal) {
  const { character, assessment } = reading;
  const details = new Map([...sheet.maneuvers, ...(kept ? sheet.rolls : [])]);
  const ids = [...assessment.known, ...(kept ? sheet.rolls : []).map((/** @type {string[]} */ [id]) => id)];
  const notes = kept?.page.game.fighter(kept.id)?.notes ?? "";
  const request = { do: "sheet", game: character.system, fighter: character, notes };
  const { listed, refusals, fields } = kept
    ? await asTheyAre(ids, kept, signal)
    : { listed: ids, refusals: null, fields: [] };
  const [contents, ...moves] = await Promise.all([
    orMessage(ask({ ...request, programs: programsOf(sheet, [character]) }, { background: true, signal })),
    ...listed.map(async (id) => ({
      id,
      name: syllabus.maneuvers[id]?.name,
      times: assessment.standings[id]?.times,
      refusal: refusals?.get(id),
      numbers: await orMessage(numbersOf(character.system, id, assessment.inputs, kept, signal)),
      .../** @type {object} */ (details.get(id)),
    })),
  ]);
  // One reason often forbids most of the list, and is given once.
  const reasons = moves.map(({ refusal }) => refusal);
  for (const [position, move] of moves.entries()) {
    if (move.refusal && reasons.indexOf(move.refusal) < position) move.refusal = "Not now";
  }
  const isRefused = typeof contents === "string";
  const about = [syllabus.name, syllabus.styles[character.style]?.name, assessment.cost_text];
  const accounts = fields.filter((/** @type {any} */ each) => each.account);
  const warnings = assessment.warnings.map((/** @type {any} */ { message }) => html`<li>${message}</li>`);
  const rows = repeat(
    moves,
    ({ id }) => id,
    (move) => row(character.system, move, kept !== null),
  );
  return html`<h2 class="fb-sheet-name">${character.name}</h2>
    <p class="fb-sheet-about">${about.filter(Boolean).join(" · ")}</p>
    ${isRefused ? nothing : statsView(contents, fields)}
    ${kept && accounts.map((/** @type {any} */ account) => accountView(kept.page, kept.id, account))}
    ${notes ? html`<p class="fb-sheet-notes" dir="auto">${withDiceWhole(notes)}</p>` : nothing} ${kept?.condition}
    ${warnings.length ? html`<ul class="fb-notice-question fb-sheet-warnings" aria-label="Warnings">${warnings}</ul>` : nothing}
    <ul class="fb-sheet-moves" aria-label="Your ${sheet.nouns}">${rows}</ul>
    ${nextToLearn(syllabus, details, reading)}
    ${isRefused ? html`<p class="fb-paper fb-paper-only">${contents}</p>` : handout(sheet, contents, character.style)}`;
}

/**
 * First comes what the moment calls for, such as an escape from a hold. Last come the plain rolls that it doesn't.
 * @type {(ids: string[], kept: Kept, signal: AbortSignal) => Promise<{listed: string[], refusals: Map<string, string>, fields: any[]}>}
 */
async function asTheyAre(ids, { page: { game }, id: by }, signal) {
  const [{ syllabus, fighting }, { moves, tools }, statuses] = await Promise.all([
    loadData(`game/${game.system}`),
    game.ask({ do: "fight_options", by, at: game.pairFor(by).at.id }, { signal }),
    ask({ do: "conditions", ...game.everyone, only: [by], fields: true }, { signal }),
  ]);
  const refusals = new Map([...moves, ...tools].map(({ move, refusal }) => [move.what, refusal]));
  const isUrgent = (/** @type {string} */ id) => refusals.get(id) === "" && fighting.rolls[id].offered !== true;
  const place = (/** @type {string} */ id) =>
    isUrgent(id) ? 0 : id in syllabus.maneuvers ? 1 : refusals.has(id) ? 2 : 3;
  return { listed: [...ids].sort((a, b) => place(a) - place(b)), refusals, fields: statuses[by].fields };
}

/** @type {(system: string, what: string, ownInputs: object, kept: Kept | null, signal: AbortSignal) => Promise<any>} */
async function numbersOf(system, what, ownInputs, kept, signal) {
  const options = { background: true, signal };
  if (!kept) return ask({ do: "own_numbers", program: `${system}/${what}`, inputs: ownInputs }, options);
  const [{ game }, { program, aimed }] = [kept.page, (await loadRollers(system))[what]];
  const pair = game.pairFor(kept.id);
  const inputs = game.inputs(
    program.inputs.filter((/** @type {any} */ { whose }) => whose !== "you"),
    pair,
  );
  return game.ask(
    { do: "fight_numbers", move: { do: "roll", by: kept.id, what, at: aimed ? pair.at.id : "", inputs } },
    options,
  );
}

/**
 * The engine's answer, or its reason for refusing.
 * @param {Promise<any>} answer
 */
function orMessage(answer) {
  return answer.catch((error) => {
    if (error.name !== "RollError") throw error;
    return error.message;
  });
}

/**
 * What runs out is shown as it now stands. An account has a line of its own.
 * @type {(contents: {stats: any[], assumed: any[], tracks: any[]}, fields: any[]) => unknown}
 */
function statsView({ stats, assumed, tracks }, fields) {
  const spent = tracks.flatMap(({ label, boxes, rises }) => {
    const field = fields.find((each) => each.label === label);
    const value = field && field.value !== boxes ? `${field.value} of ${boxes}` : boxes;
    return boxes && !rises && !field?.account ? [{ label, value }] : [];
  });
  const cells = [...stats, ...assumed, ...spent].map(
    ({ label, value }) => html`<div><dt>${withMeanings(label)}</dt><dd>${withMeanings(value)}</dd></div>`,
  );
  return cells.length ? html`<dl class="fb-sheet-stats">${cells}</dl>` : nothing;
}

/** @type {(system: string, move: any, canRoll: boolean) => unknown} */
function row(system, { id, name, times, numbers, refusal, url, ref }, canRoll) {
  const amount = (/** @type {any} */ { label, value }) =>
    html`<span>${withMeanings(label)} <b>${withMeanings(value)}</b> </span>`;
  const roll = html`<button type="button" class="fb-roll-button" data-roll="${system}/${id}" aria-label="Roll ${name}">Roll</button>`;
  return html`<li data-row=${id}>
    <div class="fb-sheet-move">
      <span><a href=${siteUrl(url)} data-ref=${ref}>${name}</a>${times > 1 ? ` × ${times}` : ""}</span>
      <span class="fb-sheet-numbers">
        ${typeof numbers === "string" ? numbers : numbers.map(amount)} ${refusal ? html`<em>${refusal}</em>` : nothing}
      </span>
      ${canRoll ? roll : nothing}
    </div>
  </li>`;
}

/** @type {(syllabus: any, details: Map<string, any>, reading: any) => unknown} */
function nextToLearn(syllabus, details, { assessment, prices }) {
  const item = (/** @type {string} */ id) => {
    const { url, ref } = details.get(id);
    const notes = [prices[id], assessment.standings[id].times > 0 && "again"].filter(Boolean).join(", ");
    return html`<li><a href=${siteUrl(url)} data-ref=${ref}>${syllabus.maneuvers[id].name}</a> <span class="fb-muted">${notes}</span></li>`;
  };
  const group = (/** @type {string} */ title, /** @type {boolean} */ inStyle) => {
    const ids = assessment.next.filter((/** @type {string} */ id) => assessment.standings[id].in_style === inStyle);
    return ids.length ? html`<h3>${title}</h3><ul class="fb-sheet-offers">${ids.map(item)}</ul>` : nothing;
  };
  return html`<section class="fb-sheet-next">
    ${group("You can learn next", true)} ${group("You can learn outside your style", false)}
  </section>`;
}
