"""Which style teaches which maneuver, and at what price."""

from typing import NamedTuple

from fightbook.rules.model import Maneuver, Style, System


class Offer(NamedTuple):
    """What one style does with one maneuver."""

    price: float | None  # None if it is not in the package.
    allowed: bool  # Outside the package, but can be learned without leaving the style.
    repriced: bool  # The price differs from the maneuver's own cost.


class MatrixRow(NamedTuple):
    maneuver: Maneuver
    offers: tuple[Offer, ...]  # One for each style.


class StyleMatrix(NamedTuple):
    """A style's totals are `len(style.prices)` and `style.cost`."""

    styles: tuple[Style, ...]
    rows: tuple[MatrixRow, ...]
    untaught: tuple[Maneuver, ...]  # In no style, so they have no row.

    @property
    def any_allowed(self) -> bool:
        return any(offer.allowed for row in self.rows for offer in row.offers)

    @property
    def any_repriced(self) -> bool:
        return any(offer.repriced for row in self.rows for offer in row.offers)


def style_matrix(system: System) -> StyleMatrix:
    styles = tuple(system.styles.values())
    offered = {each for style in styles for each in (*style.prices, *style.also_allows)}
    maneuvers = system.maneuvers.values()
    rows = (
        MatrixRow(maneuver, tuple(_offer(style, maneuver) for style in styles))
        for maneuver in maneuvers
        if maneuver.id in offered
    )
    return StyleMatrix(styles, tuple(rows), tuple(each for each in maneuvers if each.id not in offered))


def _offer(style: Style, maneuver: Maneuver) -> Offer:
    price = style.prices.get(maneuver.id)
    return Offer(price, price is None and maneuver.id in style.also_allows, price not in (None, maneuver.cost))
