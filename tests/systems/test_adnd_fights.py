"""AD&D fighters: fights whose every condition is worked out by hand, and contests seen from both sides."""

from itertools import permutations, product

import pytest

from brawl_game import Table
from fightbook.engine.fighters.fighting import NOBODY

# Mastery gives +3 to hit and damage, Strength 17 another +1 to both, and Atemi +1 damage.
KENJI = {
    "name": "Kenji",
    "stats": {"thac0": 14, "rank": "mastery", "ac": 8, "hit_points": 40, "strength": 17, "dexterity": 16, "level": 7},
    "maneuvers": [
        *("Atemi", "Evade", "Basic Parry", "Basic Throw", "Basic Lock", "Whole Body Lock"),
        *("Sticking Touch", "Pain Touch", "Paralyzing Touch"),
    ],
}
# Specialization gives +1 to hit and +2 damage.
MARA = {
    "name": "Mara",
    "stats": {"thac0": 16, "rank": "specialization", "ac": 7, "armor": "medium", "hit_points": 20, "saving_throw": 12},
    "maneuvers": ["Basic Throw", "Basic Lock", "Prone Fighting", "Fall", "Instant Stand", "Sticking Touch", "Speed"],
}
GUARD = {
    "name": "Guard",
    "side": "foes",
    "count": 2,
    "stats": {"thac0": 19, "ac": 5, "hit_points": 12, "saving_throw": 14, "weapon_damage": "1d8", "untrained": True},
}


def seated(book, *characters):
    return Table(book.systems["adnd"], [{"system": "adnd", **each} for each in characters])


@pytest.fixture
def table(book):
    return seated(book, KENJI, MARA, GUARD)


def badges(table, who):
    return table.status(who)["badges"]


def damage(table, who):
    condition = table.condition(who)
    return condition["damage_taken"], condition["temporary_damage"]


def offered(table, by, at):
    return [offer["id"] for offer in table.ask("offers", by, at)]


def chances(table, by, program, at, **inputs):
    return table.ask("odds", by, at, program, inputs=inputs)["outcomes"]


def test_two_against_two_guards(table):
    table.move()

    # Round 1. The guard needs 19 - (8 - 1 for Evade) = 12, and has +4 for his sword. He does 5 + 4, all real.
    assert table.roll("Guard 1", "weapon-attack", "Kenji", [7])["outcome"] == "miss"
    assert table.roll("Guard 1", "weapon-attack", "Kenji", [8, 5])["outcome"] == "hit"
    assert badges(table, "Kenji") == ["Damage 9 (0 temporary)", "HP 31/40"]
    # Kenji needs 14 - 10 = 4, with 3 + 1 - 4 + 2 + 2 = +4. His 2 beats the guard's 15.
    # He does 3 + 3 + 1 + 1 = 8, and 2 are real.
    assert table.roll("Kenji", "basic-throw", "Guard 1", [2, 15, 3])["values"]["attack"] == 6
    assert badges(table, "Guard 1") == ["Damage 8 (6 temporary)", "HP 4/12", "Prone", "Armed"]
    # Three limbs on two: 4 - 4 + 6 - 8 + 1 + 1 + 1, and +4 as he is prone.
    # Prone, the guard needs 19 - 10 + 4 = 13, so his 12 misses.
    lock = table.roll("Kenji", "basic-lock", "Guard 1", [14, 12], limbs_used=3, limbs_attacked=2)
    assert (lock["outcome"], lock["values"]["attack"]) == ("locked", 14 + 5)
    assert badges(table, "Guard 1")[-2:] == ["Held by Kenji", "2 limbs locked"]
    assert badges(table, "Kenji")[-1] == "Holding Guard 1"
    # Mara's block meets a sword. The guard's 10 + 4 reaches 19 - 7. Her 14 + 1 - 4 misses 16 - 4. She takes 6 + 4.
    assert table.roll("Mara", "block", "Guard 2", [10, 14, 6])["outcome"] == "struck"
    assert damage(table, "Mara") == (10, 0)
    table.end_round()
    assert [damage(table, who) for who in ("Guard 1", "Kenji")] == [(7, 5), (9, 0)]

    # Round 2. The escape has the same limbs: -4 + 6 - 8 + 1 + 1 + 1 + 5 = +2. Kenji's 9 is lower than the guard's 13.
    assert "escape-lock" in offered(table, "Guard 1", "Kenji")
    assert "escape-lock" not in offered(table, "Guard 1", "Mara")
    escape = table.roll("Guard 1", "escape-lock", "Kenji", [9, 13])
    assert (escape["outcome"], escape["values"]["attack"]) == ("held", 9 + 2)
    # Mara has +1, and +4 as he is prone, but the +2 for the lock is Kenji's.
    # She needs 16 - 5. She does 4 + 2 = 6, and 1 is real.
    assert table.roll("Mara", "strike", "Guard 1", [5])["outcome"] == "miss"
    table.roll("Mara", "strike", "Guard 1", [6, 4])
    assert damage(table, "Guard 1") == (13, 10)
    assert table.status("Guard 1")["out"]
    assert badges(table, "Guard 1")[1:4] == ["HP −1/12", "Unconscious", "Prone"]
    table.act("Guard 1", "released")
    assert (table.condition("Kenji")["holding"], table.condition("Guard 1")["limbs_locked"]) == (NOBODY, 1)
    # Kenji needs 14 - 5 = 9, with 4 - 4. The save of 13 fails, and the pain lasts 1 + 2 rounds.
    assert table.roll("Kenji", "pain-touch", "Guard 2", [9, 13, 1, 2])["outcome"] == "pain"
    # In agony the guard needs 12 with 4 - 2. His AC is 7, and his save of 15 - 2 fails.
    assert table.roll("Guard 2", "weapon-attack", "Kenji", [9])["outcome"] == "miss"
    assert table.roll("Kenji", "paralyzing-touch", "Guard 2", [7, 15, 5, 1])["outcome"] == "paralyzed"
    assert badges(table, "Guard 2") == ["HP 12/12", "Armed", "Agony −2", "Right arm paralyzed"]
    table.end_round()
    table.end_round()

    # Round 4. Guard 1 is back above 0 hit points, but stays unconscious for 2d6 turns.
    assert badges(table, "Guard 2") == ["HP 12/12", "Armed", "Agony −2"]
    assert (damage(table, "Guard 1"), table.status("Guard 1")["out"]) == ((11, 8), True)
    table.end_round()
    table.end_round()
    assert badges(table, "Guard 2") == ["HP 12/12", "Armed"]

    # Afterwards only the real 2 + 1 remain. A day's rest heals 1, and a day in bed 3.
    table.act("Guard 1", "short-rest")
    assert badges(table, "Guard 1") == ["Damage 3 (0 temporary)", "HP 9/12", "Armed"]
    table.act("Kenji", "day-of-rest")
    table.act("Mara", "day-in-bed")
    assert [damage(table, who) for who in ("Kenji", "Mara")] == [(8, 0), (7, 0)]


