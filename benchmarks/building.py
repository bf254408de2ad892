"""The site beside bare MkDocs, and an edit under `serve` beside a build."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .pairs import Row, in_turns, run, seconds
from .projects import shipped_copy, with_house_rules
from .serving import served


def measure(scratch: Path, runs: int) -> Iterator[Row]:
    project, pages = with_house_rules(scratch / "house-ruled"), scratch / "pages"
    run("fightbook", "build", "--no-pdf", "--markdown", pages, cwd=project)

    ours, mkdocs = in_turns(
        lambda: _first_build(project, "fightbook", "--no-pdf"), lambda: _first_build(pages, "mkdocs"), runs
    )
    yield Row("`build --no-pdf`, with a house rule in every game", "MkDocs on the same pages", ours, mkdocs, "s", 3)

    shipped = shipped_copy(scratch / "shipped")
    built = median(_first_build(shipped, "fightbook", "--no-pdf") for _ in range(runs))
    with served(shipped) as edit:
        saved = median(edit() for _ in range(3 * runs))
    yield Row("Under `serve`, from saving a maneuver to its page", "`build --no-pdf`", saved, built, "s", 0.2)


def _first_build(folder: Path, program: str, *options: str) -> float:
    for made in ("site", ".fightbook-cache"):
        shutil.rmtree(folder / made, ignore_errors=True)
    return seconds(lambda: run(program, "build", *options, cwd=folder))
