// The page's one place for messages and questions.
import { el } from "../core/index.js";
import { button } from "./controls.js";

export function notices(region) {
  let dismiss = () => {};

  function clear() {
    dismiss();
    region.replaceChildren();
  }

  function show(kind, text, lines, controls) {
    clear();
    const list = lines.slice(0, 20).map((line) => el("li", {}, line));
    if (lines.length > list.length) list.push(el("li", {}, `And ${lines.length - list.length} more.`));
    const box = el("div", { class: `fb-notice-${kind}` }, el("p", {}, text), list.length > 0 && el("ul", {}, list));
    if (controls.length) box.append(el("div", { class: "fb-character-actions" }, controls));
    region.append(box, button("×", clear, { class: "fb-character-dismiss", "aria-label": "Dismiss" }));
  }

  return {
    clear,
    tell: (text, lines = [], ...controls) => show("news", text, lines, controls),
    complain: (text, lines = [], ...controls) => show("error", text, lines, controls),

    /** Resolves to the index of the answer chosen, or to -1 if the question is dismissed. */
    choose(text, lines, answers) {
      return new Promise((resolve) => {
        const answer = (label, index) =>
          button(label, () => {
            resolve(index);
            clear();
          });
        show("question", text, lines, answers.map(answer));
        dismiss = () => resolve(-1);
        region.querySelector("button").focus({ preventScroll: true });
      });
    },
  };
}
