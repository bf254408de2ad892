"""WEG fighters: a scripted fight worked out by hand, Character Points, and contests from either side."""

import itertools
import json

import pytest
from icepool import d6

from brawl_game import Table
from fightbook.engine.odds.exact import odds as program_odds
from fightbook.engine.rolling.run import roll as roll_program
from fightbook.engine.worker import answer

DARA = {
    "name": "Dara",
    "stats": {"martial_arts": "6D", "strength": "3D", "reaction_skill": "5D", "perception": "4D", "force_points": 1},
}
BO = {"name": "Bo", "stats": {"martial_arts": "5D", "strength": "4D", "reaction_skill": "4D", "perception": "2D"}}
THUG = {
    "name": "Thug",
    "side": "foes",
    "stats": {"martial_arts": "4D", "trained": False, "strength": "2D", "reaction_skill": "3D", "perception": "1D"},
}
GUARD = {
    "name": "Guard",
    "side": "foes",
    "stats": {"strength": "3D", "reaction_skill": "4D", "armor": "1D", "melee_combat": "4D", "weapon_damage": "1D"},
}


@pytest.fixture
def weg(book):
    return book.systems["weg"]


def table_of(weg, *characters):
    return Table(weg, [{"system": "weg", **character} for character in characters])


def with_stats(character, **stats):
    return character | {"stats": character["stats"] | stats}


def has(table, who, **expected):
    assert {name: table.condition(who)[name] for name in expected} == expected


def offered(table, by, at):
    return [offer["id"] for offer in table.ask("offers", by, at)]


def buttons(table, who):
    return [action["id"] for action in table.status(who)["actions"]]


def said(result):
    return " ".join("".join(part["text"] for part in sentence) for sentence in result["text"])


