"""`reroll` throws an earlier roll again, and its name then means the throw that stands."""

import pytest
from icepool import d6

from fightbook.api import Book
from fightbook.rules.load import check

SYSTEM = "name: Luck\noutcomes: {miss: {}, hit: {success: yes}, best: {success: yes}}\n"
STEPS = """\
name: Try
steps:
  - {roll: attack, dice: 2d6, against: 9, modifiers: [{add: +1, for: Skill}]}
  - {reroll: attack, when: attack.margin < 0}
  - {outcome: best, when: attack.natural == 12 and attack.lowest == 6}
  - {outcome: hit, when: attack.margin >= 0}
  - {outcome: miss}
"""


def project(make_project, steps):
    return make_project({"rules-data/luck/system.yaml": SYSTEM, "rules-data/luck/rolls/try.yaml": steps})


@pytest.fixture
def luck(make_project):
    return Book(project(make_project, STEPS))


def test_the_odds_are_those_of_throwing_a_failure_again(luck):
    standing = (2 @ d6).reroll(range(2, 8), depth=1)
    odds = luck.odds("luck/try")
    assert odds["success"] == pytest.approx(float(standing.probability(">=", 8)))
    assert odds["outcomes"]["best"] == pytest.approx(float(standing.probability(12)))


@pytest.mark.parametrize(
    ("dice", "outcome", "total"), [([6, 6], "best", 13), ([1, 2, 6, 6], "best", 13), ([3, 4, 1, 1], "miss", 3)]
)
def test_the_last_throw_stands(luck, dice, outcome, total):
    result = luck.roll("luck/try", dice=dice)
    assert (result["outcome"], result["values"]["attack"]) == (outcome, total)
    assert [step["label"] for step in result["steps"]] == ["Attack", "Attack, again"][: len(dice) // 2]


@pytest.mark.parametrize(
    "before", ["{let: attack, be: 3}", "{roll: attack, dice: 1d6}, {reroll: attack}", "{note: Nothing.}"]
)
def test_only_a_roll_is_thrown_again_and_only_once(make_project, before):
    steps = f"name: Try\nsteps: [{before}, {{reroll: attack}}, {{outcome: miss}}]"
    [problem] = check(project(make_project, steps), try_odds=False).problems
    assert "'attack' must be an earlier 'roll'" in problem.message
