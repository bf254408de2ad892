"""Inputs, outcomes, steps and procedures."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from fightbook.engine.names import slug
from fightbook.rules import limits
from fightbook.rules.reading.nodes import Seq

from .shapes import AnyCase, Line, Many, Number, Shape, YesNo, optional_list, optional_mapping

TURN_STARTS, TURN_ENDS = "your-turn-starts", "your-turn-ends"


def _labelled(options: Any) -> Any:
    if isinstance(options, Seq) and all(isinstance(option, str) for option in options):
        return dict.fromkeys(options, "")
    return options


Labels = Annotated[dict[str, Line], BeforeValidator(_labelled, json_schema_input_type=list[str] | dict[str, str])]


def _with_commas(value: Any) -> Any:
    is_list = isinstance(value, Seq) and all(isinstance(item, str) for item in value)
    return ", ".join(value) if is_list else value


Listed = Annotated[str, BeforeValidator(_with_commas, json_schema_input_type=str | list[str])]


class InputShape(Shape):
    """A value that a player can set before rolling."""

    label: Line = Field("", description="Its name on the form: Foe's Strength.")
    aliases: Many[Line] = optional_list("Other names by which a party file may call it.")
    help: Line = Field("", description="A line of help under the field.")
    called: Line = Field("", description="Its words in a sentence. For a yes/no, a statement: you are prone.")
    opposite: Line = Field("", description="For a yes/no, the statement when it is no.")
    type: AnyCase[Literal["number", "dice", "yes-no", "choice", "several"]] = Field(
        "number", description="What it holds. 'options' or 'from' make it a choice of one, unless it holds several."
    )
    options: Labels = optional_mapping("A list of ids, or 'id: Label' pairs, lowest first.")
    from_: str = Field(
        "", alias="from", description="The table whose rows are the options, or a stat that holds several: you.NAME."
    )
    default: Listed = Field("", description="Its value when none is given.")
    default_from: str = Field("", description="A formula over stats and earlier inputs, in place of 'default'.")
    min: Number | None = Field(None, description="The lowest number allowed.")
    max: Number | None = Field(None, description="The highest number allowed.")
    or_none: YesNo = Field(False, description="Dice that may be 'none'.")
    or_total: YesNo = Field(False, description="Dice that may be a plain total.")
    whose: AnyCase[Literal["you", "foe", "table", "moment"]] = Field(
        "moment", description="'you' makes it a character's stat. All but 'moment' are remembered."
    )
    known: str = Field("", description="A maneuver: for a character, this is whether or how often they hold it.")
    fill: str = Field("", description="A formula over you.NAME and foe.NAME: its value in a roll between fighters.")
    foe_stat: str = Field("", description="The stat that it gives a foe who has no name.")
    main: YesNo = Field(False, description="Show it before 'Adjust'.")
    by_hand: YesNo = Field(True, description="'no' leaves it out of the by-hand text.")
    fixed: str = Field("", description="In an entry: pins the input to this value and hides it.")


class EffectKeys(Shape):
    id: Line = Field("", description="Its name in a house rule's path, where it has no other of its own.")
    when: str = Field("", description="A formula: it happens only if this holds.")
    effect: str = Field("", description="Changes this condition of a fighter: you.NAME or foe.NAME.")
    to: str = Field("", description="A formula: the condition's new value.")
    add: str = Field("", description="A formula: what to add to the condition.")
    rounds: str = Field("", description="A formula: it wears off after this many rounds, counting the present one.")
    turns: str = Field("", description="A formula: it wears off when its bearer has had this many more turns.")
    after: str = Field("", description="A formula: the rounds until it starts.")
    until: str = Field(
        "", description="It wears off when your next turn starts or ends: your-turn-starts, your-turn-ends."
    )

    def check_effect(self) -> None:
        if bool(self.to) == bool(self.add):
            raise ValueError("An effect has either 'to' or 'add'.")
        lengths = [key for key in ("rounds", "turns", "until") if getattr(self, key)]
        if len(lengths) > 1 or (self.after and not lengths):
            raise ValueError("An effect that wears off has one of 'rounds', 'turns' and 'until', and may have 'after'.")
        if self.until and slug(self.until) not in (TURN_STARTS, TURN_ENDS):
            raise ValueError(f"An effect lasts 'until' {TURN_STARTS} or {TURN_ENDS}.")


class EffectShape(EffectKeys):
    """A change to a fighter's condition."""

    effect: str = Field(description="The condition: you.NAME or foe.NAME.")

    def check_form(self) -> None:
        self.check_effect()