def test_three_rounds_of_two_against_two(weg):
    table = table_of(weg, DARA, BO, THUG, GUARD)

    # Round 1. Dara declares two actions, so 6D - 1D. The Thug's parry is his second action, so 3D - 1D.
    # 15 beats 6. Damage 3D + 1D = 8 against 2D = 6 is 2 over: a stun.
    table.act("Dara", "another-action")
    assert table.roll("Dara", "punch", "Thug", [3] * 5 + [3, 3] + [2] * 4 + [3, 3])["outcome"] == "stunned"
    has(table, "Thug", stunned=1, stuns=1, parry_total=6, other_actions=1, out_cold=False)
    assert table.status("Thug")["badges"] == ["Stunned −1D", "1 stun", "Parry 6", "2 actions −1D"]

    # The Thug punches at 4D, less the stun and the parry: 2D = 8. Bo parries at 4D - 1D = 9, and may counter.
    assert table.roll("Thug", "punch", "Bo", [4, 4] + [3] * 3)["outcome"] == "parried"
    assert offered(table, "Bo", "Thug")[0] == "counterattack"
    # Bo counters at 5D - 1D = 8, against the standing 6. Damage 4D + 1D = 10 against 10 is a second stun,
    # and two stuns equal the Thug's two dice of Strength.
    assert table.roll("Bo", "counterattack", "Thug", [2] * 4 + [2] * 5 + [5, 5])["outcome"] == "stunned"
    has(table, "Thug", stunned=2, stuns=2, out_cold=True, posture="ground")
    assert table.status("Thug")["out"]
    assert "counterattack" not in offered(table, "Bo", "Thug")

    # The Guard swings at 4D = 8, +10 against Bo's bare-handed 9. Damage 3D + 1D = 16 against 4D = 12: wounded.
    assert table.roll("Guard", "weapon-attack", "Bo", [2] * 4 + [4] * 4 + [3] * 4)["outcome"] == "wounded"
    has(table, "Bo", wound="wounded", posture="ground", reeling=True)
    assert table.status("Bo")["out"]

    # Dara's 5D = 20 reaches Moderate, and the Guard's 4D - 1D = 9, +5 for his weapon.
    assert table.roll("Dara", "disarm", "Guard", [4] * 5 + [3] * 3)["outcome"] == "disarmed"
    has(table, "Guard", disarmed=True, parry_total=14)
    assert "weapon-attack" not in offered(table, "Guard", "Bo")

    # Round 2. The stuns last through it. Bo gets up for nothing, and holds the Guard at 5D - 1D = 16 against
    # 4D - 1D = 9. His grip is 4D - 1D = 9, and the Guard's struggle 3D - 1D (the parry) = 8.
    table.end_round()
    has(table, "Thug", stunned=2)
    has(table, "Dara", actions=1)
    has(table, "Guard", parry_total=0, other_actions=0)
    table.act("Bo", "get-up")
    has(table, "Bo", posture="standing", other_actions=0, reeling=False)
    assert table.roll("Bo", "hold-grapple", "Guard", [4] * 4 + [3] * 3 + [3] * 3 + [4, 4])["outcome"] == "held"
    has(table, "Guard", held_by="Bo")

    # A Force Point makes Dara's skill 12D. The captive can't parry. Damage 6D + 2D = 16 against 3D + 1D armor = 12.
    hit = table.roll("Dara", "elbow-smash", "Guard", [2] * 12 + [2] * 8 + [3] * 4, force_point=True)
    assert hit["outcome"] == "wounded"
    has(table, "Dara", force=True, force_points_left=0, dark_side_points=0)

    # Round 3. The Guard struggles at 3D - 1D = 10 against Bo's 4D - 1D = 9.
    table.end_round()
    has(table, "Thug", stunned=0, stuns=2, out_cold=True)
    has(table, "Dara", force=False)
    assert offered(table, "Guard", "Bo")[0] == "break-free"
    assert "break-free" not in offered(table, "Guard", "Dara")
    assert table.roll("Guard", "break-free", "Bo", [3] * 3 + [5, 5])["outcome"] == "freed"
    has(table, "Guard", held_by="none", wound="wounded")

    # Dara's 6D = 24 beats 4D - 1D (wound) - 1D (reaction) = 6: a second wound. Bo's 4D = 20 then makes it a third.
    assert table.roll("Dara", "instant-wound", "Guard", [4] * 6 + [3, 3])["outcome"] == "wounded-twice"
    assert table.roll("Bo", "instant-wound", "Guard", [5] * 4)["outcome"] == "incapacitated"
    has(table, "Guard", wound="incapacitated")

    for who in ("Bo", "Thug"):
        table.act(who, "short-rest")
    has(table, "Thug", stuns=0, out_cold=False, posture="standing")
    assert table.status("Bo")["badges"] == ["Wounded −1D"]


def test_sides_roll_their_best_perception_and_take_actions_in_passes(weg):
    # The Guard's 3D+40 is beyond the reach of Dara's 4D, but for a long run of sixes.
    table = table_of(weg, DARA, BO, THUG, with_stats(GUARD, perception="3D+40"))
    table.act("Dara", "another-action")
    table.move()
    assert [name for name, _ in table.order()] == ["Thug", "Guard", "Dara", "Bo", "Dara"]
    assert int(table.order()[0][1]) >= 43
    table.end_round()
    assert [name for name, _ in table.order()] == ["Thug", "Guard", "Dara", "Bo"]


def test_getting_up(weg):
    table = table_of(weg, DARA, THUG, GUARD)
    table.roll("Dara", "instant-knockdown", "Thug", [3] * 6, foe_parry="none")
    table.roll("Dara", "foot-sweep", "Guard", [3] * 6, foe_parry="none")
    assert "get-up" not in buttons(table, "Thug")
    assert not {"get-up", "get-up-now"} & {*buttons(table, "Guard")}
    table.act("Thug", "get-up-now")
    has(table, "Thug", posture="standing", other_actions=1)
    table.end_round()
    assert "get-up" in buttons(table, "Guard")


