// `npm run assets`: makes generator/fightbook/assets from generator/browser and npm's packages.
import { buildBundles } from "./bundles.js";
import { copyFonts } from "./fonts.js";
import { buildPyodide } from "./pyodide.js";
import { cutWebFonts } from "./web-fonts.js";

copyFonts();
await cutWebFonts();
for (const { reason } of await Promise.allSettled([buildBundles(), buildPyodide()])) {
  if (!reason) continue;
  console.error(reason.message); // Left uncaught, Node would quote a megabyte of Pyodide's source.
  process.exitCode = 1;
}
