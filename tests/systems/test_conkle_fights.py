"""Conkle's fighters: a scripted fight worked out by hand, holds from both sides, and points spent after the dice."""

from itertools import permutations, product

import pytest

from brawl_game import Table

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
def seat(book):
    def seat(*characters):
        return Table(book.systems["conkle"], [{"system": "conkle", **each} for each in characters])

    return seat


@pytest.fixture
def duel(seat):
    """Ann and Bo, with 3D in everything unless told otherwise."""

    def duel(ann=(), bo=(), ann_knows=(), bo_knows=()):
        plain = {"strength": "3D", "dexterity": "3D"}
        return seat(
            {"name": "Ann", "stats": plain | dict(ann), "maneuvers": list(ann_knows)},
            {"name": "Bo", "stats": plain | dict(bo), "maneuvers": list(bo_knows)},
        )

    return duel


def badges(table, who):
    return table.status(who)["badges"]


def pools(result):
    return {step["name"]: step["pool"] for step in result["steps"] if "pool" in step}


def offered(table, by, at):
    return [offer["id"] for offer in table.ask("offers", by, at)]


def success(table, by, program, at, **inputs):
    return table.ask("odds", by, at, program, inputs=inputs)["success"]


def test_a_fight_of_two_against_two(seat):
    table = seat(MEI, LAU, THUGS)
    table.move()

    # Round 1. Initiative is Dexterity + the maneuver's, less 1D for a second action, and the lowest goes first.
    table.declare("Mei", "flying-kick", "quick-strike")  # 5D + 0 - 1D, then 5D + 3D - 1D
    table.declare("Lau", "throw")  # 3D + 0
    table.declare("Thug 1", "heavy-strike")  # 2D + 0
    table.declare("Thug 2", "block")  # 2D + 4D
    assert table.order() == [("Thug 1", "2D"), ("Lau", "3D"), ("Mei", "4D"), ("Thug 2", "6D"), ("Mei", "7D")]

    # 15 against Mei's block of 5D - 1D = 8. Damage 2D + 1D = 12 against 3D+1 = 10: a margin of 2.
    table.roll("Thug 1", "heavy-strike", "Mei", [5] * 3 + [2] * 4 + [4] * 3 + [3] * 3)
    assert badges(table, "Mei") == ["Stunned −1D", "1 stun", "2 actions −1D"]
    # 16 against 9. Damage 4D + 1D = 10 against 2D = 10: a stun, and any throw knocks down.
    table.roll("Lau", "throw", "Thug 1", [4] * 4 + [3] * 3 + [2] * 5 + [5] * 2)
    assert badges(table, "Thug 1") == ["Stunned −1D", "1 stun", "On the ground"]
    # Thug 2 interrupts to block: 12, against Mei's 5D - 1D - 1D = 9.
    table.roll("Thug 2", "block", "Mei", [4] * 3 + [3] * 3)
    # 5D + 1D - 1D - 1D = 16 against that same 12. Damage 4D+1 = 13 against 8: a margin of 5.
    kick = table.roll("Mei", "flying-kick", "Thug 2", [4] * 4 + [3] * 4 + [4] * 2)
    assert kick["values"]["block"] == 12
    assert badges(table, "Thug 2")[:3] == ["Wounded −1D", "Loses actions", "On the ground"]
    assert "Aerial" in badges(table, "Mei")
    for _ in range(3):  # The wounded thug's place is passed over.
        table.move(next=True)
    assert (table.current(), table.turn["title"]) == ("Mei", "Round 1 · second pass")
    # 3D = 15 against 12. Damage 3D+1 = 13 against 6: a margin of 7, and a second wound.
    table.roll("Mei", "quick-strike", "Thug 2", [5] * 3 + [4] * 3 + [3] * 2)
    table.end_round()

    # Round 2. Stuns still cost a die; the Block's bonus has begun; postures, blocks and extra actions are over.
    assert badges(table, "Mei") == ["Stunned −1D", "1 stun"]
    assert badges(table, "Thug 2") == ["Wounded twice −2D", "On the ground", "Initiative +2D"]
    table.act("Thug 2", "get-up")
    table.declare("Thug 1", "heavy-kick")  # 2D - 1D - 3D on the ground
    table.declare("Thug 2", "quick-strike")  # 2D + 3D + 2D for the Block - 2D for the knockdown
    table.declare("Lau", "pin")  # 3D - 1D
    table.declare("Mei", "choke-hold")  # 5D - 1D
    assert table.order() == [("Thug 1", "−2D"), ("Lau", "2D"), ("Mei", "4D"), ("Thug 2", "5D")]
    # 3D + 1D - 1D = 15 against 6. Damage 2D + 2D - 3D = 5 against 12.
    assert table.roll("Thug 1", "heavy-kick", "Lau", [5] * 3 + [2] * 3 + [5] + [3] * 4)["outcome"] == "unhurt"
    # 12 against 3D - 1D = 6. Damage 4D + 2D = 7 against 10.
    table.roll("Lau", "pin", "Thug 1", [3] * 4 + [3] * 2 + [2, 1, 1, 1, 1, 1] + [5] * 2)
    assert badges(table, "Lau") == ["WP 9"]
    assert badges(table, "Thug 1")[-2:] == ["Held by Lau", "Pinned"]
    # 5D - 1D = 12 against 3D - 2D = 4.
    table.roll("Mei", "choke-hold", "Thug 2", [3] * 4 + [4])
    table.end_round()

    # Round 3. The stuns have worn off but stay on the tally.
    assert badges(table, "Mei") == ["1 stun"]
    assert badges(table, "Thug 2") == ["Wounded twice −2D", "Held by Mei", "Choked 1 turn"]
    assert offered(table, "Thug 1", "Lau")[0] == "break-hold"
    assert "break-hold" not in offered(table, "Thug 1", "Mei")
    # 2D = 10 against 4D + 3D = 14. That was this round's contest, so Lau goes straight to damage, and pays nothing.
    assert table.roll("Thug 1", "break-hold", "Lau", [5] * 2 + [2] * 7)["outcome"] == "still-held"
    # 4D + 1D = 10 against 8: a second stun, on Strength 2D.
    assert table.roll("Lau", "pin", "Thug 1", [2] * 5 + [4] * 2)["outcome"] == "knocked-out"
    assert (table.status("Thug 1")["out"], badges(table, "Lau")) == (True, ["WP 9"])
    # Strength 2D - 2D leaves Thug 2 no dice to struggle with, and 2D cannot fall short of turn 2.
    assert table.roll("Mei", "choke-hold", "Thug 2", [2] * 3)["outcome"] == "choking"
    table.end_round()

    # Round 4. A roll of 2 is less than turn 3.
    assert table.roll("Mei", "choke-hold", "Thug 2", [2] * 3 + [1, 1])["outcome"] == "choked-out"
    assert table.status("Thug 2")["out"]

    for who in ("Mei", "Lau", "Thug 1", "Thug 2"):
        table.act(who, "quarter-hour")
    assert [badges(table, who) for who in ("Mei", "Lau", "Thug 1", "Thug 2")] == [[], [], [], ["Wounded twice −2D"]]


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
    table.roll("Ann", "resist-damage", "Bo", [1, 1, 1], foe_damage=damage, wild_die="off")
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
    assert (badges(table, "Ann"), badges(table, "Bo")) == (["Crouching", "WP 9"], [])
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


