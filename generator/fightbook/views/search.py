"""A rulebook in, what can be searched for out."""

from collections.abc import Iterator
from typing import TypedDict

from fightbook.engine.addresses import entry_url, system_url
from fightbook.engine.program.text import capitalized
from fightbook.rules.model import Change, Entry, Maneuver, Roll, Rulebook, System, Table

from . import entries
from .comparisons.across import Move, moves_of, shared_moves
from .meanings import COMMON_WORDS_PAGE, Meaning, common_words
from .outline import CELL_GAP, Section, sections, sentences
from .prose import Prose

# Among namesakes, a reader most often wants the maneuver.
TIERS = {name: tier for tier, name in enumerate(("maneuver", "roll", "style", "term", "table", "chapter", "page"))}


class Findable(TypedDict):
    """All of it is plain text."""

    name: str
    aliases: list[str]
    questions: list[str]  # That it answers.
    url: str
    system: str  # An id, or empty.
    where: str  # The system's short name.
    what: str  # "Maneuver", "Glossary"...
    tier: int  # Lower comes first among equal matches.
    summary: str
    labels: list[str]  # What it can be found by besides: its kind, its tags, the move that it is.
    sections: list[Section]
    notes: list[str]  # Sentences about the rule rather than of it: rulings and the reasons for house rules.


def findables(book: Rulebook) -> Iterator[Findable]:
    moves = shared_moves(book)
    yield {**page("Common words", COMMON_WORDS_PAGE), "sections": _explaining(common_words(book))}
    for system in book.systems.values():
        prose = Prose(book, system, href=lambda _: None)
        yield {
            **page(system.name, system_url(system.id), system, summary=system.summary, text=prose.plain(system.credit)),
            "aliases": [system.short_name],
            "what": "System",
        }
        if system.quick_reference:
            rules = [each for section in sections(prose, system.quick_reference) for each in section["sentences"]]
            yield {**page("Quick reference", f"{system.id}/reference/quick.html", system), "sections": _plain(rules)}
        for procedure in system.procedures.values():
            found = page(procedure.title, entry_url(procedure.ref), system, text=prose.plain(procedure.text))
            yield {**found, "what": "Procedure"}
        for entry in system.entries():
            yield _entry(system, entry, prose, moves) | {"questions": list(book.questions.get(entry.ref, ()))}
        for ban in system.bans:
            found = page(ban.target_name, entry_url(ban.target), system, summary=ban_in_words(ban))
            yield {**found, "what": "Banned", "questions": list(book.questions.get(ban.target, ()))}


def ban_in_words(ban: Change) -> str:
    return " ".join(filter(None, ["Banned by a house rule.", ban.telling.now, ban.reason]))


def page(title: str, url: str, system: System | None = None, *, summary: str = "", text: str = "") -> Findable:
    return {
        "name": title,
        "aliases": [],
        "questions": [],
        "url": url,
        "system": system.id if system else "",
        "where": system.short_name if system else "",
        "what": "Page",
        "tier": TIERS["page"],
        "summary": summary,
        "labels": [],
        "sections": _plain(sentences(text)),
        "notes": [],
    }


def _explaining(words: list[Meaning]) -> list[Section]:
    return [{"heading": each.name, "anchor": each.anchor, "sentences": sentences(each.text)} for each in words]


def _plain(text: list[str]) -> list[Section]:
    return [{"heading": "", "anchor": "", "sentences": text}] if text else []


def _entry(system: System, entry: Entry, prose: Prose, moves: dict[str, Move]) -> Findable:
    what = {"maneuver": system.noun, "term": "glossary"}.get(entry.category, entry.category)
    text = sections(prose, entry.text)
    if entry.category != "chapter":  # Only a chapter's headings have ids.
        text = [{**section, "anchor": ""} for section in text]
    if isinstance(entry, Table):
        text += _plain([CELL_GAP.join(prose.plain(cell) for cell in row if cell) for row in entry.rows])
    notes = [prose.plain(each) for ruling in entry.rulings for each in (ruling.ruling, ruling.source, ruling.why)]
    notes += (change.reason for change in entry.changes)
    return {
        **page(entry.title, entry_url(entry.ref), system, summary=entry.summary),
        "aliases": list(entry.aliases),
        "what": capitalized(what),
        "tier": TIERS[entry.category],
        "labels": list(dict.fromkeys(filter(None, _labels(system, entry, moves)))),
        "sections": text,
        "notes": [each for note in notes for each in sentences(note)],
    }


def _labels(system: System, entry: Entry, moves: dict[str, Move]) -> Iterator[str]:
    if isinstance(entry, Table):
        yield from entry.headings
    if isinstance(entry, Roll):
        yield from (tag.label for tag in entries.tags(system, entry))
    if isinstance(entry, Maneuver):
        yield from (stat.shown for key, stat in entry.stats.items() if system.stats[key].type == "text")
        yield system.kinds.get(entry.kind, "")
        yield from (move.name for move in moves_of(entry, moves))
