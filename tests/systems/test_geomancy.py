"""Geomancy's d20 combat: worked cases, and odds checked against icepool models of the rules."""

import icepool
import pytest
from icepool import Die, d20

from fightbook.engine.odds.exact import odds as engine_odds
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.run import roll as engine_roll
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program

FIGHT = {"attack_bonus": 4, "foe_bonus": 2}


def contest(bonus, defense_bonus, *, fumble="fumble", critical="critical", stopped="dodged", hit="hit", threat=20):
    """A strike against a defense. A `defense_bonus` of None is no defense at all."""

    def result(attack, defense):
        if attack == 1:
            return fumble
        if attack >= threat:
            return critical
        return (
            stopped if defense_bonus is not None and defense > 1 and defense + defense_bonus > attack + bonus else hit
        )

    return icepool.map(result, d20, d20)


def defense(bonus, foe_bonus, stopped):
    def result(yours, foes):
        if foes in (1, 20):
            return "foe-fumbles" if foes == 1 else "critically-struck"
        return "fumble" if yours == 1 else stopped if yours + bonus > foes + foe_bonus else "struck"

    return icepool.map(result, d20, d20)


def check(bonus, dc, success, failure):
    def result(face):
        return "fumble" if face == 1 else failure if face + bonus < dc else "critical" if face == 20 else success

    return d20.map(result)


def assert_odds(found, model):
    expected = {outcome: float(model.probability(outcome)) for outcome in model.outcomes()}
    for outcome in expected.keys() | found["outcomes"].keys():
        assert found["outcomes"].get(outcome, 0) == pytest.approx(expected.get(outcome, 0), abs=1e-9), outcome


def said(result):
    return " ".join(map(flat, result["text"]))


def instructions(book, move):
    return [flat(sentence["text"]) for sentence in by_hand(find_program(book, f"geomancy/{move}"))]


@pytest.fixture
def new_move(make_project):
    """Compiles a GM's own move, which has no steps."""

    def new_move(kind, stats):
        text = f"name: Ours\nkind: {kind}\nstats: {{{stats}}}\nrequires: [striking]\ntext: A move of our own.\n"
        project = make_project({"rules-data/geomancy/maneuvers/ours.yaml": text}, builds_on=["geomancy"])
        return find_program(load(project, try_odds=False), "geomancy/ours")

    return new_move


def test_published_odds(odds):
    assert odds("geomancy/striking", attack_bonus=4, foe_defense="dodge", foe_bonus=2)["success"] == pytest.approx(0.61)
    assert odds("geomancy/bull-rush", weapon_skill=3, foe_save=1)["success"] == pytest.approx(0.55)


def test_all_sixteen_moves_are_free(book):
    assert [move.free for move in book.systems["geomancy"].maneuvers.values()] == [True] * 16


