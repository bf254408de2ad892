export { el } from "./dom.js";
export { ask, engine } from "./engine.js";
export { loadBundle, loadData, siteUrl } from "./load.js";
export { onPage, pageChanged } from "./page.js";
export { store } from "./store.js";
