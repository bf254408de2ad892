"""A system's sample foes, read as a party file's characters are."""

from collections.abc import Mapping

from fightbook.engine.fighters.characters import CharacterReader
from fightbook.engine.fighters.fighting import SampleFoe
from fightbook.engine.learning.assessment import Syllabus
from fightbook.rules.problems import Report
from fightbook.rules.reading.files import Source
from fightbook.rules.reading.nodes import Map, place_along


class _FoeReader(CharacterReader):
    keys = (*CharacterReader.keys, "summary")


def sample_foes(
    sources: Mapping[str, Source], syllabus: Syllabus, has_house_rules: bool, report: Report
) -> list[SampleFoe]:
    foes: list[SampleFoe] = []
    reader = _FoeReader({syllabus["system"]: syllabus})
    for key, source in sources.items():
        reader.faults, node = [], source.node
        reading = reader.character({**node, "system": syllabus["system"]} if isinstance(node, Map) else node)
        # A shipped foe goes without whatever a house rule has taken away.
        if not (has_house_rules and source.place.is_shipped):
            for fault in reader.faults:
                report.error(place_along(node, source.place, fault.trail), fault.rule, fault.message)
        if reading:
            summary = reading.fields["summary"][1]
            foes.append({**reading.character, "id": key, "summary": summary if isinstance(summary, str) else ""})
    return foes
