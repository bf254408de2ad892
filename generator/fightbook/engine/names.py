"""Matching the names that people type."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from .errors import did_you_mean


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """An id, safe as a file name, in any script: "Hold / Grapple" gives "hold-grapple"."""
    letters = unicodedata.normalize("NFKC", text).lower().replace("'", "").replace("’", "")
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    return "-".join("".join(kept).split())


def fold(text: str) -> str:
    """Equal for names that differ only in letter case, spaces and punctuation."""
    return slug(text).replace("-", "").casefold()


def label_from(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def key_name(text: str) -> str:
    """The name of a key, stat or input as formulas write it: "Foe AC" gives "foe_ac"."""
    return slug(text).replace("-", "_")


class Index:
    """Ids by their spellings. An id beats a name, and a name beats an alias."""

    def __init__(self, ids: Iterable[str] = ()) -> None:
        self._found: dict[str, tuple[int, list[str]]] = {}
        self._ids: dict[str, None] = {}
        for entry_id in ids:
            self.add(entry_id)

    def add(self, entry_id: str, name: str = "", aliases: Iterable[str] = ()) -> None:
        self._ids[entry_id] = None
        for rank, spelling in [(0, entry_id), (1, name), *((2, alias) for alias in aliases)]:
            best, ids = self._found.get(fold(spelling), (3, []))
            if spelling and rank < best:
                self._found[fold(spelling)] = (rank, [entry_id])
            elif rank == best and entry_id not in ids:
                ids.append(entry_id)

    def find(self, text: str) -> str | None:
        if slug(text) in self._ids:
            return slug(text)
        ids = self._found.get(fold(text), (0, []))[1]
        return ids[0] if len(ids) == 1 else None

    def hint(self, text: str) -> str:
        """For the message when `find` fails."""
        if ids := self._found.get(fold(text), (0, []))[1]:
            return f" That name fits {' and '.join(ids)}; use one of those ids."
        return did_you_mean(slug(text), self._ids)

    @property
    def ids(self) -> list[str]:
        return list(self._ids)
