"""What one fighter can ever use in a fight, and what can happen to them. A sheet shows nothing else."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from fightbook.engine.collecting import reached
from fightbook.engine.fight.legality import Referee
from fightbook.engine.fight.relevance import effects_of
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.combatant import NotKnownError
from fightbook.engine.fighters.fighting import FOE, NOBODY, YOU, Cost, Game, MoveRules, Terms, own_names
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.learning.assessment import Character, known_maneuvers
from fightbook.engine.program.definition import Effect, Program, Step
from fightbook.engine.program.formulas import (
    Branching,
    Formula,
    Value,
    combine,
    is_constant,
    name_of,
    names_in,
    operands,
    reference,
    simplify,
)
from fightbook.engine.program.rewriting import inner_steps, modified_value, rewritten_effect

ME, TWIN = "#", "#twin"
# What can change a condition: a foe or a failed roll, the fighter's answer, their own move, or the fight by itself.
Cause = Literal["harm", "answer", "move", "fight"]


class Change(NamedTuple):
    cause: Cause
    effect: Effect


class Means:
    """The fighter when fresh, facing their own twin. Conditions that nothing can change count as constants.

    A foe is taken to know the free moves and the fighter's own. The foes' page explains what a foe's other moves do.
    """

    def __init__(self, game: Game, fighter: Character, programs: Mapping[str, Program]) -> None:
        self.scene = Scene(game, [new_fighter(fighter, ME), new_fighter({**fighter, "name": "the foe"}, TWIN)])
        self.fighter, self.programs = fighter, programs
        self.syllabus, self.fighting, self.conditions = game["syllabus"], game["fighting"], self.scene.conditions
        self._automatic = [*self.fighting["consequences"], *self.fighting["round_end"], *self.fighting["turn_start"]]
        self.referee = Referee(self.scene, None)
        rolls = self.fighting["rolls"]
        self.known = {key: rules for key, rules in rolls.items() if key in programs and self.referee.knows(ME, key)}
        self.changes: dict[str, list[Change]] = {name: [] for name in self._open_from_the_start()}
        self._done_to_foes: set[str] = set()
        self._settled: dict[str, Formula] = {}  # What `_name` has given since `changes` last grew.
        self._find_changes()

    def _find_changes(self) -> None:
        moot = self._moot()
        from_foes = {
            key: [effect for effect, _ in self._effects(self.programs[key], {}) if effect["whose"] == "foe"]
            for key, rules in self.known.items()
            if rules["role"] != "tool"
        }
        # Each change may open a move, which may bring further changes.
        size = None
        while size != (size := (sum(map(len, self.changes.values())), len(self._done_to_foes))):
            suffered = [effect for key, effects in from_foes.items() if self._foe_may_use(key) for effect in effects]
            found = [each for each in (*self._suffered(suffered), *self._own_changes()) if self._alters(each.effect)]
            self.changes = {name: [] for name in self.changes}
            for change in found:
                if change.effect["condition"] not in moot:
                    self.changes.setdefault(change.effect["condition"], []).append(change)
            self._settled = {}

    def settled(self, formula: Formula, names: Mapping[str, Formula] | None = None) -> Formula:
        """The formula with every stat and condition put in that stays the same for this fighter."""
        known = {name: self._name(name) for name in names_in(formula) if name[0] == "@"}
        return self._without_unreached_options(simplify(formula, {**known, **(names or {})}), YOU)

    def as_foe(self, names: Iterable[str]) -> dict[str, Formula]:
        """The values of a foe's names for the fighter, such as "@foe.armor", where nothing can change them."""
        own = (name for name in names if name.startswith(f"{FOE}."))
        return {name: value for name in own if is_constant(value := self._name(name.replace(FOE, YOU, 1)))}

    def having(self, condition: str, value: Value) -> Scene:
        """A copy of the scene, in which the fighter has this condition."""
        scene = self.scene.copy()
        scene.set_lasting(ME, condition, value)
        return scene

    def varies(self, condition: str) -> bool:
        return not is_constant(self._name(f"{YOU}.{condition}"))

    def may_make(self, rules: MoveRules) -> bool:
        """Whether the fighter can ever make this move on their turn."""
        is_move = rules["role"] in ("action", "free")
        return is_move and self.settled(rules["offered"]) is not False and self._allows(rules, {})

    def may_answer(self, key: str, declared: bool | None = None) -> bool:
        reaction = self.fighting["rolls"][key]["reaction"]
        names: dict[str, Formula] = {"role": "reaction"} | ({} if declared is None else {"declared": declared})
        if not reaction or self.settled(reaction["when"], names) is False:
            return False
        return self._allows(reaction, names) and any(key in each["answers"] for each in self.fighting["rolls"].values())

    def is_used(self, key: str) -> bool:
        rules = self.fighting["rolls"][key]
        is_due = key in self.fighting["rolls_when_out"] and self.settled(rules["offered"]) is not False
        return is_due or self.may_make(rules) or self.may_answer(key)

    def rolls(self) -> list[str]:
        """The maneuvers that they bought or have the means for, and then the plain rolls that they may make."""
        syllabus, fighter = self.syllabus, self.fighter
        held = [key for key in known_maneuvers(syllabus, fighter) if key in fighter["maneuvers"] or not self.lacks(key)]
        return held + [key for key in self.known if key not in syllabus["maneuvers"] and self.is_used(key)]

    def lacks(self, key: str) -> bool:
        """Whether others could use the roll, but not this fighter, as for want of a weapon."""
        rules = self.fighting["rolls"][key]
        if rules["offered"] is False or self.is_used(key):
            return False
        return rules["role"] in ("action", "free") or self.settled(rules["offered"]) is False

    def attack(self) -> Move | None:
        """The twin's plainest attack on the fighter."""
        rolls, moves = self.fighting["rolls"], self.referee.listed(TWIN, [ME])
        attacks = [move for move in moves if move.do == "roll" and move.at and move.what in self.programs]

        def plainness(move: Move) -> tuple[bool, int, int]:
            rules = rolls[move.what]
            asks = sum(spec["main"] and spec["whose"] == "moment" for spec in self.programs[move.what]["inputs"])
            return rules["harms"], len(rules["answers"]), -asks - len(rules["forbids"])

        return max(attacks, key=plainness, default=None)

    def fixed_inputs(self, program: Program) -> dict[str, Formula]:
        """The inputs that are the same whenever the fighter makes this roll, unless the GM types another value."""
        known: dict[str, Formula] = {}
        profile = self.scene.profile(ME)
        for spec in program["inputs"]:
            if "fill" in spec:
                value = self.settled(spec["fill"], known)
            elif spec["whose"] == "you" and spec["name"] in profile.stats:
                value = profile.stats[spec["name"]]
            elif "known" in spec:
                times = profile.times(spec["known"])
                value = bool(times) if spec["type"] == "yes-no" else times
            elif spec["by_hand"] and spec["whose"] != "table":
                continue
            else:
                value = simplify(spec["default"], known)
            if is_constant(value):
                known[spec["name"]] = value
        return known

    def conditions_read(self, *formulas: Formula) -> set[str]:
        """The fighter's stats and conditions that the formulas read, directly or through a default."""

        def read_by_default(name: str) -> set[str]:
            return own_names(self.conditions[name]["field"]["default"]) if name in self.conditions else set()

        return set(reached(own_names(*formulas), read_by_default))

    def sources(self, condition: str) -> set[str]:
        """The stats and conditions that a condition's default is worked out from."""
        return self.conditions_read(self.conditions[condition]["field"]["default"])

    def _open_from_the_start(self) -> set[str]:
        """The conditions that the fight itself keeps, and those that everyone has a move against, such as a hold."""
        order = self.fighting["order"]
        kept = [self.fighting["harm"], self.fighting["round_number"]]
        kept += [order["declared"], order["declared_value"]] if order else []
        read = self.conditions_read(*(rules["offered"] for rules in self.known.values()))
        return {
            name
            for name, each in self.conditions.items()
            if name in kept or "among" in each["field"] or (each["holds_fighter"] and name in read)
        }

    def _moot(self) -> set[str]:
        """Conditions that would only take away what the fighter lacks, as being disarmed does with no weapon."""
        fighting, conditions = self.fighting, self.conditions
        stats = {f"{YOU}.{key}": value for key, value in self.scene.profile(ME).stats.items() if key not in conditions}
        defaults = [each["field"]["default"] for each in conditions.values()]
        live = [fighting["out"], fighting["defeated"], *(simplify(each, stats) for each in defaults)]
        live += [each["when"] for each in self._automatic]
        for key, rules in self.known.items():
            live += [rules["offered"], *(ban["when"] for ban in rules["forbids"])]
            live += [spec["fill"] for spec in self.programs[key]["inputs"] if "fill" in spec]
        written, read = ({name.rpartition(".")[2] for name in names_in(*each)} for each in (defaults, live))
        return {name for name in written - read if name in conditions and conditions[name]["field"]["type"] == "yes-no"}

    def _foe_may_use(self, key: str) -> bool:
        """False for an escape from a hold that the fighter can never put on."""
        offered = self.known[key]["offered"]
        needs = self.conditions_read(offered) & self.conditions.keys()
        holds = {name for name in needs if self.conditions[name]["holds_fighter"]} - {self.fighting["counter"]}
        return not holds or not holds.isdisjoint(self._done_to_foes) or self.scene.holds(offered, TWIN, ME)

    def _name(self, name: str) -> Formula:
        """The value of a name such as "@you.prone" if nothing can change it, and otherwise a reference to it."""
        if name not in self._settled:
            self._settled[name] = self._fixed(name)
        return self._settled[name]

    def _fixed(self, name: str) -> Formula:
        subject, first, *rest = *name.split("."), ""
        condition = self.conditions.get(first)
        if subject == FOE:
            is_never_set = condition and condition["holds_fighter"] and first not in self._done_to_foes
            return NOBODY if is_never_set and rest == [""] else reference(name) if first else TWIN
        if condition and (first in self.changes or not is_constant(self.settled(condition["field"]["default"]))):
            return reference(name)
        try:
            value: Formula = self.scene.evaluate(reference(name), ME)
        except NotKnownError:
            return reference(name)
        return value

    def _without_unreached_options(self, formula: Formula, subject: str) -> Formula:
        """A test for an option that nothing gives the fighter is false."""
        if parts := operands(formula, "and", "or"):
            head: Branching = "and" if operands(formula, "and") else "or"
            return combine(head, *(self._without_unreached_options(part, subject) for part in parts))
        left, right = operands(formula, "==") or (0, 0)
        name = name_of(left).removeprefix(f"{subject}.")
        condition = self.conditions.get(name)
        if not condition or not isinstance(right, str) or condition["worked_out"] or condition["holds_fighter"]:
            return formula
        values = [self.scene.value(ME, name), *(change.effect["value"] for change in self.changes.get(name, []))]
        is_open = name == self.fighting["harm"] or "among" in condition["field"] or not all(map(is_constant, values))
        return formula if is_open or right in values else False

    def _allows(self, terms: Terms, names: Mapping[str, Formula]) -> bool:
        if any(self.settled(ban["when"], names) is True for ban in terms["forbids"]):
            return False
        for cost in terms["costs"]:
            amount, left = self.settled(cost["amount"], names), self._name(f"{YOU}.{cost['condition']}")
            if isinstance(amount, int) and isinstance(left, int) and amount > max(left, 0):
                return False
        return True

    def _alters(self, effect: Effect) -> bool:
        """False if the effect only puts a value back, or takes from what is empty."""
        name, value = effect["condition"], effect["value"]
        start, field = self.scene.value(ME, name), self.conditions[name]["field"]
        if not effect["adds"]:
            return bool(value != start)
        takes = bool(operands(value, "neg")) or (isinstance(value, int) and value < 0)
        return bool(value) and not (takes and start == field.get("min"))

    def _suffered(self, effects: list[Effect]) -> Iterator[Change]:
        """In a foe's effects the fighter is `foe`."""
        for effect in effects:
            own = self.as_foe(names_in(effect["when"]))
            if self._without_unreached_options(simplify(effect["when"], own), FOE) is not False:
                yield Change("harm", effect)

    def _own_changes(self) -> Iterator[Change]:
        for key in filter(self.is_used, self.known):
            rules, program = self.known[key], self.programs[key]
            cause: Cause = "answer" if rules["role"] == "reaction" else "move"
            for effect, has_failed in self._effects(program, self.fixed_inputs(program)):
                if effect["whose"] == "foe":
                    self._done_to_foes.add(effect["condition"])
                else:
                    yield from self._possible("harm" if has_failed else cause, [effect])
            yield from self._possible("move", [], rules["costs"])
            if reaction := rules["reaction"]:
                yield from self._possible("answer", reaction["effects"], reaction["costs"])
        for action in filter(self.may_make, self.fighting["actions"].values()):
            yield from self._possible("move", action["effects"], action["costs"])
        yield from self._possible("fight", self._automatic)

    def _possible(self, cause: Cause, effects: Iterable[Effect], costs: Iterable[Cost] = ()) -> Iterator[Change]:
        for effect in effects:
            if effect["whose"] == "you" and (own := rewritten_effect(effect, self.settled))["when"] is not False:
                yield Change(cause, own)
        for cost in costs:
            paying = Effect(whose="you", condition=cost["condition"], when=True, adds=True, value=-1, lasts=None)
            yield Change(cause, paying)

    def _effects(self, program: Program, known: dict[str, Formula]) -> Iterator[tuple[Effect, bool]]:
        """The effects that can happen with these inputs, each with whether it follows from a failure."""
        found = [(effect, False) for effect in _effects_in(program["steps"], known, True)]
        for outcome in program["outcomes"].values():
            found += [(effect, not outcome["success"]) for effect in outcome["effects"]]
        for effect, has_failed in found:
            if (own := rewritten_effect(effect, lambda formula: simplify(formula, known)))["when"] is not False:
                yield own, has_failed


