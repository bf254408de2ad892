"""Effects: what a step, an outcome or the passing of time does to a fighter's condition."""

from collections.abc import Iterable

from fightbook.engine.names import key_name, option_for, slug
from fightbook.engine.program.definition import Duration, Effect
from fightbook.engine.program.formulas import Formula
from fightbook.rules.catalog import unknown
from fightbook.rules.compile.conditions import FIGHTER
from fightbook.rules.compile.types import DICE, NUMBER, FormulaError, Type
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.schema.rolls import TURN_STARTS, EffectKeys

from .scope import Scope


def compile_effects(shapes: Iterable[EffectKeys], scope: Scope) -> list[Effect]:
    effects = []
    for shape in shapes:
        with scope.shared.context.at(shape):
            effects.append(compile_effect(shape, scope))
    return [effect for effect in effects if effect["when"] is not False]


def compile_effect(shape: EffectKeys, scope: Scope) -> Effect:
    context, fighters, scope = scope.shared.context, scope.shared.fighters, scope.with_fighters
    errors = context.report.error_count
    subject, _, written = shape.effect.lower().partition(".")
    effect: Effect = {
        "whose": scope.side(subject.strip()),
        "condition": key_name(written),
        "when": True,
        "adds": bool(shape.add),
        "value": 0,
        "lasts": None,
    }
    with context.at(shape, "effect"):
        if subject.strip() not in ("you", "foe"):
            raise FormulaError(f"Say whose condition it is: you.{key_name(subject)} or foe.{key_name(subject)}.")
        if effect["condition"] not in fighters.declared:
            raise unknown("condition", written, fighters.declared)
        if (declared := fighters.declared[effect["condition"]]).be or declared.at:
            key = "be" if declared.be else "at"
            raise FormulaError(f"'{written}' is worked out by its '{key}', so no effect can set it.")
        kind = fighters.type_of(effect["condition"])
        with context.at(shape, "add" if shape.add else "to"):
            effect["value"] = _value(shape, kind, scope)
    if shape.when:
        with context.at(shape, "when"):
            effect["when"] = scope.condition(shape.when)
    if shape.rounds or shape.turns or shape.until:
        with context.at(shape, "rounds" if shape.rounds else "turns" if shape.turns else "after"):
            effect["lasts"] = _duration(shape, scope)
    if context.report.error_count > errors:
        raise AlreadyReportedError
    return effect


def _duration(shape: EffectKeys, scope: Scope) -> Duration:
    lasts: Duration = {
        "unit": "rounds" if shape.rounds else "turns",
        "length": 1 if shape.until else scope.formula(shape.rounds or shape.turns, NUMBER),
        "after": scope.formula(shape.after, NUMBER) if shape.after else 0,
    }
    if shape.until:
        lasts["of"] = scope.side("you")
        if slug(shape.until) == TURN_STARTS:
            lasts["until"] = "start"
    return lasts


def _value(shape: EffectKeys, kind: Type, scope: Scope) -> Formula:
    if shape.add:
        if kind not in (NUMBER, DICE):
            raise FormulaError(f"{shape.effect} is {kind}, so nothing can be added to it. Use 'to'.")
        return scope.formula(shape.add, kind)
    return value_of_type(shape.to, kind, scope, shape.effect)


def value_of_type(text: str, kind: Type, scope: Scope, called: str = "This") -> Formula:
    # YAML strips the quotes from a lone 'prone'.
    if kind != FIGHTER and text.lower() in kind.options and not scope.has(key_name(text)):
        return text.lower()
    typed = scope.typed(text)
    if (typed.type == FIGHTER) != (kind == FIGHTER):
        wanted = "you, foe or nobody" if kind == FIGHTER else f"{kind}, not a fighter"
        raise FormulaError(f"{called} takes {wanted}.")
    for option in typed.type.options if typed.type.written else ():
        if option_for(kind.options, option) is None:
            raise unknown("option", option, kind.options)
    return typed.as_type(kind)
