"""Systems in, the alphabetical index of a printed book out."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from fightbook.engine.names import fold
from fightbook.rules.model import Entry, System


@dataclass(frozen=True)
class IndexLine:
    name: str  # The entry's own, or one of its aliases.
    system: System
    entry: Entry
    is_alias: bool


def index(systems: Iterable[System]) -> dict[str, list[IndexLine]]:
    """By initial. Names that start with no letter come first, under "#"."""
    lines = [line for system in systems for entry in system.entries() for line in _lines(system, entry)]
    lines.sort(key=lambda line: (_initial(line), fold(line.name)))
    return {initial: list(group) for initial, group in groupby(lines, _initial)}


def _lines(system: System, entry: Entry) -> list[IndexLine]:
    names = {fold(alias): alias[:1].upper() + alias[1:] for alias in entry.aliases} | {fold(entry.name): entry.title}
    return [IndexLine(name, system, entry, name != entry.title) for name in names.values()]


def _initial(line: IndexLine) -> str:
    first = fold(line.name)[:1].upper()
    return first if first.isalpha() else "#"
