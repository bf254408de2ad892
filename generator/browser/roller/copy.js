// @ts-check
import { html } from "../core/index.js";

/** @type {(game: string, summary: string) => unknown} */
export function copyButton(game, summary) {
  const text = `${game} · ${summary}`;

  /** @param {{target: HTMLElement}} tap */
  async function copy({ target }) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // There is no clipboard on a plain http:// address, such as a laptop serving the table.
      prompt("Copy this roll:", text);
      return;
    }
    target.textContent = "Copied";
    setTimeout(() => target.replaceChildren("Copy"), 2000);
  }
  return html`<button type="button" class="fb-tool" @click=${copy}>Copy</button>`;
}
