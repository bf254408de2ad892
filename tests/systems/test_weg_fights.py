"""WEG fighters: a scripted fight worked out by hand, answers, refusals, Character Points and holds."""

import itertools
import json

import pytest
from icepool import d6

from brawl_game import RefusedError, Table
from fightbook.engine.fight.chances import odds_of
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.odds.exact import odds as program_odds
from fightbook.engine.rolling.run import roll as roll_program
from fightbook.engine.worker import answer
from fightbook.rules.load import load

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


@pytest.fixture(scope="module")
def weg(book):
    return book.systems["weg"]


def table_of(weg, *characters):
    return Table(weg, [{"system": "weg", **character} for character in characters])


def with_stats(character, **stats):
    return character | {"stats": character["stats"] | stats}


def knowing(character, *maneuvers, **condition):
    return character | {"maneuvers": list(maneuvers), "condition": condition}


def has(table, who, **expected):
    assert {name: table.condition(who)[name] for name in expected} == expected


def allowed(options):
    return [key for key, option in options.items() if not option["refusal"]]


def odds_between(table, by, what, at, defense="usual"):
    fight = Fight.between(table.system.game, table.system.programs(), table.fighters)
    return odds_of(fight, Move.read(table.move(by, what, at, defense=defense)))


def said(result):
    return " ".join("".join(part["text"] for part in sentence) for sentence in result["text"])


def test_four_rounds_of_two_against_two(weg):
    # Dara's Perception is beyond the foes' reach, so her side always goes first.
    dara = knowing(with_stats(DARA, perception="4D+40"), "Disarm", "Elbow Smash", "Instant Wound")
    table = table_of(weg, dara, knowing(BO, "Hold / Grapple", "Instant Wound"), THUG, GUARD)
    table.start()

    # Round 1. Dara declares two actions, so 6D - 1D. The Thug's parry is his second action, so 3D - 1D.
    # 15 beats 6. Damage 3D + 1D = 8 against 2D = 6 is 2 over: a stun.
    table.act("Dara", "another-action")
    assert table.roll("Dara", "punch", "Thug", [3] * 5 + [3, 3] + [2] * 4 + [3, 3])["outcome"] == "stunned"
    assert table.status("Thug")["badges"] == ["Stunned −1D", "1 stun", "Parry 6", "2 actions −1D"]
    with pytest.raises(RefusedError, match="counted before you roll the first"):
        table.act("Dara", "another-action")
    assert table.current() == "Bo"
    table.skip()

    # The Thug punches at 4D, less the stun and the parry: 2D = 8. Bo parries at 4D - 1D = 9, and may counter.
    assert table.roll("Thug", "punch", "Bo", [4, 4] + [3] * 3)["outcome"] == "parried"
    assert (table.view()["decision"]["to"], table.current()) == ("counter", "Bo")
    # Bo kicks at 5D - 1D = 8, against the standing 6. Damage 4D + 1D = 10 against 10 is a second stun,
    # and two stuns equal the Thug's two dice of Strength.
    assert "Thug is out cold" in said(table.roll("Bo", "kick", "Thug", [2] * 4 + [2] * 5 + [5, 5]))
    has(table, "Thug", stunned=2, stuns=2, out_cold=True, posture="ground")

    # The Guard swings at 4D = 8, +10 against Bo's bare-handed 9. Damage 3D + 1D = 16 against 4D = 12: wounded.
    assert table.current() == "Guard"
    assert table.roll("Guard", "weapon-attack", "Bo", [2] * 4 + [4] * 4 + [3] * 4)["outcome"] == "wounded"
    has(table, "Bo", wound="wounded", posture="ground", reeling=True)

    # Dara's second action. 5D = 20 reaches Moderate, and the Guard's 4D - 1D = 9, +5 for his weapon.
    assert table.current() == "Dara"
    assert table.roll("Dara", "disarm", "Guard", [4] * 5 + [3] * 3)["outcome"] == "disarmed"
    assert "weapon-attack" not in table.options("Guard", "Bo")

    # Round 2. Bo gets up for nothing, and holds the Guard at 5D - 1D = 16 against 4D - 1D = 9.
    # His grip is 4D - 1D = 9, and the Guard's struggle 3D - 1D (the parry) = 8.
    assert table.turn["round"] == 2
    assert table.options("Bo", "Guard")["hold-grapple"]["refusal"] == "You must be on your feet for that."
    table.act("Bo", "get-up")
    assert table.roll("Bo", "hold-grapple", "Guard", [4] * 4 + [3] * 3 + [3] * 3 + [4, 4])["outcome"] == "held"
    assert table.options("Guard", "Bo")["punch"]["refusal"] == "Bo holds you immobile."
    assert "one contest" in table.options("Guard", "Bo")["break-free"]["refusal"]

    # A Force Point makes Dara's skill 12D. The captive can't parry. Damage 6D + 2D = 16 against 3D + 1D armor = 12.
    table.act("Dara", "force-point")
    assert table.roll("Dara", "elbow-smash", "Guard", [2] * 12 + [2] * 8 + [3] * 4)["outcome"] == "wounded"
    has(table, "Dara", force=False, force_points_left=0, dark_side_points=0)

    # Round 3. Bo's grip of 4D - 1D = 9 fails against the Guard's 3D - 1D = 10, which is a wound's die short.
    assert table.turn["round"] == 3
    assert table.roll("Bo", "keep-a-hold", "Guard", [3] * 3 + [5, 5])["outcome"] == "broke-free"
    # Dara's 6D = 24 beats 4D - 1D (wound) - 1D (reaction) = 6: a second wound. In round 4 a third ends the fight.
    assert table.roll("Dara", "instant-wound", "Guard", [4] * 6 + [3, 3])["outcome"] == "wounded-twice"
    assert (table.turn["round"], table.view()["over"]) == (4, False)
    assert table.roll("Dara", "instant-wound", "Guard", [4] * 6 + [3])["outcome"] == "incapacitated"
    assert table.view()["over"]

    for who in ("Bo", "Thug"):
        table.act(who, "short-rest")
    has(table, "Thug", stuns=0, out_cold=False, posture="standing")
    assert table.status("Bo")["badges"] == ["Wounded −1D"]


