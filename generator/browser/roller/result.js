// Draws a finished roll: the verdict first, then how the dice got there.
import { el, siteUrl } from "../core/index.js";
import { copyButton } from "./copy.js";

const MARKS = { wild: "wild die", extra: "thrown again", dropped: "dropped", counted: "success" };

/** `who` names its fighters, `changes` is what it does to them, and `tools` go beside Copy. */
export function resultView(result, { game, who, changes, tools }) {
  const shown = result.shown.map(({ label, value }) => el("li", {}, `${label} `, el("b", {}, value)));
  return el(
    "div",
    { class: `fb-result ${result.success ? "fb-success" : "fb-failure"}`, "data-outcome": result.outcome },
    el("p", { class: "fb-verdict" }, who && el("small", {}, `${who} `), result.label),
    changes,
    shown.length > 0 && el("ul", { class: "fb-result-shown" }, shown),
    result.text.map((sentence) => el("p", { class: "fb-result-text" }, sentence.map(partView))),
    stepsView(diceFirst(result.steps)),
    el("div", { class: "fb-result-foot" }, marksKey(result.steps), tools, copyButton(game, result.summary)),
  );
}

/** The position of the first step with dice. What was settled before it, such as initiative, is no news. */
export function firstThrow(steps) {
  const first = steps.findIndex(({ pool }) => pool);
  return Math.max(first, 0);
}

function diceFirst(steps) {
  const first = firstThrow(steps);
  return [...steps.slice(first), ...steps.slice(0, first)];
}

export function stepsView(steps) {
  return steps.length > 0 && el("ol", { class: "fb-throws" }, steps.map(stepView));
}

export function partView({ text, url, ref, strong }) {
  if (url) return el("a", { class: "fb-link", href: siteUrl(url), "data-ref": ref }, text);
  return strong ? el("strong", {}, text) : text;
}

function stepView(step) {
  const faces = step.faces ?? [];
  const modifiers = modifiersView(step);
  const isItemized = modifiers && isBaseOnShow(step); // "+6 Attack Bonus" is the bonus, which must not count twice.
  const bonus = step.bonus && !isItemized ? el("span", { class: "fb-throw-bonus" }, signed(step.bonus)) : null;
  const classes = ["fb-throw", step.by === "foe" && "fb-throw-foe", !faces.length && !modifiers && "fb-throw-short"];
  return el(
    "li",
    { class: classes.filter(Boolean).join(" ") },
    el("span", { class: "fb-throw-name" }, step.label, step.pool && el("small", {}, ` ${step.pool}`)),
    " ",
    el(
      "span",
      { class: "fb-throw-value" },
      el("b", {}, step.value),
      step.against !== undefined && ` against ${String(step.against).replace("-", "−")}`,
    ),
    " ",
    faces.length > 0
      ? el("span", { class: "fb-throw-dice" }, el("span", { class: "fb-dice" }, faces.map(dieView), bonus), modifiers)
      : modifiers,
  );
}

/** The "1d20" of "1d20+4" needs no repeating. */
function isBaseOnShow({ base, pool }) {
  return base === pool?.split(/[+−]/)[0];
}

function modifiersView({ base, pool, modifiers = [] }) {
  if (!modifiers.length) return null;
  const terms = modifiers.map(({ label, value }) => el("span", {}, el("b", {}, value), ` ${label}`));
  if (base && !isBaseOnShow({ base, pool })) terms.unshift(el("span", {}, "from ", el("b", {}, base)));
  return el(
    "span",
    { class: "fb-throw-modifiers" },
    terms.map((term) => [" ", term]),
  );
}

function dieView(face) {
  const marks = Object.keys(MARKS).filter((mark) => face[mark]);
  const words = marks.map((mark) => MARKS[mark]).join(", ");
  const classes = ["fb-die", ...marks.map((mark) => `fb-die-${mark}`)].join(" ");
  const title = `${face.die ?? `d${face.sides}`}${words && `, ${words}`}`;
  const spoken = words ? el("span", { class: "fb-hidden" }, ` (${words})`) : null;
  const sign = (text, name = text) => el("span", { class: "fb-die-sign", role: "img", "aria-label": name }, text);
  const times = (face.times ?? 1) * (face.tens ? 10 : 1);
  return [
    face.subtracted ? sign("−", "minus") : null,
    el("span", { class: classes, title }, face.text ?? face.value, spoken),
    times > 1 ? sign(`×${times}`, `times ${times === 10 ? "ten" : times}`) : null,
    face.rerolled && !face.tens ? sign("→", "rerolled as") : null,
    " ",
  ];
}

function marksKey(steps) {
  const faces = steps.flatMap((step) => step.faces ?? []);
  const used = Object.entries(MARKS).filter(([mark]) => faces.some((face) => face[mark]));
  const key = used.map(([mark, words]) => el("span", {}, el("span", { class: `fb-die fb-die-${mark}` }), words));
  return el("p", { class: "fb-dice-key", "aria-hidden": "true" }, key);
}

function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}
