"""What an import writes, and what it leaves alone."""

import subprocess
import sys

import pytest

from command_line import fightbook
from fightbook.api import Book
from fightbook.rules.load import load
from fightbook.rules.project import shipped_systems
from fightbook.views.comparisons.table import comparison
from sheets import Project

HOP = """\
# Our favourite.
Name: Hop
stats:
  xp: 1  # Cheap on purpose.
  Attack: +0
  damage: +1D  # Too much?
  move: +2
requires:
  - jump  # Of course.
# The roll.
steps:
  - {outcome: moved, say: "Boing: 007"}  # Always.
text: |
  Up and {stats.xp} down.
"""


def test_a_new_file_reads_as_an_author_would_write_it(tmp_path):
    project = Project(tmp_path)
    header = ["Text", "Tags", "Requires", "Damage", "XP", "Kind", "Name"]
    project.imported([header, ["Up.\n\nDown.", "Aerial, move/Axe Kick", "Brawl: 3D, Jump", "+1D", 2, "Kick", "Axe"]])
    assert project.read("dojo/maneuvers/axe.yaml") == (
        "name: Axe\nkind: kick\nstats: {xp: 2, damage: +1D}\nrequires: [{stat: brawl, at_least: 3D}, jump]\n"
        "tags: [aerial, move/axe-kick]\ntext: |\n  Up.\n\n  Down.\n"
    )
    assert project.said.replace("\\", "/") == (
        "Added Axe in rules-data/dojo/maneuvers/axe.yaml.\n1 added, 0 changed, 0 unchanged.\n"
    )


@pytest.mark.parametrize(("newline", "format"), [("\n", 1), ("\r\n", 2)])
def test_importing_again_changes_only_the_values(tmp_path, newline, format):
    project = Project(tmp_path, format=format)
    file = project.write("rules-data/dojo/maneuvers/mine/Hop.yml", HOP.replace("\n", newline))
    project.imported("Name,XP,Attack,Text,Summary\nhop,3,-1D,Up and {stats.xp} down.,\n")
    assert file.read_bytes().decode() == HOP.replace("xp: 1", "xp: 3").replace("+0", "-1D").replace("\n", newline)
    assert project.said.splitlines()[0].endswith("Hop.yml: XP 1 → 3; Attack +0 → −1D.")


def test_comments_outlast_the_values_beside_them(tmp_path):
    project = Project(tmp_path)
    file = project.write("rules-data/dojo/maneuvers/hop.yaml", HOP)
    hop = project.imported("Name,Damage,Requires,Text\nHop,-,Brawl 4D,Down.\n")["hop"]
    assert ("damage" in hop["stats"], len(hop["requires"]), hop["text"]) == (False, 1, "Down.")
    for comment in ("# Too much?", "# Of course.", "# The roll.", "# Always."):
        assert file.read_text().count(comment) == 1


@pytest.mark.parametrize("old", ["'Up.'", "|\n  Up.", ">-\n  Up."])
@pytest.mark.parametrize("new", ["Down: 2 # of them", "One.\n\n-\tTwo\n   three"])
def test_any_text_can_replace_any_other(tmp_path, old, new):
    project = Project(tmp_path)
    project.write("rules-data/dojo/maneuvers/hop.yaml", f"name: Hop\ntext: {old}\n")
    assert project.imported([["Name", "Text"], ["Hop", new]])["hop"]["text"].split() == new.split()


def test_an_emptied_cell_is_questioned(tmp_path):
    project, sheet = Project(tmp_path), "Name,XP,Move,Text\nJump,1,,\n"
    assert "row 2, column Move: The cell is empty, but Jump has +2 m." in project.refused(sheet)
    assert project.imported(sheet, "--read", "keep")["jump"]["stats"]["move"] == "+2 m"
    jump = project.imported(sheet, "--read", "Move=clear")["jump"]
    assert ("move" in jump["stats"], jump["text"]) == (False, "Up.")


def test_rules_that_would_not_pass_the_check_are_not_written(tmp_path):
    project = Project(tmp_path)
    message = project.refused("Name,XP,Requires,Text\nJump,5,-,\nHop,1,Skip,\nSkip,1,Hop,\nTrip,1,,See [[nowhere]].\n")
    assert "[prerequisite-cycle]" in message
    assert "moves.csv, row 5 (Trip): error [unknown-link]" in message


@pytest.mark.parametrize("fault", ["shape", "outside-project"])
def test_a_project_with_errors_is_refused_at_its_own_paths(tmp_path, fault):
    project = Project(tmp_path / "ours")
    (tmp_path / "hop.yaml").write_text(HOP)
    if fault == "shape":
        project.write("rules-data/dojo/tables.yaml", "- a list")
    else:
        (project.root / "rules-data/dojo/maneuvers/hop.yaml").symlink_to(tmp_path / "hop.yaml")
    message = project.refused("Name,XP\nHop,2\n")
    assert message.startswith("rules-data")
    assert f"[{fault}]" in message
    assert "Mend the project's rules before importing." in message


def test_a_dry_run_writes_nothing(tmp_path):
    project = Project(tmp_path)
    assert "hop" not in project.imported("Name,XP\nHop,1\n", "--dry-run")
    assert project.said.startswith("Added Hop")


