// @ts-check
// Draws chances as curves, and as the table that says the same. Widths are percentages, so text keeps its size.
import { html, nothing, svg } from "../core/index.js";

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
  const tick = (/** @type {string} */ label, /** @type {number} */ at) =>
    at % every ? nothing : svg`<text x="${x(at)}%" y="100%" dy=${below(at)} text-anchor="middle">${label}</text>`;
  const now = svg`<line class="fb-curves-now" x1="${x(present)}%" x2="${x(present)}%" y2="100%"/>
    <text x="${x(present)}%" y="-10" text-anchor="middle">now</text>`;
  return html`<figcaption>${chance}, by ${stat}</figcaption>
    <svg class="fb-curves-plot" role="img" aria-label="${chance}, by ${stat}. The table below has the figures.">
      ${present >= 0 ? now : nothing} ${GRID.map(gridLine)} ${labels.map(tick)}
      ${series.map((each, number) => curve(each, number, x, labels))}
    </svg>
    <p class="fb-curves-axis" aria-hidden="true">${stat}</p>
    <ul class="fb-chart-key">${series.map(keyLine)}</ul>`;
}

/** @param {number} level */
function gridLine(level) {
  return svg`<line class="fb-chart-rule" x2="100%" y1="${100 - level}%" y2="${100 - level}%"/>
    <text x="-6" y="${100 - level}%" dy="0.35em" text-anchor="end">${level}%</text>`;
}

/** @type {(series: Series, number: number, x: (at: number) => number, labels: string[]) => unknown} */
function curve({ name, chances }, number, x, labels) {
  const points = chances.flatMap((chance, at) => (chance ? { at, y: 100 - 100 * chance.order, ...chance } : []));
  const marker = (/** @type {typeof points[0]} */ { at, y, text }) =>
    svg`<svg x="${x(at)}%" y="${y}%"><title>${`${name}, ${labels[at]}: ${text}`}</title><path d=${MARKERS[number]} /></svg>`;
  return svg`<g class="fb-curve fb-curve-${number + 1}">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points=${points.map(({ at, y }) => `${x(at)},${y}`).join(" ")} /></svg>
    ${points.map(marker)}
  </g>`;
}

/** @type {(series: Series, number: number) => unknown} */
function keyLine({ name, note }, number) {
  return html`<li>
    <svg class="fb-curve fb-curve-${number + 1}" viewBox="-24 -8 48 16" width="48" aria-hidden="true">
      <polyline points="-24,0 24,0"/><path d=${MARKERS[number]} />
    </svg>
    <span>${name}${note && html`<span class="fb-muted">: ${note}</span>`}</span>
  </li>`;
}

/** @param {Drawn} drawn */
export function chartTable({ chance, stat, labels, series }) {
  const headings = series.map(({ name }) => html`<th class="fb-cell-figure" scope="col" data-outcomes>${name}</th>`);
  const rows = labels.map((label, at) => {
    const cells = series.map(({ chances }) => html`<td class="fb-cell-figure">${chances[at]?.text ?? "–"}</td>`);
    return html`<tr><th scope="row">${label}</th>${cells}</tr>`;
  });
  return html`<div class="fb-grid" tabindex="0" role="region" aria-label="Chances">
    <table aria-label="${chance}, by ${stat}">
      <thead><tr><th scope="col">${stat}</th>${headings}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}
