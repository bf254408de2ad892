import { siteUrl } from "./load.js";

// The 1 is the version of what is stored. The path keeps apart books that share a host.
const BY_PATH = `fightbook:1:${new URL(siteUrl("")).pathname}:`;
// A folder on disk gets moved, and a stick gets another drive letter, so there a book goes by its name.
const BY_NAME = `fightbook:1:file:${document.querySelector(".fb-brand")?.textContent.trim()}:`;
const PREFIX = location.protocol === "file:" ? BY_NAME : BY_PATH;
const unsaved = new Map(); // What the browser refused to keep lasts until the tab is reloaded.
const ANY_KEY = "*";
const changes = new EventTarget();
const WRITE_AFTER_MS = 100; // By then the screen shows a move, and the decision that follows it.
const dueWrites = new Set();
let askedToPersist = false;

export const store = {
  /**
   * The stored value, or `fallback` if there is none, it is unreadable, or it is not of the fallback's kind.
   * @param {string} key
   * @param {unknown} [fallback]
   * @returns {any}
   */
  get(key, fallback = null) {
    try {
      const value = JSON.parse(store.text(key));
      return fallback === null || kindOf(value) === kindOf(fallback) ? value : fallback;
    } catch {
      return fallback;
    }
  },

  /**
   * The value as it is stored, which is a cheap way to tell whether it has changed.
   * @param {string} key
   * @returns {string}
   */
  text(key) {
    try {
      return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? localStorage.getItem(BY_PATH + key) ?? "null";
    } catch {
      return "null";
    }
  },

  /** Returns whether the value will outlast the tab. */
  set(key, value) {
    const text = JSON.stringify(value ?? null);
    try {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
    changes.dispatchEvent(new Event(key));
    return store.isKept(key);
  },

  /** Runs `write` in a moment, or at once if the page is hidden or left. @param {() => void} write */
  soon(write) {
    dueWrites.add(write);
    if (document.hidden) writeAllDue();
    else setTimeout(writeAllDue, WRITE_AFTER_MS);
  },

  /** Whether the value that was last set will outlast the tab. @param {string} key */
  isKept(key) {
    return !unsaved.has(key);
  },

  /**
   * Asks the browser not to clear this site's storage by itself. Firefox puts the question to the user, so call
   * this on saving something that they would miss. The browser may refuse.
   */
  persist() {
    if (askedToPersist) return;
    askedToPersist = true;
    navigator.storage?.persist().catch(() => {}); // There is no `storage` over plain HTTP.
  },

  /**
   * Calls `listener()` when this or another tab sets the key, until `signal` aborts.
   * @param {string} key
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(key, listener, signal) {
    for (const name of [key, ANY_KEY]) changes.addEventListener(name, () => listener(), { signal });
  },
};

function writeAllDue() {
  for (const write of dueWrites) if (dueWrites.delete(write)) write();
}

function kindOf(value) {
  return Object.prototype.toString.call(value);
}

addEventListener("pagehide", writeAllDue);
document.addEventListener("visibilitychange", writeAllDue);
addEventListener("storage", ({ key }) => {
  if (key === null) changes.dispatchEvent(new Event(ANY_KEY));
  else if (key.startsWith(PREFIX)) changes.dispatchEvent(new Event(key.slice(PREFIX.length)));
});
// A page that Back brings out of the browser's cache heard nothing while it was away.
addEventListener("pageshow", ({ persisted }) => persisted && changes.dispatchEvent(new Event(ANY_KEY)));
