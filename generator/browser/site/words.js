// @ts-check
// Makes the game's words, its dice codes and the headings of its stats open their previews. It runs in the browser,
// so that rules text needs no links written in, and print gains no page references.
import { el, loadData, onPage, siteUrl } from "../core/index.js";
import { DICE_CODE, diceInWords } from "./dice-codes.js";

// Controls, headings, whatever a script draws again, and rows that lead to another page.
const LEFT_ALONE = `a, button, label, summary, select, textarea, h1, h2, h3, h4, caption, nav, form, svg, code, script,
  noscript, fb-words, [aria-live], [aria-hidden], [data-basis], .fb-kicker, .fb-hidden, .fb-roller > :not(.fb-roller-cut-off),
  [data-sortable] thead, .fb-listing, .fb-card, .fb-same-move`;
const SENTENCE_END = /(^|[.!?:]\s+)$/;

/**
 * @typedef {[ref: string, url: string, midSentence?: boolean]} Target
 * @typedef {{die: number, dice: Target, stats: Record<string, Target>, words: Record<string, Target>}} Words
 *   See publish/site/previews.py.
 */

// For labels and figures that a script draws. They are no sentences, and no stops for a keyboard.
customElements.define(
  "fb-words",
  class extends HTMLElement {
    connectedCallback() {
      const system = this.closest("[data-system]")?.getAttribute("data-system");
      if (!system || this.closest("dialog")) return; // A preview would lie under the dialog.
      const markAll = (/** @type {Words} */ words) => {
        for (const text of [...this.childNodes]) if (text instanceof Text) marker(words, null)(text);
      };
      loadData(`words/${system}`).then(markAll, () => {});
    }
  },
);

onPage((signal) => {
  const page = /** @type {HTMLElement} */ (document.getElementById("fb-page"));
  const linked = [...page.querySelectorAll("a.fb-link[data-ref]")].map((link) => link.getAttribute("data-ref"));
  for (const [system, texts] of textsBySystem(page)) {
    const markAll = (/** @type {Words} */ words) => signal.aborted || texts.forEach(marker(words, new Set(linked)));
    loadData(`words/${system}`).then(markAll, () => {}); // The page reads as well without.
  }
});

/** @param {HTMLElement} page */
function textsBySystem(page) {
  /** @type {Map<string, Text[]>} */
  const found = new Map();
  /** @type {(element: HTMLElement, outer: string) => void} */
  const gather = (element, outer) => {
    const system = element.dataset.system ?? outer;
    for (const child of element.childNodes) {
      if (child instanceof HTMLElement && !child.matches(LEFT_ALONE)) gather(child, system);
      else if (child instanceof Text && system && child.data.trim())
        (found.get(system) ?? found.set(system, []).get(system))?.push(child);
    }
  };
  gather(page, "");
  return found;
}

/**
 * A meaning is a link once on a page. Its repeats can be tapped, but are no stops for a keyboard or a screen reader.
 * @param {Words} words
 * @param {Set<string | null> | null} linked The meanings and dice codes that have their link. Null for labels.
 */
function marker({ die, dice, stats, words }, linked) {
  const spellings = Object.keys(words).sort((a, b) => b.length - a.length);
  const patterns = spellings.map((each) => escaped(each).replace(/^\p{Ll}/u, (c) => `[${c}${c.toUpperCase()}]`));
  const named = patterns.join("|") || "(?!)";
  const sought = new RegExp(`(?<![\\p{L}\\p{N}])(?:(${named})s?|${DICE_CODE})(?![\\p{L}\\p{N}])`, "gu");

  /** @type {(text: Text, match: RegExpMatchArray) => Target | undefined} */
  function targetOf(text, { 1: word, index }) {
    const startsSentence = SENTENCE_END.test(text.data.slice(0, index));
    // Beside a total, "Attack" is not the maneuver's stat of that name.
    const fits = (/** @type {Target} */ [ref, , midSentence]) =>
      linked ? !(midSentence && startsSentence) : !Object.values(stats).some(([stat]) => stat === ref);
    return [word, word[0].toLowerCase() + word.slice(1)]
      .map((spelling) => (Object.hasOwn(words, spelling) ? words[spelling] : undefined))
      .find((target) => target && fits(target));
  }

  /** @type {(text: Text, label: string, target?: Target, says?: string) => HTMLElement | string} */
  function marked(text, label, target, says) {
    if (!target || isWithin(text, target[1])) return label;
    const [ref, url] = target;
    const shared = { class: "fb-word", "data-ref": ref, "data-says": says };
    if (!linked || linked.has(says ?? ref)) return el("span", { ...shared, "data-href": siteUrl(url) }, label);
    linked.add(says ?? ref);
    return el("a", { ...shared, href: siteUrl(url) }, label);
  }

  return (/** @type {Text} */ text) => {
    if (text.parentElement?.matches(".fb-stats dt") && Object.hasOwn(stats, text.data)) {
      return text.replaceWith(marked(text, text.data, stats[text.data]));
    }
    const pieces = [];
    let done = 0;
    for (const match of text.data.matchAll(sought)) {
      const says = match[1] ? undefined : diceInWords(match[0], die);
      const target = match[1] ? targetOf(text, match) : says ? dice : undefined;
      pieces.push(text.data.slice(done, match.index), marked(text, match[0], target, says));
      done = match.index + match[0].length;
    }
    // One wrapper, because a parent may lay its children out as a flex box or a grid.
    if (pieces.some((piece) => piece instanceof Element))
      text.replaceWith(el("span", {}, pieces, text.data.slice(done)));
  };
}

/**
 * Whether the text is itself part of what the address explains.
 * @param {Text} text
 * @param {string} address
 */
function isWithin(text, address) {
  const { pathname, hash } = new URL(siteUrl(address));
  if (pathname !== location.pathname) return false;
  return !hash || Boolean(document.getElementById(decodeURIComponent(hash.slice(1)))?.contains(text));
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
