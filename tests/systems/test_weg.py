"""The WEG D6 techniques: worked cases, and odds checked against icepool models of the rules."""

from functools import cache

import icepool
import pytest
from icepool import d6

from fightbook.engine.odds.exact import odds as program_odds
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program

LEVELS = ["unhurt", "stunned", "wounded", "wounded-twice", "incapacitated", "mortally-wounded", "killed"]
STACKED = {
    ("wounded", "wounded"): "wounded-twice",
    ("incapacitated", "wounded"): "mortally-wounded",
    ("incapacitated", "incapacitated"): "mortally-wounded",
    ("mortally-wounded", "incapacitated"): "killed",
    ("mortally-wounded", "mortally-wounded"): "killed",
}
FIGHT = {"martial_arts": "5D", "strength": "3D", "foe_parry": "4D", "foe_strength": "3D"}
EXPLODING = d6.explode(depth=12)


@cache
def pool(count):
    """A die code, one die of which is wild."""
    return EXPLODING + (count - 1) @ d6


def canceling_pool(count):
    without_highest = d6.lowest(count - 1, keep=count - 2)
    others = (count - 1) @ d6
    return d6.map(lambda wild: without_highest if wild == 1 else others + wild + (EXPLODING if wild == 6 else 0))


def wound(damage, resistance):
    bands = [(16, "killed"), (13, "mortally-wounded"), (9, "incapacitated"), (4, "wounded"), (0, "stunned")]
    return (damage - resistance).map(
        lambda margin: next((level for least, level in bands if margin >= least), "unhurt")
    )


def technique(attack, needed, parry, result, failure="miss"):
    def stage(total, defense):
        if total < needed and failure == "off-balance":
            return failure
        return "parried" if total < defense else failure if total < needed else "lands"

    return icepool.map(stage, attack, parry).map({"lands": result})


def assert_odds(found, model):
    expected = {outcome: float(model.probability(outcome)) for outcome in model.outcomes()}
    for outcome in expected.keys() | found["outcomes"].keys():
        assert found["outcomes"].get(outcome, 0) == pytest.approx(expected.get(outcome, 0), abs=1e-7), outcome


def said(result):
    return " ".join("".join(part["text"] for part in sentence) for sentence in result["text"])


@pytest.mark.parametrize(
    ("maneuver", "difficulty", "chance"), [("disarm", 15, 0.778549), ("flying-kick", 18, 0.399691)]
)
def test_published_odds_without_a_wild_die(odds, maneuver, difficulty, chance):
    found = odds(f"weg/{maneuver}", martial_arts="5D", difficulty=difficulty, foe_parry="none", wild_die="off")
    assert found["success"] == pytest.approx(chance, abs=1e-6)


def test_elbow_smash_has_the_published_odds(odds):
    found = odds("weg/elbow-smash", **FIGHT | {"martial_arts": "4D", "foe_parry": "none"}, difficulty=5, wild_die="add")
    assert found["success"] == pytest.approx(0.999228, abs=1e-6)
    assert found["outcomes"]["wounded"] == pytest.approx(0.330457, abs=1e-6)
    assert found["outcomes"]["killed"] == pytest.approx(0.078083, abs=1e-6)


@pytest.mark.parametrize(
    ("maneuver", "needed", "failure", "damage"),
    [
        ("elbow-smash", 5, "miss", 5),
        ("headbutt", 10, "miss", 4),
        ("spinning-kick", 16, "off-balance", 5),
        ("flying-kick", 21, "off-balance", 6),
        ("flip", 15, "miss", 3),
        ("shoulder-throw", 15, "miss", 3),
        # The parry replaces the difficulty of a basic attack.
        ("punch", 0, "miss", 4),
        ("kick", 0, "miss", 4),
    ],
)
def test_damaging_techniques(odds, maneuver, needed, failure, damage):
    model = technique(pool(5), needed, pool(4), wound(pool(damage), pool(3)), failure)
    assert_odds(odds(f"weg/{maneuver}", **FIGHT), model)


