"""Puts handouts into a folder without touching anybody else's files."""

from collections.abc import Iterable
from pathlib import Path

import pikepdf

from fightbook.publish import disk
from fightbook.rules.problems import FightbookError

from .volumes import CREATOR


def refuse_foreign_files(folder: Path, names: Iterable[str]) -> None:
    foreign = [folder / name for name in names if not _may_replace(folder / name)]
    if foreign:
        lines = [f"{file} is in the way, and Fightbook did not make it." for file in foreign]
        raise FightbookError("\n".join([*lines, "Nothing was written. Move it, or choose another folder with --out."]))


def save(folder: Path, files: dict[str, bytes]) -> None:
    refuse_foreign_files(folder, files)
    disk.change(folder, files)


def _may_replace(file: Path) -> bool:
    if file.is_symlink():
        return False
    if not file.exists():
        return True
    try:
        with pikepdf.open(file) as pdf:
            return str(pdf.docinfo.get("/Creator")) == CREATOR
    except (pikepdf.PdfError, pikepdf.PasswordError, IsADirectoryError):
        return False
