"""The AD&D system against its rules: fixed odds, worked cases, and an icepool model of each procedure."""

import json

import icepool
import pytest
from icepool import d6, d8, d20

from fightbook.engine.odds.exact import odds as engine_odds
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.run import roll as engine_roll
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program

SPECIALIST = {"thac0": 15, "rank": "specialization"}
NOVICE = {"thac0": 15, "rank": "proficiency"}
MASTER = {"thac0": 15, "rank": "mastery"}
# The touch lands on a 19 and the save fails on a 1.
TOUCH_WORKS = [19, 1]


def hits(face, needed):
    return face == 20 or (face > 1 and face >= needed)


def wins_contest(needed, foe_needed):
    """The lower successful die wins, and the foe takes ties."""
    return icepool.map(lambda own, foe: hits(own, needed) and not (hits(foe, foe_needed) and foe <= own), d20, d20)


def block_result(needed, foe_needed):
    def result(own, foe):
        if not hits(foe, foe_needed):
            return "foe-misses"
        return "blocked" if hits(own, needed) and own <= foe else "struck"

    return icepool.map(result, d20, d20)


def branch(test, passed, failed):
    return test.map({True: passed, False: failed})


def assert_odds(found, model):
    possible = {outcome: chance for outcome, chance in found["outcomes"].items() if chance}
    assert possible == pytest.approx({outcome: float(model.probability(outcome)) for outcome in model})


def bonus(result, name="attack"):
    """What was added to the first die thrown."""
    return result["values"][name] - result["dice"][0]


def said(result):
    return " ".join(map(flat, result["text"]))


def instructions(book, skill):
    return [flat(sentence["text"]) for sentence in by_hand(find_program(book, f"adnd/{skill}"))]


@pytest.fixture
def new_skill(make_project):
    """Compiles a GM's own skill, which has no steps."""

    def new_skill(kind, stats):
        text = f"name: Ours\nkind: {kind}\nstats: {{{stats}}}\nrequires: [atemi]\ntext: A skill of our own.\n"
        project = make_project({"rules-data/adnd/maneuvers/ours.yaml": text}, builds_on=["adnd"])
        return find_program(load(project, try_odds=False), "adnd/ours")

    return new_skill


class TestFixedOdds:
    def test_pain_touch(self, odds):
        assert odds("adnd/pain-touch", **SPECIALIST, foe_ac=6, foe_save=13)["success"] == pytest.approx(0.27)

    def test_basic_throw(self, odds):
        assert odds("adnd/basic-throw", **SPECIALIST, foe_thac0=17)["success"] == pytest.approx(0.39)


