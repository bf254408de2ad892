// The script that every page loads. Bundles loaded on demand reach the core through the global.
import * as core from "./core/index.js";
import "fightbook:areas"; // Every area's index.js and CSS; see scripts/bundles.js.

globalThis.fightbook = { ...core, bundles: {} };
