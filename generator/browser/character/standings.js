// @ts-check
// What the fighter who acts knows and can learn. The engine's last answer is cached, so that a page is marked at once.
/** @import { Game } from "../core/state/game.js" */
import { engine, store } from "../core/index.js";
import { assess, characterOf } from "./reading.js";

/** What the engine has been asked in this visit. The rules may have changed since an earlier one. */
const asked = new Map();

/**
 * Calls `show(answer)` with the engine's `{standings, has}` for whoever acts, or with null while there is none.
 * @param {Game} game
 * @param {(answer: any) => void} show
 * @param {AbortSignal} signal
 */
export function followStandings(game, show, signal) {
  const key = `cache.standings.${game.system}`;

  function question() {
    const { by } = game.now;
    return by && !by.unnamed ? JSON.stringify(characterOf(by)) : null;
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
      const { assessment, character } = await assess(JSON.parse(written), { background: true });
      store.set(key, { question: written, answer: { standings: assessment.standings, has: character.has } });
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
