// @ts-check
export { followStats } from "./odds.js";
