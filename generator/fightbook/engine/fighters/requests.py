"""What the browser asks about fighters. A fault doesn't stop an answer: it comes with it, for the page to place."""

from collections.abc import Callable
from typing import Any

from fightbook.engine.learning.assessment import Syllabus, assess, price_text
from fightbook.engine.odds.curves import Curves, curves
from fightbook.engine.program.definition import Plain, Program
from fightbook.engine.program.inputs import defaults

from .changes import act, overrule, refresh
from .characters import CharacterReader, outside_requirements
from .fighting import Fighter, Game
from .links import fragment, read_fragment
from .matchup import Matchup
from .party import PartyReader, save_party
from .scene import Scene
from .sheets.contents import sheet
from .sheets.foes import foe_blocks
from .status import conditions, offers
from .turns import next_round, take_turn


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


def on_fighters(handler: Callable[..., object]) -> Callable[..., object]:
    return lambda game, fighters, **request: handler(Scene(game, fighters), **request)


def between_fighters(
    do: str,
    handler: Callable[..., Any],
    game: Game,
    fighters: list[Fighter],
    by: str,
    program: Program,
    inputs: dict[str, Plain],
    at: str | None = None,
    **request: Any,
) -> object:
    """Any request about a roll, with two fighters filling what its inputs leave out."""
    matchup = Matchup(game, fighters, by, at or "", program, inputs)
    if do.startswith("roll"):
        result = handler(program, matchup.inputs, on_effect=matchup.apply, **request)
        if "outcome" not in result:
            matchup.name_foe(result["steps"])
            return result
        # With these inputs the same dice give the same roll, whatever becomes of the fighters.
        return {"event": matchup.finish(result), "inputs": matchup.inputs, **result}
    result = handler(program, matchup.inputs, **request)
    if do == "form":
        result["defaults"] |= matchup.filled
        result |= {"filled": list(matchup.filled), "warnings": matchup.warnings()}
    return result


def curves_between(game: Game, fighters: list[Fighter], by: str, at: str | None = None, **request: Any) -> Curves:
    return curves(filled=lambda program, typed: Matchup(game, fighters, by, at or "", program, typed).inputs, **request)


HANDLERS: dict[str, Callable[..., object]] = {
    "curves": curves_between,
    "character": character,
    "open_party": open_party,
    "open_link": open_link,
    "save_party": save_party,
    "sheet": sheet,
    "foe_blocks": foe_blocks,
    "conditions": on_fighters(conditions),
    "offers": on_fighters(offers),
    "overrule": on_fighters(overrule),
    "act": on_fighters(act),
    "refresh": on_fighters(refresh),
    "turn": on_fighters(take_turn),
    "next_round": on_fighters(next_round),
}
