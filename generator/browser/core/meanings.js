// @ts-check
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/**
 * Text whose game words and dice codes open their previews. site/words.js rewrites it, so new text gets a new element.
 * @param {unknown} text
 */
export function withMeanings(text) {
  return keyed(text, html`<fb-words>${text}</fb-words>`);
}
