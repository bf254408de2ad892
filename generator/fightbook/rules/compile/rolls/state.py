"""The state of one roll while it is compiled: its names, inputs and outcomes, and how large it has grown."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from fightbook.engine.program.definition import Name, RollStep
from fightbook.engine.program.formulas import Formula
from fightbook.engine.program.rewriting import public_name
from fightbook.rules import limits
from fightbook.rules.compile.conditions import FighterNames
from fightbook.rules.compile.context import Context
from fightbook.rules.compile.stats import StatValue
from fightbook.rules.compile.types import NONE, FormulaError, Type, Typed
from fightbook.rules.schema.entries import RollShape
from fightbook.rules.schema.rolls import StepShape

from .inputs import Inputs
from .stale_wording import StaleWording


class TooLargeError(Exception):
    """Ends the work on a whole roll, where a FormulaError ends only a step."""


class Binding(NamedTuple):
    """What a step's name stands for. `typed` is None if the step is faulty."""

    typed: Typed | None
    detail: Callable[[str], Typed] | None = None  # Reads what follows a dot: `attack.natural`, `attack.margin`.
    ruled_out: bool = False  # The step can never run in this roll, so a later step may set the same name.


class Gives(NamedTuple):
    """One use of a procedure that has `gives`. A name that its steps set gets the suffix `mark`, unless it is given."""

    procedure: str
    names: frozenset[str]
    mark: str


class Reach(NamedTuple):
    """Whether a roll can get to a list of steps, whether it must, and how deep the list is nested."""

    possible: bool = True
    certain: bool = True
    depth: int = 0
    loops: int = 0

    def under(self, when: Formula) -> "Reach":
        return Reach(self.possible and when is not False, self.certain and when is True, self.depth + 1, self.loops)


class Purpose(IntEnum):
    """What a formula is for, in the order of how badly the formula needs a stat's actual value.

    A standard procedure says "the maneuver's Damage" in a value, but takes a typical Damage to decide a condition.
    """

    VALUE = 1
    CONDITION = 2
    LABEL = 3


@dataclass
class RollState:
    context: Context
    fighters: FighterNames
    inputs: Inputs
    stats: Mapping[str, StatValue | None] = field(default_factory=dict)
    kind: Typed = field(default_factory=lambda: Typed(NONE, Type("choice")))
    tags: Set[str] = frozenset()
    written: Sequence[StepShape] = ()  # The roll's own steps, which its wording may quote.
    bindings: dict[str, Binding] = field(default_factory=dict)
    throws: dict[str, tuple[Binding, RollStep]] = field(default_factory=dict)  # The steps that `reroll` may name.
    words: dict[str, Name] = field(default_factory=dict)
    uses: dict[str, bool] = field(default_factory=dict)  # Whether the roll can get to each procedure and table, by ref.
    outcomes: Sequence[str] = ()  # All that are declared.
    endings: set[str] = field(default_factory=set)  # The outcomes that a step can reach.
    givers: list[Gives] = field(default_factory=list)
    entry: RollShape | None = None  # Set while the entry's steps and outcomes are compiled.
    outcome: str = ""  # The id of the outcome that is being compiled.
    stale: StaleWording = field(default_factory=StaleWording)
    # In a standard procedure: the stats that stay names, each with the last Purpose for which it stays one.
    open_stats: dict[str, Purpose] = field(default_factory=dict)
    purpose: Purpose = Purpose.VALUE  # Of the formula that is being compiled.
    checks_options: bool = True  # False while a loop's kept values may still lack some of their options.
    in_steps: bool = False  # While steps are compiled, passing the limit on size ends the whole roll.
    size: int = 0  # Terms so far.
    depth: int = 0  # Levels of the formulas that are being compiled.

    def __post_init__(self) -> None:
        self.die = self.context.system.die

    def bind(self, name: str, binding: Binding) -> bool:
        """False if the binding is faulty or ruled out, and an earlier step holds the name."""
        earlier = self.bindings.get(name)
        if earlier and not earlier.ruled_out:
            if binding.ruled_out or binding.typed is None:
                return False
            message = f"'{public_name(name)}' is set by an earlier step. Choose another name, or use 'as'."
            raise FormulaError(message, "name")
        if name in self.inputs.declared and binding.typed:
            raise FormulaError(f"'{name}' is an input. Choose another name.", "name")
        self.bindings[name] = binding
        return True

    def spend(self, amount: int) -> None:
        self.size += amount
        if self.size > limits.ROLL_SIZE:
            past = f"past the limit of {limits.ROLL_SIZE:,} terms"
            if self.in_steps:
                raise TooLargeError(f"With its procedures filled in, the roll is {past}.")
            self.size = 0
            raise FormulaError(f"The formulas up to here are {past}.", "limit")