@pytest.mark.parametrize(
    ("move", "inputs", "model"),
    [
        ("striking", {"foe_defense": "nothing"}, contest(4, None)),
        ("striking", {"foe_defense": "parry"}, contest(4, 2, stopped="parried")),
        ("striking", {"foe_defense": "simo-strike"}, contest(4, 2, stopped="hit")),
        ("striking", {"foe_bonus": 30}, contest(4, 30)),
        ("striking", {"sever": True}, contest(4, 2, threat=19)),
        ("striking", {"off_hand": True}, contest(-10, 2)),
        ("striking", {"off_hand": True, "disabled": True}, contest(-10, 2)),
        ("striking", {"off_hand": True, "two_weapon_skill": 3}, contest(3, 2)),
        ("striking", {"off_hand": True, "two_weapon_skill": 9, "weapon_skill": 5}, contest(5, 2)),
        ("striking", {"off_hand": True, "two_weapon_skill": 3, "sever": True}, contest(-10, 2, threat=19)),
        ("striking", {"disabled": True, "sever": True}, contest(2, 2)),
        ("striking", {"disabled": True, "head_disabled": False, "sever": True}, contest(2, 2, threat=19)),
        ("full-offensive-stance", {"offensive_level": 2, "head_disabled": True}, contest(2 + 3, 2)),
        ("striking", {"foe_attack_bonus": 9}, contest(4, 2)),
        ("striking", {"foe_attack_bonus": 9, "foe_defense": "parry"}, contest(4, 9, stopped="parried")),
        ("called-shot", {"weapon_damage": "1d4"}, contest(4 - 6, 2, hit="too-weak", critical="too-weak")),
        ("striking", {"aim": "legs", "weapon_damage": "1d8+9"}, contest(4 - 6, 2)),
        ("striking", {"aim": "arm", "weapon_damage": "1d8+9"}, contest(4 - 8, 2)),
        ("striking", {"aim": "head", "weapon_damage": "1d8+9"}, contest(4 - 10, 2)),
        ("full-offensive-stance", {"offensive_level": 2}, contest(4 + 3 + 2, 2)),
        ("full-offensive-stance", {"offensive_level": 2, "magic_weapon": True}, contest(4, 2)),
        ("full-offensive-stance", {"offensive_level": 2, "sever": True}, contest(4 + 3, 2, threat=19)),
        ("disarm", {}, contest(4, 2, hit="disarmed", critical="disarmed")),
        ("trip", {"foe_running": True}, contest(4 + 5, 2, hit="knocked-down", critical="knocked-down")),
    ],
)
def test_strikes(odds, move, inputs, model):
    assert_odds(odds(f"geomancy/{move}", **FIGHT | {"foe_defense": "dodge"} | inputs), model)


@pytest.mark.parametrize("move", ["shield-bash", "slam-attack"])
def test_a_stunning_blow_must_hit_and_then_beat_a_save(odds, move):
    save = (d20 + 1 >= 10 + 5).if_else("saved", "stunned")
    found = odds(f"geomancy/{move}", **FIGHT, foe_defense="parry", weapon_skill=5, foe_save=1)
    assert_odds(found, contest(4, 2, stopped="parried", hit=save, critical=save))


@pytest.mark.parametrize(("answer", "bonus"), [("dodge", 1), ("parry", 4), ("nothing", None)])
def test_a_foe_who_saves_against_a_charge_trips_at_plus_five(odds, answer, bonus):
    trip = contest(2 + 5, bonus, fumble="saved", stopped="saved", hit="tripped", critical="tripped")
    found = odds("geomancy/charge", **FIGHT, weapon_skill=3, agility=1, foe_save=2, your_defense=answer)
    assert_odds(found, (d20 + 2 >= 13).if_else(trip, "knocked-down"))


@pytest.mark.parametrize(
    ("move", "inputs", "model"),
    [
        ("dodge", {"agility": 3}, defense(3, 2, "you-dodge")),
        ("dodge", {"agility": 50}, defense(50, 2, "you-dodge")),
        ("full-reflexive-stance", {"agility": 3, "reflexive_level": 1}, defense(3 + 6 + 1, 2, "you-dodge")),
        ("parry", {"attack_bonus": 4}, defense(4, 2, "you-parry")),
        ("full-defensive-stance", {"attack_bonus": 4, "defensive_level": 2}, defense(4 + 3 + 2, 2, "you-parry")),
        ("dodge", {"agility": 5, "disabled": True, "head_disabled": False}, defense(5, 2, "you-dodge")),
        (
            "full-reflexive-stance",
            {"agility": 5, "reflexive_level": 4, "disabled": True},
            defense(2 + 6, 2, "you-dodge"),
        ),
        ("full-defensive-stance", {"defensive_level": 4, "head_disabled": True}, defense(2 + 3, 2, "you-parry")),
        ("nothing", {}, Die({"foe-fumbles": 1, "struck": 18, "critically-struck": 1})),
    ],
)
def test_defenses(odds, move, inputs, model):
    assert_odds(odds(f"geomancy/{move}", foe_bonus=2, **inputs), model)


