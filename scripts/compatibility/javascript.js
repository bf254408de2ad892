// @ts-check
// The browser APIs that scripts use. TypeScript's checker says whose member a name is.
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";
import { ROOT } from "../files.js";
import { entry, isKnown, lackedBy } from "./support.js";

/** @import { Identifier, Node, SourceFile } from "typescript/ast" */
/** @import { Checker, Type } from "typescript/sync" */
/** @typedef {{ owner: string, feature: string }} Candidate */

const GLOBAL = "Window";
const LIKELY_RECEIVERS = /^javascript\.|^api\.(\w*Element|Node|Document|Blob|Response)\./;
const OPTIONS = { allowJs: true, noEmit: true, lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.webworker.d.ts"] };
const byName = candidatesByName();

/**
 * @param {string[]} files
 * @returns {import("./support.js").Use[]}
 */
export function javascriptUses(files) {
  const api = new API({ cwd: ROOT });
  try {
    const program = api.createProgram(files, OPTIONS);
    const { checker } = program.getProject();
    return files.flatMap((file) => {
      const source = /** @type {SourceFile} */ (program.getSourceFile(file));
      return descendants(source).flatMap((node) => {
        const feature = is.isIdentifier(node) ? namedFeature(checker, node) : eventFeature(node);
        if (!feature) return [];
        return { feature, file, line: source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1 };
      });
    });
  } finally {
    api.close();
  }
}

/** Every feature that a name in a script could stand for. */
function candidatesByName() {
  /** @type {Map<string, Candidate[]>} */
  const found = new Map();
  /** @type {(path: string, owner: string) => void} */
  const addMembers = (path, owner) => {
    for (const key of Object.keys(entry(path))) {
      const feature = `${path}.${key}`;
      if (!isKnown(feature) || path.endsWith(`.${key}`)) continue; // A constructor is filed under its own class.
      const name = key.replace(/_static$/, "");
      found.set(name, [...(found.get(name) ?? []), { owner, feature }]);
      if (/^[A-Z]/.test(key)) addMembers(feature, key);
    }
  };
  addMembers("javascript.builtins", GLOBAL);
  addMembers("api", GLOBAL);
  addMembers("webassembly.api", "WebAssembly");
  return found;
}

/** @param {Node} node */
function descendants(node, found = /** @type {Node[]} */ ([])) {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

/**
 * @param {Checker} checker
 * @param {Identifier} name
 */
function namedFeature(checker, name) {
  const candidates = byName.get(name.text);
  if (!candidates?.some(({ feature }) => lackedBy(feature).length)) return undefined;
  const { parent } = name;
  const receiver = is.isPropertyAccessExpression(parent) && parent.name === name ? parent.expression : undefined;
  const symbol = checker.getSymbolAtLocation(name);
  if (!symbol) {
    // The receiver has no type, so a call counts if the method is too new whatever it belongs to.
    const isCalled = receiver && is.isCallExpression(parent.parent) && parent.parent.expression === parent;
    const isLikely = candidates.some(({ feature }) => LIKELY_RECEIVERS.test(feature));
    return isCalled && isLikely ? lackedByAll(candidates) : undefined;
  }
  if (!symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return undefined;
  const owners = receiver ? ownerNames(checker, receiver) : [GLOBAL];
  return owners.flatMap((owner) => candidates.filter((each) => each.owner === owner))[0]?.feature;
}

/**
 * The names under which MDN may file a member of this expression, the most particular first.
 * @param {Checker} checker
 * @param {Node} receiver
 */
function ownerNames(checker, receiver) {
  /** @type {(type: Type) => string[]} */
  const lineage = (type) => {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(lineage);
    const symbol = checker.getApparentType(type).getSymbol();
    if (!symbol) return [];
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    return [symbol.name, ...(declared.isClassOrInterface() ? checker.getBaseTypes(declared).flatMap(lineage) : [])];
  };
  const written = is.isPropertyAccessExpression(receiver) ? receiver.name : receiver; // For statics: `AbortSignal.any`.
  const names = [...(is.isIdentifier(written) ? [written.text] : []), ...lineage(checker.getTypeAtLocation(receiver))];
  return names.map((name) => (name === "globalThis" ? GLOBAL : name.replace(/^Readonly|Object$(?<=Iterator.+)/, "")));
}

/**
 * The event in `addEventListener("scrollend", …)`.
 * @param {Node} node
 */
function eventFeature(node) {
  if (!is.isStringLiteral(node) || !is.isCallExpression(node.parent)) return undefined;
  if (!node.parent.expression.getText().endsWith("addEventListener")) return undefined;
  return lackedByAll(byName.get(`${node.text}_event`) ?? []);
}

/** @param {Candidate[]} candidates */
function lackedByAll(candidates) {
  return candidates.every(({ feature }) => lackedBy(feature).length) ? candidates[0]?.feature : undefined;
}
