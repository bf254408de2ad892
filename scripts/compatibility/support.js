// @ts-check
// What MDN's data says of a feature, which is named by its path there, as in "api.AbortSignal.any_static".
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TARGETS } from "../targets.js";

/**
 * @typedef {object} Use
 * @property {string} feature
 * @property {string} file
 * @property {number} line
 * @property {string[]} [prefixes] The vendor prefixes with which it is also written.
 */

const data = JSON.parse(readFileSync(fileURLToPath(import.meta.resolve("@mdn/browser-compat-data")), "utf8"));
/** @type {Record<string, string>} */
const MDN_NAMES = { ios: "safari_ios" };

/** @param {string} feature */
export function entry(feature) {
  return feature.split(".").reduce((node, name) => (node && Object.hasOwn(node, name) ? node[name] : null), data);
}

/** @param {string} feature */
export function isKnown(feature) {
  return Boolean(entry(feature)?.__compat);
}

/**
 * The targets that lack a feature, each as "safari 16.4 (from 17.4)".
 * @param {string} feature
 * @param {string[]} prefixes
 */
export function lackedBy(feature, prefixes = []) {
  return Object.entries(TARGETS).flatMap(([browser, target]) => {
    const since = [entry(feature).__compat.support[MDN_NAMES[browser] ?? browser]]
      .flat()
      .filter((each) => !each.flags && !each.alternative_name && (!each.prefix || prefixes.includes(each.prefix)))
      .map((each) => String(each.version_added).replace("≤", ""))
      .filter((version) => /^\d/.test(version))
      .sort(compareVersions)[0];
    if (since && compareVersions(since, target) <= 0) return [];
    return [`${browser} ${target} (${since ? `from ${since}` : "in no version"})`];
  });
}

const compareVersions = new Intl.Collator("en", { numeric: true }).compare;
