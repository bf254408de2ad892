// @ts-check
// Party files in and out. This is only YAML: the engine decides what a file means, as it does on the command line.
/** @import { Fighter } from "../core/state/types.js" */
import { stringify } from "yaml";
import { ask, download, nameOf, newId } from "../core/index.js";
import { numberedNames } from "./arrivals.js";
import { rulesOf } from "./reading.js";
import { FORMAT, MAX_BYTES, readYaml, YamlError } from "./yaml-reader.js";

/**
 * Each problem is a line of text such as "party.yaml:4: ...". A file with any gives no fighters.
 * @param {File} file
 * @param {string[]} systems
 * @returns {Promise<{fighters: Fighter[], problems: string[]}>}
 */
export async function openPartyFile(file, systems) {
  const refused = (/** @type {string[]} */ ...problems) => ({ fighters: [], problems });
  if (file.size > MAX_BYTES) return refused(`${file.name} is larger than the limit of 1 MB.`);
  try {
    const { value, lineOf } = readYaml(new Uint8Array(await file.arrayBuffer()));
    const { characters, faults } = await readParty(value, await rulesOf(systems));
    if (!faults.length) return { fighters: characters, problems: [] };
    return refused(...faults.map(({ trail, message }) => `${file.name}:${lineOf(trail)}: ${message}`));
  } catch (error) {
    if (error instanceof YamlError) return refused(`${file.name}:${error.line}: ${error.message}`);
    throw error;
  }
}

/**
 * Returns what stands in the way. A file that held a mistake would only fail later, in someone else's hands.
 * @param {Fighter[]} roster
 * @returns {Promise<string[]>}
 */
export async function savePartyFile(roster) {
  /** @type {Fighter[]} */
  const fighters = [];
  for (const fighter of roster) {
    const isRepeat = fighters.some(({ name }) => name.toLowerCase() === nameOf(fighter).toLowerCase());
    const [name] = isRepeat ? numberedNames(fighter.name, 1, [...roster, ...fighters]) : [nameOf(fighter)];
    fighters.push({ ...fighter, name });
  }
  const games = await rulesOf([...new Set(fighters.map(({ system }) => system))]);
  const document = await ask({ do: "save_party", games, fighters });
  const { faults } = await readParty(document, games);
  const owner = (/** @type {unknown[]} */ [, position]) => fighters[Number(position)]?.name ?? "The party";
  if (faults.length) return faults.map(({ trail, message }) => `${owner(trail)}: ${message}`);
  const words = fighters.length === 1 ? fighters[0].name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) : null;
  download(`${words?.join("-") ?? "party"}.yaml`, stringify({ format: FORMAT, ...document }), "application/yaml");
  return [];
}

/**
 * @param {unknown} document
 * @param {object} games
 * @returns {Promise<{characters: Fighter[], faults: {trail: (string | number)[], message: string}[]}>}
 */
function readParty(document, games) {
  return ask({ do: "open_party", games, document, id_prefix: `${newId()}-` });
}
