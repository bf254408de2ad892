// @ts-check
// `npm run compatibility [FILE…]`: fails if the site's scripts or styles use what a browser in targets.js lacks.
import { readdirSync } from "node:fs";
import { join, normalize, relative, resolve } from "node:path";
import { ROOT } from "../files.js";
import { cssUses } from "./css.js";
import { EXCUSED } from "./excused.js";
import { javascriptUses } from "./javascript.js";
import { lackedBy } from "./support.js";

const given = process.argv.slice(2).map((file) => resolve(file));
const files = given.length ? given : siteFiles();
const lacking = [
  ...javascriptUses(files.filter((file) => file.endsWith(".js"))),
  ...files.filter((file) => file.endsWith(".css")).flatMap(cssUses),
].filter(({ feature, prefixes }) => lackedBy(feature, prefixes).length);

const problems = new Set();
for (const { feature, file, line, prefixes } of lacking) {
  if (Object.keys(EXCUSED).some((name) => covers(name, feature, file))) continue;
  problems.add(`${relative(ROOT, file)}:${line}: ${feature} is not in ${lackedBy(feature, prefixes).join(", ")}`);
}
if (problems.size)
  problems.add("Do without it, or give it a fallback and list it in scripts/compatibility/excused.js.");
for (const name of given.length ? [] : Object.keys(EXCUSED)) {
  if (!lacking.some(({ feature, file }) => covers(name, feature, file))) problems.add(`${name} needs no excuse now.`);
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.size ? 1 : 0;

/**
 * @param {string} excused
 * @param {string} feature
 * @param {string} file
 */
function covers(excused, feature, file) {
  return `${feature}.`.startsWith(`${excused}.`) && file.endsWith(normalize(EXCUSED[excused].in ?? file));
}

/** Pyodide is left out: it tests for most of what it uses, and states its own oldest browsers. */
function siteFiles() {
  return ["generator/browser", "node_modules/minisearch/dist/es", "node_modules/yaml/browser"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, String(name))),
  );
}
