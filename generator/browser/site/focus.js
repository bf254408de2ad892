// @ts-check
// Keeps the keyboard's focus in sight on every page: out from under bars that stay in view, and off removed controls.

const CONTROLS = ":is(h2, h3)[tabindex], a[href], button, input, select, textarea, summary";

/** The element that a keyboard last focused, and its ancestors as they were then. @type {Element[]} */
let trail = [];

addEventListener("pointerdown", () => {
  trail = [];
});

addEventListener("focusin", ({ target }) => {
  trail = [];
  if (!(target instanceof Element) || !target.matches(":focus-visible")) return;
  for (let each = /** @type {Element | null} */ (target); each; each = each.parentElement) trail.push(each);
  requestAnimationFrame(() => uncover(target)); // By then the browser has done its own scrolling.
});

// A part that knows a better place for the focus has until the next frame to put it there.
new MutationObserver((changes) => {
  if (!trail.length) return;
  const wasTakenOut = changes.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(trail[0])));
  requestAnimationFrame(() => recover(wasTakenOut));
}).observe(document.documentElement, { childList: true, subtree: true, attributeFilter: ["hidden", "disabled"] });

/** @param {Element} focused */
function uncover(focused) {
  const box = focused.getClientRects()[0];
  if (focused !== document.activeElement || !box || box.height > innerHeight / 2) return;
  const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  if (!(focused.closest("label") ?? focused).contains(onTop))
    focused.scrollIntoView({ block: "center", inline: "end" });
}

/**
 * A control that only moved gets the focus back. Otherwise it goes to the first in what is left around it.
 * @param {boolean} wasTakenOut
 */
function recover(wasTakenOut) {
  const [lost, ...around] = trail;
  if (!lost || ![document.body, lost].includes(document.activeElement ?? lost)) return;
  if (canTakeFocus(lost) && !wasTakenOut) return;
  for (const controls of [[lost], ...around.map((part) => [...part.querySelectorAll(CONTROLS)])]) {
    const control = controls.find(canTakeFocus);
    if (control instanceof HTMLElement) return control.focus();
  }
}

/** @param {Element} element */
function canTakeFocus(element) {
  return element.getClientRects().length > 0 && !element.matches(":disabled, details:not([open]) > :not(summary) *");
}
