"""Fightbook from Python. The names here stay as they are; every other module may change."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .engine.errors import RollError
from .engine.fight.matchup import Matchup
from .engine.names import key_name
from .engine.odds.exact import odds
from .engine.odds.sweep import Sweep, sweep
from .engine.program.definition import Program
from .engine.results import Odds, RollResult
from .engine.rolling.run import roll
from .engine.rolling.sources import new_seed
from .engine.simulation.simulation import USUAL_FIGHTS, Figures, Simulation
from .playing import Fight, Move
from .rules.load import load
from .rules.lookup import find_program, known_inputs
from .rules.party import Pairing, find_fight, find_matchup
from .rules.problems import FightbookError
from .views.export import export

__all__ = ["Book", "Fight", "FightbookError", "Move", "RollError"]


class Book:
    """A project's checked rules. Each method gives what the command of its name prints as JSON.

    Faulty rules and unknown names raise FightbookError. Bad inputs and impossible dice raise RollError.
    """

    def __init__(self, project: Path | str | None = None) -> None:
        """Without a folder: the project around the current one, or else the shipped rules."""
        self._book = load(project)

    def roll(
        self,
        address: str,
        inputs: Mapping[str, object] | None = None,
        *,
        seed: int | None = None,
        dice: Sequence[int] | None = None,
        choose: Mapping[str, object] | None = None,
        party: Path | str | None = None,
        by: str | None = None,
        at: str | None = None,
        defense: str | None = None,
    ) -> RollResult:
        """`by` and `at` name two fighters of the `party` file. They fill what `inputs` leaves out.
        `defense` is the target's answer, or "none".

        `choose` answers the roll's questions by name: one answer for every time, or a list with one for each.
        """
        program, given, matchup = self._prepared(address, inputs, Pairing(party, by, at, defense))
        faces = None if dice is None else list(dice)
        if matchup:
            return matchup.roll(seed=seed, dice=faces, choose=choose)
        return roll(program, given, seed=seed, dice=faces, choose=choose)

    def odds(
        self,
        address: str,
        inputs: Mapping[str, object] | None = None,
        *,
        choose: Mapping[str, object] | None = None,
        party: Path | str | None = None,
        by: str | None = None,
        at: str | None = None,
        defense: str | None = None,
    ) -> Odds:
        program, given, matchup = self._prepared(address, inputs, Pairing(party, by, at, defense))
        return matchup.odds(choose) if matchup else odds(program, given, choose)

    def sweep(
        self,
        address: str,
        name: str,
        low: object,
        high: object,
        inputs: Mapping[str, object] | None = None,
        *,
        choose: Mapping[str, object] | None = None,
        party: Path | str | None = None,
        by: str | None = None,
        at: str | None = None,
        defense: str | None = None,
    ) -> Sweep:
        """What `odds --sweep` prints: the odds with the input `name` at each value from `low` to `high`."""
        program, given, matchup = self._prepared(address, inputs, Pairing(party, by, at, defense))
        inputs_with = matchup.inputs_with if matchup else lambda swept: given | swept
        return sweep(program, key_name(name), (low, high), inputs_with, choose)

    def fight(self, party: Path | str, *, system: str | None = None, seed: int | None = None) -> Fight:
        """A fight between the sides of a party file, at its first decision. One seed gives one run of dice."""
        return Fight(find_fight(self._book, party, system).start(new_seed() if seed is None else seed))

    def simulate(
        self, party: Path | str, *, system: str | None = None, fights: int = USUAL_FIGHTS, seed: int | None = None
    ) -> Figures:
        simulation = Simulation(find_fight(self._book, party, system), fights, new_seed() if seed is None else seed)
        for _ in simulation.run():
            pass
        return simulation.figures()

    def export(self) -> dict[str, Any]:
        return export(self._book)

    def _prepared(
        self, address: str, inputs: Mapping[str, object] | None, pairing: Pairing
    ) -> tuple[Program, dict[str, object], Matchup | None]:
        program = find_program(self._book, address)
        given = known_inputs(self._book, program, inputs or {})
        return program, given, find_matchup(self._book, program, given, pairing)
