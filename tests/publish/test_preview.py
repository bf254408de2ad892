"""What `serve` gives after each edit is what a fresh build gives, byte for byte."""

import shutil
from io import BytesIO

import pytest
from PIL import Image

from fightbook.publish.build.mkdocs_adapter.building import build_into
from fightbook.publish.build.output import files_in
from fightbook.publish.build.preview import Preview
from fightbook.publish.site.assembly import assemble
from fightbook.rules.compile.rolls.programs import Programs
from fightbook.rules.load import load
from fightbook.rules.problems import FightbookError
from fightbook.rules.project import find_project

SYSTEM = """
name: Yard
learning: {unit: XP, cost: stats.xp}
stats: {xp: {type: number}}
inputs: {skill: {type: number, default: 2, whose: you}}
outcomes: {hit: {label: Hit, success: yes}, miss: {label: Miss}}
steps: [{use: blow}]
"""
PROCEDURES = """
blow:
  standard: {text: Most blows go so.}
  steps:
    - {roll: attack, dice: 1d6 + skill}
    - {id: lands, outcome: hit, when: attack >= 5}
    - {outcome: miss}
"""
CONFIG = "site_name: Yard\nplugins: [fightbook]\nnav: [index.md, notes.md, yard/jab.md]\n"
HOUSE_RULES = "rules-data/house-rules.yaml"
JAB, HOOK, KICK = (f"rules-data/yard/maneuvers/{name}.yaml" for name in ("jab", "hook", "kick"))
FILES = {
    "mkdocs.yml": CONFIG,
    "content/notes.md": "# Notes\n\nStart with [this](yard/jab.md).",
    "rules-data/yard/system.yaml": SYSTEM,
    "rules-data/yard/procedures.yaml": PROCEDURES,
    "rules-data/yard/styles.yaml": "boxing: {name: Boxing, text: Fists., maneuvers: [jab, hook]}",
    JAB: "name: Jab\ntext: Quick.\nstats: {xp: 1}\ntags: [move/punch]",
    HOOK: "name: Hook\ntext: Slower than a [[jab]].\nstats: {xp: 2}",
    KICK: "name: Kick\ntext: Long.\nstats: {xp: 3}\nrequires: [hook]",
    "rules-data/pit/system.yaml": "name: Pit\noutcomes: {done: {label: Done}}\nsteps: [{outcome: done}]",
    "rules-data/pit/maneuvers/poke.yaml": "name: Poke\ntext: Like a [[yard/jab]].\ntags: [move/punch]",
}
HARDER = "- change: yard/procedure:blow\n  set: {steps.lands.when: attack >= 7}\n  reason: Too easy."
FEINT = FILES[HOOK] + "\nsteps: [{id: fooled, outcome: hit, when: skill >= 99}, {outcome: miss}]"
QUOTE = "A hook needs {@hook.fooled.when.1}."
# Each with a page that it reaches, and what that page then says.
EDITS = [
    ({JAB: FILES[JAB].replace("Quick", "Very quick")}, "yard/jab.html", "Very quick"),
    ({JAB: FILES[JAB].replace("Jab", "Flick")}, "pit/poke.html", "Flick"),
    ({HOOK: FILES[HOOK] + "\nrequires: [jab]"}, "yard/kick.html", "6 XP"),
    ({HOUSE_RULES: HARDER}, "yard/kick.html", "Too easy."),
    ({KICK: FILES[KICK].replace("3", "5")}, "yard/kick.html", "8 XP"),
    ({"rules-data/yard/maneuvers/stamp.yaml": "name: Stamp\ntext: Down.\nrequires: [kick]"}, "yard/kick.html", "Stamp"),
    ({HOUSE_RULES: "- ban: yard/stamp\n  reason: Too rough."}, "house-rules.html", "Too rough."),
    ({HOUSE_RULES: None, "rules-data/yard/maneuvers/stamp.yaml": None, KICK: None}, "yard/hook.html", "Slower"),
    ({"rules-data/yard/procedures.yaml": PROCEDURES.replace(">= 5", ">= 8")}, "yard/jab.html", "17%"),
    ({HOOK: FEINT.replace("99", "4"), JAB: FILES[JAB].replace("Quick.", QUOTE)}, "yard/jab.html", "needs 4"),
    ({HOOK: FEINT.replace("99", "6")}, "yard/jab.html", "needs 6"),
    ({"content/notes.md": "# Remarks"}, "yard/hook.html", "Remarks"),
]


