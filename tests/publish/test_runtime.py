import lzma
import re
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from fightbook.publish.runtime import pyodide
from fightbook.rules.problems import FightbookError


@pytest.fixture
def engine(tmp_path, monkeypatch):
    """A copy of the engine that a test may edit, as a contributor would after the assets were made."""
    shutil.copytree(pyodide.ENGINE, tmp_path / "engine")
    monkeypatch.setattr(pyodide, "ENGINE", tmp_path / "engine")
    return tmp_path / "engine"


def test_an_edited_module_reaches_the_browser_as_source(engine):
    before = pyodide.runtime_files().keys()
    (engine / "limits.py").write_text("INPUT_DICE = 3\n")

    files = pyodide.runtime_files()
    [library] = files.keys() - before
    archive = ZipFile(BytesIO(lzma.decompress(files[library])))
    assert archive.read("fightbook/engine/limits.py") == b"INPUT_DICE = 3\n"
    assert "fightbook/engine/limits.pyc" not in archive.namelist()


def test_every_module_of_every_subpackage_reaches_the_browser_compiled():
    [library] = (data for name, data in pyodide.runtime_files().items() if "/library-" in name)
    packed = {name for name in ZipFile(BytesIO(lzma.decompress(library))).namelist() if "fightbook/engine/" in name}
    written = {f"fightbook/engine/{path.relative_to(pyodide.ENGINE)}c" for path in pyodide.ENGINE.rglob("*.py")}
    assert "fightbook/engine/dice/codes.pyc" in written
    assert packed == written


def test_an_import_that_was_trimmed_away_stops_the_build(engine):
    (engine / "limits.py").write_text("def later():\n    import tarfile\n")
    with pytest.raises(FightbookError, match=r"imports tarfile.*npm run assets"):
        pyodide.runtime_files()


def test_the_engine_never_asks_for_a_characters_name_which_the_browsers_python_lacks():
    source = "".join(path.read_text("utf-8") for path in pyodide.ENGINE.rglob("*.py"))
    assert set(re.findall(r"unicodedata(?:\.| import )(\w+)", source)) == {"category", "normalize"}
