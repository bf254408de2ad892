"""Gathers every area's files into one site."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from fightbook.publish.progress import Progress
from fightbook.rules.model import Rulebook
from fightbook.views.search import Findable

from . import book_pages, character, compare, entry_pages, previews, roller, search, system_pages, theme
from .context import Page, SiteContext, SiteFiles, contents_of

AREAS = (entry_pages, system_pages, compare, book_pages, character, previews, roller, theme)


@dataclass(frozen=True)
class Site:
    book: Rulebook
    files: SiteFiles
    theme: dict[str, Any]
    images: dict[str, Path]  # Those that the pages rendered so far use.

    @cached_property
    def findables(self) -> list[Findable]:
        return search.contents(self.book, self.files)


def plan(book: Rulebook, pdfs: Collection[str] = ()) -> Site:
    """Every address, with nothing rendered yet. `pdfs` are the site paths of the PDFs that pages may link to."""
    context = SiteContext(book, pdfs)
    for area in AREAS:
        area.add_to(context)
    site = Site(book, context.files, theme.values(context), context.images)
    site.files[search.PATH] = lambda: search.script(book, site.findables)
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
