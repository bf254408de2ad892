"""A system's rules of learning, in the form that the engine reads."""

from fightbook.engine.learning.assessment import Syllabus

from .model import System

# Every page of a system asks for its syllabus. Holding the system here keeps its id from being reused.
_latest: dict[str, tuple[System, Syllabus]] = {}


def syllabus(system: System) -> Syllabus:
    if system.id not in _latest or _latest[system.id][0] is not system:
        _latest[system.id] = (system, _compile(system))
    return _latest[system.id][1]


def _compile(system: System) -> Syllabus:
    inputs = [*(spec for program in system.programs().values() for spec in program["inputs"]), *system.inputs]
    return {
        "system": system.id,
        "name": system.short_name,
        "aliases": [system.name],
        "die": system.die,
        "unit": system.learning.unit if system.learning else "",
        "units": system.learning.units if system.learning else "",
        "inputs": system.inputs,
        "known_inputs": list({spec["name"]: spec for spec in inputs if spec.get("known")}.values()),
        "maneuvers": {
            maneuver.id: {
                "name": maneuver.name,
                "aliases": list(maneuver.aliases),
                "cost": maneuver.cost,
                "free": maneuver.free,
                "max_times": maneuver.max_times,
                "requires": [*maneuver.gates, *maneuver.requires],
            }
            for maneuver in system.maneuvers.values()
        },
        "styles": {
            style.id: {
                "name": style.name,
                "aliases": list(style.aliases),
                "prices": style.prices,
                "also_allows": list(style.also_allows),
            }
            for style in system.styles.values()
        },
    }