def test_the_dying_keep_a_turn_for_their_survival_roll_and_the_dead_do_not(duel):
    table = duel()
    table.move()
    for wound, takes_turns in (("mortally-wounded", {"Ann", "Bo"}), ("killed", {"Ann"})):
        table.set("Bo", wound=wound)
        assert {table.move(next=True) and table.current() for _ in range(4)} == takes_turns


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
    escapes = table.ask("odds", "Ann", "Bo", hold)["outcomes"]["escaped"]
    for roll in ["break-hold", *(name.lower().replace(" ", "-") for name in training)]:
        assert success(table, "Bo", roll, "Ann") == pytest.approx(escapes, abs=1e-9), roll


def test_a_hold_ends_when_the_holder_is_unconscious(duel):
    table = duel(ann_knows=["Joint Lock"])
    table.roll("Ann", "joint-lock", "Bo", [4] * 4 + [2] * 3 + [2] * 4 + [5] * 3)
    assert badges(table, "Bo") == ["Held by Ann", "In a Joint Lock"]
    # Striking from the lock costs 1 Willpower. Damage 20 against 9 is a margin of 11.
    table.roll("Bo", "heavy-strike", "Ann", [4] * 3 + [2] * 3 + [5] * 4 + [3] * 3)
    assert (badges(table, "Ann"), badges(table, "Bo")) == (["Incapacitated", "On the ground"], ["WP 9"])


