"""What the browser asks about who wins. The worker holds one simulation, and runs it a slice at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import monotonic

from fightbook.engine.errors import RollError
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.log import Line
from fightbook.engine.fight.requests import on_fight

from .simulation import USUAL_FIGHTS, Simulation

_FEWEST_SHOWN = 10


@dataclass
class _Running:
    simulation: Simulation
    work: Iterator[None]


_running: list[_Running] = []


def start(fight: Fight, seed: int, fights: int = USUAL_FIGHTS) -> None:
    """It takes the place of any earlier one."""
    simulation = Simulation(fight, fights, seed)
    _running[:] = [_Running(simulation, simulation.run())]


def go_on(milliseconds: float) -> dict[str, object]:
    """A slice is short, so that a roll never waits long behind it. `figures` is null for the first few fights."""
    running, end = _latest(), monotonic() + milliseconds / 1000
    is_finished = all(monotonic() < end for _ in running.work)
    has_figures = is_finished or running.simulation.played >= _FEWEST_SHOWN
    return {"figures": running.simulation.figures() if has_figures else None, "finished": is_finished}


def log(number: int) -> list[Line]:
    return _latest().simulation.log(number)


def _latest() -> _Running:
    if not _running:
        raise RollError("No simulation is running.")
    return _running[0]


HANDLERS: dict[str, Callable[..., object]] = {
    "simulation_start": on_fight(start),
    "simulation_go_on": go_on,
    "simulation_log": log,
}
