"""Format 1 to format 2. Format 1 is what both of the first two releases read."""

from dataclasses import replace

from fightbook.rules.problems import Place, Report
from fightbook.rules.reading.files import RulesFile
from fightbook.rules.reading.nodes import copied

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

# The errors that format 1 let pass: each one's rule, and how its message ends. They mark what is written but has no
# effect. Only the author knows what was meant, so no migration can mend them.
_NEW_ERRORS = {"never-runs": "", "house-rule-target": "' to delete.", "table-range": "write d[1..66]."}


def is_new_error(rule: str, message: str) -> bool:
    return rule in _NEW_ERRORS and message.endswith(_NEW_ERRORS[rule])


class Format1Report(Report):
    """Makes warnings of the errors that format 1 let pass, so that its projects still load."""

    def error(self, place: Place, rule: str, message: str) -> None:
        (self.warn if is_new_error(rule, message) else super().error)(place, rule, message)


def migrated(own: list[RulesFile], shipped: list[RulesFile], report: Report) -> Draft:
    """Each part edits the project's files for one game, and sees what the earlier parts have made."""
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
