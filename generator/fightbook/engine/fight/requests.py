"""What the browser asks about a fight. Each request brings the `fighters` and the `turn`, which is null outside one."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from fightbook.engine.errors import RollError
from fightbook.engine.fighters.fighting import Fighter, Game
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.odds.bar import bar_of, percent
from fightbook.engine.odds.columns import chance_in, stats_used
from fightbook.engine.odds.curves import Curves, curves
from fightbook.engine.program.definition import Program
from fightbook.engine.results import Answer, Odds
from fightbook.engine.rolling.form import form
from fightbook.engine.rolling.numbers import own_numbers
from fightbook.engine.rolling.sources import RandomFaces, TypedAnswers, new_seed

from .chances import odds_and_worth, odds_of
from .fight import Fight
from .legality import rules_of
from .log import Command, Line, including, played, replayed
from .matchup import Matchup
from .overruling import mended, refresh
from .rollers import WaitingError
from .telling import Offer, moment, named_steps, offer, title, with_unrolled
from .turn import INTERRUPT, UNASKED, Move, Turn


def on_fight(handler: Callable[..., object]) -> Callable[..., object]:
    def handle(
        game: Game, fighters: list[Fighter], programs: Mapping[str, Program], turn: Any = None, **request: Any
    ) -> object:
        fight = Fight(Scene(game, fighters), programs, turn and Turn.read(turn))
        return handler(fight if "command" in request else mended(fight), **request)

    return handle


def play(fight: Fight, command: Command, seed: int | None = None, answers: Sequence[Answer] | None = None) -> object:
    """A `line` of the log, or else the question or throw that it is `waiting` for.

    `answers` are a player's own dice. To go on from a question, send the same seed or answers again, with the
    option's `choose` under the command's `chosen[leg]`.
    """
    source = RandomFaces(new_seed() if seed is None else seed) if answers is None else TypedAnswers(answers)
    ready = mended(fight)
    try:
        _, line = played(ready, command, source)
    except WaitingError as stop:
        steps = named_steps(fight.scene, stop.leg.at, stop.request["steps"])
        return {"waiting": {**stop.request, "steps": steps}, "leg": stop.leg.name, "by": stop.leg.by, "at": stop.leg.at}
    return {"line": including(line, fight, ready)}


def replay(fight: Fight, command: Command, seed: int = 0) -> Line:
    ready = mended(fight)
    return including(replayed(ready, command, seed)[1], fight, ready)


def _view(fight: Fight) -> dict[str, object]:
    """Where the fight stands."""
    decision, turn, referee = fight.decision, fight.turn, fight.referee
    order, slot = turn.order if turn else (), turn and turn.slot
    teams: dict[tuple[object, ...], set[str]] = {}
    rule = fight.scene.fighting["order"]
    for each in order:
        team = fight.scene.profile(each.fighter).side if rule and "by_side" in rule else each.fighter
        teams.setdefault((each.action, each.rank), set()).add(team)
    return {
        "moment": moment(fight),
        "decision": decision and decision._asdict(),
        "attack": turn and turn.attack and title(fight.scene, turn.attack),
        "over": fight.over,
        "winner": fight.winner,
        "order": [
            {
                "fighter": each.fighter,
                "action": each.action,
                "value": each.value,
                "current": each is slot,
                "done": each.done or referee.is_spent(each),
                "tied": bool(each.rank) and len(teams[each.action, each.rank]) > 1,
                "declared": declared and rules_of(fight.scene, declared)["name"],
            }
            for each in order
            for declared in [turn and turn.declared_for(each)]
        ],
    }


def options(fight: Fight, by: str, at: str = "", declares: bool = False) -> dict[str, list[Offer]]:
    """The fighter's list against one target, and apart from it the rolls that take no turn."""
    referee, scene = fight.referee, fight.scene
    tools = [
        Move("roll", by, key, at if rules["aimed"] else "")
        for key, rules in scene.fighting["rolls"].items()
        if rules["role"] in ("tool", "reaction") and referee.knows(by, key) and scene.holds(rules["offered"], by, at)
    ]
    fresh, moves = None, []
    for option in referee.options(by, at, declares):
        moves.append(offer(fight, option))
        if (rules := rules_of(scene, option.move))["role"] == "free":
            fresh = fresh or refresh(fight._replace(turn=None), [by]).scene
            if not fresh.holds(rules["offered"], by, option.move.at):
                moves[-1]["called_for"] = True
    return {"moves": moves, "tools": [offer(fight, referee.option(move)) for move in tools]}


def answers(fight: Fight, move: Command) -> list[Offer]:
    """What the target can do about an attack, their usual answer first."""
    attack = Move.read(move)
    fight = fight.ready_for(attack)
    usual = fight.referee.usual_defense(attack)
    return [offer(fight, each) | {"usual": each.move.defense == usual} for each in fight.referee.answers(attack)]


