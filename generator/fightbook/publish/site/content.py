"""How a project's hand-written pages sit among the generated ones."""

from collections.abc import Collection
from pathlib import Path

from markupsafe import escape

from fightbook.rules.problems import FightbookError

from .assembly import Site
from .context import Page, source_path

HOME_SOURCE = "index.md"


def home_introduction(site: Site, content: Path) -> str:
    """The Markdown at the top of the home page: the project's own index.md, or else its title."""
    own = content / HOME_SOURCE
    if not own.is_file():
        title = escape(site.book.project.title)
        return f"<div><h1>{title}</h1><p>Look up a rule, see its exact odds and roll it with one tap.</p></div>\n"
    try:
        return own.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise FightbookError(f"{own} is not in UTF-8. Save it with that encoding.") from None


def refuse_clashes(site: Site, own_files: Collection[str]) -> None:
    """`own_files` are paths within the content folder."""
    sources = {source_path(path) for path, content in site.files.items() if isinstance(content, Page)}
    if clashes := (sources | site.files.keys()).intersection(own_files) - {HOME_SOURCE}:
        raise FightbookError(f"The content folder has {min(clashes)}, where a generated page goes. Rename it.")
