"""Cells as books print them."""

import pytest

from fightbook.api import Book
from sheets import Project

BRAWL, DEX = {"stat": "brawl", "at_least": "4D"}, {"stat": "dexterity", "at_least": "3D+2"}
JUMP, RUN = {"maneuver": "jump"}, {"maneuver": "hit-and-run"}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def one_column(heading, cells):
    return [["Name", "Kind", heading], *([f"Move {number}", "kick", cell] for number, cell in enumerate(cells))]


def test_requirements(project):
    expected = {
        "Brawl: 4D, Jump": [BRAWL, JUMP],
        "Brawl: 4D DEX: 3D+2 Hit and Run": [BRAWL, DEX, RUN],
        "brawl 4d+ ; Dexterity ≥ 3D + 2 and leap.": [BRAWL, DEX, JUMP],
        "4D Brawl, Jump": [BRAWL, JUMP],
        "Level 3 or higher\nJump": [{"stat": "level", "at_least": 3}, JUMP],
        "Brawl 4D, Jump or Hit and Run": [BRAWL, {"any": [JUMP, RUN]}],
        "(Brawl 4D and Jump) or Hit and Run": [{"any": [{"all": [BRAWL, JUMP]}, RUN]}],
        "3 × Jump, not Hit and Run": [JUMP | {"times": 3}, {"not": RUN}],
        "Jump x2": [JUMP | {"times": 2}],
        "Jump (2)": [JUMP | {"times": 2}],
        "2 of: Jump, Brawl 4D, Hit and Run": [{"at_least": 2, "of": [JUMP, BRAWL, RUN]}],
        "Move 12, Move 13": [{"maneuver": "move-12"}, {"maneuver": "move-13"}],
        "None": [],
        "—": [],
    }
    sheet = one_column("Prerequisites", expected)
    found = project.imported(sheet)
    assert {cell: found[f"move-{n}"]["requires"] for n, cell in enumerate(expected)} == expected
    project.imported(sheet)
    assert project.said == "0 added, 0 changed, 14 unchanged.\n"


@pytest.mark.parametrize(
    ("stat", "expected"),
    [
        ("move", {"-4/2m": "-4 m, then 2 m", "+2m/0": "+2 m, then 0 m", "1/2": "1/2 m", "1,5 M": "1.5 m"}),
        ("move", {"2m (fixed)": "2 m (fixed)", "−4 m, then 2 m": "-4 m, then 2 m", "See text": "See text", "–": None}),
        ("damage", {"+2d/+1d": "+2D, then +1D", "+ 1d6": "+1D", "2D+1": "+2D+1", "+0D": "+0", "n/a": None}),
        ("effect", {"? q": "? q", "x:y": "x:y", "a?b": "a?b", "*a": "*a", "&b": "&b", "~": "~"}),
        ("rank", {"black": "Black belt", "WHITE BELT": "White belt"}),
        ("reaction", {"x": True, "TRUE": True, "No": False, "": False}),
        ("effect", {"a: b, #1 {c} [d]?": "a: b, #1 {c} [d]?", "'4-8": "4-8", "'Tis": "'Tis", "null": "null"}),
    ],
)
def test_stats(project, stat, expected):
    sheet = one_column(stat, expected)
    found = project.imported(sheet)
    assert {cell: found[f"move-{n}"]["stats"].get(stat) for n, cell in enumerate(expected)} == expected
    project.imported(sheet)
    assert project.said.startswith("0 added, 0 changed")


def test_a_bare_number_among_dice_is_asked_about_once(project):
    sheet = one_column("Damage", ["+2", "+1D", "-1", "+2/+1", "+0"])
    message = project.refused(sheet)
    assert "row 2, column Damage: '+2' doesn't say whether it is dice." in message
    assert message.count("--read Damage=dice") == message.count("--read Damage=plain") == 1
    assert "rows 4 (-1), 5 (+2/+1)." in message

    def damage(*flags):
        found = project.imported(sheet, *flags)
        return [found[f"move-{number}"]["stats"]["damage"] for number in range(5)]

    assert damage("--read", "damage=plain") == ["+2", "+1D", "-1", "+2, then +1", "+0"]
    assert damage("--read", "Damage=dice") == ["+2D", "+1D", "-1D", "+2D, then +1D", "+0"]
    assert damage() == ["+2D", "+1D", "-1D", "+2D, then +1D", "+0"]


@pytest.mark.parametrize(("reading", "outcome"), [("none", "moved"), ("zero", "struck")])
def test_a_zero_is_questioned_where_others_of_the_kind_make_no_attack(project, reading, outcome):
    sheet = "Name,Kind,Attack,XP\nSidestep,evasion,0,0\nStamp,kick,0,0\n"
    message = project.refused(sheet)
    assert "row 2, column Attack: '0' may mean that it has no Attack" in message
    assert message.count("row") == 1
    assert project.imported(sheet, "--read", f"Attack={reading}")["stamp"]["stats"]["attack"] == "+0"
    assert Book(project.root).roll("dojo/sidestep")["outcome"] == outcome


@pytest.mark.parametrize(
    ("heading", "cell", "reading", "expected"),
    [
        ("Move", "3/2", "later", "3 m, then 2 m"),
        ("Move", "-1/2", "fraction", "-1/2 m"),
        ("Damage", "T", "note", "T"),
        ("Damage", "+1D/T", "note", "+1D (then T)"),
        ("Move", "5 ft", "note", "5 ft"),
        ("Requires", "Jmup", "other", [{"other": "Jmup"}]),
        ("Requires", "Jump, Hit and Run or Brawl 4D", "any", [{"any": [JUMP, RUN, BRAWL]}]),
        ("Requires", "Jump, Hit and Run or Brawl 4D", "all", [JUMP, {"any": [RUN, BRAWL]}]),
    ],
)
def test_a_flag_settles_a_doubt(project, heading, cell, reading, expected):
    sheet = one_column(heading, [cell])
    message = project.refused(sheet)
    assert f"row 2, column {heading}: " in message
    assert f"--read {heading}={reading} " in message
    found = project.imported(sheet, "--read", f"{heading}={reading}")["move-0"]
    assert (found | found["stats"])[heading.lower()] == expected


def test_an_unknown_kind_and_an_alias_are_questioned(project):
    sheet = "Name,Kind\nLeap,Evasion\nHook,Punch\n"
    message = project.refused(sheet)
    assert "'Leap' is also what Jump is called" in message
    assert "There is no kind 'Punch'" in message
    found = project.imported(sheet, "--read", "Name=same", "--read", "Kind=new")
    assert (found["hook"]["kind"], "leap" in found) == ("punch", False)


def test_every_fault_is_given_at_once(project):
    message = project.refused("Name,Belt,Requires\nA,Green,Brawl: 3DD\nB,White,(Jump\nC,White,Jump or\n")
    assert [line.partition(":")[0] for line in message.splitlines()[:-1]] == [
        "moves.csv, row 2, column Belt",
        *(f"moves.csv, row {row}, column Requires" for row in (2, 3, 4)),
    ]
