"""`fightbook simulate`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fightbook.engine.fight.log import Line
from fightbook.engine.rolling.sources import new_seed
from fightbook.engine.simulation.simulation import USUAL_FIGHTS, Figures, Simulation
from fightbook.publish.progress import progress_bar
from fightbook.rules.load import load
from fightbook.rules.party import find_fight

from .options import JsonOption, ProjectOption
from .terminal import plain_console, print_json

_PROGRESS_STEPS = 20


def simulate(
    party: Annotated[
        Path, typer.Argument(metavar="PARTY.yaml", help="A party file with fighters on two sides or more.")
    ],
    system: Annotated[str | None, typer.Option(metavar="ID", help="The game, if the file has several.")] = None,
    fights: Annotated[int, typer.Option(metavar="N", help="How many to play.")] = USUAL_FIGHTS,
    seed: Annotated[int | None, typer.Option(help="Make the figures repeatable.")] = None,
    log: Annotated[bool, typer.Option("--log", help="Also tell the first fight, move by move.")] = False,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Play a fight many times, and say who wins."""
    fight = find_fight(load(project, try_odds=False), party, system)
    simulation, shown = Simulation(fight, fights, new_seed() if seed is None else seed), 0
    with progress_bar("Fights", quiet_seconds=5) as progress:
        for _ in simulation.run():
            if (step := simulation.played * _PROGRESS_STEPS // fights) > shown:
                progress(simulation.played, fights, "played")
                shown = step
    lines = simulation.log(0) if log else []
    if as_json:
        print_json(simulation.figures() | ({"log": list(map(_said, lines))} if log else {}))
        return
    console = plain_console()
    for number, line in enumerate(lines):
        if not number or line["moment"] != lines[number - 1]["moment"]:
            console.print(line["moment"], style="bold")
        console.print(f"  {_said(line)}")
    _show(console, simulation.figures())


def _said(line: Line) -> str:
    verdict = f": {line['result']['label']}" if "result" in line else ""
    changes = [f"{each['name']}: {each['text']}." for each in (*line["changes"], *line["time_changes"])]
    return " ".join([f"{line['label']}{verdict}".rstrip(".") + ".", *changes])


def _show(console: Console, figures: Figures) -> None:
    fights = f"{figures['fights']:,} fight{'s' * (figures['fights'] != 1)}"
    console.print(f"{fights}, each share within ±{figures['margin']:.1%}", style="bold")
    shares = {f"Won by {side}": share for side, share in figures["wins"].items()}
    unwon = {"All fall": figures["all_fell"], "Undecided": figures["undecided"] - figures["all_fell"]}
    sides = Table.grid(padding=(0, 2))
    for label, share in (shares | {label: share for label, share in unwon.items() if share}).items():
        sides.add_row(Text(label), Text(f"{share:.0%}", justify="right"), Bar(1, 0, share, width=30, color="green"))
    console.print("", sides, f"\nOn average it ends in round {figures['rounds']:.1f}.\n", soft_wrap=False)
    fighters = Table("", "Falls", *(["Dies"] if figures["dead"] else []), box=None, pad_edge=False)
    for name, share in figures["defeated"].items():
        fighters.add_row(Text(name), f"{share:.0%}", *([f"{figures['dead'][name]:.0%}"] if figures["dead"] else []))
    console.print(fighters, soft_wrap=False)
    console.print(f"\n{figures['tactic']}", style="dim", soft_wrap=False)
