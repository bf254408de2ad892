import pytest

from fightbook.engine.errors import RollError
from fightbook.engine.rolling.form import form
from fightbook.engine.rolling.run import roll
from fightbook.rules.problems import RulesError
from tiny_game import program


@pytest.fixture(scope="module")
def trial():
    inputs = {
        "weapon": {"type": "dice", "default": "1d8"},
        "parry": {"type": "dice", "default": "none", "or_none": True, "or_total": True},
        "bonus": {},
        "prone": {"type": "yes-no"},
        "aim": {"options": {"left-arm": "Shield arm", "head": "Head"}},
    }
    show = ["skill", "difficulty", *inputs]
    return program([{"outcome": "hit", "show": show}], inputs=inputs)


@pytest.mark.parametrize(
    ("name", "spellings", "value"),
    [
        (
            "skill",
            ["4D+2", "4d + 2", "4d6+2", " 4 D 6 +2 ", "2+4D", "3D+1D+2", "4D+3−1", "４Ｄ＋２", "4D\xa0+2"],
            "4D+2",
        ),
        ("skill", ["4D-1", "4D−1", "4D – 1", "4D—1"], "4D-1"),
        ("skill", ["100D"], "100D"),
        ("skill", ["", "  ", None], "2D"),
        ("weapon", ["d20", "1D20"], "1d20"),
        ("weapon", ["d%", "1d100"], "1d100"),
        ("weapon", ["1d4+2d8", "2d8 + d4"], "2d8+1d4"),
        ("parry", ["none", "None", "0"], "none"),
        ("parry", ["14", 14], "14"),
        ("bonus", ["-2", "−2", "– 2", -2, -2.0], -2),
        ("bonus", ["+3", "3", "03", "３"], 3),
        ("prone", ["yes", "YES", "true", "on", "1", True], True),
        ("aim", ["left-arm", "Left Arm", "left_arm", "shield arm"], "left-arm"),
    ],
)
def test_spellings_that_mean_the_same(trial, name, spellings, value):
    assert [roll(trial, {name: each})["values"][name] for each in spellings] == [value] * len(spellings)


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("skill", "lots", "Skill: 'lots' is not a dice code. Write it like 4D+2."),
        ("skill", "3DD", "not a dice code"),
        ("skill", "4D+", "not a dice code"),
        ("skill", "2.5D", "not a dice code"),
        ("skill", "1" * 100_000 + "D", "not a dice code"),
        ("skill", "4", "has no dice. Write it like 4D."),
        ("skill", "0D", "has no dice"),
        ("skill", "none", "not a dice code"),
        ("skill", "-1D", "less than no dice"),
        ("skill", "4D2", "takes only d6"),
        ("skill", "4D 2", "takes only d6"),
        ("skill", "101D", "The limit is 100."),
        ("skill", "4D+1000001", "past the limit"),
        ("weapon", "60d4+60d8", "The limit is 100."),
        ("weapon", "1d0", "1 to 1000 sides"),
        ("weapon", "1d1001", "1 to 1000 sides"),
        ("difficulty", "0", "The lowest is 1."),
        ("difficulty", "1001", "The limit is 1000."),
        ("bonus", "1.5", "not a whole number"),
        ("bonus", "1,000", "not a whole number"),
        ("bonus", "1e3", "not a whole number"),
        ("prone", "maybe", "neither yes nor no"),
        ("aim", "haed", "Did you mean 'head'?"),
    ],
    ids=lambda value: value[:20],
)
def test_nonsense_gets_a_message_at_its_field(trial, name, typed, words):
    with pytest.raises(RollError) as refusal:
        roll(trial, {name: typed})
    assert refusal.value.field == name
    assert words in refusal.value.message
    assert form(trial, {name: typed})["errors"] == {name: refusal.value.message}


def test_ones_are_counted_even_where_dice_are_dropped():
    steps = "- {roll: a, dice: 4D, count_from: 5, keep_highest: 2}\n- {let: b, be: a.ones}\n- {outcome: hit}"
    assert roll(program(steps), {}, dice=[1, 6, 5, 1])["values"] == {"a": 2, "b": 2}
    with pytest.raises(RulesError, match="has natural, highest, lowest, alike, ones, but no 'sixes'"):
        program(steps.replace("ones", "sixes"))


def test_a_bare_d_needs_a_game_that_has_one_die(roll):
    with pytest.raises(RollError, match="doesn't say which dice"):
        roll("geomancy/striking", weapon_damage="2D")


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({"dice": "4dF", "wild": "add"}, "can't be a wild die"),
        ({"dice": "1d6 + 1d4", "wild": "add"}, "mixes sizes"),
        ({"dice": "1d1", "explode": "yes"}, "can't explode"),
        ({"dice": "3d6", "keep_highest": "1", "keep_lowest": "1"}, "can't keep both"),
        ({"dice": "3d6", "keep_highest": "-1"}, "negative"),
    ],
)
def test_a_pool_that_cannot_be_thrown(step, words):
    with pytest.raises(RollError, match=words):
        roll(program([{"roll": "a", **step}, {"outcome": "hit"}]), {})
