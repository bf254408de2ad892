"""Who throws the dice of a move: chance without a word, or a roller that keeps every throw and sentence."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypedDict, cast

from fightbook.engine.dice.faces import D66, D666, Die, die_code, faces_of
from fightbook.engine.dice.throwing import Throw, throw
from fightbook.engine.fighters.filling import Filling
from fightbook.engine.odds.planning import details_needed
from fightbook.engine.program.choices import Choices
from fightbook.engine.results import Choice, Question, RollResult
from fightbook.engine.rolling.run import Run
from fightbook.engine.rolling.sources import Request, Source, TypedAnswers
from fightbook.engine.rolling.walk import Ending, OnEffect, Walk

from .exchange import Leg

# Answers to questions: by leg, and then by the question's name.
Chosen = Mapping[str, Mapping[str, object]]


class Roller(Protocol):
    def roll(self, leg: Leg, values: Filling, on_effect: OnEffect) -> Ending: ...


class QuietRoller:
    def __init__(self, faces: Source, choices: Mapping[str, Choices] | None = None) -> None:
        """`choices` are standing answers, by a roll's address. Any other question takes its default."""
        self._faces, self._choices = faces, choices or {}

    def roll(self, leg: Leg, values: Filling, on_effect: OnEffect) -> Ending:
        return Walk(leg.program, values, self._faces, self._choices.get(leg.program["address"]), on_effect).ending()


class Thrown(TypedDict):
    name: str  # Of the leg and the step.
    faces: list[int]  # Empty if only a total was entered.
    natural: int


class Rolled(NamedTuple):
    leg: Leg
    inputs: dict[str, object]
    result: RollResult


class WaitingError(Exception):
    """A leg has come to a question, or to a throw that a player with their own dice has yet to make."""

    def __init__(self, leg: Leg, request: Question | Choice) -> None:
        self.leg, self.request = leg, request


class TellingRoller:
    """Where it `asks` a fighter in a leg, a question without an answer stops the move. It is played again with one."""

    def __init__(
        self,
        source: Source,
        chosen: Chosen | None = None,
        *,
        asks: Callable[[Leg, str], bool] | None = None,
        exact: bool = True,
    ) -> None:
        """Unless it is `exact`, an answer to a question that no longer comes up is passed over."""
        self._source, self._chosen, self._asks, self._exact = source, chosen or {}, asks, exact
        self._leg = ""
        self.rolled: list[Rolled] = []
        self.throws: list[Thrown] = []

    def roll(self, leg: Leg, values: Filling, on_effect: OnEffect) -> Ending:
        inputs, self._leg = values.inputs(), leg.name
        if isinstance(self._source, TypedAnswers):
            self._source.details = details_needed(leg.program, inputs)
        choices = Choices(leg.program, self._chosen.get(leg.name), exact=self._exact)
        asks = [side for side, who in (("you", leg.by), ("foe", leg.at)) if self._asks and self._asks(leg, who)]
        run = Run(leg.program, values.whole(), self, choices, on_effect, asks=asks)
        result = run.as_far_as_answered(self._source)
        if "outcome" not in result:
            raise WaitingError(leg, result)
        finished = cast(RollResult, result)
        self.rolled.append(Rolled(leg, inputs, finished))
        return Ending(finished["outcome"], finished["success"])

    def throw(self, request: Request) -> Throw:
        name = f"{self._leg} {request.name}"
        thrown = self._source.throw(request._replace(name=name) if isinstance(self._source, SameFaces) else request)
        self.throws.append({"name": name, "faces": [face["value"] for face in thrown.faces], "natural": thrown.natural})
        return thrown


class SameFaces:
    """Gives each throw the faces that it had. A larger pool draws its new dice, and a smaller one drops the last."""

    def __init__(self, throws: Sequence[Thrown], seed: int) -> None:
        self._left = list(throws)
        self._random = Random(seed)

    def throw(self, request: Request) -> Throw:
        earlier = next((each for each in self._left if each["name"] == request.name), None)
        if earlier:
            self._left.remove(earlier)
            if not earlier["faces"]:
                return Throw([], earlier["natural"])
        faces = iter(earlier["faces"] if earlier else ())
        return throw(request.pool, request.options, lambda die: self._next_face(faces, die))

    def _next_face(self, faces: Iterator[int], die: Die) -> int:
        if die in (D66, D666):  # A result lists their dice one by one.
            return int("".join(str(self._next_face(faces, 6)) for _ in die_code(die)))
        face = next(faces, None)
        return face if face is not None and face in faces_of(die) else self._random.choice(faces_of(die))
