"""The files that run the engine in a browser: the worker's script, Pyodide, and one archive of all the Python."""

import ast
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
    runtime, library = built("pyodide/runtime.xz"), _library()
    # The ending keeps hosts from unpacking these, or packing them again.
    names = {
        "runtime": f"runtime-{json.loads(built('pyodide/runtime.json').read_bytes())['digest'][:16]}.bin",
        "library": f"library-{sha256(library).hexdigest()[:16]}.bin",
    }
    build = {**names, "bytes": runtime.stat().st_size + len(library)}
    return {
        f"{RUNTIME}/worker.js": f"const BUILD={json.dumps(build)};".encode() + built("workers/engine.js").read_bytes(),
        f"{RUNTIME}/{names['runtime']}": runtime,
        f"{RUNTIME}/{names['library']}": library,
    }


def portable_runtime(site: Path) -> tuple[str, str]:
    """A built site's runtime once more, inside a script, for pages that are opened from disk."""
    script = b64encode((site / RUNTIME / "worker.js").read_bytes()).decode()
    files = {path.name: b64encode(path.read_bytes()).decode() for path in sorted((site / RUNTIME).glob("*.bin"))}
    return data_script("engine", {"script": script, "files": files}, compressible=False)


def _library() -> bytes:
    """The trimmed standard library, and the engine as it is now."""
    packed, made = built("pyodide/library.xz").read_bytes(), json.loads(built("pyodide/library.json").read_bytes())
    now = {path.relative_to(ENGINE).as_posix(): sha256(path.read_bytes()).hexdigest() for path in ENGINE.rglob("*.py")}
    changed = sorted(name for name in now.keys() | made["engine"] if now.get(name) != made["engine"].get(name))
    return _with_sources(packed, changed, set(made["modules"])) if changed else packed


def _with_sources(packed: bytes, changed: list[str], available: set[str]) -> bytes:
    """Only Pyodide can compile for Pyodide. A module that has changed since the assets were made goes in as source."""
    import lzma  # Some Pythons are built without it, and only someone who edits the engine needs it.

    outdated, archive = {f"fightbook/engine/{name}c" for name in changed}, BytesIO()
    with ZipFile(BytesIO(lzma.decompress(packed))) as made, ZipFile(archive, "w") as out:
        for name in made.namelist():
            if name not in outdated:
                out.writestr(ZipInfo(name), made.read(name))
        for name in changed:
            if (ENGINE / name).exists():
                _check_imports(ENGINE / name, available)
                out.writestr(ZipInfo(f"fightbook/engine/{name}"), (ENGINE / name).read_bytes())
    return lzma.compress(archive.getvalue(), check=lzma.CHECK_CRC32, preset=0)


def _check_imports(path: Path, available: set[str]) -> None:
    imported: set[str] = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            imported.add(node.module)
    if missing := {name for name in imported - available if not name.startswith("fightbook.")}:
        raise FightbookError(f"{path} imports {min(missing)}, which the browser's Python lacks. Run: npm run assets")