class TestStrikes:
    @pytest.mark.parametrize(
        ("rank", "to_hit", "damage"),
        [
            ("proficiency", 0, 0),
            ("expertise", 0, 0),
            ("specialization", 1, 2),
            ("mastery", 3, 3),
            ("high-mastery", 3, 3),
        ],
    )
    def test_rank_bonuses(self, roll, rank, to_hit, damage):
        result = roll("adnd/strike", dice=[12, 2], thac0=15, rank=rank, foe_ac=6)
        assert (bonus(result), result["values"]["damage"]) == (to_hit, 2 + damage)

    @pytest.mark.parametrize(
        ("strength", "percentile", "to_hit", "damage"),
        [(3, 0, -3, -1), (15, 0, 0, 0), (17, 99, 1, 1), (18, 0, 1, 2), (18, 76, 2, 4), (18, 100, 3, 6), (19, 0, 3, 7)],
    )
    def test_strength(self, roll, strength, percentile, to_hit, damage):
        result = roll("adnd/strike", dice=[15, 3], **NOVICE, strength=strength, exceptional_strength=percentile)
        assert (bonus(result), result["values"]["damage"]) == (to_hit, 3 + damage)

    def test_a_hit_does_at_least_one_damage(self, roll):
        assert roll("adnd/strike", dice=[15, 1], **NOVICE, strength=3)["values"]["damage"] == 1

    @pytest.mark.parametrize(
        ("inputs", "expected"),
        [
            ({"hand": "primary"}, -2),
            ({"hand": "off-hand"}, -4),
            ({"hand": "off-hand", "dexterity": 17}, -2),
            ({"hand": "primary", "dexterity": 19}, 0),
            ({"prone": True}, -4),
            ({"prone": True, "prone_fighting": True}, -2),
            ({"sticking": "this-foe", "foe_locked": True}, 4),
            ({"sticking": "another-foe"}, -2),
        ],
    )
    def test_attack_modifiers(self, roll, inputs, expected):
        assert bonus(roll("adnd/strike", dice=[1], **NOVICE, **inputs)) == expected

    @pytest.mark.parametrize(("hand", "to_hit"), [("primary", -2), ("off-hand", -4)])
    def test_either_hand_does_the_same_damage(self, roll, hand, to_hit):
        result = roll("adnd/strike", dice=[15, 3], **NOVICE, hand=hand)
        assert (bonus(result), result["values"]["damage"]) == (to_hit, 3)

    @pytest.mark.parametrize("penalty", [0, -4])
    def test_the_gm_sets_what_holding_another_foe_costs(self, roll, penalty):
        assert bonus(roll("adnd/strike", dice=[1], **NOVICE, situation=penalty)) == penalty

    @pytest.mark.parametrize(
        ("skill", "inputs", "pools"),
        [
            ("strike", {"foe_size": "small"}, ["1d4", "1d6"]),
            ("flying-kick", {}, ["1d6", "1d8"]),
            ("flying-kick", {"rank": "grand-mastery"}, ["2d6+3", "1d8"]),
            ("flying-kick", {"rank": "grand-mastery", "weapon": "1d6"}, ["1d8+3", "1d8"]),
        ],
    )
    def test_damage_and_knockdown_dice(self, roll, skill, inputs, pools):
        dice = [12] + [1] * sum(int(pool[0]) for pool in pools)
        result = roll(f"adnd/{skill}", dice=dice, **inputs)
        assert [step["pool"] for step in result["steps"] if step["kind"] == "roll"][1:] == pools

    @pytest.mark.parametrize(("save", "farther"), [(12, True), (13, False)])
    def test_only_a_foe_who_falls_to_a_flying_kick_lands_farther_away(self, roll, save, farther):
        result = roll("adnd/flying-kick", dice=[12, 3, 7, save], **NOVICE, foe_save=13)
        assert ("one square farther" in said(result)) == farther

    def test_crushing_blow(self, roll):
        result = roll("adnd/crushing-blow", dice=[2, 4], **MASTER, atemi=2, damage_type="piercing")
        assert "takes 11 piercing damage" in said(result)

    def test_back_attack_stacks_with_speed(self, roll):
        assert bonus(roll("adnd/back-attack", dice=[1], rank="expertise", using_speed=True)) == -6

    @pytest.mark.parametrize(
        ("inputs", "to_hit", "damage", "real"),
        [
            ({}, 2, 7, 1),
            ({"real_share": "all"}, 2, 7, 3),
            ({"weapon": "1d4"}, 2, 7, 7),
            ({"weapon": "1d4", "atemi": 5}, 2, 7, 7),
            ({"weapon": "1d6", "weapon_bonus": 3}, 5, 10, 10),
            ({"weapon": "1d4", "foe_unarmed": True}, 6, 11, 11),
        ],
    )
    def test_a_specialist_with_and_without_worn_weapons(self, roll, inputs, to_hit, damage, real):
        result = roll("adnd/strike", dice=[12, 4], **SPECIALIST, strength=17, **inputs)
        assert (bonus(result), result["values"]["damage"], result["values"]["real"]) == (to_hit, damage, real)

    @pytest.mark.parametrize(("rank", "dice", "real"), [("high-mastery", [10, 4], 1), ("grand-mastery", [10, 4, 4], 0)])
    def test_only_a_grand_master_can_do_no_real_damage(self, roll, rank, dice, real):
        assert roll("adnd/strike", dice=dice, rank=rank, real_share="nothing")["values"]["real"] == real

    @pytest.mark.parametrize(("inputs", "cap"), [({"weapon": "1d4"}, 4), ({"weapon": "1d3"}, 3), ({"atemi": 2}, 6)])
    def test_the_optional_strength_cap(self, roll, inputs, cap):
        result = roll("adnd/strike", dice=[12, 1], **NOVICE, strength=19, strength_cap=True, **inputs)
        assert result["values"]["damage"] == 1 + cap + inputs.get("atemi", 0)

    def test_a_grand_masters_critical_flying_kick_rolls_three_d6(self, roll):
        result = roll("adnd/flying-kick", dice=[16, 6, 6, 6, 1], thac0=15, rank="grand-mastery")
        assert (result["outcome"], result["values"]["damage"]) == ("critical", 21)

    @pytest.mark.parametrize(
        ("skill", "inputs", "needed", "critical_from", "topples"),
        [
            ("strike", {**SPECIALIST, "foe_ac": 6}, 8, 18, d6 >= 7),
            ("strike", {**NOVICE, "foe_ac": 1, "foe_size": "small"}, 14, 18, d6 >= 5),
            ("strike", {**NOVICE, "foe_ac": -10, "foe_size": "tiny"}, 25, 18, d6 >= 3),
            ("strike", {"thac0": 5, "rank": "high-mastery", "foe_ac": 8}, -6, 16, d6 >= 7),
            ("flying-kick", {**NOVICE, "foe_ac": 6}, 9, 18, d8 >= 7),
            ("flying-kick", {**NOVICE, "foe_ac": 6, "foe_size": "gargantuan"}, 9, 18, d8 > 8),
            ("speed", {**SPECIALIST, "foe_ac": 6}, 10, 18, d6 >= 7),
            ("prone-fighting", {**NOVICE, "foe_ac": 6}, 11, 18, d6 >= 7),
        ],
    )
    def test_odds(self, odds, skill, inputs, needed, critical_from, topples):
        def result(face, staggers, save):
            if not hits(face, needed):
                return "miss"
            critical = face >= critical_from and face - needed >= 5
            if staggers and save < 11:
                return "critical-knockdown" if critical else "knockdown"
            return "critical" if critical else "hit"

        assert_odds(odds(f"adnd/{skill}", foe_save=11, **inputs), icepool.map(result, d20, topples, d20))

    def test_every_death_blow_that_hits_is_critical(self, odds):
        found = odds("adnd/death-blow", thac0=15, rank="high-mastery", foe_ac=2)
        assert_odds(found, branch(d20 >= 10, "critical", "miss"))


