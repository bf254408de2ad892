"""The compiled form of a roll. It is plain JSON, so the site can hand it to the engine in the browser."""

from typing import Any, Literal, NotRequired, TypedDict

# A constant (number, yes/no or option id), or a list of an operator and its operands. See formulas.py.
Formula = Any
# An input's value in JSON: a number, yes/no, an option's id, or dice as text ("4D+2", "none").
Plain = int | bool | str
# A requirement as rules.json has it: maneuver (and times), stat and at_least, other, any or all.
Requirement = dict[str, Any]


class Part(TypedDict):
    """A piece of a sentence. `url` is relative to the site's root, and `ref` is the target's `Entry.ref`."""

    text: str
    url: NotRequired[str]
    ref: NotRequired[str]
    strong: NotRequired[bool]
    formula: NotRequired[Formula]  # Only in a program; results have the value in `text`.


class Option(TypedDict):
    id: str
    label: str


class Input(TypedDict):
    name: str
    label: str
    help: str
    type: Literal["number", "dice", "yes-no", "choice"]
    whose: Literal["you", "foe", "table", "moment"]
    main: bool  # Shown before "Adjust".
    hidden: bool  # Read only by another input's default, so the form leaves it out.
    by_hand: bool
    default: Formula  # `inputs.defaults` gives the values.
    options: NotRequired[list[Option]]
    min: NotRequired[int]
    max: NotRequired[int]
    or_none: NotRequired[bool]
    or_total: NotRequired[bool]
    own_die: NotRequired[bool]  # It takes only the game's own die, so "4D2" is a slip for "4D+2".
    known: NotRequired[str]  # A maneuver's id: for a character, whether or how often they hold it.


class Outcome(TypedDict):
    label: str
    short: str
    success: bool
    text: list[Part]


class Name(TypedDict):
    """How results and sentences speak of an input or a step's value."""

    label: str
    called: str
    opposite: NotRequired[str]
    unit: NotRequired[str]
    options: NotRequired[dict[str, str]]


class Modifier(TypedDict):
    add: Formula
    label: str
    when: Formula
    reads: NotRequired[list[Part]]


class Row(TypedDict):
    low: int | None
    high: int | None
    id: str


class Kept(TypedDict):
    name: str
    start: Formula
    next: Formula
    reads: list[Part]


class Step(TypedDict, total=False):
    kind: Literal["roll", "table", "let", "note", "outcome", "group", "repeat"]
    when: Formula
    reads: list[Part]
    if_reads: list[Part]
    # roll, table and let
    name: str
    otherwise: Formula
    worked: str
    quiet: bool
    value: Formula  # The dice, the number looked up, the calculation, the outcome's id, or the number of passes.
    modifiers: list[Modifier]
    of_dice: bool  # The value and its modifiers are dice, not numbers.
    # roll
    by: Literal["you", "foe"]
    against: Formula
    if_no_dice: str
    options: dict[str, Formula]
    # table
    table: Part
    rows: list[Row]
    thrown: bool
    # note and outcome
    text: list[Part]
    show: list[str]
    success: bool
    # group and repeat
    steps: list["Step"]
    counter: str
    keep: list[Kept]
    until: Formula


class Program(TypedDict):
    address: str  # "system/id"
    name: str
    die: int  # The sides of a die written "D"; 0 if the game has none.
    throws: bool  # False if it needs no dice.
    inputs: list[Input]
    names: dict[str, Name]
    outcomes: dict[str, Outcome]  # Only those that it can end in, in the order of the odds bar.
    steps: list[Step]


class ByIdentity:
    """Lets a program, which is a dict and never changes, be the key of a cache."""

    def __init__(self, held: Program) -> None:
        self.held = held

    def __hash__(self) -> int:
        return id(self.held)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByIdentity) and other.held is self.held
