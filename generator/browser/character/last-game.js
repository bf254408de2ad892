// @ts-check
// The game that was last read, which a page that serves every game opens on.
import { store } from "../core/index.js";

const KEY = "character-system";

/** @returns {string} */
export function lastGame() {
  return store.get(KEY, "");
}

/** @param {string | undefined} system */
export function noteGame(system) {
  if (system && system !== lastGame()) store.set(KEY, system);
}
