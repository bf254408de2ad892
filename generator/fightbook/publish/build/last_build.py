"""Remembers what a build was made from and what it made, so that the same build need not be done twice."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import distributions
from pathlib import Path
from time import time
from typing import Any

from pydantic import BaseModel, ValidationError

from fightbook.rules.model import Project
from fightbook.rules.shipped import PACKAGE, SHIPPED

from .output import MANIFEST, recorded

# Any other setting, such as a hook or a Markdown extension, may read files that nothing here knows of.
_PLAIN_SETTINGS = {
    *("site_name", "site_url", "site_description", "site_author", "copyright", "docs_dir", "nav"),
    *("plugins", "extra", "extra_css", "extra_javascript"),
}


class Record(BaseModel):
    sources: str
    files: dict[Path, str]  # Digests of what it wrote, and of the files that it copied in.
    pages: int
    pdfs: int


class LastBuild:
    def __init__(self, file: Path, project: Project, own_pages: Path, settings: dict[str, Any], *options: str) -> None:
        """Make it before reading the rules: a file that is saved meanwhile must count as changed."""
        self._file, self._started = file, time()
        self._is_plain = settings.keys() <= _PLAIN_SETTINGS and settings.get("plugins") in (None, ["fightbook"])
        folders = {root / name for root in (project.root, SHIPPED) for name in ("rules-data", "templates")}
        files = [*project.fonts, *(path for folder in {*folders, own_pages, PACKAGE} for path in _files_in(folder))]
        packages = sorted(f"{each.name} {each.version}" for each in distributions())
        made_from = [options, repr(settings), packages, sorted((str(path), _digest(path)) for path in files)]
        self._sources = sha256(json.dumps(made_from).encode()).hexdigest()

    def still_good(self) -> Record | None:
        try:
            record = Record.model_validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            return None
        same = record.sources == self._sources and all(_digest(path) == old for path, old in record.files.items())
        return record if same and self._is_plain else None

    def remember(self, out: Path, copied: list[Path], pages: int, pdfs: int) -> None:
        if any(self._started <= path.stat().st_mtime <= time() for path in copied):
            return  # A picture was saved during the build, which may have used the old one.
        paths = [*copied, *(out.resolve() / name for name in {*recorded(out), MANIFEST})]
        record = Record(sources=self._sources, files={path: _digest(path) for path in paths}, pages=pages, pdfs=pdfs)
        with suppress(OSError):  # The site is built, and the next build can do without this.
            self._file.write_text(record.model_dump_json(), "utf-8")


def _files_in(folder: Path) -> list[Path]:
    walked = os.walk(folder, followlinks=True)
    return [Path(parent, name) for parent, _, names in walked if "__pycache__" not in parent for name in names]


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
