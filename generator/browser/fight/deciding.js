// @ts-check
// The panel under the thumb: what has just happened, whose decision is open, and what they can do.
/** @import { Move } from "../core/state/types.js" */
/** @import { Fight } from "./fight.js" */
/** @import { Choice, Offer, View } from "./types.js" */
import { capitalized } from "../character/controls.js";
import { checkbox, html, keyed, nothing, once, store, withMeanings } from "../core/index.js";
import { OWN_DICE } from "./fight.js";
import { latestLine } from "./log.js";
import { button, mainStats, openDialog, PRIMARY } from "./parts.js";

const VERBS = { declare: "declares", act: "acts", answer: "answers", counter: "may counterattack" };
const PASSES = { declare: "Nothing", act: "Pass", answer: "", counter: "Let it go" };

/** @param {Fight} fight */
export function decisionPanel(fight) {
  const { view } = fight;
  const content = view?.choice ? open(fight, view, view.choice) : view ? ending(fight, view) : nothing;
  return html`<section class="fb-fight-decision" aria-label="Decision" aria-busy=${fight.isStale || fight.isMoving}
      data-to=${view?.choice?.answering ? "answer" : (view?.choice?.to ?? "")}>
    ${latestLine(fight)}${content}
  </section>`;
}

/** @type {(fight: Fight, view: View) => unknown} */
function ending(fight, { winner }) {
  return html`<div class="fb-fight-over">
    <h3>${winner ? html`Winner: <bdi>${capitalized(winner)}</bdi>` : "Nobody is left standing"}</h3>
    ${button("End the fight", () => fight.command({ do: "end" }), PRIMARY)}
  </div>`;
}

/** @type {(fight: Fight, view: View, choice: Choice) => unknown} */
function open(fight, view, choice) {
  const { to, by, at, moves, tools = [], pass, answering } = choice;
  const { offers, isWhole } = fight.chances;
  const refused = moves.filter((offer) => offer.refusal).map((offer) => refusal(fight, offer));
  const toolButtons = tools.map((offer) => button(offer.label, () => openTool(fight, offer)));
  const isAnswer = to === "answer" || answering;
  const who = isAnswer ? at : by;
  const attack = answering ? html`<bdi>${fight.name(by)}</bdi>’s ${answering}` : view.attack;
  const against = [
    who === view.decision?.who ? "" : "out of turn ",
    moves.some(({ move }) => move.at) ? html`against <bdi>${fight.name(at)}</bdi>` : "",
  ];
  const setNext = (/** @type {"more" | "adjust"} */ key) => (/** @type {boolean} */ isOn) => {
    fight.next[key] = isOn;
  };
  const list =
    offers &&
    html`<p class="fb-fight-stats">${withMeanings(mainStats(fight, who))}</p>
      <div class="fb-fight-moves" role="group" aria-label="Moves" aria-busy=${!isWhole}>
        ${to === "declare" ? asLastRound(fight, choice) : nothing}
        ${offers.map((offer) => moveButton(fight, offer))}
      </div>
      ${group(`Not allowed now (${refused.length})`, refused, !offers.length)}${group("Tools", toolButtons)}`;
  // Each decision gets a list of its own, so that it starts at the top with its groups closed.
  return html`
    <header class="fb-title-bar">
      <h3 tabindex="-1" aria-live="polite"><b dir="auto">${fight.name(who)}</b> ${VERBS[isAnswer ? "answer" : to]}
        <small>${isAnswer ? attack : against}</small></h3>
      ${pass ? button(answering ? "No attack" : PASSES[to], () => fight.move(pass)) : nothing}
    </header>
    <div class="fb-fight-asks">${fight.asks}</div>${keyed(`${to} ${by} ${view.moment}`, html`<div class="fb-fight-choices">${list}</div>`)}
    <footer class="fb-title-bar">
      ${
        to === "declare"
          ? html`${checkbox("Then another", fight.next.more, setNext("more"))}
            ${button("Skip declaring", () => declareAll(fight, () => []), { look: "fb-tool" })}`
          : html`${checkbox("Own dice", store.get(OWN_DICE, false), (isOn) => store.set(OWN_DICE, isOn))}
            ${checkbox("Adjust first", fight.next.adjust, setNext("adjust"))}`
      }
    </footer>`;
}

/** @type {(title: string, items: unknown[], isOpen?: boolean) => unknown} */
function group(title, items, isOpen = false) {
  return items.length
    ? html`<details ?open=${isOpen}><summary>${title}</summary><div>${items}</div></details>`
    : nothing;
}

