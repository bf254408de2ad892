"""A roll that asks. Expected chances come from icepool, or from playing out every sequence of faces."""

import json
from fractions import Fraction

import icepool
import pytest

from fightbook.engine.errors import RollError
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.run import roll, roll_asking, roll_by_hand
from fightbook.engine.wording.by_hand import by_hand
from fightbook.engine.worker import answer
from tiny_game import problems, program

POINTS = """
    - {roll: attack, dice: 3d6}
    - {roll: block, by: foe, dice: 4d6}
    - repeat: min(points, 2)
      steps:
        - choose: spend
          ask: Spend a point?
          options: {no: Keep, yes: Spend}
          default: margin < 0
          called: you spend one
          opposite: you stop
        - {roll: extra, dice: 1d6, explode: yes, when: spend}
      keep:
        margin: {start: attack - block, next: margin + extra}
      until: not spend
    - {outcome: miss, when: margin < 0}
    - {outcome: hit}
"""
REROLL = """
    - {roll: first, dice: 1d20}
    - {choose: again, ask: "Throw again?", when: first < 15, default: first < 11}
    - {roll: final, dice: 1d20, when: again, otherwise: first}
    - {outcome: miss, when: final < 11}
    - {outcome: hit}
"""
# Questions in a group, in a loop, in a loop. Counters, kept values and `until` all bear on the outcome.
NESTED = """
    - repeat: 2
      counter: bout
      steps:
        - repeat: 2
          counter: blow
          steps:
            - when: bout + blow < 4
              steps:
                - {choose: aim, ask: Where?, options: [low, high], default: "'high' if score + gain < 2 else 'low'"}
                - {let: weight, be: blow + bout if aim == 'high' else 1}
            - {roll: coin, dice: 1d2}
            - {outcome: miss, when: aim == 'high' and coin == 1 and blow == 2}
          keep:
            gain: {sum: weight * (coin - 1) + (1 if blow == 2 else 0)}
          until: gain >= 3
      keep:
        score: {start: 0, next: score + gain * bout}
      until: score >= 4
    - {outcome: miss, when: score < 5}
    - {outcome: hit}
"""
EXPLODING = icepool.d6.explode(depth=18)


@pytest.fixture(scope="module")
def points():
    return program(POINTS, inputs={"points": {"min": 0}})


def chances(choice):
    return {option["id"]: option["chance"] for option in choice["options"]}


def reaches(die, number):
    return pytest.approx(float(die.probability(">=", number)), abs=1e-9)


@pytest.mark.parametrize(("held", "dice"), [(0, 0), (1, 1), (2, 2), (9, 2)])
def test_points_spent_while_short_give_the_odds_of_that_many_extra_dice(points, held, dice):
    assert odds(points, {"points": held})["success"] == reaches(3 @ icepool.d6 + dice @ EXPLODING - 4 @ icepool.d6, 0)


def test_an_answer_replaces_the_default_in_the_odds(points):
    assert odds(points, {"points": 2}, {"spend": "no"})["success"] == reaches(3 @ icepool.d6 - 4 @ icepool.d6, 0)
    assert odds(program(REROLL), {}, {"Again": True})["success"] == pytest.approx(6 / 20 + 14 / 20 * 0.5)


def test_a_fighter_with_nothing_to_spend_is_never_asked(points):
    assert roll_asking(points, {}, seed=1) == roll(points, {}, seed=1)
    assert roll(points, {}, seed=1)["choices"] == {}


def test_own_dice_stop_at_each_question_with_the_chance_of_each_answer(points):
    thrown = [{"total": "10"}, {"total": "18"}]
    first = roll_by_hand(points, {"points": 2}, thrown, choose={})
    assert (flat(first["ask"]), [step["total"] for step in first["steps"]]) == ("Spend a point?", [10, 18])
    assert [(each["label"], each["default"]) for each in first["options"]] == [("Keep", False), ("Spend", True)]
    assert chances(first) == {"no": 0, "yes": reaches(2 @ EXPLODING, 8)}
    spend = first["options"][1]["choose"]
    assert roll_by_hand(points, {"points": 2}, thrown, choose=spend)["pool"] == "1d6"
    second = roll_by_hand(points, {"points": 2}, [*thrown, {"faces": "5"}], choose=spend)
    assert chances(second) == {"no": 0, "yes": pytest.approx(4 / 6)}
    assert second["options"][1]["odds"]["percent"] == "67%"
    done = roll_by_hand(points, {"points": 2}, [*thrown, {"faces": "5"}], choose=second["options"][0]["choose"])
    assert (done["outcome"], done["choices"]) == ("miss", {"spend": ["yes", "no"]})


