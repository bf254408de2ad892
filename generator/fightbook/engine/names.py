"""Matching the names that people type."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from .errors import did_you_mean


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """An id, safe as a file name, in any script: "Hold / Grapple" gives "hold-grapple"."""
    letters = unicodedata.normalize("NFKC", text).lower().replace("'", "").replace("’", "")
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    return "-".join("".join(kept).split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Equal for names that differ only in letter case, spaces and punctuation."""
    return slug(text).replace("-", "").casefold()


def label_from(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=4096)
def key_name(text: str) -> str:
    """The name of a key, stat or input as formulas write it: "Foe AC" gives "foe_ac"."""
    return slug(text).replace("-", "_")


class Index:
    """Ids by their spellings. An id beats a name, and a name beats an alias."""

    def __init__(self, ids: Iterable[str] = ()) -> None:
        self._found: dict[str, tuple[int, list[str]]] = {}
        self._ids: dict[str, list[str]] = {}
        for entry_id in ids:
            self.add(entry_id)

    def add(self, entry_id: str, name: str = "", aliases: Iterable[str] = ()) -> None:
        aliases = list(aliases)
        self._ids[entry_id] = [name, *aliases]
        for rank, spelling in [(0, entry_id), (1, name), *((2, alias) for alias in aliases)]:
            best, ids = self._found.get(folded := fold(spelling), (3, []))
            if spelling and rank < best:
                self._found[folded] = (rank, [entry_id])
            elif rank == best and entry_id not in ids:
                ids.append(entry_id)

    @classmethod
    def of(cls, spellings: Mapping[str, Iterable[str]]) -> "Index":
        """From each id's name and then its aliases."""
        index = cls()
        for entry_id, (name, *aliases) in spellings.items():
            index.add(entry_id, name, aliases)
        return index

    def matches(self, text: str) -> list[str]:
        """The ids that the text fits best. More than one means that it is ambiguous."""
        exact = [spelling for spelling in (text, slug(text)) if spelling in self._ids]
        return exact[:1] or self._found.get(fold(text), (0, []))[1]

    def find(self, text: str) -> str | None:
        ids = self.matches(text)
        return ids[0] if len(ids) == 1 else None

    def hint(self, text: str) -> str:
        """For the message when `find` fails."""
        if ids := self.matches(text):
            return f" That name fits {' and '.join(ids)}; use one of those ids."
        return did_you_mean(slug(text), self._ids)

    @property
    def ids(self) -> list[str]:
        return list(self._ids)

    @property
    def spellings(self) -> list[str]:
        return [spelling for entry_id, called in self._ids.items() for spelling in (entry_id, *called) if spelling]


def option_for(options: Mapping[str, str], text: str) -> str | None:
    """The first option with this id or label, whatever its case, spaces and hyphens."""
    if text in options:
        return text
    return next(iter(Index.of({option: [label] for option, label in options.items()}).matches(text)), None)
