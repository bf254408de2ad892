"""House rules."""

from typing import Any

from pydantic import Field

from .shapes import Line, Many, Shape, optional_list, optional_mapping


class HouseRuleShape(Shape):
    """One change to the rules, with its reason."""

    change: Line = Field("", description="What to change: SYSTEM/ID, SYSTEM/KIND:ID, or SYSTEM.")
    ban: Line = Field("", description="What to take out of the book: SYSTEM/ID.")
    reason: Line = Field(min_length=1, description="Why. It is shown beside the rule.")
    says: Line = Field("", description="The new rule in your own words. It is shown in place of what changed.")
    set: dict[str, Any] = optional_mapping("New values, nested as in the entry or as paths: stats.xp.")
    add: dict[str, Any] = optional_mapping("Items to add to lists.")
    remove: dict[str, Any] = optional_mapping("Items to take out of lists.")
    before: dict[str, Any] = optional_mapping("Steps or other items to insert before the one at a path.")
    after: dict[str, Any] = optional_mapping("Steps or other items to insert after the one at a path.")

    def check_form(self) -> None:
        edits = self.set or self.add or self.remove or self.before or self.after
        if bool(self.change) == bool(self.ban) or bool(self.change) != bool(edits):
            raise ValueError(
                "A house rule has 'change' with 'set', 'add', 'remove', 'before' or 'after'; or else just 'ban'."
            )


class HouseRulesShape(Shape):
    """A file of house rules."""

    house_rules: Many[HouseRuleShape] = optional_list("The rules, in any order.")
