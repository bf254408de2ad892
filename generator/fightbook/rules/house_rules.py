"""House rules: overlays that change the nodes of other files before those are checked."""

from dataclasses import dataclass, field

from .catalog import Target
from .files import RulesFiles, Source
from .model import Change, Rulebook
from .problems import Report


@dataclass
class HouseRules:
    changes: list[Change] = field(default_factory=list)
    banned: list[tuple[Target, Source]] = field(default_factory=list)
    count: int = 0

    def check_bans(self, book: Rulebook, report: Report) -> None:
        pass


def apply_house_rules(files: RulesFiles, report: Report) -> HouseRules:
    return HouseRules()
