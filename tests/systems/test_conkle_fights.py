"""Conkle's fighters: a scripted fight worked out by hand, holds from both sides, and points spent after the dice."""

from itertools import combinations, permutations, product

import pytest

from brawl_game import RefusedError, Table
from fightbook.engine.fight.chances import expected as mean_changes
from fightbook.engine.fight.chances import odds_of
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.rollers import QuietRoller
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.odds.exact import odds as exact_odds
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.run import roll as program_roll
from fightbook.engine.rolling.sources import RandomFaces
from fightbook.rules.load import load
from fightbook.rules.shipped import SHIPPED

MEI = {
    "name": "Mei",
    "stats": {"brawl": "5D", "strength": "3D+1", "dexterity": "5D"},
    "maneuvers": ["Jump", "Flying Kick", "Choke Hold", "Kippup"],
}
LAU = {
    "name": "Lau",
    "stats": {"brawl": "4D", "strength": "4D", "dexterity": "3D"},
    "maneuvers": ["Throw", "Pin"],
}
THUGS = {
    "name": "Thug",
    "count": 2,
    "side": "foes",
    "stats": {"brawl": "3D", "strength": "2D", "dexterity": "2D", "brawling_parry": "3D"},
}


@pytest.fixture(scope="module")
def conkle():
    return load(SHIPPED, only="conkle", try_odds=False).systems["conkle"]


@pytest.fixture(scope="module")
def seat(conkle):
    def seat(*characters):
        return Table(conkle, [{"system": "conkle", **each} for each in characters])

    return seat


@pytest.fixture
def duel(seat):
    """Ann and Bo, with 3D in everything unless told otherwise."""

    def duel(ann=(), bo=(), ann_knows=(), bo_knows=()):
        plain = {"strength": "3D", "dexterity": "3D"}
        return seat(
            {"name": "Ann", "stats": plain | dict(ann), "maneuvers": list(ann_knows)},
            {"name": "Bo", "side": "foes", "stats": plain | dict(bo), "maneuvers": list(bo_knows)},
        )

    return duel


def badges(table, who):
    return table.status(who)["badges"]


def pools(result):
    return {step["name"]: step["pool"] for step in result["steps"] if "pool" in step}


def odds_between(table, by, what, at):
    fight = Fight.between(table.system.game, table.system.programs(), table.fighters)
    return odds_of(fight, Move("roll", table.id(by), what, table.id(at)))


def trial(table, *move, **more):
    """A roll that leaves the fighters as they were."""
    conditions, turn = [fighter["condition"] for fighter in table.fighters], table.turn
    result = table.roll(*move, **more)
    for fighter, condition in zip(table.fighters, conditions, strict=True):
        fighter["condition"] = condition
    table.turn = turn
    return result


def allowed(table, by, what, at):
    """The target's answers, with their costs."""
    return {key: each["cost"] for key, each in table.answers(by, what, at).items() if not each["refusal"]}


def test_a_fight_of_two_against_two(seat):
    table = seat(MEI, LAU, THUGS)
    table.start()

    # Round 1. The lowest Dexterity declares first. Initiative adds the maneuver's, less 1D for a second action.
    declarers = []
    for who, at, *maneuvers in (
        ("Thug 1", "Mei", "heavy-strike"),  # 2D + 0
        ("Thug 2", None, "block"),  # 2D + 4D
        ("Lau", "Thug 1", "throw"),  # 3D + 0
        ("Mei", "Thug 2", "flying-kick", "quick-strike"),  # 5D + 0 - 1D, then 5D + 3D - 1D
    ):
        declarers.append(table.current())
        table.declare(who, *maneuvers, at=at)
    assert declarers == ["Thug 1", "Thug 2", "Lau", "Mei"]
    assert table.order() == [("Thug 1", "2D"), ("Lau", "3D"), ("Mei", "4D"), ("Thug 2", "6D"), ("Mei", "7D")]

    # Mei keeps her actions. 15 against 5. Damage 2D + 1D = 12 against 3D+1 = 10: a margin of 2.
    assert list(allowed(table, "Thug 1", "heavy-strike", "Mei")) == ["interrupt", "block", "none"]
    table.roll("Thug 1", "heavy-strike", "Mei", [5] * 3 + [4] * 3 + [3] * 3, defense="none")
    assert badges(table, "Mei") == ["Stunned −1D", "1 stun", "2 actions −1D"]
    # Thug 1 has acted, and cannot block. Damage 4D + 1D = 10 against 2D = 10: a stun, and any throw knocks down.
    with pytest.raises(RefusedError, match="That takes 1 action, and Thug 1 has none left"):
        table.roll("Lau", "throw", "Thug 1", defense="block")
    table.roll("Lau", "throw", "Thug 1", [4] * 4 + [2] * 5 + [5] * 2)
    assert badges(table, "Thug 1") == ["Stunned −1D", "1 stun", "On the ground"]
    # 5D + 1D - 1D - 1D = 16 against the declared Block's 12, for no Willpower. Damage 4D+1 = 13 against 8.
    table.roll("Mei", "flying-kick", "Thug 2", [4] * 4 + [4] * 3 + [3] * 4 + [4] * 2)
    assert badges(table, "Thug 2") == ["Wounded −1D", "Loses actions", "On the ground", "Block 12"]
    assert (table.current(), table.view()["moment"]) == ("Mei", "Round 1 · second pass")
    # 3D = 15 against that same 12. Damage 3D+1 = 13 against 6: a margin of 7, and a second wound.
    assert table.roll("Mei", "quick-strike", "Thug 2", [5] * 3 + [4] * 3 + [3] * 2)["outcome"] == "wounded-twice"

    # Round 2. Stuns still cost a die; the Block's bonus has begun; postures, blocks and extra actions are over.
    assert badges(table, "Mei") == ["Stunned −1D", "1 stun"]
    assert badges(table, "Thug 2") == ["Wounded twice −2D", "On the ground", "Initiative +2D"]
    table.act("Thug 1", "stay-down")
    table.declare("Thug 1", "heavy-kick", at="Lau")  # 2D - 1D - 3D on the ground
    table.declare("Thug 2", "quick-strike", at="Mei")  # 2D + 3D + 2D for the Block - 2D for getting up
    table.declare("Lau", "pin", at="Thug 1")  # 3D - 1D
    table.declare("Mei", "choke-hold", at="Thug 2")  # 5D - 1D
    assert table.order() == [("Thug 1", "−2D"), ("Lau", "2D"), ("Mei", "4D"), ("Thug 2", "5D")]
    # 3D + 1D - 1D = 15. Damage 2D + 2D - 3D = 5 against 12.
    assert table.roll("Thug 1", "heavy-kick", "Lau", [5] * 3 + [5] + [3] * 4, defense="none")["outcome"] == "unhurt"
    # 12 against 5. Damage 4D + 2D = 7 against 10.
    table.roll("Lau", "pin", "Thug 1", [3] * 4 + [2, 1, 1, 1, 1, 1] + [5] * 2)
    assert badges(table, "Lau") == ["WP 9"]
    assert badges(table, "Thug 1")[-2:] == ["Held by Lau", "Pinned"]
    # Thug 2 aborts, and so loses his Quick Strike. 5D - 1D = 12 against 3D - 2D = 4.
    table.roll("Mei", "choke-hold", "Thug 2", [3] * 4 + [4])
    assert (table.turn["round"], table.condition("Thug 2")["willpower_left"]) == (3, 9)

    # Round 3. The stuns have worn off but stay on the tally.
    assert badges(table, "Mei") == ["1 stun"]
    with pytest.raises(RefusedError, match="You are pinned"):
        table.declare("Thug 1", "quick-strike", at="Lau")
    table.declare("Thug 1", "break-hold", at="Lau")  # 2D - 3D
    table.declare("Thug 2")
    table.declare("Lau", "pin", at="Thug 1")
    table.declare("Mei", "choke-hold", at="Thug 2")
    # 2D = 10 against 4D + 3D = 14. That was this round's contest, so Lau goes straight to damage, and pays nothing.
    assert table.roll("Thug 1", "break-hold", "Lau", [5] * 2 + [2] * 7)["outcome"] == "still-held"
    # 4D + 1D = 10 against 8: a second stun, on Strength 2D.
    assert table.roll("Lau", "pin", "Thug 1", [2] * 5 + [4] * 2)["outcome"] == "knocked-out"
    assert (table.status("Thug 1")["defeated"], badges(table, "Lau")) == (True, ["WP 9"])
    # Strength 2D - 2D leaves Thug 2 no dice to struggle with, and 2D cannot fall short of turn 2.
    assert table.roll("Mei", "choke-hold", "Thug 2", [2] * 3)["outcome"] == "choking"
    table.end_round()

    # Round 4. A roll of 2 is less than turn 3.
    assert table.roll("Mei", "choke-hold", "Thug 2", [2] * 3 + [1, 1])["outcome"] == "choked-out"
    assert table.status("Thug 2")["defeated"]

    for who in ("Mei", "Lau", "Thug 1", "Thug 2"):
        table.act(who, "quarter-hour")
    assert [badges(table, who) for who in ("Mei", "Lau", "Thug 1", "Thug 2")] == [[], [], [], ["Wounded twice −2D"]]


