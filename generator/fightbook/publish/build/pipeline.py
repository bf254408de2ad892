"""A rulebook in, a finished folder out. Everything is made elsewhere first, so a failure spoils nothing."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from fightbook.publish.disk import alone_in
from fightbook.publish.failures import print_warnings
from fightbook.publish.pdf.volumes import PangoMissingError, Paper
from fightbook.publish.progress import progress_bar
from fightbook.publish.runtime import offline
from fightbook.publish.site.assembly import Site, assemble
from fightbook.publish.site.context import Page
from fightbook.publish.templating import template_errors
from fightbook.rules.load import load
from fightbook.rules.model import Project, Rulebook
from fightbook.rules.problems import FightbookError

from .mkdocs_adapter.building import build_into
from .mkdocs_adapter.settings import own_pages
from .output import deliver, refuse_device_names, refuse_to_overwrite

Form = Literal["site", "portable", "markdown"]


@dataclass(frozen=True)
class Printing:
    paper: Paper
    cache: Path


def build(project: Project, out: Path, form: Form, printing: Printing | None) -> tuple[int, int]:
    """Gives the number of pages, and of PDFs."""
    with alone_in(printing.cache) if printing else _keeping_garbage(), alone_in(out), template_errors():
        _check_destination(project, out)
        book = load(project.root)
        print_warnings(book)
        pdfs = _pdfs(book, printing) if printing else {}
        with progress_bar("Site", quiet_seconds=5) as progress, TemporaryDirectory(prefix="fightbook-") as draft:
            site = assemble(book, pdfs, progress)
            _write(replace(site, files=site.files | pdfs), Path(draft), form)
            deliver(Path(draft), out)
    return sum(isinstance(made, Page) for made in site.files.values()), len(pdfs)


@contextmanager
def _keeping_garbage() -> Iterator[None]:
    """Without typesetting, garbage is a tenth of a build's memory, and looking for it a twentieth of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # Freezing and unfreezing marks everything as old, or the collector would catch up at once.
        gc.unfreeze()
        gc.enable()


def _check_destination(project: Project, out: Path) -> None:
    """Refuses what it can before the slow work starts."""
    if out.exists() and not out.is_dir():
        raise FightbookError(f"{out} is a file. Name a folder to build into.")
    sources = [project.root / "rules-data", project.root / "templates", own_pages(project).folder]
    if out.resolve() == project.root.resolve() or any(out.resolve().is_relative_to(each.resolve()) for each in sources):
        raise FightbookError(f"{out} holds the project's own files. Build into another folder, such as site.")
    refuse_to_overwrite(out, {"index.html"})


def _pdfs(book: Rulebook, printing: Printing) -> dict[str, bytes]:
    from fightbook.publish.pdf.jobs import render_all, site_pdfs  # Slow to import.

    try:
        with progress_bar() as progress:
            return render_all(site_pdfs(book, printing.paper), printing.cache, progress)
    except PangoMissingError as error:
        print(error, "Building the site without PDFs.", sep="\n", file=sys.stderr)
        return {}


def _write(site: Site, folder: Path, form: Form) -> None:
    refuse_device_names(site.files)
    if form == "markdown":
        from .markdown_tree import write_markdown  # Slow to import.

        write_markdown(site, own_pages(site.book.project), folder)
    else:
        build_into(site, folder)
        offline.finish(folder, site.book, form == "portable")
