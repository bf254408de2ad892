"""What a shipped game held when projects of format 1 were written, and where those things have moved since.

games/GAME.released.json is frozen. It describes the second release, and says what the first one lacked or had in
another order. games/GAME.moved.yaml grows by a line for each thing that moves: docs/architecture.md has its forms.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypedDict

from fightbook.engine.names import fold
from fightbook.rules.problems import Report
from fightbook.rules.reading.nodes import as_list, inside
from fightbook.rules.reading.yaml_reader import read_yaml

GAMES_FOLDER = Path(__file__).parent / "games"
GONE = "gone"
# What system.yaml declares, and under which key.
SECTIONS = {"input": "inputs", "condition": "condition", "outcome": "outcomes", "stat": "stats"}


class ReleasedEntry(TypedDict, total=False):
    """An item is known by its path, such as "steps.attack.modifiers.Armor". One without a name is "rulings.(2)"."""

    items: dict[str, str]  # Every item of every list, in order, with the keys that it had.
    names: dict[str, list[str]]  # An item's other names.
    starts: dict[str, str]  # How a nameless item began.
    first: dict[str, list[str]]  # Lists as the first release had them. Positions in house rules count these.
    parameters: list[str]  # Of a procedure.
    sets: list[str]  # The names that a procedure's own steps set.


@dataclass(frozen=True)
class Release:
    """A ref is "system", or a kind and an id: "procedure:attack", "input:ties"."""

    entries: dict[str, ReleasedEntry]
    declared: list[str]  # The refs of what system.yaml declared.
    second: list[str]  # The refs that the first release lacked.
    moves: dict[str, dict[tuple[str, ...], list[str]]]  # The lines of GAME.moved.yaml, by ref and folded path.

    def had(self, ref: str) -> bool:
        return ref in self.entries or ref in self.declared

    def always_had(self, ref: str) -> bool:
        return self.had(ref) and ref not in self.second

    def moved(self, ref: str, path: str = "") -> list[str]:
        """Where the entry or item is today: one place, several, or GONE. Empty if GAME.moved.yaml doesn't say."""
        return self.moves[ref].get(folded(path), []) if ref in self.moves else []

    def ref_today(self, ref: str) -> str:
        return next(iter(self.moved(ref)), ref)


def folded(path: str) -> tuple[str, ...]:
    """Equal for two spellings of one path."""
    return tuple(part if part == "*" else fold(part) for part in path.split("."))


@cache
def release_of(game: str) -> Release:
    """Empty for a game that was first shipped after format 1."""
    frozen, lines = GAMES_FOLDER / f"{game}.released.json", GAMES_FOLDER / f"{game}.moved.yaml"
    if not frozen.is_file():
        return Release({}, [], [], {})
    report = Report()
    written = read_yaml(lines, report)
    report.raise_if_errors()
    moves: dict[str, dict[tuple[str, ...], list[str]]] = {}
    for old, new in inside(written):
        ref, _, path = old.partition(" ")
        moves.setdefault(ref, {})[folded(path)] = [str(each) for each in as_list(new)]
    return Release(**json.loads(frozen.read_bytes()), moves=moves)
