"""A roll between two fighters: they fill its inputs, and its effects fall on them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypedDict

from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Effect, Input, Plain, Program
from fightbook.engine.program.formulas import Value, evaluate
from fightbook.engine.program.inputs import fitted, plain, read_value
from fightbook.engine.results import RollResult, StepResult
from fightbook.engine.rolling.run import roll
from fightbook.engine.rolling.summary import summary

from .changes import event_from
from .fighting import Event, Fighter, Game, Stored
from .party import whole_condition
from .scene import NotKnownError, Scene
from .status import badges, rolls_due

_THE_FOE = re.compile(r"\b[Tt]he foe\b|^Foe(?=['’]s)")


EffectResult = TypedDict("EffectResult", {"fighter": str, "condition": str, "from": Stored, "to": Stored})


class FightersResult(RollResult):
    effects: list[EffectResult]
    after: dict[str, dict[str, dict[str, Stored]]]  # By name, and then under "condition".
    changes: list[str]  # The effects in words, a line for each fighter.


class Matchup:
    """Good for one roll. `typed` wins over whatever the fighters would fill in."""

    def __init__(
        self, game: Game, fighters: Iterable[Fighter], by: str, at: str, program: Program, typed: Mapping[str, object]
    ) -> None:
        fighters = list(fighters)
        self.scene = Scene(game, fighters)
        self._with = partial(Matchup, game, fighters, by, at, program)
        self._by, self._at, self._program = by, at, program
        if not {by, at or by} <= self.scene.fighters.keys():
            raise RollError("That fighter is no longer there.")
        if by == at:
            raise RollError(f"{self.scene.fighter(by)['name']} can't be their own foe.")
        names = [self.scene.fighter(who)["name"] for who in (by, at) if who]
        self.title = f"{' → '.join(names)} · {program['name']}"
        self._typed = {name: value for name, value in typed.items() if value is not None and str(value).strip()}
        self._stats = {spec["name"] for spec in game["syllabus"]["inputs"] if spec["whose"] == "you"}
        self.filled = self._filled()
        self.inputs: dict[str, object] = {**self.filled, **self._typed}

    def inputs_with(self, typed: Mapping[str, object]) -> dict[str, object]:
        """What `inputs` would be if these had been typed as well."""
        return self._with({**self._typed, **typed}).inputs

    def apply(self, effect: Effect, values: Mapping[str, Value]) -> None:
        self.scene.apply(effect, self._by, self._at, values)

    def warnings(self) -> list[str]:
        scene, found = self.scene, []
        is_due = self._program["address"].rpartition("/")[2] in rolls_due(scene, self._by)
        for who in filter(None, (self._by, self._at)):
            name = scene.fighter(who)["name"]
            if who == self._by and scene.holds(scene.fighting["out"], who) and not is_due:
                found.append(f"{name} can't act: {', '.join(badges(scene, who)) or 'out of the fight'}.")
            found += [f"{name}: {fault} The default stands in." for fault in scene.faults.get(who, {}).values()]
        return found

    def name_foe(self, steps: list[StepResult]) -> None:
        for step in steps:
            step["label"] = self._named(step["label"])

    def finish(self, result: RollResult) -> Event:
        """Puts the foe's name into the result, and gives what applying it would do."""
        scene = self.scene
        result["label"] = self._named(result["label"])
        result["text"] = [[{**part, "text": self._named(part["text"])} for part in each] for each in result["text"]]
        self.name_foe(result["steps"])
        result["summary"] = summary(self.title, result)
        return event_from(scene, f"{self.title}: {result['label']}")

    def roll(
        self, seed: int | None = None, dice: Sequence[int] | None = None, choose: Mapping[str, object] | None = None
    ) -> FightersResult:
        """For programs: the roll, with its effects as data and both fighters' conditions in a party file's form."""
        result = roll(self._program, self.inputs, seed=seed, dice=dice, choose=choose, on_effect=self.apply)
        event, scene = self.finish(result), self.scene
        names = {who: fighter["name"] for who, fighter in scene.fighters.items()}
        before = Scene(scene.game, scene.fighters.values())
        effects: list[EffectResult] = [
            {"fighter": names[who], "condition": name, "from": old[name], "to": new[name]}
            for who, changed in event["set"].items()
            for old, new in [(whole_condition(before, who), whole_condition(scene, who))]
            for name in changed
        ]
        after = {names[who]: {"condition": whole_condition(scene, who)} for who in (self._by, self._at) if who}
        changes = [f"{change['name']}: {change['text']}" for change in event["changes"]]
        return {**result, "effects": effects, "after": after, "changes": changes}

    def _named(self, text: str) -> str:
        if not self._at or self.scene.fighter(self._at).get("unnamed"):
            return text
        return _THE_FOE.sub(lambda _: self.scene.fighter(self._at)["name"], text)

    def _filled(self) -> dict[str, Plain]:
        scene, die, actor = self.scene, self.scene.die, self.scene.fighter(self._by)
        # A stat typed for this roll reaches what follows from it, as it would without fighters.
        as_typed = actor.copy()
        as_typed["stats"] = actor["stats"] | {name: str(self._typed[name]) for name in self._stats & self._typed.keys()}
        overruled = Scene(scene.game, (scene.fighters | {self._by: as_typed}).values())
        found: dict[str, Plain] = {}
        values: dict[str, Value] = {}  # A fill may read the inputs before it.
        for spec in self._program["inputs"]:
            name = spec["name"]
            value = self._value(spec, scene if name in self._typed else overruled, values)
            if value is not None:
                value = fitted(spec, value, die)
                found[name] = plain(value, die)
            values[name] = evaluate(spec["default"], values) if value is None else value
            if name in self._typed:
                with suppress(RollError):  # The form, or the roll, reports that.
                    values[name] = read_value(spec, self._typed[name], die)
        for who, faults in overruled.faults.items():
            own = {name: fault for name, fault in faults.items() if name not in self._typed}
            scene.faults.setdefault(who, {}).update(own)
        return found

    def _value(self, spec: Input, scene: Scene, earlier: Mapping[str, Value]) -> Value | None:
        name, given = spec["name"], scene.fighter(self._by)["stats"]
        with suppress(NotKnownError):
            if "fill" in spec:
                return scene.evaluate(spec["fill"], self._by, self._at, earlier)
        with suppress(NotKnownError):
            if name in self._stats:
                return scene.stats(self._by)[name]
            if "known" in spec and name not in given:
                return scene.times(self._by, spec["known"])
        try:
            return read_value(spec, given[name], scene.die) if given.get(name, "") != "" else None
        except RollError as error:
            scene.faults.setdefault(self._by, {})[name] = error.message
            return None
