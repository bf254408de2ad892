"""A roll's inputs as two fighters fill them."""

from collections.abc import Mapping
from contextlib import suppress

from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Input, Plain, Program
from fightbook.engine.program.formulas import Value, evaluate
from fightbook.engine.program.inputs import fitted, plain, read_value

from .combatant import Combatant, NotKnownError, Profile
from .scene import Scene


class Filling(dict[str, Value]):
    """Works each input out when it is first read, from the fighters as they were when the roll began.

    What was `typed` wins over what the target's answer `sets`, and that wins over the input's own `fill`.
    An input that is set to None keeps its default.
    """

    def __init__(
        self,
        scene: Scene,
        program: Program,
        by: str,
        at: str = "",
        typed: Mapping[str, object] | None = None,
        sets: Mapping[str, Value | None] | None = None,
    ) -> None:
        self._scene, self._by, self._at = scene.copy(), by, at
        self._specs = {spec["name"]: spec for spec in program["inputs"]}
        self._typed = given(typed)
        self._sets = sets or {}
        if self._typed:
            self._retype_stats()

    def __missing__(self, name: str) -> Value:
        spec = self._specs[name]
        value = read_value(spec, self._typed[name], self._scene.die) if name in self._typed else self._filled(spec)
        self[name] = evaluate(spec["default"], self) if value is None else value
        return self[name]

    def whole(self) -> dict[str, Value]:
        return {name: self[name] for name in self._specs}

    def filled(self) -> dict[str, Plain]:
        """What the fighters give each input that they fill, whether or not another value was typed over it."""
        found = {}
        for name, spec in self._specs.items():
            with suppress(RollError):  # The fill reads a value that was mistyped, which the form reports.
                if (value := self._filled(spec)) is not None:
                    found[name] = plain(value, self._scene.die)
                    if name not in self._typed:
                        self[name] = value
        return found

    def inputs(self) -> dict[str, object]:
        """With these, the roll is the same without fighters."""
        return {**self.filled(), **self._typed}

    def _retype_stats(self) -> None:
        """A stat typed for this roll reaches what follows from it, as it would without fighters."""
        scene, combatant = self._scene, self._scene.combatants[self._by]
        stats = {spec["name"] for spec in scene.game["syllabus"]["inputs"] if spec["whose"] == "you"}
        if retyped := {name: str(self._typed[name]) for name in stats & self._typed.keys()}:
            fighter = combatant.profile.fighter.copy()
            fighter["stats"] = fighter["stats"] | retyped
            scene.combatants[self._by] = Combatant(Profile(scene.game, fighter), combatant.layers, {})

    def _filled(self, spec: Input) -> Value | None:
        value = self._called_total(spec) if "foe_stat" in spec else None
        if value is None:
            value = self._sets[spec["name"]] if spec["name"] in self._sets else self._from_fighters(spec)
        return None if value is None else fitted(spec, value, self._scene.die)

    def _called_total(self, spec: Input) -> Value | None:
        """What was typed for an unnamed foe may suit the input and not the stat, as a total or "none" does."""
        foe = self._scene.profile(self._at)
        if foe.fighter.get("unnamed") and foe.stats and spec["foe_stat"] in foe.faults:
            return read_value(spec, foe.fighter["stats"][spec["foe_stat"]], self._scene.die)
        return None

    def _from_fighters(self, spec: Input) -> Value | None:
        scene, name, actor = self._scene, spec["name"], self._scene.profile(self._by)
        try:
            if "fill" in spec:
                fill: Value = scene.evaluate(spec["fill"], self._by, self._at, self)
                return fill
        except NotKnownError:
            pass
        if spec["whose"] == "you" and name in actor.stats:
            return actor.stats[name]
        if (written := actor.fighter["stats"].get(name, "")) != "":
            try:
                return read_value(spec, written, scene.die)
            except RollError as error:
                actor.faults[name] = error.message
        return actor.times(spec["known"]) if "known" in spec and not actor.fighter.get("unnamed") else None


def given(typed: Mapping[str, object] | None) -> dict[str, object]:
    """Less the fields that were left blank."""
    return {name: value for name, value in (typed or {}).items() if value is not None and str(value).strip()}
