import { loadBundle, onPage } from "../core/index.js";
import { noteGame } from "./last-game.js";
import { markPage } from "./marks.js";

onPage(async (signal) => {
  const page = document.querySelector("[data-character-page]");
  noteGame(document.querySelector("#fb-page")?.dataset.system);
  if (!page) return markPage(signal);
  if (!page.querySelector("select")) return;
  try {
    (await loadBundle("character")).start(page, signal);
  } catch (error) {
    page.querySelector("[role=alert]").textContent = error.message;
  }
});
