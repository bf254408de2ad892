"""The templates, stylesheets and fonts that one print run works with."""

import base64
import mimetypes
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from fightbook.publish.runtime.assets import built
from fightbook.publish.templating import environment
from fightbook.rules.model import Entry, Rulebook, System
from fightbook.views import requirements
from fightbook.views.credits import notice
from fightbook.views.prose import Prose

from .table_widths import is_wide, is_wordy, unwrapped
from .volumes import Design, Font, Paper

_FAMILIES = {"Source Serif 4": "SourceSerif4", "Source Sans 3": "SourceSans3"}
_CUTS = {"Regular": (400, False), "It": (400, True), "Semibold": (600, False), "SemiboldIt": (600, True)}
_PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}

Href = Callable[[Entry], str | None]


class PrintTemplates:
    def __init__(self, book: Rulebook, paper: Paper) -> None:
        self.book = book
        self.paper = paper
        self._designs: dict[str, Design] = {}

    @cached_property
    def _environment(self) -> Environment:
        env = environment(self.book.project)
        env.globals.update(book=self.book, notice=notice(self.book), requirements=requirements, anchor=anchor)
        env.globals.update(data_address=data_address, is_wide=is_wide, is_wordy=is_wordy, unwrapped=unwrapped)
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
            values = {"width": width, "height": height, "fallbacks": (fallbacks := [font.family for font in own])}
            for name, family, generic in (
                ("serif", "Source Serif 4", "serif"),
                ("sans", "Source Sans 3", "sans-serif"),
            ):
                values[name] = Markup("".join(f'"{each}", ' for each in (family, *fallbacks)) + generic)
            css = "".join(self.render(each, **values) for each in ("figures.css.j2", stylesheet, "language.css.j2"))
            self._designs[stylesheet] = Design(css, fonts + own)
        return self._designs[stylesheet]

    def prose(self, system: System, href: Href, embed: Callable[[Entry], Any] | None = None) -> Prose:
        return Prose(self.book, system, href, embed, data_address)


def anchor(entry: Entry) -> str:
    return entry.ref


def data_address(image: Path) -> str:
    """Pictures travel inside the HTML, so that typesetting needs to read no file."""
    kind = mimetypes.guess_type(image)[0] or "application/octet-stream"
    return f"data:{kind};base64,{base64.b64encode(image.read_bytes()).decode()}"
