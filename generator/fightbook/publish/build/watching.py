"""Notices changes to a project's sources."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from watchdog.observers.polling import PollingObserverVFS


def observer_of(sources: Collection[Path]) -> PollingObserverVFS:
    """Set on a folder above `sources`, it sees only them.

    One that is set on a source itself stops for good when that is replaced, as git and backup programs do.
    """

    def listing(folder: str | None) -> Iterator[os.DirEntry[str]]:
        for entry in list(os.scandir(folder)):
            path = Path(entry.path)
            if any(path.is_relative_to(source) or source.is_relative_to(path) for source in sources):
                yield entry

    return PollingObserverVFS(os.stat, listing, polling_interval=0.5)