def test_a_mortal_wound_is_rolled_against_the_rounds_so_far(weg):
    table = table_of(weg, BO | {"condition": {"wound": "mortally-wounded"}})
    for _ in range(2):
        assert table.status("Bo")["due"] == ["survival-roll"]
        assert table.roll("Bo", "survival-roll", dice=[1, 1])["outcome"] == "survives"
        table.end_round()
    assert table.roll("Bo", "survival-roll", dice=[1, 1])["outcome"] == "dies"
    has(table, "Bo", wound="killed")
    assert table.status("Bo")["due"] == []


def test_a_numbed_arm_drops_its_weapon_and_recovers(weg):
    table = table_of(weg, DARA, GUARD)
    table.roll("Dara", "nerve-punch", "Guard", [5] * 6 + [1, 1, 1], foe_parry="none")
    for _ in range(3):
        has(table, "Guard", numb_arm=True, disarmed=True, out_cold=False)
        table.end_round()
    has(table, "Guard", numb_arm=False, disarmed=True)


def test_a_reversal_exchanges_the_hold(weg):
    table = table_of(weg, DARA | {"condition": {"held_by": "Thug"}}, THUG)
    table.roll("Dara", "reversal", "Thug", [3] * 6 + [3, 3] + [3] * 3 + [3, 3])
    has(table, "Dara", held_by="none")
    has(table, "Thug", held_by="Dara")


# The base game's list. In any other case the worse result stands.
STACKED = {
    ("wounded", "wounded"): "wounded-twice",
    ("wounded-twice", "wounded"): "incapacitated",
    ("incapacitated", "wounded"): "mortally-wounded",
    ("incapacitated", "incapacitated"): "mortally-wounded",
    ("mortally-wounded", "incapacitated"): "killed",
    ("mortally-wounded", "mortally-wounded"): "killed",
}
LEVELS = ["unhurt", "wounded", "wounded-twice", "incapacitated", "mortally-wounded", "killed"]
MARGINS = {"unhurt": -1, "wounded": 4, "incapacitated": 9, "mortally-wounded": 13, "killed": 16}


def test_every_wound_stacks_on_every_other(weg):
    table = table_of(weg, DARA, THUG)
    for before, (blow, margin) in itertools.product(LEVELS, MARGINS.items()):
        table.set("Thug", wound=before)
        table.roll("Dara", "damage-roll", "Thug", [3, 3], damage_dice=str(6 + margin))
        has(table, "Thug", wound=STACKED.get((before, blow), max(before, blow, key=LEVELS.index)))


@pytest.mark.parametrize("points", [0, 3])
@pytest.mark.slow
def test_a_hold_has_the_same_odds_from_either_side(weg, points):
    holder = with_stats(BO, character_points=points) | {"condition": {"wound": "wounded"}}
    captive = with_stats(DARA, character_points=points) | {"condition": {"held_by": "Bo", "actions": 2}}
    table = table_of(weg, holder, captive)
    keeps, escapes = table.ask("odds", "Bo", "Dara", "keep-a-hold"), table.ask("odds", "Dara", "Bo", "break-free")
    assert escapes["success"] == pytest.approx(1 - keeps["success"])
    if not points:  # 3D - 1D must beat 4D - 1D.
        wild = d6.explode(depth=12)
        assert escapes["success"] == pytest.approx(float((wild + d6 > wild + 2 @ d6).probability(True)), abs=1e-7)


@pytest.mark.parametrize(("attacker", "attack"), [("Thug", "punch"), ("Guard", "weapon-attack")])
def test_a_parry_has_the_same_odds_from_either_side(weg, attacker, attack):
    table = table_of(weg, DARA | {"condition": {"stunned": 1}}, THUG | {"condition": {"wound": "wounded"}}, GUARD)
    parried = table.ask("odds", attacker, "Dara", attack)["outcomes"]["parried"]
    assert 0 < parried < 1
    assert table.ask("odds", "Dara", attacker, "parry-or-dodge")["success"] == pytest.approx(parried)


