"""Every name that the release with fighters and fights let a project refer to. test_moves.py has the rest."""

import json
from pathlib import Path

import pytest

from fightbook.rules.load import read_files
from fightbook.rules.problems import Report
from fightbook.rules.project import read_project
from fightbook.rules.shipped import SHIPPED
from fightbook.views.export import export

CORPUS = Path(__file__).parent / "corpus-fights"
THEN = json.loads((CORPUS / "games.json").read_text("utf-8"))
# What a migration now leads elsewhere, or what was a mistake, as the test prints it, each with the reason.
MOVED = {
    **{
        f"{game} {part} wound-track": "The two wound tables are one."
        for game in ("conkle", "weg")
        for part in ("ids tables", "columns")
    },
    **{
        f"{table} {column}": "That table now has a column for each new wound."
        for table in ("conkle columns stacking-wounds", "weg columns repeated-wounds")
        for column in ("new", "blow", "becomes")
    },
}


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
        "rolls": {
            key: {
                "outcomes": roll["outcomes"],
                "inputs": inputs | {spec["name"]: takes(spec) for spec in roll["inputs"]},
            }
            for key, roll in system.programs().items()
        },
    }
    then = {key: names for key, names in THEN[game].items() if key != "procedures"}
    assert [each for each in lost(then, now, game) if each not in MOVED] == []
