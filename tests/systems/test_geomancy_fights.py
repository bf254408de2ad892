"""Geomancy between fighters: what lasts, worked out by hand from the rules."""

from itertools import combinations

import pytest

from brawl_game import RefusedError, Table
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.matchup import Matchup
from fightbook.engine.fight.turn import Move, Turn
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.odds.exact import odds
from fightbook.rules.load import load
from fightbook.rules.shipped import SHIPPED

ASH = {
    "hit_points": 24,
    "attack_bonus": 5,
    "weapon_damage": "2d10",
    "agility": 4,
    "armor_ac": 1,
    "offensive_level": 1,
    "reflexive_level": 2,
    "defensive_level": 2,
    "improved_initiative": 60,
    "sp": 1,
    "cast_bonus": 4,
}


@pytest.fixture(scope="module")
def system():
    return load(SHIPPED, only="geomancy", try_odds=False).systems["geomancy"]


@pytest.fixture
def table(system):
    """Ash and the sample foes. The bonuses to initiative put Ash, the guard and the orc first, whatever is thrown."""
    foes = {foe["id"]: foe["stats"] for foe in system.game["foes"]}
    fighters = {
        "Ash": ASH,
        "Guard": foes["gate-guard"] | {"improved_initiative": 40},
        "Orc": foes["orc-raider"] | {"improved_initiative": 20},
        "Giant": foes["quarry-giant"] | {"improved_initiative": -20},
    }
    return Table(system, [{"name": name, "system": "geomancy", "stats": stats} for name, stats in fighters.items()])


def badges(table, who):
    return table.status(who)["badges"]


def allowed(table, by, at):
    return [key for key, option in table.options(by, at).items() if not option["refusal"]]


def answers(table, by, at):
    return [key for key, option in table.answers(by, "striking", at).items() if not option["refusal"]]


def outcomes(table, by, what, at, **more):
    fight = Fight(Scene(table.system.game, table.fighters), table.system.programs())
    return Matchup(fight, Move.read(table.move(by, what, at, **more))).odds()["outcomes"]


