"""What the browser asks about characters. A fault doesn't stop an answer: it comes with it, for the page to place."""

from typing import Any

from fightbook.engine.learning.assessment import Syllabus, assess, price_text
from fightbook.engine.program.formulas import Formula
from fightbook.engine.program.inputs import defaults
from fightbook.engine.rolling.worked import worked_out

from .characters import CharacterReader, outside_requirements
from .links import fragment, read_fragment


def character(syllabus: Syllabus, written: object, resources: list[Formula]) -> dict[str, Any]:
    """Everything that follows from a character as the form holds it."""
    reader = CharacterReader({syllabus["system"]: syllabus})
    reading = reader.character(written)
    faults = [fault._asdict() for fault in reader.faults]
    if not reading:
        return {"character": None, "faults": faults}
    found, specs, die = reading.character, syllabus["inputs"], syllabus["die"]
    assessment = assess(syllabus, found)
    return {
        "character": found,
        "faults": faults,
        "assessment": assessment,
        "prices": {name: price_text(syllabus, each["price"]) for name, each in assessment["standings"].items()},
        "stats": defaults(specs, found["stats"], die),
        "outside": outside_requirements(syllabus),
        "boxes": [worked_out(formula, specs, assessment["inputs"], die) for formula in resources],
        "fragment": fragment(found),
    }


def open_party(syllabi: dict[str, Syllabus], document: object) -> dict[str, Any]:
    reader = CharacterReader(syllabi)
    characters = [reading.character for reading in reader.party(document)]
    return {"characters": characters, "faults": [fault._asdict() for fault in reader.faults]}


def open_link(syllabi: dict[str, Syllabus], text: str) -> dict[str, Any]:
    return open_party(syllabi, {"characters": [read_fragment(text)]})
