"""A fight in words. They are made afterwards, from two values, so play never waits for them."""

import re
from collections.abc import Sequence
from typing import NotRequired, TypedDict

from fightbook.engine.fighters.filling import given
from fightbook.engine.fighters.party import NO_DEFENSE
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.status import worded
from fightbook.engine.program.definition import Outcome, Part, Program
from fightbook.engine.program.text import flat
from fightbook.engine.results import Odds, RollResult, StepResult
from fightbook.engine.rolling.summary import summary

from .exchange import REFUSED, STOPPED
from .fight import Fight
from .legality import Option, rules_of, totals
from .rollers import Rolled
from .turn import INTERRUPT, Move

_THE_FOE = re.compile(r"\b[Tt]he foe\b|^Foe(?=['’]s)")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
# Each name keeps its own direction, so that the arrow between two Hebrew names still points at the target.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]")
_UNROLLED = {REFUSED.outcome: "Not allowed", STOPPED.outcome: "The attack is never made"}


class Offer(TypedDict):
    """An option as a button shows it."""

    move: dict[str, object]
    label: str
    cost: str
    refusal: str
    usual: NotRequired[bool]  # Of an answer: it is what the defense "usual" comes to.
    called_for: NotRequired[bool]  # A free move that only the fighter's state offers, such as getting up.


def offer(fight: Fight, option: Option) -> Offer:
    move = option.move
    label = (
        defense_name(fight, move)
        if move.defense
        else "Pass"
        if move.do == "pass"
        else rules_of(fight.scene, move)["name"]
    )
    return {
        "move": move.stored(),
        "label": label,
        "cost": ", ".join(map(str, totals(option.prices))),
        "refusal": option.refusal,
    }


def defense_name(fight: Fight, attack: Move) -> str:
    referee = fight.referee
    if attack.defense == NO_DEFENSE:
        answers = map(referee.reaction, rules_of(fight.scene, attack)["answers"])
        is_typed = any(given(attack.inputs).keys() & each["sets"] for each in answers)
        return "As typed" if is_typed else worded(fight.scene, fight.scene.fighting["no_answer"], attack.at)
    if attack.defense == INTERRUPT:
        declared = referee.next_declared(attack.at)
        return f"Interrupt with {rules_of(fight.scene, declared)['name']}" if declared else "Interrupt"
    names = referee.circumstances(attack, attack.defense)
    return worded(fight.scene, referee.reaction(attack.defense)["label"], attack.at, attack.by, names)


def title(scene: Scene, move: Move) -> str:
    """Such as "Mei → Thug · Heavy Kick"."""
    names = [scene.name(who) for who in (move.by, move.at) if who]
    if any(map(_RIGHT_TO_LEFT.search, names)):
        names = [f"\u200e\u2068{name}\u2069\u200e" for name in names]
    return f"{' → '.join(names)} · {rules_of(scene, move)['name']}"


def label(fight: Fight, move: Move) -> str:
    """A move in a line, before its dice. `fight` is as it stood then."""
    scene, name = fight.scene, fight.scene.name(move.by)
    if move.do == "pass" and move.declares:
        if fight.turn and fight.turn.declared.get(move.by):
            return f"{name} declares nothing more"
        return f"{name} need not declare" if move.overrule else f"{name} declares nothing"
    if move.do == "pass":
        return f"{name} passes"
    if move.declares:
        against = f" against {scene.name(move.at)}" if move.at and rules_of(scene, move)["role"] == "action" else ""
        return f"{name} declares {rules_of(scene, move)['name']}{against}{', and more' * move.more}"
    if move.defense == INTERRUPT:
        return f"{scene.name(move.at)} interrupts {name}"
    is_answered = move.defense not in ("", NO_DEFENSE)
    return title(scene, move) + (f" ({defense_name(fight, move)})" if is_answered else "")


def moment(fight: Fight) -> str:
    """Such as "Round 2 · second pass"."""
    if not (turn := fight.turn):
        return ""
    said, slot = f"{fight.scene.fighting['round']} {turn.round}", turn.slot
    if turn.declaring or not slot or all(each.action == 1 for each in turn.order):
        return said
    return (
        f"{said} · {_ORDINALS[slot.action - 1]} pass"
        if slot.action <= len(_ORDINALS)
        else f"{said} · pass {slot.action}"
    )


def with_unrolled(program: Program, odds: Odds) -> Program:
    """For an odds bar: the program, with the endings in which it is never rolled among its outcomes."""
    more: dict[str, Outcome] = {
        key: {"label": said, "short": said, "success": False, "text": [], "effects": []}
        for key, said in _UNROLLED.items()
        if key in odds["outcomes"]
    }
    return {**program, "outcomes": more | program["outcomes"]}


def unrolled(scene: Scene, move: Move, outcome: str, reason: str = "") -> RollResult:
    result: RollResult = {
        "outcome": outcome,
        "success": False,
        "label": _UNROLLED[outcome],
        "text": [[{"text": reason}]] if reason else [],
        "shown": [],
        "dice": [],
        "choices": {},
        "steps": [],
        "values": {},
        "summary": "",
    }
    result["summary"] = summary(title(scene, move), result)
    return result


def verdict(scene: Scene, move: Move, rolled: Sequence[Rolled]) -> RollResult:
    """The move's own result, with the fighters' names in it, and with whatever its target rolled before or after."""
    own = next((each.result for each in rolled if each.leg.name == "move"), None)
    result = (own or unrolled(scene, move, STOPPED.outcome)).copy()
    result["label"] = _named(scene, move.at, result["label"])
    result["dice"] = [face for each in rolled for face in each.result["dice"]]
    result["text"], result["steps"] = [], []
    for leg, _, each in rolled:
        sentences: list[list[Part]] = [
            [{**part, "text": _named(scene, leg.at, part["text"])} for part in said] for said in each["text"]
        ]
        steps = named_steps(scene, leg.at, each["steps"])
        if leg.side_roll:
            whose = f"{scene.name(leg.by)}’s {leg.program['name']}"
            if leg.name == "then" and each["success"]:  # It may have undone what the headline says.
                result["label"] = f"{result['label'].rstrip('.')}, and then {whose} succeeds"
            said = " ".join([_named(scene, leg.at, each["label"]).rstrip(".") + ".", *map(flat, sentences)])
            sentences = [[{"text": f"{whose}:", "strong": True}, {"text": f" {said}"}]]
            steps = [{**step, "label": f"{leg.program['name']} · {step['label']}"} for step in steps]
        result["text"] += sentences
        result["steps"] += steps
    result["summary"] = summary(title(scene, move), result)
    return result


def named_steps(scene: Scene, foe: str, steps: list[StepResult]) -> list[StepResult]:
    return [{**step, "label": _named(scene, foe, step["label"])} for step in steps]


def _named(scene: Scene, foe: str, text: str) -> str:
    if not foe or scene.profile(foe).fighter.get("unnamed"):
        return text
    return _THE_FOE.sub(lambda _: scene.name(foe), text)
