import { DiceRoll } from "@dice-roller/rpg-dice-roller";

document.querySelector("[data-roll]").onclick = () => {
  const verdict = document.createElement("p");
  verdict.dataset.outcome = "rolled";
  verdict.textContent = ["1d6!+4d6", "1d6!+2d6", "1d6!+4d6", "1d6!+2d6"].map((dice) => new DiceRoll(dice)).join(" ");
  document.body.append(verdict);
};