def test_simo_strike(odds):
    def result(yours, foes):
        if foes == 20:
            return "critically-struck"
        if yours == 1:
            return "fumble"
        if yours > foes + 5:
            return "hit" if foes == 1 else "traded"
        return "both-miss" if foes == 1 else "struck"

    assert_odds(odds("geomancy/simo-strike", attack_bonus=0, foe_bonus=5), icepool.map(result, d20, d20))


def test_skill_and_cast_checks(odds):
    assert_odds(odds("geomancy/skill-check", skill=4, dc=15), check(4, 15, "succeeded", "failed"))
    assert_odds(odds("geomancy/cast-spell", cast_bonus=4, cast_dc=25), check(4, 25, "cast", "spell-fails"))
    found = odds("geomancy/full-concentration-stance", cast_bonus=4, cast_dc=25, concentration_level=2)
    assert_odds(found, check(4, 25 - 6 - 2, "cast", "spell-fails"))


@pytest.mark.parametrize("agility", [2, 25])
def test_the_ladder_of_extra_attacks(odds, agility):
    lands = contest(4, 2, fumble=False, critical=True, stopped=False, hit=True)

    def hits_from(rung):
        more = (d20 + agility > 10 * rung).if_else(hits_from(rung + 1), 0) if 20 + agility > 10 * rung else 0
        return lands.if_else(1 + more, 0)

    names = ["no-hits", "one-hit", "two-hits", "three-hits", "many-hits"]
    found = odds("geomancy/multiple-attacks", **FIGHT, foe_defense="dodge", agility=agility)
    assert_odds(found, hits_from(1).map(lambda hits: names[min(hits, 4)]))


@pytest.mark.parametrize("rung", [1, 2, 3])
def test_an_extra_attack_must_beat_its_dc(roll, rung):
    agility = 10 * rung - 9
    assert not roll("geomancy/extra-attack-check", dice=[9], agility=agility, rung=rung)["success"]
    assert roll("geomancy/extra-attack-check", dice=[10], agility=agility, rung=rung)["success"]


def test_initiative(roll):
    assert roll("geomancy/initiative", dice=[14], improved_initiative=3)["values"]["initiative"] == 17


@pytest.mark.parametrize("move", ["disarm", "trip"])
def test_a_much_larger_foe_is_immune(roll, move):
    assert roll(f"geomancy/{move}", dice=[], too_large=True)["outcome"] == "not-allowed"


def test_a_dodge_needs_an_open_square(roll):
    assert roll("geomancy/dodge", dice=[], hemmed_in=True)["outcome"] == "not-allowed"


@pytest.mark.parametrize("move", ["dodge", "parry", "simo-strike"])
def test_you_roll_no_defense_against_a_critical_hit(roll, move):
    result = roll(f"geomancy/{move}", dice=[20, 4], foe_damage="1d6")
    assert (result["outcome"], result["values"]["taken"]) == ("critically-struck", 8)


@pytest.mark.parametrize(
    ("move", "allowed"),
    [
        ("striking", {"offensive"}),
        ("cast-spell", {"concentration"}),
        ("dodge", {"reflexive"}),
        ("parry", {"offensive", "defensive"}),
    ],
)
def test_what_each_stance_allows(odds, move, allowed):
    stances = ["offensive", "concentration", "defensive", "reflexive"]
    assert {stance for stance in stances if odds(f"geomancy/{move}", stance=stance)["success"] > 0} == allowed


def test_a_disabled_arm_halves_the_bonus(roll):
    assert roll("geomancy/skill-check", dice=[10], skill=5, disabled=True)["values"]["check"] == 12


