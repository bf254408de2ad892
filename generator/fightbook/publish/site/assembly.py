"""Gathers every area's files into one site."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from fightbook.publish.progress import Progress
from fightbook.rules.model import Rulebook
from fightbook.rules.problems import FightbookError
from fightbook.views.search import Findable

from . import book_pages, character, compare, entry_pages, fight, previews, roller, search, system_pages, theme
from .context import SiteContext, SiteFiles

AREAS = {
    "maneuvers and chapters": entry_pages,
    "indexes": system_pages,
    "comparisons": compare,
    "front pages": book_pages,
    "character page": character,
    "fight page": fight,
    "previews": previews,
    "roller": roller,
    "fonts": theme,
}


@dataclass(frozen=True)
class Site:
    book: Rulebook
    files: SiteFiles
    theme: dict[str, Any]
    findables: list[Findable]


def assemble(book: Rulebook, pdfs: Collection[str] = (), progress: Progress | None = None) -> Site:
    """`pdfs` are the site paths of the PDFs that pages may link to."""
    context = SiteContext(book, pdfs)
    files: SiteFiles = {}
    for done, (name, area) in enumerate(AREAS.items()):
        if progress:
            progress(done, len(AREAS), name)
        made = area.files(context)
        if taken := files.keys() & made.keys():
            raise FightbookError(
                f"The site needs the address {min(taken)} for its own use. Rename that rules file or folder."
            )
        files |= made
    findables = search.contents(book, files)
    files |= search.files(findables)
    files |= context.images
    return Site(book, files, theme.values(context, files), findables)
