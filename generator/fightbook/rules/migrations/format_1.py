"""Format 1 to format 2. Format 1 is what both of the first two releases read."""

from dataclasses import replace

from fightbook.rules.problems import Report
from fightbook.rules.reading.files import RulesFile

from .declarations import follow_declarations
from .dice import dice_as_written
from .dice_options import keep_plain_dice
from .draft import Draft, copied
from .example_fights import keep_example_fights
from .ids import follow_ids
from .parameters import follow_parameters
from .paths import follow_paths
from .resources import resources_to_conditions
from .step_names import follow_step_names


def migrated(own: list[RulesFile], shipped: list[RulesFile], report: Report) -> Draft:
    """Each part edits the project's files for one game, and sees what the earlier parts have made."""
    report.forgives_dead_rules = True  # Dead rules are found only once house rules have been applied.
    draft = Draft([replace(file, node=copied(file.node)) for file in own], shipped, report)
    for game in draft.games:
        resources_to_conditions(draft, game)
        if draft.shipped_entries(game):
            keep_plain_dice(draft, game)  # Before paths are followed, which drops the deletion of a key that is gone.
            follow_parameters(draft, game)
            follow_ids(draft, game)
            follow_declarations(draft, game)
            follow_paths(draft, game)
            follow_step_names(draft, game)
        dice_as_written(draft, game)
        keep_example_fights(draft, game)
    return draft
