"""A shipped game gains names, and a project of format 1 may be using them already."""

import json
import shutil
from functools import partial

import pytest

from fightbook.api import Book
from fightbook.engine.program.rewriting import walk
from fightbook.rules.load import check, load, read_files
from fightbook.rules.problems import Report
from fightbook.rules.project import read_project
from fightbook.rules.shipped import SHIPPED

# Without the wild die, 1D hits difficulty 5 on two faces.
ONE_DIE = {"brawl": "1D", "foe_parry": "none", "wild_die": "off"}
ROLLS = {
    # The procedure sets `foe_blocks` and reads the input `difficulty`.
    "step-before": ("foe_blocks", "steps: [{let: foe_blocks, be: 7}, {use: attack},"),
    "step-after": ("foe_blocks", "steps: [{use: attack}, {let: foe_blocks, be: 7},"),
    "step-like-an-input": ("difficulty", "steps: [{let: difficulty, be: 7}, {use: attack},"),
    "input-like-a-step": ("foe_blocks", "inputs: {foe_blocks: {default: 7}}\nsteps: [{use: attack},"),
    "in-a-procedure": ("x_foe_blocks", "steps: [{use: seven, as: x}, {use: attack, as: x},"),
    "kept-value": (
        "attack",
        "steps: [{use: attack}, {repeat: 7, steps: [{let: one, be: 1}], keep: {attack: {sum: one}}},",
    ),
}
ENDS = "outcomes: {ours: {success: yes}}\n"


@pytest.fixture(scope="module")
def shipped_files():
    return read_files(read_project(SHIPPED, Report()), Report()).systems


@pytest.fixture
def old_project(make_project):
    return partial(make_project, format=1)


def test_each_side_reads_its_own(old_project):
    files = {
        f"rules-data/conkle/rolls/{key}.yaml": (
            f"name: {key}\n{start} {{outcome: landed, when: {name} == 7}}, {{outcome: miss}}]\n"
            f"examples: [{{set: {ONE_DIE}, dice: [5], outcome: landed, values: {{{name}: 7}}}}]"
        )
        for key, (name, start) in ROLLS.items()
    }
    files["rules-data/conkle/procedures.yaml"] = "seven: {gives: [foe_blocks], steps: [{let: foe_blocks, be: 7}]}"
    book = Book(old_project(files, ["conkle"]))
    for key in ROLLS:
        assert book.odds(f"conkle/{key}", ONE_DIE)["outcomes"]["landed"] == pytest.approx(2 / 6), key


def test_a_name_means_the_games_until_the_project_sets_it_and_stays_where_nothing_clashes(old_project):
    files = {
        "rules-data/conkle/rolls/both.yaml": "name: Both\nsteps: [{use: attack}, {let: early, be: attack},"
        " {let: attack, be: attack + 100}, {let: late, be: attack}, {outcome: landed}]",
        "rules-data/conkle/rolls/alone.yaml": "name: Alone\nsteps: [{let: attack, be: 3}, {outcome: landed}]",
    }
    book = Book(old_project(files, ["conkle"]))
    values = book.roll("conkle/both", ONE_DIE, dice=[5])["values"]
    assert (values["early"], values["late"]) == (5, 105)
    assert book.roll("conkle/alone")["values"]["attack"] == 3


def test_the_project_still_cannot_use_one_name_twice(old_project):
    steps = "[{use: attack}, {let: mine, be: 1}, {let: mine, be: 2}, {outcome: landed}]"
    project = old_project({"rules-data/conkle/rolls/twice.yaml": f"name: Twice\nsteps: {steps}"}, ["conkle"])
    [problem] = check(project, try_odds=False).problems
    assert "'mine' is set by an earlier step" in problem.message


@pytest.mark.parametrize(
    ("keys", "formula", "expected"),
    [
        ("inputs: {level: {label: Dungeon level, default: 5}}", "be: level", 5),
        ("", "be: 5, modifiers: [{add: 1, each: Level}]", 5),
        ("inputs: {level: {default: 5}}", "be: level", 9),  # A change to the game's input, which the fighter fills.
    ],
)
def test_an_own_input_stays_apart_from_one_that_the_game_gained(old_project, keys, formula, expected):
    roll = f"name: Trap\n{keys}\n{ENDS}steps: [{{let: depth, {formula}}}, {{outcome: ours}}]"
    party = "characters: [{name: Ann, system: adnd, stats: {level: 9}}]"
    project = old_project({"rules-data/adnd/rolls/trap.yaml": roll, "party.yaml": party}, ["adnd"])
    assert Book(project).roll("adnd/trap", party=project / "party.yaml", by="Ann")["values"]["depth"] == expected


