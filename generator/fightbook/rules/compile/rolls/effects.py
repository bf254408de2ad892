"""Effects: what a step, an outcome or the passing of time does to a fighter's condition."""

from collections.abc import Iterable
from typing import Literal

from fightbook.engine.names import key_name, option_for, slug
from fightbook.engine.program.definition import Duration, Effect
from fightbook.engine.program.formulas import Formula
from fightbook.rules.catalog import unknown
from fightbook.rules.compile.conditions import FIGHTER
from fightbook.rules.compile.context import one_of
from fightbook.rules.compile.types import DICE, NUMBER, FormulaError, Type
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.schema.rolls import TURN_STARTS, EffectKeys

from .scope import Scope


def compile_effects(shapes: Iterable[EffectKeys], scope: Scope) -> list[Effect]:
    effects = []
    for shape in shapes:
        with scope.context.at(shape):
            effects.append(compile_effect(shape, scope))
    return [effect for effect in effects if effect["when"] is not False]


def compile_effect(shape: EffectKeys, scope: Scope) -> Effect:
    context, fighters, scope = scope.context, scope.roll.fighters, scope.with_fighters
    errors = context.report.error_count
    subject, _, written = shape.effect.lower().partition(".")
    whose, condition = scope.side(subject.strip()), key_name(written)
    value: Formula = 0
    with context.at(shape, "effect"):
        if subject.strip() not in ("you", "foe"):
            raise FormulaError(f"Say whose condition it is: you.{key_name(subject)} or foe.{key_name(subject)}.")
        if whose == "foe" and scope.reads == "you":
            raise FormulaError("There is no foe here. Each fighter in turn is 'you'.")
        declared = fighters.declared[one_of("condition", fighters.declared, written)]
        if declared.be or declared.at:
            key = "be" if declared.be else "at"
            raise FormulaError(f"'{written}' is worked out by its '{key}', so no effect can set it.")
        kind = fighters.type_of(condition)
        with context.at(shape, "add" if shape.add else "to"):
            if shape.add and kind not in (NUMBER, DICE):
                raise FormulaError(f"{shape.effect} is {kind}, so nothing can be added to it. Use 'to'.")
            value = scope.formula(shape.add, kind) if shape.add else value_of_type(shape.to, kind, scope, shape.effect)
    when = scope.condition_at(shape)
    lasts = _duration(shape, scope) if shape.rounds or shape.turns or shape.until else None
    if context.report.error_count > errors:
        raise AlreadyReportedError
    return {
        "whose": whose,
        "condition": condition,
        "when": when,
        "adds": bool(shape.add),
        "value": value,
        "lasts": lasts,
    }


def _duration(shape: EffectKeys, scope: Scope) -> Duration:
    unit: Literal["rounds", "turns"] = "rounds" if shape.rounds else "turns"
    length, after = scope.formula_at(shape, unit, NUMBER, 1), scope.formula_at(shape, "after", NUMBER, 0)
    lasts: Duration = {"unit": unit, "length": length, "after": after}
    if shape.until:
        lasts["of"] = scope.side("you")
        if slug(shape.until) == TURN_STARTS:
            lasts["until"] = "start"
    return lasts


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
