"""Grouping and graph walking, which itertools lacks."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def grouped(pairs: Iterable[tuple[_Key, _Value]]) -> dict[_Key, list[_Value]]:
    """The values under each key, in the order given. Equal keys need not be neighbours."""
    groups: dict[_Key, list[_Value]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def reached(starts: Iterable[_Key], onward: Callable[[_Key], Iterable[_Key]]) -> Iterator[_Key]:
    """The starts and all that they lead to, each once and the nearest first."""
    queue, seen = list(starts), set()
    for node in queue:
        if node not in seen:
            seen.add(node)
            yield node
            queue += onward(node)
