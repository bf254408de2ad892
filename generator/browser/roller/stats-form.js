import { el, engine, loadData } from "../core/index.js";
import { Form } from "./form.js";
import { fieldRow } from "./layout.js";

/** Fields for some of a system's inputs, bound to the stats that every roller remembers. */
export async function statsForm(system, names, signal) {
  const { specs, die, defaults } = await loadData(`inputs/${system}`);
  const request = { do: "fields", specs, die };
  const shown = specs.map((spec) => ({ ...spec, hidden: !names.includes(spec.name) }));
  const form = new Form({ system, specs: shown, defaults, request, steppers: () => false, signal });
  if (engine.state === "ready") form.check();
  return el("div", { class: "fb-stats-form" }, fieldRow(names.map((name) => form.fieldNamed(name)).filter(Boolean)));
}