def test_a_disabled_arm_leaves_the_stance_and_the_save_dc_whole(roll):
    inputs = {"attack_bonus": 5, "disabled": True, "head_disabled": False, "stance": "offensive"}
    values = roll("geomancy/slam-attack", dice=[10, 5, 9], foe_defense="nothing", **inputs)["values"]
    assert (values["attack"], values["dealt"], values["dc"]) == (10 + 2 + 3, (5 + 3) // 2, 10 + 5)


def test_disabled_legs_leave_a_quarter_of_the_speed(roll):
    values = roll("geomancy/movement", dice=[], speed=30, slowed=True)["values"]
    assert (values["feet"], values["grid_feet"]) == (7, 5)


@pytest.mark.parametrize(("face", "sever"), [(20, False), (19, True)])
def test_a_critical_hit_allows_no_defense_and_doubles_the_damage(roll, face, sever):
    result = roll(
        "geomancy/striking", dice=[face, 4], weapon_damage="1d6", foe_defense="parry", foe_bonus=50, sever=sever
    )
    assert (result["outcome"], result["values"]["dealt"]) == ("critical", 8)
    assert "gain 1 SP" in said(result)


@pytest.mark.parametrize(("dc", "outcome"), [(25, "failed"), (24, "critical")])
def test_a_natural_twenty_on_a_skill_must_still_reach_the_dc(roll, dc, outcome):
    result = roll("geomancy/skill-check", dice=[20], skill=4, dc=dc)
    assert result["outcome"] == outcome
    assert "gain 1 SP" in said(result)


@pytest.mark.parametrize(("damage", "minutes"), [(9, 0), (10, 1), (25, 2)])
def test_a_called_shot_turns_damage_into_minutes(roll, damage, minutes):
    result = roll("geomancy/called-shot", dice=[15, damage], weapon_damage="1d30", foe_defense="nothing")
    assert result["values"]["minutes"] == minutes
    assert "no HP" in said(result)


@pytest.mark.parametrize(("normal", "cost"), [(10, 15), (15, 20), (25, 35), (3, 3), (6, 6)])
def test_dual_cast_cost(roll, normal, cost):
    assert roll("geomancy/dual-cast", dice=[2], spell_cost=normal)["values"]["cost"] == cost


def test_a_parry_halves_damage_before_defense(roll):
    result = roll("geomancy/parry", dice=[5, 15, 11], **FIGHT, foe_damage="1d12", defense=2)
    assert result["values"]["taken"] == 3
    assert "loses 5 ST" in said(result)


@pytest.mark.parametrize(("face", "taken"), [(15, 10 - 1 - 3), (2, 20 - 1)])
def test_a_shield_parry_keeps_the_armor_only_if_it_works(roll, face, taken):
    result = roll(
        "geomancy/parry", dice=[10, face, 20], **FIGHT, foe_damage="1d20", with_shield=True, shield_ac=1, armor_ac=3
    )
    assert result["values"]["taken"] == taken


def test_a_foes_simo_strike_hurts_both_sides(roll):
    result = roll("geomancy/striking", dice=[5, 15, 6, 3], **FIGHT, foe_defense="simo-strike", armor_ac=1)
    assert "you lose 5 HP" in said(result)
    assert "The foe loses 3 HP" in said(result)


def test_a_spell_is_saved_against_first_and_its_status_second(roll):
    inputs = {"spell_damage": "1d8", "save_dc": 12, "status_dc": 12, "foe_save": 0}
    result = roll("geomancy/cast-spell", dice=[20, 7, 12, 11], **inputs)
    assert (result["outcome"], result["values"]["dealt"]) == ("critical", 7)
    assert "suffers the spell's status" in said(result)


def test_a_simo_strike_answers_a_fumble_from_either_side(roll):
    yours = roll("geomancy/simo-strike", dice=[1, 10, 6], **FIGHT)
    foes = roll("geomancy/striking", dice=[1, 10, 6], **FIGHT, foe_defense="simo-strike")
    assert (yours["outcome"], foes["outcome"]) == ("hit", "fumble")
    assert "The foe loses 6 HP" in said(yours)
    assert "you lose 6 HP" in said(foes)


def test_your_strike_is_halved_by_the_foes_parry_too(roll):
    result = roll(
        "geomancy/striking", dice=[5, 15, 11], **FIGHT, weapon_damage="1d12", foe_defense="parry", foe_armor=2
    )
    assert "The foe loses 3 HP" in said(result)
    assert "loses 5 ST" in said(result)


@pytest.mark.parametrize(
    ("move", "effect", "condition"),
    [("parry", "armor loses", "If you parry"), ("simo-strike", "Their blow", "unless they rolled a natural 1")],
)
def test_a_step_that_may_not_apply_says_when_it_does(book, move, effect, condition):
    [sentence] = [each for each in instructions(book, move) if effect in each]
    assert condition in sentence


@pytest.mark.parametrize("move", ["cast-spell", "dual-cast", "full-concentration-stance"])
def test_a_disabled_head_forbids_spells_and_a_disabled_arm_does_not(roll, move):
    assert roll(f"geomancy/{move}", dice=[], disabled=True)["outcome"] == "not-allowed"
    assert roll(f"geomancy/{move}", dice=[12, 3, 3], disabled=True, head_disabled=False)["outcome"] == "cast"


@pytest.mark.parametrize(
    ("move", "bonus", "name"),
    [
        ("initiative", "improved_initiative", "initiative"),
        ("extra-attack-check", "agility", "check"),
        ("skill-check", "skill", "check"),
    ],
)
def test_a_disabled_head_halves_other_bonuses_too(roll, move, bonus, name):
    assert roll(f"geomancy/{move}", dice=[10], head_disabled=True, **{bonus: 5})["values"][name] == 12


def test_a_parried_called_shot_wears_the_armor_and_disables_nothing(roll):
    result = roll("geomancy/called-shot", dice=[10, 15, 30], weapon_damage="1d30", foe_defense="parry")
    assert (result["outcome"], result["values"]["minutes"]) == ("parried", 0)
    assert "loses 15 ST" in said(result)


def test_a_called_shot_that_can_disable_nothing_never_succeeds(odds):
    assert odds("geomancy/called-shot", weapon_damage="1d4")["success"] == 0


def test_a_slam_halves_its_damage_before_a_critical_hit_doubles_it(roll):
    assert roll("geomancy/slam-attack", dice=[20, 9, 15], weapon_damage="1d12")["values"]["dealt"] == 8


def test_each_save_is_its_own_number(odds):
    saves = {"weapon_skill": 3, "foe_str_save": 7}
    assert odds("geomancy/bull-rush", **saves)["success"] == pytest.approx(5 / 20)  # 1 to 5 fall short of 13.
    assert odds("geomancy/charge", **saves, foe_agi_save=0)["success"] == pytest.approx(12 / 20)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("dodge", "to dodge. A natural 1 always fails"),
        ("full-reflexive-stance", "to dodge. A natural 1 always fails"),
        ("striking", "but never on a natural 1"),
        ("striking", "you take their damage, less your DEF and AC"),
        *[(move, "try for an extra attack") for move in ("striking", "trip", "disarm", "shield-bash", "slam-attack")],
        ("striking", "You may spend 1 SP to roll again"),
    ],
)
def test_the_by_hand_text_has_the_exceptions(book, move, words):
    assert words in " ".join(instructions(book, move))


