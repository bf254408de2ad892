// @ts-check
// What the roster's page and the fight's have in common: a menu of games, a way to open a file, and one notice.
import { el, gameOf } from "../core/index.js";
import { lastGame } from "./last-game.js";
import { notices } from "./notices.js";

/**
 * What each part of the page can call on.
 * @typedef {object} Page
 * @property {Map<string, string>} systems Each game's name, by id.
 * @property {import("../core/state/game.js").Game} game The one that is shown.
 * @property {ReturnType<typeof notices>} notice
 * @property {(task: () => unknown) => Promise<void>} attempt Reports a failure, and offers to try again.
 * @property {(view: {game?: string, who?: string}) => void} go Shows another view in this one's place.
 */

/** @type {(root: HTMLElement, go: Page["go"], open: (file: File, page: Page) => unknown) => Page} */
export function startPage(root, go, open) {
  const [picker, fileInput] = [partOf(root, "select[name=system]"), partOf(root, "input[type=file]")];
  const systems = new Map([...picker.querySelectorAll("option")].map(({ value, text }) => [value, text]));
  const notice = notices(partOf(root, ".fb-character-notice"));
  const page = { systems, game: askedGame(systems), notice, attempt: notice.attempt, go };
  picker.addEventListener("change", () => {
    notice.clear();
    go({ game: picker.value });
  });
  partOf(root, "[data-action=open]").addEventListener("click", () => fileInput.click());
  fileInput.addEventListener("change", () => {
    const file = fileInput.files?.[0];
    fileInput.value = ""; // So that the same file can be opened again once it is mended.
    if (file) page.attempt(() => open(file, page));
  });
  return page;
}

/** The game in the address, or else the one that was last read, or else the first. @param {Page["systems"]} systems */
export function askedGame(systems) {
  const asked = new URLSearchParams(location.search).get("game") ?? "";
  return gameOf([asked, lastGame()].find((id) => systems.has(id)) ?? [...systems.keys()][0]);
}

/** A project's own template may lack a part. @type {(root: HTMLElement, selector: string) => HTMLInputElement} */
export function partOf(root, selector) {
  return /** @type {HTMLInputElement} */ (root.querySelector(selector) ?? el("p"));
}
