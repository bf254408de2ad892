"""Where a roll's faces come from: chance, a list, or a player with real dice."""

import re
from collections.abc import Collection, Sequence
from os import urandom
from random import Random
from typing import NamedTuple, Protocol

from fightbook.engine import limits
from fightbook.engine.dice.codes import Dice, plain_signs, shown
from fightbook.engine.dice.faces import D66, D666, Die, die_code, faces_of
from fightbook.engine.dice.throwing import Options, Throw, natural_range, throw
from fightbook.engine.errors import RollError
from fightbook.engine.program.inputs import read_number
from fightbook.engine.results import Answer

from .hints import has_only_digits

_LIKELY_EXTRA_THROWS = 2


class Request(NamedTuple):
    name: str
    label: str
    by_foe: bool
    pool: Dice
    options: Options
    details: Sequence[str] = ()  # What the rule reads of it beyond the total.


class Source(Protocol):
    def throw(self, request: Request) -> Throw: ...


def new_seed() -> int:
    """Small enough for JavaScript to hand back whole."""
    return int.from_bytes(urandom(6))


class RandomFaces:
    def __init__(self, seed: int | None) -> None:
        self.seed = seed
        self._random = Random(seed).random  # The one method whose sequence Python keeps.

    def throw(self, request: Request) -> Throw:
        return throw(request.pool, request.options, self._next_face)

    def _next_face(self, die: Die) -> int:
        return int(self._random() * die) + 1 if isinstance(die, int) else die[int(self._random() * len(die))]


class ListedFaces:
    def __init__(self, faces: Sequence[int], field: str) -> None:
        self._faces = faces
        self._field = field
        self._used = 0

    def throw(self, request: Request) -> Throw:
        def next_face(die: Die) -> int:
            if self._used == len(self._faces):
                missing = f"Too few dice: {request.label} needs another d{die_code(die)}."
                raise RollError(missing + _reminder(die, request.options), self._field)
            face = self._faces[self._used]
            if die in (D66, D666) and face in faces_of(6):  # Its dice, given one by one.
                return (100 * next_face(6) if die == D666 else 0) + 10 * next_face(6) + next_face(6)
            if type(face) is not int or face not in faces_of(die):
                raise RollError(f"{request.label}: a d{die_code(die)} can't show {face}.", self._field)
            self._used += 1
            return face

        return throw(request.pool, request.options, next_face)

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise RollError(f"Too many dice: this takes {self._used}, not {len(self._faces)}.", self._field)


def _reminder(die: Die, options: Options) -> str:
    faces, reminder = faces_of(die), ""
    exploding = f"{options.explode_from} or more" if options.explode_from else faces[-1]
    if options.rerolls(faces[0]):
        reminder = f" A face of {options.reroll_up_to} or less is followed by its reroll."
    if options.explode or options.wild != "off":
        reminder += f" An exploding {exploding} is followed by its extra throw."
    if options.explode_kept:
        reminder += f" Each kept {exploding} has an extra throw, after the other dice."
    return reminder


class UnansweredError(Exception):
    """The roll has come to a throw that the player has yet to make."""

    def __init__(self, request: Request, takes_total: bool) -> None:
        self.request, self.takes_total = request, takes_total


class TypedAnswers:
    """`details` names what the rule needs to know beyond totals, such as "attack.natural"."""

    def __init__(self, answers: Sequence[Answer], details: Collection[str] = ()) -> None:
        self._answers = iter(answers)
        self.details = details

    def takes_total(self, request: Request) -> bool:
        # The wild die and the 1s often add only colour, which a player who types a total does without.
        return all(
            each in ("wild", "ones") and f"{request.name}.{each}" not in self.details for each in request.details
        )

    def throw(self, request: Request) -> Throw:
        answer = next(self._answers, None)
        if answer is None:
            raise UnansweredError(request, self.takes_total(request))
        try:
            if str(answer.get("total", "")).strip():
                thrown = self._from_total(request, read_number(str(answer["total"])))
            else:
                faces = ListedFaces(read_faces(_spaced(str(answer.get("faces", "")), request.pool)), "answer")
                thrown = faces.throw(request)
                faces.finish()
        except RollError as error:
            raise RollError(error.message, "answer") from None
        if answer.get("doubt") and not thrown.faces:
            _doubt(request, thrown.natural)
        return thrown

    def _from_total(self, request: Request, total: int) -> Throw:
        if not self.takes_total(request):
            raise RollError("This rule needs to see the faces, not just the total.")
        bonus = request.pool.pips
        low, high = natural_range(request.pool, request.options)
        # The GM may know the foe's numbers better than the form does.
        trusted = request.by_foe and f"{request.name}.natural" not in self.details
        natural = total - bonus
        if not trusted and ((low is not None and natural < low) or (high is not None and natural > high)):
            least, most = (shown((end or 0) + bonus) for end in (low, high))
            span = f"at least {least}" if high is None else f"at most {most}" if low is None else f"{least} to {most}"
            raise RollError(f"{request.label} can't total {total}. With its modifiers it gives {span}.")
        return Throw([], natural)


def _spaced(text: str, pool: Dice) -> str:
    """A phone's number pad has no space, so "65431" is five faces where no face has two digits."""
    return re.sub(r"(?<=\d)(?=\d)", " ", text) if has_only_digits(pool) else text


def _doubt(request: Request, natural: int) -> None:
    """Exploding dice can give any total, and the foe's is taken on trust, so neither is ever refused outright."""
    pool, options = request.pool, request.options
    low, high = natural_range(pool, options)
    if high is None:
        high = natural_range(pool, options._replace(wild="off", explode=False, explode_kept=False))[1] or 0
        high += _LIKELY_EXTRA_THROWS * (1 if options.count_from else pool.sides) * abs(pool.groups[0][2])
    if natural > high or (low is not None and natural < low):
        size = "high" if natural > high else "low"
        raise RollError(f"{shown(natural + pool.pips)} is very {size} for these dice. Is it right?", "doubt")


def read_faces(text: str) -> list[int]:
    """Faces as people type them: "4,6,2", "4 6 2", "4+6+2" or "[4, 6, 2]"; for Fate dice also "+ - 0" or "+-0"."""
    text = plain_signs(text)
    if re.fullmatch(r"[-+0\s,;\[\]]*", text):
        words = [sign if sign == "0" else f"{sign}1" for sign in re.findall(r"[-+0]", text)]
    else:
        words = re.findall(r"[^\s,;+\[\]]+", text)
    if len(words) > limits.FACES:
        raise RollError(f"That is more than the limit of {limits.FACES:,} dice.")
    return [read_number(word) for word in words]
