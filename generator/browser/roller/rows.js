// A row's Roll button opens a roller under the row, result first. One is open at a time.
import { el, loadRollers } from "../core/index.js";
import { Roller } from "./roller.js";
import { QUEUED, Status } from "./status.js";

let open = null;

export function rollInPlace(button) {
  if (open?.button !== button || !open.section.isConnected) {
    const top = button.getBoundingClientRect().top;
    closeRow();
    scrollBy({ top: button.getBoundingClientRect().top - top, behavior: "instant" }); // The row stays under the thumb.
    open = new RowRoller(button);
  }
  open.roll();
}

export function closeRow() {
  open?.close();
  open = null;
}

class RowRoller {
  #life = new AbortController();
  #roller = null;

  constructor(button) {
    this.button = button;
    this.address = button.dataset.roll;
    const close = () => {
      closeRow();
      button.focus();
    };
    const region = el("div", { class: "fb-roller-result", role: "status" });
    this.status = new Status(region, this.#life.signal);
    this.section = el(
      "section",
      {
        class: "fb-roller fb-roller-in-row",
        "aria-label": button.getAttribute("aria-label") ?? "Roll",
        "data-system": this.address.split("/")[0],
      },
      el("button", { type: "button", class: "fb-close", "aria-label": "Close this roll", onclick: close }, "×"),
      region,
    );
    this.host = this.#place(button.closest("tr, li, [data-roll-row]") ?? button.parentElement);
  }

  async roll() {
    if (!this.#roller) {
      this.status.wait(QUEUED);
      try {
        const [system, id] = this.address.split("/");
        const rollable = (await loadRollers(system))[id];
        this.status.settle();
        if (this.#life.signal.aborted) return;
        this.#roller ??= this.#fill(rollable);
      } catch (error) {
        this.status.problem(error.message, () => this.roll());
        return;
      }
    }
    this.#roller.roll();
  }

  close() {
    this.#life.abort();
    this.host.remove();
  }

  #fill(rollable) {
    const again = el("button", { type: "button", class: "fb-roll", onclick: () => this.roll() }, "Roll again");
    this.section.append(
      el("p", { class: "fb-roller-head" }, el("span", { class: "fb-roller-headline" })),
      el("div", { class: "fb-odds" }),
      el("div", { class: "fb-roller-controls" }, again),
    );
    return new Roller(this.section, rollable, this.#life.signal, { blank: true });
  }

  #place(row) {
    if (!row.matches("tr")) {
      if (row.matches("li")) row.append(this.section);
      else row.after(this.section);
      return this.section;
    }
    const colspan = [...row.cells].reduce((sum, cell) => sum + cell.colSpan, 0);
    const host = el("tr", { class: "fb-roll-row" }, el("td", { colspan }, this.section));
    // A wide table scrolls sideways, and the roller must fit the part of it that shows.
    const table = row.closest("table");
    const fit = () => {
      this.section.style.width = "0";
      this.section.style.width = `${Math.min(table.parentElement.clientWidth, row.clientWidth)}px`;
    };
    fit();
    addEventListener("resize", fit, { signal: this.#life.signal });
    row.after(host);
    return host;
  }
}
