"""The names that a program written for the release could use are all still there."""

import pytest
import typer

from command_line import fightbook
from fightbook.cli.app import app
from fightbook.views.export import export

GAMES = ["adnd", "conkle", "geomancy", "weg"]
# Outcomes that a roll could reach only by a mistake in the release, as "SYSTEM/ID OUTCOME", each with the reason.
CORRECTED_OUTCOMES = {}


def missing(then, now):
    return [name for name in then.split() if name not in now]


@pytest.mark.parametrize("game", GAMES)
def test_ids_and_outcomes(book, frozen, game):
    then, now = frozen("games.json")[game], export(book)["systems"][game]
    programs = book.systems[game].programs()
    lost = [f"{kind} {name}" for kind, ids in then["ids"].items() for name in missing(ids, now[kind])]
    for key, roll in then["rolls"].items():
        lost += [f"{game}/{key} {name}" for name in missing(roll["outcomes"], programs[key]["outcomes"])]
    assert [each for each in lost if each not in CORRECTED_OUTCOMES] == []


@pytest.mark.parametrize("game", GAMES)
def test_inputs_take_what_they_took(book, frozen, game):
    then, system = frozen("games.json")[game], book.systems[game]
    lost = set()
    for key, roll in then["rolls"].items():
        specs = {spec["name"]: spec for spec in [*system.inputs, *system.programs()[key]["inputs"]]}
        for name, took in (then["inputs"] | roll.get("inputs", {})).items():
            spec = specs.get(name, {})
            takes = [spec.get("type"), *(each for each in ("or_none", "or_total") if spec.get(each))]
            takes += [option["id"] for option in spec.get("options", [])]
            owner = f"{game}/{key}" if name in roll.get("inputs", {}) else game
            lost |= {f"{owner}: {name} must stay, with {each}" for each in missing(took, takes)}
    assert sorted(lost) == []


def test_commands_keep_their_flags(frozen):
    commands = typer.main.get_command(app).commands
    for name, flags in frozen("commands.json")["flags"].items():
        assert missing(flags, [flag for each in commands[name].params for flag in each.opts]) == [], name


def has(value, path):
    """Whether a path of keys is there. A star stands for any item or id."""
    if not path:
        return True
    if path[0] == "*":
        items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
        return any(has(item, path[1:]) for item in items)
    return isinstance(value, dict) and path[0] in value and has(value[path[0]], path[1:])


def test_json_keeps_its_keys(released_project, released_book, frozen, monkeypatch):
    monkeypatch.setattr("fightbook.rules.load.load", lambda _: released_book)  # Spares `export` its own load.
    for command, then in frozen("commands.json")["json"].items():
        done = fightbook(released_project, *command.split())
        assert done.status == then["status"], f"{command}: {done.out}"
        now = done.json
        assert [key for key in then["keys"].split() if not has(now, key.split("."))] == [], command