@pytest.mark.parametrize(
    ("maneuver", "needed", "effect"),
    [
        ("disarm", 15, "disarmed"),
        ("foot-sweep", 15, "tripped"),
        ("instant-knockdown", 15, "knocked-down"),
        ("instant-stun", 15, "stunned"),
        ("instant-wound", 20, "wounded"),
    ],
)
def test_techniques_with_an_effect_and_no_damage(odds, maneuver, needed, effect):
    assert_odds(odds(f"weg/{maneuver}", martial_arts="5D", foe_parry="4D"), technique(pool(5), needed, pool(4), effect))


@pytest.mark.parametrize(
    ("maneuver", "inputs", "needed", "success", "failure"),
    [
        ("blind-fighting", {}, 25, "sensed", "failed"),
        ("instant-stand", {}, 15, "standing", "failed"),
        ("silent-strike", {"intent": "stun"}, 20, "unconscious", "miss"),
        ("silent-strike", {"intent": "kill"}, 20, "killed", "miss"),
    ],
)
def test_techniques_that_nobody_opposes(odds, maneuver, inputs, needed, success, failure):
    assert_odds(odds(f"weg/{maneuver}", martial_arts="5D", **inputs), (pool(5) >= needed).if_else(success, failure))


def test_the_canceling_wild_die_applies_to_every_roll(odds):
    model = technique(canceling_pool(5), 10, canceling_pool(4), wound(canceling_pool(4), canceling_pool(3)))
    assert_odds(odds("weg/headbutt", **FIGHT, wild_die="cancel"), model)


def test_a_force_point_doubles_before_penalties_and_spares_the_technique_dice(odds):
    inputs = FIGHT | {"martial_arts": "4D+1", "strength": "2D+2", "actions": 3, "injuries": 1, "foe_armor": "1D"}
    model = technique(pool(8 - 3) + 2, 5, pool(4), wound(pool(4 + 2) + 4, pool(4)))
    assert_odds(odds("weg/elbow-smash", **inputs, force_point=True), model)


def test_a_foe_who_parries_with_a_weapon_gains_five(odds):
    found = odds("weg/disarm", martial_arts="5D", foe_parry="3D", foe_armed=True)
    assert_odds(found, technique(pool(5), 15, pool(3) + 5, "disarmed"))


def test_less_than_one_die_cannot_be_rolled(roll):
    assert roll("weg/punch", dice=[], martial_arts="2D+2", actions=3)["outcome"] == "no-dice"


def test_multiple_strikes_stack_two_blows_against_one_parry(odds):
    first, second = wound(pool(4), pool(3)), wound(pool(3), pool(3))
    both = icepool.map(lambda *blows: STACKED.get(blows, max(blows, key=LEVELS.index)), first, second)
    stages = pool(4).map(lambda parry: technique(pool(5), 15, parry, (pool(5) >= parry).if_else("both", "first")))
    assert_odds(odds("weg/multiple-strikes", **FIGHT), stages.map({"both": both, "first": first}))


def test_nerve_punch(odds):
    def result(attack, parry):
        return "parried" if attack < parry else "miss" if attack < 25 else "unconscious" if attack >= 40 else "numbed"

    assert_odds(odds("weg/nerve-punch", martial_arts="8D", foe_parry="4D"), icepool.map(result, pool(8), pool(4)))


def test_a_hold_needs_the_technique_and_then_strength(odds):
    contest = (pool(3) > pool(4)).if_else("broke-free", "held")
    assert_odds(odds("weg/hold-grapple", **FIGHT | {"strength": "4D"}), technique(pool(5), 15, pool(4), contest))
    assert_odds(odds("weg/keep-a-hold", strength="4D", foe_strength="3D"), contest)


