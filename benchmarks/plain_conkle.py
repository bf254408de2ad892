"""Three against four in Conkle's game, with the rules written in: Heavy Kicks and blocks, and no interrupts."""

from dataclasses import dataclass
from random import Random

# By a blow's margin over the resistance: wounded, incapacitated, mortally wounded and killed.
_WOUNDS = ((16, 5), (13, 4), (9, 3), (4, 1))
_INCAPACITATED = 3


@dataclass
class _Fighter:
    side: int
    strength: tuple[int, int]  # Dice and pips.
    brawl: tuple[int, int]
    parry: tuple[int, int]
    wound: int = 0
    stuns: int = 0
    stunned: int = 0
    last_stunned: int = 0
    reeling: bool = False

    @property
    def standing(self) -> bool:
        return self.wound < _INCAPACITATED and self.stuns < self.strength[0]


def winner(random: Random) -> int:
    fighters = [_Fighter(1, (2, 2), (3, 0), (2, 2)) for _ in range(4)]
    fighters += [_Fighter(0, (3, 0), (4, 0), (3, 0)) for _ in range(3)]
    while True:
        for actor in fighters:
            foes = [each for each in fighters if each.side != actor.side and each.standing]
            if not foes:
                return actor.side
            if actor.standing and not actor.reeling:
                _kick(random, actor, max(foes, key=lambda each: each.wound))
        for each in fighters:
            each.reeling, each.last_stunned, each.stunned = False, each.stunned, 0


def _kick(random: Random, actor: _Fighter, foe: _Fighter) -> None:
    if _throw(random, actor.brawl, 1 - _lost(actor)) < _throw(random, foe.parry, -_lost(foe)):
        return
    margin = _throw(random, actor.strength, 2) - _throw(random, foe.strength, 0)
    if level := next((level for least, level in _WOUNDS if margin >= least), 0):
        foe.wound, foe.reeling = max(level, foe.wound + 1), True
    elif margin >= 0:
        foe.stuns, foe.stunned = foe.stuns + 1, foe.stunned + 1


def _lost(fighter: _Fighter) -> int:
    return fighter.wound + fighter.stunned + fighter.last_stunned


def _throw(random: Random, code: tuple[int, int], more: int) -> int:
    if (dice := code[0] + more) < 1:
        return 0
    total = code[1] + sum(random.randint(1, 6) for _ in range(dice - 1))
    while (wild := random.randint(1, 6)) == 6:
        total += wild
    return total + wild
