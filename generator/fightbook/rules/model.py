"""The checked and linked rulebook. Fields named `text` or `credit` are prose; every other string is plain text."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

from fightbook.engine.errors import TooMuchWorkError
from fightbook.engine.fighters.fighting import Fighter, Fighting, Game, MoveRules, SampleFoe
from fightbook.engine.learning.amounts import total
from fightbook.engine.learning.assessment import Syllabus
from fightbook.engine.learning.requirements import Again, NeedsStat, Requirement, purchases
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.definition import Input, Plain, Program
from fightbook.engine.program.formulas import Formula
from fightbook.engine.results import Odds, RollResult
from fightbook.engine.wording.by_hand import Writer

from .catalog import Catalog
from .drawing import Drawing
from .language import ENGLISH, Language
from .problems import Place, Problem

_View = TypeVar("_View")


def default_odds(program: Program) -> Odds | None:
    """None if they are past the limit on work. The roll can still be made."""
    try:
        return odds(program, {})
    except TooMuchWorkError:
        return None


class Ruling(NamedTuple):
    """Three pieces of prose: what the source has, what this book does, and why."""

    source: str
    ruling: str
    why: str
    at_table: bool  # Whether it changes play, and so stands beside its rule.


@dataclass(eq=False)
class Telling:
    """A change in a reader's words. The changes that one house rule makes to a roll's logic share one."""

    form: Literal["value", "sentences", "own words"]
    heading: str = ""  # Of a value: "Axe Kick, price".
    was: str = ""  # Sentences are filled in once the system is built, and stay empty if no roll's text changes.
    now: str = ""


@dataclass(frozen=True)
class Change:
    """One thing that a house rule did. `field`, `before` and `after` are for programs, and `telling` for readers."""

    system: str
    target: str  # An entry's `ref`, or "system/procedure:id", "system/input:name", "system/outcome:id" or "system".
    target_name: str
    action: Literal["set", "add", "remove", "ban"]
    field: str  # Empty for a ban.
    before: str
    after: str
    reason: str
    telling: Telling


@dataclass(frozen=True, kw_only=True)
class Entry:
    category: ClassVar[str]

    system: str
    id: str
    name: str
    text: str
    place: Place
    summary: str = ""
    aliases: tuple[str, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    changes: tuple[Change, ...] = ()  # On a roll, also those to the procedures, inputs and tables that it uses.
    links: tuple[str, ...] = ()  # The `ref` of each entry that its prose, tags, outcomes or steps name.

    @property
    def address(self) -> str:
        return f"{self.system}/{self.id}"

    @property
    def ref(self) -> str:
        """Unique in the book: "system/category:id"."""
        return f"{self.system}/{self.category}:{self.id}"

    @property
    def title(self) -> str:
        return self.name[:1].upper() + self.name[1:]


class Example(NamedTuple):
    text: str
    inputs: dict[str, str]
    result: RollResult


class Stat(NamedTuple):
    """A maneuver's value for one of its system's stats."""

    shown: str  # With a typographic minus.
    exported: Plain | float
    order: tuple[float, ...] | None  # Sorts values of one stat: dice in dice order. None for text or no value.


@dataclass(frozen=True, kw_only=True)
class Roll(Entry):
    category = "roll"

    program: Program
    rules: MoveRules  # How it is used in a fight. `System.fighting` adds what follows from the rest of the game.
    procedures: tuple[str, ...] = ()  # The ids of the shared ones that it uses.
    may_be_house_ruled: bool = False  # If not, its program is sure to be the same without the house rules.
    tags: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()
    stat_values: dict[str, Formula] = field(default_factory=dict)  # For the names that a `Procedure` leaves open.

    @cached_property
    def writer(self) -> Writer:
        """Words the steps, both in full and in short."""
        return Writer(self.program)

    @cached_property
    def default_odds(self) -> Odds | None:
        """With every input at its default. The check, pages, tables and books all ask, so it is worked out once."""
        return default_odds(self.program)


@dataclass(frozen=True, kw_only=True)
class Maneuver(Roll):
    category = "maneuver"

    kind: str  # A key of `System.kinds`, or empty.
    stats: dict[str, Stat]  # In the system's order. A stat that it doesn't have is left out.
    requires: tuple[Requirement, ...] = ()  # As written.
    gates: tuple[NeedsStat, ...]  # What its gate stats, such as rank, require on top.
    unlocks: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    free: bool
    foes_only: bool
    max_times: int
    cost: float  # In `System.learning`'s unit; 0 if free.
    again: tuple[Again, ...] = ()  # The second purchase, the third and so on, as far as they differ from the first.
    pose: str | Drawing = ""  # A shipped pose's name, or a drawing of its own.

    @property
    def is_bought(self) -> bool:
        return not (self.free or self.foes_only)

    @property
    def purchases(self) -> list[list[Requirement]]:
        """What each purchase needs beyond the one before it. A free maneuver's requirements are only advice."""
        if self.free:
            return purchases((), (), self.max_times)
        return purchases((*self.gates, *self.requires), self.again, self.max_times)


