"""Random legal moves in every game, between its sample foes."""

import json
from random import Random

import pytest

from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.legality import rules_of, totals
from fightbook.engine.fight.log import played, replayed
from fightbook.engine.fight.turn import Turn
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.rolling.sources import RandomFaces
from fightbook.rules.load import load
from fightbook.rules.shipped import SHIPPED

GAMES = ["adnd", "conkle", "geomancy", "weg", "iron-ring", "lantern-street", "tall-tales"]
MOST_MOVES = 120


@pytest.fixture(scope="module")
def systems(book):
    return book.systems | load(SHIPPED / "examples" / "three-games", try_odds=False).systems


def line_up(system, random):
    foes = [random.choice(system.foes) for _ in range(4)]
    return [
        new_fighter(foe, f"#{number}") | {"name": f"{foe['name']} {number}", "side": "ab"[number % 2]}
        for number, foe in enumerate(foes)
    ]


def stored_and_opened(fight, fighters, line):
    for fighter in fighters:
        merged = fighter["condition"] | line["set"].get(fighter["id"], {})
        fighter["condition"] = {name: value for name, value in merged.items() if value is not None}
    return Fight(Scene(fight.scene.game, fighters), fight.programs, Turn.read(line["turn"]))


def every_value(scene):
    return {(who, name): scene.value(who, name) for who in scene.combatants for name in scene.conditions}


def check_allowed(fight, option):
    move, scene, referee = option.move, fight.scene, fight.referee
    if move.do == "pass" or move.defense in ("none", "interrupt"):
        return
    who = move.at if move.defense else move.by
    for price in totals(option.prices):
        assert scene.value(who, price.cost["condition"]) >= price.amount
    slot = referee.open_slot(who)
    assert not scene.is_out(who) or move.what in scene.fighting["rolls_when_out"] or slot.last_blow
    assert move.defense or rules_of(scene, move)["role"] != "tool" or move.what in scene.fighting["rolls_when_out"]


def check_verdict(fight, line):
    """An outcome that is named after a state of the game's measure of harm is the state that the target is left in."""
    harm, result, at = fight.scene.fighting["harm"], line.get("result"), line["command"].get("at")
    states = [option["id"] for option in fight.scene.conditions[harm]["field"].get("options", ())] if harm else []
    if result and at and result["outcome"] in states[1:] and harm in line["set"].get(at, {}):
        assert fight.played.after.value(at, harm) == result["outcome"]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_there_is_always_a_move_and_the_rules_hold(systems, game, seed):
    system, random = systems[game], Random(seed)
    fighters = line_up(system, random)
    start = Fight.between(system.game, system.programs(), json.loads(json.dumps(fighters)))
    fight, line = played(start, {"do": "start", "who": [each["id"] for each in fighters], "seed": seed}, None)
    lines = [json.loads(json.dumps(line))]
    while not fight.over and len(lines) < MOST_MOVES:
        opened = stored_and_opened(fight, fighters, lines[-1])
        assert opened.moves() == fight.moves() != []
        # A fight carries over the values that a change can't touch. One that is opened works them all out afresh.
        assert every_value(opened.scene) == every_value(fight.scene)
        assert not any(each.profile.faults for each in opened.scene.combatants.values())
        option = random.choice([each for each in fight.options() if not each.refusal])
        check_allowed(fight, option)
        fight, line = played(fight, option.move.stored(), RandomFaces(random.getrandbits(32)), again=True)
        check_verdict(fight, line)
        lines.append(json.loads(json.dumps(line)))
    fight = start
    for line in lines:
        fight, again = replayed(fight, line["command"])
        assert json.loads(json.dumps(again)) == line
