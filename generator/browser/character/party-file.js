// Party files in and out. This is only YAML: the engine decides what a file means, as it does on the command line.
import { isMap, isSeq, LineCounter, parseDocument, stringify } from "yaml";
import { ask, el } from "../core/index.js";
import { nameOf } from "./saved.js";

const FORMAT = 1;
const MAX_BYTES = 1_000_000;

/** Resolves to `{characters, problems}`, where each problem is a line of text such as "party.yaml:4: ...". */
export async function readParty(file, syllabi) {
  const refused = (...problems) => ({ characters: [], problems });
  if (file.size > MAX_BYTES) return refused(`${file.name} is larger than the limit of 1 MB.`);
  let text;
  try {
    text = decode(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return refused(`${file.name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
  const lineCounter = new LineCounter();
  const at = (offset) => `${file.name}:${lineCounter.linePos(offset).line}`;
  let parsed, document;
  try {
    // Every value stays text, so that +1 keeps its sign and a character may be called No.
    parsed = parseDocument(text, {
      schema: "failsafe",
      customTags: ["null"],
      merge: true,
      prettyErrors: false,
      lineCounter,
    });
    if (parsed.errors.length) return refused(`${at(parsed.errors[0].pos[0])}: ${parsed.errors[0].message}`);
    document = JSON.parse(JSON.stringify(parsed.toJS({ maxAliasCount: 1000 })));
  } catch {
    return refused(`${file.name} is nested too deeply, or its aliases are broken or too many.`);
  }
  if (String(document?.format || FORMAT) !== String(FORMAT)) {
    return refused(`${file.name} has format ${document.format}, but this site reads format ${FORMAT}.`);
  }
  const { characters, faults } = await ask({ do: "open_party", syllabi, document });
  if (!faults.length) return { characters, problems: [] };
  return refused(...faults.map(({ trail, message }) => `${at(offsetOf(parsed.contents, trail))}: ${message}`));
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

function decode(bytes) {
  const encoding = bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** Where the value at the end of a trail of keys and positions starts, or the nearest one on the way. */
function offsetOf(root, trail) {
  let node = root;
  let offset = 0;
  for (const step of trail) {
    const pair = isMap(node) && node.items.find(({ key }) => key?.value === step);
    node = pair ? pair.value : isSeq(node) && node.items[step];
    offset = (pair ? pair.key : node)?.range?.[0] ?? offset;
  }
  return offset;
}
