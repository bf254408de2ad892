// @ts-check
// The page's one place for messages and questions.
import { action, countOnce, html, keyed, nothing, render } from "../core/index.js";
import { listView } from "./controls.js";

const MOST_LINES = 20;

/** @typedef {(text: string, lines?: string[], ...controls: unknown[]) => void} Say */

/** @param {HTMLElement} region */
export function notices(region) {
  let dismiss = () => {};
  /** What the message answers, where a keyboard goes on from. @type {Element | null} */
  let cause = null;

  function clear() {
    dismiss();
    if (region.contains(document.activeElement) && cause instanceof HTMLElement) cause.focus({ preventScroll: true });
    render(nothing, region);
  }

  /** @type {(kind: string, text: string, lines: string[], controls: unknown[]) => void} */
  function show(kind, text, lines, controls) {
    dismiss();
    if (!region.contains(document.activeElement)) cause = document.activeElement;
    const more = lines.length > MOST_LINES ? [`And ${lines.length - MOST_LINES} more.`] : [];
    const view = html`<div class="fb-notice-${kind}">
        <p>${text}</p>
        ${listView([...lines.slice(0, MOST_LINES), ...more])}
        ${controls.length ? html`<div class="fb-buttons">${controls}</div>` : nothing}
      </div>
      ${action("×", clear, { name: "Dismiss", look: "fb-close" })}`;
    render(keyed(view, view), region);
  }

  /**
   * Reports a failure, and offers to try again unless the rules refused.
   * @param {() => unknown} task
   */
  async function attempt(task) {
    try {
      await task();
    } catch (thrown) {
      const { name, message } = /** @type {Error} */ (thrown);
      if (name === "AbortError") return;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close(); // A dialog would cover the message.
      const retry = () => {
        clear();
        attempt(task);
      };
      show("error", message, [], name === "RollError" ? [] : [action("Try again", retry)]);
    }
  }

  /** Takes the keyboard to the message's first button. */
  const focus = () => region.querySelector("button")?.focus({ preventScroll: true });

  return {
    clear,
    focus,
    attempt,
    /** @type {Say} */
    tell: (text, lines = [], ...controls) => show("news", text, lines, controls),
    /** @type {Say} */
    complain: (text, lines = [], ...controls) => show("error", text, lines, controls),

    /**
     * Resolves to the index of the answer chosen, or to -1 if the question is dismissed.
     * @type {(text: string, lines: string[], answers: string[]) => Promise<number>}
     */
    choose(text, lines, answers) {
      return new Promise((resolve) => {
        const answer = (/** @type {string} */ label, /** @type {number} */ index) =>
          action(label, (tap) => {
            countOnce(tap);
            resolve(index);
            clear();
          });
        show("question", text, lines, answers.map(answer));
        dismiss = () => resolve(-1);
        focus();
      });
    },
  };
}
