"""Each dice option and each kind of step, worked out again by icepool from the words of docs/rolls.md."""

from fractions import Fraction

import icepool
import pytest
from icepool import d, d6, d10, d20

from fightbook.engine.dice.chances import detailed, naturals
from fightbook.engine.dice.codes import parse_dice
from fightbook.engine.dice.details import detail_of
from fightbook.engine.dice.throwing import Options, natural_range, throw
from fightbook.engine.odds.exact import odds
from tiny_game import program

pytestmark = pytest.mark.slow

DEPTH = 24  # So deep that icepool's own cut-off, under 1e-14, is nothing beside the tolerance.


def chances(die):
    return {outcome: float(Fraction(ways, die.denominator())) for outcome, ways in die.items() if ways}


def assert_same(ours, theirs):
    """In all, and not just for each result, they differ by less than the 1e-9 that is promised."""
    theirs = chances(theirs)
    assert sum(abs(ours.get(key, 0) - theirs.get(key, 0)) for key in {*ours, *theirs}) < 1e-9


def exploding(die):
    return die.explode(depth=DEPTH)


def wild_pool(count, first_face, mode):
    others = (count - 1) @ d6
    if first_face == 6:
        return others + 6 + exploding(d6)
    if first_face == 1 and mode == "cancel":
        return d6.lowest(count - 1, count - 2) if count > 2 else icepool.Die([0])
    return others + first_face


def wild(count, mode):
    return count @ d6 if mode == "off" else d6.map(lambda face: wild_pool(count, face, mode))


def successes(sides, least, *, explode=False):
    faces = [int(face >= least) for face in range(1, sides + 1)]
    return icepool.Die([*faces[:-1], faces[-1] + icepool.Again] if explode else faces, again_depth=DEPTH)


POOLS = [
    ("3d6", Options(), lambda: 3 @ d6),
    ("100d6", Options(), lambda: 100 @ d6),
    ("2d8+1d4+1d100", Options(), lambda: 2 @ d(8) + d(4) + d(100)),
    *[
        (f"{count}d6", Options(wild=mode), lambda count=count, mode=mode: wild(count, mode))
        for mode in ("add", "cancel")
        for count in (1, 2, 3, 7)
    ],
    ("100d6", Options(wild="add"), lambda: wild(100, "add")),
    ("30d6", Options(wild="cancel"), lambda: wild(30, "cancel")),
    ("1d2", Options(explode=True), lambda: d(2).explode(depth=60)),
    ("3d6+1d4", Options(explode=True), lambda: 3 @ exploding(d6) + exploding(d(4))),
    ("8d6", Options(explode=True), lambda: 8 @ exploding(d6)),
    ("4d6", Options(keep_highest=3), lambda: d6.highest(4, 3)),
    ("2d20", Options(keep_lowest=1), lambda: d20.lowest(2, 1)),
    ("5d4", Options(keep_lowest=2), lambda: d(4).lowest(5, 2)),
    ("100d10", Options(keep_highest=5), lambda: d10.highest(100, 5)),
    ("2d6", Options(keep_highest=3), lambda: 2 @ d6),
    ("5d10", Options(count_from=7), lambda: 5 @ successes(10, 7)),
    ("2d8+1d4", Options(count_from=5), lambda: 2 @ successes(8, 5)),
    ("100d10", Options(count_from=6), lambda: 100 @ successes(10, 6)),
    ("4d10", Options(count_from=8, explode=True), lambda: 4 @ successes(10, 8, explode=True)),
    ("3d6", Options(explode=True, explode_from=5), lambda: 3 @ d6.explode([5, 6], depth=DEPTH)),
    (
        "3d4",
        Options(explode=True, explode_from=3, keep_highest=2),
        lambda: d(4).explode([3, 4], depth=40).highest(3, 2),
    ),
    ("2d6*10-1d4*3", Options(keep_lowest=1), lambda: 10 * d6.lowest(2) - 3 * d(4)),
    ("3d6*2", Options(wild="cancel"), lambda: 2 * wild(3, "cancel")),
    ("4d6", Options(count_from=5, keep_lowest=2), lambda: successes(6, 5).lowest(4, 2)),
]


@pytest.mark.parametrize(("code", "options", "expected"), POOLS, ids=[f"{code} {tuple(how)}" for code, how, _ in POOLS])
def test_the_chances_of_a_pool(code, options, expected):
    assert_same(naturals(parse_dice(code, 0).groups, options), expected())


@pytest.mark.parametrize("mode", ["add", "cancel"])
def test_the_total_together_with_the_wild_face(mode):
    expected = d6.map(lambda face: wild_pool(4, face, mode).map(lambda total: (total, face)))
    assert_same(detailed(((6, 4, 1),), Options(wild=mode), ("wild",)), expected)


