"""What a reader can do with a system's comparison table: filter it, enter stats, and set maneuvers side by side."""

from collections import Counter, defaultdict
from itertools import accumulate
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.engine.names import slug
from fightbook.engine.program.definition import Input, Plain
from fightbook.engine.program.inputs import defaults
from fightbook.engine.program.text import flat, shown_input
from fightbook.engine.results import Amount
from fightbook.engine.wording.phrases import listed
from fightbook.rules.language import ENGLISH, Language
from fightbook.rules.model import Maneuver, System
from fightbook.views import entries
from fightbook.views.requirements import needs, unlocks

from .table import cost_in_words

MAIN_STATS = 6  # Two rows of fields on a phone.
MAIN_WEIGHT = 5  # A stat that a roller shows first counts as this many that it merely reads.


class Choice(NamedTuple):
    value: str  # Names it in a page's address.
    label: str
    maneuvers: tuple[str, ...]  # The ids of those that it keeps.


class Filter(NamedTuple):
    key: str
    label: str
    choices: tuple[Choice, ...]
    limits: tuple[Choice, ...] = ()  # On a scale: each level together with all below it.


class StatFields(NamedTuple):
    """Names of inputs: yours, then the foe's, then the table's."""

    main: list[str]
    more: list[str]


def filters(system: System, language: Language = ENGLISH) -> list[Filter]:
    """The table's filters. A filter whose every choice keeps all the rows is left out."""
    maneuvers = list(system.maneuvers.values())
    kinds = (
        Choice(group.id, group.label, tuple(each.id for each in maneuvers if _is_of_kind(each, group.id)))
        for group in entries.by_kind(system)
        if group.id
    )
    styles = (Choice(style.id, style.title, tuple(style.prices)) for style in system.styles.values())
    found = [
        Filter("kind", "Kind", tuple(kinds)),
        _tag_filter(system, maneuvers, language),
        Filter("style", "Style", tuple(styles)),
        *(_stat_filter(system, key, maneuvers) for key, stat in system.stats.items() if stat.type == "choice"),
        _cost_filter(system, maneuvers),
        _origin_filter(system, maneuvers),
    ]
    return [each for each in found if any(len(choice.maneuvers) < len(maneuvers) for choice in each.choices)]


def _is_of_kind(maneuver: Maneuver, kind: str) -> bool:
    """A maneuver is listed under one kind, but a basic kick is still a kick."""
    return maneuver.kind == kind or any(tag.rpartition("/")[2] == kind for tag in maneuver.tags)


def _tag_filter(system: System, maneuvers: list[Maneuver], language: Language) -> Filter:
    tagged = grouped((tag.label, each.id) for each in maneuvers for tag in entries.tags(system, each))
    choices = (Choice(slug(label), label, tuple(tagged[label])) for label in language.sorted(tagged))
    return Filter("tag", "Tag", tuple(choices))


def _stat_filter(system: System, key: str, maneuvers: list[Maneuver]) -> Filter:
    stats = {each.id: each.stats[key] for each in maneuvers if key in each.stats}
    levels = grouped(((stat.order, stat.shown), name) for name, stat in stats.items() if stat.order is not None)
    choices = [Choice(slug(shown), shown, tuple(ids)) for (_, shown), ids in sorted(levels.items())]
    declared = system.stats[key]
    is_scale = declared.gate or system.ladder == key
    return Filter(f"stat-{key}", declared.label, tuple(choices), _limits(choices) if is_scale else ())


def _cost_filter(system: System, maneuvers: list[Maneuver]) -> Filter:
    costs = grouped((each.cost, each.id) for each in maneuvers)
    choices = [Choice(str(cost), cost_in_words(system, cost), tuple(costs[cost])) for cost in sorted(costs)]
    return Filter("cost", "Cost", tuple(choices), _limits(choices))


