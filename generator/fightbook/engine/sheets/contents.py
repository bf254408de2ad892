"""A fighter in, what their sheet holds out. Their passing condition plays no part."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.fighting import YOU, Fighter, Game
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.learning.assessment import Assessment, Character, assess, price_text
from fightbook.engine.program.definition import Input, Program
from fightbook.engine.program.formulas import Formula, name_of, names_in
from fightbook.engine.program.inputs import plain
from fightbook.engine.program.rewriting import modified_value, public_name, walk
from fightbook.engine.program.text import in_sentence, shown_input
from fightbook.engine.results import Amount
from fightbook.engine.rolling.numbers import OwnNumber, own_numbers, shown_steps, target

from .tracks import Mark, Track, stats_behind, tracks

_MOST_COLUMNS = 7
_MOST_DESCRIBED = 20  # Of what can be learned next. A longer list has names and prices alone.
_NOT_GIVEN = "not given"
_AGAINST, _OTHER = "Against", "Other"


class Row(TypedDict):
    """A maneuver that is held, or a plain roll that the fighter can make."""

    id: str
    name: str
    times: int  # 0 for a plain roll.
    price: str  # Of all those times. Empty if it is free.
    numbers: list[OwnNumber]  # The one to go by is first: what it is declared by, or else the first to throw.
    against: str
    caveat: str  # That a throw borrows its dice from another stat.
    cells: list[str]  # Under the sheet's columns.
    warnings: list[str]


class Offer(TypedDict):
    id: str
    name: str
    price: str
    in_style: bool
    again: bool
    described: bool  # With its summary.


class Sheet(TypedDict):
    name: str
    style: str
    cost: str
    notes: str
    has: list[str]
    stats: list[Amount]
    tracks: list[Track]
    marks: list[Mark]
    warnings: list[str]
    columns: list[str]
    rows: list[Row]
    offers: list[Offer]


def sheet(
    game: Game,
    fighter: Character,
    programs: Mapping[str, Program],
    notes: str = "",
    offered: Sequence[str] | None = None,
) -> Sheet:
    """`programs` are by id, and include the fighter's maneuvers and the game's plain rolls.

    `offered` takes the place of what they can learn next.
    """
    syllabus, fresh = game["syllabus"], new_fighter(fighter, "#")
    scene, assessment = Scene(game, [fresh]), assess(syllabus, fighter)
    plain_rolls = [
        key
        for key, rules in scene.fighting["rolls"].items()
        if key not in syllabus["maneuvers"] and scene.holds(rules["offered"], "#")
    ]
    plain_rolls = [each for each in plain_rolls if _is_personal(scene, programs[each])]
    if (order := game["fighting"]["order"]) and not order["declared"] and order["roll"] not in syllabus["maneuvers"]:
        plain_rolls.append(order["roll"])
    rows = [
        _row(game, fresh, each, programs[each], assessment)
        for each in dict.fromkeys([*assessment["known"], *plain_rolls])
        if each in fighter["maneuvers"] or not _lacks_the_means(scene, each)
    ]
    rows = [row for row in rows if row["times"] or row["numbers"]]
    found, marks, tracked = tracks(scene, "#")
    standings = assessment["standings"]
    offered = assessment["next"] if offered is None else offered
    near = [each for each in offered if standings[each]["in_style"] or not fighter["style"]]
    return {
        "name": fighter["name"],
        "style": syllabus["styles"][fighter["style"]]["name"] if fighter["style"] else "",
        "cost": assessment["cost_text"],
        "notes": notes,
        "has": fighter["has"],
        "stats": _stats(scene, [programs[row["id"]] for row in rows], tracked, {each["label"] for each in found}),
        "tracks": found,
        "marks": marks,
        "warnings": [each["message"] for each in assessment["warnings"]],
        "columns": _tabulate(game, rows),
        "rows": rows,
        "offers": [
            {
                "id": each,
                "name": syllabus["maneuvers"][each]["name"],
                "price": price_text(syllabus, standings[each]["price"]),
                "in_style": standings[each]["in_style"],
                "again": standings[each]["times"] > 0,
                "described": each in near and len(near) <= _MOST_DESCRIBED,
            }
            for each in offered
        ],
    }


def _row(game: Game, fighter: Fighter, roll: str, program: Program, assessment: Assessment) -> Row:
    syllabus = game["syllabus"]
    inputs = (
        Fight.between(game, {roll: program}, [fighter])
        .exchange(Move("roll", fighter["id"], roll))
        .own_filling()
        .inputs()
    )
    numbers = sorted(own_numbers(program, inputs), key=lambda each: _rank(game, each))
    borrowed, caveat = _borrowed(game, fighter, program)
    for number in numbers:
        if number["name"] == borrowed:
            number["value"] = _NOT_GIVEN
    standing = assessment["standings"].get(roll)
    is_bought = standing and not (syllabus["maneuvers"][roll]["free"] or syllabus["maneuvers"][roll]["foes_only"])
    return {
        "id": roll,
        "name": program["name"],
        "times": max(standing["times"], 1) if standing else 0,
        "price": price_text(syllabus, standing["paid"]) if standing and is_bought else "",
        "numbers": numbers,
        "against": target(program, inputs) if numbers else "",
        "caveat": caveat,
        "cells": [],
        "warnings": [each["message"] for each in assessment["warnings"] if each["maneuver"] == roll],
    }


def _rank(game: Game, number: OwnNumber) -> tuple[bool, bool]:
    order = game["fighting"]["order"]
    is_declared_by = order and order["declared"] and number["name"] == order["value"]
    return not is_declared_by, not number["thrown"]


def _lacks_the_means(scene: Scene, roll: str) -> bool:
    """Whether it is offered only for something that the fighter doesn't hold, such as a weapon."""
    offered = scene.fighting["rolls"][roll]["offered"]
    holdings = {f"{YOU}.{spec['name']}" for spec in scene.game["syllabus"]["inputs"] if spec["type"] == "several"}
    return set() < set(names_in(offered)) <= holdings and not scene.holds(offered, "#")


