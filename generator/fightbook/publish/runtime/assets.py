"""The built scripts and styles as site files, and the form in which pages load data."""

import json
from pathlib import Path

from fightbook.rules.problems import FightbookError
from fightbook.rules.shipped import ASSETS

FOLDER = "assets/fightbook"


def built(name: str) -> Path:
    """A file or folder that `npm run assets` makes."""
    path = ASSETS / name
    if not path.exists():
        raise FightbookError(f"{path} is missing. In Fightbook's checkout, run: npm ci && npm run assets")
    return path


def bundles() -> dict[str, Path]:
    """main.js, main.css and each area's on-demand bundle, by site path."""
    return {f"{FOLDER}/{path.name}": path for path in sorted(built("web").iterdir())}


def data_script(name: str, value: object) -> tuple[str, str]:
    """The site path and text of the script from which `loadData(name)` gets `value`."""
    # Browsers parse JSON faster than the same value as JavaScript, and a key named __proto__ stays a key.
    text = json.dumps(value, separators=(",", ":")).replace("\\", "\\\\").replace("'", "\\'")
    return f"{FOLDER}/data/{name}.js", f"document.currentScript.data=JSON.parse('{text}')\n"