class TestThrows:
    def test_the_defender_wins_a_tie(self, roll):
        assert roll("adnd/basic-throw", dice=[12, 12], **SPECIALIST, foe_thac0=17)["outcome"] == "resisted"

    def test_the_verdict_says_why_a_good_roll_lost(self, roll):
        result = roll("adnd/basic-throw", dice=[19, 8], **SPECIALIST, foe_thac0=17)
        assert "your natural 19 isn't lower than its 8" in said(result)

    def test_a_tiny_thrower_rolls_a_d3(self, roll):
        result = roll("adnd/basic-throw", dice=[15, 1, 3], **NOVICE, size="tiny", foe_size="tiny")
        assert [step["pool"] for step in result["steps"] if step["name"] == "impact"] == ["1d3"]

    def test_the_defender_does_not_roll_against_a_natural_one(self, roll):
        result = roll("adnd/basic-throw", dice=[1], thac0=1)
        assert (result["outcome"], result["dice"]) == ("resisted", [1])

    @pytest.mark.parametrize(
        "inputs", [{"foe_size": "tiny"}, {"foe_size": "huge"}, {"throw_for": "distance", "too_heavy": True}]
    )
    def test_limits(self, odds, inputs):
        assert odds("adnd/basic-throw", **inputs)["outcomes"]["impossible"] == 1

    @pytest.mark.parametrize(("space", "squares"), [(1, 4), (2, 8)])
    def test_distance(self, roll, space, squares):
        result = roll("adnd/basic-throw", dice=[15, 1, 3, 20], **SPECIALIST, throw_for="distance", space=space)
        assert (result["values"]["distance"], result["values"]["damage"]) == (squares, 3)

    @pytest.mark.parametrize(("height", "drop", "count"), [(2, 2, 1), (3, 0, 2), (3, 7, 4), (6, 300, 20)])
    def test_height_and_fall_add_dice(self, roll, height, drop, count):
        result = roll("adnd/basic-throw", dice=[15, 1] + [6] * count, **NOVICE, height=height, drop=drop)
        assert result["values"]["damage"] == 6 * count

    def test_odds_for_distance(self, odds):
        found = odds(
            "adnd/basic-throw",
            **NOVICE,
            throw_for="distance",
            armor="plate",
            foe_untrained=True,
            foe_thac0=19,
            foe_save=14,
        )
        landing = branch(d20 >= 14, "thrown", "thrown-down")
        assert_odds(found, branch(wins_contest(5 + 4 + 5 - 4, 9), landing, "resisted"))

    @pytest.mark.parametrize(("sticking", "expected"), [("nobody", 3), ("this-foe", 3 - 2), ("another-foe", 3 - 2)])
    def test_a_touch_on_the_thrown_foe_hinders_the_attack_on_the_second(self, roll, sticking, expected):
        result = roll("adnd/advanced-throw", dice=[15, 1, 3, 20, 2], **MASTER, sticking=sticking)
        assert result["values"]["aim"] == 2 + expected

    def test_odds_of_a_living_missile(self, odds):
        found = odds("adnd/advanced-throw", **MASTER, strength=17, dexterity=17, foe_thac0=17, foe_ac=3, foe_save=13)
        flight = branch(d20 >= 12 - 3 - 2, branch(d20 >= 13, "collision", "both-down"), "thrown-wide")
        assert_odds(found, branch(wins_contest(5 + 4 - 3 - 1, 7), flight, "resisted"))


