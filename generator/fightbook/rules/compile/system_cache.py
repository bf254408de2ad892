"""The cache of one system's compiled parts, and what makes each of them stale."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from fightbook.rules.catalog import Answers, Catalog
from fightbook.rules.load_cache import Cached, LoadCache
from fightbook.rules.model import Change, Project
from fightbook.rules.reading.files import Source, SystemFiles
from fightbook.rules.reading.images import image_fault


@dataclass(eq=False)
class Dependencies:
    """What a whole system rests on, besides its maneuvers' files. A change to any of it empties the cache."""

    answers: Answers = field(default_factory=dict)  # What each look-up in the catalog gave.
    pictures: set[str] = field(default_factory=set)
    quoted: dict[str, object] = field(default_factory=dict)  # The stamps of maneuvers that other prose quotes.


class SystemCache:
    def __init__(
        self,
        cache: LoadCache,
        files: SystemFiles,
        house_rules: Sequence[Source],
        changes: Sequence[Change],
        project: Project,
        catalog: Catalog,
    ) -> None:
        self._cache, self._files = cache, files
        self.is_first_load = cache.is_empty
        others = [
            (category, key, source.stamp)
            for category, sources in files.entries.items()
            for key, source in (sources.items() if category != "maneuver" else ())
        ]
        made_from = (
            (project, files.folders, files.system and files.system.stamp, others),
            [source.stamp for source in house_rules],
            [(change.target, change.field, change.before, change.after) for change in changes],
        )
        self.dependencies = cache.get_or_make(files.id, made_from, Dependencies)
        faults = (image_fault(picture, files.folders, project.root) for picture in self.dependencies.pictures)
        requoted = (stamp is not self._stamp(key) for key, stamp in self.dependencies.quoted.items())
        if not catalog.still_gives(self.dependencies.answers) or any(faults) or any(requoted):
            cache.forget(files.id)
            self.dependencies = cache.get_or_make(files.id, made_from, Dependencies)

    def note_quote(self, maneuver: str) -> None:
        self.dependencies.quoted[maneuver] = self._stamp(maneuver)

    def _stamp(self, maneuver: str) -> object:
        source = self._files.entries["maneuver"].get(maneuver)
        return source and source.stamp

    def whole(self, make: Callable[[], Cached]) -> Cached:
        """Cached until any of the system's files changes."""
        stamps = [(key, source.stamp) for key, source in self._files.entries["maneuver"].items()]
        return self._cache.get_or_make((self._files.id, "whole"), (self.dependencies, stamps), make)

    def part(self, name: str, make: Callable[[], Cached]) -> Cached:
        """Cached across changes to maneuvers."""
        return self._cache.get_or_make((self._files.id, name), self.dependencies, make)

    def entry(self, stage: str, category: str, key: str, make: Callable[[], Cached]) -> Cached:
        """Cached across changes to every maneuver but the entry itself."""
        made_from = self.dependencies, self._files.entries[category][key].stamp
        return self._cache.get_or_make((self._files.id, stage, category, key), made_from, make)
