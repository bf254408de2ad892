// @ts-check
// What belongs to one entry of the browser's history, and so comes back with Back, Forward and a reload.

/**
 * @param {string} key
 * @param {unknown} value Plain JSON.
 */
export function remember(key, value) {
  history.replaceState({ ...history.state, [key]: value }, "");
}

/**
 * @param {string} key
 * @returns {any} Undefined on a first visit.
 */
export function recall(key) {
  return history.state?.[key];
}