def test_a_fight(table):
    table.start()
    order = table.order()
    assert [name for name, _ in order] == ["Ash", "Guard", "Orc", "Giant"]

    # Round 1. Ash: 11 + 5 + 3 + 1 = 20. The guard parries with 17 + 4 = 21. Damage 8 + 7 + 4 = 19, halved to 9,
    # which the armor loses. Shield 2 and armor 2 leave 5. A parried strike earns no check, so the turn passes.
    table.act("Ash", "offensive")
    assert table.roll("Ash", "striking", "Guard", [11, 17, 8, 7])["outcome"] == "parried"
    assert badges(table, "Guard") == ["5 damage", "HP 17/22", "Armor −9 ST"]
    assert table.current() == "Guard"
    # The guard bashes with 15 + 4 = 19. Ash's stance forbids a dodge, so he parries: 5 + 5 = 10. Damage 3 + 1, less
    # armor 1. His save of 4 + 2 misses DC 10 + 3. The guard's check of 9 + 1 only ties DC 10.
    with pytest.raises(RefusedError, match="cannot dodge in Full Offensive Stance"):
        table.roll("Guard", "shield-bash", "Ash", defense="dodge")
    assert table.roll("Guard", "shield-bash", "Ash", [15, 5, 3, 4], defense="parry")["outcome"] == "stunned"
    assert badges(table, "Ash") == ["3 damage", "HP 21/24", "SP 1", "Full Offensive", "Stunned"]
    assert table.roll("Guard", "extra-attack-check", dice=[9])["outcome"] == "failed"
    # Stunned, Ash throws no die against the orc's 2: 4 + 1 − 1 = 4.
    assert table.roll("Orc", "striking", "Ash", [2, 4])["outcome"] == "hit"
    assert table.condition("Ash")["damage_taken"] == 7
    table.skip()
    # The giant's DC is 10 + 8, and the guard saves with 10 + 2.
    table.roll("Giant", "bull-rush", "Guard", [10])

    # Round 2, in the same order. Ash loses his turn, and with it the stun and the stance. The guard gets up.
    assert (table.turn["round"], table.order(), table.current()) == (2, order, "Guard")
    assert badges(table, "Ash") == ["7 damage", "HP 17/24", "SP 1"]
    with pytest.raises(RefusedError, match="while you are prone"):
        table.roll("Guard", "striking", "Orc")
    table.act("Guard", "defensive")
    table.act("Guard", "get-up")
    assert table.current() == "Orc"
    table.skip()
    # The giant aims at an arm: 19 + 8 − 8 = 19, against a parry of 5 + 4 + 3 + 1 = 13. The failed shield parry leaves
    # shield 2 and the stance's DEF 4, so 10 + 6 + 4 − 6 = 14 gives 1 minute and costs no HP.
    assert table.roll("Giant", "called-shot", "Guard", [19, 5, 10, 6], aim="arm")["values"]["dealt"] == 14
    assert badges(table, "Guard") == ["5 damage", "HP 17/22", "Full Defensive", "Arm disabled 1 min", "Armor −9 ST"]
    table.skip()

    # Round 3. The giant is two classes larger than Ash. Ash rerolls a 1 with his SP: 12 + 5 = 17. The orc's
    # Simo-Strike is 19 + 3 = 22, for 2 + 1 − 1 = 2. Ash deals 9 + 6 − 1 = 14, which is all that the orc has.
    with pytest.raises(RefusedError, match="too large"):
        table.roll("Ash", "trip", "Giant")
    assert table.roll("Ash", "striking", "Orc", [1, 12, 19, 2, 9, 6])["outcome"] == "hit"
    assert badges(table, "Ash") == ["9 damage", "HP 15/24"]
    assert table.status("Orc")["out"]
    # 7 + 4 beats DC 10, and he turns on the guard, whose parry of 12 + 2 + 4 only ties 13 + 5. Shield 2 and the
    # stance's DEF 4 leave 3 of 9. Then 16 + 4 only ties DC 20.
    assert allowed(table, "Ash", "Guard") == ["extra-attack-check"]
    assert table.roll("Ash", "extra-attack-check", dice=[7])["outcome"] == "earned"
    assert allowed(table, "Ash", "Guard") == ["striking", "called-shot"]
    assert table.roll("Ash", "striking", "Guard", [13, 12, 5, 4])["values"]["dealt"] == 3
    check = table.roll("Ash", "extra-attack-check", dice=[16])
    assert (check["outcome"], check["values"]["dc"], table.current()) == ("failed", 20, "Guard")
    table.skip()
    assert table.current() == "Giant"


def test_a_stance_is_chosen_once_and_only_as_the_turn_starts(table):
    table.start()
    table.act("Ash", "offensive")
    for who in ("Ash", "Guard"):  # One has chosen, and the other's turn has not come.
        with pytest.raises(RefusedError, match="as your turn starts"):
            table.act(who, "reflexive")
    table.skip()
    table.roll("Guard", "striking", "Orc", [15, 2, 3])
    with pytest.raises(RefusedError, match="as your turn starts"):
        table.act("Guard", "defensive")


@pytest.mark.parametrize("other", ["reflexive", "defensive", "concentration"])
def test_a_stances_own_roll_cannot_replace_another_stance(table, other):
    table.set("Ash", stance="offensive")
    with pytest.raises(RefusedError, match="as your turn starts"):
        table.roll("Ash", f"full-{other}-stance", "Orc")


@pytest.mark.parametrize(
    ("choice", "stance", "may_strike"),
    [("keep-stance", "defensive", False), ("offensive", "offensive", True), ("drop-stance", "no-stance", True)],
)
def test_at_the_next_turn_a_stance_is_kept_changed_or_dropped(table, choice, stance, may_strike):
    table.start()
    table.act("Ash", "defensive")
    for _ in range(3):
        table.skip()
    assert table.condition("Ash")["stance"] == "defensive"
    table.skip()
    assert {"striking", choice} <= set(allowed(table, "Ash", "Orc"))
    offers = table.ask("page")["choice"]["moves"]
    assert [each["move"]["what"] for each in offers if each.get("called_for")] == ["keep-stance", "drop-stance"]
    table.act("Ash", choice)
    assert (table.condition("Ash")["stance"], "striking" in allowed(table, "Ash", "Orc")) == (stance, may_strike)


