"""Runs inside Pyodide. Compiles the engine, and just the standard library that it and Pyodide need."""

import ast
import lzma
import marshal
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 21, "pb": 0}]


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


def compiled(source: bytes, name: str) -> bytes:
    """Without docstrings, or the annotations of functions. Those of classes stay, because they declare fields."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    unchecked_header = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
    return unchecked_header + marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=2))


def trim(stdlib: Path, used: list[str], engine: Path, out: Path) -> None:
    archive = BytesIO()
    with ZipFile(stdlib) as stock, ZipFile(archive, "w") as trimmed:
        for name in sorted(set(used) & set(stock.namelist())):
            trimmed.writestr(ZipInfo(f"{name}c"), compiled(stock.read(name), name))
        trimmed.writestr(ZipInfo("fightbook/__init__.py"), "")
        for path in sorted(engine.rglob("*.py")):
            name = f"fightbook/engine/{path.relative_to(engine).as_posix()}"
            trimmed.writestr(ZipInfo(f"{name}c"), compiled(path.read_bytes(), name))
    out.write_bytes(lzma.compress(archive.getvalue(), check=lzma.CHECK_CRC32, filters=XZ))
