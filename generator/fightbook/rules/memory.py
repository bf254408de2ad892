"""What one load of the rules keeps for the next, so that `serve` compiles only what has changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Kept = TypeVar("Kept")


class Memory:
    """It keeps only what a load without errors made. So no error is ever missed, though a warning isn't repeated."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}
        self._pending: dict[Hashable, tuple[object, Any]] = {}

    @property
    def is_empty(self) -> bool:
        return not self._kept

    def recall(self, key: Hashable, made_from: object, make: Callable[[], Kept]) -> Kept:
        """The value kept under `key` if it was made from the same, or else a new one."""
        if key not in self._kept or self._kept[key][0] != made_from:
            self._pending[key] = (made_from, made := make())
            return made
        kept: Kept = self._kept[key][1]
        return kept

    def forget(self, key: Hashable) -> None:
        self._kept.pop(key, None)

    def start_load(self) -> None:
        self._pending = {}

    def keep_load(self) -> None:
        self._kept |= self._pending
