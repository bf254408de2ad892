// @ts-check
// The fields above a comparison, for the stats behind its odds.
/** @import { Stats, Used } from "./stats.js" */
import { capitalized, valueField } from "../character/controls.js";
import { el } from "../core/index.js";

/**
 * Fills each `[data-inputs]` of the page with fields for the inputs that it names.
 * @param {Stats} stats
 * @param {string} varies What to say of a default that differs from row to row.
 */
export function statsForm(stats, varies) {
  const fields = [...document.querySelectorAll("main [data-inputs]")].flatMap((details) => {
    const own = /** @type {string[]} */ (JSON.parse(details.getAttribute("data-inputs") ?? "[]")).flatMap((name) => {
      const spec = stats.specs.get(name);
      return spec && !("hidden" in spec && spec.hidden) ? valueField(spec, (value) => stats.set(name, value)) : [];
    });
    const elements = own.map(({ element }) => element);
    details.querySelector("div")?.replaceChildren(el("div", { class: "fb-character-fields" }, elements));
    return own;
  });

  /**
   * Each field shows the value that the rows used, or says that they differ.
   * @param {Used["values"][]} rows
   * @param {Record<string, string>} [errors] By input.
   */
  return function show(rows, errors) {
    const { given } = stats;
    for (const { control, show: showValue, showError } of fields) {
      const { name } = control;
      const values = [...new Set(rows.filter((row) => name in row).map((row) => row[name]))];
      if (control instanceof HTMLSelectElement && values.length > 1 && control.options[0].value) {
        control.prepend(el("option", { value: "" }, capitalized(varies)));
      }
      showValue(given[name], values.length > 1 ? "" : values[0]);
      if (control instanceof HTMLInputElement && values.length > 1) control.placeholder = "Varies";
      if (errors) showError(errors[name]);
    }
  };
}
