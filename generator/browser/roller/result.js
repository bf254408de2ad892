// @ts-check
// A finished roll: the verdict first, then what it changed, then how the dice got there.
/** @import { Line } from "../core/state/types.js" */
/** @import { Reply } from "./types.js" */
import { html, nothing, siteUrl } from "../core/index.js";

/** @type {Record<string, string>} */
const MARKS = { wild: "wild die", extra: "thrown again", dropped: "dropped", counted: "success" };

/**
 * A line of a game's log. One that was never rolled, or is old, has less to show.
 * @param {Line} line
 * @param {Parameters<typeof resultView>[1]} [more]
 */
export function verdict(line, more) {
  const result = line.result ?? { label: line.label, success: true };
  return resultView(result, { title: line.result && line.label, changes: changesView(line), ...more });
}

/**
 * @param {Reply} result
 * @param {{title?: string, age?: string, changes?: unknown, tools?: unknown}} [parts] `age` says why it is out of date.
 */
export function resultView({ outcome, success, label, shown = [], text = [], steps = [] }, parts = {}) {
  const { title, age, changes, tools } = parts;
  const first = firstThrow(steps);
  const amount = (/** @type {Reply} */ each) => html`<li>${each.label} <b>${each.value}</b></li>`;
  const look = `fb-result ${success ? "fb-success" : "fb-failure"}${age ? " fb-result-old" : ""}`;
  return html`<div class=${look} data-outcome=${outcome ?? nothing}>
    <p class="fb-verdict">${title ? html`<small>${title} </small>` : nothing}${label}</p>
    ${age ? html`<p class="fb-result-age">${age}</p>` : nothing} ${changes}
    ${shown.length ? html`<ul class="fb-result-shown">${shown.map(amount)}</ul>` : nothing}
    ${text.map((/** @type {Reply[]} */ sentence) => html`<p class="fb-result-text">${sentence.map(partView)}</p>`)}
    ${stepsView([...steps.slice(first), ...steps.slice(0, first)])}
    <div class="fb-spread fb-result-foot">${marksKey(steps)}${tools}</div>
  </div>`;
}

/** @type {(line: Line, button?: unknown) => unknown} */
export function changesView(line, button) {
  if (!line.changes.length && !button) return nothing;
  return html`<div class="fb-spread fb-roll-changes"><span>${changeLines(line)}</span>${button}</div>`;
}

/** @param {Line} line */
export function changeLines({ changes }) {
  return changes.map(({ name, text }) => html`<span class="fb-roll-change"><b><bdi>${name}</bdi></b> ${text} </span>`);
}

/**
 * The position of the first step with dice. What was settled before it, such as initiative, is no news.
 * @param {Reply[]} steps
 */
export function firstThrow(steps) {
  const first = steps.findIndex(({ pool }) => pool);
  return Math.max(first, 0);
}

/** @param {Reply[]} steps */
export function stepsView(steps) {
  return steps.length ? html`<ol class="fb-throws">${steps.map(stepView)}</ol>` : nothing;
}

/** @param {Reply} part */
export function partView({ text, url, ref, strong }) {
  if (url) return html`<a class="fb-link" href=${siteUrl(url)} data-ref=${ref ?? nothing}>${text}</a>`;
  return strong ? html`<strong>${text}</strong>` : text;
}

/** @param {Reply} step */
function stepView({ label, by, pool, value, against, base, bonus, faces = [], modifiers = [] }) {
  const isBaseOnShow = base === pool?.split(/[+−]/)[0]; // The "1d20" of "1d20+4" needs no repeating.
  const isItemized = modifiers.length && isBaseOnShow; // "+6 Attack Bonus" is the bonus, which must not count twice.
  const start = base && !isBaseOnShow ? html` <span>from <b>${base}</b></span>` : nothing;
  const term = (/** @type {Reply} */ each) => html` <span><b>${each.value}</b> ${each.label}</span>`;
  const terms = modifiers.length
    ? html`<span class="fb-throw-modifiers">${start}${modifiers.map(term)}</span>`
    : nothing;
  const sum =
    bonus && !isItemized
      ? html`<span class="fb-throw-bonus">${bonus < 0 ? "−" : "+"}${Math.abs(bonus)}</span>`
      : nothing;
  const target = against === undefined ? "" : ` against ${String(against).replace("-", "−")}`;
  const look = `fb-throw${by === "foe" ? " fb-throw-foe" : ""}${faces.length || modifiers.length ? "" : " fb-throw-short"}`;
  const dice = html`<span class="fb-throw-dice"><span class="fb-dice">${faces.map(dieView)}${sum}</span>${terms}</span>`;
  return html`<li class=${look}>
    <span class="fb-throw-name">${label}${pool && pool !== value ? html`<small> ${pool}</small>` : nothing}</span>
    <span class="fb-throw-value"><b>${value}</b>${target}</span> ${faces.length ? dice : terms}
  </li>`;
}

/** @param {Reply} face */
function dieView(face) {
  const marks = Object.keys(MARKS).filter((mark) => face[mark]);
  const words = marks.map((mark) => MARKS[mark]).join(", ");
  const look = ["fb-die", ...marks.map((mark) => `fb-die-${mark}`)].join(" ");
  const title = `${face.die ?? `d${face.sides}`}${words && `, ${words}`}`;
  const spoken = words ? html`<span class="fb-hidden"> (${words})</span>` : nothing;
  /** @type {(text: string, name: string) => unknown} */
  const sign = (text, name) => html`<span class="fb-die-sign" role="img" aria-label=${name}>${text}</span>`;
  const times = (face.times ?? 1) * (face.tens ? 10 : 1);
  return [
    face.subtracted ? sign("−", "minus") : nothing,
    html`<span class=${look} title=${title}>${face.text ?? face.value}${spoken}</span>`,
    times > 1 ? sign(`×${times}`, `times ${times === 10 ? "ten" : times}`) : nothing,
    face.rerolled && !face.tens ? sign("→", "rerolled as") : nothing,
    " ",
  ];
}

/** @param {Reply[]} steps */
function marksKey(steps) {
  const faces = steps.flatMap((step) => step.faces ?? []);
  const used = Object.entries(MARKS).filter(([mark]) => faces.some((face) => face[mark]));
  const key = used.map(([mark, words]) => html`<span><span class="fb-die fb-die-${mark}"></span>${words}</span>`);
  return html`<p class="fb-dice-key" aria-hidden="true">${key}</p>`;
}
