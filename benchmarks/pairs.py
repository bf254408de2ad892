"""Two ways of doing one job, measured in turns."""

import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter

CHECKOUT = Path(__file__).resolve().parents[1]
Measure = Callable[[], float]


@dataclass(frozen=True)
class Row:
    work: str
    beside: str
    ours: float
    theirs: float
    unit: str
    at_most: float  # The target for ours ÷ theirs.

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        ours, theirs = (
            f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {self.unit}" for value in self.both
        )
        cells = [self.work, ours, self.beside, theirs, f"{ratio:.2f}", f"{self.at_most:.2g}"]
        return f"| {' | '.join(cells)} | {'yes' if ratio <= self.at_most else '**no**'} |"

    @property
    def both(self) -> tuple[float, float]:
        return self.ours, self.theirs


def in_turns(ours: Measure, theirs: Measure, runs: int) -> tuple[float, float]:
    """Both medians. Taking turns spreads any drift in the machine's speed over both sides."""
    return medians([(ours(), theirs()) for _ in range(runs)])


def medians(pairs: list[tuple[float, float]]) -> tuple[float, float]:
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def run(module: str, *arguments: object, cwd: Path) -> None:
    done = subprocess.run([sys.executable, "-m", module, *map(str, arguments)], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{module} failed:\n{done.stdout}{done.stderr}")
