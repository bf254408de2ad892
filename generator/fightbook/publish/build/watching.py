"""Notices changes to a project's sources."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from watchdog.observers.polling import PollingObserverVFS


def observer_of(sources: Collection[Path]) -> PollingObserverVFS:
    """Set on a folder above `sources`, it sees only them.

    One that is set on a source itself stops for good when that is replaced, as git and backup programs do.
    """

    # Text, not paths: this runs several times a second over every file.
    wanted = {str(folder) for source in sources for folder in (source, *source.parents)}
    inside = tuple(f"{source}{os.sep}" for source in sources)

    def listing(folder: str | None) -> Iterator[os.DirEntry[str]]:
        return (entry for entry in list(os.scandir(folder)) if entry.path in wanted or entry.path.startswith(inside))

    return PollingObserverVFS(os.stat, listing, polling_interval=0.2)
