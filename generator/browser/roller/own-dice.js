// "I rolled my own dice": the engine asks for one throw at a time, and does the rest.
import { el } from "../core/index.js";
import { stepsView } from "./result.js";

let count = 0;

export class OwnDice {
  element = el("div", { class: "fb-own-dice" });
  #answers = [];
  #turn = 0;

  /** `ask(answers)` gives the next question or the result, or null if the roller has shown a problem itself. */
  constructor(ask, onResult) {
    this.ask = ask;
    this.onResult = onResult;
  }

  restart({ focus = false } = {}) {
    return this.#advance([], { focus });
  }

  async #advance(answers, { focus }) {
    const turn = ++this.#turn;
    const reply = await this.ask(answers);
    if (!reply || turn !== this.#turn) return;
    if (!reply.pool) {
      // A roll can be over before its first throw, and then there is nothing to ask again.
      if (answers.length) await this.restart();
      else this.element.replaceChildren();
      this.onResult(reply);
      return;
    }
    this.#answers = answers;
    this.element.replaceChildren(this.#questionView(reply));
    if (!focus) return;
    this.element.querySelector(".fb-face-keys button, input").focus({ preventScroll: true });
    this.element.querySelector(".fb-own-buttons").scrollIntoView({ block: "nearest" });
  }

  #questionView({ label, by, pool, hint, keys, signed, takes_total, steps }) {
    const id = `fb-own-${++count}`;
    const error = el("p", { class: "fb-field-error", id: `${id}-error`, role: "alert", hidden: true });
    const box = (name, text) => {
      const input = el("input", {
        id: `${id}-${name}`,
        name,
        type: "text",
        inputmode: signed ? "text" : "decimal", // A phone's number pad may have no minus.
        autocomplete: "off",
        "aria-describedby": `${id}-question ${id}-hint ${error.id}`,
        oninput: () => {
          for (const other of boxes) if (other.input !== input) other.input.value = "";
          input.removeAttribute("aria-invalid");
          error.hidden = true;
        },
      });
      return { input, element: el("div", { class: "fb-field" }, el("label", { for: input.id }, text), input) };
    };
    const boxes = [box("faces", "Faces")];
    if (takes_total) boxes.push(box("total", "Or the total"));
    const faces = boxes[0].input;
    const press = (key) => {
      faces.value = `${faces.value} ${key}`.trim();
      faces.dispatchEvent(new Event("input"));
    };
    const keyViews = keys.map((key) =>
      el("button", { type: "button", class: "fb-button", onclick: () => press(key) }, key),
    );

    const submit = async (event) => {
      event.preventDefault();
      const { input } = boxes.find((each) => each.input.value.trim()) ?? boxes[0];
      // A phone's number pad may have a point, but no space.
      const typed = input.name === "faces" ? input.value.replaceAll(".", " ") : input.value;
      try {
        await this.#advance([...this.#answers, { [input.name]: typed }], { focus: true });
      } catch ({ message }) {
        error.textContent = message;
        error.hidden = false;
        input.setAttribute("aria-invalid", "true");
        input.focus();
      }
    };
    const back = () => this.#advance(this.#answers.slice(0, -1), { focus: true });

    return el(
      "form",
      { onsubmit: submit },
      stepsView(steps),
      el(
        "p",
        { class: "fb-own-question", id: `${id}-question` },
        `${label}: ${by === "foe" ? "the foe throws" : "throw"} `,
        el("b", {}, pool),
      ),
      el("p", { class: "fb-roller-note", id: `${id}-hint` }, hint),
      keys.length > 0 && el("div", { class: "fb-face-keys", role: "group", "aria-label": "Add a face" }, keyViews),
      el("div", { class: "fb-field-row" }, [...boxes.map((each) => each.element), error]),
      el(
        "div",
        { class: "fb-own-buttons" },
        this.#answers.length > 0 && el("button", { type: "button", class: "fb-button", onclick: back }, "Back"),
        el("button", { type: "submit", class: "fb-roll" }, "Next"),
      ),
    );
  }
}
