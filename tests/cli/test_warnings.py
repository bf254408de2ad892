"""What `check` warns of is not hidden from those who never run it, and `check` reads the party too."""

import subprocess
import sys

import pytest

from command_line import fightbook
from fightbook.publish.build.preview import Preview
from fightbook.rules.project import find_project

JAB = "rules-data/ours/maneuvers/jab.yaml"
GAME = {
    "rules-data/ours/system.yaml": """\
        name: Ours
        inputs: {brawl: {default: 2, whose: you}}
        outcomes: {hit: {success: yes}, miss: {}}
        steps: [{roll: attack, dice: 1d6 + brawl}, {outcome: hit, when: attack > 4}, {outcome: miss}]
        """,
    JAB: "name: Jab\ntext: Quick.\nrequires: [{stat: brawl, at_least: 2}]",
    "rules-data/ours/maneuvers/flying-kick.yaml": """\
        name: Flying Kick
        text: High.
        requires: [jab, {stat: brawl, at_least: 1}]
        rulings: [{source: It asks less., ruling: So be it., why: It is as printed., excuses: [higher-rank]}]
        """,
}
# One is found on reading the file, and one on looking the whole game over.
SLIPS = "name: Jab\nsummary: A **quick** one.\ntext: Hit them # twice\nrequires: [{stat: brawl, at_least: 2}]"


@pytest.fixture
def warned(make_project):
    project = make_project(GAME | {JAB: SLIPS})
    warnings = [line for line in fightbook(project, "check").out.splitlines() if ": warning [" in line]
    assert len(warnings) == 2
    return project, warnings


@pytest.mark.parametrize(
    "command", ["build --no-pdf", "roll ours/jab --json", "odds ours/jab --json", "path ours/jab", "diff", "export"]
)
def test_a_command_gives_the_warnings_and_goes_on(warned, command):
    project, warnings = warned
    done = fightbook(project, *command.split())
    assert done.status == 0
    assert [line for line in done.err.splitlines() if "warning" in line] == warnings
    assert "warning [" not in done.out


def test_mkdocs_gives_them(warned):
    project, warnings = warned
    (project / "docs").mkdir()
    done = subprocess.run([sys.executable, "-m", "mkdocs", "build"], cwd=project, capture_output=True, check=True)
    assert [each for each in warnings if each not in done.stderr.decode()] == []


def test_a_save_under_serve_gives_its_warnings_and_no_false_ones(make_project, tmp_path, capsys):
    project = make_project(GAME)
    preview = Preview(find_project(project), tmp_path)
    preview.rebuild()
    assert capsys.readouterr().err == ""
    (project / JAB).write_text(SLIPS)
    preview.rebuild()
    assert [line.split()[2] for line in capsys.readouterr().err.splitlines()] == ["[markup]", "[yaml]"]


def test_no_number_of_warnings_stops_a_roll(warned, monkeypatch):
    monkeypatch.setattr("fightbook.rules.limits.PROBLEMS", 1)
    done = fightbook(warned[0], "roll", "ours/jab")
    assert done.status == 0
    assert "Only the first 1 warnings are shown" in done.err


PARTY = "characters:\n  - name: Mei\n    system: ours\n    stats: {brawll: 3}\n    maneuvers: [Flyng Kick]\n"


@pytest.mark.parametrize("name", ["party.yaml", "Party-tuesday.yml"])
def test_check_reports_the_slips_in_a_party_file(make_project, name):
    done = fightbook(make_project(GAME | {name: PARTY}), "check")
    assert done.status == 1
    stat, maneuver, read, total = done.lines
    assert stat.startswith(f"{name}:4:")
    assert "did you mean 'brawl'" in stat.lower()
    assert maneuver.startswith(f"{name}:5:")
    assert "Did you mean 'Flying Kick'" in maneuver
    assert read.endswith("1 party file.")
    assert total == "2 errors, 0 warnings."


def test_a_party_elsewhere_is_checked_by_name_and_a_pick_against_the_rules_only_warns(make_project):
    party = "characters: [{name: Mei, system: ours, maneuvers: [Flying Kick]}]"
    project = make_project(GAME | {"groups/tuesday.yaml": party})
    assert fightbook(project, "check", "--strict").status == 0
    done = fightbook(project, "check", "groups/tuesday.yaml", "--json")
    assert (done.status, [each["severity"] for each in done.json["problems"]]) == (0, ["warning"])
    assert fightbook(project, "check", "groups/tuesday.yaml", "--strict").status == 1
    assert fightbook(project, "check", "groups/friday.yaml").status == 1
