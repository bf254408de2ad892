"""rules.json: the rulebook for other programs."""

from typing import Any

from fightbook.engine.addresses import entry_url, system_url
from fightbook.engine.learning.requirements import as_written
from fightbook.rules.model import Change, Entry, Maneuver, Roll, Rulebook, System


def export(book: Rulebook) -> dict[str, Any]:
    return {
        "format": 1,
        "systems": {key: _system(system) for key, system in book.systems.items()},
        "house_rules": [_change(change) for change in book.changes],
    }


def _change(change: Change) -> dict[str, Any]:
    return {key: value for key, value in vars(change).items() if key != "telling"}


def _system(system: System) -> dict[str, Any]:
    return {
        "name": system.name,
        "url": system_url(system.id),
        "summary": system.summary,
        "credit": system.credit,
        "maneuvers": {key: _maneuver(maneuver) for key, maneuver in system.maneuvers.items()},
        "styles": {
            key: _entry(style) | {"maneuvers": list(style.prices), "prices": style.prices, "cost": style.cost}
            for key, style in system.styles.items()
        },
        "rolls": {key: _roll(roll) for key, roll in system.rolls.items()},
        "chapters": {key: _entry(chapter) for key, chapter in system.chapters.items()},
        "tables": {
            key: _entry(table) | {"headings": list(table.headings), "rows": [list(row) for row in table.rows]}
            for key, table in system.tables.items()
        },
        "glossary": {key: _entry(term) for key, term in system.terms.items()},
    }


def _entry(entry: Entry) -> dict[str, Any]:
    return {
        "name": entry.name,
        "aliases": list(entry.aliases),
        "url": entry_url(entry.ref),
        "summary": entry.summary,
        "text": entry.text,
        "rulings": [ruling._asdict() for ruling in entry.rulings],
    }


def _roll(roll: Roll) -> dict[str, Any]:
    inputs = [spec["name"] for spec in roll.program["inputs"]]
    return _entry(roll) | {"tags": list(roll.tags), "inputs": inputs, "outcomes": list(roll.program["outcomes"])}


def _maneuver(maneuver: Maneuver) -> dict[str, Any]:
    return _roll(maneuver) | {
        "kind": maneuver.kind,
        "stats": {name: stat.exported for name, stat in maneuver.stats.items()},
        "requires": [as_written(requirement) for requirement in maneuver.requires],
        "again": [
            {"cost": each["cost"], "requires": list(map(as_written, each["requires"]))} for each in maneuver.again
        ],
        "unlocks": list(maneuver.unlocks),
        "styles": list(maneuver.styles),
        "free": maneuver.free,
        "foes_only": maneuver.foes_only,
        "max_times": maneuver.max_times,
        "cost": maneuver.cost,
    }