def _origin_filter(system: System, maneuvers: list[Maneuver]) -> Filter:
    own = tuple(each.id for each in maneuvers if entries.is_own(system, each))
    changed = tuple(each.id for each in maneuvers if each.changes and each.id not in own)
    published = tuple(each.id for each in maneuvers if each.id not in own + changed)
    choices = [
        Choice("own", "Our own", own),
        Choice("changed", "Changed by a house rule", changed),
        Choice("published", "As published", published),
    ]
    return Filter("origin", "Origin", tuple(choice for choice in choices if choice.maneuvers))


def _limits(levels: list[Choice]) -> tuple[Choice, ...]:
    """Up to the lowest level or the highest would be no new choice."""
    with_lower = zip(levels, accumulate(level.maneuvers for level in levels), strict=True)
    return tuple(Choice(f"to-{level.value}", f"Up to {level.label}", kept) for level, kept in with_lower)[1:-1]


def stat_fields(system: System) -> StatFields:
    """The stats that last from roll to roll. The main ones are those that the most maneuvers depend on."""
    specs = [spec for maneuver in system.maneuvers.values() for spec in maneuver.program["inputs"]]
    weights: Counter[str] = Counter()
    for spec in specs:
        weights[spec["name"]] += MAIN_WEIGHT if spec["main"] else int(spec["by_hand"])
    by_name = {spec["name"]: spec for spec in (*system.inputs, *specs) if spec["name"] in weights}
    lasting = [name for whose in ("you", "foe", "table") for name, spec in by_name.items() if spec["whose"] == whose]
    main = sorted(lasting, key=lambda name: -weights[name])[:MAIN_STATS]
    return StatFields([name for name in lasting if name in main], [name for name in lasting if name not in main])


def assumed(system: System, *, in_full: bool = False) -> list[Amount]:
    """The main stats behind the default odds. `in_full` adds every other amount that the steps name."""
    users: defaultdict[str, dict[Plain, list[str]]] = defaultdict(dict)  # By input and value: the maneuvers' names.
    specs: dict[str, Input] = {}
    for maneuver in system.maneuvers.values():
        specs |= {spec["name"]: spec for spec in maneuver.program["inputs"]}
        for name, value in defaults(maneuver.program["inputs"], {}, system.die).items():
            users[name].setdefault(value, []).append(maneuver.title)
    specs |= {spec["name"]: spec for spec in system.inputs if spec["name"] in specs}
    names = [name for name in stat_fields(system).main if specs[name]["type"] != "yes-no"]
    main = {spec["name"] for each in system.maneuvers.values() for spec in each.program["inputs"] if spec["main"]}
    for name, spec in specs.items() if in_full else ():
        is_amount = spec["type"] in ("number", "dice") and "known" not in spec and users[name].keys() - {0, "none"}
        if is_amount and spec["by_hand"] and (spec["whose"] != "moment" or name in main) and name not in names:
            names.append(name)
    return [{"label": specs[name]["label"], "value": _usual_value(system, specs[name], users[name])} for name in names]


def _usual_value(system: System, spec: Input, users: dict[Plain, list[str]]) -> str:
    """Such as "3D (2D for Maka Wara)"."""
    usual, *others = sorted(users, key=lambda value: -len(users[value]))
    if others and spec["name"] in system.stats:
        return f"as each {system.noun} lists"
    exceptions = "; ".join(f"{shown_input(spec, value)} for {listed(users[value], 'and')}" for value in others)
    return shown_input(spec, usual) + (f" ({exceptions})" if others else "")


def details(system: System, maneuver: Maneuver) -> list[tuple[str, str]]:
    """What side by side shows beyond the table's own columns. The labels are the same for each maneuver."""
    others = [(stat.label, maneuver.stats.get(key)) for key, stat in system.stats.items() if key not in system.columns]
    return [
        *((label, stat.shown if stat else "") for label, stat in others),
        ("Tags", ", ".join(tag.label for tag in entries.tags(system, maneuver))),
        ("Needs", "" if maneuver.free else flat(needs(system, maneuver))),
        ("Unlocks", flat(unlocks(system, maneuver))),
        ("Taught in", ", ".join(system.styles[style].title for style in maneuver.styles)),
        ("In short", maneuver.summary),
    ]
