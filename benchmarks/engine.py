"""Exact odds beside icepool."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from math import isclose
from pathlib import Path

from fightbook.engine.odds.exact import odds
from fightbook.engine.program.definition import Program
from fightbook.engine.results import Odds
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program

from .pairs import CHECKOUT, Row, in_turns, seconds
from .with_icepool import Table

_SMASH, _FIST = "weg/elbow-smash", "conkle/hyper-fist"
# Elbow Smash adds 2D to Strength. Hyper Fist adds 1D to Brawl, takes 1D from Strength, and strikes three times.
_ODDS = {
    "Odds: 12D against 10D, then 6D against 4D": (_SMASH, {"martial_arts": 12, "strength": 4}, (12, 10, 6, 4, 1)),
    "Odds: 30D on every side": (_SMASH, {"martial_arts": 30, "strength": 28}, (30, 30, 30, 30, 1)),
    "Odds: Hyper Fist at 12D": (_FIST, {"brawl": 12, "strength": 12}, (13, 12, 11, 12, 3)),
}


def measure(_: Path, runs: int) -> Iterator[Row]:
    book = load(CHECKOUT)
    for work, (address, own, pools) in _ODDS.items():
        dice = {**own, "foe_parry": pools[1], "foe_strength": pools[3]}
        ours = partial(_first_odds, find_program(book, address), {name: f"{count}D" for name, count in dice.items()})
        theirs = partial(_with_icepool, pools)
        assert all(isclose(ours()["outcomes"][key], chance, abs_tol=1e-9) for key, chance in theirs().items()), work
        medians = in_turns(partial(_from_cold, ours), partial(_from_cold, theirs), 9 * runs)
        yield Row(work, "icepool", *medians, "ms", 0.5)


def _first_odds(program: Program, inputs: dict[str, str]) -> Odds:
    return odds({**program, "steps": [*program["steps"]]}, inputs)  # A new list is planned afresh.


def _with_icepool(pools: tuple[int, ...]) -> dict[str, float]:
    return Table().blow(*pools)


def _from_cold(work: Callable[[], object]) -> float:
    for name, module in list(sys.modules.items()):
        if name.startswith(("fightbook.engine", "icepool")):
            for value in vars(module).values():
                if callable(value) and not isinstance(value, type) and hasattr(value, "cache_clear"):
                    value.cache_clear()
    return 1000 * seconds(work)
