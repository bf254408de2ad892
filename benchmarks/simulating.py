"""Who wins, beside a script with one game's rules written in."""

import shutil
import tracemalloc
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from fightbook.engine.fight.fight import Fight
from fightbook.engine.simulation.simulation import Simulation
from fightbook.rules.load import load
from fightbook.rules.party import find_fight

from .pairs import CHECKOUT, Measure, Row, in_turns, run, seconds
from .plain_conkle import winner
from .server import hosting

THREE_AGAINST_FOUR = """\
characters:
  - {name: Hero, system: conkle, count: 3, stats: {strength: 3D, dexterity: 4D, brawl: 4D, brawling_parry: 3D}}
  - {foe: street-thug, system: conkle, count: 4}
"""
_FIGHTS = 100
# As the fight page asks, in short slices.
_SIMULATE = """async ({ fighters, programs, fights }) => {
  const start = performance.now();
  await fightbook.ask({ do: "simulation_start", game: "conkle", fighters, programs, fights, seed: 1 });
  while (!(await fightbook.ask({ do: "simulation_go_on", milliseconds: 8 })).finished);
  return (performance.now() - start) / fights;
}"""


def measure(scratch: Path, runs: int) -> Iterator[Row]:
    fight = line_up(scratch)
    medians = in_turns(partial(milliseconds_a_fight, fight), _plain_milliseconds, runs)
    yield Row("Three against four in `conkle`, one fight", "a plain script", *medians, "ms", 30)
    with _in_chromium(scratch, fight) as in_browser:
        medians = in_turns(in_browser, partial(milliseconds_a_fight, fight), runs)
    yield Row("The same in Chromium", "the command line", *medians, "ms", 3)
    many, few = (seconds(partial(_play, fight, count)) for count in (10 * _FIGHTS, _FIGHTS))
    yield Row("Ten times the fights, time", "100 fights", many, few, "s", 11)
    yield Row("Ten times the fights, memory", "20 fights", _kilobytes(fight, 200), _kilobytes(fight, 20), "kB", 1.1)


def line_up(scratch: Path) -> Fight:
    (scratch / "party.yaml").write_text(THREE_AGAINST_FOUR, encoding="utf-8")
    return find_fight(load(CHECKOUT, try_odds=False, only="conkle"), scratch / "party.yaml", None)


def milliseconds_a_fight(fight: Fight) -> float:
    """With the tactic's preparation."""
    return 1000 * seconds(partial(_play, fight, _FIGHTS)) / _FIGHTS


@contextmanager
def _in_chromium(scratch: Path, fight: Fight) -> Iterator[Measure]:
    run("fightbook", "build", "--no-pdf", "--out", scratch / "served/site", cwd=CHECKOUT)
    request = {
        "fighters": [each.profile.fighter for each in fight.scene.combatants.values()],
        "programs": [program["address"] for program in fight.programs.values()],
    }
    with hosting(scratch / "served") as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(service_workers="block")
        page.goto(f"{host.url}site/fight.html?game=conkle")
        page.wait_for_function("window.fightbook")
        page.evaluate(_SIMULATE, request | {"fights": 1})  # It starts the engine.
        yield lambda: float(page.evaluate(_SIMULATE, request | {"fights": _FIGHTS}))


def _play(fight: Fight, fights: int) -> None:
    deque(Simulation(fight, fights, 1).run(), maxlen=0)


def _plain_milliseconds() -> float:
    random = Random(1)
    return seconds(lambda: [winner(random) for _ in range(1000)])


def _kilobytes(fight: Fight, fights: int) -> float:
    tracemalloc.start()
    _play(fight, fights)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000
