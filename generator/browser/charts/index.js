// @ts-check
import { loadBundle, onPage } from "../core/index.js";

onPage(async (signal) => {
  const page = document.querySelector("[data-curves]");
  try {
    if (page) await (await loadBundle("charts")).start(page, signal);
  } catch (error) {
    page?.replaceChildren(/** @type {Error} */ (error).message);
  }
});
