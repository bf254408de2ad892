"""Other games' dice from a rules file to the player: odds, faces, own dice, wording and slips."""

import json

import pytest
from icepool import Die, d4, d6, d20

from fightbook.engine.errors import RollError
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.numbers import own_numbers
from fightbook.engine.rolling.run import roll, roll_by_hand
from fightbook.engine.rolling.sources import read_faces
from fightbook.engine.rolling.summary import working
from fightbook.engine.wording.by_hand import by_hand
from tiny_game import loaded, problems, program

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
        ("dice: 1d20 + 1d4 - 1d4", "a >= 21", lambda: d20 + d4 - d4 >= 21),
        ("dice: 1d20, modifiers: [{add: +1d4, for: A}, {add: -1d4, for: B}]", "a >= 21", lambda: d20 + d4 - d4 >= 21),
        ("dice: 2d6, modifiers: [{add: -1d6, for: Hurt}]", "a >= 7", lambda: 2 @ d6 - d6 >= 7),
        ("dice: 10 - 1d6", "a >= 8", lambda: 10 - d6 >= 8),
        ("dice: 10 - 2d6, keep_highest: 1", "a >= 8", lambda: 10 - d6.highest(2) >= 8),
        ("dice: 1d6 - 1d6", "a >= 1", lambda: d6 - d6 >= 1),
        ("dice: 1d6 * 10", "a == 30", lambda: d6 == 3),
        ("dice: (2d6 + 1) * 3 - 1d4 * 2", "a >= 20", lambda: (2 @ d6 + 1) * 3 - d4 * 2 >= 20),
        ("dice: 1D * 3", "a >= 10", lambda: 3 @ d6 >= 10),
        ("dice: 3D - 1d6, wild: add", "a <= 0", lambda: 2 @ d6 + d6.explode(depth=2) - d6 <= 0),
        ("dice: 3d4 - pool(1d4)", "a >= 5", lambda: 2 @ d4 >= 5),
        ("dice: pool(1d4 + 1) * 2", "a >= 7", lambda: 2 @ d4 + 2 >= 7),
        ("dice: '3d4 + dice(-1, 4)'", "a >= 5", lambda: 2 @ d4 >= 5),
        ("dice: d666", "a >= 436", lambda: 100 * d6 + 10 * d6 + d6 >= 436),
        ("dice: 2d6, explode_from: 5", "a >= 14", lambda: 2 @ d6.explode([5, 6], depth=4) >= 14),
        ("dice: 4d6", "a.alike >= 3", lambda: pool(4, lambda faces: max(map(faces.count, faces)) >= 3)),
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
        ("dice: 1d20 - 1d6", "17 3", "1d20−1d6: [17] −[3] = 14", "Roll 1d20−1d6 for the try."),
        ("dice: 3D - 1d6", "1 2 3 4", "3D−1d6: [1] [2] [3] −[4] = 2", "Roll 3D−1d6 for the try."),
        ("dice: 10 - 1d6", "4", "10−1d6: −[4] +10 = 6", "Roll 10−1d6 for the try."),
        ("dice: 1d4 + 1d6 * 10", "6 2", "1d6×10+1d4: [6×10] [2] = 62", "Roll 1d6×10+1d4 for the try."),
        (
            "dice: d666",
            "352",
            "1d666: [3×100] [5×10] [2] = 352",
            "Roll 1d666 (one d6 each for the hundreds, the tens and the units) for the try.",
        ),
        (
            "dice: 2d10, count_from: 8, explode_from: 9",
            "9 10 2 8",
            "2d10: [9] [10] [2] [8] = 3",
            "Roll 2d10 for the try, counting each die that shows 8 or more, "
            "with an extra die for each face of 9 or more.",
        ),
        (
            "dice: 1d10, count_from: 8, modifiers: [{add: +2, for: Successes}]",
            "9",
            "1d10+2: [9] +2 = 3",
            "Roll 1d10+2 for the try, counting each die that shows 8 or more, "
            "and adding any plain bonus to that count.",
        ),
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
        ("dice: 10 - 1d6", {"total": "10"}, "it gives 4 to 9"),
        ("dice: 1d6 * 10", {"total": "3"}, "it gives 10 to 60"),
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
        (
            "10 - 1D",
            "takes dice out of a pool that has none. To throw them and subtract what they show, write 10 - 1d6",
        ),
        ("5d10 + 2\n  count_from: 8", "write dice(2, 10) in its place. For successes, write modifiers: [{add: +2"),
    ],
)
def test_a_slip_is_reported_on_its_line(dice, problem):
    [found] = problems({"rolls/trial.yaml": f"name: Trial\nsteps:\n- roll: a\n  dice: {dice}\n- outcome: hit"})
    assert found.startswith("rolls/trial.yaml:4:")
    assert problem in found


def test_counting_a_roll_that_is_a_count_already_is_refused():
    trial = "name: Trial\nsteps:\n" + steps("dice: 5d10, count_from: 8", "count(a) >= 1")
    [found] = problems({"rolls/trial.yaml": trial})
    assert found.endswith("write a in place of count(a).")


def with_inputs(keys, hit="a >= 1"):
    dice = {name: {"type": "dice", "default": code} for name, code in {"x": "2d8", "y": "1d8", "own": "3D"}.items()}
    return program(steps(keys, hit), inputs={**dice, "n": {"default": 3}})