class TestLocks:
    @pytest.mark.parametrize(
        ("inputs", "expected"),
        [
            ({}, -4),
            ({"foe_untrained": True}, -2),
            ({"foe_untrained": True, "whole_body_lock": True}, -1),
            ({"foe_whole_body_lock": True}, -5),
            ({"foe_whole_body_lock": True, "whole_body_lock": True}, -4),
            ({"foe_size": "tiny"}, 4),
            ({"foe_size": "large"}, -8),
            ({"armor": "light"}, -4),
            ({"armor": "medium"}, -6),
            ({"foe_whole_body_move": True}, -9),
        ],
    )
    def test_two_arms_lock_one(self, roll, inputs, expected):
        assert bonus(roll("adnd/basic-lock", dice=[1], **NOVICE, limbs_used=2, limbs_attacked=1, **inputs)) == expected

    @pytest.mark.parametrize("typed", [{}, {"limbs_used": 1}, {"limbs_used": 2}])
    def test_a_whole_body_move_uses_all_four_limbs_and_has_a_price(self, roll, typed):
        result = roll("adnd/basic-lock", dice=[15, 1], **NOVICE, whole_body_move=True, **typed)
        assert bonus(result) == -4 + 4 * 2 - 4 + 5
        assert "you can do nothing else while the lock lasts" in said(result)

    @pytest.mark.parametrize(
        ("skill", "inputs", "expected"),
        [
            ("whole-body-lock", {"whole_body_attack": True}, -4 + 2 * 2 - 4 * 4 + 1 - 5),
            ("whole-body-lock", {"whole_body_attack": True, "foe_limb_count": 5}, -4 + 2 * 2 - 5 * 4 + 1 - 5),
            ("break-lock", {"foe_whole_body_move": True}, -4 + 2 * 2 - 4 * 4 - 5 + 5),
        ],
    )
    def test_a_whole_body_is_every_limb_of_the_foe(self, roll, skill, inputs, expected):
        assert bonus(roll(f"adnd/{skill}", dice=[1], **NOVICE, limbs_attacked=1, **inputs)) == expected

    def test_extending_a_lock_is_an_attack_on_a_locked_foe(self, roll):
        result = roll("adnd/whole-body-lock", dice=[4, 18], **MASTER, foe_locked=True)
        assert (result["values"]["attack"], result["outcome"]) == (4 + 3 - 4 + 4 - 4 + 1 + 2, "locked")

    @pytest.mark.parametrize(
        ("skill", "inputs", "expected"),
        [
            ("basic-lock", {"foe_down": True}, -4 + 4),
            ("basic-lock", {"foe_down": True, "foe_prone_fighting": True}, -4 + 2),
            ("basic-throw", {"foe_down": True, "foe_locked": True}, -4 + 4 + 2),
            ("break-lock", {"attack_side": "rear", "foe_down": True, "foe_locked": True}, -4 + 5),
        ],
    )
    def test_target_modifiers_count_except_in_an_escape(self, book, roll, skill, inputs, expected):
        read = {spec["name"] for spec in find_program(book, f"adnd/{skill}")["inputs"]}
        given = {name: value for name, value in inputs.items() if name in read}
        assert bonus(roll(f"adnd/{skill}", dice=[1], **NOVICE, **given)) == expected

    def test_a_foe_two_sizes_larger_cannot_be_locked(self, odds):
        assert odds("adnd/basic-lock", foe_size="huge")["outcomes"]["impossible"] == 1

    def test_both_sides_add_a_limb_to_an_escape(self, roll):
        assert bonus(roll("adnd/break-lock", dice=[1], **NOVICE, limbs_used=3, limbs_attacked=2)) == -1

    def test_a_tie_frees_the_foe(self, roll):
        assert roll("adnd/break-lock", dice=[15, 15], **NOVICE)["outcome"] == "escaped"

    @pytest.mark.parametrize(
        ("inputs", "outcome"),
        [
            ({"foe_whole_body_move": True}, "held"),
            ({"foe_whole_body_move": True, "whole_body_lock": True}, "whole-body-locked"),
            ({"whole_body_attack": True, "whole_body_lock": True}, "pinned"),
        ],
    )
    def test_a_failed_escape(self, roll, inputs, outcome):
        assert roll("adnd/break-lock", dice=[20, 1], **inputs)["outcome"] == outcome

    def test_odds(self, odds):
        found = odds("adnd/basic-lock", **SPECIALIST, foe_thac0=14, limbs_used=3, limbs_attacked=2)
        assert_odds(found, branch(wins_contest(5 - 1 + 4 - 6 + 8, 4), "locked", "resisted"))

    def test_odds_against_the_whole_body(self, odds):
        found = odds("adnd/whole-body-lock", **MASTER, foe_thac0=17, limbs_used=4, whole_body_attack=True)
        assert_odds(found, branch(wins_contest(5 - 3 + 4 - 8 + 16 - 1 + 5, 7), "whole-body-locked", "resisted"))