def test_initiative_is_rolled_each_round_and_the_lowest_acts_first(table):
    table.move(seed=1)
    rounds = []
    for seed in range(4):
        rounds.append([int(value) for _, value in table.order()])
        for _ in table.order():
            table.move(seed=seed, next=True)
    assert all(values == sorted(values) for values in rounds)
    assert len(set(map(tuple, rounds))) > 1


def test_at_minus_ten_even_temporary_damage_kills(table):
    table.set("Guard 1", damage_taken=15, temporary_damage=15)
    table.roll("Kenji", "strike", "Guard 1", [10, 2])  # 2 + 5 makes 22, against 12 hit points.
    table.end_round()
    table.act("Guard 1", "day-in-bed")
    assert badges(table, "Guard 1")[1:3] == ["HP −10/12", "Dead"]


def test_a_stun_costs_exactly_one_turn_whoever_acted_first(book):
    table = seated(book, {**KENJI, "maneuvers": ["Stunning Touch"]}, MARA)
    table.move()
    while table.current() != "Kenji":
        table.move(next=True)
    table.roll("Kenji", "stunning-touch", "Mara", [19, 1])
    stunned_in = table.turn["round"] + (table.order()[0][0] == "Mara")
    while table.current() != "Mara":
        table.move(next=True)
    assert table.turn["round"] == stunned_in + 1


def test_the_player_picks_the_limb_on_a_nine(table):
    result = table.ask(
        "roll", "Kenji", "Mara", "paralyzing-touch", dice=[19, 1, 9, 2], choose={"chosen_limb": "left-leg"}
    )
    table.apply(result["event"])
    assert badges(table, "Mara")[1:] == ["Left leg paralyzed"]


