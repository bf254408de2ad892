"""AD&D fighters: fights whose every condition is worked out by hand, and contests seen from both sides."""

from itertools import combinations_with_replacement, permutations, product

import pytest

from brawl_game import RefusedError, Table
from fightbook.engine.fight.chances import odds_of
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.fighting import NOBODY
from fightbook.rules.load import load
from fightbook.rules.shipped import SHIPPED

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
ONE_GUARD = {**GUARD, "count": 1}
BO = {"name": "Bo", "side": "foes", "stats": {"hit_points": 100, "rank": "expertise"}}


@pytest.fixture(scope="module")
def book():
    return load(SHIPPED, only="adnd", try_odds=False)


def seated(book, *characters):
    return Table(book.systems["adnd"], [{"system": "adnd", **each} for each in characters])


def started(book, *characters):
    """A fight in which they act in the order given, whatever the initiative dice show."""
    table = seated(
        book,
        *(
            {**each, "stats": {"initiative_modifier": 13 * place - 20, **each.get("stats", {})}}
            for place, each in enumerate(characters)
        ),
    )
    table.start()
    return table


def artist(*maneuvers, name="Ann", condition=None, **stats):
    stats = {"rank": "expertise", **stats}
    return {"name": name, "stats": stats, "maneuvers": list(maneuvers), "condition": condition or {}}


def left(table, who):
    return table.condition(who)["attacks_left"]


def allowed(table, by, at):
    return [key for key, option in table.options(by, at).items() if key and not option["refusal"]]


@pytest.fixture
def table(book):
    return seated(book, KENJI, MARA, GUARD)


def badges(table, who):
    """Without the Armor Class and the attacks, which have tests of their own."""
    return [each for each in table.status(who)["badges"] if not each.startswith("AC") and "attack" not in each]


def damage(table, who):
    condition = table.condition(who)
    return condition["damage_taken"], condition["temporary_damage"]


def offered(table, by, at):
    return list(table.options(by, at))


def chances(table, by, program, at, defense="none", **inputs):
    fight = Fight.between(table.system.game, table.system.programs(), table.fighters)
    return odds_of(fight, Move.read(table.move(by, program, at, defense=defense, inputs=inputs)))["outcomes"]


