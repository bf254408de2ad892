"""The `choose` step: a question to the player."""

from fightbook.engine.names import option_for
from fightbook.engine.program.definition import ChooseStep, NamingStep
from fightbook.rules import limits
from fightbook.rules.compile.context import labelled
from fightbook.rules.compile.types import YES_NO, FormulaError, Type
from fightbook.rules.schema.rolls import CaseShape

from .scope import Scope

_YES_NO = {"no": "No", "yes": "Yes"}


def compile_choice(shape: CaseShape, naming: NamingStep, scope: Scope) -> tuple[ChooseStep, Type] | None:
    context = scope.shared.context
    with context.at(shape, "from" if shape.from_ else "options"):
        kind = context.table(shape.from_)[1].type if shape.from_ else Type("choice", labelled(shape.options) or _YES_NO)
        labels, options = kind.options, kind.listed
        if not 2 <= len(labels) <= limits.CHOICE_OPTIONS:
            raise FormulaError(f"A question has 2 to {limits.CHOICE_OPTIONS} options, not {len(labels)}.", "limit")
        if yes_no := labels.keys() == _YES_NO.keys():
            kind = YES_NO
        step: ChooseStep = {
            **naming,
            "kind": "choose",
            "value": False if yes_no else next(iter(labels)),
            "by": scope.side(shape.by),
            "ask": [],
            "options": options,
            "yes_no": yes_no,
        }
        with context.at(shape, "ask"):
            step["ask"] = [] if context.odds_only else scope.parts(shape.ask)
        with context.at(shape, "default"):
            # YAML strips the quotes from a lone option.
            if not yes_no and shape.default and (option := option_for(labels, shape.default)):
                step["value"] = option
            elif shape.default:
                default = scope.typed(shape.default)
                step["value"] = default.as_type(kind)
                for option in default.type.options:
                    if option not in labels:
                        raise FormulaError(f"The default can be '{option}', which is not one of {', '.join(labels)}.")
        return step, kind
    return None
