"""Rolling with faces from real dice: all in one list, or typed in as the rule asks for them."""

import pytest

from fightbook.engine.errors import RollError
from fightbook.engine.rolling.run import roll, roll_by_hand
from tiny_game import program


@pytest.fixture(scope="module")
def kick():
    return program("""
        - {roll: attack, dice: 3D+1, wild: cancel, modifiers: [{add: +2, for: High ground}]}
        - {roll: parry, label: Foe's parry, by: foe, dice: 2D}
        - {outcome: miss, when: parry > attack}
        - {table: limb, from: limb}
        - {outcome: hit, say: "You hit the {limb}."}
        """)


def only(step):
    return program([{"roll": "a", **step}, {"outcome": "miss", "when": "a < 5"}, {"outcome": "hit"}])


def test_step_by_step(kick):
    answers, asked = [], []
    for answer in [{"faces": "6 2 3 4"}, {"total": "9"}, {"faces": "5"}]:
        question = roll_by_hand(kick, {}, answers)
        asked.append((question["label"], question["by"], question["pool"], len(question["steps"])))
        answers.append(answer)
    assert asked == [("Attack", "you", "3D+3", 0), ("Foe's parry", "foe", "2D", 1), ("Limb", "you", "1D", 2)]
    assert roll_by_hand(kick, {}, answers)["summary"].splitlines() == [
        "Trial: Hit. You hit the arm.",
        "Attack 3D+3: [6*] [2*] [3] [4] +3 = 18, from 3D+1 +2 (High ground)",
        "Foe's parry 2D: 9",
        "Limb 1D: [5] = Arm",
        "* marks the wild die.",
    ]


def test_the_first_question_explains_the_wild_die(kick):
    assert roll_by_hand(kick, {}, [])["hint"].startswith("Type all 3 faces, with no need for spaces. The wild die")


def test_no_more_is_asked_once_the_roll_has_ended(kick):
    assert roll_by_hand(kick, {}, [{"total": "8"}, {"total": "9"}])["outcome"] == "miss"


def test_the_foes_total_can_be_whatever_the_gm_calls_out(kick):
    assert roll_by_hand(kick, {}, [{"total": "20"}, {"total": "31"}])["values"]["parry"] == 31


@pytest.mark.parametrize("faces", ["2 3 4", "234", "23 4", "2,3,4", " 2, 3; 4 ", "2+3+4", "[2, 3, 4]", "２ ３ ４"])
def test_faces_as_people_type_them(kick, faces):
    assert roll_by_hand(kick, {}, [{"faces": faces}])["steps"][0]["total"] == 12


def test_faces_of_two_digits_must_be_typed_apart():
    trial = only({"dice": "2d12"})
    assert "points or spaces" in roll_by_hand(trial, {}, [])["hint"]
    assert roll_by_hand(trial, {}, [{"faces": "11 2"}])["values"]["a"] == 13
    with pytest.raises(RollError, match="Too few"):
        roll_by_hand(trial, {}, [{"faces": "12"}])


@pytest.mark.parametrize(
    ("step", "likely", "doubtful"),
    [
        ({"dice": "3D+1", "wild": "cancel"}, 31, 32),  # Three sixes, two more on the wild die, and the pip.
        ({"dice": "2D", "by": "foe"}, 12, 13),
        ({"dice": "2D", "by": "foe"}, 2, 1),
    ],
)
def test_a_total_that_looks_like_a_slip_is_questioned_and_can_stand(step, likely, doubtful):
    trial = only(step)
    assert roll_by_hand(trial, {}, [{"total": likely, "doubt": True}])["values"]["a"] == likely
    with pytest.raises(RollError, match="Is it right") as refusal:
        roll_by_hand(trial, {}, [{"total": doubtful, "doubt": True}])
    assert refusal.value.field == "doubt"
    assert roll_by_hand(trial, {}, [{"total": doubtful}])["values"]["a"] == doubtful


def test_a_canceling_one_drops_itself_and_the_highest_die(kick):
    [attack] = roll_by_hand(kick, {}, [{"faces": "1 2 5"}])["steps"]
    assert [(face["value"], "wild" in face, "dropped" in face) for face in attack["faces"]] == [
        (1, True, True),
        (2, False, False),
        (5, False, True),
    ]
    assert (attack["total"], attack["modifiers"]) == (5, [{"label": "High ground", "value": "+2"}])


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ({"faces": "2 3 7"}, "a d6 can't show 7"),
        ({"faces": "2 3 0"}, "a d6 can't show 0"),
        ({"faces": "2 3"}, "Too few dice"),
        ({"faces": "6 3 4"}, "An exploding 6 is followed by its extra throw"),
        ({"faces": "2 3 4 5"}, "Too many dice: this takes 3, not 4"),
        ({"faces": "two"}, "not a whole number"),
        ({"faces": "1 " * 20_000}, "limit of 10,000"),
        ({"total": "3"}, "it gives at least 4"),
        ({}, "Too few dice"),
    ],
)
def test_an_impossible_answer(kick, answer, words):
    with pytest.raises(RollError, match=words) as refusal:
        roll_by_hand(kick, {}, [answer])
    assert refusal.value.field == "answer"


@pytest.mark.parametrize(
    ("step", "low", "high"),
    [
        ({"dice": "1d20 - 4"}, -3, 16),
        ({"dice": "4d6", "keep_highest": 3}, 3, 18),
        ({"dice": "5d10", "count_from": 6}, 0, 5),
    ],
)
def test_a_total_must_be_one_that_the_dice_can_give(step, low, high):
    trial = only(step)
    assert [roll_by_hand(trial, {}, [{"total": total}])["values"]["a"] for total in (low, high)] == [low, high]
    for total in (low - 1, high + 1):
        with pytest.raises(RollError, match="can't total"):
            roll_by_hand(trial, {}, [{"total": total}])


def test_a_natural_roll_is_worked_out_from_the_total():
    trial = program("- {roll: a, dice: 1d20 + 5}\n- {outcome: hit, when: a.natural == 20}\n- {outcome: miss}")
    assert [roll_by_hand(trial, {}, [{"total": total}])["outcome"] for total in (20, 25)] == ["miss", "hit"]


def test_a_rule_that_looks_at_the_faces_takes_no_total():
    trial = program("- {roll: a, dice: 3d10, count_from: 6}\n- {outcome: miss, when: a.ones > a}\n- {outcome: hit}")
    assert roll_by_hand(trial, {}, [])["takes_total"] is False
    with pytest.raises(RollError, match="needs to see the faces"):
        roll_by_hand(trial, {}, [{"total": "2"}])


def test_each_pass_of_a_loop_is_asked_for_by_number():
    trial = program("- {repeat: 2, steps: [{roll: blow, dice: 1D}]}\n- {outcome: hit}")
    assert [roll_by_hand(trial, {}, [{"faces": "3"}] * done)["label"] for done in (0, 1)] == ["Blow 1", "Blow 2"]


@pytest.mark.parametrize(
    ("dice", "words"), [([2, 3], "Too few"), ([2, 2, 2, 6, 6, 1], "Too many"), ([9], "can't show 9")]
)
def test_a_list_of_dice_must_fit_exactly(kick, dice, words):
    with pytest.raises(RollError, match=words):
        roll(kick, {}, dice=dice)
