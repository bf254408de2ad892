"""The words that a reader can tap on the site, and what each stands for."""

from typing import NamedTuple

from fightbook.engine.addresses import entry_url
from fightbook.engine.names import fold, slug
from fightbook.rules.model import Entry, Rulebook, System

COMMON_WORDS_PAGE = "common-words.html"
# As a term's second name, these would more often be marked where they are plain English.
_EVERYDAY = {"counter", "defense", "held", "hold", "speed", "takes damage"}


class Meaning(NamedTuple):
    """The explanation of a word that has no entry of its own."""

    ref: str
    anchor: str
    page: str
    name: str
    what: str
    text: str  # Plain.

    @property
    def url(self) -> str:
        return f"{self.page}#{self.anchor}"


class Spelling(NamedTuple):
    """A small first letter matches a capital too."""

    text: str
    ref: str
    url: str
    mid_sentence: bool = False  # At the start of one, its capital doesn't tell "Throw" from "throw".


def common_words(book: Rulebook) -> list[Meaning]:
    return [
        Meaning(f"word:{slug(word.name)}", slug(word.name), COMMON_WORDS_PAGE, word.name, "Common word", word.means)
        for word in sorted(book.vocabulary, key=lambda word: fold(word.name))
        if word.means
    ]


def stat_meanings(system: System) -> list[Meaning]:
    """The headings of a maneuver's stat line."""
    stats = {key: stat for key, stat in system.stats.items() if stat.help}
    return [_in_glossary(system, f"stat_{key}", stat.label, stat.help) for key, stat in stats.items()]


def input_meanings(book: Rulebook, system: System) -> list[Meaning]:
    """A fighter's own numbers, where the game has help for them and nothing else explains them."""
    explained = {fold(term.name) for term in system.terms.values()}
    explained |= {fold(each.name) for each in (*stat_meanings(system), *common_words(book))}
    return [
        _in_glossary(system, f"input_{spec['name']}", spec["label"], f"One of a fighter's stats. {spec['help']}")
        for spec in system.inputs
        if spec["whose"] == "you" and spec["type"] in ("number", "dice") and spec.get("help")
        if not {fold(spec["label"]), fold(spec["label"]).removesuffix("s")} & explained
    ]


def spellings(book: Rulebook, system: System) -> list[Spelling]:
    """Where two meanings are spelt alike, the first here wins."""
    terms = system.terms.values()
    aliases = [(alias, term) for term in terms for alias in term.aliases if alias not in _EVERYDAY]
    named: list[Entry] = [*system.maneuvers.values(), *system.styles.values(), *system.tables.values()]
    found = [
        *(Spelling(term.name, term.ref, entry_url(term.ref)) for term in terms),
        *(_capitalized(each.name, each.ref, each.url) for each in stat_meanings(system)),
        *(_capitalized(entry.title, entry.ref, entry_url(entry.ref)) for entry in named),
        *(Spelling(alias, term.ref, entry_url(term.ref)) for alias, term in aliases),
        *(_capitalized(each.name, each.ref, each.url) for each in input_meanings(book, system)),
        *(Spelling(each.name, each.ref, each.url) for each in common_words(book)),
    ]
    return list({each.text: each for each in reversed(found) if len(each.text) > 1}.values())


def _capitalized(name: str, ref: str, url: str) -> Spelling:
    return Spelling(name, ref, url, mid_sentence=name == name.capitalize())


def _in_glossary(system: System, anchor: str, name: str, text: str) -> Meaning:
    """No term's id has an underscore, so `anchor` is free."""
    return Meaning(f"{system.id}/{anchor}", anchor, f"{system.id}/reference/glossary.html", name, "Stat", text)
