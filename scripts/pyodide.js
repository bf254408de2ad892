// Python for the browser, in two xz files, because hosts compress weakly or not at all:
// Pyodide's runtime, and a small precompiled library with the engine in it. Each is made again only when it would change.
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build, version as esbuildVersion } from "esbuild";
import { loadPyodide, version } from "pyodide";
import { STAND_INS } from "../generator/browser/worker/pyodide/stand-ins.js";
import { ASSETS, PACKAGES, ROOT, writeAsset } from "./files.js";
import { ESBUILD_TARGET } from "./targets.js";

const ENGINE = join(ROOT, "generator/fightbook/engine");
const GLUE = join(ROOT, "generator/browser/worker/pyodide/glue.js");
const TRIMMER = join(ROOT, "scripts/trim_python.py");
const PACKER = join(ROOT, "scripts/pack_runtime.py");
const STOCK = join(PACKAGES, "pyodide");
const FOLDER = join(ASSETS, "pyodide");

// The built-in modules whose tables are left out: the codecs for Chinese, Japanese and Korean from before Unicode.
// Only `encodings.big5` and its like import them, and the trimmed library has none of those.
const BLANKED = ["_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw"];

export async function buildPyodide() {
  const engine = engineDigests();
  await make("runtime", [readFileSync(PACKER), readFileSync(GLUE), esbuildVersion, `${ESBUILD_TARGET}`], packRuntime);
  await make("library", [readFileSync(TRIMMER), JSON.stringify([STAND_INS, engine])], async (scratch) => ({
    engine,
    modules: await trimLibrary(scratch),
  }));
  for (const name of readdirSync(FOLDER)) if (!/^(runtime|library)\./.test(name)) rmSync(join(FOLDER, name));
}

/** Writes NAME.xz, which `pack` leaves in a scratch folder as packed.xz, and NAME.json with the facts that it gives. */
async function make(name, sources, pack) {
  const madeFrom = digestOf(readFileSync(fileURLToPath(import.meta.url)), version, ...sources);
  const record = join(FOLDER, `${name}.json`);
  if (existsSync(record) && JSON.parse(readFileSync(record)).madeFrom === madeFrom) return;

  const scratch = mkdtempSync(join(tmpdir(), "fightbook-"));
  try {
    const facts = await pack(scratch);
    const packed = readFileSync(join(scratch, "packed.xz"));
    writeAsset(`pyodide/${name}.xz`, packed);
    writeAsset(`pyodide/${name}.json`, JSON.stringify({ madeFrom, digest: digestOf(packed), ...facts }));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function digestOf(...parts) {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

/** By these a site build tells which of the engine's files have changed since. */
function engineDigests() {
  const names = readdirSync(ENGINE, { recursive: true }).filter((name) => name.endsWith(".py"));
  return Object.fromEntries(
    names.sort().map((name) => [name.replaceAll(sep, "/"), digestOf(readFileSync(join(ENGINE, name)))]),
  );
}

async function pythonWith(script, scratch) {
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  for (const [inside, outside] of Object.entries({ "/engine": ENGINE, "/stock": STOCK, "/scratch": scratch })) {
    python.mountNodeFS(inside, outside);
  }
  python.runPython(readFileSync(script, "utf8"));
  return python;
}

async function packRuntime(scratch) {
  const { outputFiles } = await build({
    entryPoints: [GLUE],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    globalName: "glue",
    target: ESBUILD_TARGET,
    external: ["node:*", "ws"], // Pyodide imports these only under Node.
    define: { "import.meta.url": "location.href" },
  });
  writeFileSync(join(scratch, "glue.js"), `"use strict";${outputFiles[0].text};return glue.default`);
  const python = await pythonWith(PACKER, scratch);
  const sources = `Path("/scratch/glue.js"), Path("/stock/pyodide.asm.wasm")`;
  python.runPython(`pack(${sources}, ${JSON.stringify(BLANKED)}, Path("/scratch/packed.xz"))`);
}

/** Gives the names of the modules that the trimmed library lets Python import. */
async function trimLibrary(scratch) {
  const python = await pythonWith(TRIMMER, scratch);
  const standIns = JSON.stringify(STAND_INS);
  python.runPython(`with_stand_ins(Path("/stock/python_stdlib.zip"), ${standIns}, Path("/scratch/full.zip"))`);
  const imports = python.runPython('", ".join(engine_imports(Path("/engine")))');

  // A second, untouched Python shows what starting up and those imports really load.
  const probe = await loadPyodide({ stdLibURL: join(scratch, "full.zip") });
  const { files, loaded, builtIn } = JSON.parse(
    probe.runPython(`
import json, sys, ${imports}
origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in sys.modules.values()]
json.dumps({
    "files": [origin.partition(".zip/")[2] for origin in origins],
    "loaded": list(sys.modules),
    "builtIn": sys.builtin_module_names,
})`),
  );
  // Every such codec goes through this one, including those that only borrow the tables.
  const isBlanked = (name) => name === "_multibytecodec" || name.startsWith("_codecs_");
  const needed = loaded.find(isBlanked);
  if (needed) throw new Error(`The engine now loads ${needed}, but scripts/pyodide.js leaves out its tables.`);

  const kept = JSON.stringify(files);
  python.runPython(`trim(Path("/scratch/full.zip"), ${kept}, Path("/engine"), Path("/scratch/packed.xz"))`);
  return [...new Set([...loaded, ...builtIn])].filter((name) => !isBlanked(name)).sort();
}
