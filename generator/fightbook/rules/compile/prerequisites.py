"""What maneuvers require, and the checks that each can really be learned."""

from collections.abc import Mapping
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.engine.errors import RollError
from fightbook.engine.learning.requirements import (
    Again,
    NeedsAtLeast,
    NeedsStat,
    Requirement,
    certain_needs,
    needs_maneuver,
)
from fightbook.engine.names import key_name, slug
from fightbook.engine.program.definition import Input, Plain
from fightbook.engine.program.formulas import Value
from fightbook.engine.program.inputs import plain, read_number, read_value
from fightbook.rules import limits
from fightbook.rules.catalog import Target, unknown
from fightbook.rules.model import Maneuver
from fightbook.rules.problems import AlreadyReportedError, Place
from fightbook.rules.reading.amounts import read_amount
from fightbook.rules.schema.entries import AgainShape, ManeuverShape, RequirementShape
from fightbook.rules.schema.shapes import Shape

from .context import Context, one_of
from .learnable import closed_circles, contradictions
from .types import FormulaError


def tag_id(written: str) -> str:
    return "/".join(filter(None, map(slug, written.split("/"))))


class _Level(NamedTuple):
    order: tuple[float, int]
    written: str


class _BannedError(Exception):
    def __init__(self, target: Target) -> None:
        self.target = target


