"""A fighter in, what their sheet holds out. Their passing condition plays no part."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.fighting import Game
from fightbook.engine.learning.assessment import Assessment, Character, assess, price_text
from fightbook.engine.program.definition import Program
from fightbook.engine.program.rewriting import walk
from fightbook.engine.results import Amount
from fightbook.engine.rolling.numbers import OwnNumber, own_numbers, target

from .answers import Answer, answers
from .conditions import Part, explanation, parts_of_conditions, to_tick
from .means import ME, TWIN, Means
from .notes import Note, impersonal, note
from .results import results
from .stats import against_any_foe, assumptions, rests_on_the_moment, stats
from .tracks import Track, at_the_end, tracks_of
from .turn import budget, budget_note, diceless, first_option, move_cost, order_note

_MOST_COLUMNS = 7
_MOST_DESCRIBED = 20  # Of what can be learned next. A longer list has names and prices alone.
_AGAINST, _OTHER, _COSTS = "Against", "Other", "Costs"


class Row(TypedDict):
    """A maneuver that is held, or a plain roll that the fighter can make."""

    id: str
    name: str
    times: int  # 0 for a plain roll.
    price: str  # Of all those times. Empty if it is free.
    numbers: list[OwnNumber]  # The one to go by is first: what it is declared by, or else the first to throw.
    against: str
    caveat: str  # What the numbers take for granted, and why the move is refused as the fight opens.
    cost: str
    is_move: bool  # It has a line under "Your turn".
    comes_up: bool  # It is not open to them until something has happened.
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
    stats: list[Amount]  # One that is simply so has no value.
    assumed: list[Amount]  # The game's defaults, for stats that play needs and nobody gave.
    tracks: list[Track]
    warnings: list[str]
    columns: list[str]
    rows: list[Row]  # All whose rules are printed.
    order: list[Note]  # Before the table of moves.
    turn: list[Note]  # After it.
    attack: str  # The id of their plainest one.
    answers: list[Answer]
    attacked: list[Note]
    hurt: list[Note]
    harm_tables: list[str]  # By `Entry.ref`.
    explained: list[str]  # In lower case: names that need no term of the glossary beside them.
    offers: list[Offer]


def sheet(game: Game, fighter: Character, programs: Mapping[str, Program], notes: str = "") -> Sheet:
    """`programs` are by id, and include the fighter's maneuvers and the game's plain rolls."""
    return sheet_for(Means(game, fighter, programs), notes)


def sheet_for(means: Means, notes: str = "", offered: Sequence[str] | None = None, defense: str = "") -> Sheet:
    """`offered` takes the place of what the fighter can learn next, and `defense` of the game's usual answer."""
    fighter, syllabus, order = means.fighter, means.syllabus, means.fighting["order"]
    assessment = assess(syllabus, fighter)
    rows = {key: _row(means, key, assessment) for key in [*means.rolls(), *([order["roll"]] if order else [])]}
    parts = parts_of_conditions(means)
    tracks = dict(tracks_of(means, parts))
    initiative = [each["value"] for each in rows[order["roll"]]["numbers"]][:1] if order else []
    allowance, by_part = _notes(means, parts, tracks)
    given, assumed = stats(means, list(rows), tracks)
    standings = assessment["standings"]
    offered = assessment["next"] if offered is None else offered
    near = [each for each in offered if standings[each]["in_style"] or not fighter["style"]]
    explained = [row["name"] for row in rows.values()] + [each["label"] for part in by_part.values() for each in part]
    return {
        "name": fighter["name"],
        "style": syllabus["styles"][fighter["style"]]["name"] if fighter["style"] else "",
        "cost": assessment["cost_text"],
        "notes": notes,
        "has": fighter["has"],
        "stats": given,
        "assumed": assumed,
        "tracks": list(tracks.values()),
        "warnings": [each["message"] for each in assessment["warnings"]],
        "columns": _tabulate(means, [row for row in rows.values() if row["is_move"]]),
        "rows": list(rows.values()),
        "order": [order_note(means, "".join(initiative)), allowance],
        "turn": by_part["turn"],
        "attack": attack.what if (attack := means.attack()) else "",
        "answers": answers(means, {key: _numbers_in_a_line(row) for key, row in rows.items()}, defense),
        "attacked": by_part["attacked"],
        "hurt": by_part["hurt"],
        "harm_tables": _harm_tables(means),
        "explained": [name.lower() for name in explained],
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


def _numbers_in_a_line(row: Row) -> str:
    """Such as "1d20+3 against 11, AC 7". A roll called Parry needs no label on its parry."""
    said = [
        each["value"] if each["label"] == row["name"] else f"{each['label']} {each['value']}".replace(" ", "\xa0")
        for each in row["numbers"]
    ]
    if any(map(str.isdigit, row["against"])):  # That a defense meets the attack goes without saying.
        said[0] += f" against {row['against']}"
    return ", ".join(said)


class Figures(NamedTuple):
    """A roll as this fighter makes it, against any foe."""

    program: Program
    inputs: Mapping[str, object]
    numbers: list[OwnNumber]
    caveats: list[str]


def figures(means: Means, roll: str) -> Figures:
    program, rules = means.programs[roll], means.fighting["rolls"][roll]
    inputs = Fight(means.scene, means.programs).exchange(Move("roll", ME, roll)).own_filling().inputs()
    program, left_out = against_any_foe(program, inputs, rules["role"] == "action")
    if not rules["aimed"] and rules["role"] == "action" and rests_on_the_moment(program):
        return Figures(program, inputs, [], [])
    numbers = sorted(own_numbers(program, inputs), key=lambda each: _rank(means, each))
    for number in numbers:
        if number["label"].startswith("Your "):
            number["label"] = impersonal(number["label"])
    return Figures(program, inputs, numbers, [*assumptions(means, program, inputs), *left_out])


def _row(means: Means, roll: str, assessment: Assessment) -> Row:
    program, inputs, numbers, caveats = figures(means, roll)
    syllabus, rules, standing = means.syllabus, means.fighting["rolls"][roll], assessment["standings"].get(roll)
    is_bought = standing and not (syllabus["maneuvers"][roll]["free"] or syllabus["maneuvers"][roll]["foes_only"])
    is_move, option = means.may_make(rules), first_option(means, roll)
    comes_up = not means.scene.holds(rules["offered"], ME, TWIN)
    if is_move and option.refusal and not comes_up:
        caveats.append(f"Not at first: {option.refusal}")
    return {
        "id": roll,
        "name": program["name"],
        "times": max(standing["times"], 1) if standing else 0,
        "price": price_text(syllabus, standing["paid"]) if standing and is_bought else "",
        "numbers": numbers,
        "against": target(program, inputs) if numbers else "",
        "caveat": " ".join(caveats),
        "cost": move_cost(means, option) if is_move else "",
        "is_move": is_move,
        "comes_up": comes_up,
        "cells": [],
        "warnings": [each["message"] for each in assessment["warnings"] if each["maneuver"] == roll],
    }


def _notes(means: Means, parts: dict[str, Part], tracks: dict[str, Track]) -> tuple[Note, dict[Part, list[Note]]]:
    """What a round gives, and the notes of each part. A condition's help is said once, where it is first wanted."""
    conditions = means.conditions
    helps = {
        name: explanation(means, name)
        for name, condition in conditions.items()
        if (name in parts and parts[name] != "hurt") or (condition["hidden"] and condition["field"]["help"])
    }
    found: dict[Part, list[Note]] = {"turn": [*results(means), *diceless(means, helps)], "attacked": [], "hurt": []}
    given = [cost["condition"] for cost in budget(means)]
    given += sorted({each for name in given for each in means.sources(name)} & parts.keys())
    said = [text for name in given if (text := helps.pop(name, ""))]
    allowance = budget_note(means, *said)
    if (order := means.fighting["order"]) and order["declared"] in given and said:
        allowance = note("Actions", *said)  # The help says how many may be declared.
    for name, part in parts.items():
        field = conditions[name]["field"]
        text = explanation(means, name) if part == "hurt" else helps.get(name, "")
        if name in tracks and not field["help"]:
            text = at_the_end(means, name, tracks[name])
        each = note(field["label"], text)
        if part == "hurt" and name not in tracks and not conditions[name]["worked_out"]:
            each["boxes"] = to_tick(means, name)
            each["blank"] = not each["boxes"]
        elif text and conditions[name]["holds_fighter"]:
            each["blank"] = True  # A label such as "Ready to lock" ends in a name.
        if text or each["boxes"] or each["blank"]:
            found[part].append(each)
    return allowance, found


def _harm_tables(means: Means) -> list[str]:
    """The tables in which a blow's margin is looked up, where harm goes by levels."""
    harm, attack = means.conditions.get(means.fighting["harm"]), means.attack()
    if not (harm and attack and "options" in harm["field"]):
        return []
    steps = walk(means.programs[attack.what]["steps"])
    return list(dict.fromkeys(step["table"]["ref"] for step in steps if step["kind"] == "table" and not step["thrown"]))


def _rank(means: Means, number: OwnNumber) -> tuple[bool, bool]:
    order = means.fighting["order"]
    is_declared_by = order and order["declared"] and number["name"] == order["value"]
    return not is_declared_by, not number["thrown"]


def _tabulate(means: Means, rows: list[Row]) -> list[str]:
    """Fills in the cells, and gives the headings. If there are too many numbers, the rarest share a column."""
    counts = Counter(each["label"] for row in rows for each in row["numbers"])
    common = [label for label, _ in counts.most_common(_MOST_COLUMNS - (len(counts) > _MOST_COLUMNS))]
    ranks = {each["label"]: _rank(means, each) for row in rows for each in row["numbers"]}
    labels = sorted(common, key=ranks.__getitem__)
    has_others, has_targets = len(labels) < len(counts), any(row["against"] for row in rows)
    has_costs = any(row["cost"] for row in rows)
    for row in rows:
        values = {each["label"]: each["value"] for each in row["numbers"]}
        row["cells"] = [values.pop(label, "") for label in labels]
        row["cells"] += [", ".join(f"{label} {value}" for label, value in values.items())] * has_others
        row["cells"] += [row["against"]] * has_targets + [row["cost"]] * has_costs
    return labels + [_OTHER] * has_others + [_AGAINST] * has_targets + [_COSTS] * has_costs
