// @ts-check
import { tool } from "./tool.js";

/** @type {(game: string, summary: string) => HTMLElement} */
export function copyButton(game, summary) {
  const text = `${game} · ${summary}`;
  const button = tool("Copy", copy);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // There is no clipboard on a plain http:// address, such as a laptop serving the table.
      prompt("Copy this roll:", text);
      return;
    }
    button.textContent = "Copied";
    setTimeout(() => button.replaceChildren("Copy"), 2000);
  }
  return button;
}
