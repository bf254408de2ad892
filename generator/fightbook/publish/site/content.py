"""How a project's hand-written pages sit among the generated ones."""

import re
from collections.abc import Collection
from pathlib import Path

from markupsafe import escape

from fightbook.publish.failures import refuse_other_encodings
from fightbook.rules.problems import FightbookError

from .assembly import Site
from .context import Page, source_path

HOME_SOURCE = "index.md"
_INTRODUCTION = "Look up a rule, see its exact odds and roll it with one tap.\n"
_HEADING = re.compile(r"^#[^#]|^=+\s*$|<h1|\A---", re.MULTILINE)  # Or front matter, which must stay first.


def home_introduction(site: Site, content: Path) -> str:
    """The Markdown at the top of the home page: the project's own index.md, under the title if it has no heading."""
    own = content / HOME_SOURCE
    refuse_other_encodings([own] if own.is_file() else [])
    text = own.read_text("utf-8-sig") if own.is_file() else _INTRODUCTION
    return text if _HEADING.search(text) else f"<div><h1>{escape(site.book.project.title)}</h1></div>\n\n{text}"


def refuse_clashes(site: Site, own_files: Collection[str]) -> None:
    """`own_files` are paths within the content folder."""
    sources = {source_path(path) for path, content in site.files.items() if isinstance(content, Page)}
    if clashes := (sources | site.files.keys()).intersection(own_files) - {HOME_SOURCE}:
        raise FightbookError(f"The content folder has {min(clashes)}, where a generated page goes. Rename it.")
