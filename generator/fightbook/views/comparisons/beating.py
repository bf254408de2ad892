"""Which maneuvers beat which. Wherever two can't be compared, neither beats the other."""

from functools import cache
from typing import Literal, NamedTuple

from fightbook.engine.dice.codes import MINUS
from fightbook.engine.learning.assessment import reaches
from fightbook.engine.learning.requirements import Requirement
from fightbook.engine.odds.columns import Chance, chance_in
from fightbook.engine.program.rewriting import walk
from fightbook.engine.program.text import flat
from fightbook.rules.model import Maneuver, Stat, System
from fightbook.views import entries

from .table import is_the_cost

Better = Literal["more", "less", "same"]
_BONUS = "+"
_SIGNS = ("+", MINUS)


class _Measure(NamedTuple):
    """Measures of one form compare by amount, and more is better. "+2 m" and "2 m (fixed)" differ in form."""

    form: str
    amount: float = 0


def chances(system: System, maneuver: Maneuver) -> list[Chance | None]:
    return [chance_in(maneuver.program, maneuver.default_odds, column.outcomes) for column in system.odds_columns]


def directions(system: System) -> dict[str, Better]:
    """For each stat but the cost. Unless the game says, a gate is better lower, and one with signs higher."""
    maneuvers = list(system.maneuvers.values())
    found: dict[str, Better] = {}
    for name, column in system.stats.items():
        if is_the_cost(name, maneuvers):
            continue
        values = [each.stats[name] for each in maneuvers if name in each.stats]
        is_bonus = any(value.order and value.shown.startswith(_SIGNS) for value in values)
        better = column.better or ("less" if column.gate else "more" if is_bonus else "same")
        found[name] = "same" if column.type == "text" else better
    return found


def beaten_by_each(system: System) -> dict[str, list[Maneuver]]:
    """By a maneuver's id, the maneuvers that it beats. A maneuver with no odds in the table is not weighed."""
    better = directions(system)
    odds = {key: chances(system, each) for key, each in system.maneuvers.items()}
    weighed = [each for each in system.maneuvers.values() if any(odds[each.id]) and not each.foes_only]
    measures = {
        each.id: [
            _Measure("cost", -each.cost),
            *(_Measure("chance", chance["order"]) if chance else _Measure("") for chance in odds[each.id]),
            *(_measure(each.stats.get(name), system.stats[name].type, way) for name, way in better.items()),
        ]
        for each in weighed
    }

    @cache
    def effects(key: str) -> set[tuple[str, str]]:
        return _effects(system, system.maneuvers[key])

    def beats(one: Maneuver, other: Maneuver) -> bool:
        own, others = measures[one.id], measures[other.id]
        return (
            all(a.amount >= b.amount and a.form == b.form for a, b in zip(own, others, strict=True))
            and own != others
            and _own_stats(one) <= _own_stats(other)
            and _are_tried_alike(one, other)
            and effects(one.id) >= effects(other.id)
            and all(_is_implied(system, need, other.purchases[0]) for need in one.purchases[0])
        )

    found = {one.id: [other for other in weighed if beats(one, other)] for one in weighed}
    return {key: beaten for key, beaten in found.items() if beaten}


def _measure(stat: Stat | None, kind: str, better: Better) -> _Measure:
    if stat is None:
        return _Measure("" if better == "same" else _BONUS)  # Formulas read it as +0.
    if better == "same" or stat.order is None:
        return _Measure(stat.shown)
    amount = stat.order[0] / 2 + stat.order[1] if kind == "dice" else stat.order[0]  # Dice count by their average.
    # A later value or a note must match word for word.
    first = stat.shown.partition(",")[0].partition("(")[0].rstrip()
    form = (_BONUS if first.startswith(_SIGNS) else "=") + stat.shown.removeprefix(first)
    return _Measure(form if kind in ("number", "dice") else "option", amount if better == "more" else -amount)


def _effects(system: System, maneuver: Maneuver) -> set[tuple[str, str]]:
    """What no number shows: its tags, its ways to succeed, and what its roll notes or does to a fighter."""
    program = maneuver.program
    found = {("tag", tag.label) for tag in entries.tags(system, maneuver)}
    found |= {("outcome", outcome["short"]) for outcome in program["outcomes"].values() if outcome["success"]}
    for step in walk(program["steps"]):
        if step["kind"] == "note":
            found.add(("note", flat(step["text"])))
        elif step["kind"] == "effect":
            found.add((step["effect"]["whose"], step["effect"]["condition"]))
    return found


def _own_stats(maneuver: Maneuver) -> set[str]:
    """A dodge can't be said to beat a block: which is likelier depends on whose skills they are."""
    own = (spec for spec in maneuver.program["inputs"] if spec["whose"] == "you" and "known" not in spec)
    return {spec["name"] for spec in own if spec["type"] in ("number", "dice")}


def _are_tried_alike(one: Maneuver, other: Maneuver) -> bool:
    """Odds against a kick say nothing about odds against a weapon."""
    defaults = {spec["name"]: spec["default"] for spec in other.program["inputs"]}
    compared = (spec for spec in one.program["inputs"] if spec["name"] in defaults or spec["whose"] == "moment")
    return all(defaults.get(spec["name"]) == spec["default"] for spec in compared)


def _is_implied(system: System, need: Requirement, by: list[Requirement]) -> bool:
    if need["kind"] == "maneuver" and system.maneuvers[need["maneuver"]].free and "times" not in need:
        return True
    if need["kind"] != "stat":
        return need in by
    held = (other["at_least"] for other in by if other["kind"] == "stat" and other["stat"] == need["stat"])
    return any(reaches(system.syllabus, need["stat"], level, need["at_least"]) for level in held)
