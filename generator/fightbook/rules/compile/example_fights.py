"""Replays the fights that chapters tell, as the fight page would play them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from fightbook.engine.errors import RollError
from fightbook.engine.fighters.changes import act, described, event_from
from fightbook.engine.fighters.fighting import Event, Fighter
from fightbook.engine.fighters.matchup import Matchup
from fightbook.engine.fighters.party import PartyReader, fighter_called
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.turns import next_round
from fightbook.engine.names import key_name, slug
from fightbook.engine.program.definition import Program
from fightbook.engine.results import RollResult
from fightbook.engine.rolling.run import roll
from fightbook.engine.rolling.summary import summary
from fightbook.rules.catalog import unknown
from fightbook.rules.model import Beat, Chapter, ExampleFight, System
from fightbook.rules.problems import AlreadyReportedError, Report
from fightbook.rules.schema.entries import ChapterShape
from fightbook.rules.schema.example_fights import BeatShape, ExampleFightShape, FighterShape

from .context import Context
from .examples import check_result, given_inputs

_TRIES_FOR_DICE = 300
_NUMBER = re.compile(r"\d+")


def with_fights(
    context: Context, system: System, shapes: Mapping[str, ChapterShape], has_house_rules: bool
) -> dict[str, Chapter]:
    """The system's chapters. A fight was written for the rules as they were, so a house rule may outdate it."""
    chapters = dict(system.chapters)
    for key, shape in shapes.items():
        if shape.fight:
            replaying = replace(context, report=Report()) if has_house_rules else context
            errors = replaying.report.error_count
            fight = _Replay(replaying, system).fight(shape.fight)
            is_true = replaying.report.error_count == errors
            chapters[key] = replace(chapters[key], fight=fight if is_true else None, fight_is_outdated=not is_true)
    return chapters


