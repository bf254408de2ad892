// `npm run assets`: makes generator/fightbook/assets from generator/browser and npm's packages.
import { buildBundles } from "./bundles.js";
import { copyFonts, FONT_PACKAGES } from "./fonts.js";
import { writeNotices } from "./notices.js";
import { buildPyodide } from "./pyodide.js";
import { cutWebFonts } from "./web-fonts.js";

copyFonts();
await cutWebFonts();
const bundling = buildBundles().then((packages) => writeNotices([...packages, ...FONT_PACKAGES]));
for (const { reason } of await Promise.allSettled([bundling, buildPyodide()])) {
  if (!reason) continue;
  console.error(reason.message); // Left uncaught, Node would quote a megabyte of Pyodide's source.
  process.exitCode = 1;
}
