// @ts-check
// The roster's page. Its address says what it shows: `?game=` a roster, `&who=` a fighter, and `#c1.` a link's character.
import { el, engine, gameOf, loadData, newId, restartable } from "../core/index.js";
import { saveEverything } from "./everything.js";
import { openFile } from "./files.js";
import { noteGame } from "./last-game.js";
import { linkedCharacter } from "./linked.js";
import { askedGame, partOf, startPage } from "./page.js";
import { roster, rosterUrl } from "./roster.js";
import { workspace } from "./workspace.js";

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export function start(root, signal) {
  if (signal.aborted) return;
  const part = (/** @type {string} */ selector) => partOf(root, selector);
  const [picker, body] = ["select[name=system]", ".fb-character-body"].map(part);
  const asked = (/** @type {string} */ key) => new URLSearchParams(location.search).get(key) ?? "";
  const page = startPage(root, go, openFile);
  const { systems } = page;
  const restart = restartable(signal);
  let shownAddress = "";

  /** @type {typeof page.go} */
  function go({ game = page.game.system, who }) {
    if (signal.aborted) return;
    setAddress(rosterUrl(game, who));
    page.attempt(show);
  }

  /** @param {string} address */
  function setAddress(address) {
    history.replaceState(history.state, "", address);
    shownAddress = location.href;
  }

  async function show() {
    shownAddress = location.href;
    const current = restart();
    const [link, who] = [location.hash.slice(1), asked("who")];
    const isLink = link !== "" && !document.getElementById(link);
    page.game = askedGame(systems);
    picker.value = root.dataset.system = page.game.system;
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
    const nextLife = restartable(current);
    let [id, blankId] = ["", newId()];
    const follow = () => {
      const { fighters } = game.now;
      const wanted = fighters.length > 1 ? "" : (fighters[0]?.id ?? blankId);
      if (game.fighter(blankId)) blankId = newId();
      if (wanted === id) return;
      const life = nextLife();
      id = wanted;
      holder.replaceChildren(id && workspace(page, book, id, life));
    };
    game.watch(follow, current);
    follow();
    return holder;
  }

  function showState() {
    const waiting = engine.state === "loading" ? "Loading the rules…" : "";
    const line = part(".fb-character-waiting");
    if (line.textContent !== waiting) line.textContent = waiting;
    for (const option of picker.querySelectorAll("option")) {
      const count = gameOf(option.value).now.fighters.length;
      option.text = `${systems.get(option.value)}${count ? ` (${count})` : ""}`;
    }
    const warnings = new Set([...systems.keys()].flatMap((system) => gameOf(system).warnings));
    Object.assign(part("[data-storage=refused]"), { hidden: !warnings.size, textContent: [...warnings].join(" ") });
  }

  part("[data-action=everything]").addEventListener("click", () => saveEverything([...systems.keys()]));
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
