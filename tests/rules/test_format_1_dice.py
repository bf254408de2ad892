"""Format 1 rolls that resized a pool keep their dice. Those whose dice cancelled or vanished get them back."""

import pytest

from fightbook.engine.rolling.run import roll
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program

SYSTEM = """
name: Ours
stats: {bonus: {type: dice}, damage: {type: dice}}
inputs:
  pool: {type: dice, default: 5d10}
  armor: {type: dice, default: 1d10}
  own: {type: dice, default: 4d6+2}
  skill: {default: 3}
outcomes: {done: {success: yes}}
"""
PROCEDURES = "doubled: {parameters: {amount: required}, steps: [{roll: a, dice: amount * 2}]}"


def first_throw(make_project, steps, system=""):
    files = {
        "rules-data/ours/system.yaml": SYSTEM + system,
        "rules-data/ours/procedures.yaml": PROCEDURES,
        "rules-data/ours/maneuvers/try.yaml": (
            f"name: Try\ntext: Try.\nstats: {{bonus: -2d10, damage: 1d8+1}}\nsteps: [{steps}, {{outcome: done}}]"
        ),
    }
    book = load(make_project(files, format=1), try_odds=False)
    return next(step for step in roll(find_program(book, "ours/try"), {}, seed=1)["steps"] if "pool" in step)


@pytest.mark.parametrize(
    ("keys", "thrown"),
    [
        ("dice: 3d6 - 1d6", "2d6"),
        ("dice: 2d6, modifiers: [{add: -1d6, for: Hurt}]", "1d6"),
        ("dice: pool - armor", "4d10"),
        ("dice: pool + stats.bonus", "3d10"),
        ("dice: pool, modifiers: [{add: stats.bonus, for: Move}]", "3d10"),
        ("dice: pool, modifiers: [{add: -1d10 * skill, for: Wounds}]", "2d10"),
        ("dice: pool, modifiers: [{add: -1d10 if skill > 1 else 1d10, for: Odd}]", "4d10"),
        ("dice: 'dice(skill, 10) - dice(1, 10)'", "2d10"),
        ("dice: 1d20, keep_highest: 1, modifiers: [{add: +1d20, for: Up}, {add: -1d20, for: Down}]", "1d20"),
        ("dice: 1d6 * skill", "3d6"),
        ("dice: 1d6 * 2", "2d6"),
        ("dice: stats.damage * 2", "2d8+2"),
        ("dice: 1d20 - 1d4 * skill", "1d20−3d4"),
        ("dice: 5d10 + 2, count_from: 8", "5d10+2"),
        # These were wrong.
        ("dice: 1d20 + 1d4 - 1d4", "1d20+1d4−1d4"),
        ("dice: 1d20, modifiers: [{add: +1d4, for: Bless}, {add: -1d4, for: Bane}]", "1d20+1d4−1d4"),
        ("dice: 10 - 1d6", "10−1d6"),
        ("dice: skill - 1d6", "3−1d6"),
        ("dice: 1d6 - 1d6", "1d6−1d6"),
        ("dice: 1d6 * 10", "1d6×10"),
    ],
)
def test_a_game_without_a_die(make_project, keys, thrown):
    assert first_throw(make_project, f"{{roll: a, {keys}}}")["pool"] == thrown


@pytest.mark.parametrize(
    ("steps", "thrown"),
    [
        ("{roll: a, dice: own - 1d6}", "3D+2"),
        ("{roll: a, dice: own - 1D * skill}", "1D+2"),
        ("{let: less, be: -1d6}, {roll: a, dice: own + less}", "3D+2"),
        ("{use: doubled, with: {amount: 2d6}}", "4D"),
        ("{use: doubled, with: {amount: 1d8}}", "2d8"),
        ("{roll: a, dice: 10 - 1D}", "10−1d6"),
    ],
)
def test_a_game_with_a_die(make_project, steps, thrown):
    assert first_throw(make_project, steps, "die: 6")["pool"] == thrown


def test_counting_a_count_gives_the_successes(make_project):
    steps = "{roll: a, dice: 5d10, count_from: 1}, {roll: b, dice: 'dice(count(a), 4)'}"
    files = {
        "rules-data/ours/system.yaml": SYSTEM,
        "rules-data/ours/rolls/try.yaml": f"name: Try\nsteps: [{steps}, {{outcome: done}}]",
    }
    book = load(make_project(files, format=1))
    assert roll(find_program(book, "ours/try"), {}, seed=1)["steps"][1]["pool"] == "5d4"


def test_own_steps_in_a_game_that_gained_dice_options_throw_what_they_did(make_project):
    files = {
        "rules-data/weg/rolls/ours.yaml": """
            name: Ours
            outcomes: {done: {success: yes}}
            steps:
              - {roll: plain, dice: 2D}
              - {roll: wild, dice: 2D, wild: wild_die}
              - {roll: by_case, wild: add, cases: [{roll: by_case, dice: 2D}]}
              - {outcome: done}
            """,
        "rules-data/house-rules.yaml": """
            - change: weg/roll:initiative
              set: {steps.1.wild: }
              before: {steps.1: {roll: luck, dice: 1D}}
              reason: Calmer.
            """,
    }
    book = load(make_project(files, ["weg"], format=1), try_odds=False)

    def wild_dice(address):
        steps = roll(find_program(book, address), {}, seed=1)["steps"]
        return [any("wild" in face for face in step["faces"]) for step in steps if "faces" in step]

    assert wild_dice("weg/ours") == [False, True, True]
    assert wild_dice("weg/initiative") == [False, False]
