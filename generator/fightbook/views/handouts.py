"""A fighter's sheet, as the engine decides it, joined with the rules that are printed on it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from fightbook.engine.errors import RollError
from fightbook.engine.learning.assessment import Character
from fightbook.engine.results import Amount
from fightbook.engine.sheets.contents import Row, Sheet, sheet, sheet_for
from fightbook.engine.sheets.foes import Block, alike, block, on_one_page
from fightbook.engine.sheets.means import Means
from fightbook.engine.sheets.tracks import Track, counted
from fightbook.rules.model import Change, Entry, Maneuver, Procedure, Roll, Rulebook, Style, System, Table, Term
from fightbook.rules.party import Member
from fightbook.rules.problems import Problem, RulesError

from .entries import NO_VALUE, StatCell, how_to_roll, procedures_needed, stat_cells

_SHORTEST_WHOLE_RULE = 160  # In characters.


class Held(NamedTuple):
    maneuver: Maneuver
    times: int
    price: str  # Of all those times. Empty if it is free.
    stats: list[StatCell]
    warnings: list[str]
    row: Row
    repeats_a_move: bool  # It is no move itself, and its steps are those of a move on the same sheet.


class Rules(NamedTuple):
    """What some maneuvers lean on."""

    procedures: list[Procedure]
    terms: list[Term]
    tables: list[Table]
    mentioned: list[Entry]  # The plain rolls that they name.
    changes: list[Change]  # House rules on all of this.


class Handout(NamedTuple):
    name: str
    is_personal: bool
    character: Character
    system: System
    style: Style | None
    stats: list[Amount]  # A style's handout has the labels alone.
    tracks: list[Track]
    cost: str
    held: list[Held]
    rolls: list[Roll]  # The plain rolls that a fight asks of them.
    harm_tables: list[Table]
    rules: Rules
    essential: list[Procedure]  # Those that even a full sheet keeps.
    sheet: Sheet

    def entries(self) -> Iterator[Entry]:
        """All that the handout is sure to print, in full or in brief."""
        yield from (each.maneuver for each in self.held)
        yield from (*self.rolls, *self.harm_tables, *self.rules.terms, *self.rules.tables)


def for_character(book: Rulebook, member: Member) -> Handout:
    system, fighter = member.system, member.character
    with _blaming(member):
        found = sheet(system.game, fighter, system.programs(), fighter["notes"])
    return _handout(book, system, fighter, found, is_personal=True)


def for_style(book: Rulebook, system: System, style: Style) -> Handout:
    """For a student who knows the whole package, and fills in their own stats."""
    bought = {each: 1 for each in style.prices if not system.maneuvers[each].free}
    student = Character(name=style.name, system=system.id, style=style.id, stats={}, maneuvers=bought, has=[])
    found = sheet_for(Means(system.game, student, system.programs()), offered=style.also_allows)
    found["stats"] = [{**each, "value": ""} for each in (*found["assumed"], *found["stats"])]
    found["assumed"] = []
    found["tracks"] = [each if each["boxes"] is None else counted(each["label"], None) for each in found["tracks"]]
    found["warnings"] = []
    found["rows"] = [{**row, "numbers": [], "warnings": []} for row in found["rows"]]
    return _handout(book, system, student, found, is_personal=False)


def for_foes(foes: list[Member]) -> list[tuple[System, Block]]:
    members = {member.character["id"]: member for member in foes}
    systems, blocks = [], []
    for group in alike([member.character for member in foes]):
        member = members[group[0]["id"]]
        systems.append(member.system)
        with _blaming(member):
            blocks.append(block(member.system.game, group, member.system.programs()))
    return list(zip(systems, on_one_page(blocks), strict=True))


def stat_line(system: System, maneuver: Maneuver) -> list[StatCell]:
    """A maneuver's stats without dashes and without its cost, as the handout gives the style's own price."""
    cost_labels = (system.learning.unit, system.learning.units) if system.learning else ()
    return [cell for cell in stat_cells(system, maneuver) if cell.shown != NO_VALUE and cell.label not in cost_labels]


def is_retold(entry: Roll) -> bool:
    """Whether a full sheet may leave out its steps, because its own text is long enough to give the rule."""
    return len(entry.text) >= _SHORTEST_WHOLE_RULE


@contextmanager
def _blaming(member: Member) -> Iterator[None]:
    """A character's stats may be more than a maneuver's roll can take."""
    try:
        yield
    except RollError as error:
        message = f"{member.character['name']}: {error.message}"
        raise RulesError([Problem(member.place, "error", "bad-stat", message)]) from error


def _handout(book: Rulebook, system: System, character: Character, found: Sheet, is_personal: bool) -> Handout:
    known = [(system.maneuvers[row["id"]], row) for row in found["rows"] if row["times"]]
    style = system.styles.get(character["style"])
    rolls = [system.rolls[row["id"]] for row in found["rows"] if is_personal and row["id"] in system.rolls]
    harm_tables = [table for table in system.tables.values() if is_personal and table.ref in found["harm_tables"]]
    printed = [*(each for each, _ in known), *rolls]
    with_steps = [each for each in printed if each.id == found["attack"] or not is_retold(each)]
    rules = rules_used(book, system, printed, style)
    if is_personal:
        terms = [term for term in rules.terms if term.title.lower() not in found["explained"]]
        rules = rules._replace(terms=terms, tables=[table for table in rules.tables if table not in harm_tables])

    def repeats(maneuver: Maneuver, row: Row) -> bool:
        moves = (each for each, other in known if other["is_move"] and is_personal)
        return not row["is_move"] and any(how_to_roll(system, each) == how_to_roll(system, maneuver) for each in moves)

    return Handout(
        name=found["name"],
        is_personal=is_personal,
        character=character,
        system=system,
        style=style,
        stats=found["stats"],
        tracks=found["tracks"],
        cost=found["cost"],
        held=[
            Held(each, row["times"], row["price"], stat_line(system, each), row["warnings"], row, repeats(each, row))
            for each, row in known
        ],
        rolls=rolls,
        harm_tables=harm_tables,
        rules=rules,
        essential=procedures_needed(system, with_steps),
        sheet=found,
    )


def rules_used(book: Rulebook, system: System, printed: Sequence[Roll], style: Style | None = None) -> Rules:
    """The terms, tables and rolls that the printed entries name, and the tables that those name in turn."""
    found: dict[str, Entry] = {entry.ref: entry for entry in printed}
    named: list[Entry] = list(printed)
    for kinds in (("term", "table", "roll"), ("table",)):
        linked = (book.entry(ref) for entry in named for ref in entry.links)
        named = list({entry.ref: entry for entry in linked if entry.category in kinds}.values())
        found |= {entry.ref: entry for entry in named}
    used = book.project.language.sorted(list(found.values())[len(printed) :], "name")
    changes = [change for change in book.changes if change.target == system.id]
    changes += [change for entry in (*printed, *used, *([style] if style else [])) for change in entry.changes]
    return Rules(
        procedures=procedures_needed(system, printed),
        terms=[entry for entry in used if isinstance(entry, Term)],
        tables=[entry for entry in used if isinstance(entry, Table)],
        mentioned=[entry for entry in used if isinstance(entry, Roll)],
        changes=list(dict.fromkeys(changes)),
    )
