"""What one fighter can ever use in a fight, and what can happen to them. A sheet shows nothing else."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from fightbook.engine.fight.legality import Referee
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.combatant import NotKnownError
from fightbook.engine.fighters.fighting import FOE, NOBODY, YOU, Game, MoveRules, Terms
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.learning.assessment import Character, assess
from fightbook.engine.program.definition import Effect, Program, Step
from fightbook.engine.program.formulas import (
    Branching,
    Formula,
    combine,
    is_constant,
    name_of,
    names_in,
    operands,
    reference,
    simplify,
)
from fightbook.engine.program.rewriting import inner_steps, modified_value, rewritten_effect, walk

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
        self.fighting, self.programs = self.scene.fighting, programs
        self.referee = Referee(self.scene, None)
        self.known = [key for key in self.fighting["rolls"] if key in programs and self.referee.knows(ME, key)]
        self.changes: dict[str, list[Change]] = {name: [] for name in self._open_from_the_start()}
        self._done_to_foes: set[str] = set()
        self._settled: dict[str, Formula] = {}
        self._find_changes()

    def _find_changes(self) -> None:
        moot = self._moot()
        from_foes = {
            key: [effect for effect, _ in self._effects(self.programs[key], {}) if effect["whose"] == "foe"]
            for key in self.known
            if self.fighting["rolls"][key]["role"] != "tool"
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
        """With all put in that stays the same for this fighter."""
        known = {name: self._name(name) for name in names_in(formula) if name[0] == "@"}
        return self._without_unreached_options(simplify(formula, {**known, **(names or {})}), YOU)

    def as_foe(self, names: Iterable[str]) -> dict[str, Formula]:
        """Of the names in a foe's formula, those that stay the same when the fighter is its `foe`."""
        own = (name for name in names if name.startswith(f"{FOE}."))
        return {name: value for name in own if is_constant(value := self._name(name.replace(FOE, YOU, 1)))}

    def varies(self, condition: str) -> bool:
        return not is_constant(self._name(f"{YOU}.{condition}"))

    def may_make(self, rules: MoveRules) -> bool:
        """Whether it can ever be their move."""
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
        profile, maneuvers = self.scene.profile(ME), self.scene.game["syllabus"]["maneuvers"]
        known = assess(self.scene.game["syllabus"], profile.fighter)["known"]
        held = [key for key in known if key in profile.fighter["maneuvers"] or not self.lacks(key)]
        return held + [key for key in self.known if key not in maneuvers and self.is_used(key)]

    def lacks(self, key: str) -> bool:
        """Whether others could use it, but not this fighter, as for want of a weapon."""
        rules = self.fighting["rolls"][key]
        if rules["offered"] is False or self.is_used(key):
            return False
        return rules["role"] in ("action", "free") or self.settled(rules["offered"]) is False

    def attack(self) -> Move | None:
        """The twin's plainest attack on the fighter."""
        rolls = self.fighting["rolls"]
        attacks = [
            move
            for move in self.referee.listed(TWIN, [ME])
            if move.do == "roll" and move.at and move.what in self.programs
        ]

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
        """The fighter's stats and conditions that these read, directly or through a default."""
        conditions, found, pending = self.scene.conditions, set(), names_in(*formulas)
        while pending:
            subject, _, path = pending.pop().partition(".")
            if subject == YOU and (name := path.partition(".")[0]) not in found:
                found.add(name)
                pending += names_in(conditions[name]["field"]["default"]) if name in conditions else []
        return found

    def _open_from_the_start(self) -> set[str]:
        """What the fight itself keeps, and what everyone has a move against, such as a hold."""
        fighting, order = self.fighting, self.fighting["order"]
        kept = {
            fighting["harm"],
            fighting["round_number"],
            order and order["declared"],
            order and order["declared_value"],
        }
        read = self.conditions_read(*(fighting["rolls"][key]["offered"] for key in self.known))
        return {
            name
            for name, each in self.scene.conditions.items()
            if name in kept or "among" in each["field"] or (each["holds_fighter"] and name in read)
        }

    def _moot(self) -> set[str]:
        """Conditions that would only take away what the fighter lacks, as being disarmed does with no weapon."""
        fighting, conditions = self.fighting, self.scene.conditions
        stats = {f"{YOU}.{name}": value for name, value in self.scene.profile(ME).stats.items()}
        stats = {name: value for name, value in stats.items() if name.partition(".")[2] not in conditions}
        defaults = [each["field"]["default"] for each in conditions.values()]
        live = [fighting["out"], fighting["defeated"], *(simplify(each, stats) for each in defaults)]
        live += [each["when"] for each in (*fighting["consequences"], *fighting["round_end"], *fighting["turn_start"])]
        for key in self.known:
            rules = fighting["rolls"][key]
            live += [rules["offered"], *(ban["when"] for ban in rules["forbids"])]
            live += [spec["fill"] for spec in self.programs[key]["inputs"] if "fill" in spec]
        written, read = ({name.rpartition(".")[2] for name in names_in(*each)} for each in (defaults, live))
        return {name for name in written - read if name in conditions and conditions[name]["field"]["type"] == "yes-no"}

    def _foe_may_use(self, key: str) -> bool:
        """Not an escape from a hold that the fighter can never put on."""
        needs = self.conditions_read(self.fighting["rolls"][key]["offered"]) & self.scene.conditions.keys()
        holds = {name for name in needs if self.scene.conditions[name]["holds_fighter"]} - {self.fighting["counter"]}
        return (
            not holds
            or not holds.isdisjoint(self._done_to_foes)
            or self.scene.holds(self.fighting["rolls"][key]["offered"], TWIN, ME)
        )

    def _name(self, name: str) -> Formula:
        if name not in self._settled:
            self._settled[name] = self._fixed(name)
        return self._settled[name]

    def _fixed(self, name: str) -> Formula:
        subject, first, *rest = *name.split("."), ""
        condition = self.scene.conditions.get(first)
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
        condition = self.scene.conditions.get(name)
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
        """Not if it puts a value back, or takes from what is empty."""
        name, value = effect["condition"], effect["value"]
        start, field = self.scene.value(ME, name), self.scene.conditions[name]["field"]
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
        fighting = self.fighting
        for key in filter(self.is_used, self.known):
            rules, program = fighting["rolls"][key], self.programs[key]
            cause: Cause = "answer" if rules["role"] == "reaction" else "move"
            for effect, has_failed in self._effects(program, self.fixed_inputs(program)):
                if effect["whose"] == "foe":
                    self._done_to_foes.add(effect["condition"])
                else:
                    yield from self._possible("harm" if has_failed else cause, [effect])
            yield from self._spending("move", rules)
            if reaction := rules["reaction"]:
                yield from self._possible("answer", reaction["effects"])
                yield from self._spending("answer", reaction)
        for action in filter(self.may_make, fighting["actions"].values()):
            yield from self._possible("move", action["effects"])
            yield from self._spending("move", action)
        yield from self._possible("fight", [*fighting["consequences"], *fighting["round_end"], *fighting["turn_start"]])

    def _possible(self, cause: Cause, effects: Iterable[Effect]) -> Iterator[Change]:
        for effect in effects:
            if effect["whose"] == "you" and (own := rewritten_effect(effect, self.settled))["when"] is not False:
                yield Change(cause, own)

    def _spending(self, cause: Cause, terms: Terms) -> Iterator[Change]:
        for cost in terms["costs"]:
            effect = Effect(whose="you", condition=cost["condition"], when=True, adds=True, value=-1, lasts=None)
            yield Change(cause, effect)

    def _effects(self, program: Program, known: dict[str, Formula]) -> Iterator[tuple[Effect, bool]]:
        """Those that can happen with these inputs, each with whether it follows from a failure."""
        found = [(effect, False) for effect in _effects_in(program["steps"], known, True)]
        found += [
            (each, not outcome["success"]) for outcome in program["outcomes"].values() for each in outcome["effects"]
        ]
        for effect, has_failed in found:
            if (own := rewritten_effect(effect, lambda formula: simplify(formula, known)))["when"] is not False:
                yield own, has_failed


class RoughMeans(Means):
    """Takes each effect that their moves have for possible, untested. Enough to say which moves they can use."""

    def _find_changes(self) -> None:
        fighting = self.fighting
        effects = [*fighting["consequences"], *fighting["round_end"], *fighting["turn_start"]]
        effects += [effect for action in fighting["actions"].values() for effect in action["effects"]]
        for key in self.known:
            program, needs = self.programs[key], names_in(fighting["rolls"][key]["offered"])
            own = [step["effect"] for step in walk(program["steps"]) if step["kind"] == "effect"]
            own += [effect for outcome in program["outcomes"].values() for effect in outcome["effects"]]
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