@pytest.mark.parametrize("explode", [False, True])
def test_successes_together_with_ones(explode):
    def one_die(face):
        more = successes(10, 7, explode=True) if explode and face == 10 else icepool.Die([0])
        return more.map(lambda extra: icepool.Vector([int(face >= 7) + extra, int(face == 1)]))

    expected = (3 @ d10.map(one_die)).map(lambda counts: tuple(counts), star=False)
    assert_same(detailed(((10, 3, 1),), Options(count_from=7, explode=explode), ("ones",)), expected)


@pytest.mark.parametrize(
    ("code", "options", "details"),
    [
        ("3d4", Options(), "wild"),
        ("3d4", Options(wild="add"), "wild"),
        ("3d4", Options(wild="cancel"), "wild"),
        ("3d4", Options(explode=True), "wild"),
        ("3d4", Options(keep_highest=2), "wild"),
        ("3d4", Options(keep_lowest=1), "wild"),
        ("3d4", Options(count_from=3), "ones"),
        ("3d4", Options(count_from=3, explode=True), "ones"),
        ("2d4*2-1d3", Options(count_from=3), "ones"),
        ("3d4", Options(wild="cancel"), "alike wild"),
        ("2d4+2d3", Options(keep_highest=2), "alike highest"),
        ("2d4+1d3", Options(explode=True, explode_from=4, keep_highest=1), "alike"),
        ("3d4", Options(explode_kept=True, explode_from=3, keep_lowest=1), "alike"),
        ("1d4*10+2d4-1d4", Options(reroll_up_to=1), "alike lowest"),
        ("-3d4", Options(keep_highest=2), "highest"),
    ],
    ids=str,
)
def test_throwing_every_face_gives_the_same_chances(code, options, details):
    """Ties the roller to the chances above. Runs of more than eight faces are left out, and so is their share."""
    pool, details, thrown, waiting = parse_dice(code, 0), tuple(details.split()), {}, [((), 1.0)]
    low, high = natural_range(pool, options)
    while waiting:
        faces, chance = waiting.pop()
        left, asked = list(faces), []
        try:
            result = throw(pool, options, lambda die, left=left, asked=asked: asked.append(die) or left.pop(0))
            key = (result.natural, *(detail_of(detail, result, options) for detail in details))
            thrown[key] = thrown.get(key, 0) + chance
            assert low <= result.natural <= (result.natural if high is None else high)
        except IndexError:
            waiting += [((*faces, face + 1), chance / asked[-1]) for face in range(asked[-1]) if len(faces) < 8]
    expected, left_out = detailed(pool.groups, options, details), 1 - sum(thrown.values())
    assert left_out < 0.01
    assert sum(abs(thrown.get(key, 0) - expected.get(key, 0)) for key in {*thrown, *expected}) < left_out + 1e-9


def hit_if(die):
    return die.if_else("hit", "miss")


def ladder(rung=1):
    """Each pass must beat five times its number; two passes are a hit."""
    return (d20 > 5 * rung).if_else("hit" if rung == 2 else ladder(rung + 1), "miss")


def first_to_ten(total=0, passes=3):
    return icepool.Die([total]) if total >= 10 or not passes else d6.map(lambda n: first_to_ten(total + n, passes - 1))


def botched():
    both = 4 @ d10.map(lambda face: icepool.Vector([int(face >= 6), int(face == 1)]))
    return both.map(lambda counts: counts[0] > counts[1], star=False)