@pytest.mark.parametrize(
    ("maneuver", "condition", "typed"),
    [
        ("heavy-strike", {}, {}),
        ("heavy-strike", {"wound": "wounded", "stunned": 1, "actions": 2}, {"foe_parry": "2D"}),
        ("heavy-strike", {"out_cold": True}, {"foe_parry": "none"}),
        ("heavy-kick", {"guard": "kicks"}, {"foe_parry": "9D"}),
        ("heavy-strike", {"guard": "kicks", "guard_total": 30}, {"foe_parry": "3D"}),
        ("grapple", {"guard": "grabs"}, {"foe_parry": "2D"}),
        ("foot-sweep", {}, {"foe_breakfall": "4D"}),
        ("axe-kick", {"posture": "ground-fighting"}, {"foe_posture": "ground-fighting"}),
        ("heavy-strike", {"force": True}, {"foe_parry": "10D", "foe_strength": "4D"}),
    ],
)
def test_a_target_gives_the_odds_of_their_numbers_typed(duel, odds, maneuver, condition, typed):
    bo = {"strength": "2D", "dexterity": "4D", "brawling_parry": "5D", "armor": "1D"}
    table = duel(bo=bo, bo_knows=["Breakfall"])
    table.set("Bo", **condition)
    numbers = {"strength": "3D", "foe_parry": "5D", "foe_strength": "2D", "foe_armor": "1D"}
    assert table.ask("odds", "Ann", "Bo", maneuver) == odds(f"conkle/{maneuver}", **numbers | typed)


@pytest.mark.parametrize("footing", ["standing", "rising", "ground"])
@pytest.mark.parametrize("knows", [[], ["Kippup"], ["Breakfall"], ["Ground Fighting"]])
@pytest.mark.slow
def test_a_fighters_initiative_is_the_same_as_actor_and_as_foe(duel, footing, knows):
    table = duel({"dexterity": "7D+1"}, ann_knows=knows)
    table.set("Ann", footing=footing, actions=2, blocked=True)
    own = table.ask("roll", "Ann", "Bo", "turn-order")["values"]["initiative"]
    assert table.ask("roll", "Bo", "Ann", "turn-order")["values"]["foe_initiative"] == own


def test_an_interrupt_must_beat_the_maneuver_that_the_target_declared(duel):
    table = duel(ann_knows=["Evasion"])  # Her Evasion is at 5D.

    def evasion():
        result = table.ask("roll", "Ann", "Bo", "evasion")
        return result["values"]["foe_initiative"], result["outcome"]

    table.move()
    assert evasion() == ("3D", "evaded")
    table.declare("Bo", "quick-strike")
    assert evasion() == ("6D", "too-slow")
    table.declare("Bo")
    assert evasion() == ("3D", "evaded")
    table.declare("Bo", "heavy-kick", "quick-strike")  # 2D and 6D, each less 1D for the second action.
    assert evasion() == ("1D", "evaded")
    table.move(goto=2)
    assert evasion() == ("5D", "too-slow")
    table.end_round()
    assert evasion() == ("3D", "evaded")


@pytest.mark.parametrize("dexterity", ["1D", "2D", "2D+1"])
def test_a_declared_initiative_may_have_no_dice(duel, dexterity):
    table = duel(bo={"dexterity": dexterity}, bo_knows=["Haymaker"])
    table.move()
    table.declare("Bo", "haymaker")
    assert table.ask("roll", "Ann", "Bo", "turn-order")["values"]["foe_initiative"] == "none"


def test_fighters_who_tie_both_act(duel):
    table = duel()
    table.move()
    first, second = (name for name, _ in table.order())
    table.roll(first, "heavy-strike", second, [4] * 3 + [2] * 3 + [4] * 4 + [4] * 3)  # 16 against 12 is a wound.
    table.move(next=True)
    assert (table.turn["round"], table.current()) == (1, second)


def test_wounds_and_stuns_leave_initiative_alone(duel):
    table = duel()
    table.set("Ann", wound="wounded", stunned=1)
    assert table.ask("roll", "Ann", "Bo", "turn-order")["values"]["initiative"] == "3D"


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
    assert offered(table, "Bo", "Ann")[0] == "kippup"
    table.roll("Bo", "kippup")
    initiatives = []
    for _ in range(2):
        table.end_round()
        initiatives.append(table.roll("Bo", "turn-order")["values"]["initiative"])
    assert initiatives == ["2D", "3D"]


