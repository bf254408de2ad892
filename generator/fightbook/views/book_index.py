"""Systems in, the alphabetical index of a printed book out."""

from collections.abc import Iterable
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.engine.names import fold
from fightbook.engine.program.text import capitalized
from fightbook.rules.language import Language
from fightbook.rules.model import Entry, System


class IndexLine(NamedTuple):
    name: str  # The entry's own, or one of its aliases.
    system: System
    entry: Entry
    is_alias: bool


def index(systems: Iterable[System], language: Language) -> dict[str, list[IndexLine]]:
    """By initial. Names that start with no letter come first, under "#"."""
    lines = [line for system in systems for entry in system.entries() for line in _lines(system, entry)]
    return grouped((language.initial(line.name) or "#", line) for line in language.sorted(lines, "name"))


def _lines(system: System, entry: Entry) -> list[IndexLine]:
    names = {fold(alias): capitalized(alias) for alias in entry.aliases} | {fold(entry.name): entry.title}
    return [IndexLine(name, system, entry, name != entry.title) for name in names.values()]
