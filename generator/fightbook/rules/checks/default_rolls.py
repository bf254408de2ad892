"""Tries every roll, and its odds, with its default inputs."""

from fightbook.engine.errors import RollError
from fightbook.engine.odds.exact import odds
from fightbook.engine.rolling.run import roll
from fightbook.rules.model import Roll, Rulebook, Table
from fightbook.rules.problems import Report


def try_default_rolls(book: Rulebook, report: Report) -> None:
    for system in book.systems.values():
        for entry in system.entries():
            if isinstance(entry, Roll | Table) and entry.program:
                try:
                    _ = entry.default_odds if isinstance(entry, Roll) else odds(entry.program, {})
                    roll(entry.program, {}, seed=0)  # Odds leave out the steps that don't decide the outcome.
                except RollError as error:
                    with report.within_roll(entry.name):
                        report.error(entry.place, "roll", f"With its default inputs: {error.message}")
