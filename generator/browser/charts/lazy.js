// @ts-check
export { start } from "./curves.js";
