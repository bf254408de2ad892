"""`fightbook odds --sweep`: reading the range, and drawing the odds along it."""

import typer
from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fightbook.engine.names import key_name
from fightbook.engine.odds.bar import bar_of, percent
from fightbook.engine.odds.sweep import Sweep, swept_input
from fightbook.engine.program.definition import Program
from fightbook.engine.program.text import shown_input


def read_range(given: list[str]) -> tuple[str, tuple[str, str]]:
    text, *others = given
    if others:
        raise typer.BadParameter("Only one input can be swept at a time.", param_hint="--sweep")
    name, _, span = text.partition("=")
    ends = [end.strip() for end in span.split("..")]
    if not name.strip() or len(ends) != 2 or not all(ends):
        raise typer.BadParameter(f"'{text[:60]}' is not a range. Write it as NAME=FROM..TO.", param_hint="--sweep")
    return key_name(name), (ends[0], ends[1])


def show_sweep(console: Console, program: Program, title: str, name: str, swept: Sweep) -> None:
    """A bar of success for each value, and then each outcome's chances. Outcomes may be many, so they are the rows."""
    spec, points = swept_input([program], name), swept["sweep"]
    values = [shown_input(spec, point["value"]) for point in points]
    console.print(f"{title}, by {spec['label']}", style="bold")
    if any(bar_of(program, point)["percent"] for point in points):
        bars = _table(spec["label"], "Succeeds", "")
        for value, point in zip(values, points, strict=True):
            bars.add_row(Text(value), percent(point["success"]), Bar(1, 0, point["success"], width=40, color="green"))
        console.print("", bars, soft_wrap=False)
    possible = [outcome for outcome in program["outcomes"] if any(point["outcomes"][outcome] for point in points)]
    labels = [program["outcomes"][outcome]["short"] for outcome in possible]
    column = max(4, *map(len, values)) + 2
    across = max(1, (console.width - max(map(len, labels))) // column)
    for start in range(0, len(points), across):
        table = _table("", *values[start : start + across])
        for outcome, label in zip(possible, labels, strict=True):
            table.add_row(Text(label), *(percent(each["outcomes"][outcome]) for each in points[start : start + across]))
        console.print("", table, soft_wrap=False)
    if note := bar_of(program, points[0])["note"]:
        console.print(f"\n{note}", style="dim")


def _table(first: str, *headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(Text(first))
    for heading in headings:
        table.add_column(Text(heading), justify="right")
    return table
