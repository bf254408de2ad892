// @ts-check
// Marks the sentence that a search result showed, on the page that the result opens.
import { afterPaint, onPage } from "../core/index.js";
import { letters } from "./spelling.js";

// Session storage, because a book opened from disk loads each page afresh.
const KEY = "fightbook:landing";
const BLOCKS = "p, li, dd, tr";

/** @param {HTMLAnchorElement} link A result that is being followed. */
export function expectLanding({ pathname, dataset }) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ pathname, sentence: dataset.sentence ?? "" }));
  } catch {
    // Without storage, the link still leads to the heading.
  }
}

function expected() {
  try {
    const landing = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    return landing?.pathname === location.pathname ? landing.sentence : "";
  } catch {
    return "";
  }
}

export function land() {
  const page = /** @type {HTMLElement} */ (document.getElementById("fb-page"));
  for (const mark of page.querySelectorAll("mark.fb-answer")) mark.replaceWith(...mark.childNodes);
  const sought = letters(expected());
  if (!sought) return;
  const start = document.getElementById(decodeURIComponent(location.hash.slice(1))) ?? page;
  const holders = [...page.querySelectorAll(BLOCKS)].filter(
    (block) =>
      start.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_FOLLOWING &&
      letters(block.textContent).includes(sought),
  );
  const block = holders.find((each, at) => !each.contains(holders[at + 1] ?? null));
  const marks = block ? markIn(block, sought) : [];
  if (!marks.length) return;
  marks[0].closest("details")?.toggleAttribute("open", true);
  const isInView = marks.every((mark) => {
    const { top, bottom } = mark.getBoundingClientRect();
    return top > 0 && bottom < innerHeight * 0.75;
  });
  if (!isInView) marks[0].scrollIntoView({ block: "center" });
}

/**
 * @param {Element} block
 * @param {string} sought The letters of the sentence, which may run across links and table cells.
 */
function markIn(block, sought) {
  const from = letters(block.textContent).indexOf(sought);
  const to = from + sought.length;
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const ranges = [];
  let passed = 0;
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    const inside = [...node.data.matchAll(/\S+\s*|\s+/g)].filter(([piece]) => {
      const before = passed;
      passed += letters(piece).length;
      return passed > from && before < to;
    });
    const last = inside.at(-1);
    if (!last || node.parentElement?.matches("tr")) continue;
    const range = new Range();
    range.setStart(node, inside[0].index);
    range.setEnd(node, last.index + last[0].length);
    ranges.push(range);
  }
  return ranges.map((range) => {
    const mark = Object.assign(document.createElement("mark"), { className: "fb-answer" });
    range.surroundContents(mark);
    return mark;
  });
}

// After the browser has moved to the address's fragment.
onPage(() => {
  const soon = () => afterPaint(land);
  if (document.readyState === "complete") soon();
  else addEventListener("load", soon, { once: true });
});