def page(
    fight: Fight, by: str = "", at: str = "", last_targets: Mapping[str, str] | None = None, asked: Sequence[str] = ()
) -> object:
    """Where the fight stands, with the open `choice`. The GM may pick who acts out of turn, and their target.

    A declared attack on someone who is `asked` needs no choosing, so their answers are listed in its place.
    """
    decision, turn = fight.decision, fight.turn
    if not (turn and decision) or (fight.over and not by):
        return _view(fight)
    if turn.attack and not by:
        moves = answers(fight, turn.attack.stored())
        return _view(fight) | {"choice": {"to": "answer", "by": turn.attack.by, "at": turn.attack.at, "moves": moves}}
    by, referee = by or decision.who, fight.referee
    to = "declare" if decision.to == "declare" else "counter" if referee.countering(by) else "act"
    targets, declared = fight.targets(by), referee.next_declared(by)
    at = referee.countering(by) or at or _likely_target(by, targets, declared, last_targets or {})
    listed = options(fight, by, at, to == "declare")
    choice: dict[str, object] = {
        "to": to,
        "by": by,
        "at": at,
        "targets": targets,
        "pass": Move("pass", by, declares=to == "declare").stored(),
    }
    if to == "act" and declared and at in asked:
        attack = declared._replace(at=at).stored()
        own = next((each for each in listed["moves"] if each["move"] == attack and not each["refusal"]), None)
        if own and sum(not each["refusal"] for each in answers(fight, attack)) > 1:
            listed["moves"] = answers(fight, attack) + [each for each in listed["moves"] if each is not own]
            choice["answering"] = own["label"]
    return _view(fight) | {"choice": choice | listed}


def _likely_target(by: str, targets: list[str], declared: Move | None, last_targets: Mapping[str, str]) -> str:
    """Failing a declared or last one, whoever has the fewest attackers."""
    known = [each for each in (declared and declared.at, last_targets.get(by)) if each and each in targets]
    return known[0] if known else min(targets, key=list(last_targets.values()).count, default="")


def chances(fight: Fight, move: Command) -> dict[str, object]:
    """Against the move's defense, or else the usual one. `defeats` and `harm` are left out where they don't apply."""
    asked = Move.read(move)
    if asked.declares:
        asked = asked._replace(declares=False, overrule=True)  # The fighter is not yet held to a declaration.
    answered = fight.referee.as_answered(asked)
    is_interrupted = asked.defense == UNASKED and answered.defense == INTERRUPT
    found, told = _weighed(fight, asked if is_interrupted else answered)
    told["interrupted"] = is_interrupted
    return {"success": found["success"], "bar": bar_of(with_unrolled(fight.programs[asked.what], found), found), **told}


def _weighed(fight: Fight, move: Move) -> tuple[Odds, dict[str, object]]:
    """The move's odds, and what it does to a target whom it can harm."""
    scene = fight.scene
    if move.at and rules_of(scene, move)["harms"]:
        with suppress(RollError):  # The chance to land is worth showing even if the rest is too much work.
            found, blow = odds_and_worth(fight, move)
            told: dict[str, object] = {"defeats": {"chance": blow["defeats"], "percent": percent(blow["defeats"])}}
            if name := scene.fighting["harm"]:
                told["harm"] = {"amount": blow["harm"], "label": scene.conditions[name]["field"]["label"]}
            return found, told
    return odds_of(fight, move), {}


def form_between(fight: Fight, move: Command) -> dict[str, object]:
    """A roller's form, with what the fighters fill in as its defaults."""
    matchup = Matchup(fight, Move.read(move))
    filling = matchup.filling
    filled, found = filling.filled(), form(fight.programs[move["what"]], filling.inputs())
    found["defaults"] |= filled
    return {
        **found,
        "inputs": filling.inputs(),
        "filled": list(filled),
        "defense": matchup.move.defense,
        "refusal": matchup.refusal,
        "warnings": matchup.warnings(),
    }


def curves_between(fight: Fight, by: str, at: str | None = None, **request: Any) -> Curves:
    def filled(program: Program, typed: Mapping[str, object]) -> dict[str, object]:
        move = Move("roll", by, program["address"].partition("/")[2], at or "", inputs=typed)
        return Matchup(fight, move).filling.inputs()

    shown = {key: fight.programs[key] for key in request["inputs"]}
    return curves(shown, filled=filled, **request)


def row_between(fight: Fight, move: Command, columns: Sequence[Sequence[str]]) -> dict[str, object]:
    """A comparison's row. It says what the move would be worth, even if the fighter may not make it now."""
    allowed = {**move, "overrule": True}
    asked, program = Move.read(allowed), fight.programs[move["what"]]
    found, told = _weighed(fight, asked)
    return {
        "chances": [chance_in(program, found, outcomes) for outcomes in columns],
        **stats_used(program, fight.exchange(asked).own_filling().inputs()),
        **told,
    }


def numbers_between(fight: Fight, move: Command) -> object:
    """A sheet's numbers for one roll, with the fighter as they now are."""
    return own_numbers(fight.programs[move["what"]], fight.exchange(Move.read(move)).own_filling().inputs())


HANDLERS: dict[str, Callable[..., object]] = {
    "fight_play": on_fight(play),
    "fight_replay": on_fight(replay),
    "fight_page": on_fight(page),
    "fight_options": on_fight(options),
    "fight_answers": on_fight(answers),
    "fight_chances": on_fight(chances),
    "fight_form": on_fight(form_between),
    "fight_row": on_fight(row_between),
    "fight_numbers": on_fight(numbers_between),
    "fight_curves": on_fight(curves_between),
}
