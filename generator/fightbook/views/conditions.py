"""A game's table of conditions: what each does, what it leaves a fighter on their turn and when attacked."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from os.path import commonprefix
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.engine.fighters.fighting import YOU, Condition, Game
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.learning.assessment import Character
from fightbook.engine.program.formulas import Value, is_constant, names_in
from fightbook.engine.program.text import in_sentence
from fightbook.engine.sheets.means import ME, TWIN, Means, RoughMeans
from fightbook.engine.sheets.trials import Trials
from fightbook.engine.wording.phrases import listed
from fightbook.rules.model import System

_MOST_NAMED = 5
_MOST_TERSE_WORDS = 3
_OUT = "You can't act.", "You can't defend."


class ConditionRow(NamedTuple):
    name: str
    effect: str  # What it does, and when it ends.
    acting: str  # Empty if it forbids no move.
    defending: str  # Empty if it forbids no answer.
    is_option: bool = False  # Of the condition above, whose effect it shares.


def all_rounder(system: System) -> Means:
    """A fighter with the default stats, who knows everything."""
    return system.once("all-rounder", lambda: _all_rounder(system, system.game))


def table(system: System) -> list[ConditionRow]:
    return system.once("conditions", lambda: [row for row in _merged(_rows(system)) if any(_said(row))])


def _all_rounder(system: System, game: Game) -> Means:
    known = dict.fromkeys(system.maneuvers, 1)
    who = Character(name="the fighter", system=system.id, style="", stats={}, maneuvers=known, has=[])
    return RoughMeans(game, who, system.programs())


def _said(row: ConditionRow) -> tuple[str, str, str]:
    return row.effect, row.acting, row.defending


def _merged(rows: Iterator[ConditionRow]) -> Iterator[ConditionRow]:
    """Neighbours that begin with the same word and say the same share a row."""
    for _, alike in groupby(rows, lambda row: (row.name.split()[:1], _said(row))):
        same = list(alike)
        yield same[0]._replace(name=_either([row.name for row in same]))


def _either(phrases: Sequence[str]) -> str:
    """Words that all begin or end with are said once: "Numb in the left or right arm"."""
    if not phrases[1:]:
        return phrases[0]
    words = [each.split() for each in phrases]
    opening = commonprefix(words)  # noqa: RUF071
    rests = [each[len(opening) :] for each in words]
    ending = commonprefix([each[:0:-1] for each in rests])[::-1]  # noqa: RUF071
    first, *others = (" ".join(each[: len(each) - len(ending)]) for each in rests)
    return " ".join([*opening, listed([first, *map(in_sentence, others)], "or"), *ending])


def _rows(system: System) -> Iterator[ConditionRow]:
    means = all_rounder(system)
    trials = Trials(means, every_move=True)
    for name, condition in system.fighting["conditions"].items():
        field = condition["field"]
        if condition["hidden"] or condition["per_round"]:
            continue
        if not condition["worked_out"]:
            yield from _stored(means, trials, name, condition)
        elif condition["shown"] and field["type"] == "yes-no":  # A number that is worked out is a stat.
            # Such a condition can't be set, so it is tried in a game where it always holds.
            always: Condition = {**condition, "field": {**field, "default": True}}
            conditions = {**system.fighting["conditions"], name: always}
            game: Game = {**system.game, "fighting": {**system.fighting, "conditions": conditions}}
            is_death = f"{YOU}.{name}" in names_in(system.fighting["dead"])
            limits = _OUT if is_death else _limits(trials, _all_rounder(system, game).scene)
            yield ConditionRow(field["label"], field["help"], *limits)


def _stored(means: Means, trials: Trials, name: str, condition: Condition) -> Iterator[ConditionRow]:
    """Where the options of a choice forbid different things, each kind has a line under the condition's own."""
    field, usual = condition["field"], means.scene.default(ME, name)
    states: dict[str, Value] = {}
    is_supply = field["type"] == "number" and not is_constant(field["default"])
    if condition["holds_fighter"]:
        states = {f"{field['label']} someone": TWIN}
    elif field["type"] == "yes-no":
        states = {field["label"]: True}
    elif field["type"] == "choice":
        states = {each["label"]: each["id"] for each in field.get("options", ()) if each["id"] != usual}
    elif is_supply:
        states = {f"{field['label']} at {field.get('min', 0)}": field.get("min", 0)}
    elif isinstance(usual, int):
        states = {field["label"]: usual + 1}
    scenes = {label: means.having(name, value) for label, value in states.items()}
    alike = grouped((_limits(trials, scene), label) for label, scene in scenes.items())
    if not alike or (is_supply and ("", "") in alike):
        return
    effect = field["help"] or trials.effects(name, scenes[next(iter(scenes))] if len(scenes) == 1 else means.scene)
    if len(alike) == 1:
        yield ConditionRow(_either(list(scenes)), effect, *next(iter(alike)))
    else:
        yield ConditionRow(field["label"], effect or "It is one of these.", "", "")
        yield from (ConditionRow(_either(labels), "", *limits, True) for limits, labels in alike.items() if any(limits))


def _limits(trials: Trials, scene: Scene) -> tuple[str, str]:
    if scene.is_out(ME):
        return _OUT
    refused, allowed, lost, left = trials.limits(scene)
    # "That takes both arms" is written for one move, and "You are down" says nothing, so the moves are named instead.
    is_terse = all(len(reason.split()) <= _MOST_TERSE_WORDS for reason in refused.values())
    if refused and (len(refused) <= min(_MOST_NAMED, len(allowed) - 1) or is_terse):
        acting = _named(sorted(refused), allowed) or "You can't act."
    else:
        # Reasons that begin and end alike make one sentence: "You cannot strike or run while you are prone."
        alike = grouped(((*each.split()[:2], *each.split()[-3:]), each) for each in dict.fromkeys(refused.values()))
        acting = " ".join(map(_either, alike.values()))
    return acting, (_named(lost, left) or "You can't start a defense.") if lost else ""


def _named(lost: list[str], left: list[str]) -> str:
    """Names what is lost or what is left, whichever is the shorter list. Empty if nothing is left."""
    if not left:
        return ""
    return f"Only {listed(left, 'or')}." if len(left) < len(lost) else f"No {listed(lost, 'or')}."