class TestTouches:
    @pytest.mark.parametrize(("duration", "rounds"), [([1, 2], 5), ([3, 4], 7)])
    def test_pain_keeps_the_longer_duration(self, roll, duration, rounds):
        assert roll("adnd/pain-touch", dice=TOUCH_WORKS + duration, rounds_left=5)["values"]["rounds"] == rounds

    @pytest.mark.parametrize(("skill", "dice"), [("paralyzing-touch", [1, 2]), ("disabling-touch", [2])])
    def test_so_does_paralysis(self, roll, skill, dice):
        assert roll(f"adnd/{skill}", dice=TOUCH_WORKS + dice, rounds_left=3)["values"]["rounds"] == 3

    @pytest.mark.parametrize(("face", "words"), [(3, "left leg is paralyzed"), (9, "You choose the foe's right arm")])
    def test_the_verdict_names_the_limb(self, roll, face, words):
        assert words in said(roll("adnd/paralyzing-touch", dice=[*TOUCH_WORKS, face, 2]))

    def test_a_lizard_man_loses_his_second_lower_limb(self, roll):
        result = roll("adnd/paralyzing-touch", dice=[*TOUCH_WORKS, 2, 2, 3], other_body=True, lower_limbs=3)
        assert [result["values"][name] for name in ("zone", "which", "rounds")] == ["lower-body", 2, 3]

    @pytest.mark.parametrize(("face", "zone"), [(4, "lower-body"), (5, "upper-body")])
    def test_the_zones_meet_between_four_and_five(self, roll, face, zone):
        assert roll("adnd/paralyzing-touch", dice=[*TOUCH_WORKS, face, 1, 1], other_body=True)["values"]["zone"] == zone

    def test_the_head_loses_a_sense(self, roll):
        result = roll("adnd/paralyzing-touch", dice=[*TOUCH_WORKS, 11, 4, 2])
        assert (result["outcome"], result["values"]["sense"]) == ("sense-lost", "sight")

    @pytest.mark.parametrize(
        ("skill", "inputs", "penalty", "effect"),
        [
            ("stunning-touch", {}, 4, "stunned"),
            ("disabling-touch", {}, 8, "paralyzed"),
            ("paralyzing-touch", {"aim": "leg"}, 8, "paralyzed"),
            ("paralyzing-touch", {"aim": "head"}, 12, "sense-lost"),
            ("paralyzing-touch", {}, 4, branch(icepool.d12 >= 11, "sense-lost", "paralyzed")),
            ("paralyzing-touch", {"other_body": True}, 4, branch(icepool.d10 >= 9, "sense-lost", "paralyzed")),
            # Rolling an empty upper body again leaves four lower faces and two for the head.
            ("paralyzing-touch", {"other_body": True, "upper_limbs": 0}, 4, branch(d6 >= 5, "sense-lost", "paralyzed")),
        ],
    )
    def test_odds(self, odds, skill, inputs, penalty, effect):
        found = odds(f"adnd/{skill}", thac0=12, rank="grand-mastery", foe_ac=4, foe_save=10, **inputs)
        assert_odds(found, branch(d20 >= 8 - 3 + penalty, branch(d20 >= 10, "saved", effect), "miss"))

    def test_sticking_touch_needs_no_roll_in_a_lock(self, odds):
        assert odds("adnd/sticking-touch", **SPECIALIST, foe_ac=6)["success"] == pytest.approx(13 / 20)
        assert odds("adnd/sticking-touch", foe_locked=True)["success"] == 1


