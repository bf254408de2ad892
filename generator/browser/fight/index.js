// @ts-check
import { loadBundle, onPage } from "../core/index.js";

onPage(async (signal) => {
  const page = document.querySelector("[data-fight-page]:has(select)");
  if (!page) return;
  try {
    const [fight, roller] = await Promise.all([loadBundle("fight"), loadBundle("roller")]);
    fight.start(page, roller, signal);
  } catch (error) {
    page.querySelector(".fb-character-notice")?.replaceChildren(/** @type {Error} */ (error).message);
  }
});