def test_a_name_that_is_not_given_gets_one_answer_in_a_game_and_its_copy(make_project, shipped_files):
    def rules(game, name, **settings):
        roll = f"name: Peek\n{ENDS}steps: [{{use: mine}}, {{let: seen, be: {name}}}, {{outcome: ours}}]"
        project = make_project({f"rules-data/{game}/rolls/peek.yaml": roll.replace("mine", used)}, **settings)
        if game == "copy":
            shutil.copytree(SHIPPED / "rules-data/weg", project / "rules-data/copy", dirs_exist_ok=True)
        return [problem.message for problem in check(project, try_odds=False, only=game).problems]

    procedures = shipped_files["weg"].entries["procedure"]
    used, name = next(
        (key, step["let"])
        for key, source in procedures.items()
        if "gives" in source.node and "required" not in source.node.get("parameters", {}).values()
        for step in source.node["steps"]
        if "let" in step and step["let"] not in source.node["gives"]
    )
    refused = [message for message in rules("weg", name, builds_on=["weg"]) if "doesn't give it" in message]
    assert refused
    assert set(refused) <= set(rules("copy", name))
    assert not set(refused) & {*rules("weg", f"inner_{name}", builds_on=["weg"]), *rules("copy", f"inner_{name}")}
    assert not set(refused) & set(rules("weg", name, builds_on=["weg"], format=1))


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
def test_a_projects_entry_stands_beside_each_that_a_game_has_gained(old_project, frozen, book, shipped_files, game):
    then = frozen("games.json")[game]
    released = {key: ids.split() for key, ids in then["ids"].items()} | {"procedures": list(then["procedures"])}
    today = shipped_files[game].entries
    gained = {key: [each for each in today[kind] if each not in released[key]] for key, kind in KINDS.items()}
    files = {f"{key}/{each}.yaml": STUBS[key] for key in FOLDERS for each in gained[key]}
    files |= {
        f"{key}.yaml": dict.fromkeys(ids, STUBS[key]) for key, ids in gained.items() if ids and key not in FOLDERS
    }
    files |= {f"rolls/via-{each}.yaml": STUBS["rolls"] | {"steps": [{"use": each}]} for each in gained["procedures"]}
    assert files
    project = old_project({f"rules-data/{game}/{path}": json.dumps(entry) for path, entry in files.items()}, [game])

    theirs, shipped = load(project, try_odds=False).systems[game], book.systems[game]

    ids = [f"{each}-own" for each in (*gained["rolls"], *gained["tables"])]
    for key in (*ids, *(f"via-{each}" for each in gained["procedures"])):
        assert list(theirs.programs()[key]["outcomes"]) == ["ours"], key
    own = {entry.ref for entry in theirs.entries() if entry.name == "Ours"}
    for entry in theirs.entries():
        assert entry.ref in own or not own.intersection(entry.links), entry.ref
    for key, program in shipped.programs().items():
        assert len(list(walk(theirs.programs()[key]["steps"]))) == len(list(walk(program["steps"])))
    assert f"{game}/roll:{theirs.fighting['order']['roll']}" not in own


def test_links_and_house_rules_follow_the_entry_that_they_meant(old_project):
    files = {
        "rules-data/weg/rolls/initiative.yaml": json.dumps(STUBS["rolls"]),
        "rules-data/weg/glossary.yaml": "pace: {name: pace, text: 'See [[initiative]] and [[initiative-weg|theirs]].'}",
        "rules-data/house-rules.yaml": "- {change: weg/initiative, set: {name: Mine}, reason: So.}\n"
        "- {change: weg/roll:initiative-weg, set: {name: Theirs}, reason: So.}",
    }
    game = load(old_project(files, ["weg"]), try_odds=False).systems["weg"]
    assert (game.rolls["initiative-own"].name, game.rolls["initiative"].name) == ("Mine", "Theirs")
    assert game.terms["pace"].text == "See [[initiative-own]] and [[initiative|theirs]]."


@pytest.mark.parametrize(("format", "path"), [(1, "maneuvers/jump"), (2, "chapters/example-fight")])
def test_a_project_cannot_repeat_an_id_that_the_game_had_when_it_was_written(make_project, format, path):
    project = make_project({f"rules-data/conkle/{path}.yaml": "name: Jump\ntext: Up."}, ["conkle"], format)
    assert [problem.rule for problem in check(project, try_odds=False).problems] == ["duplicate-id"]


@pytest.mark.parametrize(("game", "table"), [("weg", "repeated-wounds"), ("conkle", "stacking-wounds")])
def test_rolls_follow_the_printed_wound_table(old_project, game, table):
    step = {"let": "now", "be": "look_up('wound-track', 'wounded', 'wounded')"}
    roll = f"name: Again\n{ENDS}steps: [{json.dumps(step)}, {{outcome: ours}}]"
    rule = f"- {{change: {game}/table:{table}, set: {{rows.wounded.becomes: Incapacitated (out cold)}}, reason: Grim.}}"
    project = old_project({f"rules-data/{game}/rolls/again.yaml": roll, "rules-data/house-rules.yaml": rule}, [game])
    assert Book(project).roll(f"{game}/again")["values"]["now"] == "incapacitated"
