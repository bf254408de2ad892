"""A character in, what their handout holds out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from fightbook.engine.errors import RollError
from fightbook.engine.learning.assessment import Assessment, Character, assess, price_text
from fightbook.engine.program.definition import Input
from fightbook.engine.program.inputs import defaults
from fightbook.engine.program.rewriting import walk
from fightbook.engine.program.text import shown_input
from fightbook.engine.results import Amount
from fightbook.engine.rolling.worked import worked_numbers, worked_out
from fightbook.rules.model import Change, Entry, Maneuver, Roll, Rulebook, Style, System, Table, Term
from fightbook.rules.party import Member
from fightbook.rules.problems import Problem, RulesError

from .entries import NO_VALUE, StatCell, stat_cells


@dataclass(frozen=True)
class Held:
    maneuver: Maneuver
    times: int
    price: str  # Of all those times. Empty if it is free.
    numbers: list[Amount]  # Empty on a style's handout, which is for nobody in particular.
    stats: list[StatCell]
    warnings: list[str]


@dataclass(frozen=True)
class Track:
    label: str
    boxes: int | None  # None on a style's handout.


@dataclass(frozen=True)
class Offer:
    maneuver: Maneuver
    price: str
    in_style: bool
    again: bool


@dataclass(frozen=True)
class Rules:
    """What some maneuvers lean on."""

    terms: list[Term]
    tables: list[Table]
    mentioned: list[Entry]  # Other maneuvers, rolls, chapters and styles that they name.
    changes: list[Change]  # House rules on all of this.


@dataclass(frozen=True)
class Handout:
    name: str
    is_personal: bool
    character: Character
    system: System
    style: Style | None
    stats: list[Amount]  # A style's handout has the labels alone.
    tracks: list[Track]
    warnings: list[str]
    cost: str
    held: list[Held]
    rules: Rules
    offers: list[Offer]

    def entries(self) -> Iterator[Entry]:
        """All that it prints, in full or in brief."""
        yield from (each.maneuver for each in self.held)
        yield from (*self.rules.terms, *self.rules.tables, *self.rules.mentioned)


def for_character(book: Rulebook, member: Member) -> Handout:
    """Raises RulesError if the character's stats are more than a maneuver's roll can take."""
    try:
        return _handout(book, member.system, member.character, member.assessment, is_personal=True)
    except RollError as error:
        message = f"{member.character['name']}: {error.message}"
        raise RulesError([Problem(member.place, "error", "bad-stat", message)]) from error


def for_style(book: Rulebook, system: System, style: Style) -> Handout:
    """For a student who knows the whole package."""
    bought = {each: 1 for each in style.prices if not system.maneuvers[each].free}
    student = Character(name=style.name, system=system.id, style=style.id, stats={}, maneuvers=bought, has=[])
    return _handout(book, system, student, assess(system.syllabus, student), is_personal=False)


def _handout(
    book: Rulebook, system: System, character: Character, assessment: Assessment, is_personal: bool
) -> Handout:
    lessons, standings, inputs = system.syllabus, assessment["standings"], assessment["inputs"]
    maneuvers = [system.maneuvers[each] for each in assessment["known"]]
    objections = assessment["warnings"] if is_personal else []
    held = [
        Held(
            maneuver,
            standings[maneuver.id]["times"],
            "" if maneuver.free else price_text(lessons, standings[maneuver.id]["paid"]),
            _numbers(maneuver, inputs) if is_personal else [],
            _stat_line(system, maneuver),
            [each["message"] for each in objections if each["maneuver"] == maneuver.id],
        )
        for maneuver in maneuvers
    ]
    style = system.styles.get(character["style"])
    on_offer = assessment["next"] if is_personal or not style else style.also_allows
    return Handout(
        name=character["name"],
        is_personal=is_personal,
        character=character,
        system=system,
        style=style,
        stats=_stats(system, character, maneuvers, is_personal),
        tracks=[
            Track(each.label, worked_out(each.boxes, system.inputs, inputs, system.die) if is_personal else None)
            for each in system.resources
        ],
        warnings=[each["message"] for each in objections],
        cost=assessment["cost_text"],
        held=held,
        rules=rules_used(book, system, maneuvers, style),
        offers=[
            Offer(
                system.maneuvers[each],
                price_text(lessons, standings[each]["price"]),
                standings[each]["in_style"],
                again=standings[each]["times"] > 0,
            )
            for each in on_offer
        ],
    )


def _numbers(maneuver: Maneuver, inputs: Mapping[str, object]) -> list[Amount]:
    """The dice to pick up come first."""
    thrown = {step["worked"] for step in walk(maneuver.program["steps"]) if step["kind"] == "roll"}
    return sorted(worked_numbers(maneuver.program, inputs), key=lambda each: each["label"] not in thrown)


def _stat_line(system: System, maneuver: Maneuver) -> list[StatCell]:
    """Without dashes, and without the cost, for which the handout gives the style's own price."""
    cost_labels = (system.learning.unit, system.learning.units) if system.learning else ()
    return [cell for cell in stat_cells(system, maneuver) if cell.shown != NO_VALUE and cell.label not in cost_labels]


def _stats(system: System, character: Character, maneuvers: list[Maneuver], is_personal: bool) -> list[Amount]:
    """Those that were given, and the defaults that stand in for any other that the worked numbers may rest on."""
    read = {spec["name"] for maneuver in maneuvers for spec in maneuver.program["inputs"]}
    values = defaults(system.inputs, character["stats"], system.die) | character["stats"]
    tracked = {each.label for each in system.resources}

    def stands_in(spec: Input) -> bool:
        is_own_number = spec["whose"] == "you" and spec["type"] != "yes-no" and "known" not in spec
        return is_own_number and spec["name"] in read and not (is_personal and values[spec["name"]] in (0, "0"))

    return [
        {"label": spec["label"], "value": shown_input(spec, values[spec["name"]]) if is_personal else ""}
        for spec in system.inputs
        if (spec["name"] in character["stats"] or stands_in(spec)) and spec["label"] not in tracked
    ]


def rules_used(book: Rulebook, system: System, maneuvers: list[Maneuver], style: Style | None = None) -> Rules:
    """Terms, tables and rolls are followed through their own links, so that none is named and then not given."""
    found: dict[str, Entry] = {maneuver.ref: maneuver for maneuver in maneuvers}
    pending: list[Entry] = list(maneuvers)
    while pending:
        for ref in pending.pop().links:
            if ref not in found:
                found[ref] = entry = book.entry(ref)
                if _is_given_in_full(entry):
                    pending.append(entry)
    used = book.project.language.sorted(list(found.values())[len(maneuvers) :], "name")
    in_full = [entry for entry in used if _is_given_in_full(entry)]
    return Rules(
        terms=[entry for entry in in_full if isinstance(entry, Term)],
        tables=[entry for entry in in_full if isinstance(entry, Table)],
        mentioned=[entry for entry in used if not isinstance(entry, Term | Table)],
        changes=_changes(book, system, [*maneuvers, *in_full, *([style] if style else [])]),
    )


def _is_given_in_full(entry: Entry) -> bool:
    return isinstance(entry, Term | Table | Roll) and not isinstance(entry, Maneuver)


def _changes(book: Rulebook, system: System, printed: Iterable[Entry]) -> list[Change]:
    on_system = [change for change in book.changes if change.target == system.id]
    return list(dict.fromkeys([*on_system, *(change for entry in printed for change in entry.changes)]))
