"""Shows how far a long print run has got."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
from rich.progress import Progress as Bar

# Steps done, steps in all, and the name of the latest.
Progress = Callable[[int, int, str], None]


@contextmanager
def progress_bar(label: str = "PDF") -> Iterator[Progress]:
    """A bar on a terminal, and a line for each step in a log. Both go to standard error."""
    console = Console(stderr=True, markup=False, highlight=False)
    if not console.is_terminal:
        yield lambda done, total, name: console.out(f"{label} {done}/{total}: {name}")
        return
    columns = TextColumn(label), BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    with Bar(*columns, console=console, transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total, name: bar.update(task, completed=done, total=total, description=name)
