"""The site beside bare MkDocs, and a second build beside the first."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from .pairs import Row, in_turns, run, seconds
from .projects import shipped_copy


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

    medians = in_turns(lambda: from_nothing("--no-pdf"), bare, runs)
    yield Row("`build --no-pdf`", "MkDocs on the same pages", *medians, "s", 2)
    first, second = in_turns(from_nothing, again, runs)
    yield Row("Full build, nothing changed", "the first build", second, first, "s", 0.2)


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
