"""Gathers every area's files into one site."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from fightbook.publish.progress import Progress
from fightbook.rules.model import Rulebook
from fightbook.rules.problems import FightbookError
from fightbook.views.search import Findable

from . import book_pages, character, compare, entry_pages, fight, previews, roller, search, system_pages, theme
from .context import Page, SiteContext, SiteFiles, contents_of

AREAS = (entry_pages, system_pages, compare, book_pages, character, fight, previews, roller, theme)


@dataclass(frozen=True)
class Site:
    book: Rulebook
    files: SiteFiles
    theme: dict[str, Any]
    images: dict[str, Path]  # Those of the files that have been made so far.

    @cached_property
    def findables(self) -> list[Findable]:
        return search.contents(self.book, self.files)


def plan(book: Rulebook, pdfs: Collection[str] = ()) -> Site:
    """Every address, with nothing rendered yet. `pdfs` are the site paths of the PDFs that pages may link to."""
    context = SiteContext(book, pdfs)
    files: SiteFiles = {}
    for area in AREAS:
        made = area.files(context)
        if taken := files.keys() & made.keys():
            raise FightbookError(
                f"The site needs the address {min(taken)} for its own use. Rename that rules file or folder."
            )
        files |= made
    site = Site(book, files, theme.values(context, files), context.images)
    files[search.PATH] = lambda: search.script(book, site.findables)
    return site


def assemble(book: Rulebook, pdfs: Collection[str] = (), progress: Progress | None = None) -> Site:
    """The plan, with everything made and its pictures among the files."""
    site = plan(book, pdfs)
    pages = [made for made in site.files.values() if isinstance(made, Page)]
    parts = {**{system.id: system.short_name for system in book.systems.values()}, "": "the rest"}
    for done, (system, name) in enumerate(parts.items()):
        if progress:
            progress(done, len(parts), name)
        _ = [page.html for page in pages if page.system == system]
    files: SiteFiles = {
        path: made if isinstance(made, Page) or path == search.PATH else contents_of(made)
        for path, made in site.files.items()
    }
    return replace(site, files=files | site.images)
