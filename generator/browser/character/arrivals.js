// Characters that arrive in a link or a file. None takes a saved character's place without a yes.
import { ask, loadData } from "../core/index.js";
import { button } from "./notices.js";
import { readParty, saveParty } from "./party-file.js";
import { assess, nameOf, savedCharacter } from "./saved.js";

/** `adopt(character)` saves a character and shows it. */
export function arrivals(systems, notice, adopt) {
  async function allSyllabi() {
    const syllabi = await Promise.all(systems.map((system) => loadData(`syllabus/${system}`)));
    return Object.fromEntries(syllabi.map((syllabus) => [syllabus.system, syllabus]));
  }

  /** Resolves to whether the matter is settled. */
  async function offer(character, syllabus, leftOut = []) {
    const saved = savedCharacter(character.system);
    const name = nameOf(character);
    if (saved && (await differs(saved, character))) {
      const savedName = nameOf(saved);
      const answer = await notice.choose(
        `This device already has a character for ${syllabus.name}. Replace ${savedName} with ${name}?`,
        [`Saved: ${inBrief(saved, syllabus)}`, `New: ${inBrief(character, syllabus)}`, ...leftOut],
        ["Keep the saved one", "Replace it"],
        button("Save it to a file first", () => saveParty(saved)),
      );
      if (answer !== 1) return answer === 0;
    }
    await adopt(character);
    const caveat = leftOut.length ? " This book doesn't have everything in the link, so these are left out:" : "";
    notice.tell(`${name} is your character on this device.${caveat}`, leftOut);
    return true;
  }

  return {
    async link(text) {
      const syllabi = await allSyllabi();
      const { characters, faults } = await ask({ do: "open_link", syllabi, text });
      const messages = faults.map(({ message }) => message);
      // A link may be older than the rules, so a name that has since gone is left out. Anything else is damage.
      const isDamaged = faults.some(({ rule }) => rule !== "unknown-name" && rule !== "bad-value");
      if (characters.length && !isDamaged) return offer(characters[0], syllabi[characters[0].system], messages);
      notice.complain("This character link is damaged, or was made for another book.", messages);
      return false;
    },

    async file(file) {
      const syllabi = await allSyllabi();
      const { characters, problems } = await readParty(file, syllabi);
      if (problems.length) return notice.complain("That file could not be opened. Nothing has changed.", problems);
      const labels = characters.map(({ name, system }) => `${name} (${syllabi[system].name})`);
      const index = labels.length > 1 ? await notice.choose("Which one is yours?", [], [...labels, "Cancel"]) : 0;
      if (characters[index]) await offer(characters[index], syllabi[characters[index].system]);
    },
  };
}

async function differs(saved, character) {
  const [before, after] = await Promise.all([assess(saved), assess(character)]);
  return before.faults.length > 0 || canonical(before.character) !== canonical(after.character);
}

function canonical({ name, style, stats, maneuvers, has }) {
  return JSON.stringify([name, style, Object.entries(stats).sort(), Object.entries(maneuvers).sort(), [...has].sort()]);
}

function inBrief(character, syllabus) {
  const stats = syllabus.inputs
    .filter(({ name }) => name in character.stats)
    .map(({ name, label }) => `${label} ${character.stats[name]}`);
  const picks = Object.entries(character.maneuvers).map(
    ([id, times]) => (syllabus.maneuvers[id]?.name ?? id) + (times > 1 ? ` × ${times}` : ""),
  );
  return [nameOf(character), stats.join(", "), picks.join(", ")].filter(Boolean).join(" · ");
}
