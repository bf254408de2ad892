"""A fight that a chapter tells, and that `check` replays."""

from pydantic import Field

from .rolls import ExampleShape
from .shapes import Line, Many, Shape, optional_list, optional_mapping


class FighterShape(Shape):
    """A sample foe, or a character as in a party file."""

    foe: str = Field("", description="The sample foe that this is. Other keys replace that foe's.")
    name: Line = Field("", description="What the beats call them.")
    style: str = Field("", description="Their style.")
    side: Line = Field("", description="Whom they fight for. Default: foes for a sample foe, and else party.")
    count: int = Field(1, description="How many of them there are. They are numbered from 1.")
    defense: str = Field("", description="Their usual answer to an attack, or 'none'.")
    stats: dict[str, str] = optional_mapping("Their stats.")
    maneuvers: Many[str] = optional_list("What they have learned.")
    condition: dict[str, str] = optional_mapping("The state that they start in.")

    bare_key = "foe"


class BeatShape(ExampleShape):
    """One moment of a fight: a roll, an action without dice, a change of condition, or only words."""

    text: str = Field(description="What happens, in prose.")
    by: Line = Field("", description="The fighter who acts.")
    at: Line = Field("", description="The fighter on the other side of the roll.")
    roll: str = Field("", description="A maneuver, a roll or a dice table.")
    outcome: str = Field("", description="The outcome that the roll must end in.")
    action: str = Field("", description="One of the actions under 'fight' in system.yaml.")
    defense: str = Field("", description="The target's answer, or 'none'. Default: their usual one.")
    declares: Many[str] = optional_list("The maneuvers that the fighter declares for the round.")
    overrule: bool = Field(False, description="Play it although the rules forbid it.")
    condition: dict[str, str] = optional_mapping("Values of the fighter's condition to set first.")

    def check_form(self) -> None:
        if self.roll and self.action:
            raise ValueError("A beat has a 'roll' or an 'action', not both.")
        if bool(self.by) != bool(self.roll or self.action or self.condition or self.declares):
            raise ValueError("'by' goes with a 'roll', an 'action', 'declares' or a 'condition'.")
        if self.roll and not self.outcome:
            raise ValueError("A beat with a 'roll' needs its 'outcome'.")
        with_roll = {"defense", "outcome", "dice", "set", "choose", "values", *(() if self.declares else ["at"])}
        if not self.roll and self.model_fields_set & with_roll:
            raise ValueError("'at', 'defense', 'outcome', 'dice', 'set', 'choose' and 'values' go with a 'roll'.")


class RoundShape(Shape):
    """A round. What wears off does so at its end."""

    beats: Many[BeatShape] = Field(min_length=1, max_length=30, description="What happens, in order.")


class ExampleFightShape(Shape):
    """A fight that 'fightbook check' replays, and the chapter shows."""

    fighters: Many[FighterShape] = Field(min_length=1, max_length=12, description="Who takes part.")
    rounds: Many[RoundShape] = Field(min_length=1, max_length=12, description="Its rounds.")
    checked: bool = Field(True, description="With 'no', the beats are printed without being played.")
