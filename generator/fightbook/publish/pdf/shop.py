"""The templates, stylesheets and fonts that one print run works with."""

import base64
import mimetypes
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2 import Environment

from fightbook.publish.browser import built
from fightbook.publish.templating import environment
from fightbook.rules.model import Entry, Rulebook, System, Table
from fightbook.views import entries, requirements
from fightbook.views.prose import Prose

from .model import Design, Font, Paper

_FAMILIES = {"Source Serif 4": "SourceSerif4", "Source Sans 3": "SourceSans3"}
_CUTS = {"Regular": (400, False), "It": (400, True), "Semibold": (600, False), "SemiboldIt": (600, True)}
_PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
_COLUMN_LETTERS = 66  # About what a line of a table holds in one column.
_WRAPPED_LETTERS = 22  # A cell that is longer than this wraps well enough at this width.

Href = Callable[[Entry], str | None]


class Shop:
    def __init__(self, book: Rulebook, paper: Paper) -> None:
        self.book = book
        self.paper = paper
        self._designs: dict[str, Design] = {}

    @cached_property
    def _environment(self) -> Environment:
        env = environment(self.book.project)
        env.globals.update(book=self.book, entries=entries, requirements=requirements, anchor=anchor, is_wide=is_wide)
        return env

    def render(self, template: str, **values: Any) -> str:
        return self._environment.get_template(f"print/{template}").render(**values)

    def macros(self, template: str) -> Any:
        return self._environment.get_template(f"print/{template}").module

    def design(self, stylesheet: str) -> Design:
        if stylesheet not in self._designs:
            own = tuple(Font(f"Project font {n}", file) for n, file in enumerate(self.book.project.fonts, start=1))
            fonts = tuple(
                Font(family, built(f"fonts/{stem}-{cut}.ttf"), weight, italic)
                for family, stem in _FAMILIES.items()
                for cut, (weight, italic) in _CUTS.items()
            )
            width, height = _PAPER_MM[self.paper]
            css = self.render(stylesheet, width=width, height=height, fallbacks=[font.family for font in own])
            self._designs[stylesheet] = Design(css, fonts + own)
        return self._designs[stylesheet]

    def prose(self, system: System, href: Href, embed: Callable[[Entry], Any] | None = None) -> Prose:
        return Prose(self.book, system, href, embed, _data_address)


def anchor(entry: Entry) -> str:
    return entry.ref


def is_wide(table: Table) -> bool:
    """Whether it would be cramped in one column. Headings wrap at each word, and cells only if they are long."""
    widths = [
        max(*(len(word) for word in heading.split() or [""]), *(min(len(cell), _WRAPPED_LETTERS) for cell in cells), 0)
        for heading, *cells in zip(table.headings, *table.rows, strict=True)
    ]
    return sum(width + 3 for width in widths) > _COLUMN_LETTERS


def _data_address(image: Path) -> str:
    """Pictures travel inside the HTML, so that typesetting needs to read no file."""
    kind = mimetypes.guess_type(image)[0] or "application/octet-stream"
    return f"data:{kind};base64,{base64.b64encode(image.read_bytes()).decode()}"
