"""A shipped game gains names, and a project may be using them already. Names that it has today stand in for those."""

import json

import pytest

from fightbook.api import Book
from fightbook.engine.program.rewriting import walk
from fightbook.rules.load import check, load
from fightbook.rules.problems import Report
from fightbook.rules.project import read_project
from fightbook.rules.reading.files import read_files
from fightbook.rules.shipped import SHIPPED

# Without the wild die, 1D hits difficulty 5 on two faces.
ONE_DIE = {"brawl": "1D", "foe_parry": "none", "wild_die": "off"}
ROLLS = {
    # The procedure sets `foe_blocks` and reads the input `difficulty`.
    "step-before": ("foe_blocks", "steps: [{let: foe_blocks, be: 7}, {use: attack},"),
    "step-after": ("foe_blocks", "steps: [{use: attack}, {let: foe_blocks, be: 7},"),
    "step-like-an-input": ("difficulty", "steps: [{let: difficulty, be: 7}, {use: attack},"),
    "input-like-a-step": ("foe_blocks", "inputs: {foe_blocks: {default: 7}}\nsteps: [{use: attack},"),
    "kept-value": (
        "attack",
        "steps: [{use: attack}, {repeat: 7, steps: [{let: one, be: 1}], keep: {attack: {sum: one}}},",
    ),
}


def test_each_side_reads_its_own(make_project):
    files = {
        f"rules-data/conkle/rolls/{key}.yaml": (
            f"name: {key}\n{start} {{outcome: landed, when: {name} == 7}}, {{outcome: miss}}]\n"
            f"examples: [{{set: {ONE_DIE}, dice: [5], outcome: landed, values: {{{name}: 7}}}}]"
        )
        for key, (name, start) in ROLLS.items()
    }
    book = Book(make_project(files, ["conkle"]))
    for key in ROLLS:
        assert book.odds(f"conkle/{key}", ONE_DIE)["outcomes"]["landed"] == pytest.approx(2 / 6), key


def test_the_project_still_cannot_use_one_name_twice(make_project):
    steps = "[{use: attack}, {let: attack, be: 1}, {let: attack, be: 2}, {outcome: landed}]"
    project = make_project({"rules-data/conkle/rolls/twice.yaml": f"name: Twice\nsteps: {steps}"}, ["conkle"])
    [problem] = check(project, try_odds=False).problems
    assert "'attack' is set by an earlier step" in problem.message


FOLDERS = {"maneuvers": "maneuver", "rolls": "roll", "chapters": "chapter"}
STUBS = {
    "maneuvers": {"name": "Ours", "text": "Ours.", "steps": [{"outcome": "ours"}], "outcomes": {"ours": {}}},
    "rolls": {"name": "Ours", "steps": [{"outcome": "ours"}], "outcomes": {"ours": {}}},
    "chapters": {"name": "Ours", "text": "Ours."},
    "tables": {"name": "Ours", "dice": "1d2", "rows": [{"range": "1-2", "label": "Ours"}]},
    "styles": {"name": "Ours", "maneuvers": []},
    "glossary": {"name": "Ours", "text": "Ours."},
    "procedures": {"steps": [{"outcome": "ours"}]},
}
KINDS = {**FOLDERS, "tables": "table", "styles": "style", "glossary": "term", "procedures": "procedure"}


@pytest.mark.parametrize("game", ["adnd", "conkle", "geomancy", "weg"])
def test_a_project_keeps_every_id_that_a_game_has_gained(make_project, frozen, book, game):
    then = frozen("games.json")[game]
    released = {key: ids.split() for key, ids in then["ids"].items()} | {"procedures": list(then["procedures"])}
    today = read_files(read_project(SHIPPED, Report()), Report()).systems[game].entries
    gained = {key: [each for each in today[kind] if each not in released[key]] for key, kind in KINDS.items()}
    files = {f"{key}/{each}.yaml": STUBS[key] for key in FOLDERS for each in gained[key]}
    files |= {
        f"{key}.yaml": dict.fromkeys(ids, STUBS[key]) for key, ids in gained.items() if ids and key not in FOLDERS
    }
    files |= {f"rolls/via-{each}.yaml": STUBS["rolls"] | {"steps": [{"use": each}]} for each in gained["procedures"]}
    assert files
    project = make_project({f"rules-data/{game}/{path}": json.dumps(entry) for path, entry in files.items()}, [game])

    theirs, shipped = load(project, try_odds=False).systems[game], book.systems[game]

    for key in (*gained["rolls"], *gained["tables"], *(f"via-{each}" for each in gained["procedures"])):
        assert list(theirs.programs()[key]["outcomes"]) == ["ours"], key
    own = {entry.ref for entry in theirs.entries() if entry.name == "Ours"}
    for entry in theirs.entries():
        assert entry.ref in own or not own.intersection(entry.links), entry.ref
    for key, maneuver in shipped.maneuvers.items():
        assert len(list(walk(theirs.maneuvers[key].program["steps"]))) == len(list(walk(maneuver.program["steps"])))
    assert f"{game}/roll:{theirs.fighting['order']['roll']}" not in own


def test_a_project_still_cannot_repeat_a_released_id(make_project):
    project = make_project({"rules-data/conkle/maneuvers/jump.yaml": "name: Jump\ntext: Up."}, ["conkle"])
    assert [problem.rule for problem in check(project, try_odds=False).problems] == ["duplicate-id"]


def test_a_projects_roll_may_have_the_id_of_a_gained_table(make_project):
    book = Book(make_project({"rules-data/conkle/rolls/wound-track.yaml": json.dumps(STUBS["rolls"])}, ["conkle"]))
    assert book.odds("conkle/wound-track")["outcomes"] == {"ours": 1}
