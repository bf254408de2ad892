// @ts-check
// Reads a party file's YAML with the `yaml` package.
import { isNode, isScalar, LineCounter, parseAllDocuments, visit } from "yaml";

export const FORMAT = 2;
export const MAX_BYTES = 1_000_000;
const MOST_CHARACTERS = 2_000_000; // With aliases expanded.
const MOST_ALIASES = 200; // Two for each of a file's 100 characters.
const UNREADABLE = /[^\P{Cc}\t\n\r]|\p{Cs}|\ufffd/u;

/** Why a file can't be read. */
export class YamlError extends Error {
  /** @param {number} line @param {string} message */
  constructor(line, message) {
    super(message);
    this.line = line;
  }
}

/**
 * Every value stays text, so that +1 keeps its sign and a character may be called No.
 * `lineOf` finds the value at the end of a trail of keys and positions, or the nearest one on the way.
 * @param {Uint8Array} bytes
 * @returns {{value: unknown, lineOf: (trail: (string | number)[]) => number}}
 */
export function readYaml(bytes) {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const options = { schema: "failsafe", merge: true, stringKeys: true, prettyErrors: false, lineCounter };
  const documents = parseAllDocuments(textOf(bytes), { ...options, customTags: ["null"] });
  const [error] = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (error) throw new YamlError(lineAt(error.pos[0]), `This is not valid YAML: ${error.message}.`);

  const [document, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second)
    throw new YamlError(lineAt(second.contents?.range[0]), "A second document starts here. Remove the '---'.");
  if (!document) return { value: {}, lineOf: () => 1 };
  visit(document, {
    Scalar(_, { value, type, comment, range }) {
      const line = lineAt(range?.[0]);
      if (UNREADABLE.test(String(value))) throw new YamlError(line, "This escape is no visible character. Delete it.");
      // The name "Guard #2" would lose its number.
      if (type === "PLAIN" && /^\d/.test(comment ?? "")) {
        throw new YamlError(line, `'#${comment}' starts a comment. Put the whole value in quotes.`);
      }
    },
  });

  /** @type {(trail: (string | number)[]) => number} */
  const lineOf = (trail) => {
    const node = document.getIn(trail, true);
    return isNode(node) ? lineAt(node.range?.[0]) : lineOf(trail.slice(0, -1));
  };
  return { value: withoutFormat(expanded(document), lineOf), lineOf };
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8"; // By the byte-order mark.
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?|[\x85\u2028\u2029]/g, "\n");
  const unreadable = text.search(UNREADABLE);
  if (unreadable >= 0) {
    const message = "A character on this line is invisible, or not UTF-8. Delete it, or save the file as UTF-8.";
    throw new YamlError(text.slice(0, unreadable).split("\n").length, message);
  }
  if (text.startsWith("```")) throw new YamlError(1, "Delete the ``` lines, which only mark code in Markdown.");
  return text.replaceAll("\xa0", " "); // Text copied from a web page has no-break spaces.
}

/** @param {import("yaml").Document} document */
function expanded(document) {
  let json;
  try {
    json = JSON.stringify(document.toJS({ maxAliasCount: MOST_ALIASES }));
  } catch (error) {
    throw new YamlError(1, `An alias (*) or a merge (<<) can't be followed: ${/** @type {Error} */ (error).message}`);
  }
  if (json.length > MOST_CHARACTERS) throw new YamlError(1, "With its aliases expanded, the file is too large.");
  return JSON.parse(json, (_, value) => (typeof value === "string" ? value.normalize() : value));
}

/** @param {any} value @param {(trail: string[]) => number} lineOf */
function withoutFormat(value, lineOf) {
  for (const key of Object.keys(value).filter((each) => each.toLowerCase() === "format")) {
    const format = Number(value[key]);
    if (!Number.isInteger(format) || format < 1 || format > FORMAT) {
      throw new YamlError(lineOf([key]), `This file has format ${value[key]}, but this site reads up to ${FORMAT}.`);
    }
    delete value[key];
  }
  return value;
}
