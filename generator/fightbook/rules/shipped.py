"""Where the files that come with Fightbook are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the checkout's mkdocs.yml, content, rules-data and templates in this folder.
_CARRIED = PACKAGE / "shipped"
SHIPPED = _CARRIED if _CARRIED.is_dir() else PACKAGE.parent.parent
# Built from npm's packages when Fightbook is installed: Pyodide, fonts and JavaScript libraries.
ASSETS = PACKAGE / "assets"
RULES_FOLDER = "rules-data"
