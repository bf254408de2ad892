"""Random legal moves in every game, between its sample foes."""

import json
from random import Random

import pytest

from fightbook.engine.fight.fight import Fight, RefusedError
from fightbook.engine.fight.legality import rules_of, totals
from fightbook.engine.fight.log import played, replayed
from fightbook.engine.fight.turn import Turn
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.program.formulas import names_in
from fightbook.engine.rolling.sources import RandomFaces
from fightbook.rules.load import load
from fightbook.rules.shipped import SHIPPED

GAMES = ["adnd", "conkle", "geomancy", "weg", "iron-ring", "lantern-street", "tall-tales"]
MOST_MOVES = 120
# By game and outcome: the condition in which the rules say that it leaves the target.
LEAVES = {
    "adnd": dict.fromkeys(["knockdown", "critical-knockdown", "thrown-down"], "prone"),
    "geomancy": {"disarmed": "disarmed", "stunned": "stunned"},
}
HARMFUL_FAILURES = {"geomancy": {"parried"}}  # A parry only halves the damage.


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
    if not scene.is_out(who):
        rules = rules_of(scene, move)
        terms, foe = (scene.fighting["rolls"][move.defense]["reaction"], move.by) if move.defense else (rules, move.at)
        for ban in terms["forbids"]:
            if all(name.startswith("@") for name in names_in(ban["when"])):  # It reads nothing but the fighters.
                assert not scene.holds(ban["when"], who, foe), ban["reason"]


def check_refused(fight, option):
    with pytest.raises(RefusedError):
        fight.play(option.move)


def check_verdict(game, fight, line):
    harm, result, at = fight.scene.fighting["harm"], line.get("result"), line["command"].get("at")
    if not (result and at):
        return
    outcome, before, after = result["outcome"], fight.played.before, fight.played.after
    levels = [option["id"] for option in fight.scene.conditions[harm]["field"].get("options", ())]
    if outcome in levels[1:] and harm in line["set"].get(at, {}):
        assert after.value(at, harm) == outcome
    if not result["success"] and outcome not in HARMFUL_FAILURES.get(game, ()):
        assert after.value(at, harm) == before.value(at, harm)
    if condition := LEAVES.get(game, {}).get(outcome):
        assert after.value(at, condition)
    is_told = any(each["fighter"] == at and "Defeated" in each["text"] for each in line["changes"])
    assert is_told == (after.is_defeated(at) and not before.is_defeated(at))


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
        options = fight.options()
        if refused := [each for each in options if each.refusal]:
            check_refused(fight, refused[len(lines) % len(refused)])
        option = random.choice([each for each in options if not each.refusal])
        check_allowed(fight, option)
        fight, line = played(fight, option.move.stored(), RandomFaces(random.getrandbits(32)), again=True)
        check_verdict(game, fight, line)
        lines.append(json.loads(json.dumps(line)))
    fight = start
    for line in lines:
        fight, again = replayed(fight, line["command"])
        assert json.loads(json.dumps(again)) == line
