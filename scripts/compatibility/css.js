// @ts-check
// The properties, keywords, functions, selectors and at-rules that style sheets use.
import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { ESBUILD_TARGET } from "../targets.js";
import { entry, isKnown } from "./support.js";

/** @typedef {{type: string, name: string, property: string}} CssNode */

const FUNCTION_GROUPS = ["css.types", ...Object.keys(entry("css.types")).map((type) => `css.types.${type}`)];

/**
 * @param {string} file
 * @returns {import("./support.js").Use[]}
 */
export function cssUses(file) {
  const text = readFileSync(file, "utf8");
  // As the browser gets it: esbuild flattens nesting, rewrites new colours and adds some prefixes.
  const { code } = transformSync(text, { loader: "css", target: ESBUILD_TARGET });
  const lines = text.split("\n");
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  /** @type {(name: string, ...features: string[]) => void} */
  const note = (name, ...features) => {
    const feature = features.find(isKnown);
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) => code.includes(prefix + name));
    if (feature) uses.push({ feature, file, prefixes, line: lines.findIndex((line) => line.includes(name)) + 1 });
  };
  /** @type {(this: {declaration?: CssNode}, node: CssNode) => void} */
  const visit = function ({ type, name, property }) {
    if (type === "Declaration") note(property, `css.properties.${property}`);
    if (type === "Identifier" && this.declaration) note(name, `css.properties.${this.declaration.property}.${name}`);
    if (type === "Function") note(name, ...FUNCTION_GROUPS.map((group) => `${group}.${name}`));
    if (type === "PseudoClassSelector" || type === "PseudoElementSelector") note(`:${name}`, `css.selectors.${name}`);
    if (type === "Atrule") note(`@${name}`, `css.at-rules.${name}`);
    if (type === "Feature") note(name, `css.at-rules.media.${name}`);
  };
  walk(parse(code, { parseCustomProperty: true }), visit);
  return uses;
}