class TestDefenses:
    @pytest.mark.parametrize(
        ("skill", "inputs", "needed", "foe_needed"),
        [
            ("block", {}, 8, 10),
            ("block", {"basic_parry": True}, 6, 10),
            ("basic-parry", {}, 6, 10),
            ("basic-parry", {"foe_armed": True}, 10, 6),
            ("basic-parry", {"sticking": "this-foe"}, 4, 12),
            ("arrow-parry", {"missile_penalty": 0}, 8, 10),
            ("arrow-parry", {"missile_penalty": -8}, 16, 10),
        ],
    )
    def test_block_odds(self, odds, skill, inputs, needed, foe_needed):
        assert_odds(odds(f"adnd/{skill}", **MASTER, ac=7, foe_thac0=17, **inputs), block_result(needed, foe_needed))

    def test_no_block_is_rolled_against_a_natural_one(self, roll):
        result = roll("adnd/basic-parry", dice=[1], foe_thac0=1)
        assert (result["outcome"], result["dice"]) == ("foe-misses", [1])

    @pytest.mark.parametrize(
        ("skill", "inputs"),
        [("block", {}), ("parry-all", {}), ("parry-all-arrows", {"missiles": 0, "melee_attacks": 1})],
    )
    def test_an_armed_foe_adds_four_to_damage(self, roll, skill, inputs):
        inputs = {"ac": 8, "foe_armed": True, **inputs}
        assert "adds +4 to the damage" in said(roll(f"adnd/{skill}", dice=[12, 18], **inputs))
        assert "You take 9 damage" in said(roll(f"adnd/{skill}", dice=[12, 18, 5], foe_damage="1d8", **inputs))

    def test_parry_all_odds(self, odds):
        through = 3 @ (block_result(8, 10) == "struck")
        found = odds("adnd/parry-all", **MASTER, ac=7, foe_thac0=17, attacks=3)
        assert_odds(found, branch(through > 0, "some-through", "all-stopped"))

    def test_only_missiles_carry_the_missile_penalty(self, odds):
        through = 2 @ (block_result(11, 10) == "struck") + (block_result(8, 10) == "struck")
        found = odds(
            "adnd/parry-all-arrows", **MASTER, ac=7, foe_thac0=17, missiles=2, melee_attacks=1, missile_penalty=-3
        )
        assert_odds(found, branch(through > 0, "some-through", "all-stopped"))

    @pytest.mark.parametrize(
        ("skill", "inputs", "foe_needed"),
        [
            ("iron-skin", {"iron_skin": 1}, 17 - 9),
            ("iron-skin", {"iron_skin": 2}, 17 - 8),
            ("iron-skin", {"iron_skin": 2, "evade": 2}, 17 - 6),
            ("iron-skin", {"iron_skin": 2, "armor": "light", "ac": 7}, 17 - 7),
            ("evade", {"evade": 2, "encumbered": True}, 17 - 10),
            ("foe-attack", {"attacked_from": "rear"}, 17 - 10 - 2),
            ("foe-attack", {"attacked_from": "rear", "ac": 6, "dexterity": 18}, 17 - 10 - 2),
            ("foe-attack", {"attacked_from": "flank", "ac": 6, "dexterity": 18}, 17 - 6 - 1),
            ("foe-attack", {"attacked_from": "rear", "ac": 9, "dexterity": 4}, 17 - 9 - 2),
            ("all-around-sight", {"attacked_from": "rear", "ac": 6}, 17 - 6),
            ("foe-attack", {"ac_change": -4}, 17 - 6),
            ("all-around-sight", {"attacked_from": "rear"}, 17 - 10),
            ("foe-attack", {"prone": True, "prone_fighting": True}, 17 - 10 - 2),
            ("foe-attack", {"prone": True, "is_missile": True}, 17 - 8),
            ("full-defense", {"level": 7, "warrior": True, "basic_parry": True}, 17 - 4),
        ],
    )
    def test_odds_of_the_foes_attack(self, odds, skill, inputs, foe_needed):
        found = odds(f"adnd/{skill}", **{"ac": 10, "foe_thac0": 17, **inputs})
        assert_odds(found, branch(d20 >= foe_needed, "struck", "foe-misses"))