class OutcomeShape(Shape):
    """One way for a roll to end."""

    label: Line = Field("", description="The verdict.")
    short: Line = Field("", description="Its name in the odds bar.")
    success: YesNo = Field(False, description="Whether the maneuver did what it is for.")
    text: Line = Field("", description="What follows from it. [[id]] is a link.")
    effects: Many[EffectShape] = optional_list("What it does to the fighters.")


class ModifierShape(Shape):
    """One labelled term of a roll."""

    id: Line = Field("", description="Its name in a house rule's path, where it has no other of its own.")
    add: str = Field("", description="A formula: a number or dice.")
    for_: Line = Field("", alias="for", description="What it is for.")
    if_: Line = Field("", alias="if", description="Makes a tick box with this label.")
    each: Line = Field("", description="Makes a number box with this label, which multiplies it.")
    input: str = Field("", description="The name of that box, or of a declared input to use.")
    when: str = Field("", description="A formula: it applies only if this holds.")
    reads: Line = Field("", description="Its line in the by-hand text.")
    shown: Line = Field("", description="Its amount, as a checklist table prints it.")
    from_: str = Field("", alias="from", description="A checklist table, or a procedure's parameter.")

    def check_form(self) -> None:
        if bool(self.add) == bool(self.from_) or (self.if_ and self.each):
            raise ValueError("A modifier has 'add' with one of 'for', 'if' or 'each'; or else just 'from'.")
        if self.from_ and self.model_fields_set - {"from_", "when", "id"}:
            raise ValueError("A modifier with 'from' takes no other key but 'when' and 'id'.")


class KeptShape(Shape):
    """A value that lasts beyond a loop."""

    sum: str = Field("", description="A formula to add up over the passes. A yes counts as 1.")
    highest: str = Field("", description="A formula whose highest value is kept.")
    start: str = Field("", description="A formula: the value before the first pass.")
    next: str = Field("", description="A formula: the value after each pass.")
    label: Line = Field("", description="Its heading in the result.")
    called: Line = Field("", description="Its words in a sentence.")
    reads: Line = Field("", description="Its sentence in the by-hand text, or 'no'.")

    def check_form(self) -> None:
        if [bool(self.sum), bool(self.highest), bool(self.next)].count(True) != 1 or (self.next and not self.start):
            raise ValueError("A kept value has 'sum', or 'highest', or both 'start' and 'next'.")


class DiceOptionsShape(Shape):
    """How dice are thrown and read."""

    wild: str = Field("", description="A formula: 'add', 'cancel' or 'off'.")
    explode: str = Field("", description="A formula: whether every die is thrown again on its highest face.")
    explode_from: str = Field("", description="A formula: a die that shows this or more is thrown again. 0 is never.")
    explode_kept: str = Field("", description="A formula: whether the kept dice explode, once the rest are dropped.")
    reroll_up_to: str = Field("", description="A formula: each die that shows this or less is thrown once more.")
    keep_highest: str = Field("", description="A formula: how many of the highest dice count. 0 keeps all.")
    keep_lowest: str = Field("", description="A formula: how many of the lowest dice count. 0 keeps all.")
    count_from: str = Field("", description="A formula: the total is how many dice show at least this.")


NAMING_KINDS = ("roll", "table", "let", "choose")
_NAMING = {"label", "called", "opposite", "unit", "worked", "otherwise"}
DICE_OPTIONS = tuple(DiceOptionsShape.model_fields)
# The key that starts each kind of step, the keys that it needs, and those that it may have.
_STEP_KEYS: dict[str, tuple[set[str], set[str]]] = {
    "roll": ({"dice"}, {*_NAMING, *DICE_OPTIONS, "modifiers", "by", "against", "if_no_dice"}),
    "table": ({"from_"}, {*_NAMING, "at", "quiet"}),
    "let": ({"be"}, {*_NAMING, "modifiers", "quiet"}),
    "choose": ({"ask"}, {"label", "called", "opposite", "otherwise", "options", "from_", "default", "by"}),
    "reroll": (set(), {"label"}),
    "note": (set(), set()),
    "effect": (set(), {"to", "add", "rounds", "turns", "until", "after"}),
    "outcome": (set(), {"say", "show", "success"}),
    "outcome_of": (set(), {"say", "show", "success"}),
    "repeat": ({"steps"}, {"counter", "keep", "until"}),
    "use": (set(), {"with_", "as_", "swapped"}),
    "insert": (set(), set()),
    "steps": (set(), set()),
}
STEP_KINDS = tuple(_STEP_KEYS)


