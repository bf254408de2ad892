"""What each move is worth, worked out exactly but only once: from the fighters as the simulation finds them."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from fightbook.engine.errors import TooMuchWorkError
from fightbook.engine.fight.chances import harm_level, worth
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.legality import totals
from fightbook.engine.fight.turn import USUAL, Move
from fightbook.engine.fighters.scene import Scene

_FARTHEST_HARM = 2**14  # A fighter who stands this much is taken to stand any.


class Blow(NamedTuple):
    defeats: float
    harm: float

    def score(self, room: int) -> float:
        """`room` is the harm that its target can still take. A point is worth more, the nearer they are to defeat."""
        return self.defeats + min(self.harm / room, 1)


class Appraisal:
    def __init__(self, fight: Fight) -> None:
        self._fight = Fight(fight.scene, fight.programs)
        self._kinds = _kinds(fight.scene)
        self._blows: dict[tuple[str, str, str, str, bool], Blow] = {}
        self._limits = {who: _harm_limit(fight.scene, who) for who in fight.scene.combatants}

    def blow(self, move: Move, on_attacker: bool = False) -> Blow:
        """What the move does to its target, or with its answer to the attacker. Alike fighters share the work."""
        key = self._kinds[move.by], move.what, self._kinds[move.at], move.defense or USUAL, on_attacker
        if key not in self._blows:
            self._blows[key] = _blow(self._fight, move, move.by if on_attacker else move.at)
        return self._blows[key]

    def gains(self, free_move: Move, attack: Move, reply: Move | None) -> bool:
        """Whether a round of the attack is clearly better after a free move, such as spending a point.

        More attacks count only if they leave the fighter no more open to the foe's `reply`.
        """
        before, after = self._fight, self._fight.play(free_move)
        room = self.room(before.scene, attack.at)
        score = _blow(after, attack, attack.at).score(room)
        more = _times_a_round(after, attack) / _times_a_round(before, attack)
        if more > 1 and (not reply or _blow(after, reply, reply.at).harm <= self.blow(reply).harm):
            score *= more
        return score > 1.05 * self.blow(attack).score(room)

    def room(self, scene: Scene, who: str) -> int:
        name = scene.fighting["harm"]
        return max(abs(self._limits[who] - harm_level(scene, who, name)), 1) if name else 1


def _blow(fight: Fight, move: Move, who: str) -> Blow:
    try:
        return Blow(**worth(fight, move._replace(overrule=True), who))
    except TooMuchWorkError:  # It is kept for when nothing else is allowed.
        return Blow(0, 0)


def _times_a_round(fight: Fight, attack: Move) -> int:
    scene, prices = fight.scene, totals(fight.referee.option(attack).prices)
    stocks = (
        (cost["condition"], amount) for cost, amount in prices if scene.conditions[cost["condition"]]["per_round"]
    )
    return min((int(scene.value(attack.by, name)) // amount for name, amount in stocks), default=1)


def _kinds(scene: Scene) -> dict[str, str]:
    """For each fighter, the first who is just like them. Nobody is, while a condition such as a hold names someone."""
    is_tangled = any(
        scene.conditions[name]["holds_fighter"] for each in scene.combatants.values() for name in each.layers
    )
    first: dict[str, str] = {}
    return {
        who: who
        if is_tangled
        else first.setdefault(repr((fighter["stats"], fighter["maneuvers"], fighter.get("defense"), each.layers)), who)
        for who, each in scene.combatants.items()
        for fighter in [each.profile.fighter]
    }


def _harm_limit(scene: Scene, who: str) -> int:
    """The nearest level of the game's measure of harm at which the fighter is defeated."""
    if not (name := scene.fighting["harm"]):
        return 0
    options, now = scene.conditions[name]["field"].get("options"), harm_level(scene, who, name)

    def falls_at(level: int) -> bool:
        hurt = scene.copy()
        hurt.set_lasting(who, name, options[max(0, min(level, len(options) - 1))]["id"] if options else level)
        hurt.follow_consequences(scene)
        return hurt.is_defeated(who)

    for far in _ever_farther():
        if falls_at(now + far):
            sign = 1 if far > 0 else -1
            return now + sign * bisect_left(range(abs(far)), True, key=lambda step: falls_at(now + sign * step))
    return now + _FARTHEST_HARM


def _ever_farther() -> Iterator[int]:
    return (sign * 2**power for power in range(_FARTHEST_HARM.bit_length()) for sign in (1, -1))
