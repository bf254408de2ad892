// `npm run assets`: makes generator/fightbook/assets from templates/browser and npm's packages.
import { buildBundles } from "./bundles.js";
import { copyFonts } from "./fonts.js";

copyFonts();
await buildBundles();
