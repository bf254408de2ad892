"""system.yaml, and Fightbook's settings in mkdocs.yml."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from fightbook.engine import limits
from fightbook.rules.language import read_tag

from .fighting import ConditionShape, FightShape
from .rolls import DiceOptionsShape, InputShape, Labels, OutcomeShape, StepShape
from .shapes import AnyCase, Line, Many, Number, Shape, YesNo, optional_list, optional_mapping


def read_colour(text: str) -> str:
    found = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", text.strip().lower())
    if not found:
        raise ValueError(f"'{text}' is not a colour. Write it like \"#0b6e4f\", in quotes.")
    return "#" + (found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1]))


Colour = Annotated[str, AfterValidator(read_colour)]


class StatShape(Shape):
    """Something that each maneuver lists."""

    label: Line = Field("", description="Its heading.")
    type: AnyCase[Literal["number", "dice", "choice", "yes-no", "text"]] = Field(
        "number", description="What it holds. 'options' or 'from' make it a choice."
    )
    unit: Line = Field("", description="Shown after a number.")
    default: str = Field("", description="Its value for a maneuver that leaves it out.")
    options: Labels = optional_mapping("A list of ids, or 'id: Label' pairs, lowest first.")
    from_: str = Field("", alias="from", description="The table whose rows are the options.")
    gate: str = Field("", description="The character's input that must reach this before the maneuver is learned.")
    better: AnyCase[Literal["more", "less"]] | None = Field(
        None, description="Which is better, for finding the maneuvers that another beats."
    )
    help: Line = Field("", description="What it means.")


class OddsColumnShape(Shape):
    """A chance that comparison tables show."""

    label: Line = Field(description="Its heading.")
    outcomes: Many[str] = optional_list("The outcomes to add up. Without any, the chance of success.")


class LearningShape(Shape):
    """What maneuvers cost."""

    cost: str = Field(description="A formula over a maneuver's stats.")
    unit: Line = Field(description="What one is called: slot.")
    units: Line = Field("", description="What several are called: slots.")


class SystemShape(Shape):
    """A game system."""

    name: Line = Field(min_length=1, max_length=200, description="Its full title.")
    short_name: Line = Field("", description="One or two words for labels.")
    position: Number = Field(1000, description="Its place among the systems.")
    summary: Line = Field("", description="A plain sentence on the game.")
    credit: str = Field("", description="Who wrote it, in Markdown.")
    fan_work: YesNo = Field(False, description="It adds to somebody else's game, and the book says so.")
    accent: Colour = Field("", description='Its colour, such as "#0b6e4f".')
    cover: str = Field("", description="A picture for its cover. The path starts from the system's folder.")
    die: Number = Field(0, ge=2, le=limits.SIDES, description="In a game that writes 4D+2, the sides of that die.")
    dice_options: DiceOptionsShape = Field(
        default_factory=DiceOptionsShape, description="How every 'roll' step is thrown, unless it says otherwise."
    )
    noun: Line = Field("maneuver", description="What the game calls a maneuver.")
    nouns: Line = Field("", description="What it calls several.")
    kinds: Labels = optional_mapping("'id: Label' for each group of maneuvers, in order.")
    stats: dict[str, StatShape] = optional_mapping("What each maneuver lists.")
    inputs: dict[str, InputShape] = optional_mapping("Inputs that its rolls share.")
    outcomes: dict[str, OutcomeShape] = optional_mapping("Outcomes that its rolls share.")
    condition: dict[str, ConditionShape] = optional_mapping("What a fighter keeps from one roll to the next.")
    fight: FightShape = Field(default_factory=FightShape, description="Turn order, and what time does to fighters.")
    steps: Many[StepShape] = optional_list("The roll of a maneuver that has no steps of its own.")
    columns: Many[str] = optional_list("The stats that comparison tables show. Default: all.")
    odds_columns: Many[OddsColumnShape] = optional_list("The chances that comparison tables show.")
    learning: LearningShape | None = Field(None, description="What maneuvers cost.")
    ladder: str = Field("kind", description="Without prerequisites, what to arrange it by: kind, or a stat.")
    aspects: dict[str, str] = optional_mapping("A paragraph each on attack, defense, grappling and damage.")
    quick_reference: str = Field("", description="Markdown that fits one printed page.")


class SettingsShape(Shape):
    """Under 'extra: fightbook:' in mkdocs.yml."""

    format: Number = Field(1, ge=1, description="The format of the project's rules. 'fightbook upgrade' raises it.")
    builds_on: Many[str] = optional_list("The shipped systems to include.")
    language: Annotated[str, AfterValidator(read_tag)] = Field("", description="What the rules are written in: fr.")
    paper: AnyCase[Literal["a4", "letter"]] = Field("a4", description="The paper size.")
    accent: Colour = Field("#8c2f1b", description="The book's own colour.")
    cover: str = Field("", description="A picture in the project, for the cover and the home page.")
    accents: dict[str, Colour] = optional_mapping("Another colour for a system.")
    fonts: Many[str] = optional_list("Font files in the project, for glyphs that the book's fonts lack.")