@pytest.mark.parametrize("system", shipped_systems())
def test_the_sites_own_table_changes_nothing(tmp_path, book, system):
    project = Project(tmp_path, system)
    table = comparison(book.systems[system])
    rows = [[row.maneuver.title, *(cell.text for cell in row.cells)] for row in table.rows]
    guarded = [[f"'{text}" if text[0] in "+−" else text for text in row] for row in rows]
    done = project.run([[table.system.noun.capitalize(), *(column.label for column in table.columns)], *guarded])
    assert (done.lines[-1], project.files()) == (f"0 added, 0 changed, {len(rows)} unchanged.", {})


@pytest.mark.slow
def test_a_changed_shipped_maneuver_is_one_house_rule_until_it_is_changed_back(tmp_path):
    project = Project(tmp_path, "conkle")
    header = "Maneuver,XP,Damage,Move\n"
    project.run(header + "Flying Kick,3,,–\n")
    assert "by a house rule" in project.run(header + "Flying Kick,2,'+2D,–\n").out
    assert project.read("house-rules/imported.yaml") == (
        "house_rules:\n  - change: conkle/flying-kick\n    set:\n      stats: {xp: 2, move: null, damage: +2D}\n"
        "    reason: From our spreadsheet.\n"
    )
    stats = load(tmp_path, try_odds=False).systems["conkle"].maneuvers["flying-kick"].stats
    assert (stats["xp"].shown, stats["damage"].shown, "move" in stats) == ("2", "+2D", False)
    assert project.run(header + "Flying Kick,4,+1D,+4 m\n").status == 0
    assert project.read("house-rules/imported.yaml") == "house_rules:\n"


def test_an_authors_house_rule_is_updated_and_a_ban_stands(tmp_path):
    project = Project(tmp_path)
    rules = "- change: dojo/Leap  # Ours.\n  set: {stats.xp: 5}\n  reason: Too cheap.\n"
    rules += "- {ban: dojo/hit-and-run, reason: Rude.}\n"
    project.write("rules-data/house-rules.yaml", rules)
    assert project.imported("Name,XP\nJump,6\nHit and Run,1\n")["jump"]["stats"]["xp"] == 6
    assert project.read("house-rules.yaml") == rules.replace("5", "6")
    assert "a house rule bans Hit and Run" in project.said
    project.write("rules-data/house-rules.yaml", rules.replace("  reason: Too", "  says: It costs 5.\n  reason: Too"))
    assert "'says' so in words" in project.refused("Name,XP\nJump,6\n")


@pytest.mark.parametrize("second", ["*dear", "{<<: *dear}"])
def test_a_rule_that_shares_its_values_through_an_anchor_keeps_them(tmp_path, second):
    project = Project(tmp_path)
    rules = "- {change: dojo/jump, set: &dear {stats: {xp: 5}}, reason: Too cheap.}\n"
    project.write("rules-data/house-rules.yaml", f"{rules}- {{change: dojo/hit-and-run, set: {second}, reason: So.}}")
    maneuvers = project.imported("Name,XP\nJump,6\n")
    assert (maneuvers["jump"]["stats"]["xp"], maneuvers["hit-and-run"]["stats"]["xp"]) == (6, 5)


def test_the_last_house_rule_can_be_undone(tmp_path):
    project = Project(tmp_path)
    rules = "house_rules:\n  # Ours.\n  - {change: dojo/jump, set: {stats: {xp: 5}}, reason: Too cheap.}\n"
    project.write("rules-data/house-rules.yaml", rules)
    assert project.imported("Name,XP\nJump,1\n")["jump"]["stats"]["xp"] == 1
    assert project.read("house-rules.yaml") == "house_rules:\n# Ours.\n"


@pytest.mark.parametrize("format", [1, 2])
def test_a_new_game_takes_its_stats_from_the_columns(tmp_path, format):
    project = Project(tmp_path, format=format)
    project.system = "savate"
    sheet = [
        ["Technique", "Kind", "Requires", "XP", "Damage", "Reach (ft)", "Step", "Aerial", "Special"],
        ["Jab", "Punch", "Boxing: 2D", 1, "+1D", 2, "+1m", "no", "Fast"],
        ["Low Kick", "Kick", "Jab Agility 3", 2, "+2D", 3, "-2m", "yes", "2 hits"],
        ["Hook", "Punch", "Boxing: 3D, Jab", 2, "See text", 2, "+0m", "", ""],
    ]
    kick = project.imported(sheet)["low-kick"]
    expected = {"xp": 2, "damage": "+2D", "reach": "3 ft", "step": "-2 m", "aerial": True, "special": "2 hits"}
    assert (kick["stats"], kick["cost"], kick["kind"]) == (expected, 2, "kick")
    assert kick["requires"] == [{"maneuver": "jab"}, {"stat": "agility", "at_least": 3}]
    assert fightbook(tmp_path, "check", "--strict").status == 0
    assert Book(tmp_path).roll("savate/jab")["success"]
    project.imported(sheet)
    assert project.said == "0 added, 0 changed, 3 unchanged.\n"


@pytest.mark.parametrize(("system", "words"), [("dojoo", "Did you mean 'dojo'?"), ("weg", "'builds_on'")])
def test_a_slip_in_the_games_id_starts_no_game(tmp_path, system, words):
    project = Project(tmp_path)
    project.system = system
    assert words in project.refused("Name,XP\nHop,1\n")


def test_outside_a_project_the_shipped_rules_are_left_alone(tmp_path):
    (tmp_path / "moves.csv").write_text("Name,XP\nHop,1\n")
    assert "'fightbook new' makes one" in fightbook(tmp_path, "import", "moves.csv", "--system", "conkle").err


def test_other_commands_do_not_load_the_importer():
    code = "import sys, fightbook.cli.app; sys.exit('fightbook.importing' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
