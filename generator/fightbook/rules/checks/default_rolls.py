"""Tries every roll, and its odds, with its default inputs."""

from functools import partial

from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Program
from fightbook.engine.rolling.run import roll
from fightbook.rules.load_cache import LoadCache
from fightbook.rules.model import Roll, Rulebook, Table, default_odds
from fightbook.rules.problems import Report


def try_default_rolls(book: Rulebook, report: Report, cache: LoadCache) -> None:
    for system in book.systems.values():
        for entry in system.entries():
            if isinstance(entry, Roll | Table) and entry.program:
                cache.get_or_make(("tried", entry.ref), [entry.program], partial(_try, entry, entry.program, report))


def _try(entry: Roll | Table, program: Program, report: Report) -> None:
    try:
        _ = entry.default_odds if isinstance(entry, Roll) else default_odds(program)
        roll(program, {}, seed=0)  # Odds leave out the steps that don't decide the outcome.
    except RollError as error:
        with report.within_roll(entry.name):
            report.error(entry.place, "roll", f"With its default inputs: {error.message}")
