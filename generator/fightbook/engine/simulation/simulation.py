"""Plays a fight again and again, and keeps only the tally."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import TypedDict

from fightbook.engine import limits
from fightbook.engine.errors import RollError
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.log import Line, told
from fightbook.engine.fight.rollers import QuietRoller, TellingRoller
from fightbook.engine.fight.turn import INTERRUPT, Move
from fightbook.engine.program.choices import Choices
from fightbook.engine.rolling.sources import RandomFaces

from .habits import spending
from .tactic import IN_WORDS, Tactic

USUAL_FIGHTS = 1000
_Z = 1.959964  # For an interval of 95%.
_MOVES_PER_FIGHTER = 20  # In a round, on average. It cuts off a turn that never ends.


class Figures(TypedDict):
    fights: int
    wins: dict[str, float]  # By side.
    undecided: float  # Nobody won.
    all_fell: float  # The part of `undecided` in which nobody was left. The rest was cut off.
    margin: float  # Half of the widest 95% interval among those shares.
    rounds: float  # The mean number of the round in which a fight ends.
    defeated: dict[str, float]  # By name.
    dead: dict[str, float]  # Empty in a game that doesn't say who is dead.
    tactic: str


class Simulation:
    def __init__(self, fight: Fight, fights: int, seed: int) -> None:
        """From the line-up or, if the fight is running, from the present moment."""
        scene = fight.scene
        if not 1 <= fights <= limits.FIGHTS:
            raise RollError(f"A simulation plays 1 to {limits.FIGHTS:,} fights, not {fights:,}.", "fights")
        if len(scene.combatants) > limits.SIMULATED_FIGHTERS:
            raise RollError(
                f"A simulation takes at most {limits.SIMULATED_FIGHTERS} fighters, not {len(scene.combatants)}."
            )
        self._sides = {each.profile.side: each.profile.fighter["side"] for each in reversed(scene.combatants.values())}
        if len(self._sides) < 2:
            raise RollError("A fight needs fighters on two sides.")
        self._fight, self.fights, self._seed = fight, fights, seed
        self._tactic = Tactic(fight)
        self._spending = {program["address"]: spending(program) for program in fight.programs.values()}
        self._choices = {
            each["address"]: Choices(each, self._spending[each["address"]]) for each in fight.programs.values()
        }
        self.played = self._rounds = self._all_fell = 0
        self._wins, self._defeated, self._dead = Counter[str](), Counter[str](), Counter[str]()

    def run(self) -> Iterator[None]:
        """Yields after each small piece of work."""
        yield from self._tactic.prepare()
        for number in range(self.fights):
            fight, faces = self._started(number)
            roller, tried = QuietRoller(faces, self._choices), set[tuple[int, str, str]]()
            while self._goes_on(fight):
                fight = fight.play(self._tactic.move(fight, tried), roller)
                yield
            self._count(fight)
            yield

    def log(self, number: int) -> list[Line]:
        """One of the fights that `run` has played, move by move."""
        (fight, faces), lines, tried = self._started(number), [], set[tuple[int, str, str]]()
        while self._goes_on(fight):
            move = self._tactic.move(fight, tried)
            roller = TellingRoller(faces, self._chosen(fight, move))
            fight, before = fight.play(move, roller), fight
            lines.append(told(before, fight, roller))
        return lines

    def figures(self) -> Figures:
        played, scene = max(self.played, 1), self._fight.scene
        wins = {
            self._sides[side]: self._wins[side] / played
            for side in dict.fromkeys(each.profile.side for each in scene.combatants.values())
        }
        undecided = (self.played - self._wins.total()) / played
        return {
            "fights": self.played,
            "wins": wins,
            "undecided": undecided,
            "all_fell": self._all_fell / played,
            "margin": round(max(_margin(share, played) for share in (*wins.values(), undecided)), 4),
            "rounds": round(self._rounds / played, 2),
            "defeated": {scene.name(who): self._defeated[who] / played for who in scene.combatants},
            "dead": {scene.name(who): self._dead[who] / played for who in scene.combatants if scene.fighting["dead"]},
            "tactic": IN_WORDS,
        }

    def _started(self, number: int) -> tuple[Fight, RandomFaces]:
        fight, seed = self._fight, abs(self._seed) * limits.FIGHTS + number
        started = fight._replace(turn=fight.turn._replace(seed=seed)) if fight.turn else fight.start(seed)
        return started, RandomFaces(seed)

    def _goes_on(self, fight: Fight) -> bool:
        turn, first = fight.turn, self._fight.turn
        assert turn
        rounds, moves = (
            (turn.round - first.round + 1, turn.played - first.played) if first else (turn.round, turn.played)
        )
        most_moves = limits.SIMULATED_ROUNDS * _MOVES_PER_FIGHTER * len(fight.scene.combatants)
        return rounds <= limits.SIMULATED_ROUNDS and moves < most_moves and not fight.over and bool(fight.decision)

    def _chosen(self, fight: Fight, move: Move) -> dict[str, dict[str, str]]:
        is_rolled = move.do == "roll" and not move.declares and move.defense != INTERRUPT
        return {
            leg.name: self._spending[leg.program["address"]] for leg in (fight.exchange(move).legs if is_rolled else ())
        }

    def _count(self, fight: Fight) -> None:
        assert fight.turn
        scene, first = fight.scene, self._fight.turn.round if self._fight.turn else 1
        self.played += 1
        self._rounds += min(fight.turn.round, first + limits.SIMULATED_ROUNDS - 1)
        self._wins.update([winner.casefold()] if (winner := fight.winner) else [])
        self._all_fell += fight.over and not winner
        self._defeated.update(filter(scene.is_defeated, scene.combatants))
        self._dead.update(who for who in scene.combatants if scene.holds(scene.fighting["dead"], who))


def _margin(share: float, fights: int) -> float:
    """Half of Wilson's interval, which unlike the usual one doesn't vanish when a side wins every time."""
    return _Z * sqrt(share * (1 - share) / fights + (_Z / fights / 2) ** 2) / (1 + _Z**2 / fights)