@pytest.mark.slow
def test_every_roll_can_be_made_between_any_two_sample_foes(weg):
    foes = [{key: foe[key] for key in ("name", "stats", "maneuvers")} for foe in weg.game["foes"]]
    table = table_of(weg, *foes)
    pairs = list(itertools.permutations([foe["name"] for foe in foes], 2))
    assert len(pairs) == 20
    for seed, (program, (by, at)) in enumerate(itertools.product(weg.programs(), pairs)):
        event = table.apply(table.ask("roll", by, at, program, seed=seed)["event"])
        assert table.status(by)["faults"] == table.status(at)["faults"] == []
        table.apply(event, "before")


def test_points_spent_on_a_parry_are_not_there_to_resist_the_damage(weg):
    table = table_of(weg, with_stats(DARA, character_points=3), THUG)
    # 16 against a parry of 5D - 1D = 12. Two points bring it to 15, and she stops. Damage of 10 against 6 would wound,
    # but her last point makes it 10 against 9.
    dice = [4] * 4 + [3] * 4 + [1, 2] + [5, 5] + [2] * 3 + [3]
    answers = {"parry_spend": ["yes", "yes", "no"], "resist_spend": "yes"}
    result = table.ask("roll", "Thug", "Dara", "punch", dice=dice, choose=answers)
    table.apply(result["event"])
    assert result["outcome"] == "stunned"
    has(table, "Dara", character_points_left=0, parry_total=15)
    assert "force-point" not in buttons(table, "Dara")


@pytest.mark.parametrize(
    ("inputs", "outcome"),
    [
        ({"trained": False}, "unhurt"),
        ({"trained": True}, "parried"),
        ({"trained": False, "force_point": True}, "parried"),
    ],
)
def test_points_rescue_brawling_but_not_martial_arts_or_a_doubled_roll(weg, inputs, outcome):
    fight = {"martial_arts": "1D", "strength": "1D", "foe_parry": "9", "foe_strength": "30", "points_left": 1}
    attack = [2, 2] if inputs.get("force_point") else [4]
    dice = attack + ([5, 2] if outcome == "unhurt" else [])
    result = roll_program(weg.programs()["punch"], fight | inputs, dice=dice, choose={"reply_spend": "yes"})
    assert result["outcome"] == outcome


def test_two_points_on_a_skill_roll(weg):
    found = program_odds(
        weg.programs()["skill-roll"], {"pool": "2D", "difficulty": 15, "points_left": 5}, {"roll_spend": "yes"}
    )
    exploding = d6.explode(depth=12)
    assert found["success"] == pytest.approx(float((d6 + 3 @ exploding >= 15).probability(True)), abs=1e-7)


@pytest.mark.parametrize("technique", ["multiple-strikes", "nerve-punch", "hold-grapple"])
@pytest.mark.slow
def test_odds_stay_within_the_limit_when_both_sides_have_points(odds, technique):
    both = odds(f"weg/{technique}", martial_arts="7D", foe_parry="5D", points_left=9, foe_points_left=9)
    assert (
        both["outcomes"]["parried"] > odds(f"weg/{technique}", martial_arts="7D", foe_parry="5D")["outcomes"]["parried"]
    )


def test_a_technique_that_falls_short_can_still_be_parried_and_countered(roll):
    assert roll("weg/disarm", dice=[2, 3, 2, 3], martial_arts="4D", foe_parry="18")["outcome"] == "parried"
    kick = roll("weg/spinning-kick", dice=[2, 3, 2, 3], martial_arts="4D", foe_parry="18")
    assert kick["outcome"] == "off-balance"
    assert "earns a counterattack" in said(kick)


