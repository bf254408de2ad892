"""A game's rules for what lasts between rolls, and the fighters, events and turns that they work on. All plain JSON."""

from typing import NotRequired, TypedDict

from fightbook.engine.learning.assessment import Character, Syllabus
from fightbook.engine.program.definition import Effect, Input, Part, Plain
from fightbook.engine.program.formulas import Formula

# How compiled formulas name the two fighters. No input or step can be called so.
YOU, FOE = "@you", "@foe"
NOBODY = "none"


class Condition(TypedDict):
    """One value that lasts between rolls."""

    field: Input  # Its `default` reads the fighter.
    holds_fighter: bool  # Then it is a choice among the fighters' ids.
    worked_out: bool  # It is always its default, and is never stored.
    hidden: bool
    shown: list[Part]  # Its badge; empty for one made from the label.
    shown_when: NotRequired[Formula]  # Without this, while it is not its default.


class Order(TypedDict):
    roll: str  # The id of the roll that places a fighter.
    value: str  # The name in that roll, or in a declared maneuver, to sort by.
    lowest_first: bool
    once: bool
    simultaneous: bool  # The turns of tied fighters begin together.
    declared: str  # The condition that counts a fighter's declared maneuvers; empty if nobody declares.
    declared_value: str  # The condition that takes the `value` of their maneuver for the present pass, or empty.
    passes: Formula
    by_side: NotRequired[Formula]  # Whoever has the most of this rolls for their side.


class Action(TypedDict):
    label: str
    when: Formula
    rest: bool
    effects: list[Effect]


class Fighting(TypedDict):
    conditions: dict[str, Condition]
    round: str  # What the game calls one.
    out: Formula
    rolls_when_out: list[str]
    order: Order | None
    round_end: list[Effect]
    turn_start: list[Effect]
    consequences: list[Effect]
    actions: dict[str, Action]
    offered: dict[str, Formula]  # By the id of each maneuver and roll.


class SampleFoe(Character):
    id: str
    summary: str


class Game(TypedDict):
    syllabus: Syllabus
    fighting: Fighting
    foes: list[SampleFoe]


class Clock(TypedDict, total=False):
    """A change that wears off: one of `to` and `add`, for some `rounds` or some of its bearer's `turns`."""

    to: Plain
    add: Plain
    rounds: int  # With the present one.
    turns: int  # Those not yet begun. It ends with a turn that began with none left.
    after: int  # Rounds until it starts.


Stored = Plain | Clock | list[Plain | Clock]


class Fighter(Character):
    id: str
    side: str
    notes: str
    condition: dict[str, Stored]  # Only what has been set.
    unnamed: NotRequired[bool]  # A foe of whom only the condition is known.


class Slot(TypedDict):
    """One action of one fighter in the order of a round."""

    fighter: str
    action: int
    value: str
    rank: list[int]  # Lower goes first.
    maneuver: str
    tied: bool


class Turn(TypedDict):
    round: int
    title: str
    order: list[Slot]
    current: int
    declared: dict[str, list[str]]
    begun: list[str]  # The fighters whose turn has started in this round.


class Change(TypedDict):
    fighter: str
    name: str
    text: str


class Event(TypedDict):
    """What one tap does. It holds results and not causes, so replaying it needs neither the engine nor the rules."""

    label: str
    changes: list[Change]
    set: dict[str, dict[str, Stored | None]]  # By fighter and condition. None puts a value back to its default.
    before: dict[str, dict[str, Stored | None]]
    turn: NotRequired[Turn]