def test_a_turn_lists_only_what_the_fighter_can_choose_on_it(table):
    table.start()
    table.skip()
    table.skip()
    assert set(table.options("Orc", "Ash")) == {
        *("striking", "full-offensive-stance", "called-shot", "bull-rush", "charge", "disarm", "trip"),
        *("skill-check", "use-item", "run", "offensive", "defensive", "reflexive"),
    }


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ({}, ["dodge", "parry", "simo-strike", "none"]),
        ({"stance": "offensive"}, ["parry", "simo-strike", "none"]),
        ({"stance": "defensive"}, ["parry", "none"]),
        ({"stance": "reflexive"}, ["dodge", "none"]),
        ({"stance": "concentration"}, ["none"]),
        ({"prone": True}, ["parry", "none"]),
        ({"disarmed": True}, ["dodge", "none"]),
        ({"prone": True, "disarmed": True}, ["none"]),
        ({"stunned": True}, ["none"]),
        ({"damage_taken": 24}, ["none"]),
    ],
)
def test_the_answers_to_a_strike_with_the_usual_one_first(table, condition, expected):
    table.set("Ash", **condition)
    assert answers(table, "Orc", "Ash") == expected


@pytest.mark.parametrize(("defense", "bonus"), [("dodge", 1), ("parry", 4), ("simo-strike", 4), ("none", 0)])
def test_an_answer_has_the_odds_of_its_numbers_typed_in(table, system, defense, bonus):
    typed = {"attack_bonus": 3, "foe_defense": defense.replace("none", "nothing"), "foe_bonus": bonus}
    expected = odds(system.programs()["striking"], typed)["outcomes"]
    assert outcomes(table, "Orc", "striking", "Guard", defense=defense) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("stats", "outcome", "total"), [({}, "dodged", 19), ({"usual_defense": "parry", "agility": 5}, "parried", 22)]
)
def test_an_unnamed_foe_answers_with_what_was_typed_for_them(table, stats, outcome, total):
    table.fighters[2] |= {"unnamed": True, "stats": stats}
    result = table.roll("Ash", "trip", "Orc", [11, 17])
    assert (result["outcome"], result["values"]["foe_roll"]) == (outcome, total)


def test_a_projects_own_moves_get_a_role_and_its_limits(make_project):
    moves = {
        "tumble": "name: Tumble\nkind: defensive\nstats: {modifier: +2}",
        "jab": "name: Jab\nkind: offensive\nstats: {damage: 1d4}",
    }
    files = {f"rules-data/geomancy/maneuvers/{key}.yaml": f"{each}\nfree: yes\ntext: x" for key, each in moves.items()}
    system = load(make_project(files, ["geomancy"]), try_odds=False).systems["geomancy"]
    table = Table(system, [{"name": name, "system": "geomancy"} for name in ("Ann", "Bo")])
    assert table.roll("Ann", "jab", "Bo", [10, 11], defense="tumble")["values"]["foe_roll"] == 11 + 2 + 2
    assert table.roll("Ann", "jab", "Bo", [10, 13])["values"]["foe_roll"] == 13 + 2
    table.set("Bo", prone=True)
    assert answers(table, "Ann", "Bo") == ["parry", "none"]
    assert "prone" in table.options("Bo", "Ann")["jab"]["refusal"]


def test_a_full_turn_of_strikes_stops_when_the_foe_falls(table):
    # Twice the orc's 22 beats a strike of 15, for 7 + 1 − 1. Ash deals 5 + 3 − 1 each time. His last check is wasted.
    result = table.roll(
        "Ash", "multiple-attacks", "Orc", [10, 19, 7, 5, 3, 15, 10, 19, 7, 5, 3, 20], choose={"reroll": "no"}
    )
    assert (result["outcome"], result["values"]["total"], result["values"]["total_taken"]) == ("two-hits", 14, 14)
    assert "lose 14 HP in all" in result["summary"]
    assert [table.condition(who)["damage_taken"] for who in ("Ash", "Orc")] == [14, 14]


def test_a_full_turn_of_strikes_stops_when_the_striker_falls(table):
    table.set("Ash", damage_taken=20)
    assert table.roll("Ash", "multiple-attacks", "Orc", [11, 19, 4, 1, 1, 20])["outcome"] == "one-hit"


def test_a_stunned_fighter_is_refused_for_the_stun_and_not_for_their_other_badges(table):
    table.set("Ash", stunned=True, prone=True)
    assert table.options("Ash", "Orc")["striking"]["refusal"] == "Ash can't act: Stunned."


