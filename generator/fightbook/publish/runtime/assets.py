"""The built scripts and styles as site files, and the form in which pages load data."""

import json
import zlib
from base64 import b64encode
from pathlib import Path

from fightbook.rules.problems import FightbookError
from fightbook.rules.shipped import ASSETS

FOLDER = "assets/fightbook"
# Not every host compresses, so large data comes compressed. Its script then gives a promise of the value.
_COMPRESSED_ABOVE = 200_000
_INFLATED = (
    "new Response(new Response(Uint8Array.from(atob('{}'),c=>c.charCodeAt(0)))"
    ".body.pipeThrough(new DecompressionStream('deflate'))).json()"
)


def built(name: str) -> Path:
    """A file or folder that `npm run assets` makes."""
    path = ASSETS / name
    if not path.exists():
        raise FightbookError(f"{path} is missing. In Fightbook's checkout, run: npm ci && npm run assets")
    return path


def bundles() -> dict[str, Path]:
    """main.js, main.css and each area's on-demand bundle, by site path."""
    return {f"{FOLDER}/{path.name}": path for path in sorted(built("web").iterdir())}


def data_path(name: str) -> str:
    return f"{FOLDER}/data/{name}.js"


def data_script(name: str, value: object, compressible: bool = True) -> tuple[str, str]:
    """The site path and text of the script from which `loadData(name)` gets `value`."""
    # Browsers parse JSON faster than the same value as JavaScript, and a key named __proto__ stays a key.
    text = json.dumps(value, separators=(",", ":"), check_circular=False)
    if compressible and len(text) > _COMPRESSED_ABOVE:
        data = _INFLATED.format(b64encode(zlib.compress(text.encode())).decode())
    else:
        data = "JSON.parse('{}')".format(text.replace("\\", "\\\\").replace("'", "\\'"))
    return data_path(name), f"document.currentScript.data={data}\n"
