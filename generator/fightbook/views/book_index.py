"""Systems in, the alphabetical index of a printed book out."""

from collections.abc import Iterable
from dataclasses import dataclass

from fightbook.engine.names import fold
from fightbook.rules.language import Language
from fightbook.rules.model import Entry, System


@dataclass(frozen=True)
class IndexLine:
    name: str  # The entry's own, or one of its aliases.
    system: System
    entry: Entry
    is_alias: bool


def index(systems: Iterable[System], language: Language) -> dict[str, list[IndexLine]]:
    """By initial. Names that start with no letter come first, under "#"."""
    lines = [line for system in systems for entry in system.entries() for line in _lines(system, entry)]
    by_initial: dict[str, list[IndexLine]] = {}
    for line in language.sorted(lines, "name"):
        by_initial.setdefault(language.initial(line.name) or "#", []).append(line)
    return by_initial


def _lines(system: System, entry: Entry) -> list[IndexLine]:
    names = {fold(alias): alias[:1].upper() + alias[1:] for alias in entry.aliases} | {fold(entry.name): entry.title}
    return [IndexLine(name, system, entry, name != entry.title) for name in names.values()]