def test_healing_keeps_sp(table):
    table.roll("Orc", "striking", "Guard", [20, 1])
    for heal in ({"do": "act", "by": table.id("Orc"), "what": "heal"}, {"do": "refresh", "who": [table.id("Orc")]}):
        table.set("Orc", damage_taken=9)
        table.play(heal)
        assert badges(table, "Orc") == ["HP 14/14", "SP 1"]


@pytest.mark.parametrize("spell", ["cast-spell", "dual-cast", "full-concentration-stance"])
def test_only_someone_with_a_spell_casts(table, spell):
    with pytest.raises(RefusedError, match="no spell"):
        table.roll("Giant", spell, "Ash")


def test_a_spell_may_be_followed_by_one_dual_cast(table):
    table.start()
    table.roll("Ash", "cast-spell", "Giant", [12, 3, 4])
    assert allowed(table, "Ash", "Orc") == ["dual-cast"]
    table.roll("Ash", "dual-cast", "Orc", [12, 3, 4])
    assert table.current() == "Guard"


def test_an_extra_attack_is_not_made_with_the_off_hand(table):
    table.set("Ash", extra_earned=1)
    assert table.roll("Ash", "striking", "Orc", [], off_hand=True)["outcome"] == "not-allowed"


@pytest.mark.parametrize("injury", [{}, {"arm_minutes": 1}, {"head_minutes": 1}])
@pytest.mark.parametrize(
    ("stance", "answer"),
    [("no-stance", "dodge"), ("offensive", "parry"), ("defensive", "parry"), ("reflexive", "dodge")],
)
def test_a_strike_has_the_same_odds_from_either_side(table, stance, answer, injury):
    table.set("Ash", stance=stance, **injury)
    table.set("Giant", stance="offensive", sp_left=1, **injury)
    striking = outcomes(table, "Giant", "striking", "Ash")
    defending = outcomes(table, "Ash", answer, "Giant")
    stopped = {"dodge": "dodged", "parry": "parried"}[answer]
    assert striking[stopped] == pytest.approx(defending[f"you-{answer}"])
    assert striking["critical"] == pytest.approx(defending["critically-struck"])
    assert striking["fumble"] == pytest.approx(defending["foe-fumbles"])