def save(project, files):
    for name, text in files.items():
        (project / name).unlink() if text is None else (project / name).write_text(text, "utf-8")


def started(project, scratch):
    preview = Preview(find_project(project), scratch)
    preview.rebuild()
    return preview


def served(preview, path):
    file = preview.folder_with(path) / path
    return file.read_bytes() if file.is_file() else None


def assert_same_as_a_fresh_build(preview, project, folder, gone=()):
    shutil.rmtree(folder, ignore_errors=True)
    build_into(assemble(load(project)), folder)
    paths = sorted(files_in(folder), key=lambda path: not path.endswith(".html"))
    assert [path for path in paths if served(preview, path) != (folder / path).read_bytes()] == []
    assert [path for path in set(gone) - set(paths) if served(preview, path) is not None] == []
    return paths


def test_every_file_is_that_of_a_fresh_build_after_each_edit(make_project, tmp_path):
    project = make_project(FILES)
    preview, paths = started(project, tmp_path), []
    for files, page, words in EDITS:
        save(project, files)
        preview.rebuild()
        assert words in served(preview, page).decode()
        paths = assert_same_as_a_fresh_build(preview, project, tmp_path / "fresh", paths)


def test_so_it_is_in_a_project_that_adds_to_a_shipped_game(make_project, tmp_path):
    own = "rules-data/weg/maneuvers/toe-stamp.yaml"
    text = "name: Toe Stamp\ntext: First.\nsteps: [{outcome: done}]\noutcomes: {done: {label: Done}}"
    ties = "- {change: 'weg/input:ties', set: {default: defender}, reason: Fairer.}"
    project = make_project({own: text, HOUSE_RULES: ties}, ["weg"])
    preview = started(project, tmp_path)
    save(project, {own: text.replace("First", "Second")})
    preview.rebuild()
    assert_same_as_a_fresh_build(preview, project, tmp_path / "fresh")


def test_an_edit_compiles_only_its_own_maneuver(make_project, tmp_path, monkeypatch):
    project = make_project(FILES)
    preview, compiled, compile_one = started(project, tmp_path), [], Programs.compile

    def noting(programs, key, *rest, **options):
        compiled.append(key)
        return compile_one(programs, key, *rest, **options)

    monkeypatch.setattr(Programs, "compile", noting)
    save(project, {JAB: FILES[JAB].replace("Quick", "Very quick")})
    preview.rebuild()
    assert compiled == ["jab"]


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ({JAB: None}, "pit/maneuvers/poke.yaml:2:"),
        ({"rules-data/yard/stance.png": None}, "kick.yaml:2:"),
        ({HOOK: FILES[HOOK] + "\nrequires: [kick]"}, "circle"),
    ],
)
def test_a_fault_that_an_edit_causes_in_another_file_is_found_each_time(make_project, tmp_path, edit, said):
    Image.new("RGB", (4, 4)).save(picture := BytesIO(), "PNG")
    pictured = FILES[KICK].replace("Long.", "'![Stance](stance.png)'")
    project = make_project({**FILES, KICK: pictured, "rules-data/yard/stance.png": picture.getvalue()})
    preview = started(project, tmp_path)
    save(project, edit)
    for _ in range(2):
        with pytest.raises(FightbookError, match=said):
            preview.rebuild()


def test_a_hook_sees_every_page(make_project, tmp_path):
    hook = (
        "seen = []\n"
        "def on_page_content(html, page, **_): seen.append(page.url)\n"
        "def on_pre_build(**_): seen.clear()\n"
        "def on_post_page(html, **_): return f'{html}{len(seen)} pages'"
    )
    project = make_project({**FILES, "mkdocs.yml": CONFIG + "hooks: [count.py]", "count.py": hook})
    assert_same_as_a_fresh_build(started(project, tmp_path), project, tmp_path / "fresh")


def test_a_page_whose_template_is_faulty_says_so(make_project, tmp_path):
    project = make_project({**FILES, "templates/site/style.html.j2": "{{ nothing }}"})
    preview = started(project, tmp_path)
    assert b"style.html.j2:1:1: error [template]" in served(preview, "yard/styles/boxing.html")
    assert b"Quick." in served(preview, "yard/jab.html")
