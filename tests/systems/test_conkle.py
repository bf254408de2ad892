"""Conkle's D6 martial arts: worked cases, and odds checked against icepool models of the rules."""

from functools import cache, reduce

import icepool
import pytest
from icepool import Die, d6

from fightbook.api import Book
from fightbook.engine.odds.exact import odds as program_odds
from fightbook.engine.rolling.run import roll as program_roll
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program

LEVELS = ["unhurt", "stunned", "wounded", "wounded-twice", "incapacitated", "mortally-wounded", "killed"]
STACKED = {
    ("wounded", "wounded"): "wounded-twice",
    ("wounded-twice", "wounded"): "incapacitated",
    ("incapacitated", "wounded"): "mortally-wounded",
    ("incapacitated", "incapacitated"): "mortally-wounded",
    ("mortally-wounded", "incapacitated"): "killed",
    ("mortally-wounded", "mortally-wounded"): "killed",
}
FIGHT = {"brawl": "5D", "strength": "3D", "foe_parry": "4D", "foe_strength": "3D"}


@cache
def pool(count):
    """A die code, one die of which is wild."""
    return d6.explode(depth=12) + (count - 1) @ d6


def wound_level(margin):
    for least, level in [
        (16, "killed"),
        (13, "mortally-wounded"),
        (9, "incapacitated"),
        (4, "wounded"),
        (0, "stunned"),
    ]:
        if margin >= least:
            return level
    return "unhurt"


def wound(damage, resistance):
    return (damage - resistance).map(wound_level)


def stack(before, blow):
    return STACKED.get((before, blow), max(before, blow, key=LEVELS.index))


def blow(attack, damage, block=4, resistance=3):
    return (pool(attack) >= pool(block)).if_else(wound(pool(damage), pool(resistance)), "blocked")


def assert_odds(found, model):
    expected = {outcome: float(model.probability(outcome)) for outcome in model.outcomes()}
    for outcome in expected.keys() | found["outcomes"].keys():
        assert found["outcomes"].get(outcome, 0) == pytest.approx(expected.get(outcome, 0), abs=1e-7), outcome


def said(result):
    return " ".join("".join(part["text"] for part in sentence) for sentence in result["text"])


def test_heavy_kick_has_the_published_odds(odds):
    found = odds("conkle/heavy-kick", brawl="4D", strength="3D", foe_strength="3D", foe_parry="4D", wild_die="off")
    assert found["success"] == pytest.approx(0.779558, abs=1e-6)
    assert found["outcomes"]["stunned"] == pytest.approx(0.137982, abs=1e-6)
    assert found["outcomes"]["killed"] == pytest.approx(0.030301, abs=1e-6)


@pytest.mark.parametrize(
    ("maneuver", "inputs", "attack", "damage", "resistance"),
    [
        ("heavy-kick", {}, 6, 5, 3),
        ("heavy-kick", {"actions": 3, "dice_lost": 1, "foe_armor": "1D"}, 3, 5, 4),
        ("heavy-kick", {"footing": "ground"}, 6, 2, 3),
        ("heavy-kick", {"footing": "ground", "knows_ground_fighting": True}, 6, 5, 3),
        ("ground-fighting", {"basic_attack": 1, "basic_damage": 2}, 6, 5, 3),
        ("sword-hand", {"foe_armor": "2D"}, 6, 5, 3),
        ("haymaker", {}, 4, 5, 3),
        ("axe-kick", {"foe_posture": "crouching"}, 4, 5, 3),
        ("double-kick", {"foe_posture": "aerial"}, 6, 3, 3),
        ("foot-sweep", {"foe_breakfall": "5D"}, 5, 4, 5),
        ("heavy-strike", {"foe_breakfall": "5D"}, 5, 4, 3),
        ("aerial-throw", {}, 4, 6, 3),
        ("choke-throw", {}, 4, 4, 3),
        ("pin", {}, 5, 5, 3),
        ("iron-broom", {}, 5, 5, 3),
        ("displacement", {"dexterity": "4D", "foe_initiative": "5D"}, 4, 2, 3),
    ],
)
def test_a_single_blow(odds, maneuver, inputs, attack, damage, resistance):
    assert_odds(odds(f"conkle/{maneuver}", **FIGHT | inputs), blow(attack, damage, resistance=resistance))


