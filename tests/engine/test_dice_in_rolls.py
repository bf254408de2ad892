"""Other games' dice from a rules file to the player: odds, faces, own dice, wording and slips."""

import json

import pytest
from icepool import Die, d4, d6, d20

from fightbook.engine.errors import RollError
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.run import roll, roll_by_hand
from fightbook.engine.rolling.sources import read_faces
from fightbook.engine.rolling.summary import working
from fightbook.engine.wording.by_hand import by_hand
from tiny_game import problems, program

FATE = Die([-1, 0, 1])


def steps(keys, hit="a >= 1"):
    return f"- {{roll: a, label: Try, {keys}}}\n- {{outcome: hit, when: '{hit}'}}\n- {{outcome: miss}}"


def trial(keys, hit="a >= 1"):
    """As the browser gets it."""
    return json.loads(json.dumps(program(steps(keys, hit))))


def pool(count, test):
    return d6.pool(count).expand().map(test, star=False)


@pytest.mark.parametrize(
    ("keys", "hit", "expected"),
    [
        ("dice: 1d20 - 1d6", "a >= 10", lambda: d20 - d6 >= 10),
        ("dice: 1d20 + 3, if_no_dice: miss, modifiers: [{add: -1d4, for: Bane}]", "a > 9", lambda: d20 + 3 - d4 > 9),
        ("dice: 3D, modifiers: [{add: -1D, for: Hurt}]", "a >= 7", lambda: 2 @ d6 >= 7),
        ("dice: 1d20 - 1d4", "a.highest == 20 or a > 15", lambda: d20.map(lambda n: n == 20 or n - d4 > 15)),
        ("dice: 4dF + 1", "a >= 2", lambda: 4 @ FATE >= 1),
        ("dice: dF + W4", "a >= 2", lambda: FATE + d4 >= 2),
        ("dice: 2W6", "a >= 9", lambda: 2 @ d6 >= 9),
        ("dice: '2d[0, 0, 1, 3]'", "a >= 2", lambda: 2 @ Die([0, 0, 1, 3]) >= 2),
        ("dice: d66", "a >= 43", lambda: 10 * d6 + d6 >= 43),
        ("dice: 2d6, reroll_up_to: 2", "a >= 9", lambda: 2 @ d6.reroll([1, 2], depth=1) >= 9),
        ("dice: 2d6, explode: yes, keep_highest: 1", "a >= 8", lambda: d6.explode(depth=3).highest(2) >= 8),
        ("dice: 2d6, explode_kept: yes, keep_highest: 1", "a >= 8", lambda: d6.highest(2).map({6: 6 + d6}) >= 8),
        ("dice: 3d6", "a.highest - a.lowest > 2", lambda: pool(3, lambda faces: max(faces) - min(faces) > 2)),
        ("dice: 4d6", "showing(a, 6) > a.ones", lambda: pool(4, lambda faces: faces.count(6) > faces.count(1))),
        ("dice: 4dF", "showing(a, -1) >= 2", lambda: 4 @ Die([1, 0, 0]) >= 2),
    ],
)
def test_the_odds(keys, hit, expected):
    assert odds(trial(keys, hit), {})["success"] == pytest.approx(float(expected().probability(True)), abs=1e-11)


@pytest.mark.parametrize(
    ("keys", "typed", "line", "sentence"),
    [
        ("dice: 1d20 - 1d6", "17 3", "1d20−1D: [17] −[3] = 14", "Roll 1d20−1D for the try."),
        (
            "dice: 4dF + 2",
            "+ − 0+",
            "4dF+2: [+] [−] [0] [+] +2 = 3",
            "Roll 4dF+2 (a Fate die counts −1, 0 or +1) for the try.",
        ),
        (
            "dice: '2d[-2,0,5]'",
            "-2 5",
            "2d[−2,0,5]: [−2] [5] = 3",
            "Roll 2d[−2,0,5] (the faces are −2, 0 and 5) for the try.",
        ),
        *[
            (
                "dice: d66",
                typed,
                "1d66: [3×10] [5] = 35",
                "Roll 1d66 (one d6 for the tens and another for the units) for the try.",
            )
            for typed in ("3 5", "35")
        ],
        (
            "dice: 2D, reroll_up_to: 2",
            "2 1 5",
            "2D: (2) → [1] [5] = 6",
            "Roll 2D for the try, rerolling once each die that shows 2 or less.",
        ),
        (
            "dice: 1d8 + 1D, explode: yes, keep_highest: 1",
            "7 6 2",
            "1d8+1D: (7) [6] [2] = 8",
            "Roll 1d8+1D for the try, throwing each highest face again and adding it to its die, "
            "then keeping the highest die.",
        ),
        (
            "dice: 2D, explode_kept: yes, keep_highest: 1",
            "6 6 3",
            "2D: [6] (6) [3] = 9",
            "Roll 2D for the try, keeping the highest die, then throwing each kept highest face again and adding it.",
        ),
    ],
)
def test_a_throw_is_typed_shown_repeated_and_explained(keys, typed, line, sentence):
    rule = trial(keys)
    result = roll_by_hand(rule, {}, [{"faces": typed}])
    assert working(result["steps"][0]) == f"Try {line}"
    assert roll(rule, {}, dice=read_faces(",".join(map(str, result["dice"])))) == result
    assert flat(by_hand(rule)[0]["text"]) == sentence
    for seed in range(20):
        by_chance = roll(rule, {}, seed=seed)
        assert roll(rule, {}, dice=by_chance["dice"]) == by_chance


