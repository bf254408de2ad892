// @ts-check
// What scripts/pyodide.js must know of Pyodide's own Python modules to trim its library.

// Pyodide imports these as it starts. The engine has no event loop and installs no packages,
// so empty ones save it from loading ssl, subprocess, zipfile and much else.
// They keep their imports from JavaScript, which a memory snapshot expects to find.
export const STAND_INS = {
  "asyncio/__init__.py": "def get_event_loop(): raise NotImplementedError",
  "pyodide/webloop.py": "from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass",
  "pyodide/_package_loader.py": [
    "from pyodide_js import loadedPackages",
    "class Folder:\n    def __str__(self): return '/lib'",
    "SITE_PACKAGES = DSO_DIR = Folder()",
    "def init_loaded_packages(): pass",
  ].join("\n"),
};
