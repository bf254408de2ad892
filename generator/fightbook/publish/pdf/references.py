"""Decides, while a system's pages are written, what is a link and where each table and roll is printed."""

from collections.abc import Collection
from functools import partial

from markupsafe import Markup

from fightbook.engine.names import slug
from fightbook.rules.model import Entry, Maneuver, Procedure, Roll, System, Table
from fightbook.views.prose import Prose

from .print_templates import PrintTemplates, anchor


def _singular(heading: str) -> str:
    return slug(heading).removesuffix("s")


class References:
    def __init__(self, templates: PrintTemplates, system: System, in_volume: Collection[str]) -> None:
        """`in_volume` holds the ids of the systems that can be linked to."""
        self._templates = templates
        self._system = system
        self._in_volume = in_volume
        self._printed: set[str] = set()
        self._mentioned: set[str] = set()  # In the present chapter.
        self._drawing: list[str] = []  # The tables and rolls being drawn, one inside another.
        self._headings = [""]  # Those of the prose that has been set so far.
        self.prose = templates.prose(system, self._href)

    def new_chapter(self) -> str:
        """From here on, each rule's page is given once more. Templates print the result, which is empty."""
        self._mentioned.clear()
        return ""

    def about(self, subject: Entry | None, repeat: bool = False) -> Prose:
        """For one entry's text. Only a chapter's first mention of a rule gives its page.

        A table or roll that is already in the book is shown again only if `repeat`; otherwise it is referred to.
        """

        def href(entry: Entry) -> str | None:
            # A standard procedure is the rest of the entry, and a reader who looks one entry up needs its page.
            if entry is subject or (entry.ref in self._mentioned and not isinstance(entry, Procedure)):
                return None
            self._mentioned.add(entry.ref)
            return self._href(entry)

        if not self._drawing:
            self._headings.append(subject.name if subject else "")
        embed = partial(self._embed, repeat=repeat)
        return self._templates.prose(self._system, href, embed, on_heading=self._headings.append)

    def has_heading(self, entry: Entry) -> bool:
        """Whether the entry is shown under a heading that names it already."""
        return bool(self._drawing) and _singular(self._headings[-1]) == _singular(entry.name)

    def is_printed(self, entry: Entry) -> bool:
        return entry.ref in self._printed

    def claim(self, entry: Entry) -> bool:
        """Notes that the entry is printed here. True the first time, which is where its page references lead."""
        is_first = entry.ref not in self._printed
        self._printed.add(entry.ref)
        return is_first

    def _href(self, entry: Entry) -> str | None:
        return f"#{anchor(entry)}" if entry.system in self._in_volume else None

    def _embed(self, entry: Entry, repeat: bool) -> Markup:
        macros = self._templates.entry_macros
        if isinstance(entry, Maneuver):
            system = self._templates.book.systems[entry.system]
            # Its own text embeds nothing here, so that two can't embed each other for ever.
            prose = self._templates.prose(system, self._href)
            return Markup(macros.maneuver_in_brief(system, entry, prose, self._href(entry)))
        if isinstance(entry, Table | Roll) and entry.system == self._system.id and entry.ref not in self._drawing:
            is_home = not repeat and self.claim(entry)
            if is_home or repeat:
                self._drawing.append(entry.ref)
                draw = macros.table if isinstance(entry, Table) else macros.roll
                drawn = Markup(draw(self._system, entry, self, is_home))
                self._drawing.pop()
                self._headings.append("")
                return drawn
        return Markup(macros.see(entry, self._href(entry)))
