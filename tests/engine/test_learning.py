import random

import pytest

from fightbook.engine.learning.assessment import assess
from made_up_games import game, holds, tangle


def assessed(system, maneuvers=(), style="", has=(), **stats):
    held = maneuvers if isinstance(maneuvers, dict) else dict.fromkeys(maneuvers, 1)
    character = {"name": "Mei", "system": system.id, "style": style, "stats": stats, "maneuvers": held, "has": has}
    return assess(system.syllabus, character)


def messages(assessment):
    return [warning["message"] for warning in assessment["warnings"]]


@pytest.fixture
def conkle(book):
    return book.systems["conkle"]


@pytest.fixture
def adnd(book):
    return book.systems["adnd"]


def test_an_illegal_pick_says_what_is_missing_and_is_still_known(conkle):
    assessment = assessed(conkle, ["flying-kick"], brawl="5D", dexterity="5D")
    assert messages(assessment) == ["Flying Kick needs Jump."]
    assert assessment["standings"]["flying-kick"]["state"] == "known"


@pytest.mark.parametrize(("brawl", "state"), [("4D+2", "locked"), ("5D", "available"), ("10D", "available")])
def test_stats_gate_in_dice_order(conkle, brawl, state):
    standing = assessed(conkle, ["jump"], brawl=brawl, dexterity="5D")["standings"]["flying-kick"]
    assert (standing["state"], standing["reason"]) == (state, "Needs Brawl 5D" if state == "locked" else "")


def test_a_stat_that_is_not_given_follows_its_default(conkle):
    assert "joint-lock" in assessed(conkle, strength="6D")["next"]
    assert "joint-lock" not in assessed(conkle, strength="6D", brawl="5D")["next"]


def test_free_maneuvers_are_known_whatever_the_stats(conkle):
    assessment = assessed(conkle, brawl="1D", strength="1D", dexterity="1D")
    assert {"heavy-kick", "block"} <= set(assessment["known"])
    assert (assessment["warnings"], assessment["cost_text"], assessment["next"]) == ([], "0 XP", [])


def test_style_prices_and_picks_outside_the_style(conkle):
    stats = {"brawl": "9D", "strength": "9D", "dexterity": "9D"}
    plain = assessed(conkle, ["sword-hand", "jump", "head-butt"], **stats)
    commando = assessed(conkle, ["sword-hand", "jump", "head-butt"], "commando-training", **stats)
    assert plain["cost"] - commando["cost"] == 1
    assert [each["message"] for each in commando["warnings"] if each["rule"] == "outside-style"] == [
        "Head Butt is outside the Commando Training style."
    ]
    in_style = [commando["standings"][each]["in_style"] for each in commando["next"]]
    assert in_style == sorted(in_style, reverse=True)
    assert set(in_style) == {True, False}


def test_alternatives_counts_and_ranks(adnd):
    standings = assessed(adnd, {"atemi": 2, "crushing-blow": 1}, rank="grand-mastery")["standings"]
    assert standings["death-blow"]["reason"] == "Needs 3 × Atemi"
    assert standings["basic-lock"]["reason"] == "Needs Basic Parry or Basic Throw"
    novice = assessed(adnd, ["sticking-touch", "pain-touch"], rank="specialization")["standings"]
    assert novice["paralyzing-touch"]["reason"] == "Needs Mastery rank"


def test_outside_requirements(adnd):
    assert messages(assessed(adnd, ["leap"], rank="mastery")) == ["Leap needs Jump proficiency."]
    assert messages(assessed(adnd, ["leap"], has=["jump PROFICIENCY"], rank="mastery")) == []


def test_a_maneuver_held_several_times(adnd):
    three, six = (assessed(adnd, {"atemi": times}, rank="mastery") for times in (3, 6))
    assert (three["cost_text"], three["inputs"]["atemi"], "atemi" in three["next"]) == ("3 slots", 3, True)
    assert messages(six) == ["Atemi can be learned only 5 times, not 6 times."]
    assert (six["inputs"]["atemi"], "atemi" in six["next"]) == (5, False)


def test_rolls_learn_what_the_character_holds(adnd):
    inputs = assessed(adnd, ["basic-parry"], thac0=12)["inputs"]
    assert (inputs["thac0"], inputs["basic_parry"], inputs["whole_body_lock"]) == (12, True, False)


@pytest.mark.parametrize("seed", range(5))
def test_nested_requirements_are_decided_as_plain_logic_would(book, seed):
    maneuvers, chance = tangle(seed, size=40, reach=40, depth=3, extras=True), random.Random(seed)
    held = {name: chance.randint(1, 2) for name in chance.sample(sorted(maneuvers), 18)}
    standings = assessed(game(book, maneuvers), held, has=["A dojo"], brawl="5D")["standings"]
    for name, keys in maneuvers.items():
        is_met = all(holds(requirement, held, ["A dojo"]) for requirement in keys["requires"])
        assert standings[name]["state"] == ("known" if name in held else "available" if is_met else "locked")
        assert bool(standings[name]["reason"]) != is_met
