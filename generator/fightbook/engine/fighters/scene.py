"""Some fighters as formulas see them, and as effects change them. A copy is cheap, and changes by itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, Self, TypeVar

from fightbook.engine import limits
from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Effect, Input
from fightbook.engine.program.formulas import OPERATORS, Formula, Value, evaluate
from fightbook.engine.program.inputs import fitted, narrowed

from .clocks import UNSET, Clock, Layers
from .combatant import Combatant, NotKnownError, Profile
from .fighting import FOE, NOBODY, Fighter, Game, Stored

_NOBODY: Fighter = {
    "id": NOBODY,
    "name": "nobody",
    "system": "",
    "style": "",
    "side": "",
    "notes": "",
    "stats": {},
    "maneuvers": {},
    "has": [],
    "condition": {},
}
_NO_NAMES: Mapping[str, Value] = {}
_Value = TypeVar("_Value", bound=Value)


class Scene:
    def __init__(self, game: Game, fighters: Iterable[Fighter]) -> None:
        self.game = game
        self.fighting = game["fighting"]
        self.conditions = self.fighting["conditions"]
        self._links = {name for name, condition in self.conditions.items() if condition["holds_fighter"]}
        self.die = game["syllabus"]["die"]
        by_id = {fighter["id"]: fighter for fighter in fighters}
        self.combatants = {who: Combatant.read(game, fighter, by_id) for who, fighter in by_id.items()}
        self._nobody = Combatant(Profile(game, _NOBODY), {})

    def copy(self) -> Self:
        scene = object.__new__(type(self))
        vars(scene).update(vars(self), combatants=self.combatants.copy())
        return scene

    def profile(self, who: str) -> Profile:
        return self.combatants.get(who, self._nobody).profile

    def name(self, who: str) -> str:
        return self.profile(who).fighter["name"]

    def layers(self, who: str, name: str) -> Layers:
        return self.combatants.get(who, self._nobody).layers.get(name, UNSET)

    def value(self, who: str, name: str) -> Any:
        """A condition as it stands, or a stat."""
        combatant = self.combatants.get(who, self._nobody)
        if (value := combatant.values.get(name)) is not None:
            return value
        if name not in self.conditions:
            if (value := combatant.profile.stats.get(name)) is None:
                raise NotKnownError
            return value
        running = combatant.layers[name].running() if name in combatant.layers else ()
        set_to = [clock.value for clock in running if not clock.adds]
        value = set_to[-1] if set_to else self.lasting(who, name)
        for clock in running:
            if clock.adds:
                value = self._sum(who, name, value, clock.value)
        return self._noted(combatant, name, value)

    def _noted(self, combatant: Combatant, name: str, value: _Value) -> _Value:
        """The value of one whose condition names another fighter may change with that fighter's, so it is not kept."""
        if self._links.isdisjoint(combatant.layers):
            combatant.values[name] = value
        return value

    def default(self, who: str, name: str) -> Value:
        default: Value = self.evaluate(self.conditions[name]["field"]["default"], who)
        return self._fitted(who, name, default) if self.conditions[name]["limits"] else default

    def lasting(self, who: str, name: str) -> Value:
        if (stored := self.layers(who, name).lasting) is None:
            return self.default(who, name)
        # A limit may have fallen since the value was stored.
        return self._fitted(who, name, stored) if self.conditions[name]["limits"] else stored

    def field(self, who: str, name: str) -> Input:
        """What the condition may be set to, for this fighter."""
        field = self._limited(who, name)
        if "among" in field:
            with suppress(NotKnownError):
                held = self.value(who, field["among"]["stat"])
                return {**field, "options": narrowed(field, held, self.value(who, name))}
        return field

    def evaluate(self, formula: Formula, you: str, foe: str = "", names: Mapping[str, Value] = _NO_NAMES) -> Any:
        """`names` are whatever else the formula reads, such as a roll's values."""
        return evaluate(formula, _Values(self, you, foe, names)) if type(formula) is dict else formula

    def holds(self, formula: Formula, you: str, foe: str = "", names: Mapping[str, Value] = _NO_NAMES) -> bool:
        try:
            return bool(self.evaluate(formula, you, foe, names))
        except NotKnownError:
            return False

    def is_out(self, who: str) -> bool:
        return self._is("@out", self.fighting["out"], who) or self.is_defeated(who)

    def is_defeated(self, who: str) -> bool:
        return self._is("@defeated", self.fighting["defeated"], who)

    def _is(self, state: str, test: Formula, who: str) -> bool:
        combatant = self.combatants.get(who, self._nobody)
        known = combatant.values.get(state)
        return self._noted(combatant, state, self.holds(test, who)) if known is None else known is True

    def put(self, who: str, name: str, layers: Layers) -> None:
        if layers != self.layers(who, name):
            old = self.combatants[who]
            changed = {**old.layers, name: layers}
            if layers == UNSET:
                del changed[name]
            self.combatants[who] = Combatant(old.profile, changed)

    def set_lasting(self, who: str, name: str, value: Value, clocks: tuple[Clock, ...] = ()) -> None:
        """A value at its default is not stored, so that it follows when a stat changes."""
        try:
            is_default = value == self.default(who, name)
        except NotKnownError:
            is_default = False
        self.put(who, name, Layers(None if is_default else value, clocks))

    def add(self, who: str, name: str, amount: Value) -> None:
        self.set_lasting(
            who, name, self._sum(who, name, self.lasting(who, name), amount), self.layers(who, name).clocks
        )

    def add_clock(self, who: str, name: str, clock: Clock) -> None:
        layers = self.layers(who, name).with_clock(clock)
        if len(layers.clocks) > limits.CLOCKS:
            label = self.conditions[name]["field"]["label"]
            raise RollError(f"{label} is past the limit of {limits.CLOCKS} changes that wear off.")
        self.put(who, name, layers)

    def wear(self, who: str, change: Callable[[Layers], Layers]) -> None:
        """Changes each of the fighter's conditions that has a clock."""
        for name, layers in self.combatants[who].layers.items():
            if layers.clocks:
                self.put(who, name, change(layers))

    def apply(self, effect: Effect, you: str, foe: str = "", names: Mapping[str, Value] = _NO_NAMES) -> None:
        try:
            values = _Values(self, you, foe, names)
            if evaluate(effect["when"], values):
                self._apply(effect, values)
        except NotKnownError:
            pass

    def follow_consequences(self, before: "Scene") -> None:
        """Each follows once, and only as its `when` becomes true, so that the GM can overrule it afterwards."""
        consequences = self.fighting["consequences"]
        followed: set[tuple[str, int]] = set()
        while due := [
            (who, number)
            for who in self._touched_since(before)
            for number, effect in enumerate(consequences)
            if (who, number) not in followed
            and self.holds(effect["when"], who)
            and not before.holds(effect["when"], who)
        ]:
            followed.update(due)
            for who, number in due:
                self.apply({**consequences[number], "when": True}, who)

    def changed_since(self, before: "Scene") -> list[str]:
        return [who for who, combatant in self.combatants.items() if combatant is not before.combatants.get(who)]

    def stored_changes(self, before: "Scene") -> dict[str, dict[str, Stored | None]]:
        """By fighter and condition, as they are stored. None puts a value back to its default."""
        changes = {
            who: {
                name: self.profile(who).as_stored(condition, self.layers(who, name).stored(self.die))
                for name, condition in self.conditions.items()
                if self.layers(who, name) != before.layers(who, name)
            }
            for who in self.changed_since(before)
        }
        return {who: changed for who, changed in changes.items() if changed}

    def _touched_since(self, before: "Scene") -> list[str]:
        """A change to one fighter matters only to them, and to those whose condition names someone."""
        if not (changed := self.changed_since(before)):
            return []
        return [
            who
            for who, combatant in self.combatants.items()
            if who in changed or not self._links.isdisjoint(combatant.layers)
        ]

    def _apply(self, effect: Effect, values: "_Values") -> None:
        who, name = values.subject(effect["whose"]), effect["condition"]
        condition, adds = self.conditions[name], effect["adds"]
        value: Value = evaluate(effect["value"], values)
        if adds and not value:
            return
        if not adds and not condition["holds_fighter"]:
            value = self._fitted(who, name, value)
        if lasts := effect["lasts"]:
            length = min(int(evaluate(lasts["length"], values)), limits.INPUT_NUMBER)
            after = max(int(evaluate(lasts["after"], values)), 0)
            giver = values.subject(lasts["of"]) if "of" in lasts else who
            clock = Clock(value, adds, lasts["unit"], length, after, "" if giver == who else giver, "until" in lasts)
            if length >= (lasts["unit"] == "rounds"):
                self.add_clock(who, name, clock)
        elif adds:
            self.add(who, name, value)
        else:
            self.set_lasting(who, name, value)

    def _sum(self, who: str, name: str, value: Value, amount: Value) -> Value:
        return self._fitted(who, name, OPERATORS["+"](value, amount))

    def _fitted(self, who: str, name: str, value: Value) -> Value:
        return fitted(self._limited(who, name), value, self.die)

    def _limited(self, who: str, name: str) -> Input:
        """An unnamed foe may lack the stat that a limit reads, and then has no such limit."""
        field = self.conditions[name]["field"]
        for end, formula in self.conditions[name]["limits"].items():
            with suppress(NotKnownError):
                field = field.copy()
                field[end] = self.evaluate(formula, who)
        return field