class TestOtherRolls:
    def test_instant_stand(self, odds):
        assert_odds(odds("adnd/instant-stand", dexterity=14), branch(d20 <= 14, "standing", "still-down"))

    @pytest.mark.parametrize(
        ("height", "dice", "outcome", "harm"),
        [
            (3, [12], "unhurt", None),
            (3, [13, 4], "hard-landing", 4),
            (18, [12, 1, 2, 3, 4, 5, 6], "soft-landing", 10),
            (19, [1, 2, 3, 4, 5, 6], "hard-landing", 21),
            (300, [2] * 20, "hard-landing", 40),
        ],
    )
    def test_a_fall(self, roll, height, dice, outcome, harm):
        result = roll("adnd/fall", dice=dice, dexterity=12, fall_height=height)
        assert (result["outcome"], result["values"].get("harm")) == (outcome, harm)

    def test_fall_and_the_price_of_tumbling(self, roll):
        assert roll("adnd/fall", has_tumbling=True)["outcome"] == "free"
        assert roll("adnd/fall", question="price", tumbling_price=5)["values"]["price"] == 4

    def test_surprise(self, odds):
        assert_odds(odds("adnd/surprise", all_around_sight=True), branch(icepool.d10 + 2 <= 3, "surprised", "alert"))

    @pytest.mark.parametrize(
        ("rank", "face", "expected"), [("mastery", 7, 7), ("high-mastery", 7, 4), ("high-mastery", 3, 1)]
    )
    def test_initiative(self, roll, rank, face, expected):
        assert roll("adnd/initiative", dice=[face], rank=rank)["values"]["initiative"] == expected

    @pytest.mark.parametrize(
        ("rank", "face", "expected"), [("proficiency", 1, -2), ("high-mastery", 1, -2), ("high-mastery", 6, 1)]
    )
    def test_only_the_high_masters_reduction_stops_at_one(self, roll, rank, face, expected):
        result = roll("adnd/initiative", dice=[face], rank=rank, initiative_modifier=-3)
        assert result["values"]["initiative"] == expected


class TestOptionsOfTheGroup:
    @pytest.mark.parametrize(
        ("skill", "dice", "usual", "for_the_attacker"),
        [
            ("basic-lock", [15, 15], "resisted", "locked"),
            ("break-lock", [15, 15], "escaped", "held"),
            ("escape-lock", [15, 15], "escaped", "held"),
            ("block", [15, 15], "blocked", "struck"),
            ("parry-all", [15, 15], "all-stopped", "some-through"),
        ],
    )
    def test_ties(self, roll, skill, dice, usual, for_the_attacker):
        found = [roll(f"adnd/{skill}", dice=dice, ties=ties)["outcome"] for ties in ("defender", "attacker")]
        assert found == [usual, for_the_attacker]

    @pytest.mark.parametrize(("criticals", "faces"), [("margin", 1), ("natural", 3), ("off", 0)])
    def test_criticals(self, odds, roll, criticals, faces):
        # A 15 is needed, so only a 20 hits by 5.
        found = odds("adnd/strike", **NOVICE, foe_ac=0, criticals=criticals)
        assert found["outcomes"].get("critical", 0) == pytest.approx(faces / 20)
        assert odds("adnd/death-blow", criticals=criticals)["outcomes"].get("hit", 0) == 0
        dice = [18, 3, 3] if faces == 3 else [18, 3]
        hit = roll("adnd/foe-attack", dice=dice, ac=2, foe_thac0=17, foe_damage="1d6", criticals=criticals)
        assert f"You take {sum(dice[1:])} damage" in said(hit)


