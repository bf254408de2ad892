// @ts-check
// The browser installs a new service worker without asking the page. So a page that wants updates held back leaves
// an empty cache as a sign, which the worker of that address looks for before it downloads anything.

/** @type {(worker: string) => string} */
const signFor = (worker) => `fightbook-held:${worker}`;

/** @type {(worker: string, isHeld: boolean) => Promise<unknown>} */
export const holdUpdates = (worker, isHeld) => (isHeld ? caches.open(signFor(worker)) : caches.delete(signFor(worker)));

/** @type {(worker: string) => Promise<boolean>} */
export const updatesAreHeld = (worker) => caches.has(signFor(worker));