def test_an_abort_costs_willpower_and_the_action_and_its_total_stands(duel):
    table = duel(bo={"dexterity": "5D"})
    table.start()
    table.declare("Ann", "heavy-strike", "heavy-kick", at="Bo")
    table.declare("Bo", "heavy-strike", at="Ann")
    block = table.answers("Ann", "heavy-strike", "Bo")["block"]
    assert (block["label"], block["cost"]) == ("Abort to Block", "1 Willpower, 1 action")
    table.roll("Ann", "heavy-strike", "Bo", [2] * 2 + [3] * 5)
    assert (table.current(), badges(table, "Bo")) == ("Ann", ["Block 15", "WP 9"])
    assert table.roll("Ann", "heavy-kick", "Bo", [4] * 3)["outcome"] == "blocked"
    assert (table.turn["round"], badges(table, "Bo")) == (2, ["Initiative +2D", "WP 9"])


@pytest.mark.parametrize("declared", [("block", "quick-strike"), ("quick-strike", "block")])
def test_a_declared_block_costs_no_willpower_and_no_other_action(duel, declared):
    table = duel(bo={"dexterity": "5D"})
    table.start()
    table.declare("Ann", "heavy-strike", at="Bo")
    table.declare("Bo", *declared, at="Ann")
    assert table.answers("Ann", "heavy-strike", "Bo")["block"]["label"] == "Block"
    table.roll("Ann", "heavy-strike", "Bo", [2] * 3 + [3] * 4)
    assert (table.turn["round"], table.current(), table.condition("Bo")["willpower_left"]) == (1, "Bo", 10)
    assert table.options("Bo", "Ann")["quick-strike"]["refusal"] == ""


@pytest.mark.parametrize(("declared", "willpower"), [(("evasion", "quick-strike"), 9), (("evasion", "evasion"), 10)])
def test_a_defense_that_was_declared_once_is_free_once(duel, declared, willpower):
    table = duel(bo={"dexterity": "6D"}, bo_knows=["Evasion"])
    table.start()
    table.declare("Ann", "heavy-kick", "heavy-kick", at="Bo")
    table.declare("Bo", *declared, at="Ann")
    for _ in range(2):
        assert table.roll("Ann", "heavy-kick", "Bo", [], defense="evasion")["outcome"] == "stopped-short"
    assert (table.turn["round"], table.condition("Bo")["willpower_left"]) == (2, willpower)


def test_a_displacement_that_answers_uses_its_own_action_and_no_other(duel):
    table = duel(bo={"dexterity": "6D"}, bo_knows=["Displacement"])
    table.start()
    table.declare("Ann", "heavy-kick", at="Bo")
    table.declare("Bo", "quick-strike", "displacement", at="Ann")
    table.roll("Ann", "heavy-kick", "Bo", [2], defense="displacement")  # 3D, less 1D twice, misses.
    table.roll("Bo", "quick-strike", "Ann", [2, 2])
    assert (table.turn["round"], table.condition("Bo")["willpower_left"]) == (2, 9)


def test_a_displacement_that_was_made_as_an_attack_is_an_abort_afterwards(duel):
    table = duel(ann={"dexterity": "6D"}, bo={"dexterity": "4D"}, bo_knows=["Displacement"])
    table.start()
    table.declare("Bo", "displacement", "quick-strike", at="Ann")
    table.declare("Ann", "sprint", "heavy-kick", at="Bo")
    table.roll("Bo", "displacement", "Ann", [2], defense="none")
    table.set("Ann", limb="just-reset")  # It slows her enough to be sidestepped.
    assert table.answers("Ann", "heavy-kick", "Bo")["displacement"]["label"] == "Abort to Displacement"


@pytest.mark.parametrize(
    ("theirs", "own", "outcome", "footing"),
    [
        ("flying-kick", "power-uppercut", "unhurt", "ground"),
        ("heavy-strike", "power-uppercut", "unhurt", "standing"),
        ("flying-kick", "aerial-throw", "stunned", "ground"),
        ("heavy-strike", "aerial-throw", "out-of-reach", "standing"),
        ("flying-kick", "foot-sweep", "unhurt", "ground"),  # It comes before the leap.
    ],
)
def test_an_interrupt_meets_a_foe_in_the_air_only_if_they_declared_a_leap(duel, theirs, own, outcome, footing):
    table = duel({"strength": "5D"}, {"dexterity": "6D"}, [theirs], [own])
    table.start()
    table.declare("Ann", theirs, at="Bo")
    table.declare("Bo", own, at="Ann")
    table.play(table.move("Ann", theirs, "Bo", defense="interrupt"))
    # Every die shows 3: the attack, then damage of 4D (6D for the throw) against 5D.
    dice = {"power-uppercut": 13, "foot-sweep": 12, "aerial-throw": 13 if theirs == "flying-kick" else 0}[own]
    result = table.roll("Bo", own, "Ann", [3] * dice, defense="none")
    assert (result["outcome"], table.condition("Ann")["footing"]) == (outcome, footing)


def test_only_kippup_gets_a_fighter_up_in_the_turn_of_the_fall(duel):
    table = duel(ann_knows=["Foot Sweep"], bo_knows=["Kippup"])
    table.start()
    table.declare("Ann", "foot-sweep", at="Bo")
    table.declare("Bo", "quick-strike", at="Ann")
    table.roll("Ann", "foot-sweep", "Bo", [2] * 7 + [4] * 3, defense="none")
    options = table.options("Bo", "Ann")
    assert (bool(options["get-up"]["refusal"]), options["kippup"]["refusal"]) == (True, "")
    table.end_round()
    assert table.options("Bo", "Ann")["get-up"]["refusal"] == ""


