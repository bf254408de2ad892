// @ts-check
// Reads YAML as the command line does (rules/reading/yaml_reader.py). A test gives the same documents to both.
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from "yaml";

export const FORMAT = 1;
export const MAX_BYTES = 1_000_000;
const MOST_NESTED = 40;
const MOST_VALUES = 100_000;
const MOST_CHARACTERS = 2_000_000;
const EMPTY = ["", "~", "null", "Null", "NULL"];
const CONTROL = /[^\P{Cc}\t\n\r\x85]|[\ufffe\uffff]/u;

/** @typedef {string | null | Value[] | {[key: string]: Value}} Value */
/** @typedef {import("yaml").Document.Parsed} Document */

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
 * @returns {{value: Value, lineOf: (trail: (string | number)[]) => number}}
 */
export function readYaml(bytes) {
  const { text, documents, lines } = parsed(tidied(decoded(bytes)));
  const lineAt = (/** @type {number} */ offset) => lines.linePos(offset).line;
  const filled = documents.filter(({ contents }) => !isScalar(contents) || textOf(contents) !== null);
  if (filled.length > 1) {
    const message = "A second document starts here. Remove the '---' line, or move this to its own file.";
    throw new YamlError(lineAt(filled[1].contents?.range[0] ?? 0), message);
  }
  const [document] = filled;
  if (!document) return { value: {}, lineOf: () => 1 };
  refuseSlips(document, text, lineAt);
  /** @param {(string | number)[]} trail */
  const lineOf = (trail) => lineAt(offsetOf(document.contents, trail));
  return { value: withoutVersion(plain(document, lineAt), lineOf), lineOf };
}

/** @param {Uint8Array} bytes */
function decoded(bytes) {
  const bigEnd = bytes[0] === 0xfe || bytes[0] === 0;
  const encoding = bigEnd ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const message = "This is not UTF-8 text. Save it again with the encoding UTF-8.";
    const text = new TextDecoder(encoding).decode(bytes);
    throw new YamlError(text.slice(0, text.indexOf("\ufffd")).split("\n").length, message);
  }
}

/** @param {string} saved */
function tidied(saved) {
  const text = saved.normalize("NFC").replace(/\r\n?|[\x85\u2028\u2029]/g, "\n");
  const control = text.search(CONTROL);
  if (control >= 0) {
    throw new YamlError(text.slice(0, control).split("\n").length, "This line has an invisible character. Delete it.");
  }
  return text
    .replace(/^[ \t]+$|^ *-\t[ \t]*/gm, (blank) => blank.replaceAll("\t", " "))
    .replace(/^[ \xa0-]*(?:[\p{L}\p{N}_][\p{L}\p{N}_-]*:[ \xa0]+)?/gmu, (start) => start.replaceAll("\xa0", " "));
}

/**
 * The command line lets a line inside brackets or quotes start anywhere. This parser wants it indented, and gets that.
 * @param {string} text
 */
function parsed(text) {
  /** @type {YamlError | undefined} */
  let first;
  let indented = 0;
  for (let work = 0; ; work += text.length) {
    const lines = new LineCounter();
    const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter: lines };
    /** @type {Document[]} */
    const documents = parseAllDocuments(text, options);
    const error = documents.flatMap(({ errors }) => errors).find(({ message }) => !message.startsWith("Comments must"));
    if (!error) return { text, documents, lines };
    const { line, col } = lines.linePos(error.pos[0]);
    const inQuotes = /^Missing closing .quote/.test(error.message);
    first ??= new YamlError(line, `This is not valid YAML: ${error.message}.`);
    const start = lines.lineStarts[inQuotes && col > 1 ? line : line - 1];
    const isOpen = inQuotes || error.message.includes("must be sufficiently indented");
    if (!isOpen || !(start > indented && start < text.length) || work > MAX_BYTES) throw first;
    indented = start;
    text = `${text.slice(0, start)}${" ".repeat(MOST_NESTED)}${text.slice(start)}`;
  }
}

/**
 * What would be read as something other than it says.
 * @param {Document} document @param {string} text @param {(offset: number) => number} lineAt
 */
