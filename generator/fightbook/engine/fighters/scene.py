"""Some fighters as formulas see them, and as effects change them. The fighters that it is given stay as they are."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from fightbook.engine import limits
from fightbook.engine.dice.codes import Dice, parse_dice
from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Effect, Plain
from fightbook.engine.program.formulas import Formula, Value, evaluate
from fightbook.engine.program.inputs import fitted, plain, read_value, resolve

from .clocks import Layers
from .fighting import FOE, NOBODY, YOU, Clock, Fighter, Game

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


class NotKnownError(Exception):
    """A formula reads a foe who isn't there, or a stat of an unnamed one. Whatever needs it is skipped."""


class Scene:
    def __init__(self, game: Game, fighters: Iterable[Fighter]) -> None:
        self.game = game
        self.fighting = game["fighting"]
        self.die = game["syllabus"]["die"]
        self.fighters = {fighter["id"]: fighter for fighter in fighters}
        self.changed: dict[str, dict[str, Layers]] = {}
        self.faults: dict[str, dict[str, str]] = {}  # Values that can't be read, found so far. Defaults stand in.
        self._stats: dict[str, dict[str, Value]] = {}

    def fighter(self, who: str) -> Fighter:
        return self.fighters.get(who, _NOBODY)

    def as_changed(self) -> list[Fighter]:
        fighters = [fighter.copy() for fighter in self.fighters.values()]
        for fighter in fighters:
            changed = {name: layers.stored() for name, layers in self.changed.get(fighter["id"], {}).items()}
            merged = {**fighter["condition"], **changed}
            fighter["condition"] = {name: stored for name, stored in merged.items() if stored is not None}
        return fighters

    def stats(self, who: str) -> dict[str, Value]:
        if self.fighter(who).get("unnamed"):
            raise NotKnownError
        if who not in self._stats:
            syllabus, given = self.game["syllabus"], dict(self.fighter(who)["stats"])
            for spec in syllabus["known_inputs"]:
                given.setdefault(spec["name"], plain(fitted(spec, self.times(who, spec["known"]), self.die), self.die))
            while who not in self._stats:
                try:
                    self._stats[who] = resolve(syllabus["inputs"], given, self.die)
                except RollError as error:
                    if error.field not in given:
                        raise
                    del given[error.field]
                    self.faults.setdefault(who, {})[error.field] = error.message
        return self._stats[who]

    def times(self, who: str, maneuver: str) -> int:
        if self.fighter(who).get("unnamed"):
            raise NotKnownError
        lesson = self.game["syllabus"]["maneuvers"].get(maneuver)
        return self.fighter(who)["maneuvers"].get(maneuver, int(lesson["free"])) if lesson else 0

    def layers(self, who: str, name: str) -> Layers:
        return self.changed.get(who, {}).get(name) or Layers.of(self.fighter(who)["condition"].get(name))

    def put(self, who: str, name: str, layers: Layers) -> None:
        if layers != self.layers(who, name):
            self.changed.setdefault(who, {})[name] = layers

    def default(self, who: str, name: str) -> Value:
        return self.evaluate(self.fighting["conditions"][name]["field"]["default"], who)

    def lasting(self, who: str, name: str) -> Value:
        stored = self.layers(who, name).lasting
        return self.default(who, name) if stored is None else self.read(name, stored)

    def condition(self, who: str, name: str) -> Value:
        is_set = name in self.fighter(who)["condition"] or name in self.changed.get(who, ())
        if not is_set or self.fighting["conditions"][name]["worked_out"]:
            return self.default(who, name)
        try:
            running = self.layers(who, name).running()
            values = [self.read(name, clock["to"]) for clock in running if "to" in clock]
            value = values[-1] if values else self.lasting(who, name)
            for clock in running:
                if "add" in clock:
                    value = self._sum(name, value, clock["add"])
        except RollError as error:  # The rules have changed since it was stored.
            self.faults.setdefault(who, {})[name] = error.message
            return self.default(who, name)
        return value

    def read(self, name: str, raw: object) -> Value:
        condition = self.fighting["conditions"][name]
        if condition["holds_fighter"]:
            return str(raw) if raw in self.fighters else NOBODY
        return read_value(condition["field"], raw, self.die)

    def evaluate(self, formula: Formula, you: str, foe: str = "", roll: Mapping[str, Value] | None = None) -> Value:
        value: Value = evaluate(formula, _Values(self, you, foe, roll or {}))
        return value

    def holds(self, formula: Formula, you: str, foe: str = "") -> bool:
        try:
            return bool(self.evaluate(formula, you, foe))
        except NotKnownError:
            return False

    def apply(self, effect: Effect, you: str, foe: str = "", roll: Mapping[str, Value] | None = None) -> None:
        with suppress(NotKnownError):
            if self.evaluate(effect["when"], you, foe, roll):
                self._apply(effect, _Values(self, you, foe, roll or {}))

    def set_lasting(self, who: str, name: str, value: Value, clocks: tuple[Clock, ...] = ()) -> None:
        """A value at its default is not stored, so that it follows when a stat changes."""
        stored: Plain | None = plain(value, self.die)
        with suppress(NotKnownError):
            stored = None if value == self.default(who, name) else stored
        self.put(who, name, Layers(stored, clocks))

    def _apply(self, effect: Effect, values: "_Values") -> None:
        who, name = str(values[FOE if effect["whose"] == "foe" else YOU]), effect["condition"]
        condition, layers = self.fighting["conditions"][name], self.layers(who, name)
        value: Value = evaluate(effect["value"], values)
        if effect["adds"] and not value:
            return
        if not effect["adds"] and not condition["holds_fighter"]:
            value = fitted(condition["field"], value, self.die)
        if lasts := effect["lasts"]:
            clock: Clock = {"add": plain(value, self.die)} if effect["adds"] else {"to": plain(value, self.die)}
            length = min(int(evaluate(lasts["length"], values)), limits.INPUT_NUMBER)
            clock[lasts["unit"]] = length
            if (after := int(evaluate(lasts["after"], values))) > 0:
                clock["after"] = after
            if length >= (lasts["unit"] == "rounds"):
                self.add_clock(who, name, clock)
        elif effect["adds"]:
            self.set_lasting(who, name, self._sum(name, self.lasting(who, name), value), layers.clocks)
        else:
            self.set_lasting(who, name, value)

    def add_clock(self, who: str, name: str, clock: Clock) -> None:
        layers = self.layers(who, name).with_clock(clock)
        if len(layers.clocks) > limits.CLOCKS:
            label = self.fighting["conditions"][name]["field"]["label"]
            raise RollError(f"{label} is past the limit of {limits.CLOCKS} changes that wear off.")
        self.put(who, name, layers)

    def _sum(self, name: str, value: Value, amount: Value) -> Value:
        field = self.fighting["conditions"][name]["field"]
        return fitted(field, added(value, amount, self.die), self.die)


