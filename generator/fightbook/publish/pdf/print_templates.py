"""The templates, stylesheets and fonts that one print run works with."""

import base64
import mimetypes
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from fightbook.publish.runtime.assets import built
from fightbook.publish.templating import environment
from fightbook.rules.model import Entry, Rulebook
from fightbook.views import requirements
from fightbook.views.credits import notice
from fightbook.views.prose import Prose

from .table_widths import is_wide, is_wordy, unwrapped
from .volumes import Design, Font, Paper

_FAMILIES = {"Source Serif 4": "SourceSerif4", "Source Sans 3": "SourceSans3"}
_CUTS = {"Regular": (400, False), "It": (400, True), "Semibold": (600, False), "SemiboldIt": (600, True)}
_PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}


class PrintTemplates:
    def __init__(self, book: Rulebook, paper: Paper) -> None:
        self.book = book
        self._paper = paper
        self._env = environment(book.project)
        self._env.globals.update(book=book, notice=notice(book), requirements=requirements, anchor=anchor)
        self._env.globals.update(data_address=data_address, is_wide=is_wide, is_wordy=is_wordy, unwrapped=unwrapped)
        self.design = cache(self._design)
        self.prose = partial(Prose, book, image=data_address)

    def render(self, template: str, **values: Any) -> str:
        return self._env.get_template(f"print/{template}").render(**values)

    @cached_property
    def entry_macros(self) -> Any:
        return self._env.get_template("print/entries.html.j2").module

    def _design(self, stylesheet: str) -> Design:
        own = tuple(Font(f"Project font {n}", file) for n, file in enumerate(self.book.project.fonts, start=1))
        shipped = tuple(
            Font(family, built(f"fonts/{stem}-{cut}.ttf"), weight, italic)
            for family, stem in _FAMILIES.items()
            for cut, (weight, italic) in _CUTS.items()
        )
        fallbacks = [font.family for font in own]
        width, height = _PAPER_MM[self._paper]
        values = {"width": width, "height": height, "fallbacks": fallbacks}
        for name, family, generic in (("serif", "Source Serif 4", "serif"), ("sans", "Source Sans 3", "sans-serif")):
            values[name] = Markup("".join(f'"{each}", ' for each in (family, *fallbacks)) + generic)
        css = "".join(self.render(each, **values) for each in ("figures.css.j2", stylesheet, "language.css.j2"))
        return Design(css, shipped + own)


def anchor(entry: Entry) -> str:
    return entry.ref


def data_address(image: Path) -> str:
    """Pictures travel inside the HTML, so that typesetting needs to read no file."""
    kind = mimetypes.guess_type(image)[0] or "application/octet-stream"
    return f"data:{kind};base64,{base64.b64encode(image.read_bytes()).decode()}"
