"""Every name and path that the release with fighters and fights let a project refer to."""

import csv
import json
from collections import defaultdict
from pathlib import Path

import pytest

from fightbook.engine.names import fold
from fightbook.rules.catalog import UnknownError
from fightbook.rules.house_rules.edits import Edit, Editor
from fightbook.rules.house_rules.released_paths import ReleasedPaths
from fightbook.rules.problems import Place, Report
from fightbook.rules.project import read_project
from fightbook.rules.reading.files import read_files
from fightbook.rules.reading.yaml_reader import read_yaml
from fightbook.rules.shipped import SHIPPED
from fightbook.views.export import export

CORPUS = Path(__file__).parent / "corpus-fights"
THEN = json.loads((CORPUS / "games.json").read_text("utf-8"))
# What a migration now leads elsewhere, or what was a mistake, as the test prints it, each with the reason.
MOVED = {}


@pytest.fixture(scope="module")
def files():
    return read_files(read_project(SHIPPED, Report()), Report()).systems


def takes(spec):
    flags = [each for each in ("or_none", "or_total") if spec.get(each)]
    return [spec["type"], *flags, *(option["id"] for option in spec.get("options", []))]


def condition_takes(condition):
    values = ["fighter"] if condition["holds_fighter"] else takes(condition["field"])
    return ["worked-out", *values] if condition["worked_out"] else ["worked-out", "set", *values]


def lost(then, now, trail):
    """Text in `then` is a list of names, all of which `now` must have."""
    if isinstance(then, str):
        return [f"{trail} {name}" for name in then.split() if name not in now]
    return [
        each
        for key in then
        for each in (lost(then[key], now[key], f"{trail} {key}") if key in now else [f"{trail} {key}"])
    ]


@pytest.mark.parametrize("game", THEN)
def test_names_are_still_there(book, files, game):
    system, entries, node = book.systems[game], files[game].entries, files[game].system.node
    inputs = {spec["name"]: takes(spec) for spec in system.inputs}
    now = {
        "ids": export(book)["systems"][game],
        "foes": [foe["id"] for foe in system.foes],
        "inputs": inputs,
        "outcomes": node["outcomes"],
        "stats": system.stats,
        "kinds": system.kinds,
        "conditions": {name: condition_takes(each) for name, each in system.fighting["conditions"].items()},
        "actions": system.fighting["actions"],
        "columns": {key: source.node.get("columns") or {} for key, source in entries["table"].items()},
        "procedures": {key: source.node.get("parameters") or {} for key, source in entries["procedure"].items()},
        "rolls": {
            key: {
                "outcomes": roll["outcomes"],
                "inputs": inputs | {spec["name"]: takes(spec) for spec in roll["inputs"]},
            }
            for key, roll in system.programs().items()
        },
    }
    assert [each for each in lost(THEN[game], now, game) if each not in MOVED] == []


def route_of(paths, node, path):
    """Where a house rule's `set` lands."""
    try:
        edit = paths.followed(Edit("set", path, "1", Place("a house rule")), node)
        if edit is None:
            return None
        editor = Editor(edit, fold)
        editor.applied(node)
    except UnknownError:
        return None
    return editor.route


@pytest.mark.parametrize("game", THEN)
def test_each_list_item_is_found_by_all_its_names_and_positions(files, game):
    by_entry = defaultdict(list)
    with (CORPUS / "paths.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            system_id, _, ref = row["entry"].partition("/")
            if system_id == game:
                by_entry[ref].append(row)
    system, faults = files[game], []
    lists = read_yaml(system.released_paths, Report())
    for ref, rows in by_entry.items():
        category, _, entry_id = ref.partition(":")
        source = system.entries[category].get(entry_id) if ref else system.system
        if source is None:
            faults.append(rows[0]["entry"])
            continue
        paths = ReleasedPaths(lists.get(ref or "system"), source.node, fold)
        for row in rows:
            outer = row["path"].split(".")[:-1]
            routes = {route_of(paths, source.node, (*outer, name)) for name in row["spellings"].split("|")}
            if None in routes or len(routes) > 1:
                faults.append(f"{row['entry']} {row['path']}")
    assert [each for each in faults if each not in MOVED] == []