def test_two_against_two_guards(book):
    first, second = ({**ONE_GUARD, "name": f"Guard {number}"} for number in (1, 2))
    table = started(book, first, {**KENJI, "stats": {**KENJI["stats"], "warrior": True}}, second, MARA)

    # Round 1. A 7th-level warrior has 3/2 attacks and a master 1/2 more. Mara has 3/2, which is one in this round.
    assert [left(table, who) for who in ("Guard 1", "Kenji", "Mara")] == [1, 2, 1]
    # The guard needs 19 - (8 - 1 for Evade) = 12, and has +4 for his sword. He does 5 + 4, all real.
    assert table.roll("Guard 1", "weapon-attack", "Kenji", [8, 5])["outcome"] == "hit"
    assert badges(table, "Kenji") == ["Damage 9 (0 temporary)", "HP 31/40"]
    with pytest.raises(RefusedError, match="must directly follow your block or throw"):
        table.roll("Kenji", "basic-lock", "Guard 1")
    # Kenji needs 14 - 10 = 4, with 3 + 1 - 4 + 2 + 2 = +4. His 2 beats the guard's 15.
    # He does 3 + 3 + 1 + 1 = 8, and 2 are real.
    assert table.roll("Kenji", "basic-throw", "Guard 1", [2, 15, 3])["values"]["attack"] == 6
    assert badges(table, "Guard 1") == ["Damage 8 (6 temporary)", "HP 4/12", "Prone", "Armed"]
    assert table.current() == "Kenji"
    assert "basic-lock" not in allowed(table, "Kenji", "Guard 2")
    # Three limbs on two: 4 - 4 + 6 - 8 + 1 + 1 + 1, and +4 as he is prone.
    # Prone, the guard needs 19 - 10 + 4 = 13, so his 12 misses.
    lock = table.roll("Kenji", "basic-lock", "Guard 1", [14, 12], limbs_used=3, limbs_attacked=2)
    assert (lock["outcome"], lock["values"]["attack"]) == ("locked", 14 + 5)
    assert badges(table, "Guard 1")[-2:] == ["Held by Kenji", "2 limbs locked"]
    assert badges(table, "Kenji")[-1] == "Holding Guard 1"
    # Mara's block meets a sword. The guard's 10 + 4 reaches 19 - 7. Her 14 + 1 - 4 misses 16 - 4. She takes 6 + 4.
    assert table.current() == "Guard 2"
    assert table.roll("Guard 2", "weapon-attack", "Mara", [10, 14, 6], defense="block")["outcome"] == "hit"
    assert damage(table, "Mara") == (10, 0)

    # Round 2, as the block was Mara's only attack.
    assert (table.turn["round"], table.current(), left(table, "Mara")) == (2, "Guard 1", 2)
    assert [damage(table, who) for who in ("Guard 1", "Kenji")] == [(7, 5), (9, 0)]
    with pytest.raises(RefusedError, match="Your weapon arm is locked"):
        table.roll("Guard 1", "weapon-attack", "Kenji")
    # The escape has the same limbs: -4 + 6 - 8 + 1 + 1 + 1 + 5 = +2. Kenji's 9 is lower than the guard's 13.
    assert "escape-lock" not in offered(table, "Guard 1", "Mara")
    escape = table.roll("Guard 1", "escape-lock", "Kenji", [9, 13])
    assert (escape["outcome"], escape["values"]["attack"]) == ("held", 9 + 2)
    # Kenji needs 14 - 5 = 9, with 4 - 4. The save of 13 fails, and the pain lasts 1 + 2 rounds.
    assert table.roll("Kenji", "pain-touch", "Guard 2", [9, 13, 1, 2])["outcome"] == "pain"
    # In agony the guard's AC is 7, and his save of 15 - 2 fails.
    assert table.roll("Kenji", "paralyzing-touch", "Guard 2", [7, 15, 5, 1])["outcome"] == "paralyzed"
    assert badges(table, "Guard 2") == ["HP 12/12", "Armed", "Agony −2", "Right arm paralyzed"]
    # He needs 12 with 4 - 2. Kenji has nothing left to block with.
    assert table.answers("Guard 2", "weapon-attack", "Kenji")["basic-parry"]["refusal"].endswith("Kenji has none left.")
    assert table.roll("Guard 2", "weapon-attack", "Kenji", [9])["outcome"] == "miss"
    # Mara has +1, and +4 as he is prone, but the +2 for the lock is Kenji's.
    # She needs 16 - 5. She does 4 + 2 = 6, and 1 is real.
    assert table.roll("Mara", "strike", "Guard 1", [5])["outcome"] == "miss"
    table.roll("Mara", "strike", "Guard 1", [6, 4])

    # Round 3. Guard 1 was at -1 and has 1 point back, but stays unconscious for 2d6 turns.
    assert (damage(table, "Guard 1"), table.status("Guard 1")["defeated"]) == ((12, 9), True)
    assert badges(table, "Guard 1")[1:4] == ["HP 0/12", "Unconscious", "Prone"]
    assert badges(table, "Guard 2") == ["HP 12/12", "Armed", "Agony −2"]
    table.act("Kenji", "let-go")
    assert (table.condition("Kenji")["holding"], table.condition("Guard 1")["limbs_locked"]) == (NOBODY, 1)
    table.end_round()
    table.end_round()
    assert badges(table, "Guard 2") == ["HP 12/12", "Armed"]

    # Afterwards only the real 2 + 1 remain. A day's rest heals 1, and a day in bed 3.
    table.play({"do": "end"})
    table.act("Guard 1", "short-rest")
    assert badges(table, "Guard 1") == ["Damage 3 (0 temporary)", "HP 9/12", "Armed"]
    table.act("Kenji", "day-of-rest")
    table.act("Mara", "day-in-bed")
    assert [damage(table, who) for who in ("Kenji", "Mara")] == [(8, 0), (7, 0)]


def test_initiative_is_rolled_each_round_and_the_lowest_acts_first(table):
    table.start(seed=1)
    rounds = []
    for _ in range(4):
        rounds.append([int(value) for _, value in table.order()])
        table.end_round()
    assert all(values == sorted(values) for values in rounds)
    assert len(set(map(tuple, rounds))) > 1


