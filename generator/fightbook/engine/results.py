"""What the engine answers. All of it is plain JSON."""

from typing import Literal, NotRequired, TypedDict

from .dice.throwing import Face
from .program.definition import Part, Plain


class Amount(TypedDict):
    label: str
    value: str


class StepResult(TypedDict):
    kind: Literal["roll", "table", "let"]
    name: str
    label: str
    value: str  # The total, the row or the calculation, as shown.
    by: NotRequired[Literal["you", "foe"]]
    base: NotRequired[str]  # Before modifiers: "5D".
    modifiers: NotRequired[list[Amount]]
    pool: NotRequired[str]  # What was thrown: "6D+1".
    faces: NotRequired[list[Face]]  # Empty if a total was entered.
    bonus: NotRequired[int]  # Added to the faces.
    total: NotRequired[int]
    against: NotRequired[int]


class RollResult(TypedDict):
    outcome: str
    success: bool
    label: str  # The verdict.
    text: list[list[Part]]  # Sentences under it: the outcome's own, then the effects met on the way.
    shown: list[Amount]
    dice: list[int]
    steps: list[StepResult]
    values: dict[str, Plain]  # Every name that was set.
    summary: str  # The whole roll as plain text, for chat.


class Answer(TypedDict, total=False):
    """What a player typed for one throw: its faces ("4 6 2"), or its total with modifiers ("17")."""

    faces: str
    total: str


class Question(TypedDict):
    """The next throw that a player with their own dice must make."""

    label: str
    by: Literal["you", "foe"]
    pool: str
    hint: str
    keys: list[str]  # Faces to offer as buttons, for dice such as Fate's.
    signed: bool  # An answer may need a minus sign.
    takes_total: bool  # False if the rule needs to see the faces.
    steps: list[StepResult]  # The roll so far.


class Odds(TypedDict):
    success: float
    outcomes: dict[str, float]


class Sentence(TypedDict):
    """One numbered step of "How to roll it by hand"."""

    text: list[Part]
    items: list[list[Part]]  # Bullets under it: modifiers or table rows.
    steps: list["Sentence"]  # Steps nested under it.
