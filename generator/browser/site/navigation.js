// Goes from page to page by swapping the content, so that the roller's engine stays alive. Material's instant
// navigation does this only at the exact site_url. Whenever a swap can't be done, the browser loads the page as usual.
import { pageChanged, recall, remember, siteUrl } from "../core/index.js";
import { isShown, noteView, onHistoryMove } from "./back.js";

const SWAPPED = ["#fb-page", "#fb-menu", ".fb-footer a"];
const FRESH_FOR_MS = 10_000;
const root = siteUrl("");
let latestVisit = null;
let fetched = null;

/** The address of a link, also of one inside an SVG. */
export function addressOf(link) {
  return new URL(link.getAttribute("href"), location.href);
}

/** Whether a click asks to follow a link here, rather than in a new tab or window. */
export function isPlainClick(event) {
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  return !event.defaultPrevented && !modified;
}

function pageLinkedBy(event) {
  const link = event.target.closest?.("a[href]");
  if (!link || link.hasAttribute("target") || link.hasAttribute("download")) return null;
  const url = addressOf(link);
  return url.href.startsWith(root) && /(\.html|\/)$/.test(url.pathname) ? url : null;
}

function onClick(event) {
  const url = isPlainClick(event) && pageLinkedBy(event);
  if (!url) return;
  if (url.hash && url.pathname === location.pathname && url.search === location.search) return;
  event.preventDefault();
  visit(url, { isNew: true });
}

/** The page's HTML, or null. The last one is kept for a moment, because pressing a link fetches it ahead. */
function fetchPage(url) {
  if (fetched?.path !== url.pathname || performance.now() - fetched.at > FRESH_FOR_MS) {
    const html = fetch(url.pathname)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    fetched = { path: url.pathname, at: performance.now(), html };
  }
  return fetched.html;
}

async function visit(url, { isNew }) {
  latestVisit = url;
  document.documentElement.classList.add("fb-loading");
  const html = await fetchPage(url);
  if (latestVisit !== url) return;
  document.documentElement.classList.remove("fb-loading");
  const next = html && new DOMParser().parseFromString(html, "text/html");
  if (!next || !canSwapIn(next)) {
    if (isNew) location.assign(url);
    else location.reload();
    return;
  }
  if (isNew) {
    noteView();
    if (url.href === location.href) remember("layout", null);
    else history.pushState(null, "", url);
  }
  const isReturn = Boolean(recall("layout"));
  swapIn(next);
  document.querySelector("#fb-page").focus({ preventScroll: true });
  scrollTo(0, 0);
  pageChanged();
  // Only a real move to the fragment makes it the :target, and tells a screen reader to read from there.
  if (!isReturn && location.hash) location.replace(location.href);
}

function canSwapIn(next) {
  const hasOwnScript = next.querySelector('#fb-page script:not([type="application/json"])');
  return SWAPPED.every((part) => next.querySelector(part)) && !hasOwnScript;
}

function swapIn(next) {
  // A parsed document has scripting off, so it turns what <noscript> holds into elements.
  for (const fallback of next.querySelectorAll("noscript")) fallback.remove();
  document.title = next.title;
  const menuScroll = document.querySelector("#fb-menu").scrollTop;
  for (const part of SWAPPED) document.querySelector(part).replaceWith(next.querySelector(part));
  document.querySelector("#fb-menu").scrollTop = menuScroll;
  const about = 'meta[name="description"], link[rel="canonical"]';
  for (const old of document.head.querySelectorAll(about)) old.remove();
  document.head.append(...next.head.querySelectorAll(about));
}

function followHistory() {
  latestVisit = null;
  document.documentElement.classList.remove("fb-loading");
  if (!isShown()) visit(new URL(location.href), { isNew: false });
}

// A page opened from disk may not fetch another.
if (location.protocol !== "file:") {
  // The header stays while the address changes, so its links can't stay relative.
  for (const link of document.querySelectorAll(".fb-brand")) link.href = addressOf(link);
  addEventListener("click", onClick); // On the window, so that every other listener can prevent it first.
  onHistoryMove(followHistory);
  addEventListener("mousedown", (event) => {
    const url = pageLinkedBy(event);
    if (url && url.pathname !== location.pathname) fetchPage(url);
  });
}