@pytest.mark.parametrize(
    ("attack", "condition"),
    [
        ("heavy-strike", {"willpower_left": 0}),
        ("heavy-strike", {"held_by": "Ann", "pinned": True}),
        ("heavy-strike", {"reeling": True}),
        ("heavy-strike", {"stunned": 3}),
        ("grab-punch", {}),
        ("flying-kick", {"posture": "crouching"}),
        ("foot-sweep", {"posture": "aerial"}),
        ("grapple", {"held_by": "Ann"}),
        ("pin", {}),
    ],
)
def test_nobody_aborts_who_cannot_or_need_not(duel, attack, condition):
    table = duel()
    table.set("Bo", **{name: table.id(value) if name == "held_by" else value for name, value in condition.items()})
    assert list(allowed(table, "Ann", attack, "Bo")) == ["none"]


@pytest.mark.parametrize(
    ("attack", "defense", "block", "willpower"),
    [
        ("heavy-kick", "block", "3D", 9),
        ("heavy-kick", "kick-defense", "7D", 9),
        ("heavy-kick", "punch-defense", "1D", 9),
        ("heavy-strike", "punch-defense", "7D", 9),
        ("grapple", "kick-defense", "1D", 9),
    ],
)
def test_a_block_meets_the_real_attack(duel, attack, defense, block, willpower):
    table = duel(bo_knows=["Kick Defense", "Punch Defense"])
    assert pools(table.roll("Ann", attack, "Bo", defense=defense))["block"] == block
    assert table.condition("Bo")["willpower_left"] == willpower


def test_punch_defense_has_one_total_for_punches_and_one_for_the_rest(duel):
    table = duel(bo={"brawling_parry": "5D"}, bo_knows=["Punch Defense"])
    table.roll("Ann", "quick-kick", "Bo", [2] * 3 + [4] * 3, defense="punch-defense")
    table.roll("Ann", "quick-strike", "Bo", [2] * 3 + [3] * 9)
    blocks = [table.roll("Ann", each, "Bo", [2] * 3)["values"]["block"] for each in ("grapple", "heavy-strike")]
    assert (blocks, table.condition("Bo")["willpower_left"]) == ([12, 27], 9)


def test_grappling_defense_must_be_declared_and_stops_only_grabs(duel):
    table = duel(bo={"brawl": "5D"}, bo_knows=["Grappling Defense"])
    assert "grappling-defense" not in allowed(table, "Ann", "grapple", "Bo")
    table.start()
    table.declare("Bo", "grappling-defense")
    assert "grappling-defense" not in allowed(table, "Ann", "heavy-kick", "Bo")
    assert pools(table.roll("Ann", "grapple", "Bo"))["block"] == "5D"


def test_jump_clears_a_sweep_and_dodge_is_no_use_up_close(duel):
    table = duel(bo_knows=["Jump"])
    assert list(allowed(table, "Ann", "heavy-kick", "Bo")) == ["block", "none"]
    assert table.roll("Ann", "foot-sweep", "Bo", [], defense="jump")["outcome"] == "out-of-reach"
    assert badges(table, "Bo") == ["Aerial", "WP 9"]


def test_evasion_stops_only_a_slower_attack(duel):
    table = duel(bo_knows=["Evasion"])  # At 5D, against Heavy Strike at 3D and Quick Strike at 6D.
    assert "evasion" not in allowed(table, "Ann", "quick-strike", "Bo")
    assert table.roll("Ann", "heavy-strike", "Bo", [], defense="evasion")["outcome"] == "stopped-short"
    assert badges(table, "Bo") == ["WP 9"]


def test_displacement_avoids_the_attack_even_if_its_counterstrike_misses(duel):
    table = duel(bo_knows=["Displacement"])
    # 3D - 1D = 4 against 5. It costs the abort and its own point.
    assert table.roll("Ann", "heavy-strike", "Bo", [2, 2], defense="displacement")["outcome"] == "stopped-short"
    assert badges(table, "Bo") == ["WP 8"]
    # 8 hits. Damage 3D - 1D = 10 against 6.
    table.roll("Ann", "heavy-strike", "Bo", [4, 4, 5, 5, 2, 2, 2], defense="displacement")
    assert table.condition("Ann")["wound"] == "wounded"


def test_deflecting_punch_strikes_back_unless_the_punch_floors_you(duel):
    table = duel(bo_knows=["Deflecting Punch"])
    assert "deflecting-punch" not in allowed(table, "Ann", "heavy-kick", "Bo")
    # 12 against 9, and damage 16 against 12. No dice are left for a counterpunch.
    trial(table, "Ann", "heavy-strike", "Bo", [4] * 3 + [3] * 3 + [4] * 7, defense="deflecting-punch")
    # 6 against 9. The counterpunch of 12 hits, with damage 3D - 1D = 10 against 6.
    table.roll("Ann", "heavy-strike", "Bo", [2] * 3 + [3] * 3 + [4] * 3 + [5] * 2 + [2] * 3, defense="deflecting-punch")
    assert (table.condition("Ann")["wound"], badges(table, "Bo")) == ("wounded", ["WP 9"])


def test_an_interrupt_that_wounds_takes_the_attackers_action(duel):
    table = duel()
    table.start()
    table.declare("Ann", "heavy-kick", at="Bo")
    table.declare("Bo", "quick-strike", at="Ann")
    table.play(table.move("Ann", "heavy-kick", "Bo", defense="interrupt"))
    assert table.current() == "Bo"
    table.roll("Bo", "quick-strike", "Ann", [4] * 3 + [5] * 3 + [3] * 3, defense="none")
    assert (table.turn["round"], badges(table, "Bo")) == (2, [])


@pytest.mark.parametrize(
    ("attack", "ann", "bo", "defense", "expected"),
    [
        ("quick-strike", "5D", "none", "block", ("3D+10", "3D")),
        ("quick-strike", "5D", "none", "weapon-block", ("3D", "3D")),
        ("quick-strike", "5D", "4D", "block", ("3D", "3D")),
        ("quick-strike", "none", "4D", "block", ("3D", "3D+5")),
        ("quick-kick", "5D", "none", "block", ("3D", "3D")),
        ("quick-kick", "5D", "4D", "block", ("3D", "3D+5")),
    ],
)
def test_weapons_count_alike_from_both_sides(duel, attack, ann, bo, defense, expected):
    table = duel({"carried_weapon": ann}, {"carried_weapon": bo}, bo_knows=["Weapon Block"])
    attacking = pools(trial(table, "Ann", attack, "Bo", defense=defense))
    defending = pools(table.roll("Bo", defense, "Ann", **{"incoming": "kick"} if attack == "quick-kick" else {}))
    assert (attacking["attack"], attacking["block"]) == (defending["assault"], defending["defense"]) == expected


def test_a_weapons_dice_replace_strength_and_maka_wara_does_not_hurt_it(duel):
    table = duel({"carried_weapon": "5D"}, {"brawling_parry": "6D"}, bo_knows=["Maka Wara"])
    rolled = pools(table.roll("Ann", "heavy-strike", "Bo", [2] * 12, defense="none"))
    assert rolled == {"attack": "3D", "damage": "6D", "resistance": "3D"}


