"""A pose: the data from which a maneuver's picture is drawn."""

from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field

from fightbook.rules.shipped import pose_files

from .shapes import AnyCase, Line, Many, Number, Shape, YesNo, optional_list, optional_mapping

Angle = Annotated[Number, Field(ge=-360, le=360)]
Distance = Annotated[Number, Field(ge=-300, le=300)]
Name = AnyCase[str]


def _list_of(lengths: tuple[int, ...], cure: str) -> BeforeValidator:
    def validate(value: Any) -> Any:
        if not isinstance(value, list) or len(value) not in lengths:
            raise ValueError(cure)
        return value

    return BeforeValidator(validate)


Limb = Annotated[list[Angle], _list_of((2, 3), "A limb is two or three angles in brackets, such as [70, 110].")]
Limbs = Annotated[list[Limb], _list_of((2,), "Give both limbs, each in brackets, such as [[70, 110], [-60, 20]].")]
Offset = Annotated[list[Distance], _list_of((2,), "Give how far right and how far up, such as [20, -5].")]


class FigureShape(Shape):
    """A fighter. Angles are in degrees: 0 is down, 90 is the way that the fighter faces, and 180 is up."""

    stance: Name = Field("guard", description="Gives the angles that are left out.")
    torso: Many[Angle] = optional_list("From the hip to the neck. Two angles bend the back.", max_length=2)
    head: Angle | None = Field(None, description="From the neck to the crown. Default: as the torso.")
    arms: Limbs | None = Field(None, description="For each: the upper arm, the forearm, and optionally the hand.")
    legs: Limbs | None = Field(None, description="For each: the thigh, the shin, and optionally the foot.")
    hands: Many[Name] = optional_list("Each hand's shape, or its weapon. Default: fist.", max_length=2)
    lift: Number = Field(0, ge=0, le=300, description="The height above the ground. A fighter is 100 tall.")
    at: Distance | None = Field(None, description="How far right of your hip. Default: where the first contact is.")
    turned: YesNo = Field(False, description="Faces the other way. You face right, and a foe faces left.")
    hit: dict[Name, Name] = optional_mapping("Which spot strikes which of the other's: foot: chest.", max_length=4)
    hold: dict[Name, Name] = optional_mapping("As 'hit', with no mark of a blow.", max_length=4)
    over: Many[Name] = optional_list("Limbs to draw in front of everyone: arm, other-arm, leg, other-leg.")
    under: Many[Name] = optional_list("Limbs to draw behind everyone.")

    bare_key = "stance"


class ArrowShape(Shape):
    """An arrow that shows a motion."""

    at: Line = Field("hip", description="The spot that it is measured from, such as foot or foe.head.")
    from_: Offset = Field(alias="from", description="Its tail: how far right of the spot, and how far up.")
    to: Offset = Field(description="Its point.")
    bend: Distance = Field(0, description="How far its middle bows to its own left, or to its right if negative.")
    spin: YesNo = Field(False, description="Curls it round, as if it circled the fighter.")


class PropShape(Shape):
    """A thing that nobody holds, or a sign such as the stars of a dazed foe."""

    draw: Name = Field(description="What it is, such as arrow, wall or stars.")
    at: Line = Field("hip", description="The spot that it is measured from, such as hand or foe.head.")
    by: Offset = Field([0, 0], description="How far right of the spot, and how far up.")
    angle: Angle = Field(90, description="The way that it points: 0 is down, 90 right and 180 up.")


class PoseShape(Shape):
    """A picture: the name of a shipped pose, or figures of your own. `fightbook poses` lists the names."""

    model_config = ConfigDict(json_schema_extra=lambda schema: schema.update(examples=list(pose_files())))

    like: Name = Field("", description="A shipped pose, which gives all that is left out.")
    shows: Line = Field("", max_length=300, description="What the picture shows, for those who can't see it.")
    you: FigureShape | None = Field(None, description="The one who makes the move.")
    foe: FigureShape | None = Field(None, description="The one against whom it is made.")
    others: Many[FigureShape] = optional_list("More foes, each with 'at'.", max_length=4)
    before: Many[FigureShape] = optional_list("You a moment earlier, drawn faintly.", max_length=4)
    arrows: Many[ArrowShape] = optional_list("Arrows that show the motion.", max_length=8)
    props: Many[PropShape] = optional_list("Loose things and signs.", max_length=8)

    bare_key = "like"
