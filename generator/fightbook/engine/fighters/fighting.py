"""A game's rules for fights, and the fighters that they work on. The types are all plain JSON."""

from typing import Literal, NotRequired, TypedDict

from fightbook.engine.learning.assessment import Character, Syllabus
from fightbook.engine.program.definition import Effect, Input, Part, Plain
from fightbook.engine.program.formulas import Formula, Value, names_in

# How compiled formulas name the two fighters. No input or step can be called so.
YOU, FOE = "@you", "@foe"
NOBODY = "none"
# The game's tests for these two are kept beside the conditions, under names that no condition can have.
OUT, DEFEATED = "@out", "@defeated"

# An action takes a turn, and a free move doesn't. A reaction answers an attack. A tool is outside the turn altogether.
Role = Literal["action", "free", "reaction", "tool"]


def own_names(*formulas: Formula) -> set[str]:
    """The fighter's own conditions and stats that the formulas read."""
    return {name.split(".")[1] for name in names_in(*formulas) if name.startswith(f"{YOU}.")}


class Account(TypedDict):
    """Points that are awarded and spent over a campaign."""

    stat: str  # It holds the points from which the spent ones are taken.
    pays_learning: bool


class Condition(TypedDict):
    """One value that lasts between rolls."""

    field: Input  # Its `default` reads the fighter.
    limits: dict[Literal["min", "max"], Formula]  # Those that read the fighter. Fixed ones are in `field`.
    holds_fighter: bool  # Then it is a choice among the fighters' ids.
    worked_out: bool  # It is always its default, and is never stored.
    per_round: bool  # It counts what a round gives to spend, and is back at its default when the round ends.
    account: NotRequired[Account]
    rounds: NotRequired[int]  # How long it lasts, if every roll that sets it gives it the same number of rounds.
    hidden: bool
    shown: list[Part]  # Its badge; empty for one made from the label.
    shown_when: NotRequired[Formula]  # Without this, while it is not its default.


class Order(TypedDict):
    roll: str  # The id of the roll that places a fighter.
    value: str  # The name in that roll, or in a declared maneuver, to sort by.
    lowest_first: bool
    once: bool
    follows_changes: bool  # Those yet to act are placed again after every move.
    simultaneous: bool  # Tied fighters act at once.
    tied: str  # The condition that holds until the end of such a turn, or empty.
    interrupts: bool  # A target whose place comes later may take their action first.
    declared: str  # The condition that counts a fighter's declared maneuvers; empty if nobody declares.
    declared_value: str  # The condition that takes the `value` of their maneuver for the present pass, or empty.
    declared_fact: str  # The condition that takes the attack fact of its name from a maneuver yet to be made, or empty.
    passes: Formula
    spent: Formula  # How many of those passes a fighter has given up, as for a reaction.
    by_side: NotRequired[Formula]  # Whoever has the most of this rolls for their side.


class Ban(TypedDict):
    when: Formula
    reason: list[Part]


class Cost(TypedDict):
    condition: str
    amount: Formula  # Zero where it doesn't apply.
    unit: str  # What follows the amount in words: "Willpower".
    by_steps: bool  # The roll's own steps take it, so the fight only asks that it can be paid.


class Terms(TypedDict):
    """What one way of using a move asks of the fighter."""

    forbids: list[Ban]
    costs: list[Cost]


class SideRoll(TypedDict):
    """A roll that the target makes before or after the attack that they answer."""

    roll: str
    when: Formula
    sets: dict[str, Formula]  # By input of that roll.
    stops: bool  # If it succeeds, the attack is not made.


class Reaction(Terms):
    """In its formulas `you` is the target, and names such as "attack.armed" are the attack's `facts`."""

    label: list[Part]
    when: Formula
    usual: Formula
    sets: dict[str, Formula]  # By input of the attack.
    effects: list[Effect]
    first: SideRoll | None
    then: SideRoll | None


class MoveRules(Terms):
    name: str
    role: Role
    offered: Formula
    aimed: bool  # It reads or changes a foe.
    harms: bool  # It can bring the foe nearer to defeat.
    facts: dict[str, Formula]
    answers: list[str]  # The reactions that may apply to it.
    reaction: Reaction | None


class Action(MoveRules):
    """A move without dice."""

    rest: bool
    effects: list[Effect]


class Dependencies(TypedDict):
    values: dict[str, list[str]]  # By condition: itself, and all that is worked out from it.
    consequences: dict[str, list[int]]  # By condition: the numbers of those that may become due when it changes.
    links: list[str]  # The conditions that name a fighter.
    through_links: list[str]  # What is read through a link, and so changes when that other fighter does.
    constant_defaults: dict[str, Value]


class Fighting(TypedDict):
    conditions: dict[str, Condition]
    dependencies: NotRequired[Dependencies]  # Missing only while the compiler works it out from the rest.
    round: str  # What the game calls one.
    out: Formula
    defeated: Formula
    dead: Formula
    harm: str  # The condition that measures how near defeat a fighter is, or empty.
    goes_on: Formula  # After an action, the fighter still has the turn.
    counter: str  # The condition that names whom a fighter may attack out of turn, or empty.
    round_number: str  # The condition that takes it, if any.
    no_answer: list[Part]  # The button for giving none, about the target.
    rolls_when_out: list[str]
    order: Order | None
    round_end: list[Effect]
    turn_start: list[Effect]
    consequences: list[Effect]
    actions: dict[str, Action]
    rolls: dict[str, MoveRules]  # By the id of each maneuver and roll.


class SampleFoe(Character):
    id: str
    summary: str


class Game(TypedDict):
    syllabus: Syllabus
    fighting: Fighting
    foes: list[SampleFoe]


class StoredClock(TypedDict, total=False):
    """A change that wears off: one of `to` and `add`, for some `rounds` or `turns`."""

    to: Plain
    add: Plain
    rounds: int  # With the present one.
    turns: int  # Those not yet begun. It ends with a turn that began with none left.
    after: int  # Rounds until it starts.
    of: str  # The fighter whose turns count, if not its bearer.
    until: Literal["start"]  # It ends as the last of those turns begins.


class Spent(TypedDict):
    """An account is stored as what has left it, so that an award to its stat adds to what remains."""

    spent: int


Stored = Plain | Spent | StoredClock | list[Plain | StoredClock]


class Fighter(Character):
    id: str
    side: str
    notes: str
    condition: dict[str, Stored]  # Only what has been set.
    defense: NotRequired[str]  # Their usual answer to an attack, where it is not the game's.
    favorites: NotRequired[list[str]]  # The maneuvers that a simulation has them use where they can.
    unnamed: NotRequired[bool]  # A foe who has only the stats that were typed for them.
