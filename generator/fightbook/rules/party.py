"""A party file in, checked and assessed characters out."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from fightbook.engine.fighters.characters import CharacterReader, Reading, Trail
from fightbook.engine.learning.assessment import Assessment, Character, assess
from fightbook.engine.names import slug

from .model import Rulebook, System
from .problems import Place, Problem, Report
from .reading.nodes import Map, Seq
from .reading.yaml_reader import read_yaml


@dataclass(frozen=True)
class Member:
    character: Character
    system: System
    place: Place
    assessment: Assessment
    warnings: list[Problem]  # The assessment's, each at the pick that it is about.


def read_party(path: Path, book: Rulebook) -> list[Member]:
    """Raises RulesError for anything that can't be understood. A pick against the rules is only a warning."""
    report = Report()
    document = read_yaml(path, report, shown_as=str(path))
    report.raise_if_errors()

    def place_of(trail: Trail) -> Place:
        node: Any = document
        place = Place(str(path))
        for step in trail:
            if isinstance(node, Seq) or (isinstance(node, Map) and step in node):
                place, node = node.place_of(step), cast(Any, node)[step]
        return place

    reader = CharacterReader({system.id: system.syllabus for system in book.systems.values()})
    readings = reader.party(document)
    for fault in reader.faults:
        report.error(place_of(fault.trail), fault.rule, fault.message)

    # Each character's handout is a file named after them.
    first_named: dict[str, Reading] = {}
    for reading in readings:
        name = reading.character["name"]
        if name and (first := first_named.setdefault(slug(name), reading)) is not reading:
            earlier = f"'{first.character['name']}' on line {place_of(first.trail).line}"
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