def test_a_block_is_ignored_in_favor_of_the_difficulty(odds):
    model = (pool(5) >= 15).if_else(wound(pool(4), pool(3)), "miss")
    assert_odds(odds("conkle/grab-punch", **FIGHT, difficulty=15), model)


def test_atemi_halves_the_resistance_total_and_avoids_armor(odds):
    model = (pool(4) >= pool(4)).if_else(wound(pool(5), pool(3) // 2), "blocked")
    assert_odds(odds("conkle/atemi-strike", **FIGHT, foe_armor="2D"), model)


@pytest.mark.parametrize(("maneuver", "blows", "damage"), [("hyper-fist", 3, 2), ("double-kick", 2, 3)])
def test_several_blows_stack_their_wounds(odds, maneuver, blows, damage):
    def together(*results):
        return "knocked-out" if results.count("stunned") == 3 else reduce(stack, results)

    condition = icepool.map(together, *[wound(pool(damage), pool(3))] * blows)
    assert_odds(odds(f"conkle/{maneuver}", **FIGHT), (pool(6) >= pool(4)).if_else(condition, "blocked"))


def test_iron_broom_compares_one_attack_with_each_foe(odds):
    def worst_of_two(attack):
        one = (4 @ d6 <= attack).if_else(wound(5 @ d6, 3 @ d6).map(LEVELS.index), -1)
        return icepool.highest(one, one).map(lambda level: LEVELS[level] if level >= 0 else "blocked")

    assert_odds(odds("conkle/iron-broom", **FIGHT, foes=2, wild_die="off"), (5 @ d6).map(worst_of_two))


def with_points(total, needed, points):
    """The total after buying dice one at a time, for as long as it is short."""
    return (
        (total + d6).map(lambda raised: with_points(raised, needed, points - 1)) if points and total < needed else total
    )


def test_both_fighters_spend_points_on_the_attack_and_the_foe_has_the_last_word(book):
    def hits(attack, block):
        raised = Die([with_points(attack, block, 2)])
        return raised.map(lambda total: Die([with_points(block, total + 1, 3)]) <= total)

    inputs = FIGHT | {"wild_die": "off", "character_points_left": 5, "foe_character_points_left": 3}
    found = program_odds(
        find_program(book, "conkle/heavy-strike"), inputs, {"attack_cp_spend": "yes", "block_cp_own_spend": "yes"}
    )
    assert found["success"] == pytest.approx(float(icepool.map(hits, 5 @ d6, 4 @ d6).probability(True)), abs=1e-9)


def test_points_on_iron_broom_raise_the_one_total_that_every_foe_meets(book):
    def hits_anyone(attack, first_block):
        # Points are worth buying until the total reaches 24, the most that another block of 4D can show.
        raised = Die([with_points(attack, 24, 2)])
        return raised.map(lambda total: total >= first_block or icepool.lowest(*[4 @ d6] * 2) <= total)

    inputs = FIGHT | {"brawl": "2D", "wild_die": "off", "character_points_left": 2, "foes": 3}
    found = program_odds(find_program(book, "conkle/iron-broom"), inputs, {"attack_cp_spend": "yes"})
    model = icepool.map(hits_anyone, 2 @ d6, 4 @ d6)
    assert found["success"] == pytest.approx(float(model.probability(True)), abs=1e-9)


@pytest.mark.parametrize(
    ("entry", "inputs", "questions"),
    [
        ("iron-broom", {"foes": 8}, ["attack_cp", "damage_cp"]),
        ("iron-broom", {"foes": 8, "foe_character_points_left": 5}, ["resistance_cp_own"]),
        (
            "hyper-fist",
            {"foe_character_points_left": 5},
            ["attack_cp", "block_cp_own", "damage_cp", "resistance_cp_own"],
        ),
        ("disarm", {}, ["attack_cp", "soak_cp"]),
    ],
)
def test_odds_with_exploding_points_are_within_the_limit_on_work(book, entry, inputs, questions):
    inputs = {"character_points_left": 5, **inputs}
    found = program_odds(find_program(book, f"conkle/{entry}"), inputs, {f"{each}_spend": "yes" for each in questions})
    assert sum(found["outcomes"].values()) == pytest.approx(1, abs=1e-9)


def test_disarm_is_a_contest_that_can_backfire(odds):
    def result(margin):
        return "cut" if margin <= -5 else "kept" if margin <= 0 else "dropped" if margin < 5 else "knocked-away"

    assert_odds(odds("conkle/disarm", **FIGHT), (pool(5) - pool(3)).map(result))


@pytest.mark.parametrize(
    ("maneuver", "inputs", "grip", "struggle", "tries", "damage"),
    [
        ("bear-hug", {}, 3, 3, 1, 4),
        ("joint-lock", {}, 3, 3, 1, 3),
        ("pin", {}, 6, 3, 1, 4),
        ("improved-pin", {"foe_grappling_defense": True}, 6, 5, 1, 4),
        ("grapple", {"foe_disengage": True}, 3, 3, 2, 3),
    ],
)
def test_a_later_turn_of_a_hold(odds, maneuver, inputs, grip, struggle, tries, damage):
    escapes = tries @ (pool(struggle) > pool(grip)) > 0
    model = escapes.if_else("escaped", wound(pool(damage), pool(3)))
    assert_odds(odds(f"conkle/{maneuver}", **FIGHT | inputs, holding=True), model)


@pytest.mark.parametrize("maneuver", ["choke-hold", "choke-throw"])
def test_a_choke_uses_the_survival_roll(odds, maneuver):
    model = (pool(3) > pool(3)).if_else("escaped", (2 @ d6 < 6).if_else("choked-out", "choking"))
    assert_odds(odds(f"conkle/{maneuver}", **FIGHT, choke_turn=6), model)


@pytest.mark.parametrize(
    ("entry", "inputs", "struggle", "grip", "tries"),
    [
        ("break-hold", {}, 3, 4, 1),
        ("disengage", {}, 3, 4, 2),
        ("grappling-defense", {"held": True, "holder_pins": True}, 5, 7, 1),
    ],
)
def test_escaping_a_hold(odds, entry, inputs, struggle, grip, tries):
    model = (tries @ (pool(struggle) > pool(grip)) > 0).if_else("free", "still-held")
    assert_odds(odds(f"conkle/{entry}", strength="3D", foe_strength="4D", **inputs), model)


@pytest.mark.parametrize(
    ("maneuver", "inputs", "defense", "foe_bonus"),
    [
        ("block", {"brawling_parry": "4D"}, 4, 0),
        ("block", {"brawling_parry": "4D", "incoming": "weapon"}, 4, 10),
        ("weapon-block", {"brawling_parry": "4D"}, 4, 0),
        ("kick-defense", {"brawling_parry": "4D", "incoming": "kick"}, 8, 0),
        ("kick-defense", {"brawling_parry": "4D", "incoming": "punch"}, 2, 0),
        ("punch-defense", {"brawling_parry": "4D", "incoming": "punch"}, 8, 0),
        ("dodge", {"dexterity": "5D"}, 5, 0),
        ("jump", {"strength": "2D"}, 2, 0),
        ("drunken-monkey-roll", {"dexterity": "6D"}, 6, 0),
        ("grappling-defense", {"brawl": "5D"}, 5, 0),
    ],
)
def test_a_defense_must_beat_the_attack(odds, maneuver, inputs, defense, foe_bonus):
    model = (pool(defense) > pool(4) + foe_bonus).if_else("defended", "struck")
    assert_odds(odds(f"conkle/{maneuver}", foe_attack="4D", **inputs), model)


@pytest.mark.parametrize(
    ("missile", "margin"), [("rock", 11), ("blade", 11), ("arrow", 18), ("bolt", 18), ("bullet", 18)]
)
def test_missile_deflection_needs_a_margin(odds, missile, margin):
    model = (pool(7) - pool(3) >= margin).if_else("caught", "not-caught")
    assert_odds(odds("conkle/missile-deflection", dexterity="7D", foe_attack="3D", missile=missile), model)


def test_deflecting_punch_counters_unless_the_punch_wounds(odds):
    after_hit = {"unhurt": blow(5, 2), "stunned": blow(4, 2)}
    punched = wound(pool(4), pool(3)).map(lambda level: after_hit.get(level, "floored"))
    model = (pool(5) > pool(4)).if_else(blow(5, 2), punched)
    assert_odds(odds("conkle/deflecting-punch", **FIGHT, brawling_parry="5D", foe_attack="4D", foe_damage="4D"), model)


@pytest.mark.parametrize(("parry", "model"), [("7D", wound(pool(4), pool(3))), ("2D", Die(["unhurt"]))])
def test_maka_wara_returns_the_difference_in_dice(odds, parry, model):
    assert_odds(odds("conkle/maka-wara", brawling_parry=parry, foe_strength="3D"), model)


def test_breakfall_resists_with_dexterity(odds):
    model = wound(pool(4), pool(5)).map(lambda level: f"you-{level}")
    assert_odds(odds("conkle/breakfall", dexterity="5D", strength="2D", foe_damage="4D"), model)


@pytest.mark.parametrize(
    ("maneuver", "inputs"),
    [
        ("flying-kick", {"foe_posture": "crouching"}),
        ("spinning-back-fist", {"foe_posture": "crouching"}),
        ("handstand-kick", {"foe_posture": "crouching"}),
        ("quick-kick", {"foe_posture": "crouching", "jumping": True}),
        ("axe-kick", {"foe_posture": "ground-fighting"}),
        ("quick-kick", {"foe_posture": "ground-fighting", "jumping": True}),
        ("foot-sweep", {"foe_posture": "aerial"}),
        ("iron-broom", {"foe_posture": "aerial"}),
        ("aerial-throw", {"foe_posture": "standing"}),
        ("pin", {"foe_down": False}),
    ],
)
def test_some_foes_are_immune(roll, maneuver, inputs):
    assert roll(f"conkle/{maneuver}", dice=[], **inputs)["outcome"] == "out-of-reach"


@pytest.mark.parametrize(
    ("maneuver", "inputs", "cost"),
    [
        ("neckbreaker", {}, 2),
        ("block", {"aborting": True}, 1),
        ("weapon-block", {"aborting": True}, 2),
        ("ground-fighting", {}, 1),
        ("quick-kick", {"in_joint_lock": True}, 1),
    ],
)
def test_willpower_must_be_paid(odds, maneuver, inputs, cost):
    assert odds(f"conkle/{maneuver}", willpower_left=cost - 1, **inputs)["outcomes"]["no-willpower"] == 1
    assert odds(f"conkle/{maneuver}", willpower_left=cost, **inputs)["outcomes"].get("no-willpower", 0) == 0


def test_a_hold_costs_no_willpower_after_its_first_turn(odds):
    assert odds("conkle/pin", holding=True, willpower_left=0)["outcomes"].get("no-willpower", 0) == 0


@pytest.mark.parametrize(
    ("inputs", "initiative"),
    [
        ({"dexterity": "5D", "actions": 3}, "3D"),
        ({"dexterity": "5D", "maneuver_initiative": -1, "actions": 3}, "2D"),
        ({"dexterity": "5D", "maneuver_initiative": 1, "actions": 3}, "4D"),
        ({"dexterity": "4D", "maneuver_initiative": 3, "actions": 2}, "6D"),
        ({"dexterity": "4D", "actions": 2}, "3D"),
        ({"dexterity": "2D"}, "2D"),
        ({"dexterity": "5D", "footing": "rising"}, "3D"),
        ({"dexterity": "5D", "footing": "rising", "knows_kippup": True}, "4D"),
        ({"dexterity": "5D", "footing": "rising", "knows_kippup": True, "knows_breakfall": True}, "5D"),
        ({"dexterity": "5D", "footing": "ground"}, "2D"),
        ({"dexterity": "3D+1", "blocked_last_turn": True}, "5D+1"),
    ],
)
def test_initiative(roll, inputs, initiative):
    assert roll("conkle/turn-order", dice=[], **inputs)["values"]["initiative"] == initiative


@pytest.mark.parametrize(
    ("initiative", "actions", "foe", "outcome"),
    [
        ("5D", 3, "2D", "faster"),
        ("5D", 3, "6D", "slower"),
        ("7D", 2, "3D", "faster"),
        ("4D", 2, "2D", "faster"),
        ("4D", 3, "3D", "slower"),
        ("4D+1", 2, "3D", "faster"),
        ("4D", 2, "3D", "simultaneous"),
    ],
)
def test_who_may_interrupt_in_a_pass(roll, initiative, actions, foe, outcome):
    result = roll("conkle/turn-order", dice=[], dexterity=initiative, actions=actions, foe_initiative=foe)
    assert result["outcome"] == outcome


def test_kippup_costs_one_die_of_initiative(roll):
    assert roll("conkle/kippup", dice=[], dexterity="5D", next_initiative=3)["values"]["initiative"] == "7D"


@pytest.mark.parametrize(
    ("inputs", "model"),
    [
        ({"foe_initiative": "6D"}, Die(["too-slow"])),
        ({"foe_initiative": "5D", "out_of_move": True}, Die(["evaded"])),
        ({"foe_initiative": "9D", "threat": "nothing"}, blow(4, 2)),
        ({"threat": "projectile", "foe_attack": "2D"}, (pool(3) > pool(2)).if_else(blow(4, 2), "struck")),
    ],
)
def test_displacement_sidesteps_and_then_strikes(odds, inputs, model):
    assert_odds(odds("conkle/displacement", **FIGHT, dexterity="4D", **inputs), model)


@pytest.mark.parametrize(("posture", "falls"), [("aerial", True), ("standing", False)])
@pytest.mark.parametrize("maneuver", ["axe-kick", "handstand-kick", "knuckle-fist", "power-uppercut"])
def test_some_blows_knock_down_only_an_aerial_foe(roll, maneuver, posture, falls):
    result = roll(f"conkle/{maneuver}", seed=1, foe_parry="none", difficulty=0, foe_posture=posture)
    assert ("knockdown" in said(result)) == falls


@pytest.mark.parametrize(("resistance", "hurt"), [(2, True), (5, False)])
@pytest.mark.parametrize(
    ("maneuver", "attack", "damage", "effect"),
    [
        ("aerial-throw", 4, 6, "knockdown"),
        ("dislocate-limb", 5, 4, "limb is useless"),
        ("joint-break", 6, 5, "limb is broken"),
        ("neckbreaker", 5, 6, "break the neck"),
        ("phoenix-eye-fist", 4, 4, "2 m Move"),
    ],
)
def test_some_effects_need_damage(roll, maneuver, attack, damage, effect, resistance, hurt):
    dice = [3] * attack + [2] * damage + [resistance] * 3
    assert (effect in said(roll(f"conkle/{maneuver}", dice=dice, **FIGHT | {"foe_parry": "none"}))) == hurt


def test_a_hit_with_no_damage_dice_keeps_its_effect(roll):
    result = roll("conkle/eye-rake", dice=[3] * 5, **FIGHT | {"foe_parry": "none", "strength": "3D+2"})
    assert result["outcome"] == "unhurt"
    assert "blind" in said(result)
    assert "no dice left for damage" in said(result)


@pytest.mark.parametrize(("foe", "outcome"), [("4D+2", "evaded"), ("5D", "too-slow")])
def test_evasion_must_interrupt(roll, foe, outcome):
    assert roll("conkle/evasion", dice=[], dexterity="3D", foe_initiative=foe)["outcome"] == outcome


@pytest.mark.parametrize(
    ("maneuver", "inputs", "move"),
    [
        ("sprint", {}, 16),
        ("axe-kick", {"base_move": 3}, 0),
        ("elbow-smash", {}, 1),
        ("handstand-kick", {}, 6),
        ("handstand-kick", {"on_hands": True}, 2),
        ("improved-pin", {}, 12),
        ("improved-pin", {"holding": True}, 2),
    ],
)
def test_move(roll, maneuver, inputs, move):
    assert roll(f"conkle/{maneuver}", **inputs)["values"]["move"] == move


@pytest.mark.parametrize(("grip", "distance"), [([5, 5, 5], 2), ([2, 3, 3], 4)])
def test_disarm_distance(roll, grip, distance):
    result = roll("conkle/disarm", dice=[4] * 5 + grip, **FIGHT)
    assert result["values"]["distance"] == distance


def test_losing_a_disarm_by_five_does_the_weapon_damage(roll):
    result = roll("conkle/disarm", dice=[2] * 5 + [5] * 3 + [4] * 4 + [3] * 3, **FIGHT, foe_damage="4D")
    assert (result["outcome"], result["values"]["injury"]) == ("cut", "wounded")


@pytest.mark.parametrize("maneuver", ["throw", "back-roll-throw"])
def test_throw_distance_counts_whole_dice(roll, maneuver):
    assert roll(f"conkle/{maneuver}", strength="3D+2", foe_parry="none", difficulty=0)["values"]["distance"] == 6


@pytest.mark.parametrize(("brace", "knocked_back"), [([3, 3, 3], True), ([3, 3, 4], False)])
def test_the_foe_must_win_to_avoid_knockback(roll, brace, knocked_back):
    result = roll("conkle/haymaker", dice=[4] * 4 + [2] * 4 + [3] * 3 + brace + [2] * 5 + [4] * 3, **FIGHT)
    assert ("2 m" in said(result)) == knocked_back


@pytest.mark.parametrize(
    ("maneuver", "inputs", "initiative", "pays"),
    [
        ("heavy-strike", {"willpower_left": 1}, "2D", True),
        ("heavy-strike", {"willpower_left": 0}, "1D", False),
        ("heavy-strike", {"forgoes_ground_fighting": True}, "1D", False),
        ("block", {"willpower_left": 1, "aborting": True}, "5D", True),  # The one point pays for the abort.
    ],
)
def test_ground_fighting_is_optional(roll, maneuver, inputs, initiative, pays):
    result = roll(f"conkle/{maneuver}", seed=1, footing="ground", knows_ground_fighting=True, **inputs)
    assert result["outcome"] != "no-willpower"
    assert (result["values"]["initiative"], "Spend 1 Willpower" in said(result)) == (initiative, pays)


@pytest.mark.parametrize(("earlier", "outcome"), [(1, "stunned"), (2, "knocked-out")])
def test_as_many_stuns_as_strength_dice_knock_out(roll, earlier, outcome):
    sure_hit = FIGHT | {"foe_parry": "none"}
    assert roll("conkle/quick-strike", dice=[3] * 11, **sure_hit, foe_stun_tally=earlier)["outcome"] == outcome
    own = roll("conkle/resist-damage", dice=[3] * 3, strength="3D", foe_damage=9, your_stun_tally=earlier)
    assert own["outcome"] == f"you-{outcome}"


@pytest.mark.parametrize(
    ("entry", "inputs"), [("break-hold", {}), ("disengage", {}), ("grappling-defense", {"held": True})]
)
def test_a_victim_gets_both_of_their_escapes(odds, entry, inputs):
    trained = {"knows_grappling_defense": True, "knows_disengage": True}
    model = (2 @ (pool(5) > pool(4)) > 0).if_else("free", "still-held")
    assert_odds(odds(f"conkle/{entry}", strength="3D", foe_strength="4D", **trained, **inputs), model)


@pytest.mark.parametrize(("maneuver", "tied"), [("aerial-throw", "3D"), ("deflecting-punch", "6D")])
def test_an_interrupt_needs_the_higher_initiative(roll, maneuver, tied):
    assert roll(f"conkle/{maneuver}", dice=[], dexterity="4D", foe_initiative=tied)["outcome"] == "too-slow"


@pytest.mark.parametrize(("knocked_down", "resistance"), [(True, 5), (False, 2)])
def test_breakfall_applies_when_resisting_a_knockdown(odds, knocked_down, resistance):
    found = odds("conkle/resist-damage", dexterity="5D", strength="2D", knows_breakfall=True, knocked_down=knocked_down)
    assert_odds(found, wound(pool(4), pool(resistance)).map(lambda level: f"you-{level}"))


@pytest.mark.parametrize(("incoming", "hurts"), [("punch", True), ("weapon", False)])
def test_maka_wara_answers_a_bare_blow_that_beats_a_block(roll, incoming, hurts):
    inputs = {"brawling_parry": "5D", "foe_attack": 90, "knows_maka_wara": True, "incoming": incoming}
    assert ("Maka Wara leaves the foe" in said(roll("conkle/block", seed=1, **inputs))) == hurts


def test_ear_pop_halves_strength_but_not_armor(odds):
    model = (pool(3) >= pool(4)).if_else(wound(pool(3), pool(3) // 2 + 2 @ d6), "blocked")
    assert_odds(odds("conkle/ear-pop", **FIGHT | {"strength": "6D"}, foe_armor="2D"), model)


def test_wounds_come_off_both_sides_of_a_strength_contest(roll, odds):
    result = roll("conkle/haymaker", seed=1, strength="4D", dice_lost=2, foe_dice_lost=1, foe_parry=1)
    thrown = {step["name"]: step.get("pool") for step in result["steps"]}
    assert [thrown[name] for name in ("shove", "brace", "damage", "resistance")] == ["2D", "2D", "6D", "3D"]
    disarmed = odds("conkle/disarm", **FIGHT, foe_dice_lost=1)["success"]
    assert disarmed == pytest.approx(float((pool(5) > pool(2)).probability(True)), abs=1e-7)


def test_displacement_evades_nothing_when_nothing_attacks(roll):
    result = roll("conkle/displacement", dice=[], threat="nothing", out_of_move=True)
    assert (result["outcome"], result["success"]) == ("no-strike", False)


def test_ground_fighting_stops_no_kick_from_the_floor(odds):
    assert odds("conkle/double-kick", foe_posture="ground-fighting") == odds("conkle/double-kick")


def test_phoenix_eye_fist_numbs_without_damage(roll):
    result = roll("conkle/phoenix-eye-fist", dice=[3] * 4 + [2] * 4 + [5] * 3, **FIGHT | {"foe_parry": "none"})
    assert (result["outcome"], said(result)) == ("unhurt", "The foe is numb next turn.")


def test_a_choke_throw_silences_from_the_first_turn(roll):
    assert "neither breathe nor call out" in said(roll("conkle/choke-throw", seed=1, foe_parry=1))


def test_a_total_given_for_an_armed_foe_is_final(roll):
    result = roll("conkle/block", dice=[4] * 3, brawling_parry="3D", foe_attack=11, incoming="weapon")
    assert result["outcome"] == "defended"


@pytest.mark.parametrize(
    ("entry", "inputs", "outcome", "attacking"),
    [
        ("quick-strike", {}, "blocked", True),
        ("iron-broom", {}, "blocked", True),
        ("grapple", {"holding": True}, "escaped", True),
        ("break-hold", {}, "still-held", False),
        ("block", {}, "struck", False),
        ("grappling-defense", {}, "struck", False),
        ("displacement", {"threat": "projectile"}, "struck", False),
    ],
)
def test_ties_may_go_to_the_defender(odds, entry, inputs, outcome, attacking):
    found = odds(f"conkle/{entry}", strength="3D", dexterity="3D", ties="defender", **inputs)["outcomes"][outcome]
    lost = pool(3) <= pool(3) if attacking else pool(3) < pool(3)
    assert found == pytest.approx(float(lost.probability(True)), abs=1e-7)


def test_an_undefended_attack_follows_the_base_difficulty(odds):
    found = odds("conkle/quick-strike", brawl="3D", foe_parry="none", base_difficulty=11, ties="defender")
    assert found["success"] == pytest.approx(float((pool(3) >= 11).probability(True)), abs=1e-7)


def test_package_prices(book):
    styles = book.systems["conkle"].styles
    assert {style.id: (len(style.prices), style.cost) for style in styles.values()} == {
        "aikido": (13, 30),
        "commando-training": (9, 20),
        "karate": (21, 56),
        "kung-fu": (36, 96),
        "tae-kwon-do": (12, 28),
    }


def test_the_benchmarks_are_average_rolls(book):
    tables = book.systems["conkle"].tables
    assert [(row[0], int(row[1])) for row in tables["d6-benchmarks"].rows] == [
        (f"{count}D", int(3.5 * count + 0.5)) for count in range(1, 13)
    ]
    assert [(int(row[0]), float(row[1])) for row in tables["storyteller-benchmarks"].rows] == [
        (count, round(0.4 * count, 1)) for count in range(1, 17)
    ]


NEW_MANEUVERS = {
    "crescent": ("kick", "{xp: 3, initiative: -1D, attack: +1D, damage: +2D, move: -3 m, willpower: 2}", "[]"),
    "slap": ("punch", "{xp: 1, attack: -1D}", "[knockback]"),
    "suplex": ("throw", "{xp: 3, attack: +0, damage: +3D, move: 2 m}", "[knockdown]"),
    "scissors": ("grab", '{xp: 2, attack: +0, damage: "+2D, then +1D", move: "+2 m, then 1 m"}', "[sustained-hold]"),
    "shield": ("block", "{xp: 2, initiative: +5D}", "[abort]"),
    "weave": ("evasion", "{xp: 2, initiative: +1D, move: 3 m}", "[]"),
    "vault": ("athletic", "{xp: 1, initiative: +2D, move: +5 m}", "[]"),
}


@pytest.mark.slow
def test_a_new_maneuver_without_steps_rolls_with_its_own_numbers(make_project):
    files = {
        f"rules-data/conkle/maneuvers/{name}.yaml": f"""
            name: {name.title()}
            kind: {kind}
            stats: {stats}
            tags: {tags}
            requires: [jump]
            text: A maneuver of our own.
            """
        for name, (kind, stats, tags) in NEW_MANEUVERS.items()
    }
    book = load(make_project(files, builds_on=["conkle"]))
    new = {name: find_program(book, f"conkle/{name}") for name in NEW_MANEUVERS}
    sure_hit = FIGHT | {"foe_parry": "none", "difficulty": 0, "dexterity": "3D"}

    assert_odds(program_odds(new["crescent"], FIGHT), blow(6, 5))
    crescent = program_roll(new["crescent"], sure_hit, seed=1)
    assert (crescent["values"]["initiative"], crescent["values"]["move"]) == ("2D", 7)
    assert "Spend 2 Willpower" in said(crescent)

    assert_odds(program_odds(new["slap"], FIGHT), (pool(4) >= pool(4)).if_else("landed", "blocked"))
    assert "knocked back 2 m" in said(program_roll(new["slap"], sure_hit, dice=[3] * 10))
    assert "knockdown. You throw the foe 6 m." in said(program_roll(new["suplex"], sure_hit, seed=1))

    assert_odds(program_odds(new["scissors"], FIGHT), blow(5, 5))
    later = (pool(3) > pool(3)).if_else("escaped", wound(pool(4), pool(3)))
    assert_odds(program_odds(new["scissors"], FIGHT | {"holding": True}), later)
    assert program_roll(new["scissors"], {"holding": True}, seed=1)["values"]["move"] == 1

    guard = {"brawling_parry": "5D", "foe_attack": "4D"}
    assert_odds(program_odds(new["shield"], guard), (pool(5) > pool(4)).if_else("defended", "struck"))
    for foe, outcome in [("3D+2", "evaded"), ("4D", "too-slow")]:
        assert program_roll(new["weave"], {"dexterity": "3D", "foe_initiative": foe}, dice=[])["outcome"] == outcome
    assert said(program_roll(new["vault"], {}, dice=[])) == "Move up to 15 m."


def test_one_house_rule_changes_the_grip_whoever_rolls(make_project):
    rule = "- {change: conkle/procedure:grip, add: {steps.grip.modifiers: {add: +100, for: Iron}}, reason: Strong.}"
    book = Book(make_project({"rules-data/house-rules.yaml": rule}, ["conkle"]))
    assert book.odds("conkle/break-hold", {"wild_die": "off"})["success"] == 0
    assert book.odds("conkle/bear-hug", {"holding": "yes", "wild_die": "off"})["outcomes"].get("escaped", 0) == 0
