"""House rules."""

from typing import Any, Self

from pydantic import Field, model_validator

from .shapes import Line, Many, Shape


class HouseRuleShape(Shape):
    """One change to the rules, with its reason."""

    change: Line = Field("", description="What to change: SYSTEM/ID, SYSTEM/KIND:ID, or SYSTEM.")
    ban: Line = Field("", description="What to take out of the book: SYSTEM/ID.")
    reason: Line = Field(min_length=1, description="Why. It is shown beside the rule.")
    set: dict[str, Any] = Field({}, description="New values, nested as in the entry or as paths: stats.xp.")
    add: dict[str, Any] = Field({}, description="Items to add to lists.")
    remove: dict[str, Any] = Field({}, description="Items to take out of lists.")

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if bool(self.change) == bool(self.ban) or bool(self.change) != bool(self.set or self.add or self.remove):
            raise ValueError("A house rule has 'change' with 'set', 'add' or 'remove'; or else just 'ban'.")
        return self


class HouseRulesShape(Shape):
    """A file of house rules."""

    house_rules: Many[HouseRuleShape] = Field([], description="The rules, in any order.")
