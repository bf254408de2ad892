"""The site beside bare MkDocs, and later builds and edits under `serve` beside the first build."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .pairs import Row, in_turns, run, seconds
from .projects import edit_maneuver, multiplied, shipped_copy
from .serving import served


def measure(scratch: Path, runs: int) -> Iterator[Row]:
    project, pages = shipped_copy(scratch / "project"), scratch / "pages"
    site = project / "site"
    run("fightbook", "build", "--no-pdf", "--markdown", pages, cwd=project)

    def from_nothing(*options: str) -> float:
        for folder in (site, project / ".fightbook-cache"):
            shutil.rmtree(folder, ignore_errors=True)
        return seconds(lambda: run("fightbook", "build", *options, cwd=project))

    def bare() -> float:
        shutil.rmtree(pages / "site", ignore_errors=True)
        return seconds(lambda: run("mkdocs", "build", cwd=pages))

    def again() -> float:
        before = _contents(site)
        taken = seconds(lambda: run("fightbook", "build", cwd=project))
        assert _contents(site) == before, "The second build changed the site."
        return taken

    def after_an_edit() -> float:
        edit_maneuver(project)
        return seconds(lambda: run("fightbook", "build", cwd=project))

    site_alone, mkdocs = in_turns(lambda: from_nothing("--no-pdf"), bare, runs)
    yield Row("`build --no-pdf`", "MkDocs on the same pages", site_alone, mkdocs, "s", 2)
    rounds = [(from_nothing(), again(), after_an_edit()) for _ in range(runs)]
    first, unchanged, edited = map(median, zip(*rounds, strict=True))
    yield Row("Full build, nothing changed", "the first build", unchanged, first, "s", 0.2)
    yield Row("Full build, one maneuver changed", "the first build", edited, first, "s", 0.3)

    with served(project) as edit:
        shipped = median(edit() for _ in range(3 * runs))
    yield Row("Under `serve`, from saving a maneuver to its page", "`build --no-pdf`", shipped, site_alone, "s", 0.2)
    with served(multiplied(scratch / "tenfold", 10)) as edit:
        tenfold = median(edit() for _ in range(3 * runs))
    yield Row("The same with 10× the maneuvers", "the shipped rules", tenfold, shipped, "s", 2)


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
