// @ts-check
// With the browser's data saver on, the roller is downloaded only for a roll, or when the reader agrees to it.
import { el, engine, onPage, store } from "../core/index.js";
import { toast } from "./toast.js";

export const SAVES_DATA = Boolean(/** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData);

const DOWNLOADED = "cache.roller";
const ROLLER = "the roller, about 3 MB";

/** @param {string} version The site's. Each is asked about once, for the browser keeps what it has downloaded. */
export function holdRoller(version = "") {
  if (location.protocol === "file:" || store.get(DOWNLOADED) === version) return;
  engine.hold();

  const note = el("p", { class: "fb-roller-note" }, `Data saver is on. Your first roll downloads ${ROLLER}.`);
  const isHeld = () => engine.state === "held" || engine.state === "wanted";
  onPage(() => isHeld() && document.querySelector("[data-roller] .fb-roller-controls")?.after(note));

  let dismiss = () => {};
  engine.watch(() => {
    dismiss();
    if (engine.state === "wanted") {
      dismiss = toast(`Data saver is on. This needs ${ROLLER}.`, { label: "Download", run: engine.start });
    }
    if (!isHeld()) note.remove();
    if (engine.state === "ready") store.set(DOWNLOADED, version);
  });
}