def test_sides_roll_their_best_perception_and_take_actions_in_passes(weg):
    # The Guard's 3D+40 is beyond the reach of Dara's 4D, but for a long run of sixes.
    table = table_of(weg, DARA, BO, THUG, with_stats(GUARD, perception="3D+40"))
    table.start()
    table.act("Dara", "another-action")
    assert [name for name, _ in table.order()] == ["Thug", "Guard", "Dara", "Bo", "Dara"]
    assert int(table.order()[0][1]) >= 43
    table.end_round()
    assert [name for name, _ in table.order()] == ["Thug", "Guard", "Dara", "Bo"]


def test_a_fighters_list_has_no_reactions_or_tools(weg):
    table = table_of(weg, knowing(DARA, "Power Block", "Weapon-block", "Silent Strike"), GUARD)
    assert {*table.options("Dara", "Guard")} == {"punch", "kick", "another-action", "keep-defense", "force-point"}
    table.act("Guard", "caught-unaware")
    assert "silent-strike" in table.options("Dara", "Guard")
    assert allowed(table.answers("Dara", "punch", "Guard")) == ["none"]


@pytest.mark.parametrize("late", ["another-action", "keep-defense", "rearm"])
def test_actions_are_counted_before_the_first_is_rolled(weg, late):
    table = table_of(weg, knowing(with_stats(DARA, perception="4D+40"), disarmed=True), THUG)
    table.start()
    table.roll("Dara", "punch", "Thug", [2] * 6, foe_parry="none", difficulty=20)
    with pytest.raises(RefusedError, match="counted before"):
        table.act("Dara", late)
    table.play(table.move("Dara", "another-action", do="act", overrule=True))
    assert "punch" in allowed(table.options("Dara", "Thug"))


