"""Finding things by id, name or alias."""

from collections.abc import Iterable

from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import fold, slug

__all__ = ["Index", "fold", "key_name", "slug"]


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
