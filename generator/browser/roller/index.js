import {
  countOnce,
  elementOf,
  engine,
  gameOf,
  html,
  loadBundle,
  loadRollers,
  onPage,
  whenIdle,
} from "../core/index.js";
import { Roller } from "./roller.js";
import { closeRow, rollInPlace } from "./rows.js";

const rollers = new WeakMap();

onPage((signal) => {
  closeRow();
  for (const section of document.querySelectorAll("[data-roller]")) {
    if (!rollers.has(section)) rollers.set(section, new Roller(section, JSON.parse(section.dataset.view), signal));
  }
  document.querySelector("[data-roll-log-slot]:empty")?.append(logButton());

  // The page's own script marks the buttons that were tapped before this one came.
  const tapped = [...document.querySelectorAll("[data-roll][aria-busy]")];
  for (const button of tapped) button.removeAttribute("aria-busy");
  tapped.at(-1)?.click();

  whenIdle(() => {
    const address = document.querySelector("[data-roll]")?.dataset.roll;
    // On disk each page starts afresh, so one with nothing to roll would start the engine for nothing.
    if (address || location.protocol !== "file:") engine.warmUp();
    // A tap will try again, and report a failure.
    if (address && engine.state !== "held") loadRollers(address.split("/")[0]).catch(() => {});
  });
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-roll]");
  if (!button) return;
  const roller = rollers.get(button.closest("[data-roller]"));
  if (gameOf(button.dataset.roll.split("/")[0]).now.by) countOnce(event);
  if (roller) roller.roll();
  else rollInPlace(button);
});

function logButton() {
  const open = () =>
    loadBundle("roller")
      .then(({ openLog }) => openLog())
      .catch(({ message }) => alert(message));
  return elementOf(html`<button type="button" class="fb-icon-button" aria-label="Roll log" title="Roll log" @click=${open}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <rect x="3" y="3" width="18" height="18" rx="4"/><path d="M8 8h0M12 12h0M16 16h0M16 8h0M8 16h0" stroke-width="2.8"/>
    </svg>
  </button>`);
}
