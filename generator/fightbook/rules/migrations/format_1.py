"""Format 1 to format 2. Format 1 is what both of the first two releases read."""

from collections.abc import Callable

from fightbook.rules.problems import Report
from fightbook.rules.reading.files import RulesFile

from .declarations import follow_declarations
from .dice import dice_as_written
from .dice_options import keep_plain_dice
from .draft import Draft
from .example_fights import keep_example_fights
from .ids import follow_ids
from .parameters import follow_parameters
from .paths import follow_paths
from .resources import resources_to_conditions
from .step_names import follow_step_names

# Each part edits the project's files for one game, and sees what the earlier parts have made.
_Part = Callable[[Draft, str], None]
_FOR_SHIPPED_GAMES: tuple[_Part, ...] = (
    keep_plain_dice,  # Before paths are followed, which drops the deletion of a key that is gone.
    follow_parameters,
    follow_ids,
    follow_declarations,
    follow_paths,
    follow_step_names,
)
_FOR_EVERY_GAME: tuple[_Part, ...] = (dice_as_written, keep_example_fights)


def migrated(own: list[RulesFile], shipped: list[RulesFile], report: Report) -> Draft:
    report.forgives_dead_rules = True  # They are found only once house rules have been applied.
    draft = Draft.of(own, shipped, report)
    for game in draft.games:
        follows = _FOR_SHIPPED_GAMES if draft.shipped_entries(game) else ()
        for part in (resources_to_conditions, *follows, *_FOR_EVERY_GAME):
            part(draft, game)
    return draft
