"""Wording that takes its numbers and comparisons from the logic."""

import pytest

from fightbook.engine.program.text import flat
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import check

SYSTEM = """
format: 1
name: Duel
die: 6
inputs:
  skill: {called: your skill}
  ties: {options: [attacker, defender], default: defender, by_hand: no}
outcomes: {miss: {}, hit: {success: yes}}
"""
PROCEDURES = "format: 1\naim: {steps: [{let: steady, be: skill / 4 - 2D * 0, quiet: yes}]}"
JAB = """
format: 1
name: Jab
text: A quick punch.
steps:
  - roll: attack
    dice: 2D
    against: 7
    reads: "READS"
    modifiers:
      - {id: hurry, add: -1D * (skill - 3), reads: no}
      - {id: reach, add: 4, reads: no}
  - {outcome: miss, when: "WHEN", reads: no}
  - {outcome: hit, reads: no}
"""


@pytest.fixture
def checked(make_project):
    def checked(reads, when="attack.margin < 0", **more):
        files = {
            "rules-data/duel/system.yaml": SYSTEM,
            "rules-data/duel/procedures.yaml": PROCEDURES,
            "rules-data/duel/maneuvers/jab.yaml": JAB.replace("READS", reads).replace("WHEN", when),
        }
        return check(make_project(files | more), try_odds=False)

    return checked


def sentences(result):
    assert result.book, result.problems
    return [flat(each["text"]) for each in by_hand(result.book.systems["duel"].maneuvers["jab"].program)]


def test_amounts_are_quoted_from_the_step_its_modifiers_and_other_procedures(checked):
    reads = "{@dice}, {@against + 1}, {@reach.add}, {@hurry.add.1} past {+@hurry.add.2}, {@aim.steady.be.1.share}."
    assert sentences(checked(reads)) == ["2D, 8, +4, −1D past +3, a quarter."]


@pytest.mark.parametrize(
    ("misses_when", "expected"),
    [
        ("attack.margin < 0", "reach it; it falls short of"),
        ("attack.margin <= 0", "beat it; it fails to beat"),
        ("attack.margin < 1", "beat it; it fails to beat"),
        ("attack.margin < 3", "beat, by 3 or more, it; it fails to beat, by 3 or more,"),
        ("attack < skill - 2", "come within 2 of it; it falls more than 2 short of"),
        ("ties == 'attacker' and attack < 12", "reach it; it falls short of"),
        ("attack < skill + (1 if ties == 'defender' else 0)", "beat it; it fails to beat"),
        ("attack <= skill if ties == 'attacker' else attack < skill", "reach it; it falls short of"),
    ],
)
def test_a_comparison_is_quoted_as_a_verb(checked, misses_when, expected):
    result = checked("You {not @miss.when.verb} it; it {@miss.when.verbs}", misses_when)
    assert sentences(result) == [f"You {expected}"]


def test_a_comparison_is_quoted_as_a_bound(checked):
    result = checked("On {@miss.when.bound}, or not {not @miss.when.bound2}.", "attack <= 4 or attack < skill")
    assert sentences(result) == ["On 4 or less, or not your skill or more."]


@pytest.mark.parametrize(
    ("reads", "message"),
    [
        ("{@dice.2}", "has 1 number"),
        ("{@reads}", "is wording"),
        ("{@mis.when}", "leads nowhere"),
        ("{@miss}", "names a step"),
        ("{@dice.x}", ".x"),
    ],
)
def test_a_quote_of_nothing_is_an_error_at_its_line(checked, reads, message):
    [problem] = checked(reads).problems
    assert message in problem.message
    assert problem.place.line == JAB.split("\n").index('    reads: "READS"') + 1


def test_a_typed_number_that_repeats_the_logic_gets_a_warning(checked):
    messages = [problem.message for problem in checked("Roll 2D, +4, and move 5 m or {7} feet.").problems]
    assert len(messages) == 2
    assert any("{@dice}" in message for message in messages)
    assert any("{@reach.add}" in message for message in messages)


def test_a_house_rule_that_takes_away_what_is_quoted_brings_generated_wording(checked):
    rule = "house_rules:\n  - {change: duel/jab, set: {steps.miss.when: attack < skill}, reason: Simpler.}"
    result = checked("You need {not @miss.when.bound}, {@miss.when.1}.", **{"rules-data/house-rules.yaml": rule})
    assert sentences(result)[1] == "If the attack is less than your skill, stop: Miss."