class TestLocks:
    @pytest.mark.parametrize("side", ["holder", "held"])
    def test_a_failed_whole_body_escape_leads_to_a_pin(self, table, side):
        def struggle(all_in):
            if side == "holder":
                return table.roll("Kenji", "break-lock", "Mara", [20, 1], foe_whole_body_move=all_in)["outcome"]
            return table.roll("Mara", "escape-lock", "Kenji", [20, 1], whole_body_move=all_in)["outcome"]

        table.roll("Kenji", "basic-lock", "Mara", [20, 1])
        assert struggle(all_in=True) == "whole-body-locked"
        assert badges(table, "Mara")[1:] == ["Held by Kenji", "Whole body locked", "No escape yet"]
        assert table.condition("Mara")["limbs_locked"] == 4
        assert "escape-lock" not in offered(table, "Mara", "Kenji")
        table.end_round()
        assert "escape-lock" in offered(table, "Mara", "Kenji")
        assert struggle(all_in=False) == "pinned"
        assert table.status("Mara")["out"]
        assert "break-lock" not in offered(table, "Kenji", "Mara")

    def test_limbs_added_to_a_failed_escape_stay_and_a_tie_frees(self, table):
        table.roll("Mara", "basic-lock", "Kenji", [20, 1], whole_body_move=True)
        assert badges(table, "Mara")[1:] == ["Holding Kenji", "Can only hold"]
        table.roll("Kenji", "escape-lock", "Mara", [20, 1], limbs_attacked=2)
        assert [table.condition("Kenji")[name] for name in ("holder_limbs", "limbs_locked")] == [4, 2]
        assert table.roll("Kenji", "escape-lock", "Mara", [12, 12])["outcome"] == "escaped"
        assert [fighter["condition"] for fighter in table.fighters] == [{}] * 4

    @pytest.mark.parametrize(("holder", "first_is_held_by"), [("Mara", NOBODY), ("Kenji", "Kenji")])
    def test_only_whole_body_lock_keeps_two_locks(self, table, holder, first_is_held_by):
        for guard in ("Guard 1", "Guard 2"):
            table.roll(holder, "basic-lock", guard, [20, 1])
        assert [table.condition(guard)["held_by"] for guard in ("Guard 1", "Guard 2")] == [first_is_held_by, holder]

    def test_a_stunned_holder_lets_go(self, table):
        table.roll("Mara", "basic-lock", "Guard 1", [20, 1])
        table.set("Mara", stunned=True)
        assert table.condition("Guard 1")["held_by"] == NOBODY


STATES = [
    ({}, {}),
    ({"prone": True, "speeding": True}, {"pain": True}),
    ({"pain": True, "touching": "Guard 1"}, {"prone": True, "defending": True}),
]


def in_state(table, one, other, states):
    for who, values in zip((one, other), states, strict=True):
        table.set(who, **{name: table.id(value) if name == "touching" else value for name, value in values.items()})


@pytest.mark.parametrize("states", STATES)
@pytest.mark.parametrize(("holder", "held"), [("Kenji", "Mara"), ("Mara", "Kenji"), ("Mara", "Guard 1")])
def test_an_escape_has_the_same_odds_from_either_side(table, holder, held, states):
    in_state(table, holder, held, states)
    for lock, all_in, desperate in product(("limbs", "whole-body"), (False, True), (False, True)):
        table.set(held, held_by=table.id(holder), lock=lock, limbs_locked=2, holder_limbs=3, holder_all_in=all_in)
        holders = chances(table, holder, "break-lock", held, foe_whole_body_move=desperate)
        assert chances(table, held, "escape-lock", holder, whole_body_move=desperate) == pytest.approx(holders)


@pytest.mark.parametrize("states", [*STATES, ({}, {"prone": True, "stunned": True})])
@pytest.mark.parametrize("direction", ["front", "rear"])
@pytest.mark.parametrize(
    ("attacker", "attack", "target"),
    [("Mara", "strike", "Kenji"), ("Kenji", "strike", "Mara"), ("Guard 2", "weapon-attack", "Kenji")],
)
def test_a_blow_has_the_same_odds_from_either_side(table, attacker, attack, target, direction, states):
    in_state(table, attacker, target, states)
    misses = chances(table, attacker, attack, target, attack_side=direction)["miss"]
    assert chances(table, target, "foe-attack", attacker, attacked_from=direction)["foe-misses"] == pytest.approx(
        misses
    )


def test_a_blow_does_the_same_damage_from_either_side(book):
    for by, program, at in [("Kenji", "strike", "Mara"), ("Mara", "foe-attack", "Kenji")]:
        table = seated(book, KENJI, MARA)
        table.roll(by, program, at, [19, 4, 2])  # A critical hit: 4 + 2 + 5 = 11, and 2 are real.
        assert damage(table, "Mara") == (11, 9)


@pytest.mark.slow
def test_every_roll_works_between_any_two_sample_foes(book):
    system = book.systems["adnd"]
    keys = ("name", "stats", "maneuvers", "has")
    table = seated(book, *({key: foe[key] for key in keys} for foe in system.game["foes"]))
    names = [fighter["name"] for fighter in table.fighters]
    assert len(names) == 5
    for seed, (by, at) in enumerate(permutations(names, 2)):
        for program in system.programs():
            result = table.ask("roll", by, at, program, seed=seed)
            table.apply(result["event"])
        assert [table.status(who)["faults"] for who in (by, at)] == [[], []]
        table.apply(table.ask("refresh", who=[table.id(by), table.id(at)]))