def test_the_rounds_first_parry_stands(weg):
    table = table_of(weg, knowing(DARA, parry_total=18, other_actions=1), THUG)
    with pytest.raises(RefusedError, match="first total, 18, stands"):
        table.roll("Dara", "parry-or-dodge", "Thug")
    assert allowed(table.answers("Thug", "punch", "Dara")) == ["none"]
    assert table.answers("Thug", "punch", "Dara")["none"]["label"] == "Rely on your parry"
    assert table.answers("Dara", "punch", "Thug")["none"]["label"] == "Take it"
    assert odds_between(table, "Thug", "punch", "Dara")["success"] == pytest.approx(
        float((d6.explode(depth=12) + 3 @ d6 >= 18).probability(True)), abs=1e-7
    )
    result = table.roll("Thug", "punch", "Dara", [4] * 4)
    assert (result["outcome"], result["values"]["parry"]) == ("parried", 18)
    has(table, "Dara", parry_total=18, other_actions=1)


def test_one_who_takes_the_blow_pays_nothing(weg):
    table = table_of(weg, DARA, THUG)
    assert next(iter(table.answers("Thug", "punch", "Dara"))) == "parry-or-dodge"
    assert table.roll("Thug", "punch", "Dara", [2] * 4 + [2, 2] + [3] * 3, defense="none")["outcome"] == "unhurt"
    has(table, "Dara", parry_total=0, other_actions=0)


def test_a_full_reaction_adds_to_each_difficulty_and_is_the_whole_round(weg):
    table = table_of(weg, knowing(with_stats(DARA, perception="4D+40"), "Disarm"), THUG, GUARD)
    table.start()
    table.act("Dara", "another-action")
    # The Guard rolls all of his 4D for 8, +5 for his weapon, +15 for Moderate. Dara's 5D = 25 falls short of 28.
    first = table.roll("Dara", "disarm", "Guard", [5] * 5 + [2] * 4, defense="full-reaction")
    assert (first["outcome"], first["values"]["parry"]) == ("parried", 28)
    table.skip()  # His counterattack.
    table.skip()  # The Thug.
    assert table.current() == "Dara"
    assert table.roll("Dara", "punch", "Guard", [3] * 5)["values"]["parry"] == 13 + 5


@pytest.mark.parametrize(
    ("block", "attack", "outcome", "wound"),
    [
        ([3] * 5, [3] * 4, "parried", "wounded"),  # 15 reaches Moderate and beats 12.
        ([3] * 5, [4, 4, 4, 3], "unhurt", "unhurt"),  # The attacker wins a tie.
        ([3, 3, 3, 3, 2], [2] * 4, "unhurt", "unhurt"),  # 14 beats 8, but is short of Moderate.
        ([3, 3, 3, 3, 2], [1] * 4, "miss", "unhurt"),  # The punch must still reach its own 5.
    ],
)
def test_power_block_meets_the_real_attack(weg, block, attack, outcome, wound):
    table = table_of(weg, knowing(DARA, "Power Block"), THUG)
    # Her 3D + 1D = 12 against his 2D = 6, or his 2D = 4 against her 3D = 9.
    damage = {"parried": [3] * 6, "unhurt": [2, 2, 3, 3, 3], "miss": []}[outcome]
    assert table.roll("Thug", "punch", "Dara", attack + block + damage, defense="power-block")["outcome"] == outcome
    has(table, "Thug", wound=wound)
    has(table, "Dara", other_actions=1, parry_total=0, may_counter="Thug" if outcome == "parried" else "none")


def test_weapon_block_answers_only_a_weapon_which_gains_nothing_and_loses_a_tie(weg):
    table = table_of(weg, knowing(DARA, "Weapon-block", "Power Block"), GUARD)
    assert "weapon-block" not in table.answers("Guard", "punch", "Dara")
    wild = d6.explode(depth=12)
    for defense, lead in [("weapon-block", 0), ("power-block", 11)]:
        stopped = odds_between(table, "Guard", "weapon-attack", "Dara", defense)["outcomes"]["parried"]
        needs = (wild + 3 @ d6 + lead).map(lambda total, least=15 if lead else 0: max(total, least))
        assert stopped == pytest.approx(float((wild + 4 @ d6 >= needs).probability(True)), abs=1e-7)