/** @type {(fight: Fight, offer: Offer) => unknown} */
function moveButton(fight, offer) {
  const { move, label, cost } = offer;
  const { success = 0, bar, defeats, harm, interrupted } = fight.chances.of(offer) ?? {};
  const isDefense = fight.rules.fighting.rolls[move.what ?? ""]?.role === "reaction"; // It is being declared.
  const figure = (/** @type {string} */ name, /** @type {unknown} */ value, title = "") =>
    html`<span title=${title || nothing}>${value ? html`<b>${value}</b> <small>${name}</small>` : nothing}</span>`;
  const harmName = `Expected harm: ${harm?.label}`;
  return html`<button type="button" data-move=${move.defense ?? move.what} style="--chance: ${success}"
      @click=${once(() => fight.move(move))}>
    <span>${label} <small>${cost}${interrupted ? " · interrupted" : ""}</small></span>
    ${figure(move.defense ? "is hit" : move.at && !isDefense ? "lands" : "works", bar?.percent)}
    ${figure(move.defense ? "defeated" : "defeats", !isDefense && defeats?.percent)}
    ${figure("harm", !isDefense && harm?.amount.toFixed(1), harm && harmName)}
  </button>`;
}

/** @type {(fight: Fight, offer: Offer) => unknown} */
function refusal(fight, { move, label, refusal: reason }) {
  return html`<p class="fb-spread fb-fight-refused">
    <span><b>${label}</b> <small>${reason}</small></span>
    ${button("Overrule", () => fight.move({ ...move, overrule: true }), { look: "fb-tool", label: `Overrule: ${label}` })}
  </p>`;
}

/** A tool takes no turn, and its form comes first, for the numbers that the GM calls. @type {(fight: Fight, offer: Offer) => void} */
function openTool(fight, { move, label }) {
  openDialog(fight, `${fight.name(move.by)} · ${label}`, (signal) => {
    const holder = document.createElement("div");
    fight.roller.openRoller(holder, `${fight.game.system}/${move.what}`, { signal, move });
    return () => holder;
  });
}

/** @type {(fight: Fight, choice: Choice) => unknown} */
function asLastRound(fight, { by }) {
  const round = fight.now.turn?.round ?? 0;
  const declaredIn = (/** @type {number} */ when, /** @type {string} */ who) =>
    fight.lines.flatMap(({ command, fault }) => {
      const isTheirs = command?.declares && command.by === who && !fault;
      return isTheirs && /** @type {number[]} */ (command.when)[0] === when ? [/** @type {Move} */ (command)] : [];
    });
  const earlier = (/** @type {string} */ who) => (declaredIn(round, who).length ? [] : declaredIn(round - 1, who));
  if (!earlier(by).length) return nothing;
  const { rolls, actions } = fight.rules.fighting;
  const names = earlier(by).map(({ what = "" }) => (rolls[what] ?? actions[what])?.name ?? "nothing");
  const own = (/** @type {string} */ who) => (who === by ? earlier(who) : null);
  return html`<div class="fb-fight-again">
    ${button(html`As last round <small>${names.join(", ")}</small>`, () => declareAll(fight, own))}
    ${button("Everyone as last round", () => declareAll(fight, (who) => (earlier(who).length ? earlier(who) : null)))}
  </div>`;
}

/**
 * Declares for one fighter after another, until `movesOf` gives null or the rules refuse a move.
 * @type {(fight: Fight, movesOf: (who: string) => Move[] | null) => Promise<void>}
 */
async function declareAll(fight, movesOf) {
  if (fight.isStale || fight.isMoving) return;
  const { game } = fight;
  await fight.whileMoving(async (signal) => {
    for (let choice = fight.view?.choice; choice?.to === "declare" && !signal.aborted; ) {
      const { by, at: likely, targets = [], pass } = choice;
      const moves = movesOf(by);
      if (!moves) return;
      const skip = /** @type {Move} */ ({ ...pass, overrule: true });
      for (const { do: verb, what, at, more, overrule } of moves.length ? moves : [skip]) {
        const move = { do: verb, by, what, at: at && (targets.includes(at) ? at : likely), more, declares: true };
        await game.play({ ...move, overrule: verb === "pass" && overrule });
      }
      ({ choice } = await game.ask({ do: "fight_page" }));
    }
  });
}
