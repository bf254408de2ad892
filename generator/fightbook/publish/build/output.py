"""Puts a finished build in the user's folder, touching only files that an earlier build put there."""

import filecmp
import json
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fightbook.rules.problems import FightbookError

MANIFEST = ".fightbook-files.json"
INCOMING = ".fightbook-incoming"


def deliver(built: Path, out: Path) -> None:
    """Makes `out` hold the files of `built`. Until the last moment, a failure leaves it as it was."""
    new, old = files_in(built), recorded(out)
    refuse_to_overwrite(out, new)
    changed = [name for name in sorted(new) if not _same(built / name, out / name)]
    incoming = out / INCOMING
    try:
        # Copying is what takes time and can fill a disk, so it is done beside the old site. Renaming is instant.
        incoming.mkdir(parents=True, exist_ok=True)
        for number, name in enumerate(changed):
            shutil.copyfile(built / name, incoming / str(number))
        with _uninterrupted():
            record(out, old | new)
            for name in old - new:
                _remove(out, name)
            for number, name in enumerate(changed):
                (out / name).parent.mkdir(parents=True, exist_ok=True)
                (incoming / str(number)).replace(out / name)
            record(out, new)
            shutil.rmtree(incoming)
    finally:
        shutil.rmtree(incoming, ignore_errors=True)


def refuse_to_overwrite(out: Path, names: set[str]) -> None:
    ours = recorded(out)
    folders = {parent for name in names for parent in Path(name).parents[:-1]}
    in_the_way = [name for name in names - ours if (out / name).exists() or (out / name).is_symlink()]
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


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} - {MANIFEST}


def recorded(folder: Path) -> set[str]:
    """The files that the last build left here. Without a readable list, nothing counts as ours."""
    try:
        names = json.loads((folder / MANIFEST).read_bytes())["files"]
        root = folder.resolve()
        # A name that leads elsewhere, by ".." or through a link, is not one that a build wrote.
        return {name for name in names if (root / name).resolve().relative_to(root).as_posix() == name}
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def record(folder: Path, names: set[str]) -> None:
    draft = folder / f"{MANIFEST}.new"
    draft.write_text(json.dumps({"format": 1, "files": sorted(names)}, indent=0), "utf-8")
    draft.replace(folder / MANIFEST)


def _same(one: Path, other: Path) -> bool:
    return other.is_file() and filecmp.cmp(one, other, shallow=False)


def _remove(out: Path, name: str) -> None:
    if (out / name).is_file():
        (out / name).unlink()
    with suppress(OSError):  # At the first folder that still holds something.
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C and a request to terminate until the block ends."""
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda caught, _: held.append(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
