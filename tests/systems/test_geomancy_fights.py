"""Geomancy between fighters: what lasts, worked out by hand from the rules."""

from itertools import permutations

import pytest

from brawl_game import Table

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
}


@pytest.fixture
def system(book):
    return book.systems["geomancy"]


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


def offered(table, by, at):
    return [offer["id"] for offer in table.ask("offers", by, at)]


def test_a_fight(table):
    table.move()
    order = table.order()
    assert [name for name, _ in order] == ["Ash", "Guard", "Orc", "Giant"]

    # Round 1. Ash: 11 + 5 + 3 + 1 = 20. The guard parries with 17 + 4 = 21. Damage 8 + 7 + 4 = 19, halved to 9,
    # which the armor loses. Shield 2 and armor 2 leave 5.
    assert table.roll("Ash", "full-offensive-stance", "Guard", [11, 17, 8, 7])["outcome"] == "parried"
    assert badges(table, "Guard") == ["5 damage", "HP 17/22", "Armor −9 ST"]
    assert "extra-attack-check" not in offered(table, "Ash", "Guard")
    # The guard bashes with 15 + 4 = 19. Ash's stance forbids a dodge, so he parries: 5 + 5 = 10. Damage 3 + 1, less
    # armor 1. His save of 4 + 2 misses DC 10 + 3.
    table.move(next=True)
    assert table.roll("Guard", "shield-bash", "Ash", [15, 5, 3, 4])["outcome"] == "stunned"
    assert badges(table, "Ash") == ["3 damage", "HP 21/24", "SP 1", "Full Offensive", "Stunned"]
    # The orc's natural 20 earns 1 SP and allows no parry: (4 + 1) × 2 − 1 = 9.
    table.move(next=True)
    assert table.roll("Orc", "striking", "Ash", [20, 4])["outcome"] == "critical"
    assert (table.condition("Ash")["damage_taken"], table.condition("Orc")["sp_left"]) == (12, 1)
    # The giant's DC is 10 + 8, and the guard saves with 10 + 2.
    table.move(next=True)
    table.roll("Giant", "bull-rush", "Guard", [10])
    assert table.condition("Guard")["prone"]

    # Round 2, in the same order. Ash rerolls a 1 with his SP: 12 + 9 = 21. The orc's Simo-Strike is 19 + 3 = 22, for
    # 2 + 1 − 1 = 2. Ash deals 1 + 2 + 4 − 1 = 6.
    table.move(next=True)
    assert (table.turn["round"], table.order()) == (2, order)
    assert table.roll("Ash", "striking", "Orc", [1, 12, 19, 2, 1, 2])["outcome"] == "hit"
    assert badges(table, "Ash") == ["14 damage", "HP 10/24", "Full Offensive", "Stunned"]
    # 7 + 4 beats DC 10. The next strike deals 3 + 2 + 4 − 1 = 8, the last of the orc's 14 HP. 16 + 4 only ties DC 20.
    assert offered(table, "Ash", "Orc")[0] == "extra-attack-check"
    assert table.roll("Ash", "extra-attack-check", dice=[7])["outcome"] == "earned"
    table.roll("Ash", "striking", "Orc", [15, 5, 3, 2])
    assert table.status("Orc")["out"]
    check = table.roll("Ash", "extra-attack-check", dice=[16])
    assert (check["outcome"], check["values"]["dc"]) == ("failed", 20)
    table.move(next=True)
    assert not table.condition("Ash")["stunned"]
    table.act("Guard", "get-up")
    table.act("Guard", "defensive")
    # The orc is skipped. The giant aims at an arm: 19 + 8 − 8 = 19, against a parry of 5 + 4 + 3 + 1 = 13. The failed
    # shield parry leaves shield 2 and the stance's DEF 4, so 10 + 6 + 4 − 6 = 14 gives 1 minute and costs no HP.
    table.move(next=True)
    assert table.current() == "Giant"
    assert table.roll("Giant", "called-shot", "Guard", [19, 5, 10, 6], aim="arm")["values"]["dealt"] == 14
    assert badges(table, "Guard") == ["5 damage", "HP 17/22", "Full Defensive", "Arm disabled 1 min", "Armor −9 ST"]

    # Round 3. The giant is two classes larger than Ash. The guard now parries with 12 + 2 + 4 = 18, against 11 + 9.
    table.move(next=True)
    assert table.roll("Ash", "trip", "Giant", [])["outcome"] == "not-allowed"
    disarm = table.roll("Ash", "disarm", "Guard", [11, 12, 1])
    assert (disarm["values"]["foe_roll"], table.condition("Guard")["disarmed"]) == (18, True)
    table.act("Guard", "minute")
    assert table.condition("Guard")["arm_minutes"] == 0
    table.act("Guard", "recover")
    assert badges(table, "Guard") == ["5 damage", "HP 17/22", "Armor −9 ST"]


