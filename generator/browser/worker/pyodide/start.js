// Starts Python with the engine imported. This folder alone relies on what Pyodide keeps private.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { forgetSnapshots, keepSnapshot, keptSnapshot } from "../snapshot.js";

// Pyodide fetches its files from under this address, and never reaches the network: see `fetch` below.
const PRETEND_FOLDER = "fightbook://python/";

/** Gives the engine's `answer`. `failed` hears of a download or a compilation that goes wrong. */
export async function startPython({ wasm, library }, maxTouchPoints, failed) {
  // Pyodide avoids WebAssembly GC on iOS, where it crashes the tab. An iPad says that it is a Mac, and is told from
  // one by its touch screen, which a worker can't see.
  Object.assign(navigator, { maxTouchPoints });

  // Firefox's `compileStreaming` can hang for good when the page has just reloaded into a new version.
  const compiling = new Response(wasm).arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  const libraryBytes = new Response(library).arrayBuffer();
  compiling.catch(failed); // Pyodide would only log these, and wait for ever.
  libraryBytes.catch(failed);

  // Pyodide has no setting that hands it its files, so these two give it the ones already on their way.
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? await libraryBytes : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };

  const snapshot = await keptSnapshot();
  if (snapshot) {
    try {
      const python = await load({ _loadSnapshot: snapshot });
      python.runPython("random.seed()"); // Or every visit would throw the same dice.
      return python.globals.get("answer");
    } catch {
      await forgetSnapshots();
    }
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython("import random\nfrom fightbook.engine.worker import answer");
  keepSnapshot(() => python.makeMemorySnapshot());
  return python.globals.get("answer");
}

function load(options) {
  return loadPyodide({
    indexURL: PRETEND_FOLDER,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    createPyodideModule,
    ...options,
  });
}