def test_a_headbutt_comes_before_the_attack_and_stops_it_only_with_a_wound(weg):
    for damage, outcome in [([3] * 4 + [3, 3], "stopped-short"), ([2] * 4 + [5, 5] + [1] * 4, "miss")]:
        table = table_of(weg, knowing(DARA, "Headbutt", held_by="Thug"), THUG)
        assert allowed(table.answers("Thug", "punch", "Dara")) == ["none", "headbutt"]
        assert table.roll("Thug", "punch", "Dara", [2] * 5 + damage, defense="headbutt")["outcome"] == outcome
        has(table, "Dara", other_actions=1, may_counter="Thug", held_by="Thug" if outcome == "miss" else "none")


@pytest.mark.parametrize(
    ("defense", "dice", "thug"),
    [
        ("flip", [3] * 5 + [2] * 3 + [4, 4], {"posture": "ground"}),
        ("reversal", [3] * 5 + [3, 3] + [4, 4] + [3, 3], {"held_by": "Dara"}),
    ],
)
def test_flip_and_reversal_answer_a_grab_that_takes_hold_or_a_blow_from_the_holder(weg, defense, dice, thug):
    table = table_of(weg, knowing(DARA, defense), knowing(THUG, "Hold / Grapple"))
    assert defense not in table.answers("Thug", "punch", "Dara")
    grab = table.roll("Thug", "hold-grapple", "Dara", [4] * 4 + [5, 5] + [2] * 3 + dice, defense=defense)
    assert grab["label"].endswith(f"and then Dara’s {defense.title()} succeeds")
    has(table, "Dara", held_by="none", other_actions=1)
    has(table, "Thug", **thug)
    table = table_of(weg, knowing(DARA, defense, held_by="Thug"), THUG)
    assert table.roll("Thug", "punch", "Dara", dice, defense=defense)["outcome"] == "stopped-short"


@pytest.mark.parametrize("kept", [False, True])
def test_a_counterattack_is_answered_only_from_a_reserve_and_never_countered(weg, kept):
    table = table_of(weg, knowing(DARA, "Disarm"), knowing(with_stats(GUARD, perception="3D+40"), "Headbutt"))
    table.start()
    if kept:
        table.act("Guard", "keep-defense")
    assert table.roll("Guard", "punch", "Dara", [2] * (5 - kept) + [5] * 4)["outcome"] == "parried"
    assert allowed(table.answers("Dara", "disarm", "Guard")) == ["parry-or-dodge"] * kept + ["none"]
    assert table.roll("Dara", "disarm", "Guard", [3] * 5 + [5] * 3 * kept)["success"] != kept
    assert (table.view()["decision"]["to"], table.current()) == ("act", "Dara")
    has(table, "Dara", other_actions=1, actions_left=1)


def test_a_kick_that_falls_short_gives_the_foe_a_free_attack_unless_it_was_a_counterattack(weg):
    for owed, earned in [("nobody", "Dara"), ("Thug", "none")]:
        table = table_of(weg, knowing(DARA, "Spinning Kick", may_counter=owed), THUG)
        assert table.roll("Dara", "spinning-kick", "Thug", [2] * 6, defense="none")["outcome"] == "off-balance"
        has(table, "Thug", may_counter=earned)


@pytest.mark.parametrize(
    ("condition", "left"),
    [
        ({"held_by": "Thug"}, "break-free flip headbutt reversal"),
        ({"posture": "ground"}, "foot-sweep headbutt kick punch"),
        ({"numb_leg": True}, "headbutt hold-grapple punch shoulder-throw"),
        ({"numb_arm": True}, "flying-kick foot-sweep headbutt kick punch"),
        ({"reeling": True}, ""),
    ],
)
def test_what_each_condition_leaves_a_fighter(weg, condition, left):
    known = ["flip", "flying-kick", "foot-sweep", "headbutt", "hold-grapple", "reversal", "shoulder-throw"]
    options = table_of(weg, knowing(DARA, *known, **condition), THUG).options("Dara", "Thug")
    assert sorted(key for key in allowed(options) if key in weg.programs()) == left.split()


