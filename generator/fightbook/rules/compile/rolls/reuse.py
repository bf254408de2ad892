"""Compiles a procedure's step once for all the rolls in which it comes out the same.

All that differs from roll to roll is held in `Watched` mappings. A step that finds in them what it found in an earlier
roll must give the same result and make the same changes, so both are taken from that roll.
"""

from collections import deque
from collections.abc import Hashable, ItemsView, Iterator, Mapping, MutableMapping
from typing import Any, NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
_Note = tuple[str, Any, Any, bool]  # A mapping's name, a key, its value, and whether that was written or only read.
_ABSENT: Any = object()
_MOST_VERSIONS = 40  # Of one step. Each is tried in turn, so rolls that all differ must not pile them up.


class Trace(NamedTuple):
    """What a piece of work found when it began, and what it left changed."""

    found: list[_Note]
    changed: list[_Note]


class Journal:
    """Notes each use of one roll's `Watched` mappings."""

    def __init__(self) -> None:
        self.contents: dict[str, dict[Any, Any]] = {}
        self.notes: list[_Note] = []
        self.listings = 0  # Work that lists a mapping depends on keys that it never names, so no trace describes it.

    def trace_from(self, start: int) -> Trace:
        """Also puts it in place of those notes, which shortens the work of tracing what surrounds them."""
        found: dict[tuple[str, Any], _Note] = {}
        changed: dict[tuple[str, Any], _Note] = {}
        for note in self.notes[start:]:
            if note[3]:
                changed[note[:2]] = note
            elif (slot := note[:2]) not in changed:
                found[slot] = note
        trace = Trace([*found.values()], [*changed.values()])
        self.notes[start:] = trace.found + trace.changed
        return trace

    def replay(self, trace: Trace) -> bool:
        """Makes its changes, if all is as it found it."""
        contents = self.contents
        for name, key, value, _ in trace.found:
            if (now := contents[name].get(key, _ABSENT)) is not value and now != value:
                return False
        for name, key, value, _ in trace.changed:
            if value is _ABSENT:
                contents[name].pop(key, None)
            else:
                contents[name][key] = value
        self.notes += trace.found + trace.changed
        return True


class Watched(MutableMapping[Key, Value]):
    """Its values are shared between rolls, so they are replaced and never altered."""

    def __init__(self, journal: Journal, name: str, contents: Mapping[Key, Value] | None = None) -> None:
        self._journal, self._name, self._note = journal, name, journal.notes.append
        self._contents = dict(contents or {})
        journal.contents[name] = self._contents

    def get(self, key: Key) -> Value | None:  # type: ignore[override]
        self._note((self._name, key, value := self._contents.get(key, _ABSENT), False))
        return None if value is _ABSENT else value

    def __contains__(self, key: Any) -> bool:
        self._note((self._name, key, value := self._contents.get(key, _ABSENT), False))
        return value is not _ABSENT

    def __getitem__(self, key: Key) -> Value:
        self._note((self._name, key, self._contents.get(key, _ABSENT), False))
        return self._contents[key]

    def __setitem__(self, key: Key, value: Value) -> None:
        self._note((self._name, key, value, True))
        self._contents[key] = value

    def __delitem__(self, key: Key) -> None:
        del self._contents[key]
        self._note((self._name, key, _ABSENT, True))

    def __iter__(self) -> Iterator[Key]:
        self._journal.listings += 1
        return iter(self._contents)

    def items(self) -> ItemsView[Key, Value]:
        self._journal.listings += 1
        return self._contents.items()

    def __len__(self) -> int:
        self._journal.listings += 1
        return len(self._contents)

    def checkpoint(self) -> dict[Key, Value]:
        """Only for `roll_back`, since it notes nothing."""
        return dict(self._contents)

    def roll_back(self, checkpoint: dict[Key, Value]) -> None:
        """Each key must have been read before it was changed, or the trace will lack the value that comes back."""
        for key in self._contents.keys() - checkpoint.keys():
            del self[key]
        for key, value in checkpoint.items():
            if self._contents.get(key, _ABSENT) is not value:
                self[key] = value


class Version(NamedTuple):
    trace: Trace
    made: object
    size: int  # What it counted as against the limit on a roll.


class Versions:
    """What one game's earlier rolls made, by what they made it from."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, deque[Version]] = {}
        self._numbers: dict[Hashable, int] = {}

    def number_for(self, source: Hashable) -> int:
        """Stands for it in other sources. Put into one another whole, they could double in size at every level."""
        return self._numbers.setdefault(source, len(self._numbers))

    def replayed(self, source: Hashable, journal: Journal) -> Version | None:
        for version in self._kept.get(source, ()):
            if journal.replay(version.trace):
                return version
        return None

    def keep(self, source: Hashable, version: Version) -> None:
        self._kept.setdefault(source, deque(maxlen=_MOST_VERSIONS)).append(version)
