"""The exact chances of a move: how it ends, and what state it leaves the fighters in."""

from collections.abc import Iterator, Mapping
from math import fsum
from typing import NamedTuple, TypedDict

from fightbook.engine.fighters.combatant import Combatant, NotKnownError
from fightbook.engine.fighters.filling import Filling
from fightbook.engine.fighters.party import NO_DEFENSE
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.odds.carrying import endings_and_states
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.definition import Effect, Program
from fightbook.engine.program.formulas import Value
from fightbook.engine.results import Odds
from fightbook.engine.rolling.walk import Ending

from .exchange import REFUSED, STOPPED, Exchange, Leg
from .fight import Fight
from .legality import rules_of
from .relevance import Relevant, effects_of
from .turn import INTERRUPT, UNASKED, USUAL, Move

Choose = Mapping[str, object] | None
_PLACES = 12  # They hide the noise of floating point, so every runtime gives the same figures.


class Worth(TypedDict):
    """What a move does to one of its two fighters."""

    defeats: float  # The chance that they end up defeated.
    harm: float  # How far the game's measure of harm moves, on average. A choice counts its options.


class Future(NamedTuple):
    ending: Ending
    scene: Scene
    chance: float


def odds_of(fight: Fight, move: Move, choose: Choose = None) -> Odds:
    program = fight.programs[move.what]
    if not _is_interrupted(fight, move):
        exchange = fight.exchange(move)
        if exchange.legs[0].name == "move" and (move.overrule or not exchange.refusal):
            return odds(program, exchange.own_filling().inputs(), choose)
    return _odds_in(program, futures_of(fight, move, _relevant(fight, move), choose))


def _odds_in(program: Program, futures: list[Future]) -> Odds:
    outcomes = dict.fromkeys(program["outcomes"], 0.0)
    for future in futures:
        outcomes[future.ending.outcome] = outcomes.get(future.ending.outcome, 0.0) + future.chance
    success = fsum(future.chance for future in futures if future.ending.success)
    return {"success": round(success, _PLACES), "outcomes": {key: round(p, _PLACES) for key, p in outcomes.items()}}


def worth(fight: Fight, move: Move, who: str, choose: Choose = None) -> Worth:
    return _worth_in(fight.scene, _fates(fight, move, who, choose), who)


def odds_and_worth(fight: Fight, move: Move) -> tuple[Odds, Worth]:
    """Against the move's target, for the work of the worth alone."""
    futures = _fates(fight, move, move.at)
    return _odds_in(fight.programs[move.what], futures), _worth_in(fight.scene, futures, move.at)


def _fates(fight: Fight, move: Move, who: str, choose: Choose = None) -> list[Future]:
    """The futures, as far as the fighter's harm and defeat go."""
    fighting, relevant = fight.scene.fighting, _relevant(fight, move)
    relevant.read(who, "", fighting["defeated"])
    relevant.include(who, fighting["harm"])
    return futures_of(fight, move, relevant, choose)


def _worth_in(before: Scene, futures: list[Future], who: str) -> Worth:
    defeats, harm = fsum(each.chance for each in futures if each.scene.is_defeated(who)), before.fighting["harm"]
    return {"defeats": round(defeats, _PLACES), "harm": abs(_mean_change(before, futures, who, harm)) if harm else 0.0}


def expected(fight: Fight, move: Move, choose: Choose = None) -> dict[str, dict[str, float]]:
    """By fighter: the mean change of each number in their condition that the move can change."""
    scene, found = fight.scene, dict[str, dict[str, float]]()
    exchange = None if _is_interrupted(fight, move) else fight.exchange(move)
    for who in (move.by, move.at):
        for name, condition in scene.conditions.items():
            if condition["field"]["type"] == "number" and not condition["worked_out"]:
                relevant = _relevant(fight, move)
                relevant.include(who, name)
                if exchange and not exchange.refusal and not any(_changes(leg, relevant) for leg in exchange.legs):
                    futures = [Future(STOPPED, exchange.opened(), 1.0)]  # No die bears on it, though a cost may.
                else:
                    futures = futures_of(fight, move, relevant, choose)
                if any(_change(scene, future.scene, who, name) for future in futures):
                    found.setdefault(who, {})[name] = _mean_change(scene, futures, who, name)
    return found


def futures_of(fight: Fight, move: Move, relevant: Relevant, choose: Choose = None) -> list[Future]:
    """Every way that the move can go. In each scene, only the relevant conditions can be relied on."""
    if _is_interrupted(fight, move):
        return _interrupted(fight, move, relevant)
    exchange = fight.exchange(move)
    if exchange.refusal and not move.overrule:
        return [Future(REFUSED, fight.scene, 1.0)]
    after_each = []
    for leg in reversed(exchange.legs):
        relevant = relevant.branch()
        relevant.follow(effects_of(leg.program), leg.by, leg.at)
        after_each.append(relevant)
        if leg is not exchange.legs[0] and _bears_on(leg, relevant):
            relevant = relevant.branch()
            _include_causes(relevant, fight, move, leg)
    paths: list[tuple[Ending | None, Scene, float]] = [(None, exchange.opened(), 1.0)]
    for leg, wanted in zip(exchange.legs, reversed(after_each), strict=True):
        if _bears_on(leg, wanted):
            paths = [each for path in paths for each in _after_leg(exchange, leg, wanted, choose, *path)]
    return [Future(ending or Ending("done", True), scene, chance) for ending, scene, chance in paths]