def test_the_by_hand_text_excepts_magical_weapons_from_the_offensive_stance(book):
    items = [item for each in by_hand(find_program(book, "geomancy/full-offensive-stance")) for item in each["items"]]
    assert ["unless your weapon is magical" in flat(item) for item in items] == [True, True]


@pytest.mark.parametrize(
    ("move", "dice", "inputs", "attackers", "defenders"),
    [
        ("trip", [10, 12], {}, "knocked-down", "dodged"),
        ("dodge", [10, 10], {"foe_damage": "3"}, "struck", "you-dodge"),
        ("parry", [12, 10], {"foe_damage": "3"}, "struck", "you-parry"),
        ("simo-strike", [12, 10], {"foe_damage": "3", "weapon_damage": "3"}, "struck", "traded"),
        ("charge", [15, 5, 10], {}, "tripped", "saved"),
    ],
)
def test_a_group_can_give_ties_to_the_defender(roll, move, dice, inputs, attackers, defenders):
    ends = [roll(f"geomancy/{move}", dice=dice, ties=ties, **inputs)["outcome"] for ties in ("attacker", "defender")]
    assert ends == [attackers, defenders]


@pytest.mark.parametrize(
    ("move", "inputs", "outcome", "faces"),
    [
        ("striking", {}, "critical", 3),
        ("striking", {"sever": True}, "critical", 4),
        ("dodge", {}, "critically-struck", 3),
        ("cast-spell", {}, "critical", 3),
        ("skill-check", {}, "critical", 3),
    ],
)
def test_a_group_can_widen_criticals(odds, move, inputs, outcome, faces):
    assert odds(f"geomancy/{move}", critical_from=18, **inputs)["outcomes"][outcome] == pytest.approx(faces / 20)


