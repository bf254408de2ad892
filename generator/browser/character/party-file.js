// Party files in and out. This is only YAML: the engine decides what a file means, as it does on the command line.
import { stringify } from "yaml";
import { ask, el } from "../core/index.js";
import { nameOf } from "./saved.js";
import { FORMAT, MAX_BYTES, readYaml, YamlError } from "./yaml-reader.js";

/** Resolves to `{characters, problems}`, where each problem is a line of text such as "party.yaml:4: ...". */
export async function readParty(file, syllabi) {
  const refused = (...problems) => ({ characters: [], problems });
  if (file.size > MAX_BYTES) return refused(`${file.name} is larger than the limit of 1 MB.`);
  try {
    const { value, lineOf } = readYaml(new Uint8Array(await file.arrayBuffer()));
    const { characters, faults } = await ask({ do: "open_party", syllabi, document: value });
    if (!faults.length) return { characters, problems: [] };
    return refused(...faults.map(({ trail, message }) => `${file.name}:${lineOf(trail)}: ${message}`));
  } catch (error) {
    if (error instanceof YamlError) return refused(`${file.name}:${error.line}: ${error.message}`);
    throw error;
  }
}

export function saveParty(character) {
  const name = nameOf(character);
  const fields = {
    name,
    system: character.system,
    style: character.style,
    stats: character.stats,
    maneuvers: Object.entries(character.maneuvers).map(([id, times]) => (times > 1 ? { maneuver: id, times } : id)),
    has: character.has,
  };
  const given = Object.entries(fields).filter(([, value]) => Object.keys(value).length);
  const text = stringify({ format: FORMAT, characters: [Object.fromEntries(given)] });
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  const stem = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["character"];
  el("a", { href, download: `${stem.join("-")}.yaml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
