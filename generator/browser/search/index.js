// The search box in the header. The library and the index load when it is first used.
import { html, loadBundle, loadData, nodesOf, nothing, onPage, recall, remember, render, tool } from "../core/index.js";
import { isShown, onHistoryMove } from "../site/back.js";
import { expectLanding, land } from "./landing.js";

const FIRST_SHOWN = 20;
let loading;
let showAsLeft;

onPage(() => {
  const box = document.querySelector(".fb-search");
  if (!box) return;
  if (!showAsLeft)
    showAsLeft = wire(box); // The header stays from page to page.
  else showAsLeft();
});
onHistoryMove(() => isShown() && showAsLeft?.());

function load() {
  loading ??= Promise.all([loadBundle("search"), loadData("search")]).then(
    ([{ Ranking, resultItem }, index]) => ({ ranking: new Ranking(index), resultItem }),
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** Returns the function that makes the box as it was in the current history entry. */
function wire(box) {
  const [field, panel, count, list] = ["field", "panel", "count", "results"].map((part) =>
    box.querySelector(`.fb-search-${part}`),
  );
  let latest = 0;
  let shownLimit = FIRST_SHOWN;

  /** Resolves to whether the list now answers what is in the field. */
  async function show(limit = FIRST_SHOWN) {
    const turn = ++latest;
    shownLimit = limit;
    const query = field.value.trim();
    panel.hidden = !query;
    if (!query) {
      list.replaceChildren();
      return false;
    }
    if (!list.children.length) render("Searching…", count);
    box.setAttribute("aria-busy", "true");
    const search = await load().catch(() => null);
    // A name is answered at once. Rules text follows when it has been indexed, which takes time only the first time.
    if (search && !search.ranking.isReady) {
      if (turn === latest) draw(search, query, limit);
      await search.ranking.ready;
    }
    if (turn !== latest) return false;
    box.removeAttribute("aria-busy");
    if (search) draw(search, query, limit);
    else render(["Search could not load. ", tool("Try again", retry)], count);
    return Boolean(search);
  }

  function draw({ ranking, resultItem }, query, limit) {
    const focused = stops().indexOf(document.activeElement);
    const here = document.querySelector("#fb-page").dataset.system;
    const results = ranking.search(query, here);
    const items = results.slice(0, limit).map(resultItem);
    const more = html`<li>${tool("Show more", () => show(limit * 3))}</li>`;
    list.replaceChildren(nodesOf([items, results.length > limit ? more : nothing]));
    if (ranking.isReady) render(countInWords(results, query), count);
    if (focused > 0) (stops()[focused] ?? field).focus();
    else panel.scrollTop = 0;
  }

  const stops = () => [field, ...panel.querySelectorAll("a, button")];

  function retry() {
    field.focus();
    show();
  }

  function close() {
    latest++;
    panel.hidden = true;
    box.removeAttribute("aria-busy");
  }

  function dismiss() {
    close();
    if (recall("search")) remember("search", null);
  }

  async function asLeft() {
    const left = recall("search");
    if (!left) return clear();
    field.value = left.query;
    if (await show(left.limit)) panel.scrollTop = left.scroll;
  }

  function follow(link) {
    const left = { query: field.value, limit: shownLimit, scroll: panel.scrollTop };
    remember("search", link.href === location.href ? null : left);
    expectLanding(link);
    document.activeElement.blur(); // It puts a phone's keyboard away.
    // A result on the page that is already open changes no page. Wait, so that the link is still there to be followed.
    setTimeout(() => {
      close();
      if (link.pathname === location.pathname && link.hash) land();
    });
  }

  function clear() {
    field.value = "";
    list.replaceChildren();
    close();
  }

  async function onKey(event) {
    if (event.isComposing) return;
    const inField = event.target === field;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      if (panel.hidden) return show();
      const all = stops();
      all.at((all.indexOf(event.target) + (event.key === "ArrowDown" ? 1 : -1)) % all.length).focus();
    } else if (event.key === "Escape") {
      event.preventDefault();
      if (panel.hidden) {
        clear();
        field.blur();
      } else {
        field.focus();
        dismiss();
      }
    } else if (inField && event.key === "Enter") {
      if (await show()) list.querySelector("a")?.click();
    } else if (!inField && isTyping(event)) {
      field.focus();
    }
  }

  field.addEventListener("input", () => show());
  field.addEventListener("focus", () => load().catch(() => {})); // `show` reports a failure, once there is a query.
  field.addEventListener("click", () => panel.hidden && show());
  box.addEventListener("keydown", onKey);
  box.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !box.contains(relatedTarget) && close());
  list.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = target.closest("a");
    if (link && !ctrlKey && !metaKey && !shiftKey) follow(link);
  });
  document.addEventListener("pointerdown", ({ target }) => !box.contains(target) && dismiss());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || takesText(event.target)) return;
    event.preventDefault();
    field.focus();
    field.select();
  });
  if (field.value && !recall("search"))
    show(); // Typed before this script had come.
  else asLeft();
  return asLeft;
}

function countInWords(results, query) {
  if (!results.length) return `Nothing matches “${query}”.`;
  return results.length === 1 ? "1 result" : `${results.length} results`;
}

function isTyping({ key, ctrlKey, metaKey }) {
  return !ctrlKey && !metaKey && (key === "Backspace" || (key.length === 1 && key !== " " && key !== "/"));
}

function takesText(element) {
  return element.isContentEditable || element.matches("textarea, input:not([type=checkbox], [type=radio])");
}
