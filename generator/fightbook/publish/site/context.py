"""What each area of the site is given, and what it gives back."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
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
from fightbook.views import entries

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
# By path from the site's root. What is slow to make is a function, because `serve` makes only what is asked for.
SiteFiles = dict[str, Page | Contents | Callable[[], Contents]]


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
    here, there = folder.split("/") if folder else [], path.split("/")
    while here and len(there) > 1 and here[0] == there[0]:
        del here[0], there[0]
    return "../" * len(here) + quote("/".join(there)) + mark + quote(fragment)


class SiteContext:
    def __init__(self, book: Rulebook, pdfs: Collection[str] = ()) -> None:
        self.book = book
        self.pdfs = frozenset(pdfs)  # The site paths of the PDFs in this build. Link to no others.
        self.images: dict[str, Path] = {}  # Those that prose has used so far.
        self.env = environment(book.project)
        self.env.auto_reload = False
        self.env.globals.update(site=self, book=book, entries=entries, roller_view=self.roller_view)
        self._rollers: dict[str, dict[str, Any]] = {}

    def roller_view(self, program: Program) -> dict[str, Any]:
        """A roll's page, the chapters that show it and its game's data all ask."""
        if program["address"] not in self._rollers:
            self._rollers[program["address"]] = roller_view(program)
        return self._rollers[program["address"]]

    def page(
        self,
        path: str,
        template: str,
        title: str,
        values: Callable[[], dict[str, Any]] = dict,
        *,
        system: System | None = None,
        description: str = "",
        wide: bool = False,
    ) -> SiteFiles:
        """One page, to merge into an area's files. Its template writes the h1."""

        def html() -> str:
            return str(self.render(path, template, title=title, system=system, **values()))

        return {path: Page(title, html, system.id if system else "", description, wide)}

    def render(self, path: str, template: str, *, system: System | None = None, **values: Any) -> Markup:
        """HTML for the page at `path`. Besides its values, a template gets `path`, `link`, `system` and `prose`."""
        prose = self.prose(path, system) if system else None
        values.update(path=path, link=self.linker(path), system=system, prose=prose)
        return Markup(self.env.get_template(template).render(values))

    def linker(self, path: str) -> Callable[[str], str]:
        """Turns site paths, such as `entry.url`, into links from the page at `path`."""
        return lambda target: relative(path, target)

    def prose(self, path: str, system: System, *, embeds: bool = True) -> SiteProse:
        """Rules text as it reads on the page at `path`. Without `embeds`, a table or roll shown in place is a link."""

        def embed(entry: Entry) -> Markup:
            return self.render(path, "site/embed.html.j2", system=self.book.systems[entry.system], entry=entry)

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

    def data_file(self, name: str, value: Callable[[], object]) -> SiteFiles:
        """JSON for the browser's `loadData(name)`. It is a script, because a page opened from disk can't fetch."""
        return {data_path(name): cache(lambda: data_script(name, value())[1])}
