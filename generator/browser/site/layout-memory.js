// @ts-check
// Notes how the page lies (its scroll position, its open sections, its scrolled boxes), and lays it so again.

/**
 * @typedef {object} Layout
 * @property {number} scroll
 * @property {[Place, boolean][]} sections
 * @property {[Place, number, number][]} boxes
 *
 * @typedef {{id: string} | {tag: string, kind: string, position: number}} Place
 */

const LATE_DRAWING_MS = 5000;
const READERS_MOVES = ["wheel", "touchstart", "pointerdown", "keydown", "click"];
/** @type {Set<Element>} */
const scrolled = new Set();
/** @type {{layout: Layout, life: AbortController} | null} */
let restoring = null;

const page = () => /** @type {HTMLElement} */ (document.getElementById("fb-page"));

/** @returns {Layout} */
export function currentLayout() {
  if (restoring) return restoring.layout;
  for (const box of scrolled) if (!page().contains(box)) scrolled.delete(box);
  return {
    scroll: scrollY,
    sections: [...page().querySelectorAll("details")].map((section) => [placeOf(section), section.open]),
    boxes: [...scrolled].map((box) => [placeOf(box), box.scrollLeft, box.scrollTop]),
  };
}

/**
 * Scripts draw some parts late, so this goes on for a moment, or until the reader does something.
 * @param {Layout} layout
 */
export function restoreLayout(layout) {
  stopRestoring();
  const life = new AbortController();
  restoring = { layout, life };
  const done = new WeakSet();
  const apply = () => {
    for (const [place, open] of layout.sections) {
      const section = elementAt(place);
      if (!section || done.has(section)) continue;
      section.toggleAttribute("open", open);
      done.add(section);
    }
    for (const [place, left, top] of layout.boxes) elementAt(place)?.scrollTo(left, top);
    scrollTo(0, layout.scroll);
  };
  const growth = new ResizeObserver(() => requestAnimationFrame(() => life.signal.aborted || apply()));
  growth.observe(page());
  const timer = setTimeout(stopRestoring, LATE_DRAWING_MS);
  life.signal.addEventListener("abort", () => {
    growth.disconnect();
    clearTimeout(timer);
  });
  apply();
}

export function stopRestoring() {
  restoring?.life.abort();
  restoring = null;
}

/**
 * @param {Element} element
 * @returns {Place}
 */
function placeOf(element) {
  if (element.id) return { id: element.id };
  const [tag, kind] = [element.localName, kindOf(element)];
  return { tag, kind, position: alike(tag, kind).indexOf(element) };
}

/** @param {Place} place */
function elementAt(place) {
  return "id" in place ? document.getElementById(place.id) : alike(place.tag, place.kind)[place.position];
}

/**
 * @param {string} tag
 * @param {string} kind
 */
function alike(tag, kind) {
  return [...page().getElementsByTagName(tag)].filter((element) => kindOf(element) === kind);
}

/** @param {Element} element */
function kindOf(element) {
  return element.classList[0] ?? "";
}

for (const type of READERS_MOVES) addEventListener(type, stopRestoring, { capture: true, passive: true });
addEventListener("scroll", ({ target }) => target instanceof Element && scrolled.add(target), true);
