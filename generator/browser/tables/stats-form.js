// @ts-check
// The fields above a comparison, for the stats behind its odds.
/** @import { Stats, Used } from "./stats.js" */
import { capitalized, valueField } from "../character/controls.js";
import { el, html, nothing, render } from "../core/index.js";

/**
 * Fills each `[data-inputs]` of the page with fields for the inputs that it names.
 * @param {Stats} stats
 * @param {string} varies What to say of a default that differs from row to row.
 */
export function statsForm(stats, varies) {
  const forms = [...document.querySelectorAll("main [data-inputs]")].map((details) => {
    const element = el("div", { class: "fb-form-grid" });
    details.querySelector("div")?.replaceChildren(element);
    return { element, names: /** @type {string[]} */ (JSON.parse(details.getAttribute("data-inputs") ?? "[]")) };
  });
  /** @type {Record<string, string>} */
  let errors = {};

  /**
   * Each field shows the value that the rows used, or says that they differ.
   * @type {(name: string, rows: Used["values"][]) => unknown}
   */
  function field(name, rows) {
    const spec = stats.specs.get(name);
    if (!spec || ("hidden" in spec && spec.hidden)) return nothing;
    const [usual, ...others] = new Set(rows.filter((row) => name in row).map((row) => row[name]));
    const options =
      spec.options && others.length ? [{ id: "", label: capitalized(varies) }, ...spec.options] : spec.options;
    const fallback = !others.length ? usual : options ? "" : "Varies";
    const state = { value: stats.typedInto(spec), fallback, error: errors[name] };
    return html`<div title=${spec.help || nothing}>${valueField({ ...spec, options }, (value) => stats.set(name, value), state)}</div>`;
  }

  /** @type {(rows: Used["values"][], newErrors?: Record<string, string>) => void} */
  return function show(rows, newErrors = errors) {
    errors = newErrors;
    const fields = (/** @type {string[]} */ names) => names.map((name) => field(name, rows));
    for (const { element, names } of forms) render(fields(names), element);
  };
}
