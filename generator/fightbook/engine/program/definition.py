"""The compiled form of a roll. It is plain JSON, so the site can hand it to the engine in the browser."""

from typing import Literal, NotRequired, TypedDict

from .formulas import Formula

# An input's value in JSON: a number, yes/no, an option's id, or dice as text ("4D+2", "none").
Plain = int | bool | str


class Part(TypedDict):
    """A piece of a sentence. `url` is relative to the site's root, and `ref` is the target's `Entry.ref`."""

    text: str
    url: NotRequired[str]
    ref: NotRequired[str]
    strong: NotRequired[bool]
    formula: NotRequired[Formula]  # Only in a program; results have the value in `text`.


class Option(TypedDict):
    id: str
    label: str


class Among(TypedDict):
    """Narrows a choice to what a fighter holds, such as the weapons that they carry."""

    stat: str  # An input of the type "several".
    always: str  # An option that is offered as well, or empty.


class Input(TypedDict):
    name: str
    label: str
    help: str
    type: Literal["number", "dice", "yes-no", "choice", "several"]
    whose: Literal["you", "foe", "table", "moment"]
    main: bool  # Shown before "Adjust".
    hidden: bool  # Read only by another input's default, so the form leaves it out.
    by_hand: bool
    default: Formula  # `inputs.defaults` gives the values.
    aliases: NotRequired[list[str]]  # A party file may call it by these too.
    options: NotRequired[list[Option]]
    among: NotRequired[Among]
    min: NotRequired[int]
    max: NotRequired[int]
    or_none: NotRequired[bool]
    or_total: NotRequired[bool]
    own_die: NotRequired[bool]  # It takes only the game's own die, so "4D2" is a slip for "4D+2".
    known: NotRequired[str]  # A maneuver's id: for a character, whether or how often they hold it.
    fill: NotRequired[Formula]  # Its value in a roll between fighters.
    foe_stat: NotRequired[str]  # The stat that it gives a foe who has no name.


class Duration(TypedDict):
    unit: Literal["rounds", "turns"]
    length: Formula
    after: Formula  # Rounds until it starts.
    of: NotRequired[Literal["you", "foe"]]  # Whose turns count, if not its bearer's.
    until: NotRequired[Literal["start"]]  # It ends as the last of those turns begins.


class Effect(TypedDict):
    """A change to a fighter's condition. Its formulas read fighters, so only a roll between fighters works them out."""

    whose: Literal["you", "foe"]
    condition: str
    when: Formula
    adds: bool
    value: Formula
    lasts: Duration | None


class Outcome(TypedDict):
    label: str
    short: str
    success: bool
    text: list[Part]
    effects: list[Effect]


class Name(TypedDict):
    """How results and sentences speak of an input or a step's value."""

    label: str
    called: str
    opposite: NotRequired[str]
    unit: NotRequired[str]
    options: NotRequired[dict[str, str]]


class Modifier(TypedDict):
    add: Formula
    label: str
    when: Formula
    reads: list[Part] | None


class Row(TypedDict):
    low: int | None
    high: int | None
    id: str


class Kept(TypedDict):
    name: str
    start: Formula
    next: Formula
    reads: list[Part]


class AnyStep(TypedDict):
    when: Formula
    reads: list[Part] | None  # The author's sentence for the by-hand text. An empty one drops the step from it.
    if_reads: list[Part] | None  # The author's words for `when`.
    uses: NotRequired[list[str]]  # The uses of standard procedures that it is part of, outermost first: "strike#0".
    of_tag: NotRequired[bool]  # A shared step without dice that follows from a tag, which the glossary explains.


class NamingStep(AnyStep):
    name: str
    value: Formula
    otherwise: Formula  # What the name holds if the step is skipped.
    worked: str  # Its label on a handout, or empty.


class RollStep(NamingStep):
    """Throws the dice in `value`."""

    kind: Literal["roll"]
    modifiers: list[Modifier]
    by: Literal["you", "foe"]
    against: Formula | None
    if_no_dice: str  # An outcome, or empty.
    options: dict[str, Formula]  # By the fields of `dice.throwing.Options`.
    details: list[str]  # Those of `dice.details` that some formula reads.


class TableStep(NamingStep):
    """Finds the row for `value`: dice if `thrown`, and otherwise a number."""

    kind: Literal["table"]
    table: Part
    rows: list[Row]
    thrown: bool
    quiet: bool


class LetStep(NamingStep):
    kind: Literal["let"]
    modifiers: list[Modifier]
    of_dice: bool  # The value and its modifiers are dice, not numbers.
    quiet: bool


class ChooseStep(NamingStep):
    """Asks the player. `value` is the answer where nobody is asked."""

    kind: Literal["choose"]
    by: Literal["you", "foe"]  # Who answers.
    ask: list[Part]
    options: list[Option]
    yes_no: bool  # Its options are "yes" and "no", and its name holds a yes/no.


class NoteStep(AnyStep):
    kind: Literal["note"]
    text: list[Part]


class EffectStep(AnyStep):
    kind: Literal["effect"]
    effect: Effect


class OutcomeStep(AnyStep):
    kind: Literal["outcome"]
    value: Formula  # The outcome's id.
    text: list[Part]
    show: list[str]
    success: bool | None  # Overrides the outcome's own.


class GroupStep(AnyStep):
    kind: Literal["group"]
    steps: list["Step"]


class RepeatStep(AnyStep):
    kind: Literal["repeat"]
    value: Formula  # The most passes.
    steps: list["Step"]
    counter: str
    keep: list[Kept]
    until: Formula
    weight: int  # What one pass counts as against the limit on steps run.


Step = RollStep | TableStep | LetStep | ChooseStep | NoteStep | EffectStep | OutcomeStep | GroupStep | RepeatStep


class Program(TypedDict):
    address: str  # "system/id"
    name: str
    die: int  # The sides of a die written "D"; 0 if the game has none.
    throws: bool  # False if it needs no dice.
    inputs: list[Input]
    names: dict[str, Name]
    outcomes: dict[str, Outcome]  # Only those that it can end in, in the order of the odds bar.
    steps: list[Step]


def unworded(when: Formula = True) -> AnyStep:
    return {"when": when, "reads": None, "if_reads": None}


def let_step(name: str, value: Formula) -> LetStep:
    naming: NamingStep = {**unworded(), "name": name, "value": value, "otherwise": False, "worked": ""}
    return {**naming, "kind": "let", "modifiers": [], "of_dice": False, "quiet": False}


def outcome_step(outcome: Formula, when: Formula = True) -> OutcomeStep:
    return {**unworded(when), "kind": "outcome", "value": outcome, "text": [], "show": [], "success": None}
