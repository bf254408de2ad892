// @ts-check
// The roster's page. Its address says what it shows: `?game=` a roster, `&who=` a fighter, and `#c1.` a link's character.
import { anySignal, el, engine, gameOf, loadData, newId } from "../core/index.js";
import { saveEverything } from "./everything.js";
import { openFile } from "./files.js";
import { lastGame, noteGame } from "./last-game.js";
import { linkedCharacter } from "./linked.js";
import { notices } from "./notices.js";
import { roster, rosterUrl } from "./roster.js";
import { workspace } from "./workspace.js";

/**
 * What each part of the page can call on.
 * @typedef {object} Page
 * @property {Map<string, string>} systems Each game's name, by id.
 * @property {import("../core/state/game.js").Game} game The one that is shown.
 * @property {ReturnType<typeof notices>} notice
 * @property {(task: () => unknown) => Promise<void>} attempt Reports a failure, and offers to try again.
 * @property {(view: {game?: string, who?: string}) => void} go Shows another view in this one's place.
 */

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export function start(root, signal) {
  if (signal.aborted) return;
  // A project's own template for this page may lack a part.
  const part = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (root.querySelector(name) ?? el("p"));
  const [picker, fileInput, body] = ["select[name=system]", "input[type=file]", ".fb-character-body"].map(part);
  const options = [...picker.querySelectorAll("option")];
  const systems = new Map(options.map(({ value, text }) => [value, text]));
  const asked = (/** @type {string} */ key) => new URLSearchParams(location.search).get(key) ?? "";
  const chosen = () => [asked("game"), lastGame()].find((id) => systems.has(id)) ?? options[0].value;
  let shown = new AbortController();
  let shownAddress = "";

  const notice = notices(part(".fb-character-notice"));
  /** @type {Page} */
  const page = {
    systems,
    game: gameOf(chosen()),
    notice,
    attempt: notice.attempt,
    go({ game = page.game.system, who }) {
      if (signal.aborted) return;
      setAddress(rosterUrl(game, who));
      page.attempt(show);
    },
  };

  /** @param {string} address */
  function setAddress(address) {
    history.replaceState(history.state, "", address);
    shownAddress = location.href;
  }

  async function show() {
    shownAddress = location.href;
    shown.abort();
    shown = new AbortController();
    const current = anySignal(signal, shown.signal);
    const [link, system, who] = [location.hash.slice(1), chosen(), asked("who")];
    const isLink = link !== "" && !document.getElementById(link);
    page.game = gameOf(system);
    picker.value = root.dataset.system = system;
    root.dataset.view = isLink ? "link" : who ? "fighter" : "roster";
    body.replaceChildren();
    const view = isLink ? await linkedCharacter(link, page, current) : await ownFighters(who, current);
    current.throwIfAborted();
    if (view) body.replaceChildren(view);
  }

  /** @type {(who: string, current: AbortSignal) => Promise<HTMLElement | null>} */
  async function ownFighters(who, current) {
    const { game } = page;
    const [{ syllabus, fighting }, sheet] = await Promise.all(
      ["game", "sheet"].map((kind) => loadData(`${kind}/${game.system}`)),
    );
    const book = { syllabus, fighting, sheet };
    current.throwIfAborted();
    noteGame(game.system);
    if (who && who !== "new" && !game.now.fighters.some(({ id }) => id === who)) {
      page.go({});
      page.notice.complain("That fighter is not kept in this browser. To share one, use “Copy link” on their sheet.");
      return null;
    }
    if (who) {
      const id = who === "new" ? newId() : who;
      const follow = () => {
        if (game.fighter(id)) setAddress(rosterUrl(game.system, id));
        else if (asked("who") === id) page.go({});
      };
      game.watch(() => (game.fighter(id) && asked("who") === id) || follow(), current);
      const back = el("a", { href: rosterUrl(game.system) }, `← ${systems.get(game.system)} roster`);
      return el("div", {}, el("p", { class: "fb-character-back" }, back), workspace(page, book, id, current));
    }
    return el("div", {}, roster(page, syllabus, current), onlyCharacter(book, current));
  }

  /**
   * Someone with one character, or none yet, needs no second tap to reach them.
   * @type {(book: import("./editor.js").Editing["book"], current: AbortSignal) => HTMLElement}
   */
  function onlyCharacter(book, current) {
    const [holder, { game }] = [el("div"), page];
    let [id, life] = ["", new AbortController()];
    let blankId = newId();
    const follow = () => {
      const { fighters } = game.now;
      const wanted = fighters.length > 1 ? "" : (fighters[0]?.id ?? blankId);
      if (game.fighter(blankId)) blankId = newId();
      if (wanted === id) return;
      life.abort();
      [id, life] = [wanted, new AbortController()];
      holder.replaceChildren(id && workspace(page, book, id, anySignal(current, life.signal)));
    };
    game.watch(follow, current);
    follow();
    return holder;
  }

  function showState() {
    const waiting = engine.state === "loading" ? "Loading the rules…" : "";
    const line = part(".fb-character-waiting");
    if (line.textContent !== waiting) line.textContent = waiting;
    for (const option of options) {
      const count = gameOf(option.value).now.fighters.length;
      option.text = `${systems.get(option.value)}${count ? ` (${count})` : ""}`;
    }
    const warnings = new Set([...systems.keys()].flatMap((system) => gameOf(system).warnings));
    Object.assign(part("[data-storage=refused]"), { hidden: !warnings.size, textContent: [...warnings].join(" ") });
  }

  picker.addEventListener("change", () => {
    page.notice.clear();
    page.go({ game: picker.value });
  });
  part("[data-action=open]").addEventListener("click", () => fileInput.click());
  part("[data-action=everything]").addEventListener("click", () => saveEverything([...systems.keys()]));
  fileInput.addEventListener("change", () => {
    const file = fileInput.files?.[0];
    fileInput.value = ""; // So that the same file can be opened again once it is mended.
    if (file) page.attempt(() => openFile(file, page));
  });
  const { pathname } = location;
  const followHistory = () => {
    const isHere = location.pathname === pathname && location.href !== shownAddress;
    if (!isHere || (location.hash && document.getElementById(location.hash.slice(1)))) return;
    page.notice.clear();
    page.attempt(show);
  };
  addEventListener("popstate", followHistory, { signal });
  engine.watch(showState, signal);
  for (const system of systems.keys()) gameOf(system).watch(showState, signal);
  showState();
  part("[data-storage=disk]").hidden = location.protocol !== "file:";
  navigator.storage?.persisted().then((isKept) => {
    part("[data-storage=granted]").hidden = !isKept;
  });
  // The game goes into the address, so that Back returns to it after another has been read.
  if (!location.hash && !asked("game")) page.go({ who: asked("who") });
  else page.attempt(show);
}
