const DOUBLE_TAP_MS = 400;
const listeners = [];
let shown = null;

/**
 * Runs `listener(signal)` for this page and each one navigated to. The signal aborts when that page is left.
 * @param {(signal: AbortSignal) => unknown} listener
 */
export function onPage(listener) {
  listeners.push(listener);
  if (shown) run(listener);
}

/** Navigation calls this once the new page's content is in the document. */
export function pageChanged() {
  shown?.abort();
  shown = new AbortController();
  for (const listener of [...listeners]) run(listener);
}

/** Runs `task` once the page has loaded and the browser has nothing better to do. */
export function whenIdle(task) {
  const later = () =>
    globalThis.requestIdleCallback ? requestIdleCallback(task, { timeout: 1000 }) : setTimeout(task, 50);
  if (document.readyState === "complete") later();
  else addEventListener("load", later);
}

/** Runs `task` once what has just changed is on the screen. */
export function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
}

export function pause(milliseconds = 0) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function run(listener) {
  try {
    listener(shown.signal);
  } catch (error) {
    reportError(error); // One broken part must not stop the others.
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", pageChanged);
else queueMicrotask(pageChanged);

/**
 * For a tap that changes something: a second tap on the same spot is dropped, whatever has moved under it.
 * @param {MouseEvent} first
 */
export function countOnce(first) {
  const drop = (tap) => {
    const isSameSpot = Math.hypot(tap.screenX - first.screenX, tap.screenY - first.screenY) < 24;
    if (tap === first || !isSameSpot || tap.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return;
    tap.preventDefault();
    tap.stopImmediatePropagation();
  };
  addEventListener("click", drop, { capture: true, signal: AbortSignal.timeout(2 * DOUBLE_TAP_MS) });
}

/** A handler for which a double tap counts once. @type {(onTap: (tap: MouseEvent) => unknown) => (tap: MouseEvent) => void} */
export function once(onTap) {
  return (tap) => {
    countOnce(tap);
    onTap(tap);
  };
}
