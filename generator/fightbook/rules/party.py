"""A party file in, checked and assessed characters out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fightbook.engine.errors import RollError
from fightbook.engine.fighters.fighting import Fighter
from fightbook.engine.fighters.matchup import Matchup
from fightbook.engine.fighters.party import Listed, PartyReader, fighter_called
from fightbook.engine.learning.assessment import Assessment, assess
from fightbook.engine.names import slug
from fightbook.engine.program.definition import Program

from .load import Checked, check
from .model import Rulebook, System
from .problems import FightbookError, Place, Problem, Report, RulesError, shown_path
from .reading.nodes import place_along
from .reading.yaml_reader import read_yaml

_PARTY_FILE = re.compile(r"party.*\.ya?ml", re.I)


@dataclass(frozen=True)
class Member:
    character: Fighter
    system: System
    place: Place
    assessment: Assessment
    warnings: list[Problem]  # The assessment's, each at the pick that it is about.


def read_party(path: Path, book: Rulebook) -> list[Member]:
    """Raises RulesError for anything that can't be understood. A pick against the rules is only a warning."""
    report = Report()
    document = read_yaml(path, report, shown_as=str(path))
    report.raise_if_errors()

    place_of = partial(place_along, document, Place(str(path)))
    reader = PartyReader({system.id: system.game for system in book.systems.values()})
    readings = reader.fighters(document)
    for fault in reader.faults:
        report.error(place_of(fault.trail), fault.rule, fault.message)

    # Each character's handout is a file named after them.
    first_named: dict[str, Listed] = {}
    for reading in readings:
        name = reading.fighter["name"]
        if name and (first := first_named.setdefault(slug(name), reading)) is not reading:
            earlier = f"'{first.fighter['name']}' on line {place_of(first.trail).line}"
            message = f"'{name}' would get the same file name as {earlier}. Add something to tell them apart."
            report.error(place_of(reading.trail), "duplicate-name", message)
    report.raise_if_errors()

    members = []
    for character, trail, picks in readings:
        system = book.systems[character["system"]]
        assessment = assess(system.syllabus, character)
        warnings = [
            Problem(
                place_of(picks[each["maneuver"]]), "warning", each["rule"], f"{character['name']}: {each['message']}"
            )
            for each in assessment["warnings"]
        ]
        members.append(Member(character, system, place_of(trail), assessment, warnings))
    return members


def check_with_parties(folder: Path | None, parties: Sequence[Path]) -> Checked:
    """The rules' problems, and those of these party files or else of the project's own. A party needs sound rules."""
    checked = check(folder)
    if checked.book is None:
        return checked
    own = (file for file in sorted(checked.book.project.root.iterdir()) if _PARTY_FILE.fullmatch(file.name))
    files = parties or [Path(shown_path(file)) for file in own if file.is_file()]
    problems = []
    for file in files:
        try:
            problems += [warning for member in read_party(file, checked.book) for warning in member.warnings]
        except RulesError as error:
            problems += error.problems
    counts = checked.counts | ({"party file": len(files)} if files else {})
    return replace(checked, problems=checked.problems + problems, files=checked.files + len(files), counts=counts)


def find_matchup(
    book: Rulebook,
    program: Program,
    inputs: Mapping[str, object],
    party: Path | str | None,
    by: str | None,
    at: str | None,
) -> Matchup | None:
    """None if no fighter is named."""
    if not (party or by or at):
        return None
    if not (party and by):
        raise FightbookError("A roll between fighters needs both a party file and the name of the one who rolls.")
    members, system = read_party(Path(party), book), book.systems[program["address"].partition("/")[0]]

    def fighter(name: str) -> str:
        try:
            found = fighter_called(name, [member.character for member in members])
        except RollError as error:
            raise RulesError([Problem(Place(str(party)), "error", "unknown-name", error.message)]) from None
        member = next(member for member in members if member.character is found)
        if member.system is not system:
            games = f"{member.system.short_name}, but {program['name']} is from {system.short_name}"
            raise RulesError([Problem(member.place, "error", "wrong-system", f"{found['name']} plays {games}.")])
        return found["id"]

    fighters = [member.character for member in members if member.system is system]
    return Matchup(system.game, fighters, fighter(by), fighter(at) if at else "", program, inputs)
