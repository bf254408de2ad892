"""What can never run is an error, and a shared part's missing name is laid at the roll that lacks it."""

import json

import pytest

from tiny_game import problems

HIT = {"outcome": "hit"}


def roll(*steps, name="trial"):
    return {f"rolls/{name}.yaml": json.dumps({"name": name.title(), "steps": steps})}


def rule(change, target="dojo/attack"):
    return {"../house-rules.yaml": f"- {{change: {target}, {change}, reason: We agreed.}}"}


def cases(*conditions):
    return roll({"let": "n", "cases": [{"when": when, "be": 1} for when in conditions]}, HIT)


@pytest.mark.parametrize(
    "files",
    [
        rule("add: {steps: [{note: Late.}]}"),
        rule("after: {steps.hit: {note: Late.}}"),
        rule("add: {steps: [{let: late, be: 1}]}", target="dojo"),  # After a procedure that always ends the roll.
    ],
)
def test_a_house_rules_step_after_the_end(files):
    [problem] = problems(files)
    assert problem.startswith("house-rules.yaml:1:")
    assert "error [never-runs]" in problem


@pytest.mark.parametrize(
    "files",
    [
        roll(HIT, {"note": "Late."}),
        roll({"steps": [HIT]}, {"outcome": "miss"}),
        roll({"cases": [{"when": "difficulty > 3", "outcome": "miss"}, HIT]}, HIT),
        cases("difficulty > 3", "difficulty > 3"),
        cases("difficulty > 3", "difficulty >= 9"),
        cases("difficulty > 3", "difficulty == 4 and belt == 'black'"),
        cases("belt in ['brown', 'black']", "belt == 'black'"),
        cases("yes", "difficulty > 3"),
    ],
)
def test_a_step_or_case_that_an_earlier_one_hides(files):
    [problem] = problems(files)
    assert problem.startswith("rolls/trial.yaml:1:")
    assert "error [never-runs]" in problem


@pytest.mark.parametrize(
    "files",
    [
        cases("difficulty >= 9", "difficulty > 3"),
        cases("difficulty > 3 and belt == 'black'", "difficulty > 3"),
        cases("difficulty > 3", "difficulty > 5 or belt == 'black'"),
        rule("before: {steps.hit: {note: In time.}}"),
        rule("before: {steps.miss: {outcome: hit, id: always}}"),  # It ends the roll early on purpose.
    ],
)
def test_what_can_run_passes(files):
    assert problems(files) == []


@pytest.mark.parametrize(("lasting", "count"), [({"rounds": 0}, 1), ({"rounds": -1}, 1), ({"turns": 0}, 0)])
def test_an_effect_that_lasts_no_rounds(lasting, count):
    declared = ("system.yaml", "outcomes:", "condition: {dazed: {type: yes-no}}\noutcomes:")
    found = problems(roll({"effect": "foe.dazed", "to": "yes", **lasting}, HIT), declared)
    assert ["error [never-runs]" in problem for problem in found] == [True] * count


def test_a_typo_in_a_key_to_delete_is_an_error():
    [problem] = problems(rule("set: {steps.miss.sya: }"))
    assert "error [house-rule-target] There is no 'sya' to delete." in problem


@pytest.mark.parametrize("reading", ["effects: [{effect: foe.hurt, add: attack}]", "text: 'By {attack}.'"])
def test_a_roll_that_lacks_a_name_which_its_outcome_reads_is_named(reading):
    edits = [
        ("system.yaml", "outcomes:", "condition: {hurt: {}}\noutcomes:"),
        ("system.yaml", "success: yes}", f"success: yes, {reading}}}"),
    ]
    [problem] = problems(roll(HIT), *edits)
    assert problem.startswith("rolls/trial.yaml:1:")
    assert "Trial can end in 'hit', and that outcome reads 'attack' (system.yaml:" in problem


def test_so_is_one_that_lacks_what_a_procedure_expects_while_a_typo_stays_where_it_is():
    def found(name):
        procedure = ("procedures.yaml", "attack:", f"double: {{steps: [{{let: twice, be: 2 * {name}}}]}}\nattack:")
        sound = roll({"let": "start", "be": 1}, {"use": "double"}, HIT, name="sound")
        return {each.partition(":")[0] for each in problems(sound | roll({"use": "double"}, HIT), procedure)}

    assert found("start") == {"rolls/trial.yaml"}
    assert found("strat") == {"procedures.yaml"}
