// @ts-check
// A roller that a script opens, under a row or on the fight's page. Its result comes first.
/** @import { Host, Rollable, Standing } from "./types.js" */
import { el, loadRollers } from "../core/index.js";
import { Roller } from "./roller.js";
import { QUEUED, Status } from "./status.js";
import { tool } from "./tool.js";

/**
 * @param {Element} container
 * @param {string} address
 * @param {object} [options]
 * @param {AbortSignal} [options.signal] Removes it.
 * @param {string} [options.label]
 * @param {boolean} [options.picker] Whether it shows and chooses the two fighters.
 * @param {boolean} [options.folded] Whether even its main fields are under Adjust.
 * @param {() => void} [options.onClose] Gives it a button that closes it.
 * @param {Host} [options.host]
 */
export function openRoller(container, address, options = {}) {
  const { signal, label = "Roll", picker = true, folded = true, onClose, host } = options;
  const [system, id] = address.split("/");
  const life = new AbortController();
  const region = el("div", { class: "fb-roller-result", role: "status" });
  const status = new Status(region, life.signal);
  const closeByHand = () => {
    close();
    onClose?.();
  };
  const element = el(
    "section",
    { class: "fb-roller fb-roller-in-row", "aria-label": label, "data-system": system },
    onClose && tool("×", closeByHand, { class: "fb-close", "aria-label": "Close this roll" }),
    region,
  );
  /** @type {Roller | undefined} */
  let roller;

  /** @type {(use: (roller: Roller) => unknown) => Promise<void>} */
  async function onceLoaded(use) {
    if (!roller) {
      status.wait(QUEUED);
      try {
        const rollable = (await loadRollers(system))[id];
        status.settle();
        if (life.signal.aborted) return;
        if (!rollable) return status.problem("That roll is no longer in the book.");
        roller ??= fill(rollable);
      } catch (error) {
        return status.problem(/** @type {Error} */ (error).message, () => onceLoaded(use));
      }
    }
    await use(roller);
  }

  /** @param {Rollable} rollable */
  function fill(rollable) {
    element.append(
      el("p", { class: "fb-roller-head" }, el("span", { class: "fb-roller-headline" })),
      el("div", { class: "fb-odds" }),
      el("div", { class: "fb-roller-controls" }, tool("Roll again", roll, { class: "fb-roll" })),
    );
    return new Roller(element, rollable, life.signal, { blank: true, picker, folded, host });
  }

  function roll() {
    return onceLoaded((loaded) => loaded.roll());
  }

  function close() {
    life.abort();
    element.remove();
  }

  signal?.addEventListener("abort", close, { signal: life.signal });
  container.append(element);
  return {
    element,
    address,
    signal: life.signal,
    roll,
    close,
    get isPending() {
      return roller ? roller.isPending : region.querySelector(".fb-waiting") !== null;
    },
    resume: (/** @type {Standing} */ standing) => onceLoaded((each) => each.resume(standing)),
    ownDice: () => onceLoaded((each) => each.askForOwnDice()),
  };
}
