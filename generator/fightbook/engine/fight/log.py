"""The lines of a fight's log. Each holds what was asked for and its dice, so that it can be played again."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from fightbook.engine import limits
from fightbook.engine.errors import RollError
from fightbook.engine.fighters.changes import Change, changes
from fightbook.engine.fighters.fighting import Stored
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.status import unusable
from fightbook.engine.results import RollResult
from fightbook.engine.rolling.sources import Source

from . import overruling
from .fight import Fight
from .rollers import SameFaces, TellingRoller
from .telling import label, moment, verdict
from .turn import INTERRUPT, UNASKED, USUAL, Move

_MOVES = ("roll", "act", "pass")
_PASSING_TIME = ("start", "join", "leave", "end", "next_round")
# A stored `Move`, or one of the GM's commands in `_overruled`. Once played, it also has `when`, `throws` and `chosen`.
Command = Mapping[str, Any]


class Line(TypedDict):
    command: dict[str, Any]
    label: str
    moment: str  # The round in which it was played.
    result: NotRequired[RollResult]
    inputs: NotRequired[dict[str, object]]  # With these, the same dice give the same roll without fighters.
    changes: list[Change]
    time_changes: list[Change]  # What wore off, or came back, as the turn passed on.
    set: dict[str, dict[str, Stored | None]]  # By fighter and condition. None puts a value back to its default.
    turn: dict[str, Any] | None
    fighters: list[str]  # Who is in the fight afterwards.
    fault: NotRequired[str]  # Why it no longer stands. Then it has changed nothing.


def played(fight: Fight, command: Command, source: Source, *, again: bool = False) -> tuple[Fight, Line]:
    """Raises WaitingError at a question, unless the command is being played `again`."""
    if command["do"] not in _MOVES:
        after, scene, said = _overruled(fight, command)
        line = _line(fight, after, scene, dict(command), said)
        line["changes"] = changes(fight.scene, scene, command["do"] == "set", by_time=command["do"] in _PASSING_TIME)
        if command["do"] == "forget":
            line["set"] = {who: dict.fromkeys(unusable(scene, who)) for who in command["who"]}
        return after, line
    move = Move.read(command)
    asked = () if again else (move.by,) if move.defense == UNASKED else (move.by, move.at)
    roller = TellingRoller(source, command.get("chosen"), asks=lambda _, who: who in asked, exact=not again)
    after = fight.play(move, roller)
    line = told(fight, after, roller)
    line["command"] = {**command, **line["command"]}
    return after, line


def told(fight: Fight, after: Fight, roller: TellingRoller) -> Line:
    """The line for the move that led from one fight to the next."""
    assert after.played
    move, before, scene, _ = after.played
    kept = {**move.stored(), "when": _when(fight)}
    line = _line(fight, after, after.scene, kept, label(fight, move))
    line["changes"], line["time_changes"] = changes(before, scene), changes(scene, after.scene, by_time=True)
    if roller.rolled:
        kept |= {"throws": roller.throws, "chosen": {each.leg.name: each.result["choices"] for each in roller.rolled}}
        line["result"] = verdict(before, move, roller.rolled)
        line["inputs"] = next((each.inputs for each in roller.rolled if each.leg.name == "move"), {})
    return line


def replayed(fight: Fight, command: Command, seed: int = 0) -> tuple[Fight, Line]:
    """The command with the dice that it had. Turns before it that no command takes any longer are passed.

    The `seed` is for any dice that it lacks.
    """
    ready = _brought_to(fight, command.get("when"))
    try:
        faces = SameFaces(command.get("throws", ()), seed)
        after, line = played(ready, _still_possible(ready, command), faces, again=True)
    except RollError as error:
        after, line = ready, _line(fight, ready, fight.scene, dict(command), "")
        line["fault"] = error.message
    return after, including(line, fight, ready)


def including(line: Line, fight: Fight, ready: Fight) -> Line:
    """The line that was played from `ready`, with what changed between `fight` and that."""
    earlier, later = ready.scene.stored_changes(fight.scene), line["set"]
    return {**line, "set": {who: earlier.get(who, {}) | later.get(who, {}) for who in earlier | later}}


def _line(before: Fight, after: Fight, scene: Scene, command: dict[str, Any], said: str) -> Line:
    return {
        "command": command,
        "label": said,
        "moment": moment(before),
        "changes": [],
        "time_changes": [],
        "set": scene.stored_changes(before.scene),
        "turn": after.turn and after.turn.stored(),
        "fighters": list(after.scene.combatants),
    }


def _overruled(fight: Fight, command: Command) -> tuple[Fight, Scene, str]:
    """The next fight, a scene that still has whoever has left it, and what was done in words."""
    scene, who = fight.scene, command.get("who", [])
    if not scene.combatants.keys() >= set(who):
        raise RollError("That fighter is no longer there.")
    names = ", ".join(map(scene.name, who))
    match command["do"]:
        case "leave":
            return *overruling.leave(fight, who), f"Out of the fight: {names}"
        case "end":
            return *overruling.leave(fight, scene.combatants), "The fight ends"
        case "start":
            after, said = fight.start(command["seed"]), "The fight begins"
        case "join":
            after, said = overruling.join(fight), f"Into the fight: {names}"
        case "set":
            values = (command["name"], command["value"], command.get("rounds", 0))
            after, said = overruling.set_condition(fight, who[0], *values), "Set by hand"
        case "give":
            if command["what"] not in scene.fighting["actions"]:
                raise RollError(f"The rules have no action '{command['what']}'.")
            after = overruling.give_action(fight, who, command["what"])
            said = scene.fighting["actions"][command["what"]]["name"]
        case "refresh":
            after, said = overruling.refresh(fight, who), "Good as new"
        case "forget":
            after, said = fight, "Values that the rules can't use are forgotten"
        case "next_round":
            after, said = overruling.next_round(fight), f"Next {scene.fighting['round'].lower()}"
        case "move_slot":
            after, said = overruling.move_slot(fight, command["from"], command["to"]), "The order changes"
        case "give_turn":
            after, said = overruling.give_turn(fight, command["to"]), "The turn is moved"
        case "reroll_order":
            after, said = overruling.reroll_order(fight), "The order is rolled again"
        case other:
            raise RollError(f"There is no command '{other}'.")
    return after, after.scene, said


def _when(fight: Fight) -> list[int | str] | None:
    """The round, and the action that was due unless fighters were declaring."""
    if not (turn := fight.turn):
        return None
    return [turn.round, *turn.slot[:2]] if turn.slot and not turn.declaring else [turn.round]


def _brought_to(fight: Fight, when: Sequence[Any] | None) -> Fight:
    for _ in range(limits.TURNS_PASSED):
        turn, decision = fight.turn, fight.decision
        if not (when and turn and decision) or turn.round > when[0]:
            break
        is_to_come = any(not slot.done and list(slot[:2]) == when[1:] for slot in turn.order)
        if turn.round == when[0] and (not is_to_come or _when(fight) == when):
            break
        who = turn.attack.by if turn.attack else decision.who
        fight = fight.play(Move("pass", who, declares=decision.to == "declare", overrule=True))
    return fight


def _still_possible(fight: Fight, command: Command) -> Command:
    """An answer that can no longer be given becomes the usual one."""
    if command["do"] not in _MOVES:
        return command
    move, when, now = Move.read(command), command.get("when"), _when(fight)
    if when and (not now or now[0] != when[0] or (move.do == "pass" and now != when)):
        raise RollError(f"{fight.scene.name(move.by)} no longer has that turn.")
    if (
        move.defense in ("", USUAL, INTERRUPT)
        or move.overrule
        or not {move.by, move.at} <= fight.scene.combatants.keys()
    ):
        return command
    allowed = [each.move.defense for each in fight.ready_for(move).referee.answers(move) if not each.refusal]
    return command if move.defense in allowed else {**command, "defense": USUAL}
