"""Styles: what they teach, at what price, and whether that adds up."""

from collections.abc import Mapping
from typing import NamedTuple

from fightbook.engine.learning.amounts import total
from fightbook.engine.learning.order import possible_purchases
from fightbook.engine.learning.requirements import Leaf, Requirement, holds, maneuvers_in, needs_maneuver
from fightbook.rules.model import Maneuver
from fightbook.rules.schema.entries import StyleShape

from .context import Context
from .learnable import ruled_out_by
from .types import FormulaError


class Offer(NamedTuple):
    position: int  # In the style's list.
    price: float


def style_offers(context: Context, shape: StyleShape, maneuvers: Mapping[str, Maneuver]) -> dict[str, Offer]:
    """By maneuver id. A banned maneuver is left out."""
    offers: dict[str, Offer] = {}
    for index, offer in enumerate(shape.maneuvers):
        with context.at(shape, "maneuvers", index):
            target = context.find(offer.maneuver, "maneuver")
            if target.id in offers:
                raise FormulaError(f"{target.name} is listed twice.", "duplicate-id")
            if target.id in maneuvers:
                offers[target.id] = Offer(index, maneuvers[target.id].cost if offer.price is None else offer.price)
    return offers


def check_total(context: Context, shape: StyleShape, prices: dict[str, float]) -> None:
    cost = total(prices.values())
    if shape.stated_total not in (None, cost) and len(prices) == len(shape.maneuvers):
        message = f"{shape.name} is said to cost {shape.stated_total}, but its prices add up to {cost}."
        context.warn_unless_excused(shape, "style-total", message, "stated_total")


def check_prerequisites(
    context: Context, shape: StyleShape, taught: Mapping[str, Offer], maneuvers: Mapping[str, Maneuver]
) -> None:
    def is_taught(leaf: Leaf) -> bool:
        needed = maneuvers.get(leaf["maneuver"]) if leaf["kind"] == "maneuver" else None
        return needed is None or needed.free or needed.id in taught

    def warn(maneuver: Maneuver, fault: str) -> None:
        message, position = f"{shape.name} teaches {maneuver.name} {fault}.", taught[maneuver.id].position
        context.warn_unless_excused(shape, "style-prerequisite", message, "maneuvers", position)

    def lacking(requirement: Requirement) -> str:
        return " or ".join(
            maneuvers[key].name for key in maneuvers_in([requirement]) if not is_taught(needs_maneuver(key))
        )

    sound: dict[str, list[list[Requirement]]] = {}
    for maneuver in map(maneuvers.__getitem__, taught):
        unmet = [each for each in maneuver.requires if not holds(each, is_taught, waives_not=True)]
        for requirement in unmet:
            several = requirement["kind"] == "at_least" and requirement["at_least"] > 1
            fault = "too few of its prerequisites. It lacks" if several else "not its prerequisite"
            warn(maneuver, f"but {fault} {lacking(requirement)}")
        sound[maneuver.id] = [[] if unmet else maneuver.purchases[0], *[[]] * (maneuver.max_times - 1)]
        for refused in ruled_out_by(maneuver):
            if refused in taught:
                warn(maneuver, f"and also {maneuvers[refused].name}, which rules it out")
    reached = set(possible_purchases(sound, is_taught))
    # A circle that is closed for everyone has an error of its own.
    if (stuck := [key for key in sound if key not in reached]) and not context.report.error_count:
        warn(maneuvers[stuck[0]], "but no way into it: its prerequisites in this style need one another")