def test_the_gms_bonus_goes_to_the_technique_and_not_to_the_grip(roll):
    inputs = {"martial_arts": "4D", "strength": "2D", "foe_strength": "7", "foe_parry": "none", "gm_bonus": 3}
    result = roll("weg/hold-grapple", dice=[3] * 6, **inputs)
    assert (result["values"]["attack"], result["values"]["grip"], result["outcome"]) == (15, 6, "broke-free")
    assert roll("weg/keep-a-hold", dice=[3, 3], strength="2D", foe_strength="7", gm_bonus=3)["outcome"] == "held"


def test_a_counter_punch_is_undefended_unless_the_foe_parries_with_their_weapon(roll):
    inputs = {"martial_arts": "2D", "strength": "1D", "foe_strength": "30", "foe_attack": "8", "counter_punch": True}
    assert roll("weg/weapon-block", dice=[4, 4, 3, 3, 2, 2], **inputs)["values"]["counter_needs"] == 5
    assert roll("weg/weapon-block", dice=[4, 4, 3, 3, 2], foe_parry="1D", **inputs)["values"]["counter_needs"] == 2 + 5


def test_a_called_total_already_includes_the_weapon(roll):
    assert roll("weg/disarm", dice=[4] * 5, foe_parry="20", foe_armed=True)["outcome"] == "disarmed"
    assert roll("weg/parry-or-dodge", dice=[4] * 4, foe_attack="15", foe_armed=True)["outcome"] == "stopped"


@pytest.mark.parametrize(
    ("address", "inputs", "dice"),
    [
        ("damage-roll", {"damage_dice": "2D", "foe_strength": "1D"}, [1, 3, 3]),
        ("damage-roll", {"damage_dice": "2D", "foe_strength": "1D"}, [3, 3, 1]),
        ("punch", {"martial_arts": "1D", "strength": "1D", "foe_strength": "1D", "foe_parry": "none"}, [5, 1, 3, 3]),
        ("keep-a-hold", {"strength": "1D", "foe_strength": "1D"}, [1, 3]),
    ],
)
def test_a_wild_one_on_any_roll_may_bring_a_complication(roll, address, inputs, dice):
    assert "complication" in said(roll(f"weg/{address}", dice=dice, **inputs))
    assert "complication" not in said(roll(f"weg/{address}", dice=[max(face, 2) for face in dice], **inputs))


@pytest.mark.parametrize(
    ("address", "inputs", "to_attacker", "to_defender"),
    [
        ("disarm", {"foe_parry": "16"}, "disarmed", "parried"),
        ("parry-or-dodge", {"foe_attack": "16"}, "not-blocked", "stopped"),
        ("keep-a-hold", {"strength": "4D", "foe_strength": "16"}, "held", "broke-free"),
        ("break-free", {"strength": "4D", "foe_strength": "16"}, "still-held", "freed"),
        ("reversal", {"foe_strength": "16", "follow_up": "other"}, "still-held", "freed"),
    ],
)
def test_a_group_can_give_ties_to_the_defender(roll, address, inputs, to_attacker, to_defender):
    inputs = inputs | ({"martial_arts": "4D"} if address in ("disarm", "reversal") else {})
    assert roll(f"weg/{address}", dice=[4] * 4, **inputs)["outcome"] == to_attacker
    assert roll(f"weg/{address}", dice=[4] * 4, ties="defender", **inputs)["outcome"] == to_defender


@pytest.mark.parametrize("address", ["punch", "kick", "counterattack"])
def test_a_group_can_raise_the_base_difficulty(roll, address):
    result = roll(f"weg/{address}", dice=[4, 5], martial_arts="2D", foe_parry="none", base_difficulty=10)
    assert result["outcome"] == "miss"


