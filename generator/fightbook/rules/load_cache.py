"""What one load of the rules keeps for the next, so that `serve` compiles only what has changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Cached = TypeVar("Cached")


class LoadCache:
    """Only a load without errors is cached, so every error is reported again. A cached value's warnings are not."""

    def __init__(self) -> None:
        self._values: dict[Hashable, tuple[object, Any]] = {}
        self._pending: dict[Hashable, tuple[object, Any]] = {}

    @property
    def is_empty(self) -> bool:
        return not self._values

    def get_or_make(self, key: Hashable, made_from: object, make: Callable[[], Cached]) -> Cached:
        """The cached value if its `made_from` is unchanged, or else a new one."""
        if key not in self._values or self._values[key][0] != made_from:
            self._pending[key] = (made_from, made := make())
            return made
        cached: Cached = self._values[key][1]
        return cached

    def forget(self, key: Hashable) -> None:
        self._values.pop(key, None)

    def start_load(self) -> None:
        self._pending = {}

    def commit_load(self) -> None:
        self._values |= self._pending
