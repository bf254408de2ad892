"""Ten times the maneuvers, beside the shipped rules."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from threading import Event, Thread
from time import perf_counter

from .pairs import Row
from .projects import multiplied, shipped_copy

_MEGABYTE = 1e6
_WORK = {"`check`": ["check"], "site": ["build", "--no-pdf"], "site and PDFs": ["build"]}


def measure(scratch: Path, runs: int) -> Iterator[Row]:
    """Once each, as the large PDFs take minutes."""
    projects = multiplied(scratch / "large", 10), shipped_copy(scratch / "shipped")
    for work, arguments in _WORK.items():
        (large_time, large_memory), (time, _) = (_cost(each, arguments) for each in projects)
        yield Row(f"10× the maneuvers: {work}", "the shipped rules", large_time, time, "s", 12)
    yield Row("10× the maneuvers: most memory", "the limit", large_memory, 1500, "MB", 1)


def _cost(project: Path, arguments: list[str]) -> tuple[float, float]:
    """Seconds, and the most megabytes that the command and its workers held at once."""
    for folder in ("site", ".fightbook-cache"):
        shutil.rmtree(project / folder, ignore_errors=True)
    samples, finished = [0], Event()
    command, start = [sys.executable, "-m", "fightbook", *arguments], perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=project, stdout=quiet, stderr=quiet, process_group=0) as process:

        def sample() -> None:
            while not finished.wait(0.1):
                lines = subprocess.check_output(["ps", "-A", "-o", "pgid=,rss="], text=True).splitlines()
                samples.append(sum(int(rss) for group, rss in map(str.split, lines) if int(group) == process.pid))

        Thread(target=sample, daemon=True).start()
        status = process.wait()
        taken = perf_counter() - start
        finished.set()
    if status:
        raise SystemExit(f"fightbook {' '.join(arguments)} failed on {project.name} rules.")
    return taken, 1024 * max(samples) / _MEGABYTE
