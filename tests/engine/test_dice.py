"""Dice as other games have them: codes, chances against icepool, and the roller against those chances."""

from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest
from icepool import Die, d4, d6, d8, d10, d20

from fightbook.engine.dice.chances import detailed, naturals
from fightbook.engine.dice.codes import Dice, parse_dice
from fightbook.engine.dice.details import detail_of
from fightbook.engine.dice.faces import faces_of
from fightbook.engine.dice.throwing import Options, natural_range, throw
from fightbook.engine.errors import RollError

FATE = Die([-1, 0, 1])


def assert_same(ours, theirs):
    theirs = {outcome: float(Fraction(ways, theirs.denominator())) for outcome, ways in theirs.items()}
    assert sum(abs(ours.get(key, 0) - theirs.get(key, 0)) for key in {*ours, *theirs}) < 1e-9


def exploding(die):
    return die.explode(depth=18)


def rerolled(die, up_to):
    return die.reroll(range(-9, up_to + 1), depth=1)


def kept_then_exploded(faces):
    return sum((6 + exploding(d6) if face == 6 else Die([face]) for face in faces), Die([0]))


POOLS = [
    ("1d20 - 1d6", Options(), lambda: d20 - d6),
    ("1d4 - 2d6 + 1d8", Options(), lambda: d4 + d8 - 2 @ d6),
    ("2d20 - 1d4", Options(keep_highest=1), lambda: d20.highest(2) - d4),
    ("1d8 - 1d6", Options(explode=True), lambda: exploding(d8) - exploding(d6)),
    ("4dF", Options(), lambda: 4 @ FATE),
    ("100dF", Options(), lambda: 100 @ FATE),
    ("5dF", Options(keep_highest=4), lambda: FATE.highest(5, 4)),
    ("4dF", Options(reroll_up_to=0), lambda: 4 @ rerolled(FATE, 0)),
    ("3d[2,3,3,4,4,5]", Options(), lambda: 3 @ Die([2, 3, 3, 4, 4, 5])),
    ("2d[0..9]", Options(explode=True), lambda: 2 @ exploding(d10 - 1)),
    ("d66", Options(), lambda: 10 * d6 + d6),
    ("2d66", Options(keep_lowest=1), lambda: (10 * d6 + d6).lowest(2)),
    ("d[1..66]", Options(), lambda: icepool.d(66)),
    ("2d6", Options(reroll_up_to=2), lambda: 2 @ rerolled(d6, 2)),
    ("2d6", Options(reroll_up_to=6), lambda: 2 @ d6),
    ("4d6", Options(reroll_up_to=1, keep_highest=3), lambda: rerolled(d6, 1).highest(4, 3)),
    ("6d6", Options(reroll_up_to=1, count_from=4), lambda: 6 @ (rerolled(d6, 1) >= 4).if_else(1, 0)),
    ("1d6", Options(reroll_up_to=1, explode=True), lambda: rerolled(d6, 1).map({6: 6 + exploding(d6)})),
    ("1d8+1d6", Options(explode=True, keep_highest=1), lambda: icepool.highest(exploding(d8), exploding(d6))),
    ("6d10", Options(explode=True, keep_highest=3), lambda: d10.explode(depth=11).highest(6, 3)),
    ("3d6", Options(explode=True, keep_lowest=2), lambda: exploding(d6).lowest(3, 2)),
    ("1d10+2d8+1d4", Options(keep_highest=2), lambda: icepool.highest(d10, d8, d8, d4, keep=2)),
    ("3d6", Options(explode_kept=True, keep_highest=2), lambda: d6.pool(3).highest(2).expand().map(kept_then_exploded)),
    ("2d6", Options(explode_kept=True), lambda: 2 @ exploding(d6)),
]


@pytest.mark.parametrize(("code", "options", "expected"), POOLS, ids=[f"{n} {pool[0]}" for n, pool in enumerate(POOLS)])
def test_the_chances_of_a_pool(code, options, expected):
    assert_same(naturals(parse_dice(code, 0).groups, options), expected())


def test_the_highest_face_and_the_sixes_together_with_the_total():
    expected = d6.pool(5).expand().map(lambda faces: (sum(faces), max(faces), faces.count(6)), star=False)
    assert_same(detailed(((6, 5, 1),), Options(), ("highest", "showing_6")), expected)


def test_a_large_pool_gives_its_sixes_when_the_total_is_not_read():
    expected = (100 @ (d6 == 6).if_else(1, 0)).map(lambda sixes: (0, sixes))
    assert_same(detailed(((6, 100, 1),), Options(), ("showing_6",), total=False), expected)


def every_throw(pool, options, details):
    """Runs the roller on every list of faces. Those under a chance of 1e-5 are left out."""
    found, waiting = Counter(), [((), 1.0)]
    while waiting:
        faces, chance = waiting.pop()
        left, asked = list(faces), []
        try:
            thrown = throw(pool, options, lambda die, left=left, asked=asked: asked.append(die) or left.pop(0))
            found[(thrown.natural, *(detail_of(detail, thrown, options) for detail in details))] += chance
        except IndexError:
            sides = faces_of(asked[-1])
            waiting += [((*faces, face), chance / len(sides)) for face in sides if chance > 1e-5]
    return found