@pytest.mark.parametrize(
    ("condition", "may"),
    [
        ({"held_by": "Ann", "pinned": True}, {"break-hold"}),
        ({"held_by": "Ann"}, {"break-hold", "heavy-strike", "handstand-kick"}),
        ({"held_by": "Ann", "struggled": True}, {"heavy-strike", "handstand-kick"}),
        ({"footing": "ground"}, {"heavy-strike", "handstand-kick"}),
        ({"on_hands": True}, {"handstand-kick", "sprint"}),
        ({"out_cold": True, "held_by": "Ann"}, set()),
    ],
)
def test_what_a_condition_leaves_a_fighter(duel, condition, may):
    table = duel(bo_knows=["Flying Kick", "Handstand Kick"])
    table.set("Bo", **{name: table.id(value) if name == "held_by" else value for name, value in condition.items()})
    unrefused = {key for key, each in table.options("Bo", "Ann").items() if not each["refusal"]}
    assert unrefused & {"break-hold", "heavy-strike", "flying-kick", "handstand-kick", "sprint"} == may


def test_a_turn_lists_no_defenses_passives_or_tools(duel):
    listed = duel(ann_knows=["Breakfall", "Maka Wara", "Evasion", "Kick Defense"]).options("Ann", "Bo")
    assert set(listed) == {"grapple", "heavy-kick", "heavy-strike", "quick-kick", "quick-strike", "sprint"}


def test_the_holders_contest_is_the_turns_only_one(duel):
    table = duel()
    table.set("Bo", held_by=table.id("Ann"))
    table.roll("Ann", "grapple", "Bo", [4] * 3 + [2] * 3 + [2] * 3 + [4] * 3)
    with pytest.raises(RefusedError, match="one contest a turn"):
        table.roll("Bo", "break-hold", "Ann")
    table.end_round()
    assert table.roll("Bo", "break-hold", "Ann", [4] * 3 + [2] * 3)["outcome"] == "free"


@pytest.mark.parametrize(("by", "at"), [("Ann", "Bo"), ("Bo", "Ann"), ("Cy", "Ann"), ("Cy", "Bo")])
def test_a_throw_ends_a_hold_whoever_is_thrown(seat, by, at):
    table = seat(*({"name": name, "stats": {"strength": "3D"}} for name in ("Ann", "Bo", "Cy")))
    table.set("Bo", held_by=table.id("Ann"))
    table.roll(by, "throw", at, [3] * 3 + [2] * 4 + [4] * 3, defense="none")
    assert table.condition("Bo")["held_by"] == "none"


def test_a_holder_who_sprints_lets_go(duel):
    table = duel()
    table.set("Bo", held_by=table.id("Ann"))
    table.roll("Ann", "sprint")
    assert table.condition("Bo")["held_by"] == "none"


def test_a_fallen_fighter_gets_up_as_they_act_next_turn(duel):
    table = duel()
    table.set("Bo", footing="ground")
    assert pools(trial(table, "Bo", "heavy-kick", "Ann", defense="none", difficulty=0))["damage"] == "2D"
    table.end_round()
    kick = table.roll("Bo", "heavy-kick", "Ann", defense="none", difficulty=0)
    assert (kick["values"]["initiative"], pools(kick)["damage"], badges(table, "Bo")) == ("none", "5D", ["Just up"])
    table.end_round()
    assert badges(table, "Bo") == []


@pytest.mark.parametrize("attack", ["heavy-strike", "double-kick", "iron-broom", "grapple"])
@pytest.mark.parametrize("wound", ["wounded", "wounded-twice", "incapacitated"])
def test_the_odds_of_each_verdict_are_those_of_the_wound_that_is_left(duel, attack, wound):
    table = duel()
    table.set("Bo", wound=wound)
    outcomes = odds_between(table, "Ann", attack, "Bo")["outcomes"]
    track = ["unhurt", "wounded", "wounded-twice", "incapacitated", "mortally-wounded", "killed"]
    steps = sum(outcomes[each] * (track.index(each) - track.index(wound)) for each in track[1:])
    assert outcomes["wounded"] == 0
    assert steps == pytest.approx(table.chances("Ann", attack, "Bo")["harm"]["amount"])


def test_iron_broom_has_odds_with_a_character_point(conkle):
    # Against one foe it hits as any kick with no Attack dice does.
    broom, kick = (
        exact_odds(conkle.programs()[each], {"character_points_left": 1}, {"attack_cp_spend": "yes"})["success"]
        for each in ("iron-broom", "roundhouse-kick")
    )
    assert broom == pytest.approx(kick)


def test_taking_the_first_move_ends_every_duel_between_sample_foes(conkle):
    for seed, pair in enumerate(combinations(conkle.foes, 2)):
        fighters = [new_fighter(foe, foe["id"]) | {"side": foe["id"]} for foe in pair]
        fight = Fight.between(conkle.game, conkle.programs(), fighters).start(seed)
        while not fight.over:
            fight = fight.play(fight.moves()[0])
            assert fight.turn.round < 60


@pytest.mark.parametrize(
    ("before", "damage", "after"),
    [
        ("unhurt", 7, "wounded"),
        ("wounded", 7, "wounded-twice"),
        ("wounded-twice", 7, "incapacitated"),
        ("incapacitated", 7, "mortally-wounded"),
        ("mortally-wounded", 7, "mortally-wounded"),
        ("wounded-twice", 12, "incapacitated"),
        ("incapacitated", 12, "mortally-wounded"),
        ("mortally-wounded", 12, "killed"),
        ("wounded", 16, "mortally-wounded"),
        ("unhurt", 19, "killed"),
        ("wounded", 3, "wounded"),
    ],
)
@pytest.mark.slow
def test_wounds_stack(duel, before, damage, after):
    table = duel()
    table.set("Ann", wound=before)
    result = table.roll("Ann", "resist-damage", "Bo", [1, 1, 1], foe_damage=damage, wild_die="off")
    assert result["outcome"] == ("you-stunned" if damage == 3 else f"you-{after}")
    assert table.condition("Ann")["wound"] == after


def test_each_blow_of_a_flurry_counts(duel):
    table = duel(bo={"strength": "2D"}, ann_knows=["Hyper Fist"])
    # Margins of 0, 4 and 0 on Strength 2D.
    result = table.roll("Ann", "hyper-fist", "Bo", [4] * 4 + [2] * 3 + [3] * 4 + [5, 5, 3, 3] + [3] * 4)
    assert result["outcome"] == "wounded"
    assert badges(table, "Bo")[:2] == ["Wounded −1D", "Out cold"]
    assert (table.condition("Bo")["stuns"], table.condition("Bo")["stunned"]) == (2, 2)


def test_iron_broom_keeps_only_the_targets_own_wound(duel):
    table = duel(ann_knows=["Iron Broom"])
    # 12 is stopped by the target's 15, and fells the other foe.
    table.roll("Ann", "iron-broom", "Bo", [4] * 3 + [5] * 3 + [2] * 3 + [3] * 5 + [3] * 3, foes=2)
    assert (badges(table, "Ann"), badges(table, "Bo")) == (["Crouching", "WP 9"], ["Block 15", "WP 9"])
    table.end_round()
    table.roll("Ann", "iron-broom", "Bo", [4] * 3 + [2] * 6 + ([3] * 5 + [3] * 3) * 2, foes=2)
    assert table.condition("Bo")["wound"] == "wounded"


