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

/** @typedef {Pick<typeof import("../store.js").store, "text" | "set" | "isKept" | "watch">} Store */

export class GameRecord {
  #system;
  #store;
  #key;
  /** @type {{text: string, stored: Stored, now: Present} | undefined} */
  #read;
  /** Spares those who hear of a change from parsing what was just written. @type {Stored | undefined} */
  #beingWritten;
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
        this.#beingWritten ??
        (text === "null"
          ? fromOldStorage(this.#system, this.#store.text)
          : readStored(this.#system, parsed(text), text));
      this.#read = { text, stored, now: present(stored) };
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
    this.#store.watch(this.#key, listener, signal);
  }

  /**
   * `change` writes to a copy of what is stored at that moment, but never to a line in it.
   * @param {(stored: Stored) => unknown} change
   * @param {() => unknown} [repeat] Makes the change afresh, if another tab writes over it.
   */
  change(change, repeat = () => this.change(change)) {
    const [{ stored: old }, id] = [this.latest, newId()];
    const stored = { ...old, table: structuredClone(old.table), lines: [...old.lines], undone: [...old.undone] };
    change(stored);
    stored.table = readTable(this.#system, stored.table);
    stored.writes = [...old.writes, id].slice(-MOST_WRITES);
    this.#unsettled = [...this.#unsettled, { id, time: Date.now(), repeat }].slice(-MOST_WRITES / 2);
    this.#beingWritten = stored;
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