class _Replay:
    def __init__(self, context: Context, system: System) -> None:
        self._context = context
        self._system = system
        self._game = system.game
        self._fighters: list[Fighter] = []

    def fight(self, shape: ExampleFightShape) -> ExampleFight | None:
        """None after a fault, as all that follows one would be wrong too."""
        with self._context.at(shape, "fighters", rule="example"):
            self._fighters = cast = self._cast(shape)
            rounds = []
            for each in shape.rounds:
                rounds.append(tuple(map(self._beat, each.beats)))
                self._apply(next_round(self._scene()))
            return ExampleFight(tuple(cast), tuple(rounds))
        return None

    def _cast(self, shape: ExampleFightShape) -> list[Fighter]:
        reader = PartyReader({self._system.id: self._game})
        listed = reader.fighters({"characters": [self._written(each) for each in shape.fighters]})
        for fault in reader.faults:
            self._context.report.error(shape.place("fighters", *fault.trail[1:]), fault.rule, fault.message)
        if reader.faults:
            raise AlreadyReportedError
        if len({slug(each.fighter["name"]) for each in listed}) < len(listed):
            raise RollError("Two fighters have the same name. Give each a 'name' of their own.")
        return [each.fighter for each in listed]

    def _written(self, shape: FighterShape) -> dict[str, object]:
        written: dict[str, object] = {"system": self._system.id}
        if shape.foe:
            foes = {foe["id"]: foe for foe in self._system.foes}
            if not (foe := foes.get(slug(shape.foe))):
                raise unknown("sample foe", shape.foe, foes)
            picks = [key for key, times in foe["maneuvers"].items() for _ in range(times)]
            stats = {name: str(value) for name, value in foe["stats"].items()}
            stats |= {key_name(name): value for name, value in shape.stats.items()}
            written |= {"name": foe["name"], "style": foe["style"], "stats": stats, "maneuvers": picks}
        return written | shape.model_dump(exclude_unset=True, exclude={"foe", "stats"} if shape.foe else {"foe"})

    def _scene(self) -> Scene:
        return Scene(self._game, self._fighters)

    def _apply(self, event: Event) -> tuple[str, ...]:
        """Gives what changed, in words, less the bookkeeping that no reader is shown."""
        before = self._scene()
        self._fighters = [fighter.copy() for fighter in self._fighters]
        for fighter in self._fighters:
            merged = {**fighter["condition"], **event["set"].get(fighter["id"], {})}
            fighter["condition"] = {name: stored for name, stored in merged.items() if stored is not None}
        after = self._scene()
        said = ((each["name"], described(before, after, each["fighter"], False)) for each in event["changes"])
        return tuple(f"{name}: {text}" for name, text in said if text)

    def _beat(self, shape: BeatShape) -> Beat:
        with self._context.at(shape, rule="example"):
            if not shape.by:
                return Beat(shape.text)
            actor = fighter_called(shape.by, self._fighters)
            changes = self._set(actor, shape.condition)
            if shape.roll:
                return self._rolled(shape, actor, changes)
            return Beat(shape.text, changes=changes + (self._acted(actor, shape.action) if shape.action else ()))
        raise AlreadyReportedError

    def _set(self, actor: Fighter, values: Mapping[str, str]) -> tuple[str, ...]:
        scene = self._scene()
        settable = {name: each for name, each in scene.fighting["conditions"].items() if not each["worked_out"]}
        for written, value in values.items():
            if (name := key_name(written)) not in settable:
                raise unknown("condition", written, settable)
            if settable[name]["holds_fighter"] and slug(value) != "nobody":
                value = fighter_called(value, self._fighters)["id"]
            scene.set_lasting(actor["id"], name, scene.read(name, value))
        return self._apply(event_from(scene, ""))

    def _acted(self, actor: Fighter, written: str) -> tuple[str, ...]:
        scene, actions = self._scene(), self._game["fighting"]["actions"]
        if (action := slug(written)) not in actions:
            raise unknown("action", written, actions)
        if not scene.holds(actions[action]["when"], actor["id"]):
            raise RollError(f"{actor['name']} is in no state for '{actions[action]['label']}'.")
        return self._apply(act(scene, [actor["id"]], action))

    def _rolled(self, shape: BeatShape, actor: Fighter, changes: tuple[str, ...]) -> Beat:
        context, programs = self._context, self._system.programs()
        if (key := slug(shape.roll)) not in programs:
            raise unknown("roll", shape.roll, programs)
        program, target = programs[key], fighter_called(shape.at, self._fighters) if shape.at else None
        at = target["id"] if target else ""
        self._check_able(actor, key, at)
        given = given_inputs(context, shape, [spec["name"] for spec in program["inputs"]])
        matchup = Matchup(self._game, self._fighters, actor["id"], at, program, given)
        dice = list(shape.dice) if shape.given("dice") else _dice_for(shape, program, matchup)
        result = roll(program, matchup.inputs, dice=dice, choose=shape.choose, on_effect=matchup.apply)
        changes += self._apply(matchup.finish(result))
        worked = " ".join([summary(matchup.title, result).replace("\n", "; "), *changes])
        check_result(shape, result, program["die"])
        if dice and not shape.given("dice"):
            context.report.error(shape.place(), "example", f"Give its dice, such as 'dice: {dice}'. {worked}")
        elif stray := _stray_numbers(context.prose.plain(shape.text), result, changes):
            message = f"The text says {stray[0]}, but nothing in the roll comes to that. {worked}"
            context.report.error(shape.place("text"), "example", message)
        return Beat(shape.text, key, actor["name"], target["name"] if target else "", result, changes)

    def _check_able(self, actor: Fighter, key: str, at: str) -> None:
        if not (maneuver := self._system.maneuvers.get(key)):
            return
        scene, who = self._scene(), actor["id"]
        if not scene.times(who, key):
            raise RollError(f"{actor['name']} doesn't know {maneuver.name}.")
        if scene.holds(scene.fighting["out"], who) or not scene.holds(maneuver.offered, who, at):
            raise RollError(f"{actor['name']} is in no state to use {maneuver.name}.")


def _dice_for(shape: BeatShape, program: Program, matchup: Matchup) -> list[int]:
    """Faces that end as the beat says, for its author to copy."""
    for seed in range(_TRIES_FOR_DICE):
        result = roll(program, matchup.inputs, seed=seed, choose=shape.choose)
        with suppress(RollError):
            check_result(shape, result, program["die"])
            return result["dice"]
    outcomes = ", ".join(program["outcomes"])
    raise RollError(f"Give its dice: {_TRIES_FOR_DICE} tries found none that end so. Its outcomes are {outcomes}.")


def _stray_numbers(text: str, result: RollResult, changes: tuple[str, ...]) -> list[str]:
    """A pool's faces don't count, or every small number would pass."""
    said = [*changes, result["label"], *(part["text"] for sentence in result["text"] for part in sentence)]
    said += [amount["value"] for amount in result["shown"]]
    for step in result["steps"]:
        said += [step["value"], step.get("pool", ""), step.get("base", ""), str(step.get("against", ""))]
        said += [amount["value"] for amount in step.get("modifiers", ())]
        said += [str(face["value"]) for face in step.get("faces", ()) if len(step["faces"]) == 1 or "wild" in face]
    known = set(_NUMBER.findall(" ".join(said)))
    return [number for number in _NUMBER.findall(text) if number not in known]
