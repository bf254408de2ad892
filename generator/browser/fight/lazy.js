// @ts-check
// The fight page. `?game=` says which game it shows: the fight that is running there, or else the line-up for one.
import { openFile } from "../character/files.js";
import { noteGame } from "../character/last-game.js";
import { partOf, startPage } from "../character/page.js";
import {
  engine,
  gameOf,
  html,
  keyed,
  loadData,
  nothing,
  render,
  restartable,
  siteUrl,
  whenIdle,
} from "../core/index.js";
import { Fight } from "./fight.js";
import { betweenFights, samples } from "./line-up.js";
import { button } from "./parts.js";
import { printFoes } from "./printing.js";
import { runningFight } from "./running.js";

/** @type {(root: HTMLElement, roller: Fight["roller"], signal: AbortSignal) => void} */
export function start(root, roller, signal) {
  if (signal.aborted) return;
  const part = (/** @type {string} */ selector) => partOf(root, selector);
  const [picker, body] = ["select[name=system]", ".fb-fight-body"].map(part);
  const page = startPage(root, go, open);
  const restart = restartable(signal);
  /** @type {Fight | undefined} */
  let fight;

  /** @type {typeof page.go} */
  function go({ game = page.game.system }) {
    if (signal.aborted || game === fight?.game.system) return;
    page.game = gameOf(game);
    page.attempt(show);
  }

  async function show() {
    const { game } = page;
    const current = restart();
    fight = undefined;
    history.replaceState(history.state, "", `?game=${encodeURIComponent(game.system)}`);
    noteGame(game.system);
    picker.value = root.dataset.system = game.system;
    part("[data-action=roster]").setAttribute("href", siteUrl(`character.html${location.search}`));
    render(nothing, body);
    const rules = await loadData(`game/${game.system}`);
    current.throwIfAborted();
    fight = new Fight(page, rules, roller, drawer(), current);
  }

  /** @returns {(fight: Fight) => void} */
  function drawer() {
    /** @type {HTMLElement | undefined} */
    let sampleList;
    let [view, place] = ["", /** @type {Element | null} */ (null)];
    /** @type {string | undefined} */
    let latest;
    return (fight) => {
      const [earlier, focused] = [view, body.contains(document.activeElement)];
      view = root.dataset.view = fight.now.turn ? "running" : "between";
      sampleList ??= samples(fight);
      const content = fight.now.turn ? runningFight(fight) : betweenFights(fight, sampleList);
      const isHeld = holdingKeyboardControl(body, () => render(keyed(fight, [warnings(fight), content]), body));
      const now = body.querySelector(".fb-fight-order [data-state=now]");
      if (now !== place) requestAnimationFrame(() => reveal(now));
      place = now;
      if (earlier && earlier !== view) {
        page.notice.clear();
        scrollTo(0, 0);
      }
      const line = fight.isStale ? latest : fight.now.lines.at(-1)?.id;
      if (line !== latest && !isHeld) revealResult(body);
      latest = line;
      // A move takes its own button away. The keyboard goes on from the next decision.
      if (!focused || body.contains(document.activeElement)) return;
      const heading = body.querySelector(".fb-fight-decision h3[tabindex]") ?? body.querySelector("[data-first-focus]");
      if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
    };
  }

  /** @param {File} file */
  async function open(file) {
    const { game } = page;
    const known = new Set(game.now.fighters.map(({ id }) => id));
    await openFile(file, page);
    const added = game.now.fighters.map(({ id }) => id).filter((id) => !known.has(id));
    if (game.now.turn && added.length) await game.play({ do: "join", who: added });
  }

  part("[data-action=print]").addEventListener("click", () => page.attempt(() => fight && printFoes(fight, root)));
  page.go({});
  whenIdle(engine.warmUp);
}

/** What is stored, and can't be kept, read or used. @param {Fight} fight */
function warnings(fight) {
  const { game, now } = fight;
  const who = (now.fight ?? now.fighters).map(({ id }) => id).filter((id) => fight.status(id).faults.length);
  const all = [
    ...game.warnings,
    ...who.flatMap((id) => fight.status(id).faults.map((fault) => `${fight.name(id)}: ${fault}`)),
  ];
  if (!all.length) return nothing;
  const hasConditions = who.some((id) => fight.status(id).unusable.length);
  return html`<div class="fb-notice-error fb-fight-warnings" role="alert">
    ${all.map((text) => html`<p>${text}</p>`)}
    ${hasConditions ? button("Forget those conditions", () => fight.command({ do: "forget", who })) : nothing}
    ${now.damaged.length ? button("Forget the damaged text", () => game.forgetDamaged()) : nothing}
  </div>`;
}

/**
 * The decision panel changes height as its moves arrive, which would push a control below it off the screen.
 * So if the keyboard is on one that is in sight, it keeps its place through `draw`. Returns whether one did.
 * @type {(body: HTMLElement, draw: () => void) => boolean}
 */
function holdingKeyboardControl(body, draw) {
  const control = body.querySelector(".fb-fight-story :focus-visible");
  const before = control?.getBoundingClientRect();
  draw();
  if (!control?.isConnected || !before || before.bottom < 0 || before.top > innerHeight) return false;
  scrollBy(0, control.getBoundingClientRect().top - before.top);
  return true;
}

/**
 * Where the decision panel scrolls with the page, a move far down its list leaves the result out of sight.
 * @param {HTMLElement} body
 */
function revealResult(body) {
  const decision = body.querySelector(".fb-fight-decision");
  if (decision && getComputedStyle(decision).position === "static") decision.scrollIntoView();
}

/** Scrolls the order, and not the page, to the place whose turn it is. @param {Element | null} place */
function reveal(place) {
  const list = place?.parentElement;
  if (place instanceof HTMLElement && list)
    list.scrollTo(place.offsetLeft - 48, place.offsetTop - list.clientHeight / 3);
}
