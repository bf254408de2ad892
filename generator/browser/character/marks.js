// Marks each row and tree node that has `data-maneuver` as known, available or locked for whoever acts.
import { elementOf, gameOf, html, nameOf, nothing, siteUrl, svg } from "../core/index.js";
import { followStandings } from "./standings.js";

const STATES = {
  known: { word: "Known", icon: "M2.5 6.5l2.5 2.5 4.5-5.5" },
  available: { word: "Available", icon: "M6 2.5v7M2.5 6h7" },
  locked: { word: "Locked", icon: "M3 5.5h6v4H3zM4.2 5.5V4a1.8 1.8 0 013.6 0v1.5" },
};
const drawn = new WeakMap();

export function markPage(signal) {
  const answers = new Map();
  const refresh = () => {
    for (const [system, items] of bySystem()) {
      if (answers.has(system)) markSystem(system, items, answers.get(system));
      else followStandings(gameOf(system), (answer) => show(system, answer), signal);
    }
  };
  const show = (system, answer) => {
    answers.set(system, answer);
    markSystem(system, bySystem().get(system) ?? [], answer);
  };
  const holdsRows = (node) => node.matches?.("[data-maneuver]") || node.querySelector?.("[data-maneuver]");
  const observer = new MutationObserver((records) => {
    if (records.some(({ addedNodes }) => [...addedNodes].some(holdsRows))) refresh();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  refresh();
}

/** The state in words, with the reason: "Locked: needs Jump". */
export function mark(standing) {
  return html`<span class="fb-mark" data-standing=${standing.state} data-no-csv>
    <svg viewBox="0 0 12 12" aria-hidden="true">${icon(standing.state)}</svg><span>${described(standing)}</span>
  </span>`;
}

function described({ state, times, reason, again }) {
  const word = STATES[state].word + (times > 1 ? ` ${times} times` : "");
  if (!reason) return again ? `${word}. Once more: ${again[0].toLowerCase()}${again.slice(1)}` : word;
  return `${word}${state === "locked" ? ":" : ", but"} ${reason[0].toLowerCase()}${reason.slice(1)}`;
}

function bySystem() {
  const groups = new Map();
  for (const item of document.querySelectorAll("[data-maneuver]")) {
    const [system] = item.dataset.maneuver.split("/");
    if (!groups.has(system)) groups.set(system, []);
    groups.get(system).push(item);
  }
  return groups;
}

function markSystem(system, items, answer) {
  const character = gameOf(system).now.by;
  const standings = answer?.standings ?? {};
  const trees = new Set();
  for (const item of items) {
    const kept = standings[item.dataset.maneuver.slice(system.length + 1)];
    const standing = Object.hasOwn(STATES, kept?.state) && typeof kept.reason === "string" ? kept : null;
    const isNode = item instanceof SVGElement;
    if (isNode) trees.add(item.closest(".fb-tree"));
    const text = standing ? described(standing) : "";
    if (text === (drawn.get(item) ?? "")) continue;
    drawn.set(item, text);
    setStanding(item, standing);
    if (isNode) markNode(item, standing);
    else if (standing) markRow(item, standing);
  }
  for (const tree of trees) {
    for (const box of tree.querySelectorAll("[data-outside]")) markOutside(box, answer);
    tree.querySelector(".fb-tree-marks")?.remove();
    if (tree.querySelector("[data-standing]")) tree.querySelector(".fb-tree-panels").before(key(character, tree));
  }
  document.dispatchEvent(new Event("marked"));
}

/** Takes the old mark away. */
function setStanding(item, standing) {
  item.querySelector(".fb-mark")?.remove();
  if (standing) item.dataset.standing = standing.state;
  else delete item.dataset.standing;
}

function markRow(row, standing) {
  const holder = row.querySelector("[data-mark-here], .fb-row-name");
  if (holder) holder.append(elementOf(mark(standing)));
  else row.querySelector("a")?.after(elementOf(mark(standing)));
}

function markNode(node, standing) {
  node.dataset.label ??= node.ariaLabel;
  node.ariaLabel = standing ? `${node.dataset.label}. ${described(standing)}` : node.dataset.label;
  if (standing) addBadge(node, standing);
}

function addBadge(node, standing) {
  const { x, y, width } = node.querySelector("rect");
  const corner = `translate(${x.baseVal.value + width.baseVal.value - 10} ${y.baseVal.value - 3})`;
  const badge = svg`<g class="fb-mark" transform=${corner}>
    <circle cx="6" cy="6" r="7"/>${icon(standing.state)}<title>${described(standing)}</title>
  </g>`;
  node.append(elementOf(badge));
}

/** A requirement from outside the book is had or it isn't. */
function markOutside(box, answer) {
  const isHad = answer?.has?.some((text) => text.toLowerCase() === box.dataset.outside.toLowerCase());
  const standing = answer && (isHad ? { state: "known" } : { state: "locked", reason: "Not ticked on the sheet" });
  setStanding(box, standing);
  if (standing) addBadge(box, standing);
}

function key(character, tree) {
  const sheet = siteUrl(`character.html?game=${character.system}&who=${character.id}`);
  return elementOf(html`<p class="fb-tree-marks">
    <span>For <a href=${sheet}>${nameOf(character)}</a>:</span> ${Object.keys(STATES).map((state) => mark({ state }))}
    ${tree.matches(".fb-ladder") ? nothing : html`<span>The text below gives the reasons.</span>`}
  </p>`);
}

function icon(state) {
  return svg`<path d=${STATES[state].icon} />`;
}
