"""Some fighters as formulas see them, and as effects change them. A copy is cheap, and changes by itself."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, Self

from fightbook.engine import limits
from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Effect, Input
from fightbook.engine.program.formulas import OPERATORS, Formula, Function, Value, as_function
from fightbook.engine.program.inputs import fitted, narrowed

from .clocks import UNSET, Clock, Layers
from .combatant import Combatant, NotKnownError, Profile
from .fighting import DEFEATED, FOE, NOBODY, OUT, Fighter, Game, Stored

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
# Each formula is compiled when first used. It is kept beside its function, so that its id stays its own.
_functions: dict[int, tuple[Function, Formula]] = {}
_MOST_FUNCTIONS = 10_000  # Odds make new formulas for every question, and the browser's engine lives long.


class Scene:
    __slots__ = ("_dependencies", "_nobody", "combatants", "conditions", "die", "fighting", "game")

    def __init__(self, game: Game, fighters: Iterable[Fighter]) -> None:
        self.game = game
        self.fighting = game["fighting"]
        self.conditions = self.fighting["conditions"]
        self.die = game["syllabus"]["die"]
        self._dependencies = self.fighting["dependencies"]
        by_id = {fighter["id"]: fighter for fighter in fighters}
        self.combatants = {who: Combatant.read(game, fighter, by_id) for who, fighter in by_id.items()}
        self._nobody = Combatant(Profile(game, _NOBODY), {}, {})

    def copy(self) -> Self:
        scene = object.__new__(type(self))
        scene.game, scene.fighting, scene.conditions, scene.die = self.game, self.fighting, self.conditions, self.die
        scene._dependencies, scene._nobody = self._dependencies, self._nobody
        scene.combatants = self.combatants.copy()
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
        if (value := combatant.values.get(name)) is None:
            value = self._worked_out(who, combatant, name)
            dependencies = self._dependencies
            if name not in dependencies["through_links"] or combatant.layers.keys().isdisjoint(dependencies["links"]):
                combatant.values[name] = value
        return value

    def _worked_out(self, who: str, combatant: Combatant, name: str) -> Value:
        if name in self.conditions:
            if name not in combatant.layers:
                return self.default(who, name)
            running = combatant.layers[name].running()
            set_to = [clock.value for clock in running if not clock.adds]
            value = set_to[-1] if set_to else self.lasting(who, name)
            for clock in running:
                if clock.adds:
                    value = self._sum(who, name, value, clock.value)
            return value
        if name == DEFEATED:
            return self.holds(self.fighting["defeated"], who)
        if name == OUT:
            return self.holds(self.fighting["out"], who) or self.is_defeated(who)
        if name not in combatant.profile.stats:
            raise NotKnownError
        return combatant.profile.stats[name]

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
        if type(formula) is not dict:
            return formula
        if not (compiled := _functions.get(id(formula))):
            if len(_functions) > _MOST_FUNCTIONS:
                _functions.clear()
            compiled = _functions[id(formula)] = as_function(formula, _reader), formula
        return compiled[0]((self, names, you, foe))

    def holds(self, formula: Formula, you: str, foe: str = "", names: Mapping[str, Value] = _NO_NAMES) -> bool:
        try:
            return formula is True or bool(self.evaluate(formula, you, foe, names))
        except NotKnownError:
            return False

    def is_out(self, who: str) -> bool:
        return self.value(who, OUT) is True

    def is_defeated(self, who: str) -> bool:
        return self.value(who, DEFEATED) is True

    def put(self, who: str, name: str, layers: Layers) -> None:
        old = self.combatants.get(who, self._nobody)
        if layers != old.layers.get(name, UNSET):
            changed, values = {**old.layers, name: layers}, old.values.copy()
            if layers == UNSET:
                del changed[name]
            for outdated in self._dependencies["values"][name]:
                values.pop(outdated, None)
            self.combatants[who] = Combatant(self.combatants[who].profile, changed, values)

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

    def timed(self) -> list[tuple[str, str, Layers]]:
        """Everyone's conditions that have a clock, each with its bearer and its name."""
        return [
            (who, name, layers)
            for who, combatant in self.combatants.items()
            for name, layers in combatant.layers.items()
            if layers.clocks
        ]

    def wear(self, who: str, change: Callable[[Layers], Layers]) -> None:
        """Changes each of the fighter's conditions that has a clock."""
        for name, layers in self.combatants[who].layers.items():
            if layers.clocks:
                self.put(who, name, change(layers))

    def apply(self, effect: Effect, you: str, foe: str = "", names: Mapping[str, Value] = _NO_NAMES) -> None:
        try:
            if self.evaluate(effect["when"], you, foe, names):
                self._apply(effect, you, foe, names)
        except NotKnownError:
            pass

    def follow_consequences(self, before: "Scene") -> None:
        """Each follows once, and only as its `when` becomes true, so that the GM can overrule it afterwards."""
        consequences = self.fighting["consequences"]
        followed: set[tuple[str, int]] = set()
        while due := [
            (who, number)
            for who, number in self._consequences_touched(before)
            if (who, number) not in followed
            and self.holds(consequences[number]["when"], who)
            and not before.holds(consequences[number]["when"], who)
        ]:
            followed.update(due)
            for who, number in due:
                self.apply({**consequences[number], "when": True}, who)

    def changed_since(self, before: "Scene") -> list[str]:
        return [who for who, combatant in self.combatants.items() if combatant is not before.combatants.get(who)]

    def set_since(self, before: "Scene", who: str) -> set[str]:
        """The fighter's conditions whose stored value is another."""
        now, earlier = self.combatants[who].layers, before.combatants.get(who, self._nobody).layers
        return {name for name in now.keys() | earlier.keys() if now.get(name) != earlier.get(name)}

    def touched_since(self, before: "Scene", who: str) -> set[str]:
        """The fighter's conditions that may have another value."""
        following = map(self._dependencies["values"].__getitem__, self.set_since(before, who))
        return set(self._dependencies["through_links"]).union(*following)

    def stored_changes(self, before: "Scene") -> dict[str, dict[str, Stored | None]]:
        """By fighter and condition, as they are stored. None puts a value back to its default."""
        return {
            who: {
                name: self.profile(who).as_stored(condition, self.layers(who, name).stored(self.die))
                for name, condition in self.conditions.items()
                if name in changed
            }
            for who in self.changed_since(before)
            if (changed := self.set_since(before, who))
        }

    def _consequences_touched(self, before: "Scene") -> list[tuple[str, int]]:
        """By fighter and number: those that read what has changed, be it through a condition that names someone."""
        dependencies, combatants = self._dependencies, self.combatants
        changed = {who: self.set_since(before, who) for who in self.changed_since(before)}
        links = [
            (who, link) for link in dependencies["links"] for who, each in combatants.items() if link in each.layers
        ]
        # Links may lead on to further links, so a change to anyone who is named touches them all.
        if any(self.value(who, link) in changed for who, link in links):
            for who, link in links:
                changed.setdefault(who, set()).add(link)
        return [
            (who, number)
            for who in filter(changed.__contains__, combatants)
            for number in sorted(set[int]().union(*map(dependencies["consequences"].__getitem__, changed[who])))
        ]

    def _apply(self, effect: Effect, you: str, foe: str, names: Mapping[str, Value]) -> None:
        who, name = _present(foe if effect["whose"] == "foe" else you), effect["condition"]
        condition, adds = self.conditions[name], effect["adds"]
        value: Value = self.evaluate(effect["value"], you, foe, names)
        if adds and not value:
            return
        if not adds and not condition["holds_fighter"]:
            value = self._fitted(who, name, value)
        if lasts := effect["lasts"]:
            length = min(int(self.evaluate(lasts["length"], you, foe, names)), limits.INPUT_NUMBER)
            after = max(int(self.evaluate(lasts["after"], you, foe, names)), 0)
            giver = _present(foe if lasts["of"] == "foe" else you) if "of" in lasts else who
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