@pytest.mark.parametrize(
    ("lost", "held_by", "left"),
    [
        (1, "nobody", "disarm kick punch weapon-attack"),
        (2, "nobody", "weapon-attack"),
        (4, "nobody", ""),
        (2, "Thug", "break-free reversal"),
        (3, "Thug", ""),
    ],
)
def test_a_move_that_would_roll_less_than_one_die_is_refused(weg, lost, held_by, left):
    dara = with_stats(DARA, martial_arts="2D+2", strength="3D", melee_combat="4D", weapon_damage="1D")
    table = table_of(weg, knowing(dara, "Disarm", "Reversal", stunned=lost, held_by=held_by), THUG)
    assert sorted(key for key in allowed(table.options("Dara", "Thug")) if key in weg.programs()) == left.split()


def test_the_unconscious_do_not_struggle_or_hold_on(weg):
    table = table_of(weg, knowing(DARA, "Hold / Grapple"), knowing(GUARD, out_cold=True))
    assert table.roll("Dara", "hold-grapple", "Guard", [3] * 6)["outcome"] == "held"
    table.end_round()
    assert table.roll("Dara", "keep-a-hold", "Guard", [])["outcome"] == "held"
    table = table_of(weg, knowing(DARA, held_by="Guard"), knowing(GUARD, out_cold=True))
    assert table.roll("Dara", "break-free", "Guard", [])["outcome"] == "freed"


def test_a_hold_has_one_contest_in_a_round(weg):
    table = table_of(weg, knowing(DARA, held_by="Thug"), THUG)
    assert table.roll("Dara", "break-free", "Thug", [5, 5, 2, 2, 2])["outcome"] == "still-held"
    for move in [("Dara", "break-free", "Thug"), ("Thug", "keep-a-hold", "Dara")]:
        with pytest.raises(RefusedError, match="one contest"):
            table.roll(*move)
    table.end_round()
    assert "break-free" in allowed(table.options("Dara", "Thug"))


@pytest.mark.parametrize("thrown", ["Thug", "Guard"])
def test_throwing_the_captive_or_the_holder_ends_a_hold(weg, thrown):
    table = table_of(weg, DARA, knowing(THUG, held_by="Guard"), GUARD)
    table.roll("Dara", "shoulder-throw", thrown, [3] * 6 + [2] * 3, defense="none", foe_strength="20", foe_armor="none")
    has(table, "Thug", held_by="none")


def test_a_wound_loses_the_round_but_not_the_fight(weg):
    table = table_of(weg, with_stats(DARA, perception="4D+40"), THUG)
    table.start()
    assert table.roll("Dara", "punch", "Thug", [3] * 6 + [3] * 4 + [3, 3], defense="none")["outcome"] == "wounded"
    assert (table.turn["round"], table.view()["over"], table.current()) == (2, False, "Dara")


def test_the_first_move_always_ends_a_fight_between_sample_foes(weg):
    for seed, pair in enumerate(itertools.combinations_with_replacement(weg.foes, 2)):
        fighters = [new_fighter(foe, side) | {"side": side} for side, foe in zip("ab", pair, strict=True)]
        fight = Fight.between(weg.game, weg.programs(), fighters).start(seed)
        while not fight.over and fight.turn.round < 100:
            fight = fight.play(fight.moves()[0])
        assert fight.winner


def test_two_wounds_that_leave_no_die_are_a_defeat(weg):
    for skill, over in [("2D+1", True), ("3D", False)]:
        table = table_of(weg, DARA, knowing(with_stats(THUG, martial_arts=skill), wound="wounded-twice"))
        table.start()
        assert table.view()["over"] == over


def test_an_authors_own_block_and_strike_need_no_fight_keys(make_project):
    files = {
        "rules-data/weg/maneuvers/iron-wall.yaml": "name: Iron Wall\nkind: defense\ntext: A block.\n"
        "stats: {difficulty: Easy, opposed: The attack, damage: 2D}\n",
        "rules-data/weg/maneuvers/knee.yaml": "name: Knee\nkind: strike\ntext: A knee.\n"
        "stats: {difficulty: Easy, damage: +1D}\n",
    }
    game = load(make_project(files, ["weg"]), only="weg", try_odds=False).systems["weg"]
    table = table_of(game, knowing(DARA, "Iron Wall", "Knee"), THUG)
    # 10 reaches Easy and beats 8. A flat 2D = 10 against 2D = 6 wounds, and so does the knee's 4D = 12.
    table.roll("Thug", "punch", "Dara", [2] * 4 + [2] * 5 + [5, 5, 3, 3], defense="iron-wall")
    assert table.roll("Dara", "knee", "Thug", [3] * 5 + [3] * 4 + [3, 3])["outcome"] == "wounded-twice"


