"""What is known about one roll while it is compiled."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple, TypeVar, cast

from fightbook.engine.names import slug
from fightbook.engine.program.definition import Name, RollStep
from fightbook.rules import limits
from fightbook.rules.compile.conditions import FighterNames
from fightbook.rules.compile.context import Context
from fightbook.rules.compile.stats import StatValue
from fightbook.rules.compile.types import FormulaError, Typed
from fightbook.rules.problems import Place
from fightbook.rules.schema.rolls import InputShape, StepShape

from .inputs import Inputs
from .reuse import Journal, Version, Versions, Watched
from .stale_wording import StaleWording

Made = TypeVar("Made")


class Binding(NamedTuple):
    """What a step's name stands for. `typed` is None if the step is faulty."""

    typed: Typed | None
    detail: Callable[[str], Typed] | None = None  # For a roll: "natural", "margin" and so on.
    ruled_out: bool = False  # Its step can never run, so another may take the name.


class Gives(NamedTuple):
    """One use of a procedure that says which names it gives. Its other names end in `mark`."""

    procedure: str
    place: Place
    names: frozenset[str]
    mark: str

    @property
    def is_shipped(self) -> bool:
        """Projects may read, and house rules remove, any name that a shipped procedure sets, given or not."""
        return self.place.is_shipped


class Purpose(IntEnum):
    """What a formula is for, by how early it must be known. A stat that is open for one is for those before it."""

    VALUE = 1
    CONDITION = 2
    LABEL = 3


class Shared:
    """What all the scopes of one roll have in common. Whatever a step can find different in another is `Watched`."""

    def __init__(
        self,
        context: Context,
        earlier: Versions | None,
        fighters: FighterNames,
        inputs: dict[str, InputShape],
        own_inputs: dict[str, InputShape],
        stats: Mapping[str, StatValue | None],
        kind: Typed,
        tags: Iterable[str] = (),
    ) -> None:
        self.context, self.fighters, self._earlier = context, fighters, earlier
        journal = self._journal = Journal()
        self.inputs = Inputs(context, journal, inputs, own_inputs)
        self.stats = Watched(journal, "stats", stats)
        self.tags = Watched(journal, "tags", dict.fromkeys(map(slug, tags)))
        self.bindings: Watched[str, Binding] = Watched(journal, "bindings")
        self.throws: Watched[str, tuple[Binding, RollStep]] = Watched(journal, "throws")  # Each with what it bound.
        self.named_at: Watched[str, Place] = Watched(journal, "named at")  # Where each step's name was written.
        self.words: Watched[str, Name] = Watched(journal, "words")
        self.uses: Watched[str, None] = Watched(journal, "uses")  # Procedures and tables, as refs.
        self.outcomes: Watched[str, None] = Watched(journal, "outcomes")  # Those that are declared.
        self.endings: Watched[str, None] = Watched(journal, "endings")  # Those that a step can reach.
        self._kind = Watched(journal, "kind", {None: kind})
        self._givers: Watched[None, tuple[Gives, ...]] = Watched(journal, "givers", {None: ()})
        self.has_namesakes = False  # A shipped file and one of the project have given two things one name.
        self.written: list[StepShape] = []  # The roll's own steps.
        self.stale = StaleWording()
        # In a standard procedure: the stats that formulas read by name, and how far that goes for each.
        self.open_stats: Watched[str, Purpose] = Watched(journal, "open stats")
        self.purpose = Purpose.VALUE
        self.checks_options = True
        self.in_steps = False
        self.size = 0
        self.depth = 0

    @property
    def kind(self) -> Typed:
        return self._kind[None]

    @property
    def givers(self) -> tuple[Gives, ...]:
        return self._givers[None]

    def add_giver(self, procedure: str, place: Place, names: frozenset[str]) -> Gives:
        self._givers[None] += (Gives(procedure, place, names, f"#{len(self.givers)}"),)
        return self.givers[-1]

    def number_for(self, source: Hashable) -> int:
        return self._earlier.number_for(source) if self._earlier else 0

    def reusing(self, source: Hashable, make: Callable[[], Made]) -> Made:
        """What `make` gives, from an earlier roll if it can be. `source` stands for all else that it depends on."""
        if self._earlier is None or self.has_namesakes:
            return make()
        journal, report = self._journal, self.context.report
        source = source, self.purpose, self.checks_options, self.in_steps, self.depth
        if version := self._earlier.replayed(source, journal):
            self.spend(version.size)
            return cast(Made, version.made)
        start, size, problems, listings = len(journal.notes), self.size, report.count, journal.listings
        made = make()
        # Each roll must report a problem for itself.
        if report.count == problems and journal.listings == listings and not self.has_namesakes:
            self._earlier.keep(source, Version(journal.trace_from(start), made, self.size - size))
        return made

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

    def compiled_for(self, purpose: Purpose, make: Callable[[], Made]) -> Made:
        before, self.purpose = self.purpose, max(self.purpose, purpose)
        try:
            return make()
        finally:
            self.purpose = before

    @contextmanager
    def compiling_steps(self) -> Iterator[None]:
        """In here, running out of room ends the whole roll. What follows has room of its own."""
        self.in_steps = True
        try:
            yield
        finally:
            self.in_steps, self.size = False, 0


class TooLargeError(Exception):
    """Ends the work on a whole roll, where a FormulaError ends only a step."""