def _present(who: str) -> str:
    if not who:
        raise NotKnownError
    return who


def _reader(name: str) -> Function:
    """Reads a name such as "@foe.held_by.wound" from (scene, other names, you, foe)."""
    if not name.startswith("@"):
        return lambda asked: asked[1][name]
    subject, *path = name.split(".")
    at = 3 if subject == FOE else 2
    if len(path) != 1:
        return lambda asked: _follow(asked[0], _present(asked[at]), path)
    own = path[0]

    def read(asked: tuple[Any, ...]) -> Any:
        # The value is nearly always at hand, and this is the most frequent call of a fight.
        scene, who = asked[0], asked[at]
        combatant = scene.combatants.get(who)
        value = combatant.values.get(own) if combatant else None
        return scene.value(_present(who), own) if value is None else value

    return read


def _follow(scene: Scene, who: Any, path: list[str]) -> Any:
    match path:
        case []:
            return who
        case ["times", maneuver, *_] if "times" not in scene.conditions:
            return scene.profile(who).times(maneuver)
        case [condition, "rounds"]:
            return scene.layers(who, condition).time_left()
        case [stat, "given"] if stat not in scene.conditions:
            return scene.profile(who).gives(stat)
        case _:
            return _follow(scene, scene.value(who, path[0]), path[1:])