def _is_personal(scene: Scene, program: Program) -> bool:
    """Whether a plain roll marks numbers that differ from one fighter to the next."""
    stats = {spec["name"] for spec in scene.game["syllabus"]["inputs"] if spec["whose"] == "you"}
    return any(step["worked"] for step in shown_steps(program)) and bool(stats & _behind_numbers(scene, program))


def _borrowed(game: Game, fighter: Fighter, program: Program) -> tuple[str, str]:
    """The throw of a stat that only copies another, whose dice would pass for its own, and a note that says so."""
    specs = {spec["name"]: spec for spec in game["syllabus"]["inputs"] if spec["whose"] == "you"}
    for step in shown_steps(program):
        spec = specs.get(name_of(step["value"]))
        copied = spec and not spec["main"] and spec["name"] not in fighter["stats"] and name_of(spec["default"])
        if spec and copied and copied in specs and step["kind"] == "roll":
            note = f"{spec['label']} is not given, so {in_sentence(specs[copied]['label'])} stands in."
            return public_name(step["name"]), note
    return "", ""


def _tabulate(game: Game, rows: list[Row]) -> list[str]:
    """Fills in the cells, and gives the headings. If there are too many numbers, the rarest share a column."""
    counts = Counter(each["label"] for row in rows for each in row["numbers"])
    common = [label for label, _ in counts.most_common(_MOST_COLUMNS - (len(counts) > _MOST_COLUMNS))]
    ranks = {each["label"]: _rank(game, each) for row in rows for each in row["numbers"]}
    labels = sorted(common, key=ranks.__getitem__)
    has_others, has_targets = len(labels) < len(counts), any(row["against"] for row in rows)
    for row in rows:
        values = {each["label"]: each["value"] for each in row["numbers"]}
        row["cells"] = [values.pop(label, "") for label in labels]
        row["cells"] += [", ".join(f"{label} {value}" for label, value in values.items())] * has_others
        row["cells"] += [row["against"]] * has_targets
    return labels + [_OTHER] * has_others + [_AGAINST] * has_targets


def _stats(scene: Scene, programs: list[Program], tracked: set[str], track_labels: set[str]) -> list[Amount]:
    """Those that were given, and the defaults that the numbers rest on, less any that a track gives."""
    syllabus, given = scene.game["syllabus"], scene.profile("#").fighter["stats"]
    values = given | {name: plain(value, scene.die) for name, value in scene.profile("#").stats.items()}
    needed = {name for program in programs for name in _behind_numbers(scene, program)}

    def stands_in(spec: Input) -> bool:
        if spec["whose"] != "you" or spec["type"] == "yes-no" or "known" in spec or spec["name"] not in values:
            return False
        is_copy = bool(names_in(spec["default"]))
        return (spec["main"] or (spec["name"] in needed and not is_copy)) and values[spec["name"]] not in (0, "none")

    specs = {spec["name"]: spec for spec in [*syllabus["inputs"], *syllabus["roll_stats"]]}
    return [
        {"label": spec["label"], "value": shown_input(spec, values[name])}
        for name, spec in specs.items()
        if (name in given or stands_in(spec))
        and (spec["main"] or name not in tracked)
        and spec["label"] not in track_labels
    ]


def _behind_numbers(scene: Scene, program: Program) -> set[str]:
    """Every name that goes into a roll's numbers."""
    sources: dict[str, list[Formula]] = {spec["name"]: [spec["default"]] for spec in program["inputs"]}
    fills = {spec["name"]: spec["fill"] for spec in program["inputs"] if "fill" in spec}
    for step in walk(program["steps"]):
        if step["kind"] == "roll":
            sources[step["name"]] = [modified_value(step), step["against"] or 0]
        elif step["kind"] == "let" or step["kind"] == "table":
            sources[step["name"]] = [modified_value(step) if step["kind"] == "let" else step["value"]]
    found: set[str] = set()
    pending = [step["name"] for step in shown_steps(program)]
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += [*names_in(*sources.get(name, ())), *stats_behind(scene, [fills.get(name, 0)])]
    return found
