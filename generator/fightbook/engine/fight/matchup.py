"""One roll between two fighters, as the commands and `fightbook.api` give it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypedDict, cast

from fightbook.engine.errors import TooMuchWorkError
from fightbook.engine.fighters.changes import changes
from fightbook.engine.fighters.fighting import Stored
from fightbook.engine.fighters.filling import Filling
from fightbook.engine.fighters.party import whole_condition
from fightbook.engine.fighters.status import faults
from fightbook.engine.odds.bar import percent
from fightbook.engine.results import Choice, Odds, Question, RollResult
from fightbook.engine.rolling.sources import ListedFaces, RandomFaces

from .chances import Choose, expected, odds_of, worth
from .exchange import REFUSED
from .fight import Fight, RefusedError
from .legality import rules_of
from .rollers import TellingRoller, WaitingError
from .telling import label, unrolled, verdict
from .turn import INTERRUPT, USUAL, Move

EffectResult = TypedDict("EffectResult", {"fighter": str, "condition": str, "from": Stored, "to": Stored})


class FightersResult(RollResult):
    defense: str
    effects: list[EffectResult]
    after: dict[str, dict[str, dict[str, Stored]]]  # By name, and then under "condition".
    changes: list[str]  # The effects in words, a line for each fighter.


class FightersOdds(Odds, total=False):
    """Without these, following the roll's effects is past the limit on work."""

    defeats: float
    harm: float
    expected: dict[str, dict[str, float]]  # By name.


class Matchup:
    def __init__(self, fight: Fight, move: Move) -> None:
        self._fight, self._asked = fight, move
        is_interrupt = move.defense == INTERRUPT
        self._exchange = fight.exchange(move._replace(defense=USUAL) if is_interrupt else move)
        self.move, self.refusal = (
            move if is_interrupt else self._exchange.move,
            "" if move.overrule else self._exchange.refusal,
        )
        self.title = label(fight, self.move)

    @property
    def filling(self) -> Filling:
        return self._exchange.own_filling()

    def inputs_with(self, typed: Mapping[str, object]) -> dict[str, object]:
        """The roll's inputs if these had been typed as well."""
        move = self._asked._replace(inputs={**(self.move.inputs or {}), **typed})
        return self._fight.exchange(move).own_filling().inputs()

    def warnings(self) -> list[str]:
        scene, pair = self._fight.scene, filter(None, (self.move.by, self.move.at))
        return [f"{scene.name(who)}: {fault}" for who in pair for fault in faults(scene, who)]

    def odds(self, choose: Choose = None) -> FightersOdds:
        fight, move = self._fight, self.move
        found = cast(FightersOdds, odds_of(fight, move, choose))
        with suppress(TooMuchWorkError):
            if move.at:
                blow = worth(fight, move, move.at, choose)
                found["defeats"], found["harm"] = blow["defeats"], blow["harm"]
                found["expected"] = {fight.scene.name(who): each for who, each in expected(fight, move, choose).items()}
        return found

    def worth_in_words(self, found: FightersOdds) -> str:
        scene = self._fight.scene
        if "defeats" not in found or not rules_of(scene, self.move)["harms"]:
            return ""
        measure = scene.fighting["harm"] and scene.conditions[scene.fighting["harm"]]["field"]["label"]
        harm = f" Expected harm: {found['harm']:.1f} ({measure})." if measure else ""
        return f"Defeats {scene.name(self.move.at)}: {percent(found['defeats'])}.{harm}"

    def next_question(self, *, seed: int, choose: Choose) -> Question | Choice | None:
        """The first question of the move's own roll that `choose` doesn't answer."""
        roller = TellingRoller(RandomFaces(seed), {"move": choose or {}}, asks=lambda leg, _: leg.name == "move")
        try:
            with suppress(RefusedError):
                self._fight.play(self.move, roller)
        except WaitingError as waiting:
            return waiting.request
        return None

    def roll(self, seed: int | None = None, dice: Sequence[int] | None = None, choose: Choose = None) -> FightersResult:
        """With its effects as data, and both fighters' conditions in a party file's form."""
        move, before = self.move, self._fight.scene
        if self.refusal:
            after, result = before, unrolled(before, move, REFUSED.outcome, self.refusal)
        else:
            faces = None if dice is None else ListedFaces(dice, "dice")
            roller = TellingRoller(faces or RandomFaces(seed), {"move": choose or {}})
            after, result = self._fight.play(move, roller).scene, verdict(before, move, roller.rolled)
            if faces:
                faces.finish()
        effects: list[EffectResult] = [
            {"fighter": after.name(who), "condition": name, "from": old[name], "to": new[name]}
            for who, changed in after.stored_changes(before).items()
            for old, new in [(whole_condition(before, who), whole_condition(after, who))]
            for name in changed
        ]
        return {
            **result,
            "defense": move.defense,
            "effects": effects,
            "after": {after.name(who): {"condition": whole_condition(after, who)} for who in (move.by, move.at) if who},
            "changes": [f"{change['name']}: {change['text']}" for change in changes(before, after)],
        }
