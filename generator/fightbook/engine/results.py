"""What the engine answers. All of it is plain JSON."""

from typing import Literal, NotRequired, TypedDict

from .dice.throwing import Face
from .program.definition import Part, Plain


class Amount(TypedDict):
    label: str
    value: str


class StepResult(TypedDict):
    kind: Literal["roll", "table", "let", "choose"]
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
    choices: dict[str, list[str]]  # By name, the option taken each time that it was asked.
    steps: list[StepResult]
    values: dict[str, Plain]  # Every name that was set.
    summary: str  # The whole roll as plain text, for chat.


class Answer(TypedDict, total=False):
    """What a player typed for one throw: its faces ("4 6 2"), or its total with modifiers ("17")."""

    faces: str
    total: str
    doubt: bool  # Refuse a total that is possible but more likely a slip, with "doubt" as the error's field.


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


class Segment(TypedDict):
    id: str
    label: str
    success: bool
    chance: float
    percent: str
    depth: float  # From 0 to 1: its place among the successes, or among the failures, counted from where they meet.


class OddsBar(TypedDict):
    percent: str  # Of success; empty for a roll that is not a matter of success, such as one on a table.
    segments: list[Segment]
    note: str


class Alternative(TypedDict):
    """One answer to a choice. Its odds take later choices at their defaults, and are None if they were refused."""

    id: str
    label: str
    default: bool
    chance: float | None  # Of success, from here on.
    odds: OddsBar | None
    assumes: list[str]  # Those defaults in words, unless they are to do nothing.
    choose: dict[str, str | list[str]]  # Roll again with these answers to go on this way.


class Choice(TypedDict):
    """A roll that has stopped to ask."""

    choice: str  # The step's name.
    by: str  # Who answers: "you" or "foe".
    ask: list[Part]
    options: list[Alternative]
    steps: list[StepResult]  # The roll so far.
    seed: int | None  # Roll again with it for the same dice. None with a player's own.


class Sentence(TypedDict):
    """One numbered step of "How to roll it by hand"."""

    text: list[Part]
    items: list[list[Part]]  # Bullets under it: modifiers or table rows.
    steps: list["Sentence"]  # Steps nested under it.
