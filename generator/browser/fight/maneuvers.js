// @ts-check
// A fighter's maneuvers as buttons, each with its odds against a target. The odds follow in the background.
/** @import { Fighter } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
import { ask, el, rollLog } from "../core/index.js";
import { keyedList, setAttribute, setText } from "./drawing.js";

/** @typedef {{by: Fighter, at: Fighter}} Pair */
/** @typedef {{id: string, urgent: boolean}} Offer */
/** @typedef {{percent: string, segments: {success: boolean, chance: number}[]}} Odds */
/** @typedef {{offers?: Offer[], odds: Record<string, Odds>}} Answers */

const MOST_REMEMBERED = 50;
const ODDS_AFTER_MS = 60; // The engine does one thing at a time, and what the tap itself asks for comes first.
const MOST_HABITS = 2;
const NO_ODDS = { percent: "?", segments: [] };

/**
 * `show` says whose maneuvers to list, and which of them to put first as declared.
 * @param {Fight} fight
 * @param {(id: string) => void} onTap
 * @param {AbortSignal} signal
 */
export function maneuverList(fight, onTap, signal) {
  const { game } = fight;
  const element = el("div", { class: "fb-fight-maneuvers", role: "group", "aria-label": "Maneuvers" });
  /** By all that they depend on. @type {Map<string, Answers>} */
  const remembered = new Map();
  let asking = new AbortController();
  /** @type {Answers} */
  let answers = { odds: {} };
  /** @type {string[]} */
  let declared = [];
  /** The actor's latest rolls, as of when they came to act: buttons must not move between two taps. @type {string[]} */
  let habits = [];
  let [basis, actor, listedFor, frame] = ["", "", "", 0];
  signal.addEventListener("abort", () => asking.abort());

  const drawButtons = keyedList(element, (/** @type {{key: string, note: string, odds?: Odds}} */ { key: id }) => {
    const [note, chance] = [el("small"), el("b")];
    const name = el("span", {}, fight.nameOfRoll(id), " ", note);
    const made = el("button", { type: "button", "data-maneuver": id, onclick: () => onTap(id) }, name, " ", chance);
    return {
      element: made,
      show({ note: text, odds }) {
        const wins = odds?.percent ? odds.segments.filter(({ success }) => success) : [];
        setText(note, text);
        setText(chance, odds?.percent ?? "");
        setAttribute(made, "data-first", text !== "" && "");
        made.style.setProperty("--chance", String(wins.reduce((sum, each) => sum + each.chance, 0)));
      },
    };
  });

  /** @param {Offer[]} offers */
  function inOrder(offers) {
    const ids = offers.map(({ id }) => id);
    const urgent = offers.filter((offer) => offer.urgent).map(({ id }) => id);
    return [...new Set([...declared, ...urgent, ...habits.filter((id) => ids.includes(id)), ...ids])];
  }

  function draw() {
    const { offers, odds } = answers;
    // The last fighter's buttons stay until the answer comes, so that the page doesn't jump.
    element.inert = !offers && listedFor !== actor;
    setAttribute(element, "aria-busy", !offers?.every(({ id }) => id in odds) && "true");
    if (!offers) return;
    listedFor = actor;
    drawButtons(
      inOrder(offers).map((id) => ({ key: id, note: declared.includes(id) ? "declared" : "", odds: odds[id] })),
    );
  }

  /** @type {(pair: Pair, found: Answers, stop: AbortSignal) => Promise<void>} */
  async function workOut(pair, found, stop) {
    const between = { ...fight.about([pair.by.id, pair.at.id]), by: pair.by.id, at: pair.at.id };
    found.offers ??= await ask({ do: "offers", ...between }, { signal: stop });
    draw();
    await new Promise((resolve) => setTimeout(resolve, ODDS_AFTER_MS));
    for (const id of inOrder(found.offers ?? [])) {
      if (id in found.odds) continue;
      const inputs = game.inputs(fight.rules.rollers[id].program.inputs, pair);
      const request = { do: "odds_bar", program: `${game.system}/${id}`, inputs, ...between };
      found.odds[id] = await ask(request, { background: true, signal: stop }).catch((error) => {
        if (error.name === "RollError") return NO_ODDS; // Rolling it says why.
        throw error;
      });
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(draw);
    }
  }

  /** @type {(pair: Pair, first?: string[]) => void} */
  function show(pair, first = []) {
    const key = JSON.stringify([fight.about([pair.by.id, pair.at.id]), fight.now.typed]);
    if (key + first === basis) return;
    if (pair.by.id !== actor) habits = latestRolls(pair.by.id);
    [basis, actor, declared] = [key + first, pair.by.id, first.filter((id) => id in fight.rules.rollers)];
    const found = remembered.get(key) ?? { odds: {} };
    remembered.set(key, found);
    if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
    answers = found;
    asking.abort();
    asking = new AbortController();
    const stop = asking.signal;
    draw();
    fight.page.attempt(() => workOut(pair, found, stop));
  }

  /** @param {string} id */
  function focus(id) {
    /** @type {HTMLElement | null} */ (element.querySelector(`[data-maneuver="${id}"]`))?.focus();
  }

  return { element, show, focus };
}

/** @param {string} fighter */
function latestRolls(fighter) {
  const ids = rollLog.entries.filter(({ by }) => by === fighter).map(({ address }) => address.split("/")[1]);
  return [...new Set(ids)].slice(0, MOST_HABITS);
}