@pytest.mark.parametrize(("martial_arts", "strength"), [(5, 3), (3, 4)])
def test_reversal_uses_the_better_code(odds, martial_arts, strength):
    follow_up = (pool(3) > pool(strength)).if_else("freed", "reversed")
    model = (pool(max(martial_arts, strength)) > pool(3)).if_else(follow_up, "still-held")
    assert_odds(
        odds("weg/reversal", martial_arts=f"{martial_arts}D", strength=f"{strength}D", foe_strength="3D"), model
    )


@pytest.mark.parametrize(("armed", "bonus"), [(False, 0), (True, 10)])
def test_power_block_must_reach_moderate_and_beat_the_attack(odds, armed, bonus):
    def stage(block, attack):
        return "failed" if block < 15 else "blocked" if block > attack else "not-blocked"

    model = icepool.map(stage, pool(5), pool(4) + bonus).map({"blocked": wound(pool(4), pool(3))})
    found = odds(
        "weg/power-block", martial_arts="5D", strength="3D", foe_strength="3D", foe_attack="4D", foe_armed=armed
    )
    assert_odds(found, model)


def test_weapon_block_wins_a_tie_and_an_ordinary_parry_loses_it(odds):
    block = odds("weg/weapon-block", martial_arts="5D", foe_attack="4D")
    assert_odds(block, (pool(5) >= pool(4)).if_else("blocked", "not-blocked"))
    parry = odds("weg/parry-or-dodge", reaction_skill="5D", foe_attack="4D")
    assert_odds(parry, (pool(5) > pool(4)).if_else("stopped", "not-blocked"))


@pytest.mark.parametrize("maneuver", ["punch", "kick"])
@pytest.mark.parametrize(("trained", "damage_dice"), [(False, 3), (True, 4)])
def test_martial_arts_adds_a_die_to_a_basic_attack(roll, maneuver, trained, damage_dice):
    dice = [3] * (5 + damage_dice + 3)
    result = roll(f"weg/{maneuver}", dice=dice, **FIGHT | {"foe_parry": "none"}, trained=trained)
    assert result["values"]["damage"] == 3 * damage_dice


def test_a_low_parry_replaces_the_difficulty_of_a_punch(roll):
    weak = {"martial_arts": "2D", "strength": "1D", "foe_strength": "1D"}
    assert roll("weg/punch", dice=[2, 2], foe_parry="none", **weak)["outcome"] == "miss"
    assert roll("weg/punch", dice=[2, 2, 3, 2, 2, 4], foe_parry="1D", **weak)["outcome"] == "stunned"


def test_a_plain_disarm_can_be_dodged_unless_the_gm_penalizes_the_dodge(roll):
    attack = [5, 5, 5]
    assert roll("weg/disarm", dice=attack + [4] * 4, martial_arts="3D", foe_parry="4D")["outcome"] == "parried"
    assert roll("weg/disarm", dice=attack + [4] * 3, martial_arts="3D", foe_parry="3D")["outcome"] == "disarmed"


