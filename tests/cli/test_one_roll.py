"""`roll` and `odds` compile only the roll that is asked for, and a roll may be past the limit on exact odds."""

import json

import pytest

from command_line import fightbook
from fightbook.rules.load import load_for_roll
from tiny_game import write


@pytest.mark.parametrize("address", ["conkle/Heavy Strike", "weg/parry-or-dodge", "geomancy/scatter"])
def test_the_roll_is_the_one_that_the_whole_book_has(book, address):
    game, _, name = address.partition("/")
    key = name.lower().replace(" ", "-")
    alone = load_for_roll(book.project.root, address).systems[game].programs()[key]
    assert all(alone[part] == book.systems[game].programs()[key][part] for part in alone)


@pytest.mark.parametrize("game", ["adnd", "conkle", "geomancy", "weg"])
def test_with_a_party_the_rolls_that_an_answer_calls_for_are_compiled_too(book, game):
    whole = book.systems[game]
    attack = next(key for key, rules in whole.fighting["rolls"].items() if rules["answers"])
    alone = load_for_roll(book.project.root, f"{game}/{attack}", with_party=True).systems[game]
    assert alone.fighting["rolls"][attack] == whole.fighting["rolls"][attack]
    assert sum(bool(program["steps"]) for program in alone.programs().values()) < len(whole.programs()) / 2
    for key in whole.fighting["rolls"][attack]["answers"]:
        reaction = whole.fighting["rolls"][key]["reaction"]
        assert alone.fighting["rolls"][key]["reaction"] == reaction
        for side_roll in filter(None, (reaction["first"], reaction["then"])):
            assert alone.programs()[side_roll["roll"]] == whole.programs()[side_roll["roll"]]


def test_a_link_to_another_game_and_a_house_rule_on_it_are_no_fault(tmp_path):
    files = {
        "maneuvers/jump.yaml": "name: Jump\ntext: As in [[other/leap]].",
        "../other/system.yaml": "name: Other",
        "../other/maneuvers/leap.yaml": "name: Leap\ntext: Up.",
        "../house-rules.yaml": "- {change: other/leap, set: {name: Bound}, reason: So.}",
    }
    # 2D reaches 7 on 21 of 36 throws.
    assert fightbook(write(tmp_path, files), "odds", "dojo/jump", "--json").json["success"] == pytest.approx(21 / 36)


@pytest.mark.slow
def test_a_roll_without_exact_odds_builds_and_rolls(tmp_path):
    steps = [
        {"roll": "storm", "dice": "100d1000", "keep_highest": 50},
        {"outcome": "hit", "when": "storm > 37000"},
        {"outcome": "miss"},
    ]
    write(tmp_path, {"maneuvers/storm.yaml": json.dumps({"name": "Storm", "text": "Many dice.", "steps": steps})})
    assert fightbook(tmp_path, "build", "--no-pdf").status == 0
    assert "This roll has no exact odds" in next(tmp_path.glob("site/dojo/**/storm.html")).read_text("utf-8")
    assert fightbook(tmp_path, "roll", "dojo/storm").status == 0
    assert "past the limit on work" in fightbook(tmp_path, "odds", "dojo/storm").err