def test_an_unnamed_foe_keeps_their_wounds_but_no_parry_total(weg):
    table = table_of(weg, DARA, THUG)
    table.fighters[1] |= {"unnamed": True, "stats": {}}
    # 18 beats 3D = 9, and damage of 4D = 12 against 3D = 6 wounds. A round later the foe parries with 3D - 1D.
    table.roll("Dara", "punch", "Thug", [3] * 6 + [3] * 3 + [3] * 4 + [2] * 3)
    has(table, "Thug", wound="wounded", parry_total=0, other_actions=0)
    table.end_round()
    assert table.roll("Dara", "disarm", "Thug", [3] * 6 + [4] * 2)["values"]["parry"] == 8


def test_without_fighters_no_roll_asks_anything(weg):
    for program, seed in itertools.product(weg.programs().values(), range(8)):
        inputs = {spec["name"]: True for spec in program["inputs"] if spec["name"] == "as_reaction"}
        request = {"do": "roll_asking", "program": program["address"], "learn": program, "inputs": inputs, "seed": seed}
        assert "outcome" in json.loads(answer(json.dumps(request)))["result"], program["address"]


def question(table, by, program, at, **inputs):
    return table.ask("roll_asking", by, at, program, inputs=inputs, seed=1).get("choice")


def test_a_fighter_is_asked_what_follows_a_reaction_unless_the_foe_is_out(weg):
    table = table_of(weg, with_stats(DARA, martial_arts="6D+20") | {"condition": {"held_by": "Guard"}}, THUG, GUARD)
    assert question(table, "Dara", "parry-or-dodge", "Thug", foe_attack="1") == "punch_now"
    assert question(table, "Dara", "reversal", "Guard", foe_strength="1") == "next_move"
    assert question(table, "Dara", "power-block", "Thug", foe_attack="1", foe_strength="99") == "punch_now"
    assert question(table, "Dara", "power-block", "Thug", foe_attack="1", strength="3D+40") is None


@pytest.mark.parametrize("foe_attack", ["1", "99"])
def test_parrying_a_counterattack_uses_it_up_and_earns_none(weg, foe_attack):
    table = table_of(weg, DARA, THUG | {"condition": {"may_counter": "Dara"}})
    assert question(table, "Dara", "parry-or-dodge", "Thug", foe_attack=foe_attack) is None
    table.roll("Dara", "parry-or-dodge", "Thug", [3] * 4, foe_attack=foe_attack)
    has(table, "Dara", may_counter="none")
    has(table, "Thug", may_counter="none")


def test_points_go_on_a_parry_as_it_is_rolled_and_not_on_one_that_stands(weg):
    table = table_of(weg, with_stats(DARA, martial_arts="6D+20"), with_stats(THUG, character_points=5))
    assert question(table, "Dara", "disarm", "Thug") == "parry_spend"
    table.set("Thug", parry_total=12)
    assert question(table, "Dara", "disarm", "Thug") is None


@pytest.mark.parametrize("technique", ["reversal", "blind-fighting", "flip", "headbutt"])
@pytest.mark.parametrize(("as_reaction", "dice", "extra_actions"), [(False, "6D", 0), (True, "5D", 1)])
def test_a_technique_used_as_a_reaction_is_one_more_action(weg, technique, as_reaction, dice, extra_actions):
    table = table_of(weg, DARA, THUG)
    table.set("Dara", held_by=table.id("Thug"))
    result = table.roll("Dara", technique, "Thug", as_reaction=as_reaction)
    assert next(step["pool"] for step in result["steps"] if "pool" in step) == dice
    has(table, "Dara", other_actions=extra_actions, actions=1)


def test_two_stuns_knock_out_two_dice_of_strength_even_with_a_force_point(weg):
    table = table_of(weg, DARA, THUG)
    table.set("Thug", force=True)
    # Both attacks hit. Damage 3D + 1D = 12, then a flat 3D = 12, each against 2D doubled = 12.
    result = table.roll("Dara", "multiple-strikes", "Thug", [3] * 12 + [3] * 8 + [4] * 3 + [3] * 4, foe_parry="none")
    assert "Two stuns are enough to knock out" in said(result)
    has(table, "Thug", stuns=2, out_cold=True)