class TestAttacksInARound:
    @pytest.mark.parametrize(
        ("stats", "attacks"),
        [
            ({"rank": "proficiency", "level": 13}, [1, 1, 1]),
            ({"rank": "proficiency", "level": 7, "warrior": True}, [1, 2, 1]),
            ({"rank": "expertise"}, [1, 2, 1]),
            ({"rank": "specialization", "level": 12, "warrior": True}, [2, 2, 2]),
            ({"rank": "mastery", "level": 13, "warrior": True}, [2, 3, 2]),
            ({"rank": "grand-mastery", "level": 13, "warrior": True}, [3, 4, 3]),
            ({"rank": "grand-mastery", "weapon_damage": "1d8"}, [1, 1, 1]),
            ({"natural_attacks": 3, "weapon_damage": "1d4"}, [3, 3, 3]),
        ],
    )
    def test_they_follow_class_level_and_rank(self, book, stats, attacks):
        table = started(book, artist(**stats), BO)
        for number in attacks:
            for _ in range(number):
                assert table.current() == "Ann"
                table.roll("Ann", "strike", "Bo", [1])
            assert table.current() == "Bo"
            table.end_round()

    def test_the_log_tells_what_is_spent_but_not_what_each_round_gives_back(self, book):
        table = started(book, BO, artist())
        table.skip()
        line = table.roll("Ann", "strike", "Bo", [1])["line"]
        assert ([each["text"] for each in line["changes"]], line["time_changes"]) == (["Attacks left: 1 → 0"], [])

    def test_a_new_fight_starts_with_the_shorter_round(self, book):
        table = started(book, artist(), BO)
        table.play({"do": "end"})
        assert "3 attacks in 2 rounds" in table.status("Ann")["badges"]
        table.start()
        assert "1 attack left" in table.status("Ann")["badges"]

    @pytest.mark.parametrize(("dexterity", "penalties"), [(10, [-4, -4, -6]), (17, [-2, -2, -4])])
    def test_speed_and_the_off_hand_each_add_one(self, book, dexterity, penalties):
        table = started(book, artist("Speed", dexterity=dexterity), BO)
        table.act("Ann", "use-speed")
        table.act("Ann", "both-hands")
        assert [table.roll("Ann", "strike", "Bo", [1])["values"]["attack"] - 1 for _ in range(3)] == penalties
        assert table.current() == "Bo"

    @pytest.mark.parametrize("action", ["use-speed", "both-hands", "defend"])
    def test_what_shapes_the_whole_round_comes_before_any_attack(self, book, action):
        table = started(book, artist("Speed", natural_attacks=2), BO)
        table.roll("Ann", "strike", "Bo", [1])
        with pytest.raises(RefusedError, match=r"first attack|spent an attack"):
            table.act("Ann", action)

    def test_death_blow_takes_two_primary_attacks(self, book):
        table = started(book, artist("Death Blow"), BO)
        table.act("Ann", "both-hands")
        assert "two primary attacks" in table.options("Ann", "Bo")["death-blow"]["refusal"]
        table.end_round()
        table.roll("Ann", "death-blow", "Bo", [1])
        assert left(table, "Ann") == 0

    def test_one_flying_kick_and_one_extra_back_attack(self, book):
        table = started(book, artist("Flying Kick", "Back Attack", natural_attacks=2), BO)
        table.roll("Ann", "flying-kick", "Bo", [1])
        assert allowed(table, "Ann", "Bo") == ["strike", "back-attack"]
        table.roll("Ann", "strike", "Bo", [1])
        assert allowed(table, "Ann", "Bo") == ["back-attack"]
        table.roll("Ann", "back-attack", "Bo", [1])
        assert table.current() == "Bo"

    def test_sticking_touch_costs_an_attack_in_later_rounds(self, book):
        table = started(book, artist("Sticking Touch", natural_attacks=2), BO)
        table.roll("Ann", "sticking-touch", "Bo", [20])
        assert left(table, "Ann") == 1
        table.end_round()
        assert left(table, "Ann") == 3 - 1
        table.act("Ann", "stop-sticking")
        assert left(table, "Ann") == 3

    def test_instant_stand_is_free_once_and_getting_up_takes_an_attack(self, book):
        table = started(book, artist("Instant Stand", condition={"prone": True}), BO)
        table.roll("Ann", "instant-stand", None, [20])
        assert "instant-stand" not in allowed(table, "Ann", "Bo")
        table.act("Ann", "get-up")
        assert table.current() == "Bo"

    def test_a_novice_gives_an_armed_foe_one_free_attack_a_round(self, book):
        table = started(book, artist(rank="proficiency", natural_attacks=2), ONE_GUARD)
        table.roll("Ann", "strike", "Guard", [1])
        assert (table.current(), allowed(table, "Guard", "Ann")) == ("Guard", ["weapon-attack"])
        table.roll("Guard", "weapon-attack", "Ann", [1])
        table.roll("Ann", "strike", "Guard", [1])
        assert (table.view()["decision"]["to"], left(table, "Guard")) == ("act", 1)

    def test_a_list_has_actions_only_with_strike_first(self, book):
        table = started(book, KENJI, ONE_GUARD)
        listed = [option["label"] for option in table.options("Kenji", "Guard").values()]
        assert listed[0] == "Strike"
        assert listed.count("Full defense") == 1
        assert not {"Block", "Basic Parry", "Evade", "Atemi", "Foe's attack", "Initiative"} & set(listed)
        assert allowed(table, "Guard", "Kenji") == ["weapon-attack", "defend"]

    def test_a_new_skill_costs_what_its_uses_says(self, make_project):
        skill = "name: {0}\nkind: {1}\ntext: New.\nstats: {{uses: {2}, to_hit: +4}}\n"
        files = {
            "rules-data/adnd/maneuvers/haymaker.yaml": skill.format("Haymaker", "strike", "2 attacks"),
            "rules-data/adnd/maneuvers/iron-gate.yaml": skill.format("Iron Gate", "parry", "1 attack"),
        }
        theirs = load(make_project(files, ["adnd"]), try_odds=False)
        table = seated(theirs, artist("Haymaker", "Iron Gate"), BO)
        assert table.options("Ann", "Bo")["haymaker"]["cost"] == "2 attacks"
        assert table.answers("Bo", "strike", "Ann")["iron-gate"]["cost"] == "1 attack"
        # With THAC0 15 she needs an 11, and has +4.
        assert table.roll("Bo", "strike", "Ann", [10, 7], defense="iron-gate")["outcome"] == "foe-blocks"


