"""The state of one roll while it is compiled: its names, inputs and outcomes, and how large it has grown."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple, TypeVar

from fightbook.engine.names import slug
from fightbook.engine.program.definition import Name, RollStep
from fightbook.rules import limits
from fightbook.rules.compile.conditions import FighterNames
from fightbook.rules.compile.context import Context
from fightbook.rules.compile.stats import StatValue
from fightbook.rules.compile.types import FormulaError, Typed
from fightbook.rules.schema.entries import RollShape
from fightbook.rules.schema.rolls import InputShape, StepShape

from .inputs import Inputs
from .stale_wording import StaleWording

Made = TypeVar("Made")


class Binding(NamedTuple):
    """What a step's name stands for. `typed` is None if the step is faulty."""

    typed: Typed | None
    detail: Callable[[str], Typed] | None = None  # For a roll: "natural", "margin" and so on.
    ruled_out: bool = False  # The step can never run in this roll, so a later step may set the same name.


class Gives(NamedTuple):
    """One use of a procedure that has `gives`. Names that it sets but does not list get `mark` as a suffix."""

    procedure: str
    names: frozenset[str]
    mark: str


class Purpose(IntEnum):
    """What a formula is for. A standard procedure keeps a stat as a name up to some purpose, and beyond it uses a
    typical value: a damage stat stays "the maneuver's Damage" in a value, but a condition needs it decided.
    """

    VALUE = 1
    CONDITION = 2
    LABEL = 3


class Shared:
    """What all the scopes of one roll have in common."""

    def __init__(
        self,
        context: Context,
        fighters: FighterNames,
        own_inputs: dict[str, InputShape],
        stats: Mapping[str, StatValue | None],
        kind: Typed,
        tags: Iterable[str] = (),
    ) -> None:
        self.context, self.fighters, self.die = context, fighters, context.system.die
        self.inputs = Inputs(context, fighters, own_inputs)
        self.stats, self.kind = dict(stats), kind
        self.tags = set(map(slug, tags))
        self.bindings: dict[str, Binding] = {}
        self.throws: dict[str, tuple[Binding, RollStep]] = {}  # By name: each `roll` step, with its binding.
        self.words: dict[str, Name] = {}
        self.uses: dict[str, bool] = {}  # Procedures and tables by ref, and whether the roll can get to each.
        self.outcomes: list[str] = []  # The declared outcomes.
        self.endings: set[str] = set()  # The outcomes that a step can reach.
        self.givers: list[Gives] = []
        self.entry: RollShape | None = None  # While its steps and outcomes are compiled.
        self.outcome = ""  # The id of the outcome that is being compiled.
        self.written: list[StepShape] = []  # The roll's own steps.
        self.stale = StaleWording()
        # In a standard procedure: the stats that stay names, each with the last Purpose for which it does.
        self.open_stats: dict[str, Purpose] = {}
        self.purpose = Purpose.VALUE
        self.checks_options = True
        self.in_steps = False  # While so, passing the limit on size ends the whole roll.
        self.size = 0  # Terms so far.
        self.depth = 0  # Levels of the formulas that are being compiled.

    def add_giver(self, procedure: str, names: frozenset[str]) -> Gives:
        self.givers.append(Gives(procedure, names, f"#{len(self.givers)}"))
        return self.givers[-1]

    def spend(self, amount: int) -> None:
        self.size += amount
        if self.size <= limits.ROLL_SIZE:
            return
        if self.in_steps:
            raise TooLargeError(
                f"With its procedures filled in, the roll is past the limit of {limits.ROLL_SIZE:,} terms."
            )
        self.size = 0
        raise FormulaError(f"The formulas up to here are past the limit of {limits.ROLL_SIZE:,} terms.", "limit")

    def compiled_for(self, purpose: Purpose, compile_text: Callable[[str], Made], text: str) -> Made:
        before = self.purpose
        self.purpose = purpose if purpose > before else before
        try:
            return compile_text(text)
        finally:
            self.purpose = before


class TooLargeError(Exception):
    """Ends the work on a whole roll, where a FormulaError ends only a step."""
