import { engine, loadRollers, onPage, whenIdle } from "../core/index.js";
import { logButton } from "./log.js";
import { Roller } from "./roller.js";
import { closeRow, rollInPlace } from "./rows.js";

const rollers = new WeakMap();

onPage((signal) => {
  closeRow();
  for (const section of document.querySelectorAll("[data-roller]")) {
    if (!rollers.has(section)) rollers.set(section, new Roller(section, JSON.parse(section.dataset.view), signal));
  }
  document.querySelector("[data-roll-log-slot]:empty")?.append(logButton());

  whenIdle(() => {
    const address = document.querySelector("[data-roll]")?.dataset.roll;
    // On disk each page starts afresh, so one with nothing to roll would start the engine for nothing.
    if (engine.state === "idle" && (address || location.protocol !== "file:")) engine.start();
    if (address) loadRollers(address.split("/")[0]).catch(() => {}); // A tap will try again, and report it.
  });
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-roll]");
  if (!button) return;
  const roller = rollers.get(button.closest("[data-roller]"));
  if (roller) roller.roll();
  else rollInPlace(button);
});
