"""One move with its answer: what both fighters pay, and the rolls that follow. Play and odds both go through it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from fightbook.engine.fighters.combatant import NotKnownError
from fightbook.engine.fighters.fighting import SideRoll
from fightbook.engine.fighters.filling import Filling
from fightbook.engine.fighters.party import NO_DEFENSE
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.program.definition import Program
from fightbook.engine.program.formulas import Formula, Value
from fightbook.engine.rolling.walk import Ending

from .legality import Circumstances, Price, Referee, rules_of
from .turn import USUAL, Move

# The endings of a move that is never rolled.
REFUSED, STOPPED = Ending("refused", False), Ending("stopped-short", False)


class Leg(NamedTuple):
    """One roll of an exchange: the move's own, or one that its target makes before or after it."""

    name: Literal["first", "move", "then"]
    program: Program
    by: str
    at: str
    side_roll: SideRoll | None = None


class Exchange:
    def __init__(self, referee: Referee, programs: Mapping[str, Program], move: Move) -> None:
        """A move without a defense gets the usual one."""
        self._referee, self._programs = referee, programs
        self.move = move = move._replace(defense=referee.usual_defense(move)) if move.defense in ("", USUAL) else move
        _, self.prices, self.refusal = referee.option(move)
        self.reaction = None if move.defense == NO_DEFENSE else referee.reaction(move.defense)
        self.answer_prices: list[Price] = []
        self.legs = [Leg("move", programs[move.what], move.by, move.at)] if move.do == "roll" else []
        self._names = referee.circumstances(move, move.defense)
        if self.reaction:
            _, self.answer_prices, refusal = referee.answer(move, move.defense)
            self.refusal = self.refusal or refusal
            if first := self.reaction["first"]:
                self.legs.insert(0, Leg("first", programs[first["roll"]], move.at, move.by, first))
            if then := self.reaction["then"]:
                self.legs.append(Leg("then", programs[then["roll"]], move.at, move.by, then))

    def opened(self) -> Scene:
        """The fighters once both have paid, before any die is thrown."""
        before, move = self._referee.scene, self.move
        scene = before.copy()
        for who, prices in ((move.by, self.prices), (move.at, self.answer_prices)):
            for cost, amount in prices:
                # Outside a fight nobody ends a round, so what a round gives would never come back.
                if not cost["by_steps"] and (
                    self._referee.turn or not scene.conditions[cost["condition"]]["per_round"]
                ):
                    scene.add(who, cost["condition"], -amount)
        if self.reaction and not scene.profile(move.at).fighter.get("unnamed"):
            for effect in self.reaction["effects"]:
                scene.apply(effect, move.at, move.by, self._names)
        if move.do == "act":
            action = scene.fighting["actions"][move.what]
            if action["rest"]:
                scene.wear(move.by, lambda layers: layers._replace(clocks=()))
            for effect in action["effects"]:
                scene.apply(effect, move.by)
        scene.follow_consequences(before)
        return scene

    def filling(self, leg: Leg, scene: Scene, last: Ending | None) -> Filling | None:
        """The leg's inputs, or None if it is not rolled. `last` is how the latest leg to be rolled ended."""
        if not leg.side_roll:
            if last and self._is_stopped(scene, last):
                return None
            return self.own_filling(scene)
        if last:
            self._names.update(outcome=last.outcome, hit=last.success)
        if scene.is_out(leg.by) or not scene.holds(leg.side_roll["when"], leg.by, leg.at, self._names):
            return None
        return Filling(scene, leg.program, leg.by, leg.at, sets=self._values(scene, leg.side_roll["sets"]))

    def own_filling(self, scene: Scene | None = None) -> Filling:
        """The inputs of the move's own roll: by default, if nothing happens first."""
        move, scene = self.move, scene or self.opened()
        return Filling(scene, self._programs[move.what], move.by, move.at, move.inputs, self._set_by_answer(scene))

    def _is_stopped(self, scene: Scene, first: Ending) -> bool:
        """Whether what the target did first keeps the attack from being made."""
        assert self.reaction
        assert self.reaction["first"]
        referee = self._referee._replace(scene=scene)
        names = Circumstances(self._referee.role(self.move), True)
        is_hindered = not self.move.overrule and referee.hindrance(self.move, names)
        return bool(is_hindered or (self.reaction["first"]["stops"] and first.success))

    def _set_by_answer(self, scene: Scene) -> dict[str, Value | None]:
        if self.move.at:
            return self._values(scene, self.reaction["sets"]) if self.reaction else {}
        # Nobody is there to answer, which is not the same as taking the blow.
        answers = rules_of(scene, self.move)["answers"]
        return {name: None for key in answers for name in self._referee.reaction(key)["sets"]}

    def _values(self, scene: Scene, sets: Mapping[str, Formula]) -> dict[str, Value | None]:
        values: dict[str, Value | None] = {}
        for name, formula in sets.items():
            try:
                values[name] = scene.evaluate(formula, self.move.at, self.move.by, self._names)
            except NotKnownError:
                values[name] = None
        return values
