"""Styles: what they teach, at what price, and whether that adds up."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import assert_never

from fightbook.engine.learning.amounts import total
from fightbook.engine.learning.requirements import Requirement, maneuvers_in, needs_maneuver
from fightbook.rules.catalog import UnknownError
from fightbook.rules.model import Maneuver
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.schema.entries import StyleShape

from .context import Context


def style_prices(context: Context, shape: StyleShape, maneuvers: Mapping[str, Maneuver]) -> dict[str, float]:
    prices: dict[str, float] = {}
    for index, offer in enumerate(shape.maneuvers):
        with context.at(shape, "maneuvers", index):
            target = context.find(offer.maneuver, "maneuver")
            if target.id in prices:
                context.report.error(shape.place("maneuvers", index), "duplicate-id", f"{target.name} is listed twice.")
            if target.id in maneuvers:
                prices[target.id] = maneuvers[target.id].cost if offer.price is None else offer.price
    return prices


def also_allowed(context: Context, shape: StyleShape) -> tuple[str, ...]:
    allowed = []
    for index, written in enumerate(shape.also_allows):
        with context.at(shape, "also_allows", index):
            if not (target := context.find(written, "maneuver")).banned:
                allowed.append(target.id)
    return tuple(allowed)


def check_total(context: Context, shape: StyleShape, prices: dict[str, float]) -> None:
    cost = total(prices.values())
    if shape.stated_total not in (None, cost) and len(prices) == len(shape.maneuvers):
        message = f"{shape.name} is said to cost {shape.stated_total}, but its prices add up to {cost}."
        context.warn_unless_excused(shape, "style-total", message, "stated_total")


def check_prerequisites(
    context: Context, shape: StyleShape, taught: Collection[str], maneuvers: Mapping[str, Maneuver]
) -> None:
    def met(requirement: Requirement) -> bool:
        match requirement["kind"]:
            case "maneuver":
                needed = maneuvers.get(requirement["maneuver"])
                return needed is None or needed.free or needed.id in taught
            case "any":
                return any(map(met, requirement["any"]))
            case "all":
                return all(map(met, requirement["all"]))
            case "stat" | "other":
                return True
            case _:
                assert_never(requirement)

    for maneuver in map(maneuvers.__getitem__, taught):
        for requirement in maneuver.requires:
            if not met(requirement):
                lacking = [maneuvers[key].name for key in maneuvers_in([requirement]) if not met(needs_maneuver(key))]
                message = f"{shape.name} teaches {maneuver.name} but not its prerequisite {' or '.join(lacking)}."
                context.warn_unless_excused(
                    shape, "style-prerequisite", message, "maneuvers", _position(context, shape, maneuver)
                )


def _position(context: Context, shape: StyleShape, maneuver: Maneuver) -> int:
    for index, offer in enumerate(shape.maneuvers):
        with suppress(UnknownError, AlreadyReportedError):
            if context.find(offer.maneuver, "maneuver").id == maneuver.id:
                return index
    return 0
