"""Runs inside Pyodide. Compiles the engine, and just the standard library that it and Pyodide need."""

import ast
import marshal
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo


def engine_imports(engine: Path) -> list[str]:
    """Those inside functions too, which running the engine would find only by chance."""
    found = {"encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig", "random", "traceback", "warnings"}
    for path in engine.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                found.add(node.module)
    return sorted(name for name in found if not name.startswith("fightbook"))


def with_stand_ins(stdlib: Path, stand_ins: dict[str, str], out: Path) -> None:
    with ZipFile(stdlib) as stock, ZipFile(out, "w") as changed:
        for name in stock.namelist():
            changed.writestr(name, stand_ins.get(name) or stock.read(name))


def compiled(source: bytes, name: str, docstrings: bool = False) -> bytes:
    optimize = 1 if docstrings else 2
    unchecked_header = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
    return unchecked_header + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))


def trim(stdlib: Path, used: list[str], keeps_docstrings: str, engine: Path, out: Path) -> None:
    """The engine's files are named by their source's digest, so a site build can tell which are still current."""
    with ZipFile(stdlib) as stock, ZipFile(out, "w") as trimmed:
        for name in sorted(set(used) & set(stock.namelist())):
            trimmed.writestr(ZipInfo(f"{name}c"), compiled(stock.read(name), name, name.startswith(keeps_docstrings)))
        for path in sorted(engine.rglob("*.py")):
            source, name = path.read_bytes(), path.relative_to(engine).as_posix()
            code = compiled(source, f"fightbook/engine/{name}")
            trimmed.writestr(ZipInfo(f"compiled/{sha256(source).hexdigest()}/{name}"), code)
