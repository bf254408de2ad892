// What a visitor's first roll does without.
export { Answers } from "./answers.js";
export { choiceView } from "./choice.js";
export { openRoller } from "./compact.js";
export { openLog } from "./log.js";
export { playMove } from "./moves.js";
export { OwnDice } from "./own-dice.js";
export { Pair } from "./pair.js";
export { verdict } from "./result.js";
