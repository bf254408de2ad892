"""Maneuvers, rolls, chapters, terms, tables and styles."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from fightbook.rules import limits
from fightbook.rules.reading.amounts import read_amount

from .example_fights import ExampleFightShape
from .moves import MoveKeys, ReactionShape
from .poses import PoseShape
from .rolls import ExampleShape, InputShape, ModifierShape, OutcomeShape, StepShape
from .shapes import AnyCase, Line, Many, Number, Shape, YesNo, optional_list, optional_mapping, reading

Amount = Annotated[int | float, reading(read_amount)]
Excuse = Literal["higher-rank", "style-total", "style-prerequisite", "table-total"]


class RulingShape(Shape):
    """A decision on a fault or gap in the source."""

    source: str = Field(description="What the source has.")
    ruling: str = Field(description="What this book does.")
    why: str = Field("", description="The reason.")
    at_table: YesNo = Field(True, description="No if it changes nothing in play. It is then printed only at the back.")
    excuses: Many[AnyCase[Excuse]] = optional_list("Warnings on this entry that it settles.")


class EntryShape(Shape):
    name: Line = Field(min_length=1, max_length=200, description="Its name. The id stays when this changes.")
    text: str = Field("", description="Markdown. [[id]] is a link, and ![[id]] shows a table or roll in place.")
    summary: Line = Field("", description="One plain line for lists and previews.")
    aliases: Many[Line] = optional_list("Other names and spellings.")
    rulings: Many[RulingShape] = optional_list("Decisions on faults in the source.")


class RequirementShape(Shape):
    """One thing that must be true before a maneuver can be learned."""

    maneuver: str = Field("", description="A maneuver to know.")
    times: Number = Field(1, ge=1, description="How often it must be held.")
    stat: str = Field("", description="An input of the character.")
    at_least: str = Field("", description="The value that the stat must reach, or how many under 'of' must hold.")
    other: Line = Field("", description="Something outside the book.")
    any: Many["RequirementShape"] = optional_list("One of these.", min_length=1)
    all: Many["RequirementShape"] = optional_list("All of these.", min_length=1)
    of: Many["RequirementShape"] = optional_list("As many of these as 'at_least' says.", min_length=1)
    tag: Line = Field("", description="Any other maneuver with this tag. Under 'of', each of them counts.")
    not_: Many["RequirementShape"] = optional_list("None of these may hold.", alias="not", min_length=1)

    bare_key = "maneuver"

    def check_form(self) -> None:
        forms = ({"maneuver"}, {"maneuver", "times"}, {"stat", "at_least"}, {"other"}, {"any"}, {"all"})
        if self.model_fields_set not in (*forms, {"at_least", "of"}, {"tag"}, {"at_least", "tag"}, {"not_"}):
            raise ValueError(
                "A requirement is one of: maneuver (and times), stat and at_least, other, any, all, "
                "at_least and of, tag, not."
            )


class AgainShape(Shape):
    """A second or later purchase of a maneuver."""

    cost: str = Field("", description="What it costs, and each one after it unless that says otherwise.")
    requires: Many[RequirementShape] = optional_list("What it needs, on top of what the earlier ones do.")


class RollShape(EntryShape, MoveKeys):
    """A roll that is no maneuver."""

    kind: str = Field("", description="One of the system's kinds.")
    stats: dict[str, str | None] = optional_mapping("Its values for the system's stats, as they are to be shown.")
    tags: Many[Line] = optional_list("A term's id links to it; move/NAME joins a move across systems.")
    inputs: dict[str, InputShape] = optional_mapping("Its own inputs, or changes to the system's.")
    main: Many[str] = optional_list("The inputs to show before 'Adjust'.")
    outcomes: dict[str, OutcomeShape] = optional_mapping("Its own outcomes, or changes to the system's.")
    steps: Many[StepShape] = optional_list("Its roll. Without any, the system's steps are used.")
    offered: str = Field("", description="A formula over you.NAME and foe.NAME: whether a fighter's list shows it.")
    reaction: ReactionShape | None = Field(None, description="Makes it an answer to an attack.")
    examples: Many[ExampleShape] = optional_list("Worked rolls.")


class ManeuverShape(RollShape):
    """A maneuver."""

    text: str = Field(description="The rule, in Markdown. [[id]] is a link.")
    pose: PoseShape | None = Field(None, description="Its picture: a shipped pose's name, or a pose of its own.")
    requires: Many[RequirementShape] = optional_list("Everything that must be true to learn it.")
    free: YesNo = Field(False, description="Everyone has it.")
    foes_only: YesNo = Field(False, description="Foes may be given it, and nobody can learn it.")
    max_times: Number = Field(1, ge=1, le=limits.TIMES, description="How often it can be bought.")
    again: Many[AgainShape] = optional_list("The second purchase, the third and so on, where they differ.")


class ChapterShape(EntryShape):
    """Running rules text."""

    position: Number = Field(1000, description="Its place among the chapters.")
    diagram: AnyCase[Literal["turn"]] | None = Field(None, description="A picture of the round, before its text.")
    fight: ExampleFightShape | None = Field(None, description="An example fight, after its text.")


class TermShape(EntryShape):
    """A glossary term."""

    external: YesNo = Field(False, description="The base game defines it, and this book does not.")


class OfferShape(Shape):
    """A maneuver that a style teaches."""

    maneuver: str = Field(description="The maneuver.")
    price: Amount | None = Field(None, ge=0, description="Its price in this style, if that is not its own cost.")

    bare_key = "maneuver"


class StyleShape(EntryShape):
    """A school of fighting."""

    maneuvers: Many[OfferShape] = Field(description="What it teaches.")
    stated_total: Amount | None = Field(None, description="The package price, to be checked against the prices.")
    also_allows: Many[str] = optional_list("May be learned without leaving the style.")


class ColumnShape(Shape):
    """A column of a table."""

    label: Line = Field(description="Its heading.")
    type: AnyCase[Literal["text", "number", "dice", "yes-no", "throw", "table"]] = Field(
        "text", description="What it holds. When a row comes up, its 'throw' dice are thrown, and so is its 'table'."
    )
    running_total_of: str = Field("", description="A column whose running sum this must equal.")

    bare_key = "label"


class RowShape(Shape):
    """A row. Its other keys are its cells, by column."""

    model_config = ConfigDict(extra="allow")

    range: str = Field("", description="The totals that it covers: 3, 1-4, 16+ or -1 or less.")
    id: str = Field("", description="Its name in formulas. Default: from the label.")
    label: Line = Field("", description="What it is.")


class TableShape(EntryShape):
    """A dice table, a look-up table, a plain table or a checklist of modifiers."""

    dice: str = Field("", description="What to throw on it.")
    by: Line = Field("", description="For a look-up table: the heading over its ranges.")
    heading: Line = Field("", description="The heading over the rows' labels.")
    columns: dict[str, ColumnShape] = optional_mapping("Further columns.")
    rows: Many[RowShape] = optional_list("Its rows.")
    side_by_side: YesNo = Field(False, description="Show each row as a column.")
    modifiers: Many[ModifierShape] = optional_list("For a checklist: its lines.")
    diagram: AnyCase[Literal["track", "body"]] | None = Field(
        None, description="Also draw its rows: as a band from left to right, or on a figure."
    )

    def check_form(self) -> None:
        if bool(self.rows) == bool(self.modifiers):
            raise ValueError("A table has either 'rows' or 'modifiers'.")
        if sum(column.type == "table" for column in self.columns.values()) > 1:
            raise ValueError("A table has only one column of the type 'table'.")
