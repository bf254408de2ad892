"""Each recipe against odds worked out from its description."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import icepool
import pytest
from icepool import Die, d4, d6, d8, d10, d20, d100

from fightbook.engine.odds.exact import odds
from fightbook.engine.rolling.run import roll
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import check

PROJECT = Path(__file__).parents[1] / "examples/recipes"


@pytest.fixture(scope="module")
def recipes():
    """Their programs, by name."""
    checked = check(PROJECT)
    assert checked.problems == []
    return {each.name: each.program for each in checked.book.systems["recipes"].rolls.values()}


def bands(die, **least):
    """The first outcome whose least total is reached."""
    return die.map(lambda total: next((name for name, low in least.items() if total >= low), "failure"))


def blessed_and_cursed():
    return d20.map(lambda face: "critical" if face == 20 else bands(face + d4 - d6, success=10))


def highest_die(faces):
    return "critical" if faces.count(6) > 1 else {6: "success", 5: "partial", 4: "partial"}.get(max(faces), "failure")


def net_successes():
    extra = Die([0] * 7 + [1, 1, 1 + icepool.Again], again_depth=14)
    return 5 @ d10.map(lambda face: 1 + extra if face == 10 else -1 if face == 1 else int(face >= 8))


def nine_again():
    return Die([0] * 7 + [1, 1 + icepool.Again, 1 + icepool.Again], again_depth=4)


def pushed(pushes):
    chances = Counter()
    for first in product(range(1, 7), repeat=4):
        again = sum(1 < face < 6 for face in first) if pushes(first.count(6)) else 0
        for second in product((0, 1), repeat=again):
            sixes = first.count(6) + sum(second)
            ways = 5 ** second.count(0) * 6 ** (4 - again)
            chances["critical" if sixes > 1 else "success" if sixes else "failure"] += ways
    return Die(chances)


CASES = [
    ("Advantage", {}, lambda: bands(d20 + 3, success=15)),
    ("Advantage", {"edge": "advantage"}, lambda: bands(d20.highest(2) + 3, success=15)),
    ("Advantage", {"edge": "disadvantage"}, lambda: bands(d20.lowest(2) + 3, success=15)),
    ("Blessed and cursed", {"blessed": "yes", "cursed": "yes"}, blessed_and_cursed),
    ("Three bands", {}, lambda: bands(2 @ d6 + 1, success=10, partial=7)),
    ("Fate dice", {}, lambda: bands(4 @ Die([-1, 0, 1]), critical=3, success=1, partial=0)),
    ("Trait die", {}, lambda: bands(icepool.highest(d8.explode(), d6.explode()), critical=8, success=4)),
    ("Roll and keep", {}, lambda: bands(d10.explode(depth=3).highest(5, 3), success=25)),
    ("Highest die", {}, lambda: d6.pool(3).expand().map(highest_die, star=False)),
    ("Successes", {}, lambda: bands(net_successes(), success=1)),
    ("Nine again", {}, lambda: bands(5 @ nine_again(), success=3)),
    ("Nine again", {"wounds": 2}, lambda: bands(3 @ nine_again(), success=3)),
    ("Matching set", {"pool": "4d6"}, lambda: bands(d6.pool(4).largest_count(), success=3, partial=2)),
    ("Push", {}, lambda: pushed(lambda sixes: not sixes)),
    ("Heavy weapon", {}, lambda: bands(2 @ d6.reroll([1, 2], depth=1), success=8)),
    ("Roll under", {}, lambda: bands(-d100, critical=-11, success=-55)),
    ("Blanks and blows", {}, lambda: bands(3 @ Die([0, 0, 1, 1, 1, 2]) - 2 @ Die([0, 0, 0, 1, 1, 2]), success=1)),
    ("Weapon attack", {"foe_resists": "fire, cold"}, lambda: bands(d8, success=3, partial=0)),
    ("Weapon attack", {"weapons": "Torch, Sword", "foe_resists": ["Fire"]}, lambda: bands(d6, success=6, partial=0)),
    ("Second wind", {}, lambda: Die(["success"])),
    ("Lasting injury", {}, lambda: bands(10 * d6 + d6, critical=54, success=0)),
]


def assert_same(ours, die):
    theirs = {outcome: float(Fraction(ways, die.denominator())) for outcome, ways in die.items()}
    assert {key: chance for key, chance in ours["outcomes"].items() if chance} == pytest.approx(theirs, abs=1e-10)


@pytest.mark.parametrize(("name", "inputs", "expected"), CASES, ids=[case[0] for case in CASES])
def test_a_recipe(recipes, name, inputs, expected):
    assert_same(odds(recipes[name], inputs), expected())
    assert by_hand(recipes[name])
    for seed in range(10):
        result = roll(recipes[name], inputs, seed=seed)
        assert roll(recipes[name], inputs, dice=result["dice"]) == result


def test_pushing_whatever_the_dice_show(recipes):
    assert_same(odds(recipes["Push"], {}, choose={"push": "yes"}), pushed(lambda _: True))


def test_no_recipe_goes_unchecked(recipes):
    assert set(recipes) == {name for name, _, _ in CASES}