class TestAnswers:
    def test_the_usual_answer_is_none_and_a_block_is_one_button(self, table):
        assert list(table.answers("Mara", "strike", "Kenji")) == ["none", "basic-parry", "full-defense"]
        assert list(table.answers("Mara", "basic-throw", "Kenji")) == ["none"]

    @pytest.mark.parametrize("defense", ["block", "basic-parry"])
    def test_a_block_costs_an_attack_and_opens_a_lock_until_the_next_attack(self, book, defense):
        table = started(book, ONE_GUARD, KENJI)
        # Kenji needs 14 - 4 = 10, with 3 + 1 + 2 - 4 = +2. A tie is his.
        assert table.roll("Guard", "weapon-attack", "Kenji", [8, 8], defense=defense)["outcome"] == "foe-blocks"
        assert (table.turn["round"], damage(table, "Kenji")) == (2, (0, 0))
        assert "basic-lock" in allowed(table, "Kenji", "Guard")
        table.roll("Kenji", "strike", "Guard", [1])
        assert "basic-lock" not in allowed(table, "Kenji", "Guard")

    def test_parry_all_is_paid_for_once_and_lacks_basic_parrys_bonus(self, book):
        table = started(
            book, {**BO, "stats": {"natural_attacks": 3}}, artist("Basic Parry", "Parry All", natural_attacks=2)
        )
        # With THAC0 15 she needs an 11.
        assert table.roll("Bo", "strike", "Ann", [15, 11], defense="parry-all")["outcome"] == "foe-blocks"
        assert left(table, "Ann") == 0
        assert table.roll("Bo", "strike", "Ann", [15, 10, 1])["outcome"] == "hit"

    def test_only_the_arrow_parries_meet_a_missile(self, book):
        archer = {**BO, "stats": {"missile_damage": "1d6", "natural_attacks": 3}}
        table = started(book, archer, artist("Parry All", "Arrow Parry", "Parry All Arrows", natural_attacks=2))
        assert set(table.answers("Bo", "missile-attack", "Ann")) == {
            "none",
            "arrow-parry",
            "parry-all-arrows",
            "full-defense",
        }
        assert "arrow-parry" not in table.answers("Bo", "strike", "Ann")
        shot = table.roll("Bo", "missile-attack", "Ann", [15, 12, 5], defense="parry-all-arrows", missile_penalty=-2)
        assert (shot["outcome"], damage(table, "Ann"), left(table, "Ann")) == ("hit", (5, 0), 0)
        assert table.roll("Bo", "strike", "Ann", [15, 11])["outcome"] == "foe-blocks"

    def test_full_defense_may_be_called_against_a_blow_and_takes_the_round(self, book):
        table = started(book, {**BO, "stats": {"natural_attacks": 2}}, artist("Basic Parry", level=6))
        # AC 10 - 3 - 2 makes it a 10 for THAC0 15.
        assert table.roll("Bo", "strike", "Ann", [9], defense="full-defense")["outcome"] == "miss"
        assert "AC 5" in table.status("Ann")["badges"]
        assert "full defense" in table.answers("Bo", "strike", "Ann")["basic-parry"]["refusal"]
        assert table.roll("Bo", "strike", "Ann", [10, 1])["outcome"] == "hit"
        assert table.turn["round"] == 2

    def test_the_armor_class_shown_is_the_one_rolled_against(self, book):
        table = seated(book, artist(), {"foe": "mountain-abbess", "name": "Abbess"})
        assert "AC 5" in table.status("Abbess")["badges"]  # 8, less 2 for Evade and 1 for Iron Skin.
        assert chances(table, "Ann", "strike", "Abbess")["miss"] == pytest.approx(9 / 20)


