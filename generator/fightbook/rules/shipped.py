"""Where the files that come with Fightbook are."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the checkout's mkdocs.yml, content, poses, rules-data and templates in this folder.
_CARRIED = PACKAGE / "shipped"
SHIPPED = _CARRIED if _CARRIED.is_dir() else PACKAGE.parent.parent
# Built from npm's packages when Fightbook is installed: Pyodide, fonts and JavaScript libraries.
ASSETS = PACKAGE / "assets"
RULES_FOLDER = "rules-data"
CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")


@cache
def pose_files() -> dict[str, Path]:
    """By name."""
    return {file.stem: file for file in sorted((SHIPPED / "poses").glob("[!.]*.yaml"), key=lambda file: file.stem)}
