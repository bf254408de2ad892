"""`reroll`: an earlier roll is thrown again, and from then on its name means the throw that stands."""

from fightbook.engine.names import key_name
from fightbook.engine.program.definition import LetStep, RollStep, Step, let_step, unworded
from fightbook.engine.program.formulas import Formula, combine, reference
from fightbook.engine.program.rewriting import AGAIN_MARK, CASE_MARK, STANDS_MARK, public_name
from fightbook.rules.compile.types import NUMBER, FormulaError, Typed
from fightbook.rules.schema.rolls import CaseShape

from .scope import Scope
from .shared import Binding


def compile_reroll(shape: CaseShape, when: Formula, scope: Scope, *, possible: bool) -> list[Step]:
    shared, name = scope.shared, _full_name(shape.reroll, scope)
    earlier = shared.bindings.get(name) or Binding(None)
    if not possible or earlier.ruled_out:
        return [{**unworded(False), "kind": "group", "steps": []}]
    bound, first = shared.throws.get(name) or (None, None)
    total, first_detail = earlier.typed, earlier.detail
    if not (bound == earlier and first and total and first_detail):
        raise FormulaError(
            f"'{public_name(name)}' must be an earlier 'roll' that has no 'cases' and no other 'reroll'.", "step"
        )
    when = combine("and", first["when"], when)
    second: RollStep = {**first, "name": first["name"] + AGAIN_MARK, "worked": "", "otherwise": 0}
    second.update({"when": when, "reads": None, "if_reads": None})
    words = shared.words[name]
    label = scope.label(shape.label) or f"{words['label']}, again"
    shared.words[second["name"]] = {"label": label, "called": f"{words['called']} again"}
    standing = combine("if", when, reference(second["name"]), total.formula)

    def detail(key: str) -> Typed:
        before = first_detail(key).formula
        if key == "margin":
            return Typed(combine("-", standing, first["against"] or 0), NUMBER)
        return Typed(combine("if", when, reference(f"{second['name']}.{key}"), before), NUMBER)

    shared.bindings[name] = Binding(Typed(standing, NUMBER), detail)
    # No formula reads this step. Its mark makes a result list it in place of the first throw.
    listed: LetStep = {**let_step(f"{second['name'].replace(CASE_MARK, '#')}{STANDS_MARK}", standing), "quiet": True}
    shared.words[listed["name"]] = words
    return [second, listed]


def _full_name(written: str, scope: Scope) -> str:
    argument = scope.parameters.get(key_name(written))
    if argument and isinstance(argument.node, str):
        return _full_name(argument.node, argument.scope)
    return scope.full_name(key_name(written))
