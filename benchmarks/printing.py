"""The rulebook beside plain WeasyPrint."""

from collections.abc import Iterator
from pathlib import Path

from .pairs import Row


def measure(scratch: Path, runs: int) -> Iterator[Row]:
    yield from ()
