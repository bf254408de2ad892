"""Finds the pictures that prose shows."""

import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from urllib.parse import unquote

from fightbook.rules import limits
from fightbook.rules.problems import Place, Report

# Not SVG, which can hold scripts that would run as the site's own.
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp")


def find_image(source: str, folders: Iterable[Path], root: Path) -> Path | None:
    """The file that an image's address names, if it is inside the project and has a picture's ending."""
    for folder in folders:
        try:
            path = Path(os.path.realpath(folder / unquote(source).replace("\\", "/")))
            inside = path.is_relative_to(root) or path.is_relative_to(folder)
            if inside and path.suffix.lower() in IMAGES and path.is_file():
                return path
        except (OSError, ValueError):
            return None
    return None


def read_cover(source: str, folders: Sequence[Path], root: Path, place: Place, report: Report) -> Path | None:
    if source and (fault := image_fault(source, folders, root)):
        report.error(place, "bad-image", f"'{source[:200]}' {fault}")
    return find_image(source, folders, root) if source else None


def image_fault(source: str, folders: Sequence[Path], root: Path) -> str:
    """Why the picture can't be shown, or nothing if it can."""
    from PIL import Image  # Most rules have no pictures, and every command loads the rules.

    if not source.lower().endswith(IMAGES):
        return "is not a PNG, JPEG, GIF or WebP file. Save it as one of those."
    if (path := find_image(source, folders, root)) is None:
        start = "project's" if root in folders else "system's"
        return f"is not a file inside the project. An image's path starts from the {start} folder."
    too_large = f"is past the limit of {limits.IMAGE_BYTES // 10**6} MB and {limits.IMAGE_PIXELS // 10**6} megapixels."
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP")) as image,
        ):
            pixels = image.width * image.height
    except Image.DecompressionBombError:
        return too_large
    except (OSError, ValueError):
        return "can't be read as a picture. Save it again as PNG or JPEG."
    return too_large if pixels > limits.IMAGE_PIXELS or path.stat().st_size > limits.IMAGE_BYTES else ""
