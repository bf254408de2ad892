"""The steps that throw dice: `roll`, and `reroll`."""

import re

from fightbook.engine.dice.codes import Dice
from fightbook.engine.dice.details import counted_face
from fightbook.engine.names import key_name
from fightbook.engine.program.definition import LetStep, NamingStep, RollStep, Step, let_step, unworded
from fightbook.engine.program.formulas import Formula, combine, is_constant, reference
from fightbook.engine.program.rewriting import AGAIN_MARK, CASE_MARK, STANDS_MARK, public_name
from fightbook.rules.compile.types import DICE, NUMBER, YES_NO, FormulaError, Type, Typed
from fightbook.rules.schema.rolls import DICE_OPTIONS, CaseShape

from .follow_ups import roll_step
from .modifiers import compile_modifiers
from .scope import Scope
from .state import Binding
from .written import plain_bonus

_NUMBER_LESS_DICE = re.compile(r"[\d\s]*[-−–]\s*\d+[dw]\s*", re.IGNORECASE)
_WILD = Type("choice", {"add": "Add", "cancel": "Cancel", "off": "Off"})
_TYPES = {"wild": _WILD, "explode": YES_NO, "explode_kept": YES_NO}
# A step's option replaces the game's options of the same set.
_RIVALS = ({"explode", "explode_kept"}, {"keep_highest", "keep_lowest"}, *({"wild", each} for each in DICE_OPTIONS))


def compile_roll(shape: CaseShape, naming: NamingStep, scope: Scope) -> RollStep:
    step = roll_step(naming, scope.side(shape.by))
    with scope.context.at(shape, "dice"):
        dice = scope.typed(shape.dice)
        if dice.type == NUMBER and is_constant(dice.formula):
            raise FormulaError(f"'{shape.dice}' has no dice. Write it like 1d20.", "dice")
        step["value"] = dice.as_type(DICE)
    step["modifiers"] = compile_modifiers(shape.modifiers, scope, DICE)
    step["against"] = scope.formula_at(shape, "against", NUMBER, None)
    step["options"] = _options(shape, scope)
    if shape.node.amended.isdisjoint(("dice", "count_from")):  # A house rule can't reword the rest of the step.
        with scope.context.at(shape, "dice"):
            _refuse_slips(shape.dice, step, scope.roll.die)
    return step


def detail_of(shape: CaseShape, step: RollStep, has_wild: bool, possible: bool, detail: str) -> Typed:
    """What a formula can read of a throw besides its total: `attack.natural`, `attack.margin` and so on."""
    offered = ["natural", "highest", "lowest", "alike", "ones", *["wild"] * has_wild, *["margin"] * bool(shape.against)]
    if detail not in offered and counted_face(detail) is None:
        counting = f" To count a face, write showing({shape.roll}, 6)."
        raise FormulaError(f"'{shape.roll}' has {', '.join(offered)}, but no '{detail}'.{counting}")
    if detail == "margin":
        total = reference(step["name"]) if possible else step["otherwise"]
        return Typed(combine("-", total, step["against"] or 0), NUMBER)
    return Typed(reference(f"{step['name']}.{detail}") if possible else 0, NUMBER)


def compile_reroll(shape: CaseShape, when: Formula, scope: Scope, *, possible: bool) -> list[Step]:
    """Throws an earlier roll again. From then on its name means the throw that stands."""
    written, where = scope.passed(shape.reroll)
    roll, name = scope.roll, where.full_name(key_name(written))
    earlier = roll.bindings.get(name) or Binding(None)
    if not possible or earlier.ruled_out:
        return [{**unworded(False), "kind": "group", "steps": []}]
    bound, first = roll.throws.get(name) or (None, None)
    total, first_detail = earlier.typed, earlier.detail
    if not (bound == earlier and first and total and first_detail):
        message = f"'{public_name(name)}' must be an earlier 'roll' that has no 'cases' and no other 'reroll'."
        raise FormulaError(message, "step")
    when = combine("and", first["when"], when)
    second: RollStep = {**first, **unworded(when), "name": first["name"] + AGAIN_MARK, "worked": "", "otherwise": 0}
    second.pop("uses", None)
    words = roll.words[name]
    label = scope.label(shape.label) or f"{words['label']}, again"
    roll.words[second["name"]] = {"label": label, "called": f"{words['called']} again"}
    standing = combine("if", when, reference(second["name"]), total.formula)

    def detail(key: str) -> Typed:
        before = first_detail(key).formula
        if key == "margin":
            return Typed(combine("-", standing, first["against"] or 0), NUMBER)
        return Typed(combine("if", when, reference(f"{second['name']}.{key}"), before), NUMBER)

    roll.bindings[name] = Binding(Typed(standing, NUMBER), detail)
    # No formula reads this step. Its mark makes a result list it in place of the first throw.
    listed: LetStep = {**let_step(f"{second['name'].replace(CASE_MARK, '#')}{STANDS_MARK}", standing), "quiet": True}
    roll.words[listed["name"]] = words
    return [second, listed]


def _options(shape: CaseShape, scope: Scope) -> dict[str, Formula]:
    """How the dice are thrown and read: the step's own options, over those of its game."""
    context = scope.context
    own = {option for option in DICE_OPTIONS if getattr(shape, option)}
    replaced = own.union(*(rivals for rivals in _RIVALS if rivals & own))
    options: dict[str, Formula] = {}
    for option in DICE_OPTIONS:
        holder = shape if option in replaced else context.system.dice_options
        if text := getattr(holder, option):
            with context.at(holder, option):
                options[option] = _option(option, text, scope)
    if "explode_from" in options and "explode" not in options and "explode_kept" not in options:
        options["explode"] = combine("!=", options["explode_from"], 0)
    if options.get("wild") == "off":
        del options["wild"]
    if "wild" in options and len(options) > 1:
        with context.at(shape if own else context.system.dice_options):
            raise FormulaError(f"{' and '.join(sorted(own or options))} don't combine.", "step")
    return options


def _option(option: str, text: str, scope: Scope) -> Formula:
    # YAML strips the quotes from a lone 'add'.
    typed = scope.typed(f"'{text}'" if option == "wild" and text.lower() in _WILD.options else text)
    if option == "explode" and typed.type == NUMBER:
        raise FormulaError(f"'explode' is yes or no. To explode below the top face, write explode_from: {text}")
    formula = typed.as_type(_TYPES.get(option, NUMBER))
    if not set(typed.type.options) <= set(_WILD.options):
        raise FormulaError("'wild' must be one of add, cancel and off.")
    return formula


def _refuse_slips(written: str, step: RollStep, die: int) -> None:
    """Refuses `dice` that would not do what they seem to say, and gives the line to write."""
    if _NUMBER_LESS_DICE.fullmatch(written) and not step["modifiers"]:
        cure = f"To throw them and subtract what they show, write {written.strip()[:-1]}d{die}."
        raise FormulaError(f"'{written}' takes dice out of a pool that has none. {cure}", "dice")
    if step["options"].get("count_from") and (bonus := plain_bonus(written)):
        dice = step["value"]
        sides = dice.sides if isinstance(dice, Dice) else "SIDES"
        raise FormulaError(
            f"With 'count_from', the {bonus:+} in '{written}' could be dice or successes. For dice, write "
            f"dice({bonus}, {sides}) in its place. For successes, write "
            f"modifiers: [{{add: {bonus:+}, for: Successes}}]",
            "dice",
        )
