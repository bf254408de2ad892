"""The engine must run in a bare Python, and no code may know any one game."""

import ast
import re
import sys

from fightbook.rules.shipped import ASSETS, PACKAGE, SHIPPED


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in (PACKAGE / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert "random" in imported
    assert {
        name.partition(".")[0] for name in imported if not name.startswith("fightbook.engine")
    } <= sys.stdlib_module_names


def test_no_code_or_template_names_a_shipped_game(book):
    names = {name for system in book.systems.values() for name in (system.id, system.short_name, system.name)}
    mention = re.compile(rf"(?<![a-z])({'|'.join(map(re.escape, names))})(?![a-z])", re.I)
    files = [
        path
        for folder in (SHIPPED / "generator", SHIPPED / "templates")
        for path in folder.rglob("*")
        if path.is_file()
    ]
    written = [path for path in files if not path.is_relative_to(ASSETS) and path.suffix != ".pyc"]
    assert len(written) > 100
    assert [str(path) for path in written if mention.search(path.read_text("utf-8", "ignore"))] == []
