"""A character as a stat block."""

from collections import Counter
from dataclasses import dataclass
from itertools import compress

from fightbook.engine.learning.assessment import Character
from fightbook.engine.program.formulas import names_in
from fightbook.engine.program.inputs import defaults
from fightbook.engine.program.text import shown_input
from fightbook.engine.results import Amount
from fightbook.engine.sheets.foes import impersonal
from fightbook.rules.model import Maneuver, Style, System


@dataclass(frozen=True)
class StatBlock:
    name: str
    summary: str
    style: Style | None
    stats: list[Amount]
    traits: list[Amount]  # Those that are yes or no.
    nouns: str  # What the game calls the picks.
    picks: list[tuple[Maneuver, int]]  # With the times that each is held.
    has: list[str]


def stat_block(system: System, character: Character) -> StatBlock:
    """It has the stats that they are given, and those that several sample foes are, unless they come to nothing.

    A minor stat that only copies another is left out: a goblin without a shield has no shield damage.
    """
    given, syllabus = character["stats"], system.syllabus
    values = defaults(system.inputs, given, system.die) | given
    usual = {name for name, foes in Counter(name for foe in system.foes for name in foe["stats"]).items() if foes > 1}
    usual -= {spec["name"] for spec in system.inputs if names_in(spec["default"]) and not spec["main"]}
    listed = [
        spec
        for spec in (*system.inputs, *syllabus["roll_stats"])
        if (name := spec["name"]) in given or (name in usual and _is_amount(values.get(name)))
    ]
    cells: list[Amount] = [
        {"label": impersonal(spec["label"]), "value": shown_input(spec, values[spec["name"]])} for spec in listed
    ]
    is_trait = [spec["type"] == "yes-no" for spec in listed]
    return StatBlock(
        name=character["name"],
        summary=str(character.get("summary", "")),
        style=system.styles.get(character["style"]),
        stats=[cell for cell, trait in zip(cells, is_trait, strict=True) if not trait],
        traits=list(compress(cells, is_trait)),
        nouns=system.nouns,
        picks=[(system.maneuvers[key], times) for key, times in character["maneuvers"].items()],
        has=character["has"],
    )


def _is_amount(value: object) -> bool:
    return bool(value) and str(value)[0].isdigit()