def test_the_dying_roll_against_the_rounds_that_have_passed(duel):
    table = duel()
    table.set("Bo", wound="mortally-wounded")
    table.end_round()
    assert table.roll("Bo", "survival-roll", dice=[1, 1])["outcome"] == "lives"
    table.end_round()
    assert table.roll("Bo", "survival-roll", dice=[1, 1])["outcome"] == "dies"
    assert table.condition("Bo")["wound"] == "killed"


def test_the_dying_keep_a_turn_for_their_survival_roll_and_the_dead_do_not(seat):
    table = seat({"name": "Ann"}, {"name": "Bo"})
    table.start()
    for wound, takes_turns in (("mortally-wounded", {"Ann", "Bo"}), ("killed", {"Ann"})):
        table.set("Bo", wound=wound)
        assert {table.skip() and table.current() for _ in range(6)} == takes_turns


TRAINING = [[], ["Grappling Defense"], ["Disengage"], ["Grappling Defense", "Disengage"]]
STATES = [
    ({}, {}),
    ({"wound": "wounded", "actions": 2}, {"pinned": True}),
    ({"force": True}, {"stunned": 1}),
    ({"stunned": 4}, {"force": True}),
    ({"stunned": 3}, {"stunned": 3}),
]


@pytest.mark.parametrize(("training", "state"), list(product(TRAINING, STATES)))
@pytest.mark.slow
def test_a_hold_has_the_same_odds_from_either_side(duel, training, state):
    table = duel({"strength": "4D"}, {"strength": "3D+2", "character_points": 3}, ["Pin"], training)
    table.set("Ann", **state[0])
    table.set("Bo", held_by=table.id("Ann"), **state[1])
    hold = "pin" if "pinned" in state[1] else "grapple"
    escapes = odds_between(table, "Ann", hold, "Bo")["outcomes"]["escaped"]
    for roll in ["break-hold", *(name.lower().replace(" ", "-") for name in training)]:
        assert odds_between(table, "Bo", roll, "Ann")["success"] == pytest.approx(escapes, abs=1e-9), roll


def test_the_unconscious_neither_brace_nor_keep_hold_of_a_weapon(duel):
    table = duel(bo={"strength": "5D", "carried_weapon": "4D"}, ann_knows=["Disarm", "Haymaker"])
    table.set("Bo", out_cold=True)
    assert odds_between(table, "Ann", "disarm", "Bo")["success"] == 1
    assert "knocked back 2 m" in " ".join(map(flat, table.roll("Ann", "haymaker", "Bo", difficulty=0)["text"]))


def test_a_hold_ends_when_the_holder_is_unconscious(duel):
    table = duel(ann_knows=["Joint Lock"])
    table.roll("Ann", "joint-lock", "Bo", [4] * 4 + [2] * 3 + [2] * 4 + [5] * 3)
    assert badges(table, "Bo") == ["Held by Ann", "In a Joint Lock", "Block 6", "WP 9"]
    # Striking from the lock costs 1 Willpower. Damage 20 against 9 is a margin of 11.
    table.roll("Bo", "heavy-strike", "Ann", [4] * 3 + [2] * 3 + [5] * 4 + [3] * 3)
    assert (badges(table, "Ann"), badges(table, "Bo")) == (
        ["Incapacitated", "On the ground", "WP 9"],
        ["Block 6", "WP 8"],
    )


@pytest.mark.parametrize(
    ("maneuver", "condition", "typed"),
    [
        ("heavy-strike", {}, {}),
        ("heavy-strike", {"wound": "wounded", "stunned": 1, "actions": 2}, {"foe_parry": "2D", "foe_wound": "wounded"}),
        ("heavy-strike", {"out_cold": True}, {"foe_parry": "none"}),
        ("heavy-kick", {"guard": "kicks"}, {"foe_parry": "9D"}),
        ("heavy-strike", {"guard": "kicks", "guard_total": 30}, {"foe_parry": "3D"}),
        ("grapple", {"guard": "grabs", "willpower_left": 0}, {"foe_parry": "2D"}),
        ("foot-sweep", {}, {"foe_breakfall": "4D"}),
        ("axe-kick", {"posture": "ground-fighting"}, {"foe_posture": "ground-fighting"}),
        ("heavy-strike", {"force": True}, {"foe_parry": "10D", "foe_strength": "4D"}),
    ],
)
def test_a_target_gives_the_odds_of_their_numbers_typed(duel, conkle, maneuver, condition, typed):
    bo = {"strength": "2D", "dexterity": "4D", "brawling_parry": "5D", "armor": "1D"}
    table = duel(bo=bo, bo_knows=["Breakfall"])
    table.set("Bo", **condition)
    numbers = {"strength": "3D", "foe_parry": "5D", "foe_strength": "2D", "foe_armor": "1D"}
    assert odds_between(table, "Ann", maneuver, "Bo") == exact_odds(conkle.programs()[maneuver], numbers | typed)


@pytest.mark.parametrize("footing", ["standing", "rising", "ground"])
@pytest.mark.parametrize("knows", [[], ["Kippup"], ["Breakfall"], ["Ground Fighting"]])
@pytest.mark.slow
def test_a_fighters_initiative_is_the_same_as_actor_and_as_foe(duel, footing, knows):
    table = duel({"dexterity": "7D+1"}, ann_knows=knows)
    table.set("Ann", footing=footing, actions=2, blocked=True)
    own = trial(table, "Ann", "turn-order", "Bo")["values"]["initiative"]
    assert trial(table, "Bo", "turn-order", "Ann")["values"]["foe_initiative"] == own


def test_an_interrupt_must_beat_the_maneuver_that_the_target_declared(duel):
    table = duel(ann_knows=["Evasion"])  # Her Evasion is at 5D.

    def evasion():
        result = trial(table, "Ann", "evasion", "Bo")
        return result["values"]["foe_initiative"], result["outcome"]

    table.start()
    table.let_off_declaring("Ann")
    assert evasion() == ("3D", "evaded")
    table.declare("Bo", "quick-strike")
    assert evasion() == ("6D", "too-slow")
    table.let_off_declaring("Bo")
    assert evasion() == ("3D", "evaded")
    table.declare("Bo", "heavy-kick", "quick-strike")  # 2D and 6D, each less 1D for the second action.
    assert evasion() == ("1D", "evaded")
    table.skip()
    table.skip()
    assert evasion() == ("5D", "too-slow")
    table.end_round()
    assert evasion() == ("3D", "evaded")


@pytest.mark.parametrize("dexterity", ["1D", "2D", "2D+1"])
def test_a_declared_initiative_may_have_no_dice(duel, dexterity):
    table = duel(bo={"dexterity": dexterity}, bo_knows=["Haymaker"])
    table.start()
    table.let_off_declaring("Ann")
    table.declare("Bo", "haymaker")
    assert trial(table, "Ann", "turn-order", "Bo")["values"]["foe_initiative"] == "none"


def test_fighters_who_tie_both_act(duel):
    table = duel()
    table.start()
    first, second = (name for name, _ in table.order())
    table.roll(first, "heavy-strike", second, [4] * 3 + [4] * 4 + [4] * 3, defense="none")  # 16 against 12 is a wound.
    assert (table.turn["round"], table.current()) == (1, second)
    # The blow was struck before the fall, so it has all its damage dice.
    assert pools(table.roll(second, "heavy-strike", first, defense="none", difficulty=0))["damage"] == "4D"


