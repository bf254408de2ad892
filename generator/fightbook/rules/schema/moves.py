"""How a maneuver, a roll or an action is used in a fight: its role, what forbids it, its cost, and how it answers."""

from typing import Literal

from pydantic import Field

from .rolls import EffectShape
from .shapes import AnyCase, Line, Many, Shape, YesNo, optional_list, optional_mapping

_ID = "Its name in a house rule's path, and under 'exempt'."


class BanShape(Shape):
    """Something that forbids a move."""

    id: Line = Field("", description=_ID)
    when: str = Field(description="A formula: the move is refused while this holds.")
    reason: Line = Field(description="What the player is told. {formula} is filled in.")


class CostShape(Shape):
    """Something that a move takes from a fighter, who is refused the move if they can't pay."""

    id: Line = Field("", description=_ID)
    spend: str = Field(description="The condition that it comes off, which is a number.")
    amount: str = Field("1", description="A formula: how much.")
    when: str = Field("", description="A formula: it is due only if this holds.")
    unit: Line = Field("", description="Its words after the amount: action(s). Default: from the condition's label.")
    by_steps: YesNo = Field(False, description="An effect among the roll's steps takes it, so it isn't taken twice.")


class SideRollShape(Shape):
    """A roll that the target makes before or after the attack."""

    roll: str = Field("", description="A maneuver or roll. Default: this one.")
    when: str = Field("", description="A formula: it is made only if this holds.")
    sets: dict[str, str] = optional_mapping("A formula for each of that roll's inputs that the exchange decides.")
    stops: YesNo = Field(False, description="Under 'first': if it succeeds, the attack is not made.")


class ReactionShape(Shape):
    """Makes it an answer to an attack. In its formulas the target is 'you', and attack.NAME is a fact of the attack."""

    label: Line = Field("", description="Its button. {formula} is filled in. Default: its name.")
    when: str = Field("", description="A formula: it is an answer to this attack at all.")
    usual: str = Field("", description="A formula: a fighter who isn't asked gives this answer. Default: yes.")
    sets: dict[str, str] = optional_mapping("A formula for each input of the attack that the answer decides.")
    effects: Many[EffectShape] = optional_list("What giving the answer does, before any die is thrown.")
    first: SideRollShape | None = Field(None, description="A roll that the target makes before the attack.")
    then: SideRollShape | None = Field(None, description="A roll that the target makes after it, if still able.")


class MoveKeys(Shape):
    role: AnyCase[Literal["action", "free", "reaction", "tool"]] | None = Field(
        None, description="An action takes the turn, and a free move doesn't. A reaction answers. A tool is no move."
    )
    forbids: Many[BanShape] = optional_list("What forbids it, beside the game's own list.")
    costs: Many[CostShape] = optional_list("What it costs, beside the game's own list.")
    exempt: Many[str] = optional_list("The ids of the game's 'forbids' and 'costs' that don't apply to it.")
