// @ts-check
import { html } from "../core/index.js";

/**
 * A button that looks like a link, unless it is given another class.
 * @type {(label: unknown, onTap: (event: MouseEvent) => unknown, look?: string) => unknown}
 */
export function tool(label, onTap, look = "fb-tool") {
  return html`<button type="button" class=${look} @click=${onTap}>${label}</button>`;
}