@cache
def _path(name: str) -> tuple[str, str, tuple[str, ...]]:
    """Its subject, the first name after that, and any others."""
    subject, first, *rest = *name.split("."), ""
    return subject, first, tuple(rest[:-1])


class _Values(Mapping[str, Value]):
    """Some names, and those such as "@foe.held_by.wound". The latter are worked out only when read."""

    __slots__ = ("_foe", "_names", "_scene", "_you")

    def __init__(self, scene: Scene, you: str, foe: str, names: Mapping[str, Value]) -> None:
        self._scene, self._you, self._foe, self._names = scene, you, foe, names

    def subject(self, whose: str) -> str:
        if not (who := self._foe if whose in ("foe", FOE) else self._you):
            raise NotKnownError
        return who

    def __getitem__(self, name: str) -> Any:
        if name[0] != "@":
            return self._names[name]
        subject, first, rest = _path(name)
        who = self.subject(subject)
        while rest:
            if first == "times" and first not in self._scene.conditions:
                return self._scene.profile(who).times(rest[0])
            if rest == ("rounds",):
                return self._scene.layers(who, first).time_left()
            if rest == ("given",) and first not in self._scene.conditions:
                return self._scene.profile(who).gives(first)
            who, first, rest = self._scene.value(who, first), rest[0], rest[1:]
        return self._scene.value(who, first) if first else who

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