@pytest.mark.parametrize(
    ("dice", "taken"), [([11, 19, 9, 8], 21 // 2 - 4), ([11, 2, 9, 8], 21 - 2), ([20, 1, 1], 12 - 2)]
)
def test_a_shield_stops_the_same_damage_from_either_side(table, dice, taken):
    table.roll("Giant", "striking", "Guard", dice)
    assert table.condition("Guard")["damage_taken"] == taken
    table.roll("Guard", "parry", "Giant", dice)
    assert table.condition("Guard")["damage_taken"] == 2 * taken


def test_a_tied_fighter_still_acts_in_the_round_that_fells_them(table):
    table.start()
    for slot in table.turn["order"][1:]:
        slot["rank"] = [0]
    table.set("Giant", damage_taken=60)
    table.skip()
    table.roll("Guard", "striking", "Orc", [20, 8])  # 8 × 2 − 1 is more than the orc's 14 HP.
    turns = []
    for _ in range(4):
        table.skip()
        turns.append(table.current())
    assert turns == ["Orc", "Ash", "Guard", "Ash"]


def test_all_who_tie_strike_the_orc_that_the_first_of_them_fells(system):
    """The source's own example."""
    sides = {"Randy": "party", "Derrick": "party", "Orc": "foes"}
    stats = {"hit_points": 10, "weapon_damage": "1d12"}
    table = Table(system, [{"name": name, "system": "geomancy", "side": sides[name], "stats": stats} for name in sides])
    table.start()
    table.turn["order"].sort(key=lambda slot: list(sides).index(table.name(slot["fighter"])))
    for slot in table.turn["order"]:
        slot["rank"] = [0]
    table.roll("Randy", "striking", "Orc", [10, 11], defense="none")
    table.skip()
    fight = Fight(Scene(system.game, table.fighters), system.programs(), Turn.read(table.turn))
    assert {(move.by, move.at) for move in fight.moves() if move.at} == {(table.id("Derrick"), table.id("Orc"))}


@pytest.mark.parametrize(
    ("charger", "stance", "dice", "outcome"),
    [
        ("Giant", "no-stance", [19], "saved"),
        ("Orc", "defensive", [19], "saved"),
        ("Orc", "no-stance", [19, 20], "tripped"),
    ],
)
def test_the_free_trip_after_a_charge_has_the_limits_of_any_trip(table, charger, stance, dice, outcome):
    table.set("Guard", stance=stance)
    assert table.roll(charger, "charge", "Guard", dice)["outcome"] == outcome


def test_armor_does_not_reduce_a_spell(table):
    table.roll("Ash", "cast-spell", "Giant", [12, 3, 4])
    assert table.condition("Giant")["damage_taken"] == 7


def test_a_defender_spends_their_own_sp(table):
    # Ash's natural 1 becomes 18 + 4, which dodges 12 + 3.
    assert table.roll("Orc", "striking", "Ash", [12, 1, 18])["outcome"] == "dodged"
    assert (table.condition("Ash")["sp_left"], table.condition("Orc")["sp_left"]) == (0, 0)


def test_a_disabled_head_reaches_spells_saves_and_speed(table):
    table.set("Ash", head_minutes=2)
    with pytest.raises(RefusedError, match="head is disabled"):
        table.roll("Ash", "cast-spell", "Orc")
    table.set("Ash", head_minutes=0)
    table.set("Orc", head_minutes=2)
    assert table.roll("Ash", "bull-rush", "Orc", [10])["values"]["save"] == 10 + 3 // 2
    assert table.roll("Orc", "movement", dice=[])["values"]["feet"] == 7


def test_spells_cost_hit_points_from_either_side(table):
    table.roll("Ash", "cast-spell", "Orc", [12, 3, 4])
    table.roll("Orc", "spell-save", "Ash", [14, 3, 4])  # The save reaches DC 14, and halves the 7.
    assert table.condition("Orc")["damage_taken"] == 7 + 3


def test_the_first_move_each_time_ends_a_fight_between_any_two_sample_foes(system):
    for seed, pair in enumerate(combinations(system.foes, 2)):
        fighters = [new_fighter(foe, side) | {"side": side} for foe, side in zip(pair, "ab", strict=True)]
        fight = Fight.between(system.game, system.programs(), fighters).start(seed)
        while not fight.over and fight.turn.round < 100:
            fight = fight.play(fight.moves()[0])
        assert fight.over


def test_a_caster_brings_their_own_spell_to_either_side_of_the_roll(system):
    spell = {
        "cast_bonus": 5,
        "cast_dc": 12,
        "spell_damage": "3d4",
        "save_dc": 16,
        "saved_percent": 25,
        "spell_cost": 20,
    }
    fighters = {"Mage": spell, "Ash": ASH | {"spell_save_bonus": 3, "sp": 0}}
    table = Table(system, [{"name": name, "system": "geomancy", "stats": stats} for name, stats in fighters.items()])
    # 7 + 5 reaches CAST DC 12, and 6 + 5 does not. Ash's 13 + 3 reaches 16, so he takes a quarter of 12.
    assert table.roll("Mage", "cast-spell", "Ash", [6])["outcome"] == "spell-fails"
    table.roll("Mage", "cast-spell", "Ash", [7, 4, 4, 4, 13])
    assert table.condition("Ash")["damage_taken"] == 3
    # From his own side, 12 + 3 fails and 13 + 3 saves.
    table.roll("Ash", "spell-save", "Mage", [12, 4, 4, 4])
    table.roll("Ash", "spell-save", "Mage", [13, 4, 4, 4])
    assert table.condition("Ash")["damage_taken"] == 3 + 12 + 3
    assert table.roll("Mage", "dual-cast", "Ash", [2])["values"]["cost"] == 30


def test_a_disarmed_fighter_cannot_use_the_weapon_until_they_pick_it_up(table):
    attacks = ["striking", "trip", "disarm", "slam-attack", "simo-strike", "multiple-attacks", "called-shot"]
    attacks += ["bull-rush", "charge", "full-offensive-stance"]

    def refused(who):
        referee = Fight(Scene(table.system.game, table.fighters), {}).referee
        moves = [*attacks, "parry", "shield-bash", "dodge"]
        return [each for each in moves if referee.option(Move.read(table.move(who, each, "Orc"))).refusal]

    for who in ("Ash", "Guard"):
        table.set(who, disarmed=True)
    assert refused("Ash") == [*attacks, "parry"]
    assert refused("Guard") == attacks  # He parries with his shield.
    table.act("Ash", "rearm")
    assert refused("Ash") == []


def test_a_disarmed_fighter_with_two_weapons_strikes_with_the_other(table):
    table.fighters[0]["stats"]["two_weapon_skill"] = "3"
    table.set("Ash", disarmed=True)
    assert table.roll("Ash", "striking", "Orc", [11, 1, 1], defense="none")["values"]["attack"] == 11 + 3


def test_a_disarmed_target_dodges_instead_of_striking_back(table):
    table.set("Orc", disarmed=True)
    # Ash's 11 + 5 = 16 is beaten by 17 + 0. Armed, the orc would have answered with a Simo-Strike.
    assert table.roll("Ash", "striking", "Orc", [11, 17])["outcome"] == "dodged"


def tie_ash_with_the_guard(table):
    table.start()
    table.turn["order"][1]["rank"] = table.turn["order"][0]["rank"]
    table.set("Ash", sp_left=0)


@pytest.mark.parametrize(
    ("move", "dice", "inputs", "condition"),
    [
        ("trip", [15], {}, "prone"),
        ("bull-rush", [2], {}, "prone"),
        ("disarm", [15, 1], {}, "disarmed"),
        *(("called-shot", [15, 9, 9], {"aim": part}, f"{part}_minutes") for part in ("arm", "legs", "head")),
    ],
)
@pytest.mark.parametrize("fight_ends", [False, True])
def test_a_hindrance_from_a_tied_fighter_waits_until_the_turn_is_over(table, move, dice, inputs, condition, fight_ends):
    tie_ash_with_the_guard(table)
    table.roll("Ash", move, "Guard", dice, defense="none", **inputs)
    if table.current() == "Ash":
        table.skip()
    assert not table.condition("Guard")[condition]
    if fight_ends:
        table.play({"do": "end"})
    else:
        assert table.roll("Guard", "striking", "Ash", [10, 19], defense="dodge")["values"]["attack"] == 10 + 4
    assert table.condition("Guard")[condition] == 1
    assert not any(value for name, value in table.condition("Guard").items() if name.endswith("_due"))


def test_a_fighter_felled_on_a_tie_still_has_their_extra_attack(table):
    tie_ash_with_the_guard(table)
    table.roll("Ash", "striking", "Guard", [20, 10, 10])
    table.skip()
    table.roll("Guard", "striking", "Ash", [15, 3], defense="none")
    table.roll("Guard", "extra-attack-check", dice=[10])
    table.roll("Guard", "striking", "Ash", [15, 4], defense="none")
    table.roll("Guard", "extra-attack-check", dice=[10])
    assert (table.condition("Ash")["damage_taken"], table.current()) == (3 - 1 + 4 - 1, "Orc")


@pytest.mark.parametrize(("blow", "offered"), [(3, True), (4, False)])
def test_one_felled_by_a_simo_strike_is_offered_no_extra_attack(table, blow, offered):
    table.set("Ash", damage_taken=20)  # The orc's 1d8+1, less armor 1, against the 4 HP that are left.
    result = table.roll("Ash", "striking", "Orc", [11, 19, blow, 1, 1])
    assert ("extra attack" in result["summary"], table.condition("Ash")["owed_check"]) == (offered, offered)


def test_the_log_tells_a_wound_once(table):
    line = table.roll("Ash", "striking", "Orc", [11, 3, 3], defense="none")["line"]
    assert [each["text"] for each in line["changes"]] == ["HP: 14 → 9"]
    line = table.roll("Ash", "striking", "Orc", [11, 9, 9], defense="none")["line"]
    assert [each["text"] for each in line["changes"]] == ["HP: 9 → 0 · Defeated"]


@pytest.mark.parametrize(("who", "lost"), [("Guard", 5), ("Giant", 0)])
def test_a_parry_wears_down_only_armor_that_is_there(table, who, lost):
    table.fighters[3]["stats"] |= {"armor_ac": 0, "shield_ac": 0}
    # The parry halves 6 + 4.
    assert table.roll("Ash", "striking", who, [2, 19, 6, 4], defense="parry")["outcome"] == "parried"
    assert table.condition(who)["st_lost"] == lost