function refuseSlips(document, text, lineAt) {
  const used = new Set();
  visit(document, { Alias: (_, { source }) => void used.add(source) });
  visit(document, (position, node, path) => {
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return;
    const [start, end] = node.range ?? [0, 0];
    const refuse = (/** @type {string} */ why) => new YamlError(lineAt(start), `${why} Put the value in quotes.`);
    if (node.tag && !node.tag.endsWith(":str")) throw refuse("A value that starts with '!' is a YAML tag.");
    if (!isScalar(node)) return;
    const value = node.source ?? "";
    if (CONTROL.test(value)) throw new YamlError(lineAt(start), "This escape is an invisible character. Delete it.");
    if (node.type !== "PLAIN") return;
    // An empty value is placed after the spaces that follow its key.
    const rest = text.slice(value ? end : text.slice(0, end).trimEnd().length, end + 80);
    const numbered = value ? /^[ \t]+#\d/ : /^[ \t]+#[^\s#]/;
    if (numbered.test(rest) || (/\p{L}/u.test(value) && /^ # of (?!course)/.test(rest))) {
      throw refuse("The '#' starts a comment, so what follows is not part of the value.");
    }
    const pair = /** @type {import("yaml").Pair} */ (path.at(-1));
    const isName = position === "value" && String(pair.key).toLowerCase() === "name";
    if (isName && /^[A-Z]/.test(node.anchor ?? "") && !used.has(node.anchor)) {
      throw refuse(`'&${node.anchor}' is read as a YAML anchor, and is not part of the name.`);
    }
    if (!path.some((holder) => (isMap(holder) || isSeq(holder)) && holder.flow)) return;
    if (/^[?:]/.test(value)) throw refuse("Inside brackets, plain text can't start with '?' or ':'.");
    if (position === "key" && !/^\s*:\s/.test(rest)) {
      throw refuse(`'${value}' has no value. A key needs a colon and a space, and inside {...} a comma ends a value.`);
    }
  });
}

/** @param {import("yaml").Scalar} node */
function textOf(node) {
  return node.type === "PLAIN" && EMPTY.includes(node.source ?? "") ? null : (node.source ?? null);
}

/**
 * The document with its aliases and merge keys filled in.
 * @param {Document} document @param {(offset: number) => number} lineAt
 */
function plain(document, lineAt) {
  const [anchors, meant] = [new Map(), new Map()];
  visit(document, {
    Alias: (_, alias) => void meant.set(alias, anchors.get(alias.source)),
    Value: (_, node) => void anchors.set(node.anchor, node),
  });
  let [values, characters] = [0, 0];

  /** @param {any} node @param {string} message */
  const fault = (node, message) => new YamlError(lineAt(node?.range?.[0] ?? 0), message);

  /** @param {unknown} node @param {number} depth @returns {Value} */
  function built(node, depth) {
    if (isAlias(node)) {
      if (!meant.get(node))
        throw fault(node, `No anchor '&${node.source}' comes before this. If it is text, quote it.`);
      return built(meant.get(node), depth);
    }
    characters += isScalar(node) ? (node.source?.length ?? 0) : 0;
    if (depth > MOST_NESTED || ++values > MOST_VALUES || characters > MOST_CHARACTERS) {
      throw fault(node, "The file is nested too deeply, or too large with its aliases expanded.");
    }
    if (isSeq(node)) return node.items.map((item) => built(item, depth + 1));
    if (!isMap(node)) return isScalar(node) ? textOf(node) : null;
    const pairs = new Map();
    const merges = [];
    for (const pair of node.items) {
      const [key, value] = [built(pair.key, depth + 1), built(pair.value, depth + 1)];
      if (typeof key !== "string") throw fault(pair.key, "A key must be plain text.");
      if (pairs.has(key)) throw fault(pair.key, `'${key}' is given twice.`);
      if (key === "<<") merges.push(value);
      else pairs.set(key, value);
    }
    for (const merged of merges.flat()) {
      if (!isMapping(merged)) throw fault(node, "'<<' merges only mappings.");
      for (const [key, value] of Object.entries(merged)) if (!pairs.has(key)) pairs.set(key, value);
    }
    return Object.fromEntries(pairs);
  }
  return built(document.contents, 1);
}

/** @param {Value} value @returns {value is {[key: string]: Value}} */
function isMapping(value) {
  return value !== null && typeof value === "object" && !Array.isArray(value);
}

/** @param {Value} value @param {(trail: string[]) => number} lineOf */
function withoutVersion(value, lineOf) {
  if (!isMapping(value)) return value;
  for (const [key, version] of Object.entries(value)) {
    if (key.toLowerCase() !== "format" || typeof version !== "string") continue;
    if (version.replace(/\.0$/, "") !== String(FORMAT)) {
      throw new YamlError(lineOf([key]), `This file has format ${version}, but this site reads format ${FORMAT}.`);
    }
    delete value[key];
  }
  return value;
}

/** @param {unknown} root @param {(string | number)[]} trail */
function offsetOf(root, trail) {
  /** @type {any} */
  let node = root;
  let offset = 0;
  for (const step of trail) {
    /** @type {any} */
    const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && key.source === step);
    node = pair ? pair.value : isSeq(node) && node.items[Number(step)];
    offset = (pair ? pair.key : node)?.range?.[0] ?? offset;
  }
  return offset;
}