class TestConditions:
    @pytest.mark.parametrize("state", ["unconscious", "stunned", "paralyzed"])
    def test_the_helpless_do_not_resist(self, table, state):
        table.roll("Kenji", "basic-lock", "Mara", [20, 1])
        table.set("Mara", **{state: True})
        assert table.roll("Kenji", "break-lock", "Mara", [])["outcome"] == "held"
        assert table.roll("Kenji", "basic-throw", "Mara", [15, 1], throw_for="distance")["outcome"] == "thrown-down"
        assert table.roll("Kenji", "basic-lock", "Mara", [15])["outcome"] == "locked"
        assert "can't act" in table.answers("Kenji", "strike", "Mara")["block"]["refusal"]
        assert table.status("Mara")["defeated"] == (state == "unconscious")

    def test_one_who_lands_on_their_feet_is_not_prone(self, table):
        table.set("Mara", prone=True)
        assert table.roll("Kenji", "basic-throw", "Mara", [20, 1, 1, 20], throw_for="distance")["outcome"] == "thrown"
        assert not table.condition("Mara")["prone"]

    @pytest.mark.parametrize(
        ("condition", "moves"),
        [
            ({"held_by": "Bo", "lock": "whole-body", "limbs_locked": 4, "must_wait": True}, set()),
            ({"held_by": "Bo", "lock": "whole-body", "limbs_locked": 4}, {"escape-lock"}),
            ({"held_by": "Bo", "limbs_locked": 4}, {"escape-lock"}),
            ({"held_by": "Bo", "straining": True}, {"escape-lock"}),
            ({"held_by": "Bo"}, {"escape-lock", "strike", "pain-touch", "defend"}),
            ({"right_arm": True, "left_arm": True}, {"strike", "flying-kick", "defend"}),
            ({"left_leg": True}, {"strike", "pain-touch", "defend"}),
        ],
    )
    def test_locked_and_rigid_limbs_forbid(self, book, condition, moves):
        table = seated(book, artist("Flying Kick", "Pain Touch", condition=condition), BO)
        assert set(allowed(table, "Ann", "Bo")) - {"both-hands"} == moves

    @pytest.mark.parametrize(
        ("size", "may_throw", "may_lock"), [("tiny", False, True), ("large", True, True), ("huge", False, False)]
    )
    def test_a_throw_or_lock_that_size_rules_out_is_refused_unpaid(self, book, size, may_throw, may_lock):
        skills = {"basic-throw": may_throw, "advanced-throw": may_throw}
        skills |= {"basic-lock": may_lock, "whole-body-lock": may_lock}
        table = seated(book, artist(*skills), {**BO, "stats": {"size": size}})
        assert {each: each in allowed(table, "Ann", "Bo") for each in skills} == skills

    def test_a_holder_who_is_all_in_can_only_let_go(self, table):
        table.roll("Mara", "basic-lock", "Kenji", [20, 1], whole_body_move=True)
        assert set(allowed(table, "Mara", "Kenji")) - {"both-hands", "use-speed"} == {"let-go"}
        table.act("Mara", "let-go")
        assert [fighter["condition"] for fighter in table.fighters] == [{}] * 4


