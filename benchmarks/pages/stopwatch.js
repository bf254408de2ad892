// Put into every page that is measured, so that all of them are timed in the same way.
const whenPainted = (then) =>
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    port2.postMessage(null);
  });

const now = () => performance.timeOrigin + performance.now();

function until(test) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => test() && resolve(observer.disconnect()));
    observer.observe(document, { childList: true, subtree: true, attributes: true });
    if (test()) resolve(observer.disconnect());
  });
}

/** Taps Roll. Gives the time at which its verdict was painted. */
async function tap() {
  const verdict = () => document.querySelector("[data-outcome]");
  const earlier = verdict();
  document.querySelector("[data-roll]").click();
  await until(() => verdict() && verdict() !== earlier);
  await new Promise(whenPainted);
  return now();
}

globalThis.stopwatch = { now, tap, until, painted: () => new Promise(whenPainted) };

if (location.search === "?roll" && self === top) {
  stopwatch.firstRoll = new Promise((resolve) => addEventListener("DOMContentLoaded", () => resolve(tap())));
}
