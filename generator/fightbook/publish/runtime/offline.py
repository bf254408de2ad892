"""Finishes a built site so that it works with no connection: installed from a host, or opened from disk."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from fightbook.rules.model import Project, Rulebook

from .assets import FOLDER, built
from .pyodide import portable_runtime

ICON_SIZES = (192, 512)
_EVERY_GREY = Image.frombytes("L", (256, 1), bytes(range(256)))
# Large, or of no use to a page.
NOT_STORED = (".pdf", ".map", ".xml", ".gz")


def finish(folder: Path, book: Rulebook, portable: bool) -> None:
    """Call it last, on a fresh build with every other file in place."""
    if portable:
        path, script = portable_runtime(folder)
        (folder / path).write_text(script, "utf-8")
    else:
        _add_manifest(folder, book.project)
        _add_service_worker(folder)


def _add_manifest(folder: Path, project: Project) -> None:
    icons = []
    picture = _die_icon()
    for size in ICON_SIZES:
        path = f"{FOLDER}/icon-{size}.png"
        icon = picture.reduce(picture.width // size)
        icon.putpalette(ImageOps.colorize(_EVERY_GREY, project.accent, "white").tobytes())
        icon.save(folder / path)
        icons.append({"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"})
    manifest = {
        "name": project.title,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "theme_color": project.accent,
        "background_color": "#ffffff",
        "icons": icons,
    }
    (folder / "manifest.webmanifest").write_text(json.dumps(manifest), "utf-8")


def _die_icon() -> Image.Image:
    """A five in greys, well inside the circle to which a phone may crop it. Drawn large, to be smoothed by reducing."""
    unit = 96
    picture = Image.new("L", (16 * unit, 16 * unit), "black")
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((4 * unit, 4 * unit, 12 * unit, 12 * unit), radius=1.5 * unit, fill="white")
    for x, y in ((6, 6), (10, 6), (8, 8), (6, 10), (10, 10)):
        draw.circle((x * unit, y * unit), 0.75 * unit, fill="black")
    return picture


def _add_service_worker(folder: Path) -> None:
    worker = built("workers/offline.js").read_text("utf-8")
    files = {name: _digest((folder / name).read_bytes()) for name in _stored_names(folder)}
    version = sha256(f"{worker}{files}".encode()).hexdigest()[:16]

    # Every page loads this script, which so learns that there is a service worker and which version the page is.
    main = f"{FOLDER}/main.js"
    stamped = f'var FIGHTBOOK_VERSION="{version}";'.encode() + (folder / main).read_bytes()
    (folder / main).write_bytes(stamped)
    files[main] = _digest(stamped)
    (folder / "sw.js").write_text(f"const SITE={json.dumps({'version': version, 'files': files})};{worker}", "utf-8")


def _stored_names(folder: Path) -> list[str]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix not in NOT_STORED)
    # Many hosts leave hidden files out, and some answer for 404.html with an error.
    return sorted(path.as_posix() for path in paths if _is_public(path) and path.name != "404.html")


def _is_public(path: Path) -> bool:
    return not any(part.startswith((".", "_")) for part in path.parts) and path.name != "CNAME"


def _digest(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()
