"""What must hold for every roll, whatever is typed."""

import json
import random
from collections import Counter
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fightbook.engine import limits
from fightbook.engine.errors import RollError
from fightbook.engine.odds.bar import odds_bar
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.rewriting import formulas_of, rewritten, walk
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.form import form
from fightbook.engine.rolling.run import roll, roll_by_hand
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.problems import RulesError
from random_rolls import INPUTS, OUTCOMES, Author, chances_of, every_throw
from tiny_game import program as compiled

pytestmark = pytest.mark.slow

ANYTHING = st.one_of(
    st.text(max_size=12),
    st.text("0123456789dD+-− .%", max_size=8),
    st.integers(),
    st.floats(),
    st.sampled_from([None, True, "none", "0D", "-1D", "101D", "1d1", "1d4+1d6", "1d6-1d4", "9" * 5000, [], {}]),
)


@pytest.fixture(scope="module")
def programs(book):
    """As the browser gets them."""
    found = {each["address"]: each for system in book.systems.values() for each in system.programs().values()}
    return json.loads(json.dumps(found))


def sensible(spec, die):
    if spec["type"] == "dice":
        sides = st.just(die) if die else st.sampled_from([4, 6, 8])
        return st.builds("{}d{}+{}".format, st.integers(1, 6), sides, st.integers(0, 2))
    if spec["type"] == "choice":
        return st.sampled_from([option["id"] for option in spec["options"]])
    if spec["type"] == "number":
        low = spec.get("min", -3)
        return st.integers(low, min(spec.get("max", 25), low + 25))
    return st.booleans()


def draw_roll(data, programs):
    program = programs[data.draw(st.sampled_from(sorted(programs)))]
    optional = {spec["name"]: sensible(spec, program["die"]) for spec in program["inputs"]}
    return program, data.draw(st.fixed_dictionaries({}, optional=optional))


@settings(max_examples=200)
@given(st.data())
def test_odds_sum_to_one(programs, data):
    found = odds(*draw_roll(data, programs))
    assert sum(found["outcomes"].values()) == pytest.approx(1, abs=1e-9)
    assert all(0 <= chance <= 1 for chance in [found["success"], *found["outcomes"].values()])


@settings(max_examples=40)
@given(st.data())
def test_samples_follow_the_odds(programs, data):
    program, inputs = draw_roll(data, programs)
    found, samples = odds(program, inputs), 300
    rolls = [roll(program, inputs, seed=seed) for seed in range(samples)]
    seen = Counter(each["outcome"] for each in rolls)
    counts = [(seen[outcome], chance) for outcome, chance in found["outcomes"].items()]
    for count, chance in [*counts, (sum(each["success"] for each in rolls), found["success"])]:
        leeway = 4.5 * sqrt(samples * chance * (1 - chance)) + 3 if 0 < chance < 1 else 0
        assert abs(count - samples * chance) <= leeway


@settings(max_examples=200)
@given(st.data(), st.integers(0, 10**6))
def test_a_roll_repeats_from_its_seed_its_dice_and_its_faces_typed_in(programs, data, seed):
    program, inputs = draw_roll(data, programs)
    first = roll(program, inputs, seed=seed)
    throws = [step["faces"] for step in first["steps"] if step.get("faces")]
    answers = [{"faces": " ".join(str(face["value"]) for face in faces)} for faces in throws]
    assert roll(program, inputs, seed=seed) == first
    assert roll(program, inputs, dice=first["dice"]) == first
    assert roll_by_hand(program, inputs, answers) == first


@settings(max_examples=200)
@given(st.data(), st.lists(st.integers(-1, 21), max_size=8), ANYTHING)
def test_any_input_gives_a_result_or_our_own_error(programs, data, dice, typed):
    program, inputs = draw_roll(data, programs)
    if program["inputs"]:
        inputs[data.draw(st.sampled_from(program["inputs"]))["name"]] = data.draw(ANYTHING)
    for ask in (
        lambda: form(program, inputs),
        lambda: odds_bar(program, inputs),
        lambda: roll(program, inputs, seed=1),
        lambda: roll(program, inputs, dice=dice),
        lambda: roll_by_hand(program, inputs, [{"faces": typed}]),
        lambda: roll_by_hand(program, inputs, [{"total": typed}]),
    ):
        try:
            answer = ask()
        except RollError as error:
            answer = error.message
        assert answer
        json.dumps(answer, allow_nan=False)


