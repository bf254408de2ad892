"""A character as a stat block: the same numbers for everyone in a game, as they stand in a fight."""

import re
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.engine.fighters.fighting import YOU
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.status import badges
from fightbook.engine.learning.assessment import Character
from fightbook.engine.program.definition import Input
from fightbook.engine.program.formulas import name_of, names_in
from fightbook.engine.program.inputs import defaults
from fightbook.engine.program.text import capitalized, in_sentence, shown_input
from fightbook.engine.results import Amount
from fightbook.engine.sheets.contents import Figures, figures
from fightbook.engine.sheets.means import ME, RoughMeans
from fightbook.engine.sheets.notes import impersonal
from fightbook.rules.model import Maneuver, Roll, Style, System

from .entries import NO_VALUE

_ROLL = "Roll"
_FULL = re.compile(r"\b(\d+)/\1\b")
_MEASURE = re.compile(r"(.+) in (meter|metre|yard|square|pound|kilogram)s")
_MOST_COLUMNS = 4
_LONGEST_CELL = 12  # Of a value. A longer one is a phrase, and goes among the traits.


class Throws(NamedTuple):
    """Moves that have the same numbers."""

    moves: list[Roll]
    cells: list[str]
    others: str  # The numbers that have no column.


class StatBlock(NamedTuple):
    name: str
    summary: str
    style: Style | None
    badges: list[str]  # Those of a fresh fighter: "HP 12".
    stats: list[Amount]
    traits: list[Amount]  # Whatever else sets this one apart. One that is simply so has no value.
    columns: list[str]
    throws: list[Throws]
    notes: list[Amount]  # What the numbers of some moves assume or leave out.
    picks: list[tuple[Maneuver, int]]  # Those with no numbers of their own, or held more than once.
    has: list[str]


def stat_block(system: System, character: Character, only: Container[str] | None = None) -> StatBlock:
    """`only` keeps to the numbers of these moves."""
    means = RoughMeans(system.game, character, system.programs())
    scene, given = means.scene, character["stats"]
    values = defaults(system.inputs, given, system.die) | given
    shown = badges(scene, ME)
    specs = _without_badges(scene, [*system.inputs, *system.syllabus["roll_stats"]], shown)
    fixed = _fixed_stats(system)
    stats: list[Amount] = []
    traits: list[Amount] = []
    for spec in specs:
        if (name := spec["name"]) not in fixed and name not in given:
            continue
        label, value = impersonal(spec["label"]), shown_input(spec, values[name])
        if name in fixed and len(value) <= _LONGEST_CELL:
            stats.append({"label": label, "value": NO_VALUE if value == "none" else value})
        elif value not in ("No", "none", "0"):
            traits.append(_trait(label, value))
    rows = _rows(system, means, only)
    columns, throws = _throws(system, rows, shown)
    caveats = grouped((" ".join(row.caveats), row.program["name"]) for row in rows.values() if row.caveats)
    thrown = {move.id for each in throws for move in each.moves}
    return StatBlock(
        name=character["name"],
        summary=str(character.get("summary", "")),
        style=system.styles.get(character["style"]),
        badges=[_FULL.sub(r"\1", badge) for badge in shown],
        stats=stats,
        traits=sorted(traits, key=lambda each: not each["value"]),
        columns=columns,
        throws=throws,
        notes=[{"label": ", ".join(names), "value": text} for text, names in caveats.items()],
        picks=[(system.maneuvers[key], n) for key, n in character["maneuvers"].items() if n > 1 or key not in thrown],
        has=character["has"],
    )


def _without_badges(scene: Scene, specs: list[Input], shown: list[str]) -> list[Input]:
    """A badge has the final number: "AC 5" takes the place of "Base AC", and "HP 9/9" of the hit points."""
    showing = [each for each in scene.conditions.values() if scene.holds(each.get("shown_when", False), ME)]
    quoted = names_in(*(part["formula"] for each in showing for part in each["shown"] if "formula" in part))
    quoted += [name_of(each["field"]["default"]) for each in showing]
    named = tuple(f" {badge.rpartition(' ')[0]}" for badge in shown)
    return [spec for spec in specs if not (f" {spec['label']}".endswith(named) or f"{YOU}.{spec['name']}" in quoted)]


