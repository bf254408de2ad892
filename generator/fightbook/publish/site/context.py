"""The site while it is put together. Each area adds its pages and files to one `SiteContext`."""

import posixpath
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from fightbook.engine.addresses import entry_url
from fightbook.engine.names import slug
from fightbook.engine.program.definition import Program
from fightbook.publish.runtime.assets import FOLDER, data_path, data_script
from fightbook.publish.templating import environment
from fightbook.rules.model import Entry, Rulebook, System
from fightbook.rules.problems import FightbookError
from fightbook.views import entries
from fightbook.views.comparisons.across import Move, shared_moves

from .prose import SiteProse
from .roller_view import roller_view


@dataclass(frozen=True)
class Page:
    """A page's own content, rendered when it is first asked for. The theme puts the header and menu around it."""

    title: str  # Plain text, as is the description.
    render: Callable[[], str]
    system: str = ""  # Gives the page that system's colour and menu.
    description: str = ""
    wide: bool = False  # For tables and trees, which need more room than a column of text.

    @cached_property
    def html(self) -> str:
        return self.render()

    def front_matter(self, path: str) -> dict[str, str | bool]:
        """What the theme reads as `page.meta`."""
        shown = {"title": self.title, "description": self.description, "system": self.system}
        return {**shown, "wide": self.wide, "generated": path}


Contents = str | bytes | Path  # A Path is a file to copy.
# What is slow to make is a function, because `serve` makes only what is asked for.
SiteFile = Page | Contents | Callable[[], Contents]
SiteFiles = dict[str, SiteFile]  # By path from the site's root.


def contents_of(made: Contents | Callable[[], Contents]) -> Contents:
    return made() if callable(made) else made


def source_path(path: str) -> str:
    """Where the Markdown of the page at this site path goes."""
    return path.removesuffix(".html") + ".md"


def relative(page: str, target: str) -> str:
    """The link from one site path to another. The target may end in a #fragment."""
    return _from_folder(page.rpartition("/")[0], target)


@lru_cache(maxsize=4096)
def _from_folder(folder: str, target: str) -> str:
    path, mark, fragment = target.partition("#")
    return quote(posixpath.relpath(f"/{path}", f"/{folder}")) + mark + quote(fragment)


class SiteContext:
    def __init__(self, book: Rulebook, pdfs: Collection[str] = ()) -> None:
        self.book = book
        self.pdfs = frozenset(pdfs)  # The site paths of the PDFs in this build. Link to no others.
        self.files: SiteFiles = {}
        self.images: dict[str, Path] = {}  # Those that prose has used so far.
        self.env = environment(book.project)
        self.env.auto_reload = False
        self.env.globals.update(site=self, book=book, roller_view=self.roller_view)
        self._rollers: dict[str, dict[str, Any]] = {}

    @cached_property
    def users(self) -> dict[str, list[Entry]]:
        """By an entry's ref, the entries that use it."""
        return entries.used_by(self.book)

    @cached_property
    def moves(self) -> dict[str, Move]:
        return shared_moves(self.book)

    def roller_view(self, program: Program) -> dict[str, Any]:
        """Made once for a roll's page, the chapters that show the roll, and its game's data."""
        if program["address"] not in self._rollers:
            self._rollers[program["address"]] = roller_view(program)
        return self._rollers[program["address"]]

    def add(self, files: Mapping[str, SiteFile]) -> None:
        if taken := files.keys() & self.files.keys():
            raise FightbookError(
                f"The site needs the address {min(taken)} for its own use. Rename that rules file or folder."
            )
        self.files |= files

    def add_data(self, name: str, value: Callable[[], object]) -> None:
        """JSON for the browser's `loadData(name)`. It is a script, because a page opened from disk can't fetch."""
        self.add({data_path(name): cache(lambda: data_script(name, value())[1])})

    def add_page(
        self,
        path: str,
        template: str,
        title: str,
        values: Callable[[], dict[str, Any]] = dict,
        *,
        system: System | None = None,
        description: str = "",
        wide: bool = False,
    ) -> None:
        """`template` names site/NAME.html.j2, which writes the h1. `values` is called when the page is rendered."""

        def html() -> str:
            return str(self.render(path, template, title=title, system=system, **values()))

        self.add({path: Page(title, html, system.id if system else "", description, wide)})

    def render(self, path: str, template: str, *, system: System | None = None, **values: Any) -> Markup:
        """HTML for the page at `path`. Besides its values, a template gets `path`, `link`, `system` and `prose`."""
        given = {"path": path, "link": partial(relative, path), "system": system}
        given["prose"] = system and self.prose(path, system)
        return Markup(self.env.get_template(f"site/{template}.html.j2").render(given | values))

    def prose(self, path: str, system: System, *, embeds: bool = True) -> SiteProse:
        """Rules text as it reads on the page at `path`. Without `embeds`, a table or roll shown in place is a link."""

        def embed(entry: Entry) -> Markup:
            return self.render(path, "embed", system=self.book.systems[entry.system], entry=entry)

        return SiteProse(
            self.book,
            system,
            href=lambda entry: relative(path, entry_url(entry.ref)),
            embed=embed if embeds else None,
            image=lambda file: relative(path, self.image(file)),
        )

    def image(self, file: Path) -> str:
        """Adds an image to the site. Its address holds a digest, so that namesakes in two folders stay apart."""
        digest = sha256(file.read_bytes()).hexdigest()[:10]
        path = f"{FOLDER}/images/{slug(file.stem)[:40]}-{digest}{file.suffix.lower()}"
        self.images[path] = file
        return path