@pytest.mark.parametrize("seed", range(72))
def test_the_roller_and_the_odds_agree_on_any_mix_of_dice_and_options(seed):
    pick = Random(seed).choice
    options = Options(
        **pick([{}, {"explode": True}, {"explode_kept": True}]),
        **pick([{}, {"keep_highest": pick([1, 2])}, {"keep_lowest": pick([1, 2])}]),
        count_from=pick([0, 0, 2]),
        reroll_up_to=pick([None, None, 1]),
    )
    code = pick(["3d3", "1d4+1d3", "2d3-1d4", "3dF", "2d[0,0,3]+1d3", "2d4"])
    if seed % 6 == 0:
        options, code = Options(wild=pick(["add", "cancel"])), pick(["1d4", "2d4", "3d4", "3d4-1d3"])
    details = pick([(), ("ones",), ("wild",), ("highest", "showing_3"), ("wild", "lowest", "ones")])
    pool = parse_dice(code, 0)
    thrown, expected = every_throw(pool, options, details), detailed(pool.groups, options, details)
    assert sum(expected.values()) == pytest.approx(1, abs=1e-11)
    assert sum(thrown.values()) > 0.9
    # The roller's shares lack only the throws that were left out, so none can be larger.
    assert all(chance <= expected.get(key, 0) + 1e-12 for key, chance in thrown.items())
    totals = Counter()
    for key, chance in expected.items():
        totals[key[0]] += chance
    assert dict(totals) == pytest.approx({key: naturals(pool.groups, options).get(key, 0) for key in totals}, abs=1e-11)
    low, high = natural_range(pool, options)
    assert all((low is None or low <= key[0]) and (high is None or key[0] <= high) for key in thrown)


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("2W6+1", "2d6+1"),
        ("W20", "1d20"),
        ("4df", "4dF"),
        ("4d[-1, 0, +1]", "4dF"),
        ("D66", "1d66"),
        ("d[1..66]", "1d[1..66]"),
        ("2d[3 1 2]", "2d3"),
        ("d[5,−1,5] − 1", "1d[-1,5,5]-1"),
        ("-1d20+1d4", "1d4-1d20"),
    ],
)
def test_a_code_is_read_and_written_back(written, code):
    assert parse_dice(written, 0).code(0) == code
    assert parse_dice(code, 0) == parse_dice(written, 0)


def test_dice_of_every_kind_sort_by_their_average():
    codes = ["2dF", "4dF", "1d4", "1d[1,1,4,4]", "1d6", "1d20-1d6", "1d20", "1d66"]
    assert [dice.code(0) for dice in sorted(parse_dice(code, 0) for code in reversed(codes))] == codes
    assert Dice.of([(6, 2, 1)]) >= Dice.of([(6, 1, 1)], 9)


@pytest.mark.parametrize(
    ("written", "cure"),
    [
        ("2-8", "write it like 2d4."),
        ("1–6", "write it like 1d6."),
        ("2 - 7", "write it like 1d6+1."),
        ("3 to 18", "write it like 3d6."),
        ("4-14", "write it like 2d6+2."),
        ("0-3", "write it like 1d4-1."),
        ("4d6kh3", "{roll: NAME, dice: 4d6, keep_highest: 3}"),
        ("2d20kl1+5", "{roll: NAME, dice: 2d20+5, keep_lowest: 1}"),
        ("4d6dl1", "{roll: NAME, dice: 4d6, keep_highest: 3}"),
        ("1d6!", "{roll: NAME, dice: 1d6, explode: yes}"),
        ("2d6r2", "{roll: NAME, dice: 2d6, reroll_up_to: 2}"),
        ("5d10!k3", "{roll: NAME, dice: 5d10, explode: yes, keep_highest: 3}"),
        ("5d10>=7", "{roll: NAME, dice: 5d10, count_from: 7}"),
        ("d[]", "like d[0,0,1,2] or d[0..9]."),
        ("d[hit,miss]", "like d[0,0,1,2] or d[0..9]."),
        ("d[1..999999999]", "is past the limit."),
        ("d[0..1000]", "1 to 1000 sides, not 1001."),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cure(written, cure):
    with pytest.raises(RollError) as refusal:
        parse_dice(written, 0)
    assert refusal.value.message.endswith(cure)


@pytest.mark.parametrize(
    ("code", "options", "details"),
    [
        ("100d20", Options(explode=True, keep_highest=50), ()),
        ("100d100+100d20+100d12", Options(keep_highest=150), ()),
        ("500d1000", Options(), ("highest", "showing_7")),
        ("500d[-1000,0,1,1000]", Options(), ()),
    ],
)
def test_a_pool_past_the_limit_on_work_is_refused(code, options, details):
    groups = parse_dice(code, 0).groups
    with pytest.raises(RollError, match="past the limit on work"):
        detailed(groups, options, details) if details else naturals(groups, options)