@pytest.mark.parametrize(("damage", "outcome"), [(2, "unhurt"), (5, "mortally-wounded")])
def test_one_who_is_thrown_on_a_tie_strikes_from_their_feet(duel, damage, outcome):
    table = duel(bo={"brawl": "5D"}, ann_knows=["Throw"])
    table.start()
    table.declare("Ann", "throw", at="Bo")
    table.declare("Bo", "heavy-strike", at="Ann")
    # Both act at 3D. Damage of 8 or 20 meets a resistance of 9 or 6.
    dice = [4] * 3 + [damage] * 4 + [3 if damage == 2 else 2] * 3
    assert table.roll("Ann", "throw", "Bo", dice, defense="none")["outcome"] == outcome
    assert table.options("Bo", "Ann")["heavy-strike"]["refusal"] == ""
    assert pools(table.roll("Bo", "heavy-strike", "Ann", difficulty=0))["damage"] == "4D"


def test_wounds_and_stuns_leave_initiative_alone(duel):
    table = duel()
    table.set("Ann", wound="wounded", stunned=1)
    assert trial(table, "Ann", "turn-order", "Bo")["values"]["initiative"] == "3D"


def test_a_pinned_fighter_gets_up_only_once_free(duel):
    table = duel()
    table.set("Bo", footing="ground", held_by=table.id("Ann"), pinned=True)
    assert "get-up" not in [action["id"] for action in table.status("Bo")["actions"]]
    table.act("Bo", "released")
    assert "get-up" in [action["id"] for action in table.status("Bo")["actions"]]


def test_the_latest_block_stands(duel):
    table = duel()
    for face in (4, 3, 4):
        table.roll("Bo", "block", "Ann", [face] * 3 + [2] * 3)
    assert table.condition("Bo")["guard_total"] == 12


def test_a_knockdown_slows_the_next_round_only(duel):
    table = duel(bo_knows=["Kippup"])
    table.set("Bo", footing="ground")
    assert table.options("Bo", "Ann")["kippup"]["refusal"] == ""
    table.roll("Bo", "kippup")
    initiatives = []
    for _ in range(2):
        table.end_round()
        initiatives.append(table.roll("Bo", "turn-order")["values"]["initiative"])
    assert initiatives == ["2D", "3D"]


def test_a_dislocated_limb_and_its_resetting(duel):
    table = duel(bo={"dexterity": "4D"}, ann_knows=["Dislocate Limb"])
    table.roll("Ann", "dislocate-limb", "Bo", [4] * 3 + [3] * 4 + [4] * 3, defense="none")
    table.end_round()
    table.end_round()

    def strike():
        result = trial(table, "Bo", "heavy-strike", "Ann", foe_parry="none", difficulty=0)
        return result["values"]["initiative"], pools(result)["attack"], pools(result)["damage"]

    assert strike() == ("4D", "2D", "4D")
    table.act("Bo", "reset-limb")
    table.end_round()
    assert strike() == ("1D", "3D", "2D")
    table.end_round()
    assert (strike(), table.condition("Bo")["willpower_left"]) == (("4D", "3D", "2D"), 9)


def test_maka_wara_hurts_an_attacker_from_either_side(duel):
    # Brawling Parry 5D less Strength 3D is 2D: 10 against 6 wounds the attacker.
    table = duel(bo={"brawling_parry": "5D"}, bo_knows=["Maka Wara"])
    table.roll("Ann", "quick-strike", "Bo", [5] * 3 + [2] * 5 + [5, 5] + [2] * 3 + [2] * 3 + [5] * 3)
    assert (table.condition("Ann")["wound"], table.condition("Bo")["wound"]) == ("wounded", "unhurt")
    assert table.roll("Bo", "block", "Ann", [2] * 5 + [5, 5] + [5, 5] + [2] * 3)["outcome"] == "struck"
    assert table.condition("Ann")["wound"] == "wounded-twice"


def test_a_weapon_counts_until_it_is_knocked_away(duel):
    table = duel(bo={"carried_weapon": "5D"}, ann_knows=["Disarm"])

    def threat():
        block, resist = (trial(table, "Ann", each, "Bo") for each in ("block", "resist-damage"))
        return pools(block)["assault"], pools(resist)["harm"]

    assert threat() == ("3D+10", "5D")
    table.roll("Ann", "disarm", "Bo", [4] * 3 + [3] * 3)
    assert threat() == ("3D", "3D")


def test_a_force_point_doubles_dice_before_penalties_for_one_round(duel):
    table = duel({"brawl": "4D+1", "force_points": 1, "character_points": 5})
    table.set("Ann", wound="wounded")
    table.act("Ann", "force-point")
    result = table.roll("Ann", "heavy-kick", "Bo", foe_parry="none")
    assert (pools(result)["attack"], pools(result)["damage"]) == ("8D+2", "8D")
    table.end_round()
    assert badges(table, "Ann") == ["Wounded −1D", "FP 0"]


def test_character_points_are_offered_after_the_dice_with_their_chances(duel):
    table = duel({"character_points": 5})
    question = table.ask(
        "play", command=table.move("Ann", "quick-strike", "Bo"), answers=[{"total": 9}, {"total": 13}]
    )["waiting"]
    assert "Your total is 9, against 13." in flat(question["ask"])
    # Four short: a 4 or more at once, or else two dice that reach 4, which only 1+1, 1+2 and 2+1 do not.
    assert [option["chance"] for option in question["options"]] == pytest.approx([0, 33 / 36])


@pytest.mark.parametrize(("points", "outcome"), [(3, "wounded"), (2, "stunned"), (1, "blocked")])
def test_character_points_run_out_within_one_roll(duel, points, outcome):
    table = duel({"character_points": points})
    # 9 + 1 + 3 reaches the block of 13. Damage 9 against 9, and one more die of 4 if a point is left.
    dice = {1: [1], 2: [1, 3] + [3] * 6, 3: [1, 3] + [3] * 6 + [4]}[points]
    choose = {"attack_cp_spend": "yes", "damage_cp_spend": "yes"}
    result = table.roll("Ann", "quick-strike", "Bo", [3] * 3 + [4, 4, 5, *dice], choose=choose)
    assert f"your total is {10 if points == 1 else 13}." in result["summary"] + " ".join(map(flat, result["text"]))
    assert (result["outcome"], table.condition("Ann")["character_points_left"]) == (outcome, 0)


@pytest.mark.parametrize(
    ("program", "question", "inputs", "most"),
    [
        ("quick-strike", "attack", {"foe_parry": 40}, 2),
        ("skill-roll", "skill", {"difficulty": 40}, 2),
        ("block", "defense", {"foe_attack": 40}, 5),
        ("resist-damage", "soak", {"foe_damage": 40}, 5),
    ],
)
def test_the_most_character_points_on_one_roll(duel, program, question, inputs, most):
    table, choose = duel({"character_points": 9}), {f"{question}_cp_spend": "yes"}
    table.roll("Ann", program, "Bo", [2] * (3 + most), choose=choose, **inputs)
    assert table.condition("Ann")["character_points_left"] == 9 - most


