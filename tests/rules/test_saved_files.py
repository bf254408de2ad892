"""Files as people save and type them give the clean file's rulebook, or a message that names the cause."""

import unicodedata

import pytest

from fightbook.rules.load import check, load
from fightbook.rules.party import read_party
from fightbook.rules.problems import RulesError
from fightbook.views.export import export
from tiny_game import FILES, loaded, problems, problems_in, write

KICK, JUMP, TABLES = "maneuvers/axe-kick.yaml", "maneuvers/jump.yaml", "tables.yaml"
ACCENTED = FILES | {JUMP: FILES[JUMP].replace("You leave the ground.", "Sauté, 跳躍, прыжок, قفزة, 🥋.")}


def meaning(book):
    return export(book), book.systems["dojo"].programs()


@pytest.fixture(scope="module")
def clean():
    return meaning(loaded())


@pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: text.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(lambda text: text.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(lambda text: text.replace("\n", "\r").encode(), id="CR"),
        pytest.param(lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"), id="UTF-16 LE"),
        pytest.param(lambda text: ("\ufeff" + text).encode("utf-16-be"), id="UTF-16 BE"),
        pytest.param(lambda text: text.encode("utf-16-le"), id="UTF-16 without a mark"),
        pytest.param(lambda text: unicodedata.normalize("NFD", text).encode(), id="decomposed accents"),
        pytest.param(lambda text: f"%YAML 1.1\n---\n{text}...\n".encode(), id="document markers"),
        pytest.param(lambda text: text.replace("\n", "  \n").rstrip().encode(), id="trailing spaces"),
        pytest.param(lambda text: text.replace("  ", "\xa0\xa0").replace("name: ", "name:\xa0").encode(), id="NBSP"),
        pytest.param(lambda text: f"# Mine\nformat: 1\n{text}".encode(), id="comment and version"),
    ],
)
def test_however_it_is_saved(save):
    book = loaded({name: save(text) for name, text in ACCENTED.items()})
    assert meaning(book) == meaning(loaded(ACCENTED))
    assert book.systems["dojo"].maneuvers["jump"].text == "Sauté, 跳躍, прыжок, قفزة, 🥋."


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (KICK, "[jump]", "[Jump]"),
        (KICK, "[jump]", "JUMP"),
        (KICK, "[jump]", "\n- Maneuver: jump"),
        (KICK, "name:", "Name:"),
        (KICK, "kind: kick", "KIND: Kicks"),
        (KICK, "{xp: 3, damage: +1D, belt: brown}", "{XP: '3', Damage: + 1d6, Belt: Brown, Loud: No}"),
        (KICK, "belt: brown", "belt: brown, loud: false"),
        (KICK, "xp: 3", "xp: 3.0"),
        (KICK, "[aerial]", "Aerial"),
        (KICK, "tags:", "summary:\nfree: no\ntags:"),
        (KICK, "{xp: 3,", "{<<: {xp: 3, damage: +9D},"),
        ("styles.yaml", "axe-kick]", "Axe Kick]"),
        ("styles.yaml", "crane:", "Crane:"),
        (TABLES, "1-4", "1–4"),
        (TABLES, "1-4", "1 to 4"),
        ("procedures.yaml", "attack.margin < 0", "Attack.Margin < 0"),
        ("system.yaml", "success: no", "success: False"),
        ("system.yaml", "use: attack", "use: Attack"),
    ],
)
def test_however_it_is_typed(clean, file, old, new):
    assert meaning(loaded({}, (file, old, new))) == clean


def test_anchors_and_merge_keys():
    rows = "{name: Limb, dice: 1d2, rows: &rows [{range: 1, label: Leg}, {range: 2, label: Arm}]}"
    text = f"limb: &limb {rows}\nother: {{<<: *limb, name: Other}}\nthird: {{name: Third, dice: 1d2, rows: *rows}}"
    tables = loaded({TABLES: text}).systems["dojo"].tables
    assert [table.name for table in tables.values()] == ["Limb", "Other", "Third"]
    assert {table.rows for table in tables.values()} == {(("1", "Leg"), ("2", "Arm"))}


