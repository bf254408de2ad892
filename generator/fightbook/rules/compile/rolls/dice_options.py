"""How a roll step's dice are thrown and read: the step's own options, over those of its game."""

from fightbook.engine.program.formulas import Formula, combine
from fightbook.rules.compile.types import NUMBER, YES_NO, FormulaError, Type
from fightbook.rules.schema.rolls import DICE_OPTIONS, CaseShape

from .scope import Scope

_WILD = Type("choice", {"add": "Add", "cancel": "Cancel", "off": "Off"})
_TYPES = {"wild": _WILD, "explode": YES_NO, "explode_kept": YES_NO}
# A step's option replaces the game's options of the same set.
_RIVALS = (
    {"explode", "explode_kept"},
    {"keep_highest", "keep_lowest"},
    *({"wild", option} for option in DICE_OPTIONS),
)


def compile_options(shape: CaseShape, scope: Scope) -> dict[str, Formula]:
    context = scope.shared.context
    own = {option for option in DICE_OPTIONS if getattr(shape, option)}
    options: dict[str, Formula] = {}
    for option in DICE_OPTIONS:
        is_replaced = any({option, other} in _RIVALS for other in own)
        holder = shape if option in own or is_replaced else context.system.dice_options
        if text := getattr(holder, option):
            with context.at(holder, option):
                options[option] = _compiled(option, text, scope)
    if "explode_from" in options and "explode" not in options and "explode_kept" not in options:
        lowest = options["explode_from"]
        options["explode"] = combine("!=", lowest, 0)
    if options.get("wild") == "off":
        del options["wild"]
    if "wild" in options and len(options) > 1:
        with context.at(shape if own else context.system.dice_options):
            raise FormulaError(f"{' and '.join(sorted(own or options))} don't combine.", "step")
    return options


def _compiled(option: str, text: str, scope: Scope) -> Formula:
    # YAML strips the quotes from a lone 'add'.
    typed = scope.typed(f"'{text}'" if option == "wild" and text.lower() in _WILD.options else text)
    if option == "explode" and typed.type == NUMBER:
        raise FormulaError(f"'explode' is yes or no. To explode below the top face, write explode_from: {text}")
    formula = typed.as_type(_TYPES.get(option, NUMBER))
    if not set(typed.type.options) <= set(_WILD.options):
        raise FormulaError("'wild' must be one of add, cancel and off.")
    return formula
