"""`odds --sweep`, against chances counted by hand and against `odds --set`."""

from itertools import product
from pathlib import Path

import pytest

from api_book import as_book
from command_line import fightbook

ROOT = Path(__file__).parents[2]
SYSTEM = """
    name: Duel
    die: 6
    inputs:
      skill: {type: dice, default: 2D}
      guard: {type: number, default: 7, whose: foe, max: 60}
      aim: {type: number, default_from: guard}
      belt: {options: [white, green, black], default: white}
      calm: {type: yes-no, default: no}
    outcomes: {miss: {success: no}, hit: {success: yes}}
    """
JAB = """
    name: Jab
    text: Quick.
    steps:
      - {choose: push, ask: Push it?, default: no}
      - roll: attack
        dice: skill
        against: aim
        modifiers:
          - {add: 2, for: Pushed, when: push}
          - {add: 1, for: Black belt, when: belt == 'black' or calm}
      - {outcome: miss, when: attack.margin < 0}
      - outcome: hit
    """


@pytest.fixture
def duel(make_project):
    return make_project({"rules-data/duel/system.yaml": SYSTEM, "rules-data/duel/maneuvers/jab.yaml": JAB})


def reaching(dice, target):
    return pytest.approx(sum(sum(faces) >= target for faces in product(range(1, 7), repeat=dice)) / 6**dice)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("skill=1D..3D", {"1D": (1, 7), "2D": (2, 7), "3D": (3, 7)}),
        ("Skill=1d6+1..2D+1 --set guard=5", {"1D+1": (1, 4), "2D+1": (2, 4)}),
        ("guard=-1..1 --set skill=1D", {-1: (1, -1), 0: (1, 0), 1: (1, 1)}),
        ("guard=8..9 --choose push=yes", {8: (2, 6), 9: (2, 7)}),  # Aim follows the guard.
        ("guard=8..9 --set aim=4", {8: (2, 4), 9: (2, 4)}),
        ("belt=green..black", {"green": (2, 7), "black": (2, 6)}),
    ],
)
def test_each_value_has_the_chance_that_counting_gives(duel, options, expected):
    points = fightbook(duel, "odds", "duel/jab", "--json", "--sweep", *options.split()).json["sweep"]
    assert [point["value"] for point in points] == list(expected)
    assert [point["success"] for point in points] == [reaching(*each) for each in expected.values()]
    assert all(point["outcomes"]["hit"] == point["success"] for point in points)


def test_it_is_drawn_in_the_terminal(duel):
    lines = fightbook(duel, "odds", "duel/jab", "--sweep", "skill=2D..3D").out.splitlines()
    assert lines[0] == "Jab, by Skill"
    assert [(line.split()[:2], line.count("█")) for line in lines[3:5]] == [(["2D", "58%"], 23), (["3D", "91%"], 36)]
    assert lines[-2].split() == ["Miss", "42%", "9%"]


@pytest.mark.parametrize(
    ("sweep", "message"),
    [
        ("skill=1D..41D", "1D to 41D is 41 values. The limit is 40."),
        ("guard=-1000000..60", "values. The limit is 40."),
        ("guard=50..61", "61 is too high"),
        ("skill=5D..2D", "runs backwards. Go from 2D to 5D."),
        ("skill=2D..5D+1", "whole dice don't lead from 2D to 5D+1"),
        ("skill=2d6..5d8", "5d8 has 8-sided dice"),
        ("skill=2..5", "2 has no dice. Write it like 2D."),
        ("guard=2D..5D", "'2D' is not a whole number"),
        ("calm=no..yes", "Calm is yes or no"),
        ("skil=1D..2D", "Did you mean 'skill'?"),
        ("skill=2D", "NAME=FROM..TO"),
        ("skill=2D..", "NAME=FROM..TO"),
        ("skill=1D..2D --sweep guard=1..2", "Only one input"),
    ],
)
def test_a_range_that_is_too_long_or_makes_no_sense_is_refused(duel, sweep, message):
    done = fightbook(duel, "odds", "duel/jab", "--sweep", *sweep.split())
    assert not done.out
    assert message in " ".join(done.err.replace("│", " ").split())


def test_between_fighters_each_point_is_what_setting_that_value_gives(tmp_path, book):
    party = tmp_path / "party.yaml"
    party.write_text("""characters:
      - {name: Mei, system: conkle, stats: {brawl: 5D, strength: 4D}, condition: {wound: wounded}}
      - {name: Thug, system: conkle, stats: {brawling_parry: 5D}}""")
    book, pair = as_book(book), {"party": party, "by": "Mei", "at": "Thug"}
    points = book.sweep("conkle/heavy-kick", "brawl", "3D", "4D", **pair)["sweep"]
    set_to = {at: book.odds("conkle/heavy-kick", {"brawl": at}, **pair) for at in ("3D", "4D")}
    assert points == [
        {"value": at, "success": odds["success"], "outcomes": odds["outcomes"]} for at, odds in set_to.items()
    ]
    assert points[0]["success"] < book.odds("conkle/heavy-kick", {"brawl": "3D"})["success"]
    flags = ["--party", str(party), "--by", "Mei", "--at", "Thug", "--sweep", "brawl=3D..4D", "--json"]
    assert fightbook(ROOT, "odds", "conkle/heavy-kick", *flags).json["sweep"] == points
