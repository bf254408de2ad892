"""What maneuvers require, and the checks that each can really be learned."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from fightbook.engine.errors import RollError
from fightbook.engine.learning.requirements import NeedsStat, Requirement, certain_needs, maneuvers_in, needs_maneuver
from fightbook.engine.names import key_name
from fightbook.engine.program.definition import Input, Plain
from fightbook.engine.program.formulas import Value
from fightbook.engine.program.inputs import plain, read_value
from fightbook.rules.catalog import Target, unknown
from fightbook.rules.model import Maneuver
from fightbook.rules.problems import Place
from fightbook.rules.schema.entries import ManeuverShape, RequirementShape
from fightbook.rules.schema.shapes import Shape

from .context import Context

_Where = tuple[Shape, str, int]


class _BannedError(Exception):
    def __init__(self, target: Target) -> None:
        self.target = target


class Prerequisites:
    def __init__(self, context: Context, inputs: list[Input], shapes: Mapping[str, ManeuverShape]) -> None:
        self._context = context
        self._inputs = {spec["name"]: spec for spec in inputs}
        self._shapes = shapes
        self._places: dict[tuple[str, str], Place] = {}

    def requires(self, maneuver: str) -> tuple[Requirement, ...]:
        shape, requires = self._shapes[maneuver], []
        for index, written in enumerate(shape.requires):
            try:
                requires += self._read(maneuver, written, (shape, "requires", index))
            except _BannedError as ban:
                message = (
                    f"Banning {ban.target.name} strands {shape.name}, which needs it. "
                    f"Ban {shape.name} too, or change its 'requires'."
                )
                self._context.report.error(ban.target.banned or shape.place(), "house-rule-stranded", message)
        return tuple(requires)

    def gate(self, stat: str, value: Value) -> NeedsStat:
        die = self._context.system.die
        return self._stat(stat, plain(value, die))

    def check(self, maneuvers: Mapping[str, Maneuver]) -> None:
        self._check_cycles(maneuvers)
        for maneuver in maneuvers.values():
            own = self._levels(maneuver)
            for needed in certain_needs(maneuver.requires):
                other = maneuvers.get(needed["maneuver"]) if needed["kind"] == "maneuver" else None
                for stat, level in self._levels(other).items() if other else ():
                    if other and stat in own and level > own[stat]:
                        self._warn_of_rank(maneuver, other, self._inputs[stat])

    def _read(self, maneuver: str, shape: RequirementShape, where: _Where) -> list[Requirement]:
        """The requirement, or nothing if it is faulty."""
        with self._context.at(*where):
            return [self._group(maneuver, shape) if shape.any or shape.all else self._one(maneuver, shape, where)]
        return []

    def _group(self, maneuver: str, shape: RequirementShape) -> Requirement:
        key, members = "any" if shape.any else "all", shape.any or shape.all
        read: list[Requirement] = []
        bans = 0
        for index, member in enumerate(members):
            try:
                read += self._read(maneuver, member, (shape, key, index))
            except _BannedError:
                bans += 1
                if key == "all" or bans == len(members):
                    raise
        if bans and len(read) == 1:
            return read[0]
        return {"kind": "any", "any": read} if shape.any else {"kind": "all", "all": read}

    def _one(self, maneuver: str, shape: RequirementShape, where: _Where) -> Requirement:
        if shape.given("other"):
            return {"kind": "other", "other": shape.other}
        if shape.given("stat"):
            return self._stat(key_name(shape.stat), shape.at_least)
        target = self._context.find(shape.maneuver, "maneuver")
        if target.banned:
            raise _BannedError(target)
        self._places[maneuver, target.id] = where[0].place(*where[1:])
        most = self._shapes[target.id].max_times if target.id in self._shapes else shape.times
        if shape.times > most:
            limit = "once" if most == 1 else f"{most} times"
            message = f"This needs {target.name} {shape.times} times, but it can be bought only {limit}."
            self._context.report.error(shape.place("times"), "too-many-times", message)
        return needs_maneuver(target.id, shape.times)

    def _stat(self, name: str, at_least: Plain) -> NeedsStat:
        if name not in self._inputs:
            raise unknown("input", name, self._inputs)
        if self._inputs[name]["whose"] != "you":
            raise RollError(f"'{name}' is not a character's stat. Give that input 'whose: you'.")
        die = self._context.system.die
        return {"kind": "stat", "stat": name, "at_least": plain(read_value(self._inputs[name], at_least, die), die)}

    def _levels(self, maneuver: Maneuver) -> dict[str, tuple[int, int]]:
        """The stats that it certainly needs, in a form that sorts."""
        levels: dict[str, tuple[int, int]] = {}
        for needed in () if maneuver.free else certain_needs(maneuver.requires + maneuver.gates):
            if needed["kind"] == "stat" and (spec := self._inputs.get(needed["stat"])):
                value = read_value(spec, needed["at_least"], self._context.system.die)
                if isinstance(value, str):
                    value = [option["id"] for option in spec["options"]].index(value)
                level = (value, 0) if isinstance(value, int) else (value.weight, value.pips)
                levels[spec["name"]] = max(level, levels.get(spec["name"], level))
        return levels

    def _warn_of_rank(self, maneuver: Maneuver, other: Maneuver, spec: Input) -> None:
        def level(entry: Maneuver) -> str:
            needs = certain_needs(entry.requires + entry.gates)
            return next(
                str(need["at_least"]) for need in needs if need["kind"] == "stat" and need["stat"] == spec["name"]
            )

        message = (
            f"{maneuver.name} needs only {spec['label']} {level(maneuver)}, "
            f"but its prerequisite {other.name} needs {level(other)}."
        )
        self._context.warn_unless_excused(self._shapes[maneuver.id], "higher-rank", message, "requires")

    def _check_cycles(self, maneuvers: Mapping[str, Maneuver]) -> None:
        graph = {key: set(maneuvers_in(entry.requires)) & maneuvers.keys() for key, entry in maneuvers.items()}
        for _ in range(100):  # More cycles than this would only bury the first.
            try:
                TopologicalSorter({key: sorted(needs) for key, needs in graph.items()}).prepare()
                return
            except CycleError as error:
                chain = error.args[1][::-1]
            message = f"Prerequisites go round in a circle: {' → '.join(chain)}."
            self._context.report.error(self._places[chain[0], chain[1]], "prerequisite-cycle", message)
            graph[chain[0]].remove(chain[1])