class Prerequisites:
    def __init__(self, context: Context, inputs: list[Input], shapes: Mapping[str, ManeuverShape]) -> None:
        self._context = context
        self._inputs = {spec["name"]: spec for spec in inputs}
        self._shapes = shapes
        self._places: dict[tuple[str, str], Place] = {}
        self._tagged = grouped((tag, key) for key in shapes for tag in dict.fromkeys(map(tag_id, shapes[key].tags)))
        self._banned: dict[str, list[Target]] = {}  # By tag.
        for target, tags in context.catalog.banned_tags.items():
            for tag in tags if (target.system, target.category) == (context.id, "maneuver") else ():
                self._banned.setdefault(tag_id(tag), []).append(target)
        self._needs_once: dict[str, Requirement] = {key: needs_maneuver(key) for key in shapes}
        self._tags_spent = 0
        self._past_limit: Place | None = None

    def requires(self, maneuver: str) -> tuple[Requirement, ...]:
        return self._listed(maneuver, self._shapes[maneuver])

    def again(self, maneuver: str) -> tuple[Again, ...]:
        shape, found = self._shapes[maneuver], list[Again]()
        with self._context.at(shape, "again"):
            if len(shape.again) >= shape.max_times:
                times = len(shape.again) + 1
                raise FormulaError(f"'again' goes up to purchase {times}. Set 'max_times: {times}'.", "too-many-times")
            if shape.foes_only and shape.free:
                raise RollError("Everyone has a free maneuver, so it can't be 'foes_only' too.")
            if shape.again and shape.free:
                raise RollError("A free maneuver is not bought, so it takes no 'again'.")
            for each in shape.again:
                with self._context.at(each, "cost"):
                    if (cost := read_amount(each.cost) if each.cost else None) and cost < 0:
                        raise RollError("It would cost less than nothing.")
                    if cost and not self._context.system.learning:
                        raise RollError("Learning costs nothing in this game. Give system.yaml a 'learning'.")
                    found.append({"cost": cost, "requires": list(self._listed(maneuver, each))})
        return tuple(found)

    def _listed(self, maneuver: str, holder: ManeuverShape | AgainShape) -> tuple[Requirement, ...]:
        requires, bans = self._each(maneuver, holder, "requires")
        shape = self._shapes[maneuver]
        for ban in bans:
            cure = f"Ban {shape.name} too, or change its 'requires'."
            message = f"Banning {ban.name} strands {shape.name}, which needs it. {cure}"
            self._context.report.error(ban.banned or shape.place(), "house-rule-stranded", message)
        return tuple(requires)

    def gate(self, stat: str, value: Value) -> NeedsStat:
        return self._stat(stat, plain(value, self._context.system.die))

    def check(self, maneuvers: Mapping[str, Maneuver]) -> None:
        for chain in closed_circles(maneuvers):
            message = f"Prerequisites go round in a circle: {' → '.join(chain)}."
            self._context.report.error(self._places[chain[0], chain[1]], "prerequisite-cycle", message)
        for stuck, ruling, refused in contradictions(maneuvers):
            why = "everyone has" if refused.free else "it needs"
            who = "it" if ruling is stuck else f"its prerequisite {ruling.name}"
            message = f"Nobody can learn {stuck.name}: {who} rules out {refused.name}, which {why}."
            self._context.report.error(self._places[ruling.id, refused.id], "prerequisite-conflict", message)
        for maneuver in maneuvers.values():
            for needed in certain_needs(maneuver.requires):
                if needed["kind"] == "maneuver" and needed["maneuver"] in maneuvers:
                    self._check_ranks(maneuver, maneuvers[needed["maneuver"]])

    def _each(self, maneuver: str, holder: Shape, key: str) -> tuple[list[Requirement], list[Target]]:
        """The requirements under a key that can be met, and the banned maneuvers that bar the others."""
        read: list[Requirement] = []
        bans = []
        for index, shape in enumerate(getattr(holder, "not_" if key == "not" else key)):
            try:
                with self._context.at(holder, key, index):
                    if key == "of" and shape.tag and not shape.at_least:
                        with self._context.at(shape, "tag"):
                            read += self._with_tag(maneuver, shape.tag)
                    else:
                        read.append(self._read(maneuver, shape))
            except _BannedError as ban:
                bans.append(ban.target)
        return read, bans

    def _members(self, maneuver: str, shape: RequirementShape, key: str) -> tuple[list[Requirement], list[Target]]:
        """A faulty member gives up the whole group: what is left could look like a circle or a contradiction."""
        errors = self._context.report.error_count
        members = self._each(maneuver, shape, key)
        if self._context.report.error_count > errors:
            raise AlreadyReportedError
        return members

    def _read(self, maneuver: str, shape: RequirementShape) -> Requirement:
        if shape.not_:
            read, _ = self._members(maneuver, shape, "not")  # What is banned can't be held, so it drops out.
            refusals: list[Requirement] = [{"kind": "not", "not": each} for each in read]
            return refusals[0] if len(refusals) == 1 else {"kind": "all", "all": refusals}
        if shape.all:
            read, bans = self._members(maneuver, shape, "all")
            if bans:
                raise _BannedError(bans[0])
            return {"kind": "all", "all": read}
        if shape.any:
            read, bans = self._members(maneuver, shape, "any")
            if not read:
                raise _BannedError(bans[-1])
            return read[0] if bans and len(read) == 1 else {"kind": "any", "any": read}
        return self._at_least(maneuver, shape) if shape.of or shape.tag else self._one(maneuver, shape)

    def _at_least(self, maneuver: str, shape: RequirementShape) -> NeedsAtLeast:
        count = read_number(shape.at_least or "1", 1)
        if shape.tag:
            read, bans = self._with_tag(maneuver, shape.tag), list[Target]()
        else:
            read, bans = self._members(maneuver, shape, "of")
            read = list({repr(each): each for each in read}.values()) if shape.of[1:] else read
        tags = [each.tag for each in shape.of or [shape] if each is shape or not each.at_least]
        if len(read) < count:
            for tag in filter(None, tags):
                bans += self._banned.get(tag_id(tag), ())
            if bans:
                raise _BannedError(bans[0])
            raise FormulaError(f"This needs {count}, but there are only {len(read)} to choose from.", "too-many-times")
        group: NeedsAtLeast = {"kind": "at_least", "at_least": count, "of": read}
        return {**group, "tag": tag_id(tags[0])} if len(shape.of) < 2 and any(tags) else group

    def _with_tag(self, maneuver: str, written: str) -> list[Requirement]:
        tag = tag_id(written)
        if tag not in self._tagged and tag not in self._banned:
            raise unknown("tag", written, self._tagged)
        others = [key for key in self._tagged.get(tag, ()) if key != maneuver]
        if self._past_limit is None and (self._tags_spent + len(others)) > limits.TAGGED:
            self._past_limit = self._context.place
        if self._past_limit:  # Always at one place, so that the report holds it once.
            message = f"Tags in requirements stand for more than the limit of {limits.TAGGED:,} maneuvers in all."
            self._context.report.error(self._past_limit, "limit", message)
            raise AlreadyReportedError
        self._tags_spent += len(others)
        self._places |= dict.fromkeys([(maneuver, other) for other in others], self._context.place)
        return [self._needs_once[other] for other in others]

    def _one(self, maneuver: str, shape: RequirementShape) -> Requirement:
        if shape.given("other"):
            return {"kind": "other", "other": shape.other}
        if shape.given("stat"):
            return self._stat(key_name(shape.stat), shape.at_least)
        target = self._context.find(shape.maneuver, "maneuver")
        if target.banned:
            raise _BannedError(target)
        self._places[maneuver, target.id] = self._context.place
        most = self._shapes[target.id].max_times if target.id in self._shapes else shape.times
        if shape.times > most:
            limit = "once" if most == 1 else f"{most} times"
            message = f"This needs {target.name} {shape.times} times, but it can be bought only {limit}."
            self._context.report.error(shape.place("times"), "too-many-times", message)
        return needs_maneuver(target.id, shape.times)

    def _stat(self, name: str, at_least: Plain) -> NeedsStat:
        if self._inputs[one_of("input", self._inputs, name)]["whose"] != "you":
            raise RollError(f"'{name}' is not a character's stat. Give that input 'whose: you'.")
        die = self._context.system.die
        return {"kind": "stat", "stat": name, "at_least": plain(read_value(self._inputs[name], at_least, die), die)}

    def _levels(self, maneuver: Maneuver) -> dict[str, _Level]:
        """By stat, the highest level that the maneuver certainly needs."""
        levels: dict[str, _Level] = {}
        for needed in () if maneuver.free else certain_needs(maneuver.requires + maneuver.gates):
            if needed["kind"] == "stat" and (spec := self._inputs.get(needed["stat"])) and spec["type"] != "several":
                value = read_value(spec, needed["at_least"], self._context.system.die)
                if isinstance(value, str):
                    value = [option["id"] for option in spec["options"]].index(value)
                order = (value, 0) if isinstance(value, int) else (value.weight, value.pips)
                level = _Level(order, str(needed["at_least"]))
                levels[spec["name"]] = max(level, levels.get(spec["name"], level))
        return levels

    def _check_ranks(self, maneuver: Maneuver, needed: Maneuver) -> None:
        own = self._levels(maneuver)
        for stat, level in self._levels(needed).items():
            if stat in own and level.order > own[stat].order:
                message = (
                    f"{maneuver.name} needs only {self._inputs[stat]['label']} {own[stat].written}, "
                    f"but its prerequisite {needed.name} needs {level.written}."
                )
                self._context.warn_unless_excused(self._shapes[maneuver.id], "higher-rank", message, "requires")