def test_at_minus_ten_even_temporary_damage_kills(table):
    table.set("Guard 1", damage_taken=15, temporary_damage=15)
    table.roll("Kenji", "strike", "Guard 1", [10, 2])  # 2 + 5 makes 22, against 12 hit points.
    table.end_round()
    table.play({"do": "give", "who": [table.id("Guard 1")], "what": "day-in-bed"})
    assert badges(table, "Guard 1")[1:3] == ["HP −10/12", "Dead"]


@pytest.mark.parametrize("victim_is_first", [False, True])
def test_a_stun_costs_exactly_one_turn_whoever_acted_first(book, victim_is_first):
    pair = [artist("Stunning Touch"), BO]
    table = started(book, *(pair[::-1] if victim_is_first else pair))
    if victim_is_first:
        table.skip()
    table.roll("Ann", "stunning-touch", "Bo", [19, 1])
    while table.current() != "Bo":
        table.skip()
    assert table.turn["round"] == 2 + victim_is_first


def test_the_player_picks_the_limb_on_a_nine(table):
    table.roll("Kenji", "paralyzing-touch", "Mara", [19, 1, 9, 2], choose={"chosen_limb": "left-leg"})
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
        assert badges(table, "Mara")[1:4] == ["Held by Kenji", "Whole body locked", "No escape yet"]
        assert table.condition("Mara")["limbs_locked"] == 4
        assert "escape-lock" not in allowed(table, "Mara", "Kenji")
        table.end_round()
        assert "escape-lock" in allowed(table, "Mara", "Kenji")
        assert struggle(all_in=False) == "pinned"
        assert table.status("Mara")["defeated"]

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
    ({"pain": True, "touching": "Guard 1"}, {"prone": True, "two_weapons": True}),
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


@pytest.mark.parametrize("states", [*STATES, ({}, {"defending": True}), ({}, {"prone": True, "stunned": True})])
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


@pytest.mark.parametrize("states", STATES)
@pytest.mark.parametrize(
    ("attacker", "attack", "target"),
    [("Mara", "strike", "Kenji"), ("Kenji", "strike", "Mara"), ("Guard 2", "weapon-attack", "Kenji")],
)
def test_a_block_has_the_same_odds_from_either_side(table, attacker, attack, target, states):
    in_state(table, attacker, target, states)
    struck = chances(table, target, "block", attacker)["struck"]
    blow = chances(table, attacker, attack, target, "block")
    assert blow["miss"] + blow["foe-blocks"] == pytest.approx(1 - struck)


def test_a_blow_does_the_same_damage_from_either_side(book):
    for by, program, at in [("Kenji", "strike", "Mara"), ("Mara", "foe-attack", "Kenji")]:
        table = seated(book, KENJI, MARA)
        table.roll(by, program, at, [19, 4, 2])  # A critical hit: 4 + 2 + 5 = 11, and 2 are real.
        assert damage(table, "Mara") == (11, 9)


@pytest.mark.slow
def test_every_roll_works_between_any_two_sample_foes(book):
    system = book.systems["adnd"]
    table = seated(book, *({"foe": foe["id"]} for foe in system.game["foes"]))
    names = [fighter["name"] for fighter in table.fighters]
    assert len(names) == 5
    for seed, (by, at) in enumerate(permutations(names, 2)):
        for program in system.programs():
            table.play(table.move(by, program, at, overrule=True), seed)
        assert [table.status(who)["faults"] for who in (by, at)] == [[], []]
        table.play({"do": "refresh", "who": [table.id(by), table.id(at)]})


def test_a_fight_of_first_moves_ends_between_any_two_sample_foes(book):
    system = book.systems["adnd"]
    for seed, (one, other) in enumerate(combinations_with_replacement([foe["id"] for foe in system.game["foes"]], 2)):
        table = seated(book, {"foe": one, "name": "One", "side": "party"}, {"foe": other, "name": "Other"})
        fight = Fight.between(system.game, system.programs(), table.fighters).start(seed)
        while not fight.over and fight.turn.round < 100:
            fight = fight.play(fight.moves()[0])
        assert fight.winner
