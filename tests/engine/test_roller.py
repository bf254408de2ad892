import pytest

from fightbook.engine.odds.bar import odds_bar, percent
from fightbook.engine.rolling.form import form
from fightbook.engine.rolling.run import roll
from tiny_game import program as trial


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1e-9, "<1%"),
        (0.006, "1%"),
        (0.655, "66%"),
        (0.345, "34%"),
        (0.994, "99%"),
        (0.9999, ">99%"),
        (1, "100%"),
    ],
)
def test_a_possibility_never_reads_as_certain_or_impossible(chance, shown):
    assert percent(chance) == shown


def test_form_names_every_wrong_field(book):
    program = book.systems["weg"].maneuvers["disarm"].program
    answer = form(program, {"martial_arts": "lots", "foe_parry": "4D", "wild_die": "tame", "difficulty": " "})
    assert set(answer["errors"]) == {"martial_arts", "wild_die"}


def test_a_default_follows_the_input_that_it_comes_from_and_not_its_own_field(book):
    program = book.systems["conkle"].maneuvers["heavy-kick"].program
    assert form(program, {"strength": "4D+1", "brawl": "9D"})["defaults"]["brawl"] == "4D+1"


def test_bar_lists_failures_first_and_mentions_a_cut_off_only_for_exploding_dice(book):
    touch = book.systems["adnd"].maneuvers["pain-touch"].program
    bar = odds_bar(touch, {"thac0": 15, "rank": "specialization", "foe_ac": 6, "foe_save": 13})
    successes = [segment["success"] for segment in bar["segments"]]
    assert bar["percent"] == "27%"
    assert successes == sorted(successes)
    assert sum(segment["chance"] for segment in bar["segments"]) == pytest.approx(1)
    assert bar["note"] == ""
    assert "cut off" in odds_bar(book.systems["weg"].maneuvers["disarm"].program, {})["note"]


@pytest.mark.parametrize(
    ("inputs", "totals"),
    [
        ({"foe_parry": "4"}, {"foe_parry": "4D"}),
        ({"foe_parry": "17"}, {"foe_parry": ""}),
        ({"foe_parry": "4D", "foe_armor": "2"}, {}),
        ({"foe_parry": "none"}, {}),
    ],
)
def test_a_total_in_place_of_the_foes_dice_is_pointed_out(book, inputs, totals):
    assert form(book.systems["conkle"].maneuvers["heavy-kick"].program, inputs)["totals"] == totals


def test_a_result_shows_the_number_missed_and_a_margin_of_zero():
    blow = trial("""
        - {let: bonus, be: 0}
        - {roll: attack, dice: 2D}
        - {outcome: miss, when: bonus == 0 and attack < 7 + bonus}
        - {let: margin, be: attack - 7}
        - {outcome: hit}
        """)
    assert roll(blow, {}, dice=[2, 4])["summary"].splitlines()[1:] == ["Attack 2D: [2] [4] = 6 against 7"]
    assert roll(blow, {}, dice=[3, 4])["summary"].splitlines()[1:] == ["Attack 2D: [3] [4] = 7", "Margin: 0"]


def test_a_headline_leaves_out_dice_that_the_player_may_choose_to_add(book):
    kick = book.systems["conkle"].maneuvers["heavy-kick"].program
    headline = form(kick, {"strength": "3D", "brawl": "5D", "character_points": 5})["headline"]
    assert headline == "Attack 6D · Foe's block 3D · Damage 5D"
