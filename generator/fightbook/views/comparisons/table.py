"""A system's maneuvers in, a table that compares them out."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from fightbook.engine.learning.assessment import price_text
from fightbook.engine.odds.columns import chance_in
from fightbook.rules.model import Maneuver, OddsColumn, Style, System, Table
from fightbook.views.entries import NO_VALUE


class Cell(NamedTuple):
    text: str
    order: float | None = None  # Sorts the cells of one column. None for words, and for no value.


class Column(NamedTuple):
    key: str  # Names it in a page's address.
    label: str
    type: Literal["number", "dice", "choice", "yes-no", "text", "odds"]
    help: str = ""
    outcomes: tuple[str, ...] = ()  # Of an odds column; empty for the chance of success.

    @property
    def is_figure(self) -> bool:
        return self.type in ("number", "dice", "odds")


class Row(NamedTuple):
    maneuver: Maneuver
    cells: tuple[Cell, ...]


class Comparison(NamedTuple):
    system: System
    columns: tuple[Column, ...]  # Those that follow the name.
    rows: tuple[Row, ...]

    @property
    def has_odds(self) -> bool:
        return any(column.type == "odds" for column in self.columns)


_Filled = tuple[Column, list[Cell]]


def comparison(
    system: System, maneuvers: Iterable[Maneuver] | None = None, *, style: Style | None = None, for_print: bool = False
) -> Comparison:
    """Compares the given maneuvers, or a style's at its prices, or else all. Empty columns are left out.

    A printed table has its kinds as headings, and the unit of cost above it.
    """
    if maneuvers is None:
        maneuvers = (system.maneuvers[each] for each in (style.prices if style else system.maneuvers))
    chosen = list(maneuvers)
    filled = [
        *([_price_column(system, style, chosen)] if style else []),
        *(_odds_column(column, number, chosen) for number, column in enumerate(system.odds_columns, 1)),
        *(_stat_column(system, stat, chosen) for stat in system.columns),
        *([_cost_column(system, chosen, for_print)] if not style and _cost_needs_a_column(system, chosen) else []),
        *([] if for_print else [_kind_column(system, chosen)]),
    ]
    filled = [(column, cells) for column, cells in filled if any(cell.text != NO_VALUE for cell in cells)]
    return Comparison(
        system,
        tuple(column for column, _ in filled),
        tuple(Row(maneuver, tuple(cells[at] for _, cells in filled)) for at, maneuver in enumerate(chosen)),
    )


def cost_in_words(system: System, cost: float) -> str:
    return price_text(system.syllabus, cost) or str(cost)


def rank_tables(system: System) -> list[Table]:
    """The tables that set side by side the levels of a stat that gates learning."""
    gates = {stat.gate for stat in system.stats.values()}
    levels = [
        tuple(option["label"] for option in spec["options"])
        for spec in system.inputs
        if spec["name"] in gates and "options" in spec
    ]
    return [table for table in system.tables.values() if table.headings[1:] in levels]


def _stat_column(system: System, stat: str, maneuvers: list[Maneuver]) -> _Filled:
    declared = system.stats[stat]
    values = [maneuver.stats.get(stat) for maneuver in maneuvers]
    orders = sorted({value.order for value in values if value and value.order is not None})
    places: dict[tuple[float, ...] | None, int] = {order: place for place, order in enumerate(orders)}
    cells = [Cell(value.shown, places.get(value.order)) if value else Cell(NO_VALUE) for value in values]
    return Column(f"stat-{stat}", declared.label, declared.type, declared.help), cells


def _odds_column(column: OddsColumn, number: int, maneuvers: list[Maneuver]) -> _Filled:
    chances = (chance_in(each.program, each.default_odds, column.outcomes) for each in maneuvers)
    cells = [Cell(chance["text"], chance["order"]) if chance else Cell(NO_VALUE) for chance in chances]
    return Column(f"odds-{number}", column.label, "odds", outcomes=column.outcomes), cells


def _kind_column(system: System, maneuvers: list[Maneuver]) -> _Filled:
    places = {kind: place for place, kind in enumerate(system.kinds)}
    cells = [Cell(system.kinds.get(maneuver.kind, NO_VALUE), places.get(maneuver.kind)) for maneuver in maneuvers]
    return Column("kind", "Kind", "choice"), cells


def _price_column(system: System, style: Style, maneuvers: list[Maneuver]) -> _Filled:
    prices = [style.prices.get(maneuver.id, maneuver.cost) for maneuver in maneuvers]
    cells = [Cell(cost_in_words(system, price) if system.learning else NO_VALUE, price) for price in prices]
    return Column("price", "Price", "number", f"What it costs in {style.name}"), cells


def _cost_column(system: System, maneuvers: list[Maneuver], in_brief: bool) -> _Filled:
    def text(maneuver: Maneuver) -> str:
        if maneuver.foes_only:
            return "Foes" if in_brief else "Foes only"
        return "Free" if maneuver.free else str(maneuver.cost) if in_brief else cost_in_words(system, maneuver.cost)

    cells = [Cell(text(maneuver), maneuver.cost) for maneuver in maneuvers]
    return Column("cost", "Cost", "number", "What it costs to learn"), cells


def _cost_needs_a_column(system: System, maneuvers: list[Maneuver]) -> bool:
    """False if all cost the same, or if one of the stats shown is the cost."""
    if len({maneuver.cost for maneuver in maneuvers}) < 2:
        return False
    return not any(is_the_cost(stat, maneuvers) for stat in system.columns)


def is_the_cost(stat: str, maneuvers: list[Maneuver]) -> bool:
    priced = [maneuver for maneuver in maneuvers if maneuver.cost]
    return bool(priced) and all(stat in each.stats and each.stats[stat].exported == each.cost for each in priced)