@pytest.mark.parametrize("value", ["+1", "no", "4-8", "007", "1e3", "1:30", "2024-13-45", "0x1F", "=", "on"])
def test_a_value_that_yaml_would_convert_stays_as_typed(value):
    assert loaded({}, (JUMP, "name: Jump", f"name: {value}")).systems["dojo"].maneuvers["jump"].name == value


@pytest.mark.parametrize(("typed", "shown"), [("+1", "+1"), ("−2", "−2"), ("–2", "−2"), ("-2", "−2")])
def test_a_sign_is_kept(typed, shown):
    book = loaded(
        {}, ("system.yaml", "stats:", "stats:\n  reach: {type: number}"), (JUMP, "xp:", f"reach: {typed}, xp:")
    )
    assert book.systems["dojo"].maneuvers["jump"].stats["reach"].shown == shown


@pytest.mark.parametrize(
    "name",
    [
        "maneuvers/axe-kick.yml",
        "maneuvers/Axe Kick.YAML",
        "Maneuvers/axe_kick.yaml",
        "maneuvers/my kicks/axe-kick.yaml",
    ],
)
def test_however_the_file_is_named(clean, name):
    assert meaning(loaded({KICK: None, name: FILES[KICK]})) == clean


def test_spaces_and_other_scripts_in_paths(tmp_path):
    project = write(
        tmp_path / "Mes règles (copy 2)" / "道場", {"maneuvers/Coup Fouetté 蹴り.yaml": "name: Fouetté\ntext: x"}
    )
    assert load(project).systems["dojo"].maneuvers["coup-fouetté-蹴り"].name == "Fouetté"


def test_litter_is_passed_over(clean):
    names = [".DS_Store", "._jump.yaml", "jump.yaml~", ".jump.yaml.swp", "#jump.yaml#", "~$jump.yaml", "Thumbs.db"]
    names += ["desktop.ini", "jump.yaml.bak", "jump.yaml.orig", "__MACOSX/jump.yaml", ".git/x.yaml", "README.md"]
    litter = {f"{folder}{name}": b"\x00\xff" for name in names for folder in ("", "maneuvers/", "../")}
    litter["../pictures/map.png"] = b"x"
    assert problems(litter) == []
    assert meaning(loaded(litter)) == clean


@pytest.mark.parametrize(
    ("name", "cure"),
    [
        ("maneuvers/sweep.yaml.txt", "end in .yaml or .yml"),
        ("maneuvers/sweep", "end in .yaml or .yml"),
        ("manoeuvres/sweep.yaml", "Did you mean 'maneuvers'?"),
        ("style.yaml", "Did you mean 'styles.yaml'?"),
        ("../sweep.yaml", "Rules go in a system's folder"),
        ("../../house-rules.yaml", "Move it into rules-data."),
        ("../../rules_data/dojo/system.yaml", "Rename it to rules-data."),
    ],
)
def test_nothing_else_is_skipped_in_silence(name, cure):
    [problem] = problems({name: "name: Sweep\ntext: Low."})
    assert ":1:1: warning [skipped-file]" in problem
    assert cure in problem


def test_a_folder_without_a_system_says_what_it_needs():
    [problem] = problems({"../judo/maneuvers/sweep.yaml": "name: Sweep\ntext: Low."})
    assert problem.startswith("judo:1:1: error [no-system]")
    assert "builds_on" in problem


def test_check_counts_what_it_loaded(tmp_path):
    checked = check(write(tmp_path))
    assert checked.files == len(FILES)
    loaded_some = {what: count for what, count in checked.counts.items() if count}
    assert loaded_some == {"system": 1, "maneuver": 2, "table": 1, "style": 1, "term": 1, "procedure": 1}


