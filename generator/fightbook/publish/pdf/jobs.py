"""The PDFs that a site offers, and how to get their bytes. Importing this does not load WeasyPrint."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from fightbook.publish.progress import Progress
from fightbook.rules.model import Rulebook

from .handouts import style_handout
from .print_templates import PrintTemplates
from .rulebook import Rulebooks
from .volumes import Paper, Volume
from .workers import print_volumes

PdfJob = Callable[[], Volume]


def site_pdfs(book: Rulebook, paper: Paper) -> dict[str, PdfJob]:
    """By site path. No work is done until a job is called."""
    templates = PrintTemplates(book, paper)
    rulebooks = Rulebooks(templates)
    jobs: dict[str, PdfJob] = {"print/rulebook.pdf": rulebooks.volume}
    for system in book.systems.values():
        jobs.setdefault(f"print/{system.id}.pdf", partial(rulebooks.volume, system))
        for style in system.styles.values():
            jobs[f"print/styles/{system.id}/{style.id}.pdf"] = partial(style_handout, templates, system, style)
    return jobs


def render_all(
    jobs: Mapping[str, PdfJob], cache_dir: Path | None, progress: Progress | None = None, workers: int | None = None
) -> dict[str, bytes]:
    """Jobs that are passed together share their common sections."""
    return print_volumes({name: job() for name, job in jobs.items()}, cache_dir, progress, workers)
