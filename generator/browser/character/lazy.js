// The My character page.
import { anySignal, engine, loadData, store } from "../core/index.js";
import { arrivals } from "./arrivals.js";
import { button, notices } from "./notices.js";
import { save } from "./saved.js";
import { workspace } from "./workspace.js";

const CHOSEN_SYSTEM = "character-system";

export function start(page, signal) {
  if (signal.aborted) return;
  const picker = page.querySelector("select[name=system]");
  const fileInput = page.querySelector("input[type=file]");
  const systems = [...picker.options].map(({ value }) => value);
  const notice = notices(page.querySelector(".fb-character-notice"));
  const arriving = arrivals(systems, notice, adopt);
  let shown = new AbortController();

  async function attempt(task) {
    try {
      await task();
    } catch (error) {
      if (error.name === "AbortError") return;
      const retry = () => {
        notice.clear();
        attempt(task);
      };
      notice.complain(error.message, [], ...(error.name === "RollError" ? [] : [button("Try again", retry)]));
    }
  }

  async function show(system) {
    shown.abort();
    shown = new AbortController();
    const current = anySignal(signal, shown.signal);
    picker.value = system;
    page.dataset.system = system;
    const [syllabus, sheet] = await Promise.all([loadData(`syllabus/${system}`), loadData(`sheet/${system}`)]);
    current.throwIfAborted();
    const reopen = () => attempt(() => show(system));
    const { element, refresh } = workspace({ syllabus, sheet }, { notice, attempt, reopen }, current);
    page.querySelector(".fb-character-body").replaceChildren(element);
    await attempt(refresh);
  }

  async function adopt(character) {
    shown.abort();
    save(character);
    store.set(CHOSEN_SYSTEM, character.system);
    store.persist();
    await show(character.system);
  }

  async function followLink() {
    const text = location.hash.slice(1);
    if (!text || document.getElementById(text)) return;
    // Once settled, the link leaves the address, so that a reload doesn't offer it over later changes.
    if ((await arriving.link(text)) && location.hash === `#${text}`) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
  }

  function showWaiting() {
    const text = engine.state === "loading" ? "Loading the rules…" : "";
    const line = page.querySelector(".fb-character-waiting");
    if (line.textContent !== text) line.textContent = text;
  }

  picker.addEventListener("change", () => {
    store.set(CHOSEN_SYSTEM, picker.value);
    notice.clear();
    attempt(() => show(picker.value));
  });
  page.querySelector("[data-action=open]").addEventListener("click", () => fileInput.click());
  fileInput.addEventListener("change", () => {
    const [file] = fileInput.files;
    fileInput.value = ""; // So that the same file can be opened again once it is mended.
    if (file) attempt(() => arriving.file(file));
  });
  addEventListener("hashchange", () => attempt(followLink), { signal });
  engine.watch(showWaiting, signal);
  showWaiting();

  const chosen = store.get(CHOSEN_SYSTEM, "");
  attempt(() => show(systems.includes(chosen) ? chosen : systems[0]));
  attempt(followLink);
}
