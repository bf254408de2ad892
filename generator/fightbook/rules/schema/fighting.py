"""What lasts between rolls, how a fight runs, and sample foes."""

from typing import Literal

from pydantic import Field

from .moves import BanShape, CostShape, MoveKeys, ReactionShape
from .rolls import EffectShape, Labels
from .shapes import AnyCase, Line, Many, Shape, YesNo, optional_list, optional_mapping


class ConditionShape(Shape):
    """A value that a fighter keeps from one roll to the next."""

    label: Line = Field("", description="Its name on the page.")
    aliases: Many[Line] = optional_list("Other names by which a party file may call it.")
    help: Line = Field("", description="A line of help under its field.")
    type: AnyCase[Literal["number", "dice", "yes-no", "choice", "fighter"]] = Field(
        "number", description="What it holds. 'options' or 'from' make it a choice."
    )
    options: Labels = optional_mapping("A list of ids, or 'id: Label' pairs, lowest first.")
    from_: str = Field(
        "", alias="from", description="The table whose rows are the options, or a stat that holds several: you.NAME."
    )
    default: str = Field("", description="A fresh fighter's value. Otherwise zero, no, or the first option.")
    default_from: str = Field("", description="A formula in place of 'default': you.willpower.")
    be: str = Field("", description="A formula. The value is then worked out, and never set.")
    at: str = Field("", description="With 'from', in place of 'be': the number whose row of that table it is.")
    min: str = Field("", description="Effects stop at this number, or formula over stats.")
    max: str = Field("", description="Effects stop at this number, or formula over stats: you.max_hp.")
    per_round: YesNo = Field(False, description="It counts what a round gives to spend, and is full again each round.")
    account: AnyCase[Literal["no", "yes", "learning"]] = Field(
        "no", description="It is what is left of a stat's points, over a campaign. With 'learning' they buy maneuvers."
    )
    shown: Line = Field("", description="Its badge, in which {formula} is filled in; or 'no'.")
    shown_when: str = Field("", description="A formula: when the badge shows. Default: while it is not its default.")

    def check_form(self) -> None:
        if [bool(self.default), bool(self.default_from), bool(self.be), bool(self.at)].count(True) > 1:
            raise ValueError("A condition takes only one of 'default', 'default_from', 'be' and 'at'.")
        if self.at and not self.from_:
            raise ValueError("'at' needs 'from', the table in which to look the number up.")


class OrderShape(Shape):
    """Who acts when."""

    roll: str = Field(description="The roll that places a fighter.")
    value: str = Field(description="The name in that roll to sort by: a number or dice.")
    first: AnyCase[Literal["highest", "lowest"]] = Field("highest", description="Who acts first.")
    once: YesNo = Field(False, description="It is rolled once a fight, and not each round.")
    follows_changes: YesNo = Field(False, description="Those yet to act are placed again after every move.")
    interrupts: YesNo = Field(False, description="A target whose place comes later may take their action first.")
    simultaneous: YesNo = Field(False, description="Tied fighters all act, even if one puts another out first.")
    tied: str = Field("", description="This yes-no condition holds during a turn that is simultaneous with another.")
    by_side: str = Field("", description="A formula: whoever has the most of it rolls for their whole side.")
    declared: str = Field("", description="Fighters declare maneuvers, and this condition takes their number.")
    declared_value: str = Field("", description="This condition takes the value of the maneuver for the present pass.")
    declared_fact: str = Field("", description="This condition takes the attack fact of its name from that maneuver.")
    passes: str = Field("", description="A formula: a fighter's actions. All first actions come before any second.")
    spent: str = Field("", description="A formula: how many of those actions are gone, as for a reaction.")


class ActionShape(MoveKeys):
    """Something that a fighter can do without dice."""

    label: Line = Field("", description="Its button.")
    when: str = Field("", description="A formula: it is offered only while this holds.")
    rest: YesNo = Field(False, description="It is offered after a fight, and ends all that would wear off.")
    effects: Many[EffectShape] = optional_list("What it does.")


class FightShape(Shape):
    """How a fight runs."""

    round: Line = Field("Round", description="What the game calls a round.")
    out: str = Field("", description="A formula: the fighter takes no turns.")
    defeated: str = Field("", description="A formula: the fighter has lost. Default: 'out'.")
    dead: str = Field("", description="A formula: the fighter is dead, for a simulation to count.")
    harm: str = Field(
        "", description="The condition, a number or a choice, that measures how near defeat a fighter is."
    )
    goes_on: str = Field("", description="A formula: after an action, the fighter still has the turn.")
    counter: str = Field("", description="A condition that holds a fighter, whom its bearer may attack at once.")
    role: str = Field("", description="A formula over kind, tags and stats: the role of a maneuver that states none.")
    forbids: Many[BanShape] = optional_list("What forbids a move.")
    costs: Many[CostShape] = optional_list("What moves cost.")
    attack: dict[str, str] = optional_mapping("Facts of an attack, which a reaction reads as attack.NAME.")
    reaction: ReactionShape | None = Field(None, description="What all the game's reactions have in common.")
    no_answer: str = Field("Take it", description="The button for giving no answer to an attack, with {formulas}.")
    round_number: str = Field(
        "", description="A condition that takes the number of the round. Outside a fight it is 0."
    )
    rolls_when_out: Many[str] = optional_list("Rolls that keep an 'out' fighter's turn while they are offered.")
    order: OrderShape | None = Field(None, description="Who acts when. Without it, the GM sets the order.")
    round_end: Many[EffectShape] = optional_list("For each fighter, when a round ends.")
    turn_start: Many[EffectShape] = optional_list("For a fighter whose turn begins.")
    consequences: Many[EffectShape] = optional_list("For each fighter whose 'when' has just become true.")
    actions: dict[str, ActionShape] = optional_mapping("What a fighter can do without dice.")