class RoughMeans(Means):
    """Quicker: every effect of the fighter's moves counts as possible. That is enough to list the moves."""

    def _find_changes(self) -> None:
        effects = self._automatic + [each for action in self.fighting["actions"].values() for each in action["effects"]]
        for key, rules in self.known.items():
            own, needs = effects_of(self.programs[key]), names_in(rules["offered"])
            done = {each["condition"] for each in own if each["whose"] == "foe" and each["value"] != NOBODY}
            self._done_to_foes |= {name for name in done if f"{FOE}.{name}" not in needs}  # To keep a hold starts none.
            effects += own
        for effect in effects:
            self.changes.setdefault(effect["condition"], []).append(Change("harm", effect))


def _effects_in(steps: list[Step], known: dict[str, Formula], is_certain: bool) -> Iterator[Effect]:
    """Constants that are found on the way are added to `known`."""
    for step in steps:
        when = simplify(step["when"], known)
        if step["kind"] == "let" and is_certain and is_constant(when):
            if is_constant(value := simplify(modified_value(step) if when else step["otherwise"], known)):
                known[step["name"]] = value
        elif step["kind"] == "effect" and when is not False:
            yield step["effect"]
        elif when is not False:
            yield from _effects_in(inner_steps(step), known, is_certain and step["kind"] == "group")