@pytest.mark.slow
def test_every_roll_can_be_made_between_sample_foes(conkle):
    fight = Fight.between(conkle.game, conkle.programs(), [new_fighter(foe, foe["id"]) for foe in conkle.foes])
    changed = set()
    for seed, (program, (by, at)) in enumerate(product(conkle.programs(), permutations(fight.scene.combatants, 2))):
        after = fight.play(Move("roll", by, program, at), QuietRoller(RandomFaces(seed))).scene
        changed |= {name for values in after.stored_changes(fight.scene).values() for name in values}
    assert changed >= {"wound", "stuns", "footing", "held_by", "blind", "slowed", "broken_limbs", "broken_neck"}


def test_a_targets_force_point_doubles_their_resistance_but_not_the_stuns_that_knock_them_out(duel):
    table = duel(bo={"strength": "2D"})
    table.set("Bo", force=True, stuns=1)
    # Damage 3D + 1D = 12 against resistance 2D doubled = 12 is a stun: the second, for two dice of Strength.
    result = table.roll("Ann", "heavy-strike", "Bo", [3] * 3 + [3] * 4 + [3] * 4, foe_parry="none")
    assert (pools(result)["resistance"], result["outcome"]) == ("4D", "knocked-out")


def test_a_force_point_changes_the_roll_to_resist_maka_wara_but_not_its_damage(duel):
    table = duel(bo={"brawling_parry": "5D"}, bo_knows=["Maka Wara"])
    table.set("Ann", force=True)
    # Brawling Parry 5D less Strength 3D, against Strength doubled.
    hitting = pools(trial(table, "Ann", "quick-strike", "Bo", foe_parry="1"))
    blocking = pools(trial(table, "Bo", "block", "Ann", foe_attack="200"))
    assert (hitting["recoil_damage"], hitting["recoil_resistance"]) == ("2D", "6D")
    assert (blocking["riposte_damage"], blocking["riposte_resistance"]) == ("2D", "6D")


def test_a_tied_thug_who_is_killed_before_they_act_is_skipped(seat):
    table = seat(MEI, THUGS)
    table.start()
    for thug in ("Thug 1", "Thug 2"):
        table.declare(thug, "quick-strike", at="Mei")  # 2D + 3D
    table.declare("Mei", "heavy-kick", at="Thug 1")  # 5D - 1D
    # Damage 5D+1 = 26 against 4.
    assert table.roll("Mei", "heavy-kick", "Thug 1", [3] * 6 + [5] * 5 + [2] * 2, defense="none")["outcome"] == "killed"
    assert table.current() == "Thug 2"


def test_an_unnamed_foe_has_one_strength_and_blocks_with_fewer_dice_when_wounded(conkle):
    stats = {"strength": "5D", "brawling_parry": "4D"}
    ann, foe = (new_fighter(conkle.foes[0], name) | {"name": name, "stats": stats} for name in ("Ann", "Foe"))
    foe |= {"unnamed": True, "condition": {"wound": "wounded-twice"}}
    fight = Fight.between(conkle.game, conkle.programs(), [ann, foe])
    inputs = fight.exchange(Move("roll", "Ann", "heavy-strike", "Foe")).own_filling().inputs()
    assert (inputs["foe_parry"], inputs["foe_strength"]) == ("2D", "5D")
    assert {spec["name"]: spec.get("foe_stat") for spec in conkle.inputs}["foe_strength"] == "strength"


def test_an_authors_own_block_evasion_and_missile_need_no_fight_keys(make_project):
    own = {
        "cross-guard": "kind: block\ntags: [abort]\nstats: {xp: 1, initiative: +4D, move: +0 m, willpower: 1}",
        "lean-away": "kind: evasion\ntags: [abort]\nstats: {xp: 1, initiative: +1D, move: 2 m (fixed)}",
        "dart": "kind: throw\ntags: [ranged]\nstats: {xp: 1, initiative: +0, attack: +0, damage: +0, move: +0 m}",
    }
    files = {
        f"rules-data/conkle/maneuvers/{key}.yaml": f"name: {key}\ntext: Ours.\n{rest}\n" for key, rest in own.items()
    }
    system = load(make_project(files, ["conkle"]), try_odds=False).systems["conkle"]
    stats = {"dexterity": "3D", "dodge": "5D"}
    table = Table(system, [{"system": "conkle", "name": each, "stats": stats, "maneuvers": list(own)} for each in "AB"])
    assert allowed(table, "A", "heavy-kick", "B").keys() == {"block", "cross-guard", "lean-away", "none"}
    assert trial(table, "A", "heavy-kick", "B", [], defense="lean-away")["outcome"] == "stopped-short"
    assert pools(table.roll("A", "heavy-kick", "B", [2] * 5 + [4] * 3, defense="cross-guard"))["block"] == "3D"
    assert list(allowed(table, "A", "dart", "B")) == ["dodge", "none"]
    table.roll("A", "dart", "B", [2] * 4 + [3] * 5)
    assert badges(table, "B") == ["Block 12", "Dodge 15", "WP 7"]


def test_missile_deflection_meets_the_one_attack_roll_and_lasts_the_turn(make_project):
    dart = "kind: throw\ntags: [ranged]\nstats: {xp: 1, initiative: +0, attack: +0, move: +0 m}"
    files = {"rules-data/conkle/maneuvers/dart.yaml": f"name: Dart\ntext: Ours.\n{dart}\n"}
    system = load(make_project(files, ["conkle"]), try_odds=False).systems["conkle"]
    fighter = {"system": "conkle", "stats": {"brawl": "3D"}, "maneuvers": ["Dart", "Missile Deflection"]}
    table = Table(system, [fighter | {"name": name} for name in "AB"])
    # An attack of 6 against Dexterity 4D. A rock takes a margin of 11, and an arrow 18.
    assert table.roll("A", "dart", "B", [2] * 3 + [4] * 4, defense="missile-deflection")["outcome"] == "landed"
    catch = [2] * 3 + [4, 4, 4, 5]
    assert table.roll("A", "dart", "B", catch, defense="none")["outcome"] == "blocked"
    assert table.roll("A", "dart", "B", catch, defense="none", your_missile="arrow")["outcome"] == "landed"
    assert badges(table, "B") == ["Catching missiles", "WP 9"]
    table.end_round()
    assert table.roll("A", "dart", "B", [2] * 3, defense="none")["outcome"] == "landed"


def test_one_who_interrupts_turns_on_the_attacker_as_the_chances_assume(seat):
    table = seat(MEI, THUGS)
    table.start()
    table.declare("Thug 1", "heavy-kick", at="Mei")
    table.declare("Thug 2", "heavy-kick", at="Mei")
    table.declare("Mei", "quick-strike", at="Thug 2")
    table.play(table.move("Thug 1", "heavy-kick", "Mei", defense="interrupt"))
    assert [move["at"] for move in table.turn["declared"][table.id("Mei")]] == [table.id("Thug 1")]


def test_one_who_declares_nothing_may_abort_but_not_attack(seat):
    table = seat(MEI, THUGS)
    table.start()
    table.declare("Thug 1")
    table.let_off_declaring("Thug 2")
    table.declare("Mei", "heavy-kick", at="Thug 1")
    assert table.options("Thug 1", "Mei")["quick-strike"]["refusal"] == "Thug 1 declared nothing."
    assert (table.current(), table.options("Thug 2", "Mei")["quick-strike"]["refusal"]) == ("Thug 2", "")
    assert list(allowed(table, "Mei", "heavy-kick", "Thug 1")) == ["block", "none"]