class TestSpendingSP:
    def test_nobody_without_sp_is_asked(self, roll):
        assert roll("geomancy/striking", dice=[1])["choices"] == {}

    def test_a_natural_one_is_rerolled_by_default(self, odds):
        def result(face):
            return "fumble" if face == 1 else "failed" if face + 4 < 15 else "critical" if face == 20 else "succeeded"

        assert_odds(odds("geomancy/skill-check", skill=4, dc=15, sp=1), d20.reroll([1], depth=1).map(result))

    def test_the_second_throw_stands_and_can_be_critical(self, roll):
        result = roll("geomancy/striking", dice=[1, 20, 3], sp=5)
        assert (result["outcome"], result["values"]["attack"], result["values"]["dealt"]) == ("critical", 24, 6)
        assert roll("geomancy/striking", dice=[1, 1], sp=5)["outcome"] == "fumble"

    def test_a_full_turn_spends_each_point_once(self, roll):
        # 1, rerolled to 12, for 5 damage; 15 + 2 beats DC 10; then a 1 with nothing left.
        result = roll("geomancy/multiple-attacks", dice=[1, 12, 5, 15, 1], sp=1, foe_defense="nothing")
        assert (result["outcome"], result["choices"]) == ("one-hit", {"reroll": ["yes"]})


class TestANewMove:
    @pytest.mark.parametrize(("damage", "dice", "dealt"), [("+2", [8], 10), ("2d4", [4, 3], 7)])
    def test_a_strike_uses_its_own_numbers(self, new_move, damage, dice, dealt):
        program = new_move("offensive", f"modifier: -3, damage: {damage}")
        result = engine_roll(program, {**FIGHT, "weapon_damage": "1d8"}, dice=[11, 10, *dice])
        assert (result["outcome"], result["values"]["attack"], result["values"]["dealt"]) == ("hit", 12, dealt)

    def test_its_effect_follows_a_hit_and_a_failed_save(self, new_move):
        program = new_move("offensive", "damage: +0, save: con, dc: 12, effect: The foe gasps")
        failed, made = (engine_roll(program, {**FIGHT, "foe_save": 0}, dice=[15, 2, 5, save]) for save in (15, 16))
        assert (failed["outcome"], made["outcome"]) == ("affected", "saved")
        assert ["The foe gasps." in said(result) for result in (failed, made)] == [True, False]
        assert "The foe loses 5 HP" in said(made)

    @pytest.mark.parametrize(
        ("kind", "stats", "model"),
        [
            ("offensive", "effect: The foe is pushed", contest(4, 2, hit="affected", critical="affected")),
            ("offensive", "save: agi, effect: The foe is blinded", (d20 + 1 >= 10 + 4).if_else("saved", "affected")),
            ("offensive", "rolls: cast, modifier: +2", check(5 + 2, 15, "cast", "spell-fails")),
            ("defensive", "modifier: +2, effect: You slip past", defense(3 + 2, 2, "you-dodge")),
            ("defensive", "used: stance, rolls: parry, modifier: +2", defense(4 + 2, 2, "you-parry")),
        ],
    )
    def test_its_stats_choose_the_roll(self, new_move, kind, stats, model):
        program = new_move(kind, stats)
        fight = {**FIGHT, "agility": 3, "foe_save": 1, "cast_bonus": 5, "cast_dc": 15}
        inputs = {spec["name"]: fight[spec["name"]] for spec in program["inputs"] if spec["name"] in fight}
        assert_odds(engine_odds(program, inputs), model)
