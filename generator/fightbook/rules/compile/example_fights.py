"""Replays the fights that chapters tell, as the fight page would play them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from fightbook.engine.errors import RollError
from fightbook.engine.fight import overruling
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.order import store_round_number
from fightbook.engine.fight.rollers import TellingRoller
from fightbook.engine.fight.telling import verdict
from fightbook.engine.fight.turn import USUAL, Move, Turn
from fightbook.engine.fighters.changes import changes
from fightbook.engine.fighters.fighting import Fighter
from fightbook.engine.fighters.party import PartyReader, defense_called, fighter_called
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.names import slug
from fightbook.engine.results import RollResult
from fightbook.engine.rolling.sources import ListedFaces, RandomFaces, Source
from fightbook.rules.model import Beat, Chapter, ExampleFight, System
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.schema.entries import ChapterShape
from fightbook.rules.schema.example_fights import BeatShape, ExampleFightShape

from .context import Context, one_of
from .examples import check_result, given_inputs

_TRIES_FOR_DICE = 300
_NUMBER = re.compile(r"\d+")


def with_fights(context: Context, system: System, shapes: Mapping[str, ChapterShape]) -> dict[str, Chapter]:
    """The system's chapters. A fight was written for the rules as they were, so a house rule may outdate it."""
    chapters = dict(system.chapters)
    for key, shape in shapes.items():
        if shape.fight:
            replaying = context.unreported() if context.changes else context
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
        self._fighters: list[Fighter] = []  # As they start.
        self._fight = Fight.between(self._game, system.programs(), [])

    def fight(self, shape: ExampleFightShape) -> ExampleFight | None:
        """None after a fault, as all that follows one would be wrong too."""
        with self._context.at(shape, "fighters", rule="example"):
            self._fighters = cast = self._cast(shape)
            if not shape.checked:
                told = (tuple(Beat(beat.text) for beat in each.beats) for each in shape.rounds)
                return ExampleFight(tuple(cast), tuple(told))
            # It has rounds but no order, since the beats say who acts when.
            self._fight = Fight(Scene(self._game, cast), self._fight.programs, Turn(seed=0))
            store_round_number(self._fight.scene, 1)
            rounds = []
            for each in shape.rounds:
                rounds.append(tuple(map(self._beat, each.beats)))
                self._fight = overruling.next_round(self._fight)
            return ExampleFight(tuple(cast), tuple(rounds))
        return None

    def _cast(self, shape: ExampleFightShape) -> list[Fighter]:
        reader = PartyReader({self._system.id: self._game})
        written = [{"system": self._system.id, **each.model_dump(exclude_unset=True)} for each in shape.fighters]
        listed = reader.fighters({"characters": written})
        for fault in reader.faults:
            self._context.report.error(shape.place("fighters", *fault.trail[1:]), fault.rule, fault.message)
        if reader.faults:
            raise AlreadyReportedError
        if len({slug(each.fighter["name"]) for each in listed}) < len(listed):
            raise RollError("Two fighters have the same name. Give each a 'name' of their own.")
        return [each.fighter for each in listed]

    def _beat(self, shape: BeatShape) -> Beat:
        with self._context.at(shape, rule="example"):
            if not shape.by:
                return Beat(shape.text)
            who, before = self._id(shape.by), self._fight.scene
            for written, value in shape.condition.items():
                self._set(who, written, value)
            for written in shape.declares:
                move = Move("roll", who, self._roll_called(written), self._id(shape.at), declares=True)
                self._fight = self._fight.play(move._replace(more=True))
            if shape.roll:
                return self._rolled(shape, who, before)
            if shape.action:
                action = one_of("action", before.fighting["actions"], shape.action, slug)
                self._fight = self._fight.play(Move("act", who, action, overrule=shape.overrule))
            return Beat(shape.text)
        raise AlreadyReportedError

    def _id(self, name: str) -> str:
        return name and fighter_called(name, self._fighters)["id"]

    def _roll_called(self, written: str) -> str:
        return one_of("roll", self._fight.programs, written, slug)

    def _set(self, who: str, written: str, value: str) -> None:
        settable = {name: each for name, each in self._fight.scene.conditions.items() if not each["worked_out"]}
        name = one_of("condition", settable, written)
        if settable[name]["holds_fighter"] and slug(value) != "nobody":
            value = self._id(value)
        self._fight = overruling.set_condition(self._fight, who, name, value)

    def _rolled(self, shape: BeatShape, who: str, before: Scene) -> Beat:
        context, key = self._context, self._roll_called(shape.roll)
        program = self._fight.programs[key]
        given = given_inputs(context, shape, [spec["name"] for spec in program["inputs"]])
        defense = defense_called(self._game, shape.defense) if shape.defense else USUAL
        move = Move("roll", who, key, self._id(shape.at), defense, inputs=given, overrule=shape.overrule)
        faces = ListedFaces(list(shape.dice) if shape.given("dice") else self._dice_for(shape, move), "dice")
        self._fight, result = self._played(shape, move, faces)
        faces.finish()
        changed = tuple(f"{each['name']}: {each['text']}" for each in changes(before, self._fight.scene))
        worked = " ".join([result["summary"].replace("\n", "; "), *changed])
        check_result(shape, result, program["die"])
        if result["dice"] and not shape.given("dice"):
            context.report.error(shape.place(), "example", f"Give its dice, such as 'dice: {result['dice']}'. {worked}")
        elif stray := _stray_numbers(context.prose.plain(shape.text), result, changed):
            message = f"The text says {stray[0]}, but nothing in the roll comes to that. {worked}"
            context.report.error(shape.place("text"), "example", message)
        return Beat(shape.text, key, before.name(who))

    def _played(self, shape: BeatShape, move: Move, faces: Source) -> tuple[Fight, RollResult]:
        roller = TellingRoller(faces, {"move": shape.choose})
        return self._fight.play(move, roller), verdict(self._fight.scene, move, roller.rolled)

    def _dice_for(self, shape: BeatShape, move: Move) -> list[int]:
        """Faces that end as the beat says, for its author to copy."""
        program = self._fight.programs[move.what]
        for seed in range(_TRIES_FOR_DICE):
            _, result = self._played(shape, move, RandomFaces(seed))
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
