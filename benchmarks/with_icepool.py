"""The D6 blow, written for icepool. This runs in CPython and in Pyodide."""

import icepool
from icepool import Die

EXPLOSIONS = 12  # Leaves an error under 1e-9, as Fightbook promises.
LEVELS = ("unhurt", "stunned", "wounded", "wounded-twice", "incapacitated", "mortally-wounded", "killed")
UNHURT, STUNNED, WOUNDED, WOUNDED_TWICE, INCAPACITATED, MORTAL, KILLED = range(7)
_BY_MARGIN = ((16, KILLED), (13, MORTAL), (9, INCAPACITATED), (4, WOUNDED), (0, STUNNED))
_STACKED = {
    (WOUNDED, WOUNDED): WOUNDED_TWICE,
    (WOUNDED_TWICE, WOUNDED): INCAPACITATED,
    (INCAPACITATED, WOUNDED): MORTAL,
    (INCAPACITATED, INCAPACITATED): MORTAL,
    (MORTAL, INCAPACITATED): KILLED,
    (MORTAL, MORTAL): KILLED,
}


class Table:
    """Keeps each pool that it has worked out, as Fightbook does. A new one starts with nothing cached."""

    def __init__(self) -> None:
        self._d6 = Die(range(1, 7))
        self._wild = self._d6.explode(depth=EXPLOSIONS)
        self._pools: dict[int, Die[int]] = {}

    def pool(self, dice: int) -> Die[int]:
        if dice not in self._pools:
            self._pools[dice] = (dice - 1) @ self._d6 + self._wild
        return self._pools[dice]

    def blow(self, attack: int, parry: int, damage: int, resistance: int, blows: int = 1) -> dict[str, float]:
        """The chance of each wound level. What is missing from 1 is the chance that the parry holds."""
        lands = float((self.pool(attack) >= self.pool(parry)).probability(True))
        if damage < 1:
            return {"unhurt": lands}
        condition = wound = (self.pool(damage) - self.pool(resistance)).map(_wound)
        for _ in range(blows - 1):
            condition = icepool.map(_stacked, condition, wound)
        return {LEVELS[level]: lands * float(condition.probability(level)) for level in condition.outcomes()}


def _wound(margin: int) -> int:
    return next((level for least, level in _BY_MARGIN if margin >= least), UNHURT)


def _stacked(before: int, new: int) -> int:
    return _STACKED.get((before, new), max(before, new))
