// @ts-check
// What the fighter who acts knows and can learn. The engine's last answer is cached, so that a page is marked at once.
/** @import { Game } from "../core/state/game.js" */
import { ask, engine, loadData, nameOf, store } from "../core/index.js";

/** What the engine has been asked in this visit. The rules may have changed since an earlier one. */
const asked = new Map();

/**
 * Calls `show(answer)` with the engine's `{standings}` for whoever acts, or with null while there is none.
 * @param {Game} game
 * @param {(answer: any) => void} show
 * @param {AbortSignal} signal
 */
export function followStandings(game, show, signal) {
  const key = `cache.standings.${game.system}`;

  function question() {
    const { by } = game.now;
    if (!by || by.unnamed) return null;
    const { system, style, stats, maneuvers, has } = by;
    return JSON.stringify({ name: nameOf(by), system, style, stats, maneuvers, has });
  }

  function cached() {
    const entry = store.get(key, {});
    return entry.question === question() ? entry.answer : null;
  }

  async function recheck() {
    const written = question();
    // A cached answer is not worth starting the engine for.
    if (!written || asked.get(key) === written || (cached() && engine.state !== "ready")) return;
    if (engine.state === "failed") return;
    asked.set(key, written);
    try {
      const syllabus = await loadData(`syllabus/${game.system}`);
      const request = { do: "character", syllabus, written: JSON.parse(written), resources: [] };
      const { assessment } = await ask(request, { background: true });
      store.set(key, { question: written, answer: { standings: assessment.standings } });
    } catch {
      asked.delete(key); // The next page tries again.
    }
  }

  function refresh() {
    show(cached());
    recheck();
  }
  game.watch(refresh, signal);
  store.watch(key, () => show(cached()), signal);
  engine.watch(recheck, signal);
  refresh();
}