def test_every_shipped_roll_takes_the_largest_pools(programs):
    for program in programs.values():
        inputs = {spec["name"]: f"{limits.INPUT_DICE}d6" for spec in program["inputs"] if spec["type"] == "dice"}
        if inputs:
            found = odds(program, inputs)["outcomes"]
            assert sum(found.values()) == pytest.approx(1, abs=1e-9), program["address"]
            assert found[roll(program, inputs, seed=0)["outcome"]] > 0, program["address"]


@pytest.mark.parametrize(
    ("address", "extra"), [("weg/multiple-strikes", {"force_point": True}), ("conkle/iron-broom", {"foes": 8})]
)
def test_the_hardest_odds_take_the_largest_pools_too(programs, address, extra):
    inputs = {spec["name"]: "100D" for spec in programs[address]["inputs"] if spec["type"] == "dice"}
    found = odds(programs[address], inputs | extra | {"wild_die": "cancel"})
    assert sum(found["outcomes"].values()) == pytest.approx(1, abs=1e-9)


def assert_follows_the_manual(steps, inputs):
    program, ways = compiled(steps, inputs=INPUTS, outcomes=OUTCOMES), every_throw(steps, inputs)
    found = odds(program, inputs)["outcomes"]
    assert {outcome: chance for outcome, chance in found.items() if chance} == pytest.approx(chances_of(ways))
    for faces, _, outcome in ways[:: len(ways) // 10 + 1]:
        assert roll(program, inputs, dice=faces)["outcome"] == outcome
    assert all(flat(sentence["text"]) for sentence in by_hand(program))


def test_random_steps_end_as_the_manual_says_for_every_throw():
    refusals = []
    for seed in range(200):
        chance = random.Random(seed)
        try:
            assert_follows_the_manual(Author(chance).roll(), {"bonus": chance.randint(-1, 3), "lucky": seed % 2 == 0})
        except RulesError as error:
            refusals.append({problem.rule for problem in error.problems if problem.severity == "error"})
    assert len(refusals) <= 50
    assert all(
        rules == {"never-runs"} for rules in refusals
    )  # A random author writes some steps that can't be reached.


def test_a_name_past_an_ending_is_still_read_when_its_group_is_skipped():
    group = [{"outcome": "arm", "when": "lucky"}, {"roll": "b", "dice": "dice(1, 3)", "otherwise": "a + 1"}]
    steps = [{"roll": "a", "dice": "dice(1, 4)"}, {"when": "a > 2", "steps": group}]
    steps += [{"outcome": "hit", "when": "b == 2"}, {"outcome": "miss"}]
    assert_follows_the_manual(steps, {"bonus": 0, "lucky": True})


def test_a_loop_may_keep_a_name_that_lies_past_its_ending():
    body = [{"outcome": "arm", "when": "lucky"}, {"roll": "b", "dice": "dice(1, 3)"}]
    loop = {"repeat": "2", "when": "a > 2", "counter": "n", "steps": body, "keep": {"total": {"sum": "b"}}}
    steps = [{"roll": "a", "dice": "dice(1, 4)"}, loop, {"outcome": "hit", "when": "total == 0"}, {"outcome": "miss"}]
    assert_follows_the_manual(steps, {"bonus": 0, "lucky": True})


def test_a_steps_formulas_are_those_that_rewriting_changes(programs):
    for step in walk(step for program in programs.values() for step in program["steps"]):
        changed = []
        rewritten(step, changed.append)
        assert sorted(map(repr, formulas_of(step))) == sorted(map(repr, changed))


def test_dice_without_a_seed_are_fair():
    program = compiled("[{roll: throw, dice: 60d6}, {outcome: hit}]")

    faces = Counter(face for _ in range(500) for face in roll(program, {})["dice"])

    # Of 30,000 dice each face has 5,000, give or take 65. Seven times that is all but impossible.
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(abs(count - 5000) < 7 * 65 for count in faces.values())
