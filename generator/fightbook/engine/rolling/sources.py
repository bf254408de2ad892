"""Where a roll's faces come from: chance, a list, or a player with real dice."""

import re
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple, Protocol

from fightbook.engine import limits
from fightbook.engine.dice.codes import Dice
from fightbook.engine.dice.throwing import Options, Throw, natural_range, throw
from fightbook.engine.errors import RollError
from fightbook.engine.program.inputs import read_number
from fightbook.engine.results import Answer


class Request(NamedTuple):
    name: str
    label: str
    by_foe: bool
    pool: Dice
    options: Options


class Source(Protocol):
    def throw(self, request: Request) -> Throw: ...


class RandomFaces:
    def __init__(self, seed: int | None) -> None:
        self._random = Random(seed).random  # The one method whose sequence Python promises to keep.

    def throw(self, request: Request) -> Throw:
        random = self._random
        return throw(request.pool, request.options, lambda sides: int(random() * sides) + 1)


class ListedFaces:
    def __init__(self, faces: Sequence[int], field: str) -> None:
        self._faces = faces
        self._field = field
        self._used = 0

    def throw(self, request: Request) -> Throw:
        def next_face(sides: int) -> int:
            if self._used == len(self._faces):
                again = request.options.explode or request.options.wild != "off"
                reminder = f" An exploding {sides} is followed by its extra throw." if again else ""
                raise RollError(f"Too few dice: {request.label} needs another d{sides}.{reminder}", self._field)
            face = self._faces[self._used]
            if type(face) is not int or not 1 <= face <= sides:
                raise RollError(f"{request.label}: a d{sides} can't show {face}.", self._field)
            self._used += 1
            return face

        return throw(request.pool, request.options, next_face)

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise RollError(f"Too many dice: this takes {self._used}, not {len(self._faces)}.", self._field)


class UnansweredError(Exception):
    """The roll has come to a throw that the player has yet to make."""

    def __init__(self, request: Request) -> None:
        self.request = request


class TypedAnswers:
    """`details` names what the rule needs to know beyond totals, such as "attack.natural"."""

    def __init__(self, answers: Sequence[Answer], details: Collection[str]) -> None:
        self._answers = iter(answers)
        self._details = details

    def takes_total(self, request: Request) -> bool:
        return not any(f"{request.name}.{detail}" in self._details for detail in ("wild", "ones"))

    def throw(self, request: Request) -> Throw:
        answer = next(self._answers, None)
        if answer is None:
            raise UnansweredError(request)
        try:
            if str(answer.get("total", "")).strip():
                return self._from_total(request, read_number(str(answer["total"])))
            faces = ListedFaces(read_faces(str(answer.get("faces", ""))), "answer")
            thrown = faces.throw(request)
            faces.finish()
        except RollError as error:
            raise RollError(error.message, "answer") from None
        return thrown

    def _from_total(self, request: Request, total: int) -> Throw:
        if not self.takes_total(request):
            raise RollError("This rule needs to see the faces, not just the total.")
        bonus = request.pool.pips
        low, high = natural_range(request.pool, request.options)
        # The GM may know the foe's numbers better than the form does.
        trusted = request.by_foe and f"{request.name}.natural" not in self._details
        if not trusted and (total - bonus < low or (high is not None and total - bonus > high)):
            span = f"at least {low + bonus}" if high is None else f"{low + bonus} to {high + bonus}"
            raise RollError(f"{request.label} can't total {total}. With its modifiers it gives {span}.")
        return Throw([], total - bonus)


def read_faces(text: str) -> list[int]:
    """Faces as people type them: "4,6,2", "4 6 2", "4+6+2" or "[4, 6, 2]"."""
    words = re.findall(r"[^\s,;+\[\]]+", text)
    if len(words) > limits.FACES:
        raise RollError(f"That is more than the limit of {limits.FACES:,} dice.")
    return [read_number(word) for word in words]