@pytest.mark.parametrize(
    ("content", "place", "cause", "cure"),
    [
        ("name: Jump\nstats:\n\txp: 1\ntext: Up.", "3:1", "A tab", "needs spaces"),
        ("name: Jump\ntext: Sauté.".encode("cp1252"), "2:11", "Windows-1252", "Save it as UTF-8"),
        ("name: Jump\ntext: Up\x07.", "2:9", "invisible character U+0007", "Delete it"),
        (
            "name: Jump\ntext: Up.\nsteps: [{let: a, be: max(0, difficulty)}, {outcome: hit}]",
            "3:29",
            "a comma ends the value",
            'be: "max(0, difficulty)"',
        ),
        ("name: Jump\ntext: Up.\nstats: {belt: white, xp:1}", "3:22", "not valid YAML", "space after its colon"),
        ("name:Jump\ntext: Up.", "1:5", "not valid YAML", "space after its colon"),
        ("name: Jump\ntext: Up: high.", "2:9", "not valid YAML", "needs quotes"),
        ("name: Jump\ntext: [[prone]] foes can't.", "2:17", "not valid YAML", "quote text that starts with '['"),
        ("name: Jump\ntext: [[prone]]", "2:7", "must be text", "needs quotes"),
        ("name: Jump\ntext: *Very* high.", "2:7", "No anchor", "quotes"),
        ("name: Jump #2\ntext: Up.", "1:7", "starts a comment", 'in quotes: "Jump #2"'),
        ("name: Jump\ntext: Roll the # of dice shown.", "2:7", "starts a comment", '"Roll the # of dice shown."'),
        ("name: Jump\ntext: Up.\ninputs: {n: {label: # of feet}}\n", "3:21", "hides the closing bracket", "in quotes"),
        ("name: &Cross Counter\ntext: Up.", "1:7", "YAML anchor", 'in quotes: "&Cross Counter"'),
        ("name: Jump\ntext: Up.\n\nAnd then down.\n", "4:1", "has no key", "indent all of that text alike"),
        ("name: Jump\ntext: |\n  Up.\n\nAnd then down.", "5:1", "has no key", "indent all of that text alike"),
        ("name: Jump\ntext: |\n  Either:\n- up\n- down", "4:1", "has no key", "indent all of that text alike"),
        ("name: Jump\ntext: Up.\n\nSpecial: you land.", "4:1", "Unknown key", "indent all of that text alike"),
        ("name: Jump\ntext: | Up high.", "2:9", "not valid YAML", "start the text on the next line"),
        ('name: Jump\ntext: "Up \\ down \\q."', "2:19", "not valid YAML", "use single quotes"),
        ("name: Jump\ntext: Up.\naliases: Hop, Skip", "3:10", "list", "[Hop, Skip]"),
        ("name: Jump\ntext: Up.\n---\nname: Hop", "4:1", "second document", "its own file"),
        ("```yaml\nname: Jump\ntext: Up.\n```", "1:1", "Markdown", "Delete the ``` lines"),
        ("name: !!python/name:os.system Jump\ntext: Up.", "1:7", "YAML tag", "quote it"),
        ("format: 3\nname: Jump\nnew_key: [1]", "1:9", "format 3, newer than the 2", "Upgrade Fightbook"),
        ("format: one\nname: Jump", "1:9", "version number", "such as 2"),
    ],
)
def test_the_message_names_the_cause_and_the_cure(content, place, cause, cure):
    [problem] = [each for each in problems({JUMP: content}) if ": error" in each and "missing-key" not in each]
    assert problem.startswith(f"{JUMP}:{place}: error")
    assert cause in problem
    assert cure in problem


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ("You leave the ground.", "Leap the # shown on the die.", "Leap the # shown on the die."),
        ("You leave the ground.", "Leap, as in #jumping.", "Leap, as in #jumping."),
        ("name: Jump", "name: Jump # 2", "Jump # 2"),
        ("You leave the ground.", "&c you leave.", "&c you leave."),
    ],
)
def test_words_that_yaml_may_have_dropped_get_a_warning(old, new, meant):
    [problem] = problems({}, (JUMP, old, new))
    assert "warning [yaml]" in problem
    assert f'in quotes: "{meant}"' in problem


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: Jump", "name: Jump # my favourite"),
        ("ground.", "ground. # check this"),
        ("ground.", "ground  # check this"),
        ("white}", "white} # of the old belts"),
    ],
)
def test_a_real_comment_gets_none(old, new):
    assert problems({}, (JUMP, old, new)) == []


