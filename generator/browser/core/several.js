// @ts-check
// The control for a stat that holds several options. Its value is their ids as one text: "fire,cold", or "none".
/** @import { Option } from "./controls.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @type {(options: Option[], value: unknown) => Option[]} In the order in which they were ticked. */
export function heldOptions(options, value) {
  const ids = String(value ?? "").split(",");
  return ids.flatMap((held) => options.filter(({ id }) => id === held));
}

/** @type {(options: Option[], value: unknown) => string} */
export function heldLabels(options, value) {
  const labels = heldOptions(options, value).map(({ label }) => label);
  return labels.join(", ") || "None";
}

/**
 * It stays closed until it is tapped, as the list may be long.
 * @type {(spec: {name: string, label: string, options?: Option[]}, value: unknown, set: (value: string) => unknown) => unknown}
 */
export function severalView({ name, label, options = [] }, value, set) {
  const held = heldOptions(options, value);
  const box = (/** @type {Option} */ option) => {
    const changed = held.includes(option) ? held.filter((each) => each !== option) : [...held, option];
    const onChange = () => set(changed.map(({ id }) => id).join(",") || "none");
    return html`<label class="fb-check">
      <input type="checkbox" name=${name} value=${option.id} .checked=${live(held.includes(option))} @change=${onChange}>
      ${option.label}
    </label>`;
  };
  const chosen = heldLabels(options, value);
  return html`<details class="fb-several">
    <summary aria-label="${label}: ${chosen}">${chosen}</summary>
    <div role="group" aria-label=${label}>${options.map(box)}</div>
  </details>`;
}
