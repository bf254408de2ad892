"""A system's sample foes, read as a party file's characters are."""

from collections.abc import Mapping

from fightbook.engine.fighters.characters import CharacterReader
from fightbook.engine.fighters.fighting import SampleFoe
from fightbook.engine.learning.assessment import Syllabus
from fightbook.rules.problems import Problem
from fightbook.rules.reading.files import Source
from fightbook.rules.reading.nodes import Map, place_along

from .context import Context


class _FoeReader(CharacterReader):
    keys = (*CharacterReader.keys, "summary")


def sample_foes(context: Context, sources: Mapping[str, Source], syllabus: Syllabus) -> list[SampleFoe]:
    foes: list[SampleFoe] = []
    reader = _FoeReader({syllabus["system"]: syllabus})
    for key, source in sources.items():
        reader.faults, node = [], source.node
        reading = reader.character({**node, "system": syllabus["system"]} if isinstance(node, Map) else node)
        for fault in reader.faults:
            place = place_along(node, source.place, fault.trail)
            context.report_unless_house_ruled(Problem(place, "error", fault.rule, fault.message))
        if reading:
            summary = reading.fields["summary"][1]
            foes.append({**reading.character, "id": key, "summary": summary if isinstance(summary, str) else ""})
    return foes