HIT = "\n- {outcome: hit}"
STEPS = {
    "against a number, with modifiers": (
        "- {roll: a, dice: 1d20, against: 12, modifiers: [{add: 1d4, for: Blessed}, {add: -2, for: Dark}]}\n"
        "- {outcome: miss, when: a.margin < 0}",
        lambda: hit_if(d20 + d(4) - 2 >= 12),
    ),
    "a natural roll": (
        "- {roll: a, dice: 1d20 + 15}\n- {outcome: miss, when: a.natural == 1 or a < 18}",
        lambda: hit_if(d20 >= 3),
    ),
    "opposed, where a tie matters": (
        "- {roll: a, dice: 4D+1, wild: add}\n- {roll: b, dice: 3D, wild: cancel}\n- {outcome: miss, when: a <= b}",
        lambda: hit_if(wild(4, "add") + 1 > wild(3, "cancel")),
    ),
    "a margin over a halved roll": (
        "- {roll: a, dice: 2D}\n- {roll: b, dice: 3D}\n- {outcome: miss, when: a - b / 2 < 3}",
        lambda: hit_if(2 @ d6 - (3 @ d6) // 2 >= 3),
    ),
    "a roll that sizes the next": (
        "- {roll: a, dice: 1d4}\n- {roll: b, dice: 'dice(a - 1, 6)', if_no_dice: miss}\n- {outcome: miss, when: b > 7}",
        lambda: d(4).map(lambda a: hit_if((a - 1) @ d6 <= 7) if a > 1 else "miss"),
    ),
    "a skipped roll": (
        "- {roll: a, dice: 1D}\n- {roll: b, dice: 1d8, when: a > 4, otherwise: a}\n- {outcome: miss, when: b < 3}",
        lambda: hit_if(d6.map({5: d(8), 6: d(8)}) >= 3),
    ),
    "ones that cancel successes": (
        "- {roll: a, dice: 4d10, count_from: 6}\n- {outcome: miss, when: a <= a.ones}",
        lambda: hit_if(botched()),
    ),
    "a thrown table": ("- {table: t, from: limb}\n- {outcome: miss, when: t == 'arm'}", lambda: hit_if(d6 <= 4)),
    "a look-up": (
        "- {roll: a, dice: 2d6, keep_highest: 1}\n- {table: t, from: limb, at: a}\n- {outcome: miss, when: t == 'arm'}",
        lambda: hit_if(d6.highest(2) <= 4),
    ),
    "a loop's sum": (
        "- {repeat: 3, steps: [{roll: a, dice: 1d8}], keep: {all: {sum: 'max(a - 2, 0)'}}}\n"
        "- {outcome: miss, when: all < 9}",
        lambda: hit_if(3 @ (d(8) - 2).clip(0) >= 9),
    ),
    "a loop's highest": (
        "- {repeat: 3, steps: [{roll: a, dice: 1d8 - 5}], keep: {best: {highest: a}}}\n"
        "- {outcome: miss, when: best < -1}",
        lambda: hit_if(d(8).highest(3) >= 4),
    ),
    "a loop that stops early": (
        "- {repeat: 3, steps: [{roll: a, dice: 1D}], keep: {all: {sum: a}}, until: all >= 10}\n"
        "- {outcome: miss, when: all > 12}",
        lambda: hit_if(first_to_ten() <= 12),
    ),
    "a loop that ends the roll": (
        "- {repeat: 2, counter: n, steps: [{roll: a, dice: 1d20}, {outcome: miss, when: a <= 5 * n}]}",
        ladder,
    ),
    "a rolled number of passes": (
        "- {roll: n, dice: 1d3}\n- {repeat: n, steps: [{roll: a, dice: 1D}], keep: {all: {start: 1, next: all * a}}}\n"
        "- {outcome: miss, when: all < 12}",
        lambda: hit_if(d(3).map({1: d6, 2: d6 * d6, 3: d6 * d6 * d6}) >= 12),
    ),
    "a procedure used twice": (
        "- {use: swing, with: {bonus: 2}}\n- {use: swing, as: foe}\n- {outcome: miss, when: blow < foe_blow}",
        lambda: hit_if(d20 + 2 >= d20),
    ),
}
PROCEDURES = """
attack: {steps: [{outcome: hit}]}
swing: {parameters: {bonus: 0}, steps: [{roll: blow, dice: 1d20 + bonus}]}
"""


@pytest.mark.parametrize("kind", STEPS)
def test_the_odds_of_each_kind_of_step(kind):
    steps, expected = STEPS[kind]
    assert_same(odds(program(steps + HIT, {"procedures.yaml": PROCEDURES}), {})["outcomes"], expected())


def test_the_cut_off_stays_under_a_billionth_with_the_most_dice():
    """A die that explodes on one face in s averages (s + 1) / 2 × s / (s - 1), and losing a tail would lower that."""
    for sides in (2, 6):
        found = naturals(((sides, 500, 1),), Options(explode=True))
        mean = sum(total * chance for total, chance in found.items())
        assert sum(found.values()) == pytest.approx(1, abs=1e-11)
        assert mean == pytest.approx(500 * (sides + 1) / 2 * sides / (sides - 1), rel=1e-11)


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ("a - b >= 2", lambda a, b: a - b >= 2),
        ("b - a == -1", lambda a, b: b - a == -1),
        ("a - b > 1 and a - b < 4", lambda a, b: 1 < a - b < 4),
        ("a - b >= 0 and b - a > -3", lambda a, b: 0 <= a - b < 3),
    ],
)
def test_a_margin_set_against_numbers(when, holds):
    throws = [{"roll": "a", "dice": "3d6"}, {"roll": "b", "dice": "1d10"}]
    steps = [*throws, {"outcome": "hit", "when": when}, {"outcome": "miss"}]

    assert odds(program(steps), {})["success"] == pytest.approx(chances(icepool.map(holds, 3 @ d6, d10))[True])