@pytest.mark.parametrize(
    ("keys", "given", "thrown", "said"),
    [
        ("dice: x - y", {}, "2d8−1d8", "Roll the X − the Y for the try."),
        ("dice: x", {"x": "1d20 + 1d4 - 1d4"}, "1d20+1d4−1d4", "Roll the X for the try."),
        ("dice: x", {"x": "10-1d6"}, "10−1d6", "Roll the X for the try."),
        ("dice: x", {"x": "1d8 × 10"}, "1d8×10", "Roll the X for the try."),
        ("dice: 1d8 * n", {}, "1d8×3", "Roll 1d8 × the N for the try."),
        ("dice: (1d8 + 1) * n", {}, "1d8×3+3", "Roll (1d8+1) × the N for the try."),
        ("dice: pool(1d8) * n", {}, "3d8", "Roll as many d8 as the N for the try."),
        ("dice: pool(x) * 2", {}, "4d8", "Roll the X taken twice for the try."),
        ("dice: x - pool(y)", {}, "1d8", "Roll the X − the Y (taken out of the pool) for the try."),
        ("dice: x - pool(1d8)", {}, "1d8", "Roll the X − 1d8 (taken out of the pool) for the try."),
        (
            "dice: x + pool(-1d8) * n",
            {"n": 1},
            "1d8",
            "Roll the X − as many d8 as the N (taken out of the pool) for the try.",
        ),
        ("dice: own - 1D", {"own": "4d6+2"}, "3D+2", "Roll the own − 1D for the try."),
        ("dice: own * 2", {"own": "4d6+2"}, "8D+4", "Roll twice the own for the try."),
        ("dice: own - 1d6", {}, "3D−1d6", "Roll the own − 1d6 for the try."),
        (
            "dice: 1d20, modifiers: [{add: -1d4, each: Hex}]",
            {"hex": 2},
            "1d20−2d4",
            "Roll 1d20 for the try, with this modifier:",
        ),
    ],
)
def test_the_roll_the_handout_and_the_text_agree_on_dice_from_inputs(keys, given, thrown, said):
    rule = with_inputs(keys)
    assert roll(rule, given, seed=1)["steps"][0]["pool"] == thrown
    assert [number["value"] for number in own_numbers(rule, given)] == [thrown]
    assert flat(by_hand(rule)[0]["text"]) == said


def test_the_games_own_die_is_equal_however_it_is_written():
    assert odds(with_inputs("dice: 1D", "own == 3d6 and own <= 3d6 and own >= 3d6"), {})["success"] == 1


def test_three_alike_on_ten_dice():
    rule = trial("dice: 10d10", "a.alike >= 3")
    assert odds(rule, {})["success"] == pytest.approx(0.60418864, abs=1e-10)
    assert flat(by_hand(rule)[1]["text"]) == "If at least 3 dice for the try show the same face, stop: Hit."
    assert roll(rule, {}, dice=[1, 2, 3, 4, 5, 2, 7, 8, 2, 10])["success"]
    assert not roll_by_hand(rule, {}, [])["takes_total"]


def test_three_successes_where_nines_and_tens_earn_a_die():
    assert odds(trial("dice: 5d10, count_from: 8, explode_from: 9", "a >= 3"), {})["success"] == pytest.approx(
        0.288618, abs=5e-7
    )


def test_a_die_that_would_explode_for_ever_is_refused():
    with pytest.raises(RollError, match="can't explode from 1"):
        roll(trial("dice: 1d10, explode_from: 1"), {})


@pytest.mark.parametrize(
    ("usual", "own", "faces", "total"),
    [
        ("wild: add", "", [6, 2, 3], 11),
        ("wild: add", ", wild: off", [6, 2], 8),
        ("wild: add", ", keep_highest: 1", [6, 2], 6),
        ("count_from: 5, explode: yes", ", explode_from: 5", [5, 6, 1, 1], 2),
        ("count_from: 5, explode_from: 5", ", count_from: 0, explode: no", [5, 6], 11),
    ],
)
def test_a_step_has_its_games_options_unless_it_has_its_own(usual, own, faces, total):
    files = {"rolls/trial.yaml": "name: Trial\nsteps:\n" + steps(f"dice: 2D{own}")}
    book = loaded(files, ("system.yaml", "die: 6", f"die: 6\ndice_options: {{{usual}}}"), try_odds=False)
    rule = book.systems["dojo"].rolls["trial"].program
    assert roll(rule, {}, dice=faces)["values"]["a"] == total


@pytest.mark.parametrize(("ties", "chance", "verb"), [("attacker", 21 / 36, "reach"), ("defender", 15 / 36, "beat")])
def test_ties_go_to_the_side_that_the_game_names(ties, chance, verb):
    rule = program(
        "- {roll: a, dice: 1D}\n- {roll: b, dice: 1D}\n"
        """- {outcome: hit, when: a >= b + to_win('attacker'),\n"""
        """  reads: "You {@when.verb} or {to_win('attacker').verb} it."}\n"""
        "- {outcome: miss}",
        inputs={"ties": {"options": ["attacker", "defender"], "default": ties, "by_hand": "no"}},
    )
    assert odds(rule, {})["success"] == pytest.approx(chance)
    assert flat(by_hand(rule)[2]["text"]) == f"You {verb} or {verb} it."


def test_odds_leave_the_program_as_it_was():
    rule = trial("dice: 2D")
    odds(rule, {})
    assert rule == trial("dice: 2D")


def test_a_stat_written_as_a_range_is_refused():
    [found] = problems(None, ("maneuvers/axe-kick.yaml", "+1D", "2-8"))
    assert found.startswith("maneuvers/axe-kick.yaml:3:")
    assert found.endswith("write it like 2d4.")