def test_a_dislocated_limb_and_its_resetting(duel):
    table = duel(bo={"dexterity": "4D"}, ann_knows=["Dislocate Limb"])
    table.roll("Ann", "dislocate-limb", "Bo", [4] * 3 + [2] * 4 + [3] * 4 + [4] * 3)
    table.end_round()
    table.end_round()

    def strike():
        result = table.ask("roll", "Bo", "Ann", "heavy-strike", inputs={"foe_parry": "none", "difficulty": 0})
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
    assert (table.condition("Ann")["wound"], badges(table, "Bo")) == ("wounded", [])
    assert table.roll("Bo", "block", "Ann", [2] * 5 + [5, 5] + [5, 5] + [2] * 3)["outcome"] == "struck"
    assert table.condition("Ann")["wound"] == "wounded-twice"


def test_a_weapon_counts_until_it_is_knocked_away(duel):
    table = duel(bo={"carried_weapon": "5D"}, ann_knows=["Disarm"])

    def threat():
        block, resist = (table.ask("roll", "Ann", "Bo", each) for each in ("block", "resist-damage"))
        return pools(block)["assault"], pools(resist)["harm"]

    assert threat() == ("3D+10", "5D")
    table.roll("Ann", "disarm", "Bo", [4] * 3 + [3] * 3)
    assert threat() == ("3D", "3D")


def test_a_force_point_doubles_dice_before_penalties_for_one_round(duel):
    table = duel({"brawl": "4D+1", "force_points": 1, "character_points": 5})
    table.set("Ann", wound="wounded")
    table.act("Ann", "force-point")
    result = table.ask("roll_asking", "Ann", "Bo", "heavy-kick", inputs={"foe_parry": "none"})
    assert (pools(result)["attack"], pools(result)["damage"]) == ("8D+2", "8D")
    table.end_round()
    assert badges(table, "Ann") == ["Wounded −1D", "FP 0"]


def test_character_points_are_offered_after_the_dice_with_their_chances(duel):
    table = duel({"character_points": 5})
    question = table.ask("roll_by_hand", "Ann", "Bo", "quick-strike", choose={}, answers=[{"total": 9}, {"total": 13}])
    # Four short: a 4 or more at once, or else two dice that reach 4, which only 1+1, 1+2 and 2+1 do not.
    assert [option["chance"] for option in question["options"]] == pytest.approx([0, 33 / 36])


@pytest.mark.parametrize(("points", "outcome"), [(3, "wounded"), (2, "stunned"), (1, "blocked")])
def test_character_points_run_out_within_one_roll(duel, points, outcome):
    table = duel({"character_points": points})
    # 9 + 1 + 3 reaches the block of 13. Damage 9 against 9, and one more die of 4 if a point is left.
    dice = {1: [1], 2: [1, 3] + [3] * 6, 3: [1, 3] + [3] * 6 + [4]}[points]
    choose = {"attack_cp_spend": "yes", "damage_cp_spend": "yes"}
    result = table.ask("roll", "Ann", "Bo", "quick-strike", dice=[3] * 3 + [4, 4, 5, *dice], choose=choose)
    table.apply(result["event"])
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
    table.apply(table.ask("roll", "Ann", "Bo", program, inputs=inputs, dice=[2] * (3 + most), choose=choose)["event"])
    assert table.condition("Ann")["character_points_left"] == 9 - most


@pytest.mark.slow
def test_every_roll_can_be_made_and_applied_between_sample_foes(book, seat):
    system = book.systems["conkle"]
    keys = ("name", "style", "stats", "maneuvers")
    table = seat(*({key: foe[key] for key in keys} for foe in system.game["foes"]))
    pairs = list(permutations((fighter["name"] for fighter in table.fighters), 2))
    assert len(pairs) == 20
    changed = set()
    for seed, (program, (by, at)) in enumerate(product(system.programs(), pairs)):
        event = table.apply(table.ask("roll", by, at, program, seed=seed)["event"])
        changed |= {name for values in event["set"].values() for name in values}
        assert table.status(at)["faults"] == []
        table.apply(event, "before")
    assert all(fighter["condition"] == {} for fighter in table.fighters)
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
    hitting = pools(table.ask("roll", "Ann", "Bo", "quick-strike", inputs={"foe_parry": "1"}))
    blocking = pools(table.ask("roll", "Bo", "Ann", "block", inputs={"foe_attack": "200"}))
    assert (hitting["recoil_damage"], hitting["recoil_resistance"]) == ("2D", "6D")
    assert (blocking["riposte_damage"], blocking["riposte_resistance"]) == ("2D", "6D")
