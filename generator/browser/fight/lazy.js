// @ts-check
// The fight page. `?game=` says which game it shows: the fight that is running there, or else the line-up for one.
/** @import { Page } from "../character/lazy.js" */
/** @import { OpenRoller } from "./fight.js" */
import { button } from "../character/controls.js";
import { openFile } from "../character/files.js";
import { lastGame, noteGame } from "../character/last-game.js";
import { notices } from "../character/notices.js";
import { anySignal, el, gameOf, loadData, loadRollers, siteUrl } from "../core/index.js";
import { betweenFights } from "./between-fights.js";
import { Fight } from "./fight.js";
import { printFoes } from "./printing.js";
import { runningFight } from "./running.js";

/** @type {(root: HTMLElement, openRoller: OpenRoller, signal: AbortSignal) => void} */
export function start(root, openRoller, signal) {
  if (signal.aborted) return;
  // A project's own template for this page may lack a part.
  const part = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (root.querySelector(name) ?? el("p"));
  const [picker, fileInput, body] = ["select[name=system]", "input[type=file]", ".fb-fight-body"].map(part);
  const systems = new Map([...picker.querySelectorAll("option")].map(({ value, text }) => [value, text]));
  const asked = new URLSearchParams(location.search).get("game") ?? "";
  const first = [asked, lastGame()].find((id) => systems.has(id)) ?? picker.value;
  let shown = new AbortController();
  /** @type {Fight | undefined} */
  let fight;

  /** @type {Page} */
  const page = {
    systems,
    game: gameOf(first),
    notice: notices(part(".fb-character-notice")),
    async attempt(task) {
      try {
        await task();
      } catch (thrown) {
        const error = /** @type {Error} */ (thrown);
        if (error.name === "AbortError") return;
        for (const dialog of root.querySelectorAll("dialog")) dialog.close(); // It would cover the message.
        const retry = button("Try again", () => {
          page.notice.clear();
          page.attempt(task);
        });
        page.notice.complain(error.message, [], ...(error.name === "RollError" ? [] : [retry]));
      }
    },
    go({ game = page.game.system }) {
      if (signal.aborted || game === fight?.game.system) return;
      page.game = gameOf(game);
      page.attempt(show);
    },
  };

  async function show() {
    const { game } = page;
    shown.abort();
    shown = new AbortController();
    fight = undefined;
    const current = anySignal(signal, shown.signal);
    history.replaceState(history.state, "", `?game=${encodeURIComponent(game.system)}`);
    noteGame(game.system);
    picker.value = root.dataset.system = game.system;
    part("[data-action=roster]").setAttribute("href", siteUrl(`character.html${location.search}`));
    body.replaceChildren();
    const [{ fighting }, rollers] = await Promise.all([loadData(`game/${game.system}`), loadRollers(game.system)]);
    current.throwIfAborted();
    fight = new Fight(page, { fighting, rollers, openRoller }, current);
    followState(fight, current);
  }

  /** @type {(fight: Fight, current: AbortSignal) => void} */
  function followState(fight, current) {
    let view = new AbortController();
    fight.draws(() => {
      part("[data-storage=refused]").hidden = fight.game.isKept;
      const wanted = fight.game.now.turn ? "running" : "between";
      const isChange = body.hasChildNodes();
      if (isChange && root.dataset.view === wanted) return;
      root.dataset.view = wanted;
      view.abort();
      view = new AbortController();
      body.replaceChildren(
        (wanted === "running" ? runningFight : betweenFights)(fight, anySignal(current, view.signal)),
      );
      if (!isChange) return;
      page.notice.clear();
      scrollTo(0, 0);
      /** @type {HTMLElement | null} */ (body.querySelector("[data-first-focus]"))?.focus({ preventScroll: true });
    }, current);
  }

  /** @param {File} file */
  async function open(file) {
    const { game } = page;
    const known = new Set(game.now.fighters.map(({ id }) => id));
    await openFile(file, page);
    const added = game.now.fighters.map(({ id }) => id).filter((id) => !known.has(id));
    if (game.now.turn && added.length) fight?.join(added);
  }

  picker.addEventListener("change", () => {
    page.notice.clear();
    page.go({ game: picker.value });
  });
  part("[data-action=open]").addEventListener("click", () => fileInput.click());
  part("[data-action=print]").addEventListener("click", () => page.attempt(() => fight && printFoes(fight, root)));
  fileInput.addEventListener("change", () => {
    const file = fileInput.files?.[0];
    fileInput.value = ""; // So that the same file can be opened again once it is mended.
    if (file) page.attempt(() => open(file));
  });
  page.go({});
}
