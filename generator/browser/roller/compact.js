// @ts-check
// A roller that a script opens, under a row or on the fight's page. Its result comes first.
/** @import { Move } from "../core/state/types.js" */
import { action, countOnce, el, gameOf, html, loadRollers, nothing, render } from "../core/index.js";
import { Roller } from "./roller.js";
import { Rolling } from "./rolling.js";

/**
 * Adds a roller to `container`, until `signal` aborts. With `onClose`, the roller has a close button.
 * @param {Element} container
 * @param {string} address
 * @param {{move?: Move, signal?: AbortSignal, label?: string, onClose?: () => void}} [options]
 */
export function openRoller(container, address, { move, signal, label = "Roll", onClose } = {}) {
  const [system, id] = address.split("/");
  const [game, life] = [gameOf(system), new AbortController()];
  const element = el("section", { class: "fb-roller fb-roller-in-row", "aria-label": label, "data-system": system });
  const closeByHand = () => {
    close();
    onClose?.();
  };
  const roll = (/** @type {MouseEvent} */ event) => {
    if (game.now.by) countOnce(event);
    onceLoaded((roller) => roller.roll());
  };
  const closer = action("×", closeByHand, { name: "Close this roll", look: "fb-close" });
  render(
    html`${onClose ? closer : nothing}
      <div class="fb-roller-result" role="status"></div>
      <p class="fb-roller-head"></p>
      <div class="fb-odds"></div>
      <div class="fb-roller-controls"><button type="button" class="fb-roll" @click=${roll}>Roll</button></div>`,
    element,
  );
  const region = /** @type {HTMLElement} */ (element.querySelector("[role=status]"));
  const loading = new Rolling(region, { address, name: "", game: "" }, life.signal);
  /** @type {Roller | undefined} */
  let roller;

  /** @type {(use: (roller: Roller) => unknown) => Promise<void>} */
  async function onceLoaded(use) {
    try {
      const rollable = (await (roller ? loadRollers(system) : loading.during(loadRollers(system))))[id];
      if (life.signal.aborted) return;
      if (!rollable) return loading.problem("That roll is no longer in the book.");
      if (!roller) loading.clear();
      roller ??= new Roller(element, rollable, life.signal, { blank: true, move });
    } catch (error) {
      return loading.problem(/** @type {Error} */ (error).message, () => onceLoaded(use));
    }
    await use(roller);
  }

  function close() {
    life.abort();
    element.remove();
  }

  // The form keeps a typed stat with the game's chosen pair, so that pair must be the move's.
  if (move) game.choose({ by: move.by, at: move.at || null });
  signal?.addEventListener("abort", close, { signal: life.signal });
  container.append(element);
  if (move) onceLoaded(() => {});
  return { element, signal: life.signal, close, roll: () => onceLoaded((each) => each.begin()) };
}
