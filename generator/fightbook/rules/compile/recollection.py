"""Decides which parts of a system are as they were at the last load."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from fightbook.rules.catalog import Answers, Catalog
from fightbook.rules.memory import Kept, Memory
from fightbook.rules.model import Change, Project
from fightbook.rules.reading.files import Source, SystemFiles
from fightbook.rules.reading.images import image_fault


@dataclass(eq=False)
class Setting:
    """All of a system but its maneuvers' files. When any of it changes, there is a new one and nothing is recalled."""

    answers: Answers = field(default_factory=dict)  # Of the catalog, to all that compiling has asked it.
    pictures: set[str] = field(default_factory=set)
    quoted: dict[str, object] = field(default_factory=dict)  # The stamps of maneuvers that other prose quotes.


class Recollection:
    def __init__(
        self,
        memory: Memory,
        files: SystemFiles,
        house_rules: Sequence[Source],
        changes: Sequence[Change],
        project: Project,
        catalog: Catalog,
    ) -> None:
        self._memory, self._files = memory, files
        self.is_first_load = memory.is_empty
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
        self.setting = memory.recall(files.id, made_from, Setting)
        faults = (image_fault(picture, files.folders, project.root) for picture in self.setting.pictures)
        requoted = (stamp is not self._stamp(key) for key, stamp in self.setting.quoted.items())
        if not catalog.still_gives(self.setting.answers) or any(faults) or any(requoted):
            memory.forget(files.id)
            self.setting = memory.recall(files.id, made_from, Setting)

    def note_quote(self, maneuver: str) -> None:
        self.setting.quoted[maneuver] = self._stamp(maneuver)

    def _stamp(self, maneuver: str) -> object:
        source = self._files.entries["maneuver"].get(maneuver)
        return source and source.stamp

    def whole(self, make: Callable[[], Kept]) -> Kept:
        """For what rests on every maneuver."""
        stamps = [(key, source.stamp) for key, source in self._files.entries["maneuver"].items()]
        return self._memory.recall((self._files.id, "whole"), (self.setting, stamps), make)

    def part(self, name: str, make: Callable[[], Kept]) -> Kept:
        """For what rests on no maneuver."""
        return self._memory.recall((self._files.id, name), self.setting, make)

    def entry(self, stage: str, category: str, key: str, make: Callable[[], Kept]) -> Kept:
        """For what rests on one entry's own file, and on no other maneuver's."""
        made_from = self.setting, self._files.entries[category][key].stamp
        return self._memory.recall((self._files.id, stage, category, key), made_from, make)
