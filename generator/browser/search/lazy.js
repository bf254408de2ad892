export { Ranking } from "./ranking.js";
export { resultItem } from "./results.js";
