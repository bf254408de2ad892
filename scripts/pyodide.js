// The Python runtime for the browser: Pyodide's WebAssembly, and a small precompiled standard library.
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";
import { KEEPS_DOCSTRINGS, STAND_INS } from "../generator/browser/worker/pyodide/stand-ins.js";
import { ASSETS, PACKAGES, ROOT, writeAsset } from "./files.js";

const ENGINE = join(ROOT, "generator/fightbook/engine");
const TRIMMER = join(ROOT, "scripts/trim_python.py");
const STOCK = join(PACKAGES, "pyodide");
const RECORD = "pyodide/made-from.json";

export async function buildPyodide() {
  const digest = sourcesDigest();
  const record = join(ASSETS, RECORD);
  if (existsSync(record) && JSON.parse(readFileSync(record)).digest === digest) return;

  const scratch = mkdtempSync(join(tmpdir(), "fightbook-"));
  try {
    const modules = await trimLibrary(scratch);
    writeAsset("pyodide/python.zip", readFileSync(join(scratch, "trimmed.zip")));
    writeAsset("pyodide/pyodide.wasm", readFileSync(join(STOCK, "pyodide.asm.wasm")));
    writeAsset(RECORD, JSON.stringify({ digest, version, modules }));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function sourcesDigest() {
  const engine = readdirSync(ENGINE, { recursive: true }).filter((name) => name.endsWith(".py"));
  const hash = createHash("sha256")
    .update(readFileSync(fileURLToPath(import.meta.url)))
    .update(version);
  hash.update(readFileSync(TRIMMER)).update(JSON.stringify([STAND_INS, KEEPS_DOCSTRINGS]));
  for (const name of engine.sort()) hash.update(name).update(readFileSync(join(ENGINE, name)));
  return hash.digest("hex");
}

/** Writes trimmed.zip, and returns the names of the modules that it lets Python import. */
async function trimLibrary(scratch) {
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  for (const [inside, outside] of Object.entries({ "/engine": ENGINE, "/stock": STOCK, "/scratch": scratch })) {
    python.mountNodeFS(inside, outside);
  }
  python.runPython(readFileSync(TRIMMER, "utf8"));
  const standIns = JSON.stringify(STAND_INS);
  python.runPython(`with_stand_ins(Path("/stock/python_stdlib.zip"), ${standIns}, Path("/scratch/full.zip"))`);
  const imports = python.runPython('", ".join(engine_imports(Path("/engine")))');

  // A second, untouched Python shows what starting up and those imports really load.
  const probe = await loadPyodide({ stdLibURL: join(scratch, "full.zip") });
  const { files, modules } = JSON.parse(
    probe.runPython(`
import json, sys, ${imports}
origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in sys.modules.values()]
json.dumps({
    "files": [origin.partition(".zip/")[2] for origin in origins],
    "modules": sorted({*sys.modules, *sys.builtin_module_names}),
})`),
  );
  const kept = `${JSON.stringify(files)}, "${KEEPS_DOCSTRINGS}"`;
  python.runPython(`trim(Path("/scratch/full.zip"), ${kept}, Path("/engine"), Path("/scratch/trimmed.zip"))`);
  return modules;
}