@pytest.mark.parametrize(
    ("settings", "line", "cure"),
    [
        ("extra:\n  paper: letter", 3, "under 'extra:' and then 'fightbook:'"),
        ("extra:\n  fightbook:\n  builds-on: [weg]", 4, "under 'extra:' and then 'fightbook:'"),
        ("Paper: letter", 2, "under 'extra:' and then 'fightbook:'"),
        ("plugins:\n  - fightbook:\n      paper: letter", 4, "under 'extra:' and then 'fightbook:'"),
        ("fightbook:\n  paper: letter", 2, "Indent it under 'extra:'"),
        ("extra:\n  Fightbook: {paper: letter}", 3, "Did you mean 'fightbook'?"),
        ("extra:\n  figthbook: {paper: letter}", 3, "Did you mean 'fightbook'?"),
        ("extras:\n  fightbook: {paper: letter}", 2, "Did you mean 'extra'?"),
        ("site-url: https://example.org/", 2, "Did you mean 'site_url'?"),
        ("extra:\n\xa0\xa0fightbook: {paper: letter}", 3, "no-break space"),
        ("docs_dir: contents", 2, "Did you mean 'content'?"),
        ("docs_dir: content\n---\n", 3, "Remove the '---'"),
    ],
)
def test_a_setting_that_would_do_nothing_gets_a_warning(tmp_path, settings, line, cure):
    (write(tmp_path) / "mkdocs.yml").write_text(f"site_name: Dojo\n{settings}", "utf-8")
    (tmp_path / "content").mkdir()
    [problem] = problems_in(tmp_path)
    assert problem.startswith(f"mkdocs.yml:{line}:")
    assert ": warning [" in problem
    assert cure in problem


def test_the_other_settings_of_mkdocs_get_none(tmp_path):
    settings = "docs_dir: content\nsite_dir: out\nextra_css: [a.css]\nsite_author: Me\nextra: {version: 2}"
    (write(tmp_path) / "mkdocs.yml").write_text(f"---\nsite_name: Dojo\n{settings}")
    assert problems_in(tmp_path) == []


@pytest.mark.parametrize("name", [*FILES, "house-rules.yaml", "chapters/start.yaml"])
def test_every_kind_of_file_refuses_a_newer_format(name):
    [problem] = problems({name: "format: 3\n" + FILES.get(name, "")})
    assert problem.startswith(f"{name}:1:9: error [format]")


def test_a_party_file_refuses_a_newer_format(tmp_path):
    (tmp_path / "party.yaml").write_text("format: 3\ncharacters: [{name: Mei, system: dojo}]")
    with pytest.raises(RulesError, match=r"party.yaml:1:9: error \[format\]"):
        read_party(tmp_path / "party.yaml", loaded())


def test_an_ambiguous_name_lists_the_ids():
    twin = "name: {}\naliases: [Hop]\ntext: Up."
    files = {"maneuvers/a.yaml": twin.format("A"), "maneuvers/b.yaml": twin.format("B")}
    [problem] = problems(files, (KICK, "[jump]", "[Hop]"))
    assert "fits a and b; use one of those ids" in problem


def test_a_link_to_a_file_that_is_gone(tmp_path):
    (write(tmp_path) / "rules-data/dojo/maneuvers/sweep.yaml").symlink_to("gone.yaml")
    [problem] = problems_in(tmp_path)
    assert problem.startswith("maneuvers/sweep.yaml:1:1: error [outside-project]")