def test_getting_up(weg):
    table = table_of(weg, DARA, THUG, GUARD)
    table.roll("Dara", "instant-knockdown", "Thug", [3] * 6, foe_parry="none")
    table.roll("Dara", "foot-sweep", "Guard", [3] * 6, foe_parry="none")
    assert "get-up" not in table.options("Thug")
    assert not {"get-up", "get-up-now"} & {*table.options("Guard")}
    table.act("Thug", "get-up-now")
    has(table, "Thug", posture="standing", other_actions=1)
    table.end_round()
    assert "get-up" in table.options("Guard")


def test_a_mortal_wound_is_rolled_against_the_rounds_so_far(weg):
    table = table_of(weg, BO | {"condition": {"wound": "mortally-wounded"}})
    for _ in range(2):
        assert [*table.options("Bo")] == ["survival-roll"]
        assert table.roll("Bo", "survival-roll", dice=[1, 1])["outcome"] == "survives"
        table.end_round()
    assert table.roll("Bo", "survival-roll", dice=[1, 1])["outcome"] == "dies"
    has(table, "Bo", wound="killed")
    assert "survival-roll" not in table.options("Bo")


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
        result = table.roll("Dara", "damage-roll", "Thug", [3, 3], damage_dice=str(6 + margin))
        after = STACKED.get((before, blow), max(before, blow, key=LEVELS.index))
        has(table, "Thug", wound=after)
        assert result["outcome"] == ("unhurt" if blow == "unhurt" else after)


def test_the_odds_follow_the_wounds_so_far(weg):
    table = table_of(weg, DARA, THUG, knowing(THUG, wound="incapacitated") | {"name": "Fallen"})
    fresh, fallen = (odds_between(table, "Dara", "punch", at, "none")["outcomes"] for at in ("Thug", "Fallen"))
    assert fallen["wounded"] == fallen["incapacitated"] == 0
    assert fallen["mortally-wounded"] == pytest.approx(sum(fresh[each] for each in LEVELS[1:5]))


def test_both_of_multiple_strikes_add_to_an_earlier_wound(weg):
    table = table_of(weg, DARA, knowing(THUG, wound="wounded"))
    # 4D = 12 and then 3D = 12, each against 2D = 6.
    result = table.roll("Dara", "multiple-strikes", "Thug", [3] * 12 + [3] * 6 + [4] * 3 + [3, 3], defense="none")
    assert result["outcome"] == table.condition("Thug")["wound"] == "incapacitated"


@pytest.mark.parametrize("points", [0, 3])
@pytest.mark.slow
def test_a_hold_has_the_same_odds_from_either_side(weg, points):
    holder = with_stats(BO, character_points=points) | {"condition": {"wound": "wounded"}}
    captive = with_stats(DARA, character_points=points) | {"condition": {"held_by": "Bo", "actions": 2}}
    table = table_of(weg, holder, captive)
    keeps, escapes = odds_between(table, "Bo", "keep-a-hold", "Dara"), odds_between(table, "Dara", "break-free", "Bo")
    assert escapes["success"] == pytest.approx(1 - keeps["success"])
    if not points:  # 3D - 1D must beat 4D - 1D.
        wild = d6.explode(depth=12)
        assert escapes["success"] == pytest.approx(float((wild + d6 > wild + 2 @ d6).probability(True)), abs=1e-7)