def _relevant(fight: Fight, move: Move) -> Relevant:
    return Relevant(fight.scene.fighting, filter(None, (move.by, move.at)))


def _bears_on(leg: Leg, relevant: Relevant) -> bool:
    return leg.name != "then" or _changes(leg, relevant)


def _changes(leg: Leg, relevant: Relevant) -> bool:
    return any(relevant.is_changed_by(each, leg.by, leg.at) for each in effects_of(leg.program))


def _include_causes(relevant: Relevant, fight: Fight, move: Move, leg: Leg) -> None:
    """All that decides whether the leg is rolled, and with which inputs."""
    fighting, rules = fight.scene.fighting, rules_of(fight.scene, move)
    relevant.read(leg.by, leg.at, fighting["out"], *(spec.get("fill", 0) for spec in leg.program["inputs"]))
    if leg.side_roll:
        relevant.read(leg.by, leg.at, leg.side_roll["when"], *leg.side_roll["sets"].values())
        return
    relevant.read(leg.by, leg.at, *(ban["when"] for ban in rules["forbids"]))
    for reaction in map(fight.referee.reaction, rules["answers"]):
        relevant.read(leg.at, leg.by, *reaction["sets"].values())


def _after_leg(
    exchange: Exchange, leg: Leg, relevant: Relevant, choose: Choose, last: Ending | None, scene: Scene, chance: float
) -> Iterator[tuple[Ending | None, Scene, float]]:
    """The ending is the move's own from its leg on."""
    if (values := exchange.filling(leg, scene, last)) is None:
        yield STOPPED if leg.name == "move" else last, scene, chance
        return
    for ending, after, share in _rolled(leg, values, relevant, choose if leg.name == "move" else None, scene):
        yield last if leg.name == "then" else ending, after, chance * share


def _rolled(leg: Leg, values: Filling, relevant: Relevant, choose: Choose, before: Scene) -> Iterator[Future]:
    scenes = [before]
    numbers: dict[tuple[Combatant | None, ...], int] = {}

    def apply(state: int, effect: Effect, names: Mapping[str, Value]) -> int:
        scene = scenes[state].copy()
        scene.apply(effect, leg.by, leg.at, names)
        number = numbers.setdefault((scene.combatants[leg.by], scene.combatants.get(leg.at)), len(scenes))
        if number == len(scenes):
            scenes.append(scene)
        return number

    def matters(effect: Effect) -> bool:
        return relevant.is_changed_by(effect, leg.by, leg.at)

    numbers[before.combatants[leg.by], before.combatants.get(leg.at)] = 0
    endings = endings_and_states(leg.program, values.whole(), choose, matters, apply)
    for state in {state for _, _, state in endings} - {0}:
        scenes[state].follow_consequences(before)
    return (Future(Ending(outcome, success), scenes[state], p) for (outcome, success, state), p in endings.items())


def _is_interrupted(fight: Fight, move: Move) -> bool:
    return fight.referee.as_answered(move).defense == INTERRUPT


def _interrupted(fight: Fight, attack: Move, relevant: Relevant) -> list[Future]:
    """The target makes their declared move, and then takes the attack if it still comes."""
    declared, resumed = fight.referee.next_declared(attack.at), attack._replace(defense=USUAL)
    if not declared:
        return futures_of(fight, resumed, relevant)
    causes, leg = relevant.branch(), Leg("move", fight.programs[attack.what], attack.by, attack.at)
    causes.follow(effects_of(leg.program), leg.by, leg.at)
    _include_causes(causes, fight, attack, leg)
    first = declared._replace(at=attack.by if rules_of(fight.scene, declared)["aimed"] else "")
    # The attacker is choosing this move, so its chances are those of seeing it through, and not of aborting it.
    if attack.defense == UNASKED and first.do == "roll":
        answered = fight._replace(scene=fight.exchange(first).opened())
        first = first._replace(defense=NO_DEFENSE) if answered.exchange(resumed).refusal else first
    return [
        Future(STOPPED if ending == REFUSED else ending, scene, earlier.chance * chance)
        for earlier in futures_of(fight, first, causes)
        for ending, scene, chance in futures_of(fight._replace(scene=earlier.scene), resumed, relevant)
    ]


def _mean_change(before: Scene, futures: list[Future], who: str, name: str) -> float:
    return round(fsum(future.chance * _change(before, future.scene, who, name) for future in futures), _PLACES)


def harm_level(scene: Scene, who: str, name: str) -> int:
    """A condition as a number. A choice counts its options."""
    value, options = scene.value(who, name), scene.conditions[name]["field"].get("options")
    return next((at for at, option in enumerate(options) if option["id"] == value), 0) if options else int(value)


def _change(before: Scene, after: Scene, who: str, name: str) -> int:
    try:
        return harm_level(after, who, name) - harm_level(before, who, name)
    except NotKnownError:
        return 0
