"""Runs each pair, and prints a Markdown table of medians and ratios."""

import os
import platform
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from . import browser, building, engine, fight, scale, simulating

GROUPS = (browser, fight, simulating, engine, building, scale)
MEASURES = {each.__name__.rpartition(".")[2]: each.measure for each in GROUPS}
Group = StrEnum("Group", list(MEASURES))  # type: ignore[misc]


def main(
    groups: Annotated[list[Group] | None, typer.Argument(help="What to measure. Default: everything.")] = None,
    runs: Annotated[int, typer.Option(min=1, help="Runs of each side. Quick work gets a multiple of this.")] = 5,
) -> None:
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Work | Fightbook | Beside | | Ratio | Target | Met |\n|---|--:|---|--:|--:|--:|---|")
    for group in groups or MEASURES:
        with TemporaryDirectory(prefix="fightbook-") as scratch:
            for row in MEASURES[group](Path(scratch), runs):
                print(row, flush=True)


if __name__ == "__main__":
    typer.run(main)
