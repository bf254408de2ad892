import pytest

from command_line import fightbook
from tiny_game import write

SWEEP = """
    name: Sweep
    text: Low.
    steps:
      - {roll: attack, dice: skill, wild: cancel, against: difficulty, modifiers: [{add: +1D, for: Low blow}]}
      - {outcome: miss, when: attack.margin < 0}
      - {outcome: hit, say: "The foe falls [[prone]]."}
    """


@pytest.fixture(scope="module")
def dojo(tmp_path_factory):
    return write(
        tmp_path_factory.mktemp("dojo"),
        {"maneuvers/sweep.yaml": SWEEP, "rolls/bow.yaml": "name: Bow\nsteps: [outcome: hit]"},
    )


def test_the_verdict_comes_first_and_then_the_working(dojo):
    assert fightbook(dojo, "roll", "dojo/sweep", "--set", "skill=3d+2", "--dice", "1,4,6,3").out.splitlines() == [
        "Sweep: Hit",
        "The foe falls prone.",
        "",
        "  Attack 4D+2: (1*) [4] (6) [3] +2 = 9 against 7",
        "    from 3D+2 +1D (Low blow)",
        "",
        "* marks the wild die.",
        "A die in round brackets is dropped.",
        "To repeat it: --dice 1,4,6,3",
    ]


def test_a_miss_is_no_failure_of_the_command(dojo):
    done = fightbook(dojo, "roll", "Dojo/Axe Kick", "--dice", "1, 2", "--json")
    assert (done.status, done.json["outcome"], done.json["success"], done.json["dice"]) == (0, "miss", False, [1, 2])
    assert [step["total"] for step in done.json["steps"]] == [3]


def test_a_seed_and_the_printed_dice_repeat_a_roll(dojo):
    command = ["roll", "dojo/sweep", "--set", "Skill=100D"]
    first = fightbook(dojo, *command, "--seed", 7)
    assert fightbook(dojo, *command, "--seed", 7) == first
    assert fightbook(dojo, *command, "--seed", 8) != first
    assert fightbook(dojo, *command, *first.lines[-1].split()[-2:]) == first


def test_a_table_and_a_roll_without_dice(dojo):
    assert fightbook(dojo, "roll", "dojo/limb", "--dice", "5").lines[0] == "Limb hit: Arm"
    assert fightbook(dojo, "roll", "dojo/bow").lines == ["Bow: Hit", "No dice are needed."]


def test_a_shipped_roll_from_outside_any_project(tmp_path):
    done = fightbook(tmp_path, "roll", "adnd/pain-touch", "--set", "foe_save=13", "--dice", "20,13", "--json")
    assert (done.status, done.json["success"], done.json["dice"]) == (0, False, [20, 13])


@pytest.mark.parametrize(
    ("args", "words", "field"),
    [
        (["dojo/swep"], "Did you mean 'sweep'?", None),
        (["doyo/sweep"], "Did you mean 'dojo'?", None),
        (["sweep"], "Did you mean dojo/sweep?", None),
        (["dojo/sweep", "--set", "skil=3D"], "There is no input 'skil'. Did you mean 'skill'?", None),
        (["dojo/sweep", "--set", "skill=lots"], "Skill: 'lots' is not a dice code.", "skill"),
        (["dojo/sweep", "--set", "skill=101D"], "The limit is 100.", "skill"),
        (["dojo/sweep", "--dice", "2,3,7"], "a d6 can't show 7", "dice"),
        (["dojo/sweep", "--dice", "2,x"], "'x' is not a whole number", None),
    ],
)
def test_a_wrong_value(dojo, args, words, field):
    plain, as_json = fightbook(dojo, "roll", *args), fightbook(dojo, "roll", *args, "--json")
    assert (plain.status, plain.out, as_json.status) == (1, "", 1)
    assert words in plain.err
    assert as_json.json == {"error": {"message": plain.err.strip(), "field": field, "problems": []}}


@pytest.mark.parametrize("args", [["--seed", "1", "--dice", "2,3,4"], ["--set", "skill"], ["--seed", "x"]])
def test_wrong_usage(dojo, args):
    assert fightbook(dojo, "roll", "dojo/sweep", "--json", *args)[:2] == (2, "")


def test_faulty_rules_are_reported_instead_of_rolled(tmp_path):
    done = fightbook(write(tmp_path, {}, ("procedures.yaml", "skill", "skil")), "roll", "dojo/jump", "--json")
    [problem] = done.json["error"]["problems"]
    assert (done.status, problem["rule"], problem["line"]) == (1, "formula", 3)
    assert done.err.startswith("rules-data/dojo/procedures.yaml:3:28: error [formula]")


def test_explain_gives_the_steps_and_what_can_be_set(dojo):
    assert fightbook(dojo, "explain", "dojo/jump").lines == [
        "Jump",
        "1. Roll your Skill for the attack against the difficulty.",
        "2. If the attack is less than the difficulty, stop: Miss.",
        "3. Otherwise: Hit.",
        "",
        "Inputs",
        "skill=2D Skill",
        "difficulty=7 Difficulty",
        "",
        "Shared procedures: attack",
        "Written in rules-data/dojo/maneuvers/jump.yaml",
        "",
        "Paths for a house rule with 'change: dojo' (other rolls share these steps)",
        "steps.attack",
        "use: attack",
        "",
        "Every step can read: the inputs, kind, tags, stats.xp, stats.damage, stats.belt, stats.loud",
        "For a procedure's steps: fightbook explain dojo/procedure:attack",
    ]


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_an_input_that_the_roll_does_not_read_gets_a_note(tmp_path, command):
    done = fightbook(write(tmp_path), command, "dojo/jump", "--set", "Belt=black", "--set", "skill=3D", "--json")
    assert (done.status, done.err) == (0, "note: Jump doesn't read 'belt', so setting it changes nothing.\n")
    assert done.json