def test_a_last_blow_overlooks_the_felling_but_not_a_pin_that_already_held(seat):
    plain = {"stats": {"strength": "3D", "dexterity": "3D"}}
    table = seat({"name": "Ann", **plain}, {"name": "Bo", "side": "foes", **plain}, LAU)
    table.start()
    table.set("Bo", held_by=table.id("Lau"), pinned=True)
    # 16 against 12 is a wound, which fells Bo and takes his actions.
    table.roll("Ann", "heavy-strike", "Bo", [4] * 3 + [4] * 4 + [4] * 3, defense="none")
    refusals = {key: each["refusal"] for key, each in table.options("Bo", "Lau").items()}
    assert (refusals["heavy-strike"], refusals["break-hold"]) == (
        "You are pinned, and can only try to break the hold.",
        "",
    )


def test_the_chances_against_an_unasked_foe_allow_for_their_interrupt(duel):
    table = duel()
    table.start()
    table.declare("Ann", "heavy-kick", at="Bo")
    table.declare("Bo", "quick-strike", at="Ann")
    # Ann takes the blow rather than abort her kick, which then comes if she is at most stunned, and meets no block.
    first = table.system.programs()["quick-strike"], table.form("Bo", "quick-strike", "Ann", "none")["inputs"]
    blow = exact_odds(*first)["outcomes"]
    sound, stunned = (table.chances("Ann", "heavy-kick", "Bo", "none", dice_lost=lost)["success"] for lost in (0, 1))
    unasked = table.chances("Ann", "heavy-kick", "Bo", "unasked")
    assert unasked["interrupted"]
    first, second, *_ = table.answers("Ann", "heavy-kick", "Bo").values()
    assert [(each["move"]["defense"], each["usual"]) for each in (first, second)] == [
        ("interrupt", False),
        ("block", True),
    ]
    assert unasked["success"] == pytest.approx((blow["miss"] + blow["unhurt"]) * sound + blow["stunned"] * stunned)


def test_the_target_spends_points_on_a_block_and_has_the_rest_for_resistance(duel):
    table = duel(bo={"character_points": 3})
    spending = {"block_cp_own_spend": "yes", "resistance_cp_own_spend": "yes"}
    # 12 against a block of 6 + 2 + 4 still hits. Damage 16 against 12 is a wound, and against 12 + 1 a stun.
    dice = [4] * 3 + [2] * 3 + [2, 4] + [4] * 4 + [4] * 3 + [1]
    result = table.roll("Ann", "heavy-strike", "Bo", dice, choose=spending | {"block_cp_own_again": "yes,no"})
    assert result["outcome"] == "stunned"
    assert (table.condition("Bo")["character_points_left"], table.condition("Bo")["guard_total"]) == (0, 12)


@pytest.mark.parametrize("attack", ["heavy-strike", "iron-broom"])
def test_the_mean_of_a_block_that_a_point_may_raise(duel, attack):
    table = duel(ann={"brawl": "1D+90"}, bo={"character_points": 1, "armor": "90"}, ann_knows=["Iron Broom"])
    fight = Fight.between(table.system.game, table.system.programs(), table.fighters)
    move = Move("roll", table.id("Ann"), attack, table.id("Bo"), inputs={"wild_die": "off"})
    means = mean_changes(fight, move, {"block_cp_own_spend": "yes"})[table.id("Bo")]
    assert (means["guard_total"], means["character_points_left"]) == pytest.approx((4 * 3.5, -1))


def test_no_force_point_follows_a_character_point_in_one_turn(duel):
    table = duel(bo={"character_points": 1, "force_points": 1})
    table.roll("Ann", "heavy-strike", "Bo", [3] * 3 + [2] * 3 + [5], choose={"block_cp_own_spend": "yes"})
    assert table.options("Bo", "Ann")["force-point"]["refusal"] == "You have spent a Character Point this turn."
    table.end_round()
    assert not table.options("Bo", "Ann")["force-point"]["refusal"]


def test_an_authors_own_steps_never_let_the_target_spend_one_point_twice(make_project):
    cases = {
        "untold": ("{use: attack}, {use: damage}", []),
        "on-block": ("{use: attack, with: {foe_spent: 0}}, {use: damage}", ["block_cp_own_spend"]),
        "on-damage": ("{use: attack}, {use: damage, with: {foe_spent: block_cp_points}}", ["resistance_cp_own_spend"]),
    }
    files = {
        f"rules-data/conkle/maneuvers/{key}.yaml": f"name: {key}\ntext: Ours.\nkind: kick\nstats: {{xp: 1}}\n"
        f"steps: [{{use: declare}}, {steps}, {{outcome_of: wound}}]"
        for key, (steps, _) in cases.items()
    }
    programs = load(make_project(files, ["conkle"]), try_odds=False).systems["conkle"].programs()
    inputs = {"brawl": "1D+50", "strength": "1D+50", "foe_character_points_left": 1, "wild_die": "off"}
    spending = {"block_cp_own_spend": "yes", "resistance_cp_own_spend": "yes"}
    for key, (_, questions) in cases.items():
        assert list(program_roll(programs[key], inputs, seed=1, choose=spending)["choices"]) == questions


@pytest.mark.parametrize(
    ("points", "defense", "is_asked"), [(1, "block", True), (0, "block", False), (1, "unasked", False)]
)
def test_only_a_target_who_is_asked_and_has_points_is_offered_them(duel, points, defense, is_asked):
    table = duel(ann={"brawl": "3D+30"}, bo={"character_points": points})
    waiting = table.ask("play", command=table.move("Ann", "heavy-strike", "Bo", defense=defense), seed=1).get("waiting")
    assert (waiting and (waiting["choice"], waiting["by"])) == (("block_cp_own_spend", "foe") if is_asked else None)


def test_lost_actions_set_by_hand_last_a_round_unless_the_gm_says_otherwise(duel):
    rounds = {field["name"]: field["rounds"] for field in duel().status("Bo")["fields"]}
    assert (rounds["reeling"], rounds["wound"]) == (1, 0)


def test_the_log_tells_what_ends_with_the_round_but_not_for_the_defeated(seat):
    table = seat(MEI, THUGS)
    table.start()
    table.set("Thug 2", rounds=1, stunned=1)
    table.set("Thug 2", wound="killed")
    blocked = table.roll("Mei", "heavy-strike", "Thug 1", [2] * 5 + [4] * 3)["line"]
    assert blocked["changes"][0]["text"].startswith("Block 12 (this round) · ")
    assert blocked["moment"] == "Round 1" != table.view()["moment"]  # The abort took the round's last action.
    (told,) = blocked["time_changes"]
    assert (told["name"], told["text"].rpartition(" · ")[2]) == ("Thug 1", "Ended: Block 12")


def test_a_side_is_the_same_whatever_its_capitals(seat):
    table = seat(MEI, LAU | {"side": "Party"}, THUGS | {"count": 1})
    table.start()
    assert table.ask("page", by=table.id("Mei"))["choice"]["targets"] == [table.fighters[2]["id"]]
    table.set(table.fighters[2]["name"], wound="killed")
    assert table.view()["winner"] == "party"
