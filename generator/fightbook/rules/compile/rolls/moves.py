"""How one maneuver, roll or action is used in a fight. The game's own lists are compiled for each of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast, get_args

from fightbook.engine.fight.relevance import effects_of
from fightbook.engine.fighters.fighting import FOE, YOU, Ban, Cost, MoveRules, Reaction, Role, SideRoll, Terms
from fightbook.engine.names import key_name, label_from, slug
from fightbook.engine.program.definition import Part, Program
from fightbook.engine.program.formulas import Formula, combine, names_in, reference, simplify, to_json
from fightbook.engine.program.rewriting import formulas_of_effect
from fightbook.rules.catalog import unknown
from fightbook.rules.compile.stats import declared_type
from fightbook.rules.compile.types import NUMBER, YES_NO, FormulaError, Type, Typed
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.schema.entries import ManeuverShape, RollShape
from fightbook.rules.schema.fighting import ActionShape
from fightbook.rules.schema.moves import BanShape, CostShape, MoveKeys, ReactionShape, SideRollShape
from fightbook.rules.schema.shapes import Shape

from .effects import compile_effects, value_of_type
from .scope import Scope
from .shared import Binding

_ROLE = Type("choice", {role: label_from(role) for role in (*get_args(Role), "counter")})


def roll_rules(key: str, shape: RollShape, scope: Scope, program: Program | None) -> MoveRules:
    compiler, effects = _MoveCompiler(scope), effects_of(program) if program else []
    role = compiler.role(shape, changes_fighters=bool(effects))
    rules = compiler.rules(shape, shape.name, role, "offered")
    formulas = [rules["offered"], *(spec.get("fill", 0) for spec in (program["inputs"] if program else ()))]
    formulas += [formula for effect in effects for formula in formulas_of_effect(effect)]
    rules["aimed"] = any(effect["whose"] == "foe" for effect in effects) or FOE in _subjects(*formulas)
    rules["facts"] = {name: typed.formula for name, typed in compiler.facts(role).items()}
    rules["reaction"] = compiler.reaction(key, shape, role)
    compiled: MoveRules = to_json(rules)
    return compiled


def reaction_of(key: str, shape: RollShape, scope: Scope) -> Reaction | None:
    compiler = _MoveCompiler(scope)
    return compiler.reaction(key, shape, compiler.role(shape, changes_fighters=False))


def action_rules(key: str, shape: ActionShape, scope: Scope) -> MoveRules:
    role = shape.role or ("tool" if shape.rest else "free")
    return _MoveCompiler(scope).rules(shape, shape.label or label_from(key), role, "when")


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


def _subjects(*formulas: Formula) -> set[str]:
    return {name.partition(".")[0] for name in names_in(*formulas)}


class _MoveCompiler:
    def __init__(self, scope: Scope) -> None:
        self._context = scope.shared.context
        self._fight = self._context.system.fight
        circumstances = {
            "role": Binding(Typed(reference("role"), _ROLE)),
            "declared": Binding(Typed(reference("declared"), YES_NO)),
            "on_turn": Binding(Typed(reference("on_turn"), YES_NO)),
        }
        self._scope = replace(scope, reads_fighters=True, circumstances=circumstances)

    def role(self, shape: RollShape, changes_fighters: bool) -> Role:
        if shape.role or shape.reaction:
            return shape.role or "reaction"
        if not isinstance(shape, ManeuverShape):
            return "action" if changes_fighters else "tool"
        with self._context.at(self._fight, "role"):
            role = value_of_type(self._fight.role or "'action'", _ROLE, self._scope)
            if role not in get_args(Role):
                raise FormulaError(
                    f"'role' reads only kind, tags and stats, and gives one of {', '.join(get_args(Role))}."
                )
            return cast(Role, role)
        return "tool"

    def rules(self, shape: MoveKeys, name: str, role: Role, offered_key: str) -> MoveRules:
        rules = tool_rules(name)
        rules["role"], rules["offered"] = role, self._condition(shape, offered_key)
        if _subjects(rules["offered"]) - {YOU, FOE}:
            self._context.report.error(
                shape.place(offered_key), "formula", "Only you.NAME and foe.NAME can be read here."
            )
        if role != "tool":
            # An action may turn out to be a counterattack, so its role is known only when it is made.
            terms = self._terms(shape, {} if role == "action" and self._fight.counter else {"role": role})
            rules["forbids"], rules["costs"] = terms["forbids"], terms["costs"]
        return rules

    def facts(self, role: Role) -> dict[str, Typed]:
        """What an answer can know of this move."""
        facts = {}
        for name, text in self._context.by_name(self._fight, "attack", self._fight.attack).items():
            with self._context.at(self._fight, "attack", name):
                typed = self._scope.typed(text)
                formula = simplify(self._checked(typed.formula), {"role": role})
                if {"declared", "on_turn"} & set(names_in(formula)):
                    raise FormulaError("A fact of the attack can't read 'declared' or 'on_turn'.")
                facts[name] = Typed(formula, replace(typed.type, written=False))
        return facts

    def reaction(self, key: str, shape: RollShape, role: Role) -> Reaction | None:
        """The game's own `reaction` holds what all have in common. Its `when` and `effects` add to the entry's."""
        if not (shape.reaction or (role == "reaction" and self._fight.reaction)):
            return None
        terms, facts = self._terms(shape, {"role": "reaction"}), self.facts("action")

        def fact(name: str) -> Typed:
            if name not in facts:
                raise unknown("fact under 'fight: attack' called", name, facts)
            return Typed(reference(f"attack.{name}"), facts[name].type)

        self._read({"attack": Binding(Typed(reference("attack"), YES_NO), fact)})
        reaction: Reaction = {
            **terms,
            "label": [Part(text=shape.name)],
            "when": True,
            "usual": True,
            "sets": {},
            "effects": [],
            "first": None,
            "then": None,
        }
        for part in filter(None, (self._fight.reaction, shape.reaction)):
            self._add_to(reaction, part, key)
        return reaction

    def _add_to(self, reaction: Reaction, shape: ReactionShape, key: str) -> None:
        reaction["when"] = combine("and", reaction["when"], self._condition(shape, "when"))
        reaction["sets"] |= self._sets(shape)
        for effect in compile_effects(shape.effects, self._scope):
            with self._context.at(shape, "effects"):
                self._checked(*formulas_of_effect(effect))
                reaction["effects"].append(effect)
        if shape.label:
            reaction["label"] = self._text(shape, "label")
        if shape.usual:
            reaction["usual"] = self._condition(shape, "usual")
        if shape.first:
            reaction["first"] = self._side_roll(shape.first, key)
        if shape.then:
            scope, outcomes = self._scope, Type("choice", {slug(each): each for each in self._context.system.outcomes})
            self._read(
                {
                    "outcome": Binding(Typed(reference("outcome"), outcomes)),
                    "hit": Binding(Typed(reference("hit"), YES_NO)),
                }
            )
            reaction["then"], self._scope = self._side_roll(shape.then, key), scope

    def _side_roll(self, shape: SideRollShape, key: str) -> SideRoll | None:
        with self._context.at(shape, "roll"):
            target = (
                self._context.catalog.link(self._context.id, shape.roll, ("maneuver", "roll")) if shape.roll else None
            )
            if target and target.system != self._context.id:
                raise FormulaError(f"{target.name} is from another game.", "unknown-reference")
            when, sets = self._condition(shape, "when"), self._sets(shape)
            if when is not False and not (target and target.banned):
                return {"roll": target.id if target else key, "when": when, "sets": sets, "stops": shape.stops}
        return None

    def _sets(self, shape: ReactionShape | SideRollShape) -> dict[str, Formula]:
        inputs, found = self._scope.shared.inputs.declared, {}
        for written, text in shape.sets.items():
            with self._context.at(shape, "sets", written):
                if (name := key_name(written)) not in inputs:
                    raise unknown("input of the system or of this entry called", written, inputs)
                found[name] = self._checked(
                    value_of_type(text, declared_type(self._context, inputs[name]), self._scope)
                )
        return found

    def _terms(self, shape: MoveKeys, known: Mapping[str, Formula]) -> Terms:
        shared: list[BanShape | CostShape] = [*self._fight.forbids, *self._fight.costs]
        ids, exempt = [slug(each.id) for each in shared if each.id], set(map(slug, shape.exempt))
        for index, written in enumerate(shape.exempt):
            with self._context.at(shape, "exempt", index):
                if slug(written) not in ids:
                    raise unknown("id among the game's 'forbids' and 'costs' called", written, ids)
        terms: Terms = {"forbids": [], "costs": []}
        for each in [*shape.forbids, *shape.costs, *(each for each in shared if slug(each.id) not in exempt)]:
            if (when := simplify(self._condition(each, "when"), known)) is False:
                continue
            if isinstance(each, BanShape):
                terms["forbids"].append(Ban(when=when, reason=self._text(each, "reason")))
                continue
            with self._context.at(each, "amount"):
                if amount := combine(
                    "if", when, simplify(self._checked(self._scope.formula(each.amount, NUMBER)), known), 0
                ):
                    terms["costs"].append(self._cost(each, amount))
        return terms

    def _cost(self, shape: CostShape, amount: Formula) -> Cost:
        fighters, name = self._scope.shared.fighters, key_name(shape.spend.removeprefix("you."))
        with self._context.at(shape, "spend"):
            if not (condition := fighters.declared.get(name)):
                raise unknown("condition", shape.spend, fighters.declared)
            if fighters.type_of(name) != NUMBER or condition.be:
                raise FormulaError("'spend' names a condition that stores a number.")
            unit = shape.unit or (condition.label or label_from(name)).removesuffix(" left")
            return {"condition": name, "amount": amount, "unit": unit, "by_steps": shape.by_steps}
        raise AlreadyReportedError

    def _read(self, names: dict[str, Binding]) -> None:
        self._scope = replace(self._scope, circumstances=self._scope.circumstances | names)

    def _condition(self, shape: Shape, key: str) -> Formula:
        with self._context.at(shape, key):
            return self._checked(self._scope.condition(getattr(shape, key)))
        return False

    def _text(self, shape: Shape, key: str) -> list[Part]:
        with self._context.at(shape, key):
            parts = self._scope.parts(getattr(shape, key))
            self._checked(0, *(part.get("formula", 0) for part in parts))
            return parts
        return []

    def _checked(self, formula: Formula, *others: Formula) -> Formula:
        """Moves are judged before there is a roll, so its inputs and steps can't be read."""
        for name in names_in(formula, *others):
            if name == "attack" or name.partition(".")[0] not in (YOU, FOE, *self._scope.circumstances):
                readable = ", ".join(f"{each}.NAME" if each == "attack" else each for each in self._scope.circumstances)
                raise FormulaError(
                    f"'{name}' can't be read here. These can: you.NAME, foe.NAME, kind, tags, stats, {readable}."
                )
        return formula
