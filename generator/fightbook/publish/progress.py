"""Shows how far a long build has got."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
from rich.progress import Progress as Bar

# Steps done, steps in all, and the name of the latest.
Progress = Callable[[int, int, str], None]


@contextmanager
def progress_bar(label: str = "PDF", *, quiet_seconds: float = 0) -> Iterator[Progress]:
    """A bar on a terminal. A log gets a line for each step after the first `quiet_seconds`. Both use standard error."""
    console = Console(stderr=True, markup=False, highlight=False)
    if not console.is_terminal:
        start = monotonic()

        def log(done: int, total: int, name: str) -> None:
            if monotonic() - start >= quiet_seconds:
                console.out(f"{label} {done}/{total}: {name}")

        yield log
        return
    columns = TextColumn(label), BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    with Bar(*columns, console=console, transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total, name: bar.update(task, completed=done, total=total, description=name)
