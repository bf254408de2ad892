// @ts-check
// Draws chances as curves, and as the table that says the same. Widths are percentages, so text keeps its size.
import { el } from "../core/index.js";

/** @typedef {{text: string, order: number}} Chance */
/** @typedef {{name: string, note: string, chances: (Chance | null)[]}} Series */
/** @typedef {{chance: string, stat: string, labels: string[], present: number, series: Series[]}} Drawn */

/** Each curve has its own marker and dashes. Later markers are smaller, so that curves which coincide all show. */
const MARKERS = ["M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0", "M-4-4h8v8h-8z", "M0-5l5 8h-10z", "M-4-4l8 8m0-8l-8 8"];
const GRID = [0, 25, 50, 75, 100];
const [LETTER_REM, MARGIN_REM] = [0.39, 2.5]; // The width of a label's letter, and what the plot leaves for its axis.
const LONGEST_FIGURE = 5;

/**
 * @param {Drawn} drawn
 * @param {number} width In pixels.
 */
export function chart({ chance, stat, labels, present, series }, width) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const lettersAcross = Math.max(1, (width / rem - MARGIN_REM) / LETTER_REM);
  const x = (/** @type {number} */ at) => ((at + 0.5) / labels.length) * 100;
  const longest = Math.max(...labels.map((label) => label.length));
  const lines = longest > LONGEST_FIGURE ? 2 : 1; // Words take turns on two lines, so that more of them fit.
  const every = Math.ceil((labels.length * (longest + 1)) / (lettersAcross * lines));
  const below = (/** @type {number} */ at) => `${1.6 + 1.1 * ((at / every) % lines)}em`;
  const plot = svg(
    "svg",
    { class: "fb-curves-plot", role: "img", "aria-label": `${chance}, by ${stat}. The table below has the figures.` },
    ...GRID.flatMap((level) => [
      svg("line", { class: "fb-chart-rule", x2: "100%", y1: `${100 - level}%`, y2: `${100 - level}%` }),
      svg("text", { x: -6, y: `${100 - level}%`, dy: "0.35em", "text-anchor": "end" }, `${level}%`),
    ]),
    ...labels.flatMap((label, at) =>
      at % every ? [] : svg("text", { x: `${x(at)}%`, y: "100%", dy: below(at), "text-anchor": "middle" }, label),
    ),
    ...series.map((each, number) => curve(each, number, x, labels)),
  );
  if (present >= 0) {
    const at = `${x(present)}%`;
    plot.prepend(
      svg("line", { class: "fb-curves-now", x1: at, x2: at, y2: "100%" }),
      svg("text", { x: at, y: -10, "text-anchor": "middle" }, "now"),
    );
  }
  return [
    el("figcaption", {}, `${chance}, by ${stat}`),
    plot,
    el("p", { class: "fb-curves-axis", "aria-hidden": "true" }, stat),
    el("ul", { class: "fb-chart-key" }, series.map(keyLine)),
  ];
}

/** @type {(series: Series, number: number, x: (at: number) => number, labels: string[]) => SVGElement} */
function curve({ name, chances }, number, x, labels) {
  const points = chances.flatMap((chance, at) => (chance ? { at, y: 100 - 100 * chance.order, ...chance } : []));
  const line = svg("polyline", { points: points.map(({ at, y }) => `${x(at)},${y}`).join(" ") });
  const markers = points.map(({ at, y, text }) =>
    svg("svg", { x: `${x(at)}%`, y: `${y}%` }, svg("title", {}, `${name}, ${labels[at]}: ${text}`), marker(number)),
  );
  const stretched = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, line);
  return svg("g", { class: `fb-curve fb-curve-${number + 1}` }, stretched, ...markers);
}

/** @type {(series: Series, number: number) => HTMLElement} */
function keyLine({ name, note }, number) {
  const box = { class: `fb-curve fb-curve-${number + 1}`, viewBox: "-24 -8 48 16", width: 48, "aria-hidden": "true" };
  const sample = svg("svg", box, svg("polyline", { points: "-24,0 24,0" }), marker(number));
  return el("li", {}, sample, el("span", {}, name, note && el("span", { class: "fb-muted" }, `: ${note}`)));
}

/** @param {number} number */
function marker(number) {
  return svg("path", { d: MARKERS[number] });
}

/** @param {Drawn} drawn */
export function chartTable({ chance, stat, labels, series }) {
  const figure = { class: "fb-cell-figure" };
  const headings = series.map(({ name }) => el("th", { ...figure, scope: "col", "data-outcomes": true }, name));
  const rows = labels.map((label, at) => {
    const cells = series.map(({ chances }) => el("td", figure, chances[at]?.text ?? "–"));
    return el("tr", {}, el("th", { scope: "row" }, label), cells);
  });
  return el(
    "table",
    { "aria-label": `${chance}, by ${stat}` },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, stat), headings)),
    el("tbody", {}, rows),
  );
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
