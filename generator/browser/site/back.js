// @ts-check
// Back returns to the view as it was left, and closes a dialog before it leaves the page.
//
// A dialog adds a twin of the current history entry, so that Back has a step to take. Closing the dialog by hand
// leaves the twin in place, since `history.back()` would cancel a link just followed. Back then takes both steps.
// So does Forward, or else it opens the menu again that Back closed.
import { onPage, recall, remember } from "../core/index.js";
import { currentLayout, restoreLayout, stopRestoring } from "./layout-memory.js";

const PAUSE_MS = 200; // Safari refuses more than about ten writes to the history a second.
const COVERS = "dialog:modal, #fb-menu:popover-open";
/** @type {(() => void)[]} */
const listeners = [];
let shownPath = location.pathname;
let shown = { href: location.href, state: history.state };
let timer = 0;
let backClosedMenu = false;

/**
 * Runs `listener` when the reader has moved to another entry of the history, on this page or another.
 * @param {() => void} listener
 */
export function onHistoryMove(listener) {
  listeners.push(listener);
}

/** Whether the content is that of the address. It is not while Back is fetching another page. */
export function isShown() {
  return location.pathname === shownPath;
}

/** Writes the page's layout into the current history entry. */
export function noteView() {
  clearTimeout(timer);
  if (!isShown()) return;
  remember("layout", currentLayout());
  shown = { href: location.href, state: history.state };
}

function noteSoon() {
  clearTimeout(timer);
  timer = window.setTimeout(noteView, PAUSE_MS);
}

function restoreView() {
  stopRestoring();
  shown = { href: location.href, state: history.state };
  if (recall("layout")) restoreLayout(recall("layout"));
}

function addTwin() {
  noteView();
  if (recall("twinOf")) return;
  const pair = Math.random();
  remember("pair", pair);
  history.pushState({ ...history.state, pair: null, twinOf: pair }, "");
  noteView();
}

function leaving() {
  if (recall("twinOf")) remember("leadsOn", true);
  noteView();
}

/** Returns whether there was any to close. */
function closeCovers() {
  const covers = [...document.querySelectorAll("dialog[open], #fb-menu")].filter(isCover);
  for (const cover of covers) {
    if (cover instanceof HTMLDialogElement) cover.close();
    else if (cover instanceof HTMLElement) cover.hidePopover();
  }
  return covers.length > 0;
}

/** @param {unknown} target */
function isCover(target) {
  return target instanceof Element && target.matches(`:is(${COVERS})`); // :is() forgives a browser without popovers.
}

addEventListener("popstate", () => {
  clearTimeout(timer);
  const menu = /** @type {HTMLElement} */ (document.getElementById("fb-menu"));
  const reopensMenu = backClosedMenu;
  backClosedMenu = isCover(menu);
  const wasCovered = closeCovers();
  const [pair, twinOf] = [recall("pair"), recall("twinOf")];
  if (twinOf && twinOf === shown.state?.pair) {
    const leadsOn = recall("leadsOn");
    history.replaceState({ ...shown.state, pair: null, twinOf, leadsOn }, "", shown.href);
    noteView();
    if (leadsOn) history.forward();
    else if (reopensMenu) menu.showPopover();
    return;
  }
  if (pair && pair === shown.state?.twinOf) {
    history.replaceState({ ...shown.state, pair, twinOf: null, leadsOn: null }, "", shown.href);
    noteView();
    if (!wasCovered) history.back();
    return;
  }
  stopRestoring();
  if (isShown()) restoreView();
  for (const listener of listeners) listener();
});

onPage(() => {
  shownPath = location.pathname;
  restoreView();
});

history.scrollRestoration = "manual";
new MutationObserver((changes) => changes.some(({ target }) => isCover(target)) && addTwin()).observe(document, {
  subtree: true,
  attributeFilter: ["open"],
});
addEventListener("toggle", ({ target }) => (isCover(target) ? addTwin() : noteSoon()), true);
for (const type of ["scroll", "input", "click", "close"]) addEventListener(type, noteSoon, true);
addEventListener("click", ({ target }) => target instanceof Element && target.closest("a[href]") && leaving(), true);
addEventListener("beforeunload", noteView);
