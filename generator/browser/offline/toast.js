import { el, elementOf, html, tool } from "../core/index.js";

const SHOWN_MS = 4000;
let region;

/** A notice at the foot of the screen. One that offers something stays until it is answered. Gives a function that removes it. */
export function toast(text, offer) {
  region ??= document.body.appendChild(el("div", { class: "fb-toasts", "aria-live": "polite" }));
  const dismiss = () => {
    clearTimeout(showing);
    notice.remove();
  };
  const buttons = offer && [tool(offer.label, offer.run), tool("Later", dismiss)];
  const notice = elementOf(html`<p class="fb-toast">${text}${buttons}</p>`);
  const showing = setTimeout(() => region.replaceChildren(notice), 50); // A region that is new is not yet listened to.
  if (!offer) setTimeout(dismiss, SHOWN_MS);
  return dismiss;
}
