"""What exists in each system, so that references can be resolved before every entry is built."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import Index, slug

from .problems import AlreadyReportedError, Place

# In the order in which a link's target is looked for.
CATEGORIES = ("maneuver", "term", "table", "chapter", "roll", "style")
ROLLED = ("maneuver", "roll", "table")  # What an address such as SYSTEM/ID may name.


@dataclass(frozen=True)
class Target:
    system: str
    category: str
    id: str
    name: str
    banned: Place | None = None  # Where the house rule that bans it is.

    @property
    def ref(self) -> str:
        return f"{self.system}/{self.category}:{self.id}"


# What each look-up found, by its system, category and text, and by whether that text might be a name as well as an id.
Answers = dict[tuple[str, str, str, bool], Target | None]


class UnknownError(Exception):
    """A reference to nothing."""


def unknown(what: str, name: str, known: Collection[str]) -> UnknownError:
    listing = f" The choices are {', '.join(known)}." if 0 < len(known) <= 12 else ""
    return UnknownError(f"There is no {what} '{name}'.{did_you_mean(name, known) or listing}")


class Catalog:
    def __init__(self) -> None:
        self._indexes: dict[str, dict[str, Index]] = {}
        self._targets: dict[tuple[str, str, str], Target] = {}
        self._unreadable: dict[str, set[str]] = {}
        self.banned_tags: dict[Target, list[str]] = {}  # As written.
        self.answers: Answers = {}  # A cached system is compiled again once one of its look-ups gives another answer.

    def add_system(self, system: str, unreadable: Iterable[str] = ()) -> None:
        self._indexes[system] = {category: Index() for category in (*CATEGORIES, "procedure", "foe")}
        self._unreadable[system] = set(unreadable)

    def add(self, target: Target, aliases: Iterable[str] = ()) -> None:
        self._indexes[target.system][target.category].add(target.id, target.name, aliases)
        self._targets[target.system, target.category, target.id] = target

    def exact(self, system: str, category: str, entry_id: str) -> Target | None:
        return self._noted(system, category, entry_id, False)

    def still_gives(self, answers: Answers) -> bool:
        return all(self._answer(*question) == target for question, target in answers.items())

    def _noted(self, system: str, category: str, text: str, by_name: bool) -> Target | None:
        self.answers[system, category, text, by_name] = target = self._answer(system, category, text, by_name)
        return target

    def _answer(self, system: str, category: str, text: str, by_name: bool) -> Target | None:
        entry_id = self._indexes[system][category].find(text) if by_name and system in self._indexes else text
        return self._targets.get((system, category, entry_id or ""))

    def find(self, system: str, text: str, *categories: str) -> Target:
        """By id in any of the categories first, and then by name."""
        for category in categories:
            if target := self.exact(system, category, slug(text)):
                return target
        indexes = self._indexes[system]
        for category in categories:
            if target := self._noted(system, category, text, True):
                return target
        if self._unreadable[system].intersection(categories):
            raise AlreadyReportedError  # A file that may hold the target could not be read.
        if len(categories) == 1:
            raise UnknownError(f"There is no {categories[0]} '{text}'.{indexes[categories[0]].hint(text)}")
        ids = [entry_id for category in categories for entry_id in indexes[category].ids]
        raise UnknownError(f"Nothing is called '{text}'.{did_you_mean(slug(text), ids)}")

    def link(self, system: str, text: str, categories: Iterable[str] = CATEGORIES) -> Target:
        """The target of "[[text]]", which may name a system and a category: "other/term:prone"."""
        head, slash, rest = text.partition("/")
        if slash and slug(head) in self._indexes:
            system, text = slug(head), rest
        head, colon, rest = text.partition(":")
        if colon and slug(head) in categories:
            return self.find(system, rest, slug(head))
        return self.find(system, text, *categories)