class CaseShape(DiceOptionsShape, EffectKeys):
    """The keys of a step. In one of its 'cases', they replace the step's own."""

    roll: str = Field("", description="Throws 'dice' and gives the total this name.")
    table: str = Field("", description="Throws on the table 'from' and gives the row this name.")
    let: str = Field("", description="Gives the calculation 'be' this name.")
    choose: str = Field("", description="Puts the question 'ask' to the player and gives the answer this name.")
    reroll: str = Field("", description="Throws the earlier roll of this name again. The new result stands.")
    note: Line = Field("", description="Adds this effect to the verdict, and goes on.")
    outcome: str = Field("", description="Finishes with this outcome.")
    outcome_of: str = Field("", description="Finishes with the outcome that this formula gives.")
    repeat: str = Field("", description="A formula: how many times to run 'steps'.")
    use: str = Field("", description="Runs this shared procedure.")
    insert: str = Field("", description="In a procedure: runs the steps in this parameter.")
    steps: Many["StepShape"] = optional_list("The steps of a loop, or steps that share a 'when'.")
    otherwise: str = Field("", description="A formula: the name's value if the step is skipped.")
    reads: Line = Field("", description="Replaces its sentence in the by-hand text; 'no' drops it.")
    if_reads: Line = Field(
        "", description="Replaces the wording of its 'when'. With 'no', it is said only where it always runs."
    )
    label: Line = Field("", description="Its heading in the result.")
    called: Line = Field("", description="Its words in a sentence.")
    opposite: Line = Field("", description="For a yes/no, the statement when it is no.")
    unit: Line = Field("", description="Shown after its value.")
    worked: Line = Field("", description="Handouts show this value, worked out, under this label.")
    quiet: YesNo = Field(False, description="Hides a calculation or look-up from the result and the by-hand text.")
    dice: str = Field("", description="A formula: the dice to throw.")
    be: str = Field("", description="A formula.")
    modifiers: Many[ModifierShape] = optional_list("Labelled terms to add.")
    by: AnyCase[Literal["you", "foe"]] = Field("you", description="Who throws the dice, or answers the question.")
    against: str = Field("", description="A formula: the number that the total is shown against.")
    if_no_dice: str = Field("", description="The outcome when less than one die is left.")
    from_: str = Field("", alias="from", description="The table.")
    at: str = Field("", description="A formula: the number to look up, instead of throwing.")
    ask: Line = Field("", description="The question. {formula} is filled in.")
    options: Labels = optional_mapping("The answers: a list of ids, or 'id: Label' pairs. Default: yes and no.")
    default: str = Field("", description="A formula: the answer for odds, and where nobody is asked.")
    say: Line = Field("", description="A sentence for the verdict. {formula} is filled in.")
    show: Many[str] = optional_list("Names whose values the verdict lists.")
    success: YesNo | None = Field(None, description="Overrides the outcome's own success.")
    counter: str = Field("", description="A name for the number of the pass.")
    keep: dict[str, KeptShape] = optional_mapping("The values that last beyond the loop.")
    until: str = Field(
        "",
        description="For a loop, a formula that stops it. For an effect: your-turn-starts or your-turn-ends.",
    )
    with_: dict[str, Any] = optional_mapping("The procedure's parameters.", alias="with")
    as_: str = Field("", alias="as", description="A prefix for the names that the procedure sets.")
    swapped: YesNo = Field(False, description="Inside the procedure, you and the foe change places.")

    @cached_property
    def kind(self) -> str:
        """A copy keeps this value, so ask a case only once it has its step's keys: see `each_case`."""
        return next(filter(self.__pydantic_fields_set__.__contains__, _STEP_KEYS), "")

    def check_keys(self) -> None:
        if not self.kind:
            raise ValueError(f"A step starts with one of {', '.join(_STEP_KEYS)}.")
        needed, allowed = _STEP_KEYS[self.kind]
        for key in sorted(needed - self.model_fields_set):
            raise ValueError(f"A '{self.kind}' step needs '{key.rstrip('_')}'.")
        for key in sorted(
            self.model_fields_set - needed - allowed - {self.kind, "cases", "id", "when", "reads", "if_reads"}
        ):
            raise ValueError(f"A '{self.kind}' step doesn't take '{key.rstrip('_')}'.")
        if self.kind == "effect":
            self.check_effect()


