import pytest

from command_line import fightbook
from tiny_game import write

UNKNOWN = ("maneuvers/axe-kick.yaml", "[jump]", "[jmup]")
TOTAL = ("styles.yaml", "total: 4", "total: 5")


def test_the_shipped_rules_pass_from_outside_any_project(tmp_path):
    done = fightbook(tmp_path, "check", "--strict", "--json")
    assert (done.status, done.json["ok"], done.json["problems"]) == (0, True, [])
    assert {"systems": 4, "maneuvers": 26 + 22 + 16 + 68, "styles": 5}.items() <= done.json["loaded"].items()


def test_it_says_how_much_it_read(tmp_path):
    assert fightbook(write(tmp_path), "check") == (
        0,
        "Read 7 files: 1 system, 2 maneuvers, 1 table, 1 style, 1 term, 1 procedure.\nNo problems.\n",
        "",
    )


def test_each_problem_is_a_line_that_an_editor_can_open(tmp_path):
    done = fightbook(write(tmp_path, {}, UNKNOWN, TOTAL), "check")
    assert done.status == 1
    assert done.lines[:2] == [
        "rules-data/dojo/maneuvers/axe-kick.yaml:4:12: error [unknown-reference] "
        "There is no maneuver 'jmup'. Did you mean 'jump'?",
        "rules-data/dojo/styles.yaml:4:17: warning [style-total] Crane is said to cost 5, but its prices add up to 4.",
    ]
    assert done.lines[-1] == "1 error, 1 warning."


def test_a_warning_fails_only_when_strict(tmp_path):
    write(tmp_path, {}, TOTAL)
    assert [fightbook(tmp_path, "check", *strict).status for strict in ([], ["--strict"])] == [0, 1]
    assert fightbook(tmp_path, "check", "--strict", "--json").json["ok"] is False


def test_problems_as_json(tmp_path):
    done = fightbook(write(tmp_path, {}, UNKNOWN), "check", "--json")
    assert (done.status, done.json["ok"]) == (1, False)
    assert done.json["problems"] == [
        {
            "file": "rules-data/dojo/maneuvers/axe-kick.yaml",
            "line": 4,
            "column": 12,
            "severity": "error",
            "rule": "unknown-reference",
            "message": "There is no maneuver 'jmup'. Did you mean 'jump'?",
        }
    ]


def test_the_project_is_found_from_inside_it_or_by_name(tmp_path):
    project = write(tmp_path / "my rules")
    assert fightbook(project / "rules-data/dojo", "check").out.startswith("Read 7 files")
    assert fightbook(tmp_path, "check", "--project", "my rules").out.startswith("Read 7 files")


def test_a_folder_that_is_no_project(tmp_path):
    done = fightbook(tmp_path, "check", "--project", ".", "--json")
    assert done.status == 1
    assert "has no mkdocs.yml" in done.json["error"]["message"]
    assert done.err == done.json["error"]["message"] + "\n"


@pytest.mark.parametrize("args", [["check", "--project", "gone"], ["check", "--jsno"], ["chekc"], ["roll", "--json"]])
def test_wrong_usage(tmp_path, args):
    done = fightbook(tmp_path, *args)
    assert (done.status, done.out) == (2, "")
    assert done.err


def test_checking_stops_at_a_flood_of_problems(tmp_path):
    done = fightbook(write(tmp_path, {"chapters/a.yaml": "".join(f"k{n}: 1\n" for n in range(600))}), "check")
    assert done.status == 1
    assert "stops at the limit of 500 problems" in done.lines[-2]
