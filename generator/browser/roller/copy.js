import { el } from "../core/index.js";

export function copyButton(text) {
  const button = el("button", { type: "button", class: "fb-tool", onclick: copy }, "Copy");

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
