"""How one maneuver, roll or action is used in a fight. The game's own lists are compiled for each of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast, get_args

from fightbook.engine.fight.relevance import effects_of
from fightbook.engine.fighters.fighting import FOE, YOU, Ban, Cost, MoveRules, Reaction, Role, SideRoll, Terms
from fightbook.engine.names import label_from, slug
from fightbook.engine.program.definition import Part, Program
from fightbook.engine.program.formulas import Formula, combine, names_in, reference, simplify, to_json
from fightbook.engine.program.rewriting import formulas_of_effect
from fightbook.rules.compile.context import one_of
from fightbook.rules.compile.stats import declared_type
from fightbook.rules.compile.types import NUMBER, YES_NO, FormulaError, Type, Typed
from fightbook.rules.schema.entries import ManeuverShape, RollShape
from fightbook.rules.schema.fighting import ActionShape
from fightbook.rules.schema.moves import BanShape, CostShape, MoveKeys, ReactionShape, SideRollShape

from .effects import compile_effects, value_of_type
from .scope import Scope
from .state import Binding

_ROLE = Type("choice", {role: label_from(role) for role in (*get_args(Role), "counter")})


def roll_rules(key: str, shape: RollShape, roll_scope: Scope, program: Program | None) -> MoveRules:
    scope, effects = _move_scope(roll_scope), effects_of(program) if program else []
    role = _role(shape, scope, changes_fighters=bool(effects))
    rules = _rules(shape, scope, shape.name, role, "offered")
    formulas = [rules["offered"], *(spec.get("fill", 0) for spec in (program["inputs"] if program else ()))]
    formulas += [formula for effect in effects for formula in formulas_of_effect(effect)]
    rules["aimed"] = any(effect["whose"] == "foe" for effect in effects) or FOE in _subjects(*formulas)
    rules["facts"] = {name: typed.formula for name, typed in _facts(scope, role).items()}
    rules["reaction"] = reaction_of(key, shape, roll_scope)
    compiled: MoveRules = to_json(rules)
    return compiled


def action_rules(key: str, shape: ActionShape, scope: Scope) -> MoveRules:
    role = shape.role or ("tool" if shape.rest else "free")
    return _rules(shape, _move_scope(scope), shape.label or label_from(key), role, "when")


def tool_rules(name: str) -> MoveRules:
    """For a roll that plays no part in a turn."""
    return {
        "forbids": [],
        "costs": [],
        "name": name,
        "role": "tool",
        "offered": False,
        "aimed": False,
        "harms": False,
        "facts": {},
        "answers": [],
        "reaction": None,
    }


def reaction_of(key: str, shape: RollShape, roll_scope: Scope) -> Reaction | None:
    """The game's own `reaction` holds what all have in common. Its `when` and `effects` add to the entry's."""
    context, scope = roll_scope.context, _move_scope(roll_scope)
    common = context.system.fight.reaction
    if not (shape.reaction or (common and _role(shape, scope, changes_fighters=False) == "reaction")):
        return None
    facts = _facts(scope, "action")

    def fact(name: str) -> Typed:
        kind = facts[one_of("fact under 'fight: attack' called", facts, name)].type
        return Typed(reference(f"attack.{name}"), kind)

    reaction: Reaction = {
        **_terms(shape, scope, {"role": "reaction"}),
        "label": [Part(text=shape.name)],
        "when": True,
        "usual": True,
        "sets": {},
        "effects": [],
        "first": None,
        "then": None,
    }
    scope.circumstances["attack"] = Binding(Typed(reference("attack"), YES_NO), fact)
    for part in filter(None, (common, shape.reaction)):
        reaction["when"] = combine("and", reaction["when"], scope.condition_at(part))
        reaction["sets"] |= _sets(part, scope)
        reaction["effects"] += compile_effects(part.effects, scope)
        reaction["label"] = context.read(part, "label", scope.parts, reaction["label"])
        reaction["usual"] = context.read(part, "usual", scope.condition, reaction["usual"])
        if part.first:
            reaction["first"] = _side_roll(part.first, scope, key)
        if part.then:
            outcomes = Type("choice", {slug(each): each for each in context.system.outcomes})
            reaction["then"] = _side_roll(part.then, _also_reading(scope, outcome=outcomes, hit=YES_NO), key)
    return reaction


def _move_scope(scope: Scope) -> Scope:
    return _also_reading(scope, role=_ROLE, declared=YES_NO, on_turn=YES_NO)


def _also_reading(scope: Scope, **circumstances: Type) -> Scope:
    bindings = {name: Binding(Typed(reference(name), kind)) for name, kind in circumstances.items()}
    return Scope(scope.roll, reads="move", circumstances=scope.circumstances | bindings)


def _subjects(*formulas: Formula) -> set[str]:
    return {name.partition(".")[0] for name in names_in(*formulas)}


def _role(shape: RollShape, scope: Scope, *, changes_fighters: bool) -> Role:
    if shape.role or shape.reaction:
        return shape.role or "reaction"
    if not isinstance(shape, ManeuverShape):
        return "action" if changes_fighters else "tool"
    fight, roles = scope.context.system.fight, get_args(Role)
    with scope.context.at(fight, "role"):
        role = value_of_type(fight.role or "'action'", _ROLE, replace(scope, reads="roll and fighters"))
        if role not in roles:
            raise FormulaError(f"'role' reads only kind, tags and stats, and gives one of {', '.join(roles)}.")
        return cast(Role, role)
    return "tool"


def _rules(shape: MoveKeys, scope: Scope, name: str, role: Role, offered_key: str) -> MoveRules:
    rules: MoveRules = {**tool_rules(name), "role": role, "offered": scope.condition_at(shape, offered_key)}
    if _subjects(rules["offered"]) - {YOU, FOE}:
        scope.context.report.error(shape.place(offered_key), "formula", "Only you.NAME and foe.NAME can be read here.")
    if role == "tool":
        return rules
    # An action may turn out to be a counterattack, so its role is known only when it is made.
    may_counter = role == "action" and scope.context.system.fight.counter
    return {**rules, **_terms(shape, scope, {} if may_counter else {"role": role})}


def _facts(scope: Scope, role: Role) -> dict[str, Typed]:
    """What an answer can know of this move."""
    context, fight, facts = scope.context, scope.context.system.fight, {}
    for name, text in context.by_name(fight, "attack", fight.attack).items():
        with context.at(fight, "attack", name):
            typed = scope.typed(text)
            formula = simplify(typed.formula, {"role": role})
            if {"declared", "on_turn"} & set(names_in(formula)):
                raise FormulaError("A fact of the attack can't read 'declared' or 'on_turn'.")
            facts[name] = Typed(formula, replace(typed.type, written=False))
    return facts


def _side_roll(shape: SideRollShape, scope: Scope, key: str) -> SideRoll | None:
    context = scope.context
    with context.at(shape, "roll"):
        target = context.catalog.link(context.id, shape.roll, ("maneuver", "roll")) if shape.roll else None
        if target and target.system != context.id:
            raise FormulaError(f"{target.name} is from another game.", "unknown-reference")
        when, sets = scope.condition_at(shape), _sets(shape, scope)
        if when is not False and not (target and target.banned):
            return {"roll": target.id if target else key, "when": when, "sets": sets, "stops": shape.stops}
    return None


def _sets(shape: ReactionShape | SideRollShape, scope: Scope) -> dict[str, Formula]:
    inputs, found = scope.roll.inputs.declared, {}
    for written, text in shape.sets.items():
        with scope.context.at(shape, "sets", written):
            name = one_of("input of the system or of this entry called", inputs, written)
            found[name] = value_of_type(text, declared_type(scope.context, inputs[name]), scope)
    return found


def _terms(shape: MoveKeys, scope: Scope, known: Mapping[str, Formula]) -> Terms:
    context, fight = scope.context, scope.context.system.fight
    common: list[BanShape | CostShape] = [*fight.forbids, *fight.costs]
    ids = [slug(each.id) for each in common if each.id]
    what = "id among the game's 'forbids' and 'costs' called"
    exempt = context.read_each(shape, "exempt", lambda written: one_of(what, ids, written, slug))
    terms: Terms = {"forbids": [], "costs": []}
    for each in [*shape.forbids, *shape.costs, *(each for each in common if slug(each.id) not in exempt)]:
        if (when := simplify(scope.condition_at(each), known)) is False:
            continue
        if isinstance(each, BanShape):
            terms["forbids"].append(Ban(when=when, reason=context.read(each, "reason", scope.parts, [])))
            continue
        with context.at(each, "amount"):
            amount = combine("if", when, simplify(scope.formula(each.amount, NUMBER), known), 0)
            with context.at(each, "spend"):
                terms["costs"] += [_cost(each, scope, amount)] if amount else []
    return terms


def _cost(shape: CostShape, scope: Scope, amount: Formula) -> Cost:
    fighters = scope.roll.fighters
    name = one_of("condition", fighters.declared, shape.spend.removeprefix("you."))
    if fighters.type_of(name) != NUMBER or fighters.declared[name].be:
        raise FormulaError("'spend' names a condition that stores a number.")
    unit = shape.unit or (fighters.declared[name].label or label_from(name)).removesuffix(" left")
    return {"condition": name, "amount": amount, "unit": unit, "by_steps": shape.by_steps}
