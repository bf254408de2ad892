"""What the browser asks about fighters. A fault doesn't stop an answer: it comes with it, for the page to place."""

from collections.abc import Callable
from typing import Any

from .fight.requests import HANDLERS as FIGHT_HANDLERS
from .fighters.characters import CharacterReader, outside_requirements
from .fighters.fighting import Fighter, Game
from .fighters.links import fragment, read_fragment
from .fighters.party import PartyReader, save_party
from .fighters.scene import Scene
from .fighters.status import conditions
from .fighters.updates import update_of
from .learning.assessment import Syllabus, assess, price_text
from .program.inputs import defaults
from .sheets.contents import sheet
from .sheets.foes import foe_blocks
from .simulation.requests import HANDLERS as SIMULATION_HANDLERS


def character(syllabus: Syllabus, written: dict[str, object]) -> dict[str, Any]:
    """Everything that follows from a character as the form holds it."""
    reader = CharacterReader({syllabus["system"]: syllabus})
    reading = reader.character({key: value for key, value in written.items() if key in reader.keys})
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
        "fragment": fragment(found),
    }


def open_party(games: dict[str, Game], document: object, id_prefix: str = "#") -> dict[str, Any]:
    reader = PartyReader(games, id_prefix)
    fighters = [listed.fighter for listed in reader.fighters(document)]
    return {"characters": fighters, "faults": [fault._asdict() for fault in reader.faults]}


def open_link(games: dict[str, Game], text: str, id_prefix: str = "#") -> dict[str, Any]:
    return open_party(games, {"characters": [read_fragment(text)]}, id_prefix)


def conditions_of(game: Game, fighters: list[Fighter], **request: Any) -> object:
    return conditions(Scene(game, fighters), **request)


HANDLERS: dict[str, Callable[..., object]] = {
    "character": character,
    "open_party": open_party,
    "open_link": open_link,
    "save_party": save_party,
    "update_of": update_of,
    "sheet": sheet,
    "foe_blocks": foe_blocks,
    "conditions": conditions_of,
    **FIGHT_HANDLERS,
    **SIMULATION_HANDLERS,
}