class TestByHand:
    @pytest.mark.parametrize(
        ("skill", "effect", "condition"),
        [
            ("basic-throw", "flies 4 squares", "If you throw for distance"),
            ("paralyzing-touch", "the sense that is lost", "For the head"),
        ],
    )
    def test_a_step_that_may_not_apply_says_when_it_does(self, book, skill, effect, condition):
        [sentence] = [each for each in instructions(book, skill) if effect in each]
        assert condition in sentence

    @pytest.mark.parametrize(
        "skill", ["block", "parry-all", "basic-throw", "advanced-throw", "break-lock", "escape-lock"]
    )
    def test_an_opposed_roll_mentions_the_natural_20_and_1(self, book, skill):
        steps = by_hand(find_program(book, f"adnd/{skill}"))
        text = " ".join(flat(each["text"]) for step in steps for each in [step, *step["steps"]])
        assert all(words in text for words in (" 20 always", "natural 1 always"))

    def test_a_strike_gives_its_target_modifiers_and_least_damage(self, book):
        text = json.dumps(by_hand(find_program(book, "adnd/strike")))
        assert all(words in text for words in ("hold the foe in a lock", "prone or stunned"))
        assert "at least 1" in " ".join(instructions(book, "strike"))


@pytest.mark.slow
class TestANewSkill:
    def test_a_strike_uses_its_own_numbers_and_its_rank(self, new_skill):
        program = new_skill("strike", "rank: mastery, to_hit: -2, damage: 1d8, effect: The foe gasps, duration: 1d3")
        result = engine_roll(program, {"thac0": 15, "foe_ac": 6}, dice=[8, 8, 3])
        assert (result["outcome"], bonus(result), result["values"]["damage"]) == ("hit", 3 - 2, 8 + 3)
        assert "The foe gasps. This lasts 3 rounds." in said(result)
        critical = engine_roll(program, {"rank": "grand-mastery"}, dice=[20, 8, 8, 8, 1])
        assert critical["values"]["damage"] == 3 * 8 + 3

    def test_signed_damage_adds_to_the_usual_die(self, new_skill):
        assert engine_roll(new_skill("strike", "damage: +2"), NOVICE, dice=[12, 4])["values"]["damage"] == 6

    def test_a_throw_uses_its_own_damage(self, new_skill):
        result = engine_roll(new_skill("throw", "to_hit: +1, damage: 2d8"), NOVICE, dice=[8, 1, 8, 7])
        assert (result["outcome"], bonus(result), result["values"]["damage"]) == ("thrown-down", -4 + 1, 15)

    @pytest.mark.parametrize(
        ("kind", "model"),
        [
            ("lock", branch(wins_contest(5 + 4 + 2, 7), "locked", "resisted")),
            ("touch", branch(d20 >= 9 + 2, branch(d20 >= 13, "saved", "affected"), "miss")),
            ("parry", block_result(11 + 2, 9)),
            ("defense", branch(d20 >= 9 + 2, "struck", "foe-misses")),
            ("movement", branch(d20 <= 14 - 2, "passed", "failed")),
        ],
    )
    def test_each_kind_has_its_own_roll(self, new_skill, kind, model):
        program = new_skill(kind, "to_hit: -2")
        fight = {**NOVICE, "ac": 8, "dexterity": 14, "foe_ac": 6, "foe_thac0": 17, "foe_save": 13}
        inputs = {spec["name"]: fight[spec["name"]] for spec in program["inputs"] if spec["name"] in fight}
        assert_odds(engine_odds(program, inputs), model)


def test_all_26_skills_are_present(book):
    assert len(book.systems["adnd"].maneuvers) == 26


@pytest.mark.parametrize(
    "change",
    [
        {"steps.foe-wins.when": "foe_hits and attack.natural <= counter.natural"},
        {"steps.counter.against": "foe_thac0 - contest_ac + 10"},
    ],
)
def test_a_house_rule_on_the_contest_reaches_both_sides_of_an_escape(make_project, roll, change):
    dice = [15, 12]  # The holder's, then the defender's.
    rule = json.dumps({"house_rules": [{"change": "adnd/procedure:contest", "reason": "Ours.", "set": change}]})
    ours = load(make_project({"rules-data/house-rules.yaml": rule}, builds_on=["adnd"]), try_odds=False)
    for side in ("adnd/break-lock", "adnd/escape-lock"):
        assert roll(side, dice=dice)["outcome"] == "escaped"
        assert engine_roll(find_program(ours, side), {}, dice=dice)["outcome"] == "held"
