"""What the games have in common: the moves that share a `move/...` tag, and how each handles a fight."""

from collections import Counter
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.engine.names import slug
from fightbook.rules.model import Maneuver, Rulebook, System

MOVE_TAG = "move/"


class Version(NamedTuple):
    system: System
    maneuver: Maneuver


class Move(NamedTuple):
    id: str
    name: str
    versions: tuple[Version, ...]  # In the book's order of systems.

    @property
    def url(self) -> str:
        # A slug never starts with "_", and index.html is taken.
        return "across/_index.html" if self.id == "index" else f"across/{self.id}.html"

    def outside(self, system_id: str) -> tuple[Version, ...]:
        return tuple(version for version in self.versions if version.system.id != system_id)

    def within(self, system_id: str) -> tuple[Maneuver, ...]:
        return tuple(version.maneuver for version in self.versions if version.system.id == system_id)


class Aspect(NamedTuple):
    id: str
    name: str
    accounts: tuple[tuple[System, str], ...]  # Each system's own prose.


def shared_moves(book: Rulebook) -> dict[str, Move]:
    """The moves that are in two systems or more, by id and in order of name."""
    everything = (Version(system, each) for system in book.systems.values() for each in system.maneuvers.values())
    tagged = grouped((move_id, version) for version in everything for move_id in _move_ids(version.maneuver))
    moves = [
        Move(move_id, _name(move_id, versions), tuple(versions))
        for move_id, versions in tagged.items()
        if len({version.system.id for version in versions}) > 1
    ]
    return {move.id: move for move in book.project.language.sorted(moves, "name")}


def moves_of(maneuver: Maneuver, moves: dict[str, Move]) -> list[Move]:
    return [moves[move_id] for move_id in _move_ids(maneuver) if move_id in moves]


def aspects(book: Rulebook) -> list[Aspect]:
    systems = book.systems.values()
    return [
        Aspect(key, key.capitalize(), tuple((each, each.aspects[key]) for each in systems if key in each.aspects))
        for key in dict.fromkeys(key for system in systems for key in system.aspects)
    ]


def _move_ids(maneuver: Maneuver) -> list[str]:
    return list(dict.fromkeys(slug(tag.removeprefix(MOVE_TAG)) for tag in maneuver.tags if tag.startswith(MOVE_TAG)))


def _name(move_id: str, versions: list[Version]) -> str:
    """The games' own spelling of the tag where they have one."""
    spellings = Counter(version.maneuver.name for version in versions if slug(version.maneuver.name) == move_id)
    return spellings.most_common(1)[0][0] if spellings else move_id.replace("-", " ").title()
