"""Decides, while a system's pages are written, what is a link and where each table and roll is printed."""

from collections.abc import Collection

from markupsafe import Markup

from fightbook.rules.model import Entry, Maneuver, Roll, System, Table
from fightbook.views.prose import Prose

from .print_templates import PrintTemplates, anchor


class References:
    def __init__(self, templates: PrintTemplates, system: System, in_volume: Collection[str]) -> None:
        """`in_volume` holds the ids of the systems that can be linked to."""
        self._templates = templates
        self._system = system
        self._in_volume = in_volume
        self._printed: set[str] = set()
        self._drawing: list[str] = []
        self.prose = templates.prose(system, self._href)

    def about(self, subject: Entry | None, repeat: bool = False) -> Prose:
        """For one entry's text, where only the first mention of another gives its page.

        A table or roll that is already in the book is shown again only if `repeat`; otherwise it is referred to.
        """
        mentioned = {subject.ref} if subject else set()

        def href(entry: Entry) -> str | None:
            if entry.ref in mentioned:
                return None
            mentioned.add(entry.ref)
            return self._href(entry)

        return self._templates.prose(self._system, href, lambda entry: self._embed(entry, repeat))

    def claim(self, entry: Entry) -> bool:
        """True the first time. That is the place to which references lead."""
        is_first = entry.ref not in self._printed
        self._printed.add(entry.ref)
        return is_first

    def _href(self, entry: Entry) -> str | None:
        return f"#{anchor(entry)}" if entry.system in self._in_volume else None

    def _embed(self, entry: Entry, repeat: bool) -> Markup:
        macros = self._templates.macros("entries.html.j2")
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
                return drawn
        return Markup(macros.see(entry, self._href(entry)))
