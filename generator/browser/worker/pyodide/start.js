// Starts Python with the engine imported. This folder alone relies on what Pyodide keeps private.
import { loadPyodide } from "pyodide/pyodide.mjs";
import { forgetAll, keep, kept, SNAPSHOT } from "../kept.js";

// Pyodide fetches its files from under this address, and never reaches the network: see `fetch` below.
const PRETEND_FOLDER = "fightbook://python/";

/** Gives the engine's `answer`, from the bytes of the two files that scripts/pyodide.js packs. */
export async function startPython({ runtime, library }, maxTouchPoints) {
  // Pyodide avoids WebAssembly GC on iOS, where it crashes the tab. An iPad says that it is a Mac, and is told from
  // one by its touch screen, which a worker can't see.
  Object.assign(navigator, { maxTouchPoints });

  const reading = kept(SNAPSHOT);
  const wasmStart = runtime.indexOf(0);
  // Firefox's `compileStreaming` can hang for good when the page has just reloaded into a new version.
  const compiling = WebAssembly.compile(runtime.subarray(wasmStart));
  const createPyodideModule = new Function(new TextDecoder().decode(runtime.subarray(0, wasmStart)))();
  const module = await compiling; // Here, because Pyodide would only log a failure, and wait for ever.

  // Pyodide has no setting that hands it its files, so these two give it the ones at hand.
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const load = (options) =>
    loadPyodide({
      indexURL: PRETEND_FOLDER,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      createPyodideModule,
      ...options,
    });

  const snapshot = await reading;
  if (snapshot) {
    try {
      const python = await load({ _loadSnapshot: snapshot });
      return python.globals.get("answer");
    } catch {
      await forgetAll();
    }
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython("from fightbook.engine.worker import answer");
  keep(() => ({ [SNAPSHOT]: python.makeMemorySnapshot(), [BUILD.runtime]: runtime, [BUILD.library]: library }));
  return python.globals.get("answer");
}