class Beat(NamedTuple):
    """One moment of an example fight."""

    text: str
    roll: str = ""  # A key of `System.programs`.
    by: str = ""  # A fighter's name.


class ExampleFight(NamedTuple):
    fighters: tuple[Fighter, ...]  # As they start.
    rounds: tuple[tuple[Beat, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Procedure(Entry):
    """A standard procedure. Its program names stats where an entry's has their values, so it is only for reading."""

    category = "procedure"

    called: str
    program: Program


@dataclass(frozen=True, kw_only=True)
class Chapter(Entry):
    category = "chapter"

    shows_turn: bool = False
    fight: ExampleFight | None = None
    fight_is_outdated: bool = False  # By a house rule, and so left out.


@dataclass(frozen=True, kw_only=True)
class Term(Entry):
    category = "term"

    external: bool


class Mark(NamedTuple):
    """A table's row in its diagram."""

    id: str
    label: str
    value: str  # Its range, or else its first number.
    parts: tuple[str, ...] = ()  # On a figure: "head", "body", "left-arm", "right-leg" and so on.


class Diagram(NamedTuple):
    form: Literal["track", "body"]
    marks: tuple[Mark, ...]


@dataclass(frozen=True, kw_only=True)
class Table(Entry):
    category = "table"

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # Ready to show, turned if side by side. Each cell is one line of prose.
    program: Program | None  # For a dice table.
    diagram: Diagram | None = None


@dataclass(frozen=True, kw_only=True)
class Style(Entry):
    category = "style"

    prices: dict[str, float]  # By maneuver id, in the style's own order.
    also_allows: tuple[str, ...]

    @property
    def cost(self) -> float:
        return total(self.prices.values())


@dataclass(frozen=True)
class StatColumn:
    label: str
    type: Literal["number", "dice", "choice", "yes-no", "text"]
    help: str
    gate: str  # The input that must reach it, or empty.
    better: Literal["more", "less"] | None = None
    unit: str = ""
    default: str = ""  # As written.
    options: dict[str, str] = field(default_factory=dict)  # Of a choice: labels by id.


class OddsColumn(NamedTuple):
    label: str
    outcomes: tuple[str, ...]  # Empty for the chance of success.


class Learning(NamedTuple):
    unit: str
    units: str


@dataclass(frozen=True, kw_only=True)
class System:
    id: str
    name: str
    short_name: str
    summary: str
    credit: str
    fan_work: bool
    accent: str  # "#rrggbb"
    die: int
    noun: str
    nouns: str
    folders: tuple[Path, ...]  # Where its files are: the shipped folder, the project's, or both.
    kinds: dict[str, str]
    stats: dict[str, StatColumn]
    columns: tuple[str, ...]
    odds_columns: tuple[OddsColumn, ...]
    inputs: list[Input]  # All that system.yaml declares.
    learning: Learning | None
    ladder: str  # "kind" or a stat.
    aspects: dict[str, str]  # Prose.
    quick_reference: str  # Prose.
    maneuvers: dict[str, Maneuver]  # By name.
    rolls: dict[str, Roll]
    chapters: dict[str, Chapter]  # By position.
    tables: dict[str, Table]
    styles: dict[str, Style]
    terms: dict[str, Term]  # By name.
    procedures: dict[str, Procedure] = field(default_factory=dict)  # The standard ones.
    fighting: Fighting
    bans: tuple[Change, ...] = ()
    foes: tuple[SampleFoe, ...] = ()
    cover: Path | None = None  # A picture.
    _views: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def entries(self) -> Iterator[Entry]:
        """In the order in which a link's target is looked for."""
        for group in (self.maneuvers, self.terms, self.tables, self.chapters, self.rolls, self.styles):
            yield from group.values()

    def programs(self) -> dict[str, Program]:
        """Everything that can be rolled, by id."""
        rollable: list[Roll | Table] = [*self.maneuvers.values(), *self.rolls.values(), *self.tables.values()]
        return {entry.id: entry.program for entry in rollable if entry.program}

    def once(self, key: Hashable, work_out: Callable[[], _View]) -> _View:
        """A view of this game that is slow to work out, and that pages, sheets and books all ask for."""
        if key not in self._views:
            self._views[key] = work_out()
        view: _View = self._views[key]
        return view

    @property
    def game(self) -> Game:
        """All that the engine needs to know about its fighters."""
        return {"syllabus": self.syllabus, "fighting": self.fighting, "foes": list(self.foes)}

    @cached_property
    def syllabus(self) -> Syllabus:
        """Its rules of learning, in the form that the engine reads."""
        inputs = [*(spec for program in self.programs().values() for spec in program["inputs"]), *self.inputs]
        shared = {spec["name"] for spec in self.inputs}
        roll_stats = {spec["name"]: spec for spec in inputs if spec["whose"] == "you" and spec["name"] not in shared}
        return {
            "system": self.id,
            "name": self.short_name,
            "aliases": [self.name],
            "die": self.die,
            "unit": self.learning.unit if self.learning else "",
            "units": self.learning.units if self.learning else "",
            "inputs": self.inputs,
            "roll_stats": list(roll_stats.values()),
            "known_inputs": list({spec["name"]: spec for spec in inputs if spec.get("known")}.values()),
            "maneuvers": {
                maneuver.id: {
                    "name": maneuver.name,
                    "aliases": list(maneuver.aliases),
                    "cost": maneuver.cost,
                    "free": maneuver.free,
                    "foes_only": maneuver.foes_only,
                    "max_times": maneuver.max_times,
                    "requires": [*maneuver.gates, *maneuver.requires],
                    "again": list(maneuver.again),
                }
                for maneuver in self.maneuvers.values()
            },
            "banned": {
                ban.target.partition(":")[2]: {"name": ban.target_name, "reason": ban.reason}
                for ban in self.bans
                if ban.target.startswith((f"{self.id}/maneuver:", f"{self.id}/style:"))
            },
            "styles": {
                style.id: {
                    "name": style.name,
                    "aliases": list(style.aliases),
                    "prices": style.prices,
                    "also_allows": list(style.also_allows),
                }
                for style in self.styles.values()
            },
        }


@dataclass(frozen=True, kw_only=True)
class Project:
    """A folder with mkdocs.yml, and the settings in it."""

    root: Path
    title: str
    config_name: str = "mkdocs.yml"
    format: int = 1  # Of its own rules files.
    site_url: str = ""  # Empty, or ending in a slash.
    builds_on: tuple[str, ...] = ()
    language: Language = ENGLISH
    paper: Literal["a4", "letter"] = "a4"
    accent: str = "#8c2f1b"
    accents: dict[str, str] = field(default_factory=dict)  # Already applied to each `System.accent`.
    fonts: tuple[Path, ...] = ()  # Font files inside the project, for glyphs that the book's fonts lack.
    cover: Path | None = None  # A picture.

    @property
    def config(self) -> Path:
        return self.root / self.config_name


class Word(NamedTuple):
    """One entry of the vocabulary that all games share."""

    name: str
    means: str  # May be empty.
    also: tuple[str, ...]  # What else players call it.


@dataclass(frozen=True)
class Rulebook:
    project: Project
    systems: dict[str, System]
    catalog: Catalog  # Resolves the links in prose.
    changes: tuple[Change, ...] = ()
    vocabulary: tuple[Word, ...] = ()
    questions: dict[str, tuple[str, ...]] = field(default_factory=dict)  # By the `ref` of the rule that answers.
    warnings: tuple[Problem, ...] = ()
    # Compiles systems again as they were written. It takes, by system, the ids of the rolls whose odds are wanted.
    without_house_rules: Callable[[Mapping[str, Set[str]]], dict[str, System]] | None = None

    def entry(self, ref: str) -> Entry:
        system_id, _, rest = ref.partition("/")
        category, _, entry_id = rest.partition(":")
        found: Entry = getattr(self.systems[system_id], f"{category}s")[entry_id]
        return found