class StepShape(CaseShape):
    """One step of a roll."""

    model_config = ConfigDict(defer_build=False)  # Built once here, or else anew for each shape that holds steps.
    cases: Many[CaseShape] = optional_list("Ways to run it. The first whose 'when' holds is taken.")

    @cached_property
    def each_case(self) -> list[CaseShape]:
        """Each case with the keys that it leaves to the step."""
        shared = self.model_fields_set - {"cases", "id", "when", "otherwise"}
        return [self._lent(case, shared - case.model_fields_set) for case in self.cases]

    def with_otherwise(self, case: CaseShape) -> CaseShape:
        """For a case that stands in for the whole step."""
        return self._lent(case, {"otherwise"}) if self.given("otherwise") else case

    def _lent(self, case: CaseShape, keys: set[str]) -> CaseShape:
        node = case.node.clone()
        for written in self.node.keys() & {CaseShape.model_fields[key].alias or key for key in keys}:
            node.take(self.node, written)
        node.amended |= self.node.amended - (case.node.keys() - {"when"})
        return case.with_fields({key: getattr(self, key) for key in keys}, node)

    def check_form(self) -> None:
        if len(self.cases) > limits.CASES:
            raise ValueError(f"The step is past the limit of {limits.CASES} cases.")
        if not all(case.when for case in self.cases[:-1]):
            raise ValueError("Only the last case may have no 'when'.")
        if self.cases and (
            (self.given("otherwise") and self.kind not in NAMING_KINDS) or any(case.otherwise for case in self.cases)
        ):
            raise ValueError("With 'cases', 'otherwise' belongs on the step itself, beside the name that it sets.")
        for step in self.each_case or [self]:
            step.check_keys()


class StandardShape(Shape):
    """Makes a procedure one that the book explains once. Most of its keys describe a typical entry that uses it."""

    called: Line = Field("", description="Its words after 'Roll it as': a single blow.")
    text: str = Field("", description="What it is for, in Markdown.")
    stats: dict[str, str | None] = optional_mapping("Typical values, which decide conditions, or 'any'.")
    kind: str = Field("", description="The typical kind.")
    tags: Many[Line] = optional_list("Typical tags.")
    inputs: dict[str, InputShape] = optional_mapping("Inputs that its entries declare.")
    outcomes: dict[str, OutcomeShape] = optional_mapping("Outcomes that its entries declare.")
    with_: dict[str, Any] = optional_mapping("Typical parameters.", alias="with")


class ProcedureShape(Shape):
    """Steps that several rolls share."""

    name: Line = Field("", description="Its heading as a standard procedure, and its name in house rules.")
    standard: StandardShape | None = Field(None, description="Explains it once; entries list only their exceptions.")
    parameters: dict[str, Any] = optional_mapping("Each one's default: a formula, a list, or 'required'.")
    gives: Many[str] = optional_list("The names that can be read after it. Without this key, all can.")
    steps: Many[StepShape] = Field(description="Its steps.")


class ExampleShape(Shape):
    """A worked roll. 'fightbook check' replays it, and the book shows it."""

    text: str = Field("", description="What happens, in prose.")
    set: dict[str, str] = optional_mapping("The inputs.")
    dice: Many[Number] = optional_list("Every face, in the order thrown.")
    choose: dict[str, str | list[str]] = optional_mapping("Answers by name: one, or a list for each time asked.")
    outcome: str = Field(description="The outcome that it must end in.")
    values: dict[str, str] = optional_mapping("Values that it must work out.")
