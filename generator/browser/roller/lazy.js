// What a visitor's first roll does without.
export { changesView } from "./changes.js";
export { choiceView } from "./choice.js";
export { openRoller } from "./compact.js";
export { openLog } from "./log.js";
export { OwnDice } from "./own-dice.js";
export { pairView } from "./pair.js";