@pytest.mark.parametrize(("attacker", "attack"), [("Thug", "punch"), ("Guard", "weapon-attack")])
def test_a_parry_has_the_same_odds_from_either_side(weg, attacker, attack):
    table = table_of(weg, DARA | {"condition": {"stunned": 1}}, THUG | {"condition": {"wound": "wounded"}}, GUARD)
    parried = odds_between(table, attacker, attack, "Dara")["outcomes"]["parried"]
    assert 0 < parried < 1
    assert odds_between(table, "Dara", "parry-or-dodge", attacker)["success"] == pytest.approx(parried)


@pytest.mark.slow
def test_every_roll_can_be_made_between_any_two_sample_foes(weg):
    foes = [{key: foe[key] for key in ("name", "stats", "maneuvers")} for foe in weg.game["foes"]]
    pairs = list(itertools.permutations([foe["name"] for foe in foes], 2))
    assert len(pairs) == 20
    table = table_of(weg, *foes)
    for seed, (program, (by, at)) in enumerate(itertools.product(weg.programs(), pairs)):
        table.play(table.move(by, program, at, defense="usual", overrule=True), seed)
        assert table.status(by)["faults"] == table.status(at)["faults"] == []
        for fighter in table.fighters:
            fighter["condition"] = {}


def test_points_spent_on_a_parry_are_not_there_to_resist_the_damage(weg):
    table = table_of(weg, with_stats(DARA, character_points=3), THUG)
    # 16 against a parry of 5D - 1D = 12. Two points bring it to 15, and she stops. Damage of 10 against 6 would wound,
    # but her last point makes it 10 against 9.
    dice = [4] * 4 + [3] * 4 + [1, 2] + [5, 5] + [2] * 3 + [3]
    answers = {"parry_spend": ["yes", "yes", "no"], "resist_spend": "yes"}
    result = table.roll("Thug", "punch", "Dara", dice, choose=answers)
    assert result["outcome"] == "stunned"
    has(table, "Dara", character_points_left=0, parry_total=15)
    assert "force-point" not in table.options("Dara")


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
    assert "stopped it too" in said(kick)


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
    reply = table.ask("play", command=table.move(by, program, at, defense="usual", inputs=inputs), seed=1)
    return reply.get("waiting", {}).get("choice")


def test_only_a_reversal_asks_what_follows(weg):
    table = table_of(weg, with_stats(DARA, martial_arts="6D+20"), THUG)
    assert question(table, "Dara", "parry-or-dodge", "Thug", foe_attack="1") is None
    table.set("Dara", held_by=table.id("Thug"))
    assert question(table, "Dara", "reversal", "Thug", foe_strength="1") == "next_move"


@pytest.mark.parametrize("foe_attack", ["1", "99"])
def test_parrying_a_called_counterattack_uses_it_up_and_earns_none(weg, foe_attack):
    table = table_of(weg, knowing(DARA, reserve=True, other_actions=1), knowing(THUG, may_counter="Dara"))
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
    result = table.roll("Dara", technique, "Thug", overrule=True, as_reaction=as_reaction)
    assert next(step["pool"] for step in result["steps"] if "pool" in step) == dice
    has(table, "Dara", other_actions=extra_actions, actions=1)


def test_two_stuns_knock_out_two_dice_of_strength_even_with_a_force_point(weg):
    table = table_of(weg, DARA, THUG)
    table.set("Thug", force=True)
    # Both attacks hit. Damage 3D + 1D = 12, then a flat 3D = 12, each against 2D doubled = 12.
    result = table.roll("Dara", "multiple-strikes", "Thug", [3] * 12 + [3] * 8 + [4] * 3 + [3] * 4, foe_parry="none")
    assert "Two stuns are enough to knock out" in said(result)
    has(table, "Thug", stuns=2, out_cold=True)


def test_an_attacks_form_has_a_standing_parry_as_its_total(weg):
    table = table_of(weg, DARA, THUG)
    table.set("Thug", parry_total=18)
    assert str(table.form("Dara", "punch", "Thug")["defaults"]["foe_parry"]) == "18"


def test_a_counterattack_lists_the_punch_once(weg):
    table = table_of(weg, knowing(DARA, may_counter="Thug"), THUG)
    assert {"punch", "counterattack"} & table.options("Dara", "Thug").keys() == {"punch"}
