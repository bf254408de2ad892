// The roll log: the latest rolls from every page, newest first.
import { ask, el, rollLog } from "../core/index.js";
import { copyButton } from "./copy.js";
import { resultView } from "./result.js";
import { QUEUED, Status } from "./status.js";

export function logRoll({ address, name }, inputs, { label, success, summary }, { byHand = false } = {}) {
  rollLog.add({ address, name, inputs, label, success, summary, byHand });
}

export function logButton() {
  const attributes = { type: "button", class: "fb-log-button", "aria-label": "Roll log", title: "Roll log" };
  return el("button", { ...attributes, onclick: openLog });
}

function openLog() {
  const life = new AbortController();
  const status = new Status(el("div", { class: "fb-roller-result", role: "status" }), life.signal);
  const list = el("ol", { class: "fb-log-entries" });
  const empty = el("p", { class: "fb-roller-note" }, "No rolls yet. Every roll that you make is kept here.");
  const clear = () => {
    if (!confirm("Clear the roll log?")) return;
    rollLog.entries = [];
    status.show();
  };
  const clearButton = el("button", { type: "button", class: "fb-tool", onclick: clear }, "Clear");
  const close = el("button", { type: "button", class: "fb-close", "aria-label": "Close", autofocus: true }, "×");
  const dialog = el(
    "dialog",
    {
      class: "fb-log",
      "aria-label": "Roll log",
      onclick: ({ target }) => (target === dialog || target === close || target.closest("a")) && dialog.close(),
      onclose: () => {
        life.abort();
        dialog.remove();
      },
    },
    el("div", {}, el("header", {}, el("h2", {}, "Roll log"), clearButton, close), status.region, empty, list),
  );

  async function repeat(entry) {
    status.wait(QUEUED);
    try {
      const result = await ask({ do: "roll", program: entry.address, inputs: entry.inputs });
      status.show(resultView(result));
      logRoll(entry, entry.inputs, result);
      list.querySelector("button").focus({ preventScroll: true }); // The button that was pressed has been redrawn.
    } catch (error) {
      status.problem(error.message, error.name === "RollError" ? null : () => repeat(entry));
    }
    status.reveal();
  }

  function draw() {
    const all = rollLog.entries;
    list.replaceChildren(...all.map((entry) => entryView(entry, () => repeat(entry))));
    empty.hidden = all.length > 0;
    clearButton.hidden = !all.length;
  }

  rollLog.watch(draw, life.signal);
  draw();
  document.body.append(dialog);
  dialog.showModal();
}

function entryView({ time, address, name, label, success, summary, byHand }, repeat) {
  const when = new Date(time);
  const today = when.toDateString() === new Date().toDateString();
  const shownTime = when.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
  const details = summary.replace(`${name}: ${label}`, "").replace(/^\.?\s*/, "");
  return el(
    "li",
    { class: success ? "fb-success" : "fb-failure", "data-system": address.split("/")[0] },
    el("p", { class: "fb-log-name" }, name, el("small", {}, ` ${shownTime}`, byHand ? ", own dice" : "")),
    el("p", { class: "fb-log-verdict" }, label),
    el("p", { class: "fb-log-text" }, details),
    el(
      "div",
      { class: "fb-log-actions" },
      el("button", { type: "button", class: "fb-tool", onclick: repeat }, "Roll again"),
      copyButton(summary),
    ),
  );
}