def added(value: Value, amount: Value, die: int) -> Value:
    if isinstance(value, Dice):
        return value + (amount if isinstance(amount, Dice) else parse_dice(str(amount), die))
    if type(value) is not int or type(amount) is not int:
        raise RollError("Only numbers and dice can be added to.")
    return value + amount


class _Values(Mapping[str, Value]):
    """A roll's names, and those such as "@foe.held_by.wound". The latter are worked out only when read."""

    def __init__(self, scene: Scene, you: str, foe: str, roll: Mapping[str, Value]) -> None:
        self._scene = scene
        self._subjects = {YOU: you, FOE: foe}
        self._roll = roll

    def __getitem__(self, name: str) -> Value:
        subject, *path = name.split(".")
        if subject not in self._subjects:
            return self._roll[name]
        if not (who := self._subjects[subject]):
            raise NotKnownError
        return self._of(who, path)

    def _of(self, who: str, path: list[str]) -> Value:
        scene = self._scene
        match path:
            case []:
                return who
            case ["times", maneuver]:
                return scene.times(who, maneuver)
            case [name, "rounds"]:
                return scene.layers(who, name).time_left()
            case [name] if name not in scene.fighting["conditions"]:
                return scene.stats(who)[name]
        value = scene.condition(who, path[0])
        return self._of(str(value), path[1:]) if path[1:] else value

    def __iter__(self) -> Iterator[str]:
        return iter(self._roll)

    def __len__(self) -> int:
        return len(self._roll)
