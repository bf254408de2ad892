"""A game is reworked, and house rules written for the old one give what they gave."""

import pytest

from fightbook.engine.odds.exact import odds
from tiny_game import loaded, problems

OLD = """\
    attack:
      steps:
        - {let: bonus, be: 0}
        - {roll: attack, dice: 1d6, modifiers: [{add: bonus, for: Bonus}, {add: +1, for: Reach}]}
        - when: attack < 7
          steps:
            - {outcome: miss, when: attack < 3}
            - {outcome: miss, when: attack == 4}
        - {outcome: hit}
    """
REWORKED = """\
    attack:
      steps:
        - {let: tired, be: 0}
        - id: aim
          steps:
            - {let: bonus, be: 0}
            - {roll: swing, id: attack, dice: 1d6, modifiers: [{add: +1, for: Long arms}, {add: bonus, for: Bonus}]}
        - {let: attack, be: swing - tired}
        - {id: unlucky, outcome: miss, when: attack == 4}
        - id: short
          when: attack < 7
          steps:
            - {outcome: miss, when: attack < 0}
            - {id: weak, outcome: miss, when: attack < 3}
        - {outcome: hit, when: attack > 20}
        - {id: hit, outcome: hit}
    """
PATHS = """\
    procedure:attack:
      steps: [bonus, attack, short, hit]
      steps.2.modifiers: [Bonus, [Long arms, Reach]]
      steps.3.steps: [weak, unlucky]
    """
NEW = {"procedures.yaml": REWORKED, "released-paths.yaml": PATHS}


def house_rules(*changes):
    rules = "".join(f"- {{change: dojo/attack, {change}, reason: We agreed.}}\n" for change in changes)
    return {"../house-rules.yaml": rules}


# The total is 2 to 7, and 2 and 4 miss.
@pytest.mark.parametrize(
    ("changes", "faces_that_hit"),
    [
        (["set: {steps.1.be: 3}"], 6),
        (["set: {steps.2.dice: 1d6 + 1}"], 5),
        (["set: {steps.attack.dice: 1d6 + 1}"], 5),
        (["set: {steps.2.modifiers.2.add: +4}"], 6),
        (["set: {steps.attack.modifiers.reach.add: 0}"], 3),
        (["set: {steps.3.steps.1.when: attack < 4}"], 3),
        (["set: {steps.3.steps.2.when: 'attack in [4, 5, 6]'}"], 2),
        (["remove: {steps.3.steps: [2]}"], 5),
        (["remove: {steps.2.modifiers: [{for: Reach}]}"], 3),
        (["set: {steps.3.steps.1: ~}"], 5),
        # Each change counts the list as the changes before it left it.
        (["remove: {steps.3.steps: [1]}", "set: {steps.3.steps.1.when: attack == 3 or attack == 5}"], 4),
        (["add: {steps.3.steps: [{steps: [{outcome: miss}]}]}", "set: {steps.3.steps.3.when: attack == 5}"], 3),
        (["set: {steps.2.modifiers.2.for: Spear, steps.2.modifiers.spear.add: +4}"], 6),
        (["set: {steps.2.modifiers: [{add: 0, for: A}, {add: 0, for: B}], steps.2.modifiers.1.add: +4}"], 6),
    ],
)
@pytest.mark.parametrize("game", [{"procedures.yaml": OLD}, NEW], ids=["old", "reworked"])
def test_a_house_rule_gives_the_same_odds_after_a_rework(game, changes, faces_that_hit):
    program = loaded(game | house_rules(*changes)).systems["dojo"].maneuvers["jump"].program
    assert odds(program, {})["success"] == pytest.approx(faces_that_hit / 6)


@pytest.mark.parametrize(
    ("change", "paths"),
    [("set: {steps.4.say: Ouch.}", PATHS.replace("hit]", "(gone)]")), ("set: {steps.4.when: ~}", PATHS)],
)
def test_a_change_to_what_is_gone_is_a_warning(change, paths):
    [problem] = problems(NEW | {"released-paths.yaml": paths} | house_rules(change))
    assert problem.startswith("house-rules.yaml:1:")
    assert "warning [house-rule-outdated]" in problem


def test_a_new_step_is_reached_by_name_and_not_by_position():
    assert problems(NEW | house_rules("set: {steps.tired.be: 1, steps.aim.steps.bonus.be: 1}")) == []
    [problem] = problems(NEW | house_rules("set: {steps.5.when: attack < 6}"))
    assert "error [house-rule-target] Positions count this list's 4 first-released items." in problem


def test_a_name_that_fits_several_steps_is_answered_with_their_ids():
    game = {"procedures.yaml": REWORKED.replace("{outcome: miss", "{id: never, outcome: miss")}
    [problem] = problems(game | house_rules("set: {steps.short.steps.miss.when: attack < 6}"))
    assert problem.endswith("Give its id instead: never or weak.")
