import { el } from "../core/index.js";

const SHOWN_MS = 4000;
let region;

/** A notice at the foot of the screen. One with an action stays until it is answered. Gives a function that removes it. */
export function toast(text, action) {
  region ??= document.body.appendChild(el("div", { class: "fb-toasts", "aria-live": "polite" }));
  const dismiss = () => {
    clearTimeout(showing);
    notice.remove();
  };
  const notice = el(
    "p",
    { class: "fb-toast" },
    text,
    action && [
      el("button", { type: "button", onclick: action.run }, action.label),
      el("button", { type: "button", onclick: dismiss }, "Later"),
    ],
  );
  const showing = setTimeout(() => region.replaceChildren(notice), 50); // A region that is new is not yet listened to.
  if (!action) setTimeout(dismiss, SHOWN_MS);
  return dismiss;
}