def played_out(roller, faces, choose):
    """The share of all ways for the remaining coins to fall that end in a hit."""
    found = roll_by_hand(roller, {}, [{"faces": str(face)} for face in faces], choose=choose)
    if "choice" in found:
        return played_out(roller, faces, next(each["choose"] for each in found["options"] if each["default"]))
    if "outcome" in found:
        return Fraction(found["success"])
    return sum(played_out(roller, [*faces, face], choose) for face in (1, 2)) / 2


def test_every_question_inside_nested_loops_has_the_chance_found_by_playing_it_out():
    roller, asked = program(NESTED), []

    def explore(faces, choose):
        found = roll_by_hand(roller, {}, [{"faces": str(face)} for face in faces], choose=choose)
        if "pool" in found:
            for face in (1, 2):
                explore([*faces, face], choose)
        for option in found.get("options", ()):
            asked.append(option["chance"])
            assert option["chance"] == pytest.approx(played_out(roller, faces, option["choose"])), (faces, option)
            explore(faces, option["choose"])

    explore([], {})
    assert len(asked) > 20
    assert len(set(asked)) > 3
    assert odds(roller, {})["success"] == pytest.approx(played_out(roller, [], {}))


@pytest.mark.parametrize("seed", range(12))
def test_the_browser_resumes_a_random_roll_and_the_result_repeats(points, seed):
    request = {"do": "roll_asking", "program": points["address"], "learn": points, "inputs": {"points": 2}}
    found = json.loads(answer(json.dumps(request)))["result"]
    while "choice" in found:
        before = found["steps"]
        resume = {"seed": found["seed"], "choose": found["options"][seed % 3 > 0]["choose"]}
        found = json.loads(answer(json.dumps(request | resume)))["result"]
        assert found["steps"][: len(before)] == before
    assert found["choices"] == {"spend": ["yes", "yes"] if seed % 3 else ["no"]}
    assert roll(points, {"points": 2}, dice=found["dice"], choose=found["choices"]) == found


def test_own_dice_need_the_faces_if_any_answer_would_read_them():
    roller = program("""
        - {roll: attack, dice: 2d6, wild: add}
        - {choose: push, ask: Push?}
        - {outcome: miss, when: push and attack.wild == 1}
        - {outcome: hit}
    """)
    assert not roll_by_hand(roller, {}, [], choose={})["takes_total"]


def test_a_question_whose_odds_are_too_much_work_is_still_asked():
    roller = program("""
        - {choose: all_in, ask: All in?}
        - {roll: heap, dice: 100d100, keep_highest: 50, when: all_in}
        - {outcome: miss, when: heap < 4000}
        - {outcome: hit}
    """)
    assert chances(roll_asking(roller, {})) == {"no": 0, "yes": None}


@pytest.mark.parametrize(
    ("choose", "message"),
    [
        ({"agian": "yes"}, "There is no choice 'agian'. Did you mean 'again'?"),
        ({"again": "perhaps"}, "again: 'perhaps' is neither yes nor no."),
        ({"again": "yes,no"}, "Too many answers for again: this takes 0, not 2."),
    ],
)
def test_a_wrong_answer_is_refused_even_if_the_roll_never_asks(choose, message):
    with pytest.raises(RollError) as refusal:
        roll(program(REROLL), {}, dice=[20], choose=choose)
    assert refusal.value.message == message


def test_by_hand_text(points):
    loop = by_hand(points)[2]
    assert [flat(sentence["text"]) for sentence in [loop, *loop["steps"][:2]]] == [
        "Do this for as long as you choose, but at most twice, and no more times than the points:",
        "Decide: Spend a point?",
        "If you spend one, roll 1d6 for the extra, throwing each highest face again and adding it.",
    ]


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("{choose: aim}", "needs 'ask'"),
        ("{choose: aim, ask: Where, options: [arm]}", "2 to 20 options, not 1"),
        (f"{{choose: aim, ask: Where, options: {list('abcdefghijklmnopqrstu')}}}", "2 to 20 options, not 21"),
        ("{choose: aim, ask: Where, options: [arm, leg], default: \"'head'\"}", "can be 'head'"),
        ("{choose: aim, ask: Where, default: 3}", "Expected a yes/no"),
    ],
)
def test_a_faulty_question_is_reported(step, said):
    [problem] = problems({"rolls/trial.yaml": f"name: Trial\nsteps:\n  - {step}\n  - outcome: hit\n"})
    assert said in problem
    assert "trial.yaml:3:" in problem


@pytest.mark.parametrize(("answers", "faults"), [("{again: yes}", 0), ("{again: [yes]}", 0), ("{}", 1)])
def test_a_worked_example_gives_its_answers(answers, faults):
    example = f"examples: [{{dice: [12, 3], choose: {answers}, outcome: miss}}]"
    assert len(problems({"rolls/trial.yaml": f"name: Trial\n{example}\nsteps:{REROLL}"})) == faults