@pytest.mark.parametrize(("maneuver", "damage"), [("punch", 12), ("elbow-smash", 15)])
def test_an_elbow_without_the_technique_is_a_punch_and_has_one_die_less(roll, maneuver, damage):
    dice = [3] * 5 + [3] * (damage // 3) + [3] * 3
    assert roll(f"weg/{maneuver}", dice=dice, **FIGHT | {"foe_parry": "none"})["values"]["damage"] == damage


def test_a_good_description_lowers_the_difficulty_within_its_level(roll):
    assert roll("weg/disarm", dice=[3, 4, 4], martial_arts="3D", foe_parry="none")["outcome"] == "miss"
    assert (
        roll("weg/disarm", dice=[3, 4, 4], martial_arts="3D", foe_parry="none", difficulty=11)["outcome"] == "disarmed"
    )


@pytest.mark.parametrize(("maneuver", "outcome"), [("flying-kick", "off-balance"), ("disarm", "disarmed")])
def test_equaling_the_difficulty(roll, maneuver, outcome):
    assert (
        roll(f"weg/{maneuver}", dice=[4] * 4, martial_arts="4D", difficulty=16, foe_parry="none")["outcome"] == outcome
    )


@pytest.mark.parametrize(("difficulty", "outcome"), [(26, "numbed"), (25, "unconscious")])
def test_nerve_punch_knocks_out_at_fifteen_over(roll, difficulty, outcome):
    result = roll(
        "weg/nerve-punch", dice=[5] * 8 + [6, 1, 2], martial_arts="8D", difficulty=difficulty, foe_parry="none"
    )
    assert (result["outcome"], result["values"]["rounds"]) == (outcome, 9)


@pytest.mark.parametrize(
    ("before", "after"),
    [("wounded", "wounded-twice"), ("wounded-twice", "incapacitated"), ("incapacitated", "mortally-wounded")],
)
def test_instant_wound_is_cumulative(roll, before, after):
    assert (
        roll("weg/instant-wound", dice=[5] * 4, martial_arts="4D", foe_parry="none", foe_condition=before)["outcome"]
        == after
    )


def test_only_a_reaction_that_works_earns_a_counterattack(roll):
    assert "You earn a counterattack" in said(roll("weg/weapon-block", dice=[4, 4], martial_arts="2D", foe_attack="8"))
    assert "counterattack" not in said(roll("weg/weapon-block", dice=[4, 4], martial_arts="2D", foe_attack="9"))
    assert "counterattack" not in said(roll("weg/blind-fighting", dice=[5] * 5, martial_arts="5D"))


@pytest.mark.parametrize(("maneuver", "damage_dice"), [("flip", 3), ("headbutt", 4)])
@pytest.mark.parametrize("as_reaction", [False, True])
def test_an_attack_earns_a_counterattack_only_as_a_reaction(roll, maneuver, damage_dice, as_reaction):
    dice = [4] * (5 + damage_dice + 3)
    result = roll(f"weg/{maneuver}", dice=dice, **FIGHT | {"foe_parry": "none"}, as_reaction=as_reaction)
    assert ("You earn a counterattack" in said(result)) == as_reaction


def test_armor_that_stops_a_blow_earns_no_counterattack(roll):
    result = roll("weg/punch", dice=[3] * (5 + 4 + 5), **FIGHT | {"foe_parry": "none"}, foe_armor="2D")
    assert result["outcome"] == "unhurt"
    assert "counterattack" not in said(result)


def test_a_counterattack_can_be_rolled_with_its_reaction(roll):
    block, punch, damage, resistance = [4, 4], [3, 3], [4, 5], [3]
    inputs = {"martial_arts": "2D", "strength": "1D", "foe_strength": "1D", "foe_attack": "8", "foe_parry": "none"}
    result = roll("weg/weapon-block", dice=block + punch + damage + resistance, counter_punch=True, **inputs)
    assert (result["outcome"], result["values"]["counter_wound"]) == ("blocked", "wounded")


def test_a_counterattack_cannot_be_countered(roll):
    result = roll("weg/counterattack", dice=[3, 3], martial_arts="2D", foe_parry="7")
    assert result["outcome"] == "parried"
    assert "cannot counter" in said(result)


def test_each_of_twenty_techniques_costs_a_die_and_two_attacks_are_free(book):
    costs = {maneuver.id: maneuver.cost for maneuver in book.systems["weg"].maneuvers.values()}
    assert (costs.pop("punch"), costs.pop("kick")) == (0, 0)
    assert list(costs.values()) == [1] * 20


def test_the_cost_table_follows_from_buying_one_pip_at_a_time(book):
    expected, spent = {}, 2
    for adventures in range(1, 61):
        dice_before = (5 + adventures) // 3
        spent += -(-dice_before // 2)
        if adventures % 3 == 0:
            expected[f"{2 + adventures // 3}D"] = (spent, adventures // 3, adventures)
    rows = book.systems["weg"].tables["learning-costs"].rows[2:]
    printed = {row[0]: tuple(int(cell) for cell in row[-3:]) for row in rows}
    assert printed == {skill: expected[skill] for skill in [*(f"{dice}D" for dice in range(3, 22, 2)), "22D"]}
    assert printed["22D"] == (362, 20, 60)


@pytest.mark.parametrize(
    ("maneuver", "sentence"),
    [
        ("flip", "If you used it as a reaction, you earn a counterattack."),
        ("headbutt", "If you used it as a reaction, you earn a counterattack."),
        ("nerve-punch", "If you beat the difficulty by 15 or more, the foe is unconscious"),
        ("multiple-strikes", "If the second blow missed"),
        ("flying-kick", "If you fail to beat the difficulty, you miss and are off balance"),
        ("multiple-strikes", "Otherwise roll a flat 3D for its damage"),
    ],
)
def test_the_by_hand_text_keeps_its_conditions(book, maneuver, sentence):
    steps = by_hand(find_program(book, f"weg/{maneuver}"))
    assert sentence in said({"text": [step["text"] for step in steps]})


BLOW = technique(pool(5), 10, pool(4), wound(pool(3 + 2) + 1, pool(3)))
NEW_TECHNIQUES = {
    "knee": ("strike", "{difficulty: Easy, damage: +2D+1}", "[]", BLOW),
    "retort": ("strike", "{difficulty: Easy, damage: +2D+1, reaction: yes}", "[]", BLOW),
    "slam": (
        "grappling",
        "{difficulty: Difficult, damage: 4D}",
        "[]",
        technique(pool(5), 20, pool(4), wound(pool(4), pool(3))),
    ),
    "cartwheel": (
        "strike",
        "{difficulty: Moderate, damage: +1D}",
        "[off-balance]",
        technique(pool(5), 16, pool(4), wound(pool(4), pool(3)), "off-balance"),
    ),
    "poke": (
        "disabling",
        "{difficulty: Difficult, effect: Foe is blinded}",
        "[]",
        technique(pool(5), 20, pool(4), "succeeded"),
    ),
    "clinch": (
        "grappling",
        "{difficulty: Easy, opposed: Strength}",
        "[]",
        technique(pool(5), 10, pool(4), (pool(3) > pool(3)).if_else("broke-free", "held")),
    ),
    "tumble": ("defense", "{difficulty: Difficult}", "[]", (pool(5) >= 20).if_else("succeeded", "failed")),
    "guard": (
        "defense",
        "{difficulty: Easy, opposed: The attack, reaction: yes}",
        "[]",
        pool(5).map(lambda block: "failed" if block < 10 else (pool(4) < block).if_else("blocked", "not-blocked")),
    ),
    "shove": ("basic", "{damage: +1D}", "[]", technique(pool(5), 0, pool(4), wound(pool(4), pool(3)))),
}


@pytest.mark.slow
def test_a_new_technique_without_steps_rolls_with_its_own_numbers(make_project):
    files = {
        f"rules-data/weg/maneuvers/{name}.yaml": f"""
            name: {name.title()}
            kind: {kind}
            stats: {stats}
            tags: {tags}
            requires: [elbow-smash]
            text: A technique of our own.
            """
        for name, (kind, stats, tags, _) in NEW_TECHNIQUES.items()
    }
    book = load(make_project(files, builds_on=["weg"]))
    for name, (*_, model) in NEW_TECHNIQUES.items():
        program = find_program(book, f"weg/{name}")
        fight = FIGHT | {"foe_attack": "4D"}
        inputs = {spec["name"]: fight[spec["name"]] for spec in program["inputs"] if spec["name"] in fight}
        assert_odds(program_odds(program, inputs), model)
