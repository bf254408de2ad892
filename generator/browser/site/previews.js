// Shows a link's target in place: on hover, on keyboard focus, or at the first tap.
import { el, elementOf, html, loadData, onPage, siteUrl } from "../core/index.js";
import { addressOf, isPlainClick } from "./navigation.js";

const HOVER_MS = 250;
const LINGER_MS = 250; // Time to move the pointer from the link into the preview.
const GAP = 8;
let link = null; // The link whose preview is shown, or on its way.
let box = null;
let timer;
let tapped = false;

function previewedLink(event) {
  const found = event.target.closest?.("a[data-ref], .fb-word");
  return found && !box?.contains(found) ? found : null;
}

function pageOf(target) {
  return target.dataset.href ?? addressOf(target);
}

/** Resolves to false if there is no preview to be had. */
async function show(target) {
  hide();
  link = target;
  const { ref, says } = target.dataset;
  // A common word has no game in its ref. Every game's previews have it.
  const system = ref.includes("/") ? ref.split("/")[0] : target.closest("[data-system]").dataset.system;
  const previews = await loadData(`previews/${system}`).catch(() => ({}));
  if (link !== target || box) return true;
  if (!Object.hasOwn(previews, ref)) return false;
  const content = rebased(previews[ref]);
  if (says) content.querySelector(".fb-prose").prepend(el("p", {}, el("strong", {}, says)));
  box = elementOf(html`<div id="fb-preview" class="fb-preview" role="dialog" aria-label="Preview" data-system=${system}>
    <div class="fb-preview-body" tabindex="0">${content}</div>
    <div class="fb-preview-foot"><a href=${pageOf(target)}>Go to the page</a><button type="button" @click=${dismiss}>Close</button></div>
  </div>`);
  document.body.append(box);
  target.setAttribute("aria-describedby", box.id);
  place();
  return true;
}

/** The build made this HTML as it makes the pages, with its addresses written from the site's root. */
function rebased(markup) {
  const template = el("template");
  template.innerHTML = markup;
  for (const name of ["href", "src"]) {
    for (const part of template.content.querySelectorAll(`[${name}]`)) {
      part.setAttribute(name, siteUrl(part.getAttribute(name)));
    }
  }
  for (const part of template.content.querySelectorAll("[id]")) part.removeAttribute("id");
  return template.content;
}

/** Under the link, or over it if there is more room there. It never covers the link or leaves the screen. */
function place() {
  const anchor = link.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const below = clientHeight - anchor.bottom - 2 * GAP;
  const above = anchor.top - document.querySelector(".fb-header").offsetHeight - 2 * GAP;
  const fitsBelow = box.offsetHeight <= below || below >= above;
  box.style.setProperty("--fb-room", `${fitsBelow ? below : above}px`);
  box.style.top = `${scrollY + (fitsBelow ? anchor.bottom + GAP : anchor.top - GAP - box.offsetHeight)}px`;
  box.style.left = `${Math.max(GAP, Math.min(anchor.left, clientWidth - box.offsetWidth - GAP))}px`;
}

function hide() {
  clearTimeout(timer);
  link?.removeAttribute("aria-describedby");
  const shown = box;
  link = box = null;
  shown?.remove();
}

function dismiss() {
  if (box?.contains(document.activeElement)) link.focus({ preventScroll: true });
  hide();
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function isInside(node) {
  return Boolean(link?.contains(node) || box?.contains(node));
}

document.addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  const target = previewedLink(event);
  if (isInside(event.target)) clearTimeout(timer);
  else if (target) after(HOVER_MS, () => show(target));
  else if (isInside(document.activeElement)) clearTimeout(timer);
  else after(LINGER_MS, hide);
});

document.addEventListener("pointerdown", (event) => {
  tapped = event.pointerType !== "mouse";
  if (!isInside(event.target)) hide();
});

document.addEventListener("focusin", (event) => {
  if (isInside(event.target)) return;
  const target = previewedLink(event);
  if (target?.matches(":focus-visible")) show(target);
  else hide();
});

document.addEventListener("click", async (event) => {
  const target = previewedLink(event);
  // A word that is no link has only its preview, for a mouse too.
  if (!target || !(tapped || target.dataset.href) || !isPlainClick(event) || target === link) return;
  event.preventDefault();
  if (!(await show(target))) location.assign(pageOf(target));
});

document.addEventListener("keydown", (event) => {
  tapped = false;
  if (!box) return;
  const [body, closer] = [box.firstElementChild, box.lastElementChild.lastElementChild];
  if (event.key === "Escape") {
    dismiss();
  } else if (event.key === "ArrowDown" && event.target === link) {
    event.preventDefault();
    body.focus();
  } else if (event.key === "Tab" && event.target === (event.shiftKey ? body : closer)) {
    // The preview is last in the document, but reading goes on from its link.
    if (event.shiftKey) event.preventDefault();
    dismiss();
  }
});

addEventListener("hashchange", hide);
onPage(hide);
