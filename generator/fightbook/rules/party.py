"""A party file in, checked and assessed characters out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fightbook.engine.errors import RollError
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.matchup import Matchup
from fightbook.engine.fight.turn import USUAL, Move
from fightbook.engine.fighters.fighting import Fighter
from fightbook.engine.fighters.party import Listed, PartyReader, defense_called, fighter_called
from fightbook.engine.learning.assessment import Assessment, assess
from fightbook.engine.names import slug
from fightbook.engine.program.definition import Program

from .load import Checked, check
from .lookup import find_system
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
        name = character["name"]
        warnings = [
            Problem(place_of(picks[each["maneuver"]]), "warning", each["rule"], f"{name}: {each['message']}")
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


class Pairing(NamedTuple):
    """Who makes a roll, as a command or a program names them."""

    party: Path | str | None = None
    by: str | None = None
    at: str | None = None
    defense: str | None = None
    overrule: bool = False


def find_matchup(book: Rulebook, program: Program, inputs: Mapping[str, object], pairing: Pairing) -> Matchup | None:
    """None if no fighter is named."""
    party, by, at, defense, overrule = pairing
    if not (party or by or at or defense):
        return None
    if not (party and by):
        raise FightbookError("A roll between fighters needs both a party file and the name of the one who rolls.")
    if defense and not at:
        raise FightbookError("A defense needs the name of the target who makes it.")
    system_id, _, roll = program["address"].partition("/")
    members, system = read_party(Path(party), book), book.systems[system_id]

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

    answer = defense_called(system.game, defense) if defense else USUAL
    move = Move("roll", fighter(by), roll, fighter(at) if at else "", answer, inputs=inputs, overrule=overrule)
    return Matchup(_between(members, system), move)


def find_fight(book: Rulebook, party: Path | str, system: str | None) -> Fight:
    """The party file's fighters of one game, before their fight starts."""
    members = read_party(Path(party), book)
    games = list(dict.fromkeys(member.system.id for member in members))
    if not system and len(games) > 1:
        raise FightbookError(f"{party} has fighters of several games. Name the system: {', '.join(games)}.")
    chosen = find_system(book, system or games[0])
    if len({member.character["side"] for member in members if member.system is chosen}) < 2:
        raise FightbookError(
            f"A fight needs {chosen.short_name} fighters on two sides. In {party}, give some 'side: foes'."
        )
    return _between(members, chosen)


def _between(members: list[Member], system: System) -> Fight:
    fighters = [member.character for member in members if member.system is system]
    return Fight.between(system.game, system.programs(), fighters)
