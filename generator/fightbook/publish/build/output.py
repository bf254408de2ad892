"""Puts a finished build in the user's folder, touching only files that an earlier build put there."""

import filecmp
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from fightbook.publish import disk
from fightbook.rules.checks.ids import DEVICE_NAMES
from fightbook.rules.problems import FightbookError

MANIFEST = ".fightbook-files.json"


def deliver(built: Path, out: Path) -> None:
    """Makes `out` hold the files of `built`. A failure leaves it as it was."""
    with disk.alone_in(out):
        new, old = files_in(built), recorded(out)
        refuse_to_overwrite(out, new)
        changed = {name: built / name for name in sorted(new) if name not in old or not _same(built / name, out / name)}
        # In this order, even a kill half-way leaves no file of ours off the list.
        disk.change(out, {MANIFEST: _listing(new), **changed}, gone=sorted(old - new))


def refuse_to_overwrite(out: Path, names: set[str]) -> None:
    ours = recorded(out)
    if ours and _are_schemas(ours) != _are_schemas(names):
        held = "an editor's schemas" if _are_schemas(ours) else "a built site"
        raise FightbookError(f"{out} holds {held}, which this would delete. Name another folder.")
    folders = {parent for name in names for parent in Path(name).parents[:-1]}
    in_the_way = [name for name in names - ours if (out / name).exists() or (out / name).is_symlink()]
    in_the_way = [name for name in in_the_way if not _is_ours_in_another_case(out, name, ours)]
    in_the_way += [
        folder.as_posix()
        for folder in folders
        if (out / folder).is_symlink() or ((out / folder).is_file() and folder.as_posix() not in ours)
    ]
    if in_the_way:
        others = f" and {len(in_the_way) - 1} more" if len(in_the_way) > 1 else ""
        raise FightbookError(
            f"{out} holds {min(in_the_way)}{others}, which Fightbook did not make and will not overwrite. "
            "Move what is in the way, or build into another folder."
        )


def refuse_device_names(paths: Iterable[str]) -> None:
    """Windows would send the page to a device, and report no error."""
    if sys.platform == "win32":
        for path in paths:
            if reserved := DEVICE_NAMES.intersection(part.partition(".")[0] for part in path.split("/")):
                raise FightbookError(f"Windows can't hold the page {path}. Change the id '{min(reserved)}'.")


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} - {MANIFEST}


def recorded(folder: Path) -> set[str]:
    """The files that the last build left here. Without a readable list, nothing counts as ours."""
    try:
        names = json.loads((folder / MANIFEST).read_bytes())["files"]
        root = folder.resolve()
        # A name that leads elsewhere, by ".." or through a link, is not one that a build wrote.
        found = {name: (root / name).resolve().relative_to(root).as_posix() for name in names}
        return {name for name, real in found.items() if real.casefold() == name.casefold()}
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def record(folder: Path, names: set[str]) -> None:
    disk.change(folder, {MANIFEST: _listing(names)})


def _listing(names: set[str]) -> bytes:
    return json.dumps({"format": 1, "files": sorted(names)}, indent=0).encode()


def _are_schemas(names: set[str]) -> bool:
    """A manifest doesn't say which command wrote it, but only `schema` writes nothing but JSON."""
    return all(name.endswith(".json") for name in names)


def _is_ours_in_another_case(out: Path, name: str, ours: set[str]) -> bool:
    """On Windows and macOS, Kick.png and kick.png are one file."""
    twins = (out / each for each in ours if each.casefold() == name.casefold())
    return (out / name).exists() and any(twin.exists() and twin.samefile(out / name) for twin in twins)


def _same(one: Path, other: Path) -> bool:
    return other.is_file() and filecmp.cmp(one, other, shallow=False)
