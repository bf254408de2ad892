"""One fighter at one moment, as a value: their stats, which never change in a fight, and their condition."""

from collections.abc import Container, Mapping
from functools import cached_property
from typing import cast

from fightbook.engine.dice.codes import parse_dice
from fightbook.engine.errors import RollError
from fightbook.engine.program.formulas import Value
from fightbook.engine.program.inputs import fitted, plain, read_number, read_value, resolve

from .clocks import Clock, Layers, split
from .fighting import NOBODY, Condition, Fighter, Game, Stored


class NotKnownError(Exception):
    """A formula reads a foe who isn't there, or a stat that an unnamed one lacks. Whatever needs it is skipped."""


class Profile:
    """What stays the same while a fighter's condition changes."""

    def __init__(self, game: Game, fighter: Fighter) -> None:
        self.fighter = fighter
        self.side = fighter["side"].casefold()
        self.faults: dict[str, str] = {}  # By stat or condition: why its stored value can't be read.
        self._syllabus = game["syllabus"]

    @cached_property
    def stats(self) -> dict[str, Value]:
        """The default stands in for a stat that can't be read."""
        syllabus, die = self._syllabus, self._syllabus["die"]
        unnamed = self.fighter.get("unnamed")
        given = {name: value for name, value in self.fighter["stats"].items() if value != ""}
        for spec in () if unnamed else syllabus["known_inputs"]:
            given.setdefault(spec["name"], plain(fitted(spec, self.times(spec["known"]), die), die))
        for spec in syllabus["inputs"] if unnamed else ():  # Other inputs may take their default from this one.
            if spec.get("foe_stat") in given:
                given.setdefault(spec["name"], given[spec["foe_stat"]])
        while True:
            try:
                values = resolve(syllabus["inputs"], given, die)
            except RollError as error:
                if error.field not in given:
                    raise
                del given[error.field]
                self.faults[error.field] = error.message
            else:
                break
        if not unnamed:
            return values
        usual = {spec["foe_stat"]: values[spec["name"]] for spec in syllabus["inputs"] if "foe_stat" in spec}
        return usual | {name: values[name] for name in given.keys() & values.keys()}

    @cached_property
    def unlearned(self) -> set[str]:
        """The game's maneuvers that the fighter can't use."""
        lessons = self._syllabus["maneuvers"]
        return {key for key, lesson in lessons.items() if not lesson["free"] and key not in self.fighter["maneuvers"]}

    def balance(self, condition: Condition, stored: Stored) -> Stored:
        """An account as what is left in it. Any other value is as it was stored."""
        if not (isinstance(stored, dict) and "spent" in stored):
            return stored
        if "account" not in condition:
            raise RollError(f"{condition['field']['label']} is no account, so it takes no 'spent'.")
        left = self._awarded(condition) - read_number(str(stored.get("spent")))
        return plain(fitted(condition["field"], left, 0), 0)

    def as_stored(self, condition: Condition, value: Stored | None) -> Stored | None:
        """The reverse of `balance`."""
        return {"spent": self._awarded(condition) - value} if "account" in condition and type(value) is int else value

    def _awarded(self, condition: Condition) -> int:
        return cast(int, self.stats.get(condition["account"]["stat"], 0))

    def gives(self, stat: str) -> bool:
        """Whether the stat is on the fighter's sheet, and not only a default."""
        if self.fighter.get("unnamed"):
            raise NotKnownError
        return self.fighter["stats"].get(stat, "") != ""

    def times(self, maneuver: str) -> int:
        if self.fighter.get("unnamed"):
            raise NotKnownError
        lesson = self._syllabus["maneuvers"].get(maneuver)
        return self.fighter["maneuvers"].get(maneuver, int(lesson["free"])) if lesson else 0


class Combatant:
    """Equal to another of the same profile and condition, so that odds can merge the paths that lead to one state."""

    __slots__ = ("layers", "profile", "values")

    def __init__(self, profile: Profile, layers: Mapping[str, Layers], values: dict[str, Value]) -> None:
        self.profile = profile
        self.layers = layers  # Only the conditions that have been set.
        self.values = values  # The conditions and stats that have been worked out so far.

    @staticmethod
    def read(game: Game, fighter: Fighter, everyone: Container[str]) -> "Combatant":
        """A stored value that the rules no longer allow is left out, and named among the profile's faults."""
        fighting, profile, layers = game["fighting"], Profile(game, fighter), {}
        values = fighting["dependencies"]["constant_defaults"].copy()
        for name, stored in fighter["condition"].items():
            condition = fighting["conditions"].get(name)
            if not condition or condition["worked_out"]:
                profile.faults[name] = f"The rules have no condition '{name}' to set, so its stored value is not used."
                continue
            try:
                layers[name] = _read_layers(
                    condition, game["syllabus"]["die"], everyone, profile.balance(condition, stored)
                )
                values.pop(name, None)
            except RollError as error:
                profile.faults[name] = f"{error.message} The default stands in."
        return Combatant(profile, layers, values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Combatant) and self.profile is other.profile and self.layers == other.layers

    def __hash__(self) -> int:
        return hash(frozenset(self.layers.items()))


def _read_layers(condition: Condition, die: int, everyone: Container[str], stored: Stored) -> Layers:
    if not isinstance(stored, (dict, list)):
        return Layers(read_condition(condition, die, everyone, stored))
    lasting, clocks = split(stored)
    values = (
        read_amount(condition, die, each["add"])
        if "add" in each
        else read_condition(condition, die, everyone, each["to"])
        for each in clocks
    )
    return Layers(
        None if lasting is None else read_condition(condition, die, everyone, lasting),
        tuple(map(Clock.read, clocks, values)),
    )


def read_condition(condition: Condition, die: int, everyone: Container[str], raw: object) -> Value:
    if condition["holds_fighter"]:
        return str(raw) if raw in everyone else NOBODY
    return read_value(condition["field"], raw, die)


def read_amount(condition: Condition, die: int, raw: object) -> Value:
    """What is to be added to the condition."""
    field = condition["field"]
    if field["type"] not in ("number", "dice"):
        raise RollError(f"Nothing can be added to {field['label']}. Write 'to' in place of 'add'.")
    return read_number(str(raw)) if field["type"] == "number" else parse_dice(str(raw), die)
