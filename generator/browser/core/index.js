export { el } from "./dom.js";
export { ask, engine, loadRollers } from "./engine.js";
export { loadBundle, loadData, siteUrl } from "./load.js";
export { afterPaint, onPage, pageChanged, whenIdle } from "./page.js";
export { anySignal } from "./signals.js";
export { gameOf, nameOf, newId, rollLog } from "./state/index.js";
export { store } from "./store.js";
export { recall, remember } from "./view.js";
