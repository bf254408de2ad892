"""What the house rules do to the odds."""

from collections.abc import Mapping
from typing import NamedTuple

from fightbook.engine.errors import RollError, TooMuchWorkError
from fightbook.engine.odds.bar import percent
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.definition import Program
from fightbook.engine.results import Odds
from fightbook.rules.lookup import accepted_by
from fightbook.rules.model import Roll, Rulebook, System, Table

_NOISE = 1e-9


class Shift(NamedTuple):
    label: str
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)

    @property
    def shown(self) -> tuple[str, str]:
        """Whole percentages, or as many places as it takes to tell the two apart."""
        if self.size >= 0.01:
            return percent(self.before), percent(self.after)
        places = next((places for places in range(1, 7) if self.size >= 10 ** -(places + 2)), 7)
        return f"{self.before:.{places}%}", f"{self.after:.{places}%}"


class Moved(NamedTuple):
    entry: Roll | Table
    before: Odds
    after: Odds
    success: Shift | None  # None if it is as it was.
    outcomes: list[Shift]  # Those that moved, largest first.

    @property
    def size(self) -> float:
        """The share of rolls that now end differently."""
        return max(sum(shift.size for shift in self.outcomes) / 2, self.success.size if self.success else 0)


def odds_moved(book: Rulebook, given: Mapping[str, object] | None = None) -> list[Moved]:
    """Largest first. Each roll takes those of the `given` inputs that it can."""
    if not book.without_house_rules:
        return []
    ruled = {change.system: _house_ruled(book.systems[change.system]) for change in book.changes}
    found = []
    for key, system in book.without_house_rules({key: {each.id for each in ruled[key]} for key in ruled}).items():
        earlier = {entry.ref: entry for entry in system.entries()}
        for entry in ruled[key]:
            before = earlier.get(entry.ref)
            if isinstance(before, Roll | Table) and (moved := _moved(before, entry, given or {})):
                found.append(moved)
    return sorted(found, key=lambda moved: (-round(moved.size, 9), moved.entry.address))


def _house_ruled(system: System) -> list[Roll | Table]:
    rolls = (*system.maneuvers.values(), *system.rolls.values())
    return [*(roll for roll in rolls if roll.may_be_house_ruled), *system.tables.values()]


def _moved(earlier: Roll | Table, entry: Roll | Table, given: Mapping[str, object]) -> Moved | None:
    if not earlier.program or not entry.program or earlier.program == entry.program:
        return None
    try:
        before, after = _odds(earlier, earlier.program, given), _odds(entry, entry.program, given)
    except TooMuchWorkError:
        return None
    except RollError as error:
        if given:
            raise RollError(f"{entry.address}: {error.message}") from None
        return None  # A roll of the project's own that can't be made without its house rules.
    shifts = [
        Shift(outcome["short"], before["outcomes"].get(key, 0), after["outcomes"].get(key, 0))
        for key, outcome in (earlier.program["outcomes"] | entry.program["outcomes"]).items()
    ]
    outcomes = sorted((shift for shift in shifts if shift.size > _NOISE), key=lambda shift: -round(shift.size, 9))
    success = Shift("Success", before["success"], after["success"])
    moved = Moved(entry, before, after, success if success.size > _NOISE else None, outcomes)
    return moved if moved.size else None


def _odds(entry: Roll | Table, program: Program, given: Mapping[str, object]) -> Odds:
    inputs = accepted_by(program, given)
    return (entry.default_odds if isinstance(entry, Roll) and not inputs else None) or odds(program, inputs)
