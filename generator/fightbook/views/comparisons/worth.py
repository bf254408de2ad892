"""Each chance of a system's maneuvers plotted against what they cost, with those that beat others pointed out."""

from itertools import groupby
from typing import Literal, NamedTuple

from fightbook.engine.odds.columns import Chance
from fightbook.rules.model import Maneuver, System

from .beating import beaten_by_each, chances, directions
from .table import cost_in_words

_DOT_WIDTH = 0.04  # As a share of a phone's width. Dots that are closer go into different lanes.

Standing = Literal["beats", "beaten", ""]


class Dot(NamedTuple):
    maneuver: Maneuver
    chance: Chance
    standing: Standing
    lane: int


class Band(NamedTuple):
    """The maneuvers of one cost, best first."""

    label: str
    dots: list[Dot]

    @property
    def depth(self) -> int:
        return 1 + max(dot.lane for dot in self.dots)

    @property
    def tied(self) -> int:
        return sum(dot.chance == self.dots[0].chance for dot in self.dots[1:])


class Plot(NamedTuple):
    label: str
    bands: list[Band]


class Winner(NamedTuple):
    maneuver: Maneuver
    cost: str
    beaten: list[Maneuver]


class Worth(NamedTuple):
    rows_are: str
    plots: list[Plot]
    winners: list[Winner]  # Whichever beats the most comes first.
    counts: dict[str, list[str]]  # The labels of what is compared, under how it is.


def worth(system: System) -> Worth:
    beaten = beaten_by_each(system)
    standings: dict[str, Standing] = dict.fromkeys(beaten, "beats")
    standings |= {each.id: "beaten" for group in beaten.values() for each in group}
    rows_are, levels = _levels(system)
    ordered = sorted(system.maneuvers.values(), key=lambda each: levels[each.id])
    odds = {each.id: chances(system, each) for each in ordered}
    plots = []
    for at, column in enumerate(system.odds_columns):
        placed = [(each, chance) for each in ordered if (chance := odds[each.id][at])]
        groups = groupby(placed, key=lambda pair: levels[pair[0].id][1])
        if bands := [Band(label, _dots(list(group), standings)) for label, group in groups]:
            plots.append(Plot(column.label, bands))
    # Beating is transitive, so listing the unbeaten names every maneuver that is beaten.
    winners = [
        Winner(each, _cost(system, each) if system.learning else "", beaten[each.id])
        for each in ordered
        if standings.get(each.id) == "beats"
    ]
    winners.sort(key=lambda winner: -len(winner.beaten))
    ways = directions(system)
    more, less, same = (
        [system.stats[key].label for key in ways if ways[key] == way] for way in ("more", "less", "same")
    )
    counts = {"is no lower in": [plot.label for plot in plots] + more, "is no higher in": less, "is the same in": same}
    return Worth(rows_are, plots, winners, counts)


def _levels(system: System) -> tuple[str, dict[str, tuple[tuple[float, ...], str]]]:
    """What the rows stand for, and each maneuver's place and label. If all cost the same, a gate is the price."""
    maneuvers = system.maneuvers
    gate = next((name for name, stat in system.stats.items() if stat.gate), None)
    if gate and len({each.cost for each in maneuvers.values() if each.is_bought}) < 2:
        label = system.stats[gate].label
        return f"The price of learning is always the same, so the rows go by {label}.", {
            key: (stat.order, stat.shown) if (stat := each.stats.get(gate)) and stat.order else ((), f"Any {label}")
            for key, each in maneuvers.items()
        }
    if not system.learning:
        return "This game puts no cost on them.", dict.fromkeys(maneuvers, ((), ""))
    return "Each row is one cost.", {key: ((each.cost,), _cost(system, each)) for key, each in maneuvers.items()}


def _cost(system: System, maneuver: Maneuver) -> str:
    return cost_in_words(system, maneuver.cost) if maneuver.cost else "Free"


def _dots(placed: list[tuple[Maneuver, Chance]], standings: dict[str, Standing]) -> list[Dot]:
    dots = []
    lanes: dict[int, float] = {}  # The place of the last dot in each.
    for each, chance in sorted(placed, key=lambda pair: (-pair[1]["order"], standings.get(pair[0].id) != "beats")):
        lane = next((lane for lane, last in lanes.items() if last - chance["order"] >= _DOT_WIDTH), len(lanes))
        lanes[lane] = chance["order"]
        dots.append(Dot(each, chance, standings.get(each.id, ""), lane))
    return dots
