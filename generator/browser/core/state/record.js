// @ts-check
// One game's record in storage, which other tabs write to as well.
/** @import { Present, Stored } from "./types.js" */
import { fromOldStorage, parsed } from "./migration.js";
import { present, readStored, readTable } from "./stored.js";

const MOST_WRITES = 50;
const SETTLED_AFTER_MS = 3000;

export function newId() {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** @typedef {Pick<typeof import("../store.js").store, "text" | "set" | "isKept" | "watch" | "soon">} Store */

export class GameRecord {
  #system;
  #store;
  #key;
  /** @type {{text: string, stored: Stored, now: Present} | undefined} */
  #read;
  /** Spares those who hear of a change from parsing what was just written. @type {{stored: Stored, now: Present} | undefined} */
  #beingWritten;
  #changes = new EventTarget();
  /** This tab's latest writes. @type {{id: string, time: number, repeat: () => unknown}[]} */
  #unsettled = [];

  /**
   * @param {string} system
   * @param {Store} store
   */
  constructor(system, store) {
    this.#system = system;
    this.#store = store;
    this.#key = `table.${system}`;
    this.watch(() => this.#repeatLostWrites());
  }

  /** The same objects until something changes. Never write to them. */
  get latest() {
    const text = this.#store.text(this.#key);
    if (this.#read?.text !== text) {
      const stored =
        this.#beingWritten?.stored ??
        (text === "null"
          ? fromOldStorage(this.#system, this.#store.text)
          : readStored(this.#system, parsed(text), text));
      this.#read = { text, stored, now: this.#beingWritten?.now ?? present(stored) };
    }
    this.#beingWritten = undefined;
    return this.#read;
  }

  /** False while the browser refuses to store it. Changes then last only as long as the tab. */
  get isKept() {
    return this.#store.isKept(this.#key);
  }

  /** @type {(listener: () => void, signal?: AbortSignal) => void} */
  watch(listener, signal) {
    let seen = { stored: this.latest.stored, isKept: this.isKept };
    const tellIfChanged = () => {
      const before = seen;
      seen = { stored: this.latest.stored, isKept: this.isKept };
      if (seen.stored !== before.stored || seen.isKept !== before.isKept) listener();
    };
    this.#store.watch(this.#key, tellIfChanged, signal);
    this.#changes.addEventListener("change", tellIfChanged, { signal });
  }

  /**
   * `change` writes to a copy of what is stored at that moment, but never to a line in it.
   * @param {(stored: Stored) => unknown} change
   * @param {{repeat?: () => unknown, showFirst?: boolean}} [options] `repeat` makes the change afresh, if another tab
   *   writes over it. With `showFirst` the change counts at once, and the slow writing of a long log follows.
   */
  change(change, { repeat = () => this.change(change), showFirst = false } = {}) {
    const [{ stored: old, text }, id] = [this.latest, newId()];
    const stored = { ...old, table: structuredClone(old.table), lines: [...old.lines], undone: [...old.undone] };
    change(stored);
    stored.table = readTable(this.#system, stored.table);
    stored.writes = [...old.writes, id].slice(-MOST_WRITES);
    this.#unsettled = [...this.#unsettled, { id, time: Date.now(), repeat }].slice(-MOST_WRITES / 2);
    this.#read = { text, stored, now: present(stored) };
    if (!showFirst) return this.#write(stored);
    this.#changes.dispatchEvent(new Event("change"));
    this.#store.soon(() => this.#write(stored));
  }

  /** Unless a later change, or another tab's, has taken its place. @param {Stored} stored */
  #write(stored) {
    if (this.latest.stored !== stored) return;
    this.#beingWritten = this.latest;
    this.#store.set(this.#key, stored);
  }

  /**
   * A tab's view of localStorage lags behind another's writes, even under a Web Lock. So of two writes at the same
   * moment only one stays, and the tab that made the other makes it again.
   */
  #repeatLostWrites() {
    const { writes } = this.latest.stored;
    const recent = this.#unsettled.filter(({ time }) => Date.now() - time < SETTLED_AFTER_MS);
    this.#unsettled = recent.filter(({ id }) => writes.includes(id));
    for (const { id, repeat } of recent) if (!writes.includes(id)) repeat();
  }
}