def _trait(label: str, value: str) -> Amount:
    """A form asks for "Height in meters". A stat block says "Height 3 meters"."""
    if measure := _MEASURE.fullmatch(label):
        return {"label": measure[1], "value": f"{value} {measure[2]}{'s' * (value != '1')}"}
    listed = capitalized(", ".join(map(in_sentence, value.split(", "))))
    return {"label": label, "value": "" if value == "Yes" else listed}


def _fixed_stats(system: System) -> set[str]:
    """The stats that most of the game's sample foes are given or, with too few to tell, its main ones."""
    given = Counter(name for foe in system.foes for name, value in foe["stats"].items() if value not in (0, "0"))
    own = [spec for spec in system.inputs if spec["whose"] == "you" and spec["type"] in ("number", "dice", "choice")]
    if len(system.foes) < 2:
        return {spec["name"] for spec in own if spec["main"]}
    return {spec["name"] for spec in own if 2 * given[spec["name"]] > len(system.foes)}


def _rows(system: System, means: RoughMeans, only: Container[str] | None) -> dict[str, Figures]:
    """The numbers of the fighter's maneuvers, attacks and answers. A skill check is nobody's move."""

    def is_move(key: str) -> bool:
        rules = system.fighting["rolls"][key]
        is_in_play = key in system.maneuvers or rules["aimed"] or bool(rules["reaction"])
        return is_in_play and rules["offered"] is not False and rules["role"] != "tool"

    rows = {key: figures(means, key) for key in means.rolls() if is_move(key) and (only is None or key in only)}
    return {key: row for key, row in rows.items() if row.numbers}


def _throws(system: System, rows: dict[str, Figures], shown: list[str]) -> tuple[list[str], list[Throws]]:
    """Attacks come first. The throw that decides a move is under one heading, be it an attack, a parry or an escape."""
    rolls: dict[str, Roll] = {**system.rolls, **system.maneuvers}
    rules = system.fighting["rolls"]
    thrown = {key: [each["label"] for each in row.numbers if each["thrown"]] for key, row in rows.items()}
    # Most often the damage, which a move that can't miss throws first.
    later = Counter(label for key, labels in thrown.items() if rules[key]["harms"] for label in labels[1:])
    follows = [label for label, _ in later.most_common(1)]
    alike: dict[tuple[tuple[str, str, str], ...], list[Roll]] = {}
    for key in sorted(rows, key=lambda key: (rules[key]["role"] == "reaction", set(follows).isdisjoint(thrown[key]))):
        deciding = [label for label in thrown[key][:1] if label not in follows]
        numbers = tuple(
            (_ROLL if each["label"] in deciding else each["label"], each["label"], each["value"])
            for each in rows[key].numbers
        )
        alike.setdefault(numbers, []).append(rolls[key])
    counts = Counter(heading for numbers in alike for heading, _, _ in numbers)
    # A nearly empty column would only squeeze the others.
    common = [
        heading for heading, count in counts.most_common() if 2 * count > len(alike) or heading in (_ROLL, *follows)
    ]
    in_order = (heading for numbers in sorted(alike, key=len, reverse=True) for heading, _, _ in numbers)
    columns = [heading for heading in dict.fromkeys(in_order) if heading in common[:_MOST_COLUMNS]]
    throws = []
    for numbers, moves in alike.items():
        cells = {heading: value for heading, _, value in numbers}
        others = [f"{in_sentence(heading)} {value}" for heading, value in cells.items() if heading not in columns]
        if len(others) < len(numbers):
            others = [each for each in others if each not in shown]  # A block needn't repeat the AC.
        throws.append(Throws(moves, [cells.get(heading, "") for heading in columns], ", ".join(others)))
    return columns, throws