def test_what_a_player_with_their_own_dice_is_asked():
    fate = roll_by_hand(trial("dice: 4dF"), {}, [])
    assert (fate["keys"], fate["signed"], fate["takes_total"]) == (["−", "0", "+"], True, True)
    sixes = roll_by_hand(trial("dice: 4d6", "showing(a, 6) > 0"), {}, [])
    assert (sixes["keys"], sixes["signed"], sixes["takes_total"]) == ([], False, False)


@pytest.mark.parametrize(
    ("keys", "answer", "message"),
    [
        ("dice: 1d20 - 1d6", {"total": "20"}, "it gives −5 to 19"),
        ("dice: 4dF + 1", {"total": "-4"}, "it gives −3 to 5"),
        ("dice: 4dF", {"faces": "1 1 0 2"}, "a dF can't show 2"),
        ("dice: d66", {"faces": "37"}, "a d66 can't show 37"),
        ("dice: 2D, reroll_up_to: 1", {"faces": "1 4"}, "A face of 1 or less is followed by its reroll"),
    ],
)
def test_an_impossible_throw_is_refused(keys, answer, message):
    with pytest.raises(RollError, match=message):
        roll_by_hand(trial(keys), {}, [answer])


def test_faces_in_a_condition_are_put_into_words():
    rule = trial("dice: 3D", "showing(a, 6) >= 2 or a.highest < 3 or showing(a, 5) == 0")
    assert flat(by_hand(rule)[1]["text"]) == (
        "If the number of 6s in the try is 2 or more, the highest die for the try is less than 3 "
        "or no die for the try shows 5, stop: Hit."
    )


@pytest.mark.parametrize(
    ("dice", "problem"),
    [
        ("4d6kh3", "error [dice] A dice code can't hold 'kh3'. Say it on the roll step: {roll: NAME, dice: 4d6, keep_"),
        ("1d6! + skill", "{roll: NAME, dice: 1d6 + skill, explode: yes}"),
        ("d6r2", "{roll: NAME, dice: d6, reroll_up_to: 2}"),
        ("2-8", "error [dice] '2-8' is a range, not dice. For 2 to 8, write it like 2d4."),
        ("1d6*10 + 1d6", "warning [dice-arithmetic] 1d6 * 10 means 10d6"),
        ("1d6 - 1d6", "warning [dice-arithmetic] Subtracting 1d6 takes dice out of 1d6, which leaves none to throw"),
        ("10 - 1d6", "warning [dice-arithmetic] '10 - 1d6' throws nothing"),
    ],
)
def test_a_slip_is_reported_on_its_line(dice, problem):
    [found] = problems({"rolls/trial.yaml": f"name: Trial\nsteps:\n- roll: a\n  dice: {dice}\n- outcome: hit"})
    assert found.startswith("rolls/trial.yaml:4:")
    assert problem in found


def test_doubtful_arithmetic_keeps_its_meaning_and_the_cure_works():
    assert roll(trial("dice: 1d6*10 + 1d6"), {}, dice=[2] * 11)["values"]["a"] == 22
    assert roll(trial("dice: 1d6 - 1d6"), {}, dice=[])["values"]["a"] == 0
    assert odds(trial("dice: '1d6 + 1d[-6..-1]'"), {})["success"] == pytest.approx(15 / 36)


def test_a_stat_written_as_a_range_is_refused():
    [found] = problems(None, ("maneuvers/axe-kick.yaml", "+1D", "2-8"))
    assert found.startswith("maneuvers/axe-kick.yaml:3:")
    assert found.endswith("write it like 2d4.")
