"""Pictures of the rules, worked out from the rules. Lengths are in pixels, in a drawing as wide as a printed column."""

import re
from textwrap import wrap
from typing import NamedTuple

from fightbook.engine.odds.bar import bar_of, percent
from fightbook.engine.program.definition import Part
from fightbook.engine.program.text import flat
from fightbook.rules.model import Diagram, Mark, Roll, System, Table, default_odds

WIDTH = 324
_LETTER = 6  # About the width of one.


class Phase(NamedTuple):
    name: str
    text: list[Part]


class Turn(NamedTuple):
    before: list[Phase]  # Once a fight.
    each_round: list[Phase]


class Stage(NamedTuple):
    """A piece of a track. Labels go above and below in turn, so that each has the room of two."""

    left: float
    width: float
    value: str
    lines: list[str]
    depth: float  # From 0 at the first to 1 at the last.


class Callout(NamedTuple):
    value: str
    lines: list[str]


class Body(NamedTuple):
    callouts: dict[str, Callout]  # By the part that each points at.
    marked: set[str]


class Chances(NamedTuple):
    percent: str
    words: str
    successes: list[float]  # The chance of each way to succeed, in the order of the outcomes.


def turn(system: System) -> Turn:
    order, round_name = system.fighting["order"], system.fighting["round"].lower()

    def phase(name: str, *sentences: str | bool) -> Phase:
        return Phase(name, [{"text": " ".join(each for each in sentences if isinstance(each, str))}])

    is_timed = bool(system.fighting["conditions"])
    end = phase(f"End the {round_name}", is_timed and "Count down whatever wears off.", "Then begin the next.")
    if not order:
        return Turn([], [phase("Act", "Each fighter acts, in the order that the GM gives."), end])
    roll = system.rolls.get(order["roll"]) or system.maneuvers[order["roll"]]
    placing = phase(
        "Set the order",
        f"Each {'side' if 'by_side' in order else 'fighter'} {'rolls' if roll.program['throws'] else 'works out'} ",
    )
    placing.text.extend([{"text": roll.name, "ref": roll.ref}, {"text": "."}])
    own_words = _what_it_settles(roll)
    acting = phase(
        "Act",
        own_words or f"The {'lowest' if order['lowest_first'] else 'highest'} goes first.",
        order["simultaneous"] and not own_words and "Those who tie act at once.",
        order["passes"] != 1 and "Everyone takes a first action before anyone takes a second.",
    )
    if order["declared"]:
        return Turn(
            [], [phase("Declare", f"Each fighter names a {system.noun} for each action."), placing, acting, end]
        )
    return Turn([placing], [acting, end]) if order["once"] else Turn([], [placing, acting, end])


def _what_it_settles(roll: Roll) -> str:
    """The author's sentence for an initiative roll's only outcome. It may say more, such as that the winner chooses."""
    if len(roll.program["outcomes"]) != 1:
        return ""
    last = roll.writer.worded(roll.writer.steps)[-1:]
    return "".join(flat(sentence["text"]) for step, sentence in last if step["kind"] == "outcome" and step["reads"])


def track(diagram: Diagram) -> list[Stage]:
    count = len(diagram.marks)
    width = WIDTH / count
    return [
        Stage(
            at * width,
            width,
            _short(mark.value),
            _lines(mark, width * (2 if 0 < at < count - 1 else 1.4)),
            at / (count - 1),
        )
        for at, mark in enumerate(diagram.marks)
    ]


def body(table: Table, diagram: Diagram) -> Body:
    """Each body part points to one row. Rows for fewer parts choose first, and a row left without gets no callout."""
    chances = found["outcomes"] if (found := table.program and default_odds(table.program)) else {}
    callouts: dict[str, Callout] = {}
    for mark in sorted(diagram.marks, key=lambda each: len(each.parts)):
        if part := next((each for each in mark.parts if each not in callouts), None):
            chance = f" ({percent(chances[mark.id])})" if mark.id in chances else ""
            callouts[part] = Callout(mark.value + chance, _lines(mark, WIDTH / 3.4))
    return Body(callouts, {part for mark in diagram.marks for part in mark.parts})


def chances(roll: Roll) -> Chances | None:
    """A roll's chances at its defaults. None if the dice decide neither whether it succeeds nor how well."""
    if not roll.default_odds:
        return None
    bar = bar_of(roll.program, roll.default_odds)
    successes = [segment for segment in bar["segments"] if segment["success"]]
    chance = roll.default_odds["success"]
    if chance < 1e-9 or (chance > 1 - 1e-9 and len(successes) < 2):
        return None
    if abs(sum(segment["chance"] for segment in successes) - chance) > 1e-4:  # A step decides what is a success.
        return Chances(bar["percent"], "chance of success", [chance])
    label = roll.program["outcomes"][successes[0]["id"]]["label"]
    is_clause = not successes[1:] and re.fullmatch(r"(The|You|Your|It|They|Nothing) [^:]+", label)
    words = f"chance that {label[0].lower()}{label[1:]}" if is_clause else "chance of success"
    return Chances(bar["percent"], words, [segment["chance"] for segment in successes])


def _short(span: str) -> str:
    return f"≤{span.removesuffix(' or less')}" if span.endswith(" or less") else span.replace(" or more", "+")


def _lines(mark: Mark, room: float) -> list[str]:
    return wrap(mark.label, int(room / _LETTER), max_lines=2, placeholder="…")
