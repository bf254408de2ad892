"""A rulebook in, what can be searched for out."""

from collections.abc import Iterator
from typing import TypedDict

from fightbook.engine.addresses import entry_url, system_url
from fightbook.rules.model import Entry, Maneuver, Roll, Rulebook, System, Table

from . import entries
from .prose import Prose

# Among namesakes, a reader most often wants the maneuver.
TIERS = {name: tier for tier, name in enumerate(("maneuver", "roll", "style", "term", "table", "chapter", "page"))}


class Findable(TypedDict):
    """All of it is plain text."""

    name: str
    aliases: list[str]
    url: str
    system: str  # An id, or empty.
    where: str  # The system's short name.
    what: str  # "Maneuver", "Glossary"...
    tier: int  # Lower comes first among equal matches.
    summary: str
    text: str


def findables(book: Rulebook) -> Iterator[Findable]:
    for system in book.systems.values():
        prose = Prose(book, system, href=lambda _: None)
        about = " ".join(prose.plain(text) for text in (system.credit, system.quick_reference))
        yield {
            **page(system.name, system_url(system.id), system, summary=system.summary, text=about),
            "aliases": [system.short_name],
            "what": "System",
        }
        for entry in system.entries():
            yield _entry(system, entry, prose)


def page(title: str, url: str, system: System | None = None, *, summary: str = "", text: str = "") -> Findable:
    return {
        "name": title,
        "aliases": [],
        "url": url,
        "system": system.id if system else "",
        "where": system.short_name if system else "",
        "what": "Page",
        "tier": TIERS["page"],
        "summary": summary,
        "text": " ".join(text.split()),
    }


def _entry(system: System, entry: Entry, prose: Prose) -> Findable:
    what = {"maneuver": system.noun, "term": "glossary"}.get(entry.category, entry.category)
    text = " ".join(_texts(system, entry, prose))
    return {
        **page(entry.title, entry_url(entry.ref), system, summary=entry.summary, text=text),
        "aliases": list(entry.aliases),
        "what": what[:1].upper() + what[1:],
        "tier": TIERS[entry.category],
    }


def _texts(system: System, entry: Entry, prose: Prose) -> Iterator[str]:
    yield prose.plain(entry.text)
    if isinstance(entry, Table):
        yield ", ".join(filter(None, entry.headings)) + "."
        yield from (", ".join(prose.plain(cell) for cell in row if cell) + ";" for row in entry.rows)
    if isinstance(entry, Maneuver):
        yield from (stat.shown for key, stat in entry.stats.items() if system.stats[key].type == "text")
        if entry.kind:
            yield f"{system.kinds[entry.kind]}."
    if isinstance(entry, Roll):
        yield from (f"{tag.label}." for tag in entries.tags(system, entry))
    for ruling in entry.rulings:
        yield from (prose.plain(text) for text in (ruling.source, ruling.ruling, ruling.why))
    yield from (change.reason for change in entry.changes)