@pytest.mark.parametrize("injury", [{}, {"arm_minutes": 1}, {"head_minutes": 1}])
@pytest.mark.parametrize(
    ("stance", "answer"),
    [("no-stance", "dodge"), ("offensive", "parry"), ("defensive", "parry"), ("reflexive", "dodge")],
)
def test_a_strike_has_the_same_odds_from_either_side(table, stance, answer, injury):
    table.set("Ash", stance=stance, **injury)
    table.set("Giant", stance="offensive", sp_left=1, **injury)
    striking = table.ask("odds", "Giant", "Ash", "striking")["outcomes"]
    defending = table.ask("odds", "Ash", "Giant", answer)["outcomes"]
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
    table.move()
    for slot in table.turn["order"][1:]:
        slot["rank"] = [0]
    table.set("Giant", damage_taken=60)
    table.move(next=True)
    table.roll("Guard", "striking", "Orc", [20, 8])  # 8 × 2 − 1 is more than the orc's 14 HP.
    turns = []
    for _ in range(4):
        table.move(next=True)
        turns.append(table.current())
    assert turns == ["Orc", "Ash", "Guard", "Ash"]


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
    table.set("Orc", head_minutes=2)
    assert table.roll("Orc", "cast-spell", "Ash", [])["outcome"] == "not-allowed"
    assert table.roll("Ash", "bull-rush", "Orc", [10])["values"]["save"] == 10 + 3 // 2
    assert table.roll("Orc", "movement", dice=[])["values"]["feet"] == 7


def test_spells_cost_hit_points_from_either_side(table):
    table.roll("Ash", "cast-spell", "Orc", [12, 3, 4])
    table.roll("Orc", "spell-save", "Ash", [14, 3, 4])  # The save reaches DC 14, and halves the 7.
    assert table.condition("Orc")["damage_taken"] == 7 + 3


@pytest.mark.slow
def test_every_roll_can_be_applied_between_any_two_sample_foes(system):
    foes = [{"name": foe["name"], "system": "geomancy", "stats": foe["stats"]} for foe in system.game["foes"]]
    table = Table(system, foes)
    for seed, (by, at) in enumerate(permutations([foe["name"] for foe in foes], 2)):
        for program in system.programs():
            table.apply(table.ask("roll", by, at, program, seed=seed)["event"])
        assert table.status(by)["faults"] == table.status(at)["faults"] == []
        table.apply(table.ask("refresh", who=[table.id(by), table.id(at)]))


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
    attacks += ["bull-rush", "charge"]

    def refused(who):
        moves = [*attacks, "parry", "shield-bash", "dodge", "cast-spell"]
        return [move for move in moves if table.ask("roll", who, "Orc", move)["outcome"] == "not-allowed"]

    for who in ("Ash", "Guard"):
        table.set(who, disarmed=True)
    assert refused("Ash") == [*attacks, "parry"]
    assert refused("Guard") == attacks  # He parries with his shield.
    assert table.ask("roll", "Ash", "Orc", "striking", inputs={"off_hand": True})["outcome"] != "not-allowed"
    table.act("Ash", "rearm")
    assert refused("Ash") == []


def test_a_disarmed_target_dodges_instead_of_striking_back(table):
    table.set("Orc", disarmed=True)
    # Ash's 11 + 5 = 16 is beaten by 17 + 0. Armed, the orc would have answered with a Simo-Strike.
    assert table.roll("Ash", "striking", "Orc", [11, 17])["outcome"] == "dodged"
