"""The files that run the engine in a browser: the worker's script, Pyodide, and one archive of all the Python."""

import ast
import gzip
import json
from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from fightbook.rules.problems import FightbookError
from fightbook.rules.shipped import PACKAGE

from .assets import FOLDER, built, data_script

ENGINE = PACKAGE / "engine"
RUNTIME = f"{FOLDER}/engine"


def runtime_files() -> dict[str, str | bytes | Path]:
    made_from = json.loads(built("pyodide/made-from.json").read_bytes())
    # Hosts compress WebAssembly as they send it, but not archives. The ending keeps them from unpacking this one.
    library = gzip.compress(python_archive(set(made_from["modules"])), compresslevel=6, mtime=0)
    wasm = built("pyodide/pyodide.wasm")
    digest = sha256(library).hexdigest()[:16]
    names = {"wasm": f"pyodide-{made_from['version']}.wasm", "library": f"python-{digest}.bin"}
    build = {**names, "digest": digest, "bytes": len(library) + wasm.stat().st_size}
    return {
        f"{RUNTIME}/worker.js": f"const BUILD={json.dumps(build)};".encode() + built("workers/engine.js").read_bytes(),
        f"{RUNTIME}/{names['wasm']}": wasm,
        f"{RUNTIME}/{names['library']}": library,
    }


def portable_runtime(site: Path) -> tuple[str, str]:
    """A built site's runtime once more, inside a script, for pages that are opened from disk."""
    [wasm], [library] = (site / RUNTIME).glob("*.wasm"), (site / RUNTIME).glob("*.bin")
    files = {"wasm": gzip.compress(wasm.read_bytes(), compresslevel=4, mtime=0), "library": library.read_bytes()}
    script = b64encode((site / RUNTIME / "worker.js").read_bytes()).decode()
    return data_script(
        "engine", {"script": script, "files": {name: b64encode(data).decode() for name, data in files.items()}}
    )


def python_archive(available: set[str]) -> bytes:
    """The trimmed standard library, and the engine as it is now.

    Only Pyodide can compile for Pyodide. A module that has changed since the assets were made goes in as source.
    """
    archive = BytesIO()
    with ZipFile(built("pyodide/python.zip")) as made, ZipFile(archive, "w") as out:
        names = made.namelist()
        for name in names:
            if not name.startswith("compiled/"):
                out.writestr(ZipInfo(name), made.read(name))
        out.writestr(ZipInfo("fightbook/__init__.py"), "")
        for path in sorted(ENGINE.rglob("*.py")):
            source, name = path.read_bytes(), path.relative_to(ENGINE).as_posix()
            compiled = f"compiled/{sha256(source).hexdigest()}/{name}"
            if compiled in names:
                out.writestr(ZipInfo(f"fightbook/engine/{name}c"), made.read(compiled))
            else:
                _check_imports(path, available)
                out.writestr(ZipInfo(f"fightbook/engine/{name}"), source)
    return archive.getvalue()


def _check_imports(path: Path, available: set[str]) -> None:
    imported: set[str] = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            imported.add(node.module)
    if missing := {name for name in imported - available if not name.startswith("fightbook.")}:
        raise FightbookError(f"{path} imports {min(missing)}, which the browser's Python lacks. Run: npm run assets")
