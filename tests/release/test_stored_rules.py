"""Rules, party files and links that were written for the release."""

import json

import pytest

from api_book import as_book
from fightbook.engine.fighters.links import read_fragment
from fightbook.rules.load import check
from fightbook.rules.party import read_party

GAMES = ["adnd", "conkle", "geomancy", "weg"]


@pytest.fixture(scope="module")
def theirs(released_book):
    return as_book(released_book)


def assert_no_errors(checked):
    if errors := [str(problem) for problem in checked.problems if problem.severity == "error"]:
        pytest.fail("Rules that passed in the release now fail:\n" + "\n".join(errors), pytrace=False)


def test_the_projects_own_games_give_the_same_odds_and_rolls(theirs, frozen):
    for address, then in frozen("own-results.json").items():
        now = theirs.odds(address)
        assert now["success"] == pytest.approx(then["odds"]["success"]), address
        assert now["outcomes"] == pytest.approx(then["odds"]["outcomes"]), address
        for roll in then["rolls"]:
            again = theirs.roll(address, dice=roll["dice"])
            assert {key: again[key] for key in roll} == roll, address


@pytest.mark.parametrize(
    ("address", "inputs", "outcome", "chance"),
    [
        ("conkle/heavy-strike", {"foe_parry": "4D"}, "blocked", 0),  # steps.3.steps.2.when
        ("conkle/foot-sweep", {"foe_posture": "aerial"}, "out-of-reach", 0),  # The third step is removed,
        ("conkle/flying-kick", {"foe_posture": "crouching"}, "out-of-reach", 1),  # and the first is not.
        ("weg/elbow-smash", {}, "wounded", 0),  # The foe resists with +1000.
        ("adnd/strike", {}, "miss", 1 / 20),  # With +50, only a natural 1 misses.
        ("geomancy/striking", {}, "critical", 0),  # 1d2 shows no natural 20.
    ],
)
def test_house_rules_change_the_steps_that_they_named(theirs, address, inputs, outcome, chance):
    assert theirs.odds(address, inputs)["outcomes"].get(outcome, 0) == pytest.approx(chance, abs=1e-9)


def test_a_house_rule_on_one_of_several_like_steps_leaves_the_others(theirs):
    moves = [theirs.roll(f"conkle/{each}", seed=1)["values"]["move"] for each in ("heavy-strike", "heavy-kick")]
    assert moves == [77, 8]


def test_house_rules_change_entries(theirs):
    games = theirs.export()["systems"]
    assert games["conkle"]["maneuvers"]["flying-kick"]["cost"] == 3
    assert "axe-kick" in games["conkle"]["styles"]["karate"]["maneuvers"]
    assert "neckbreaker" not in games["conkle"]["maneuvers"]
    assert games["iron-ring"]["name"] == "The Iron Ring of Tuesday"
    assert theirs.roll("weg/disarm", seed=1)["values"]["wild_die"] == "cancel"


def test_maneuvers_can_use_every_procedure_and_read_what_it_sets(make_project, frozen):
    files = {path: json.dumps(entry, indent=1) for path, entry in frozen("procedure-users.json").items()}
    assert_no_errors(check(make_project(files, GAMES, format=1)))


def test_a_house_rule_can_still_write_each_released_formula(make_project, frozen):
    project = make_project({"rules-data/house-rules.yaml": frozen("every-formula.yaml")}, GAMES, format=1)
    assert_no_errors(check(project, try_odds=False))


def test_the_party_file_and_its_links_hold_the_same_characters(released_project, released_book, frozen, tmp_path):
    then = frozen("characters.json")
    linked = [read_fragment(each["link"].partition("#")[2]) for each in then]
    (tmp_path / "linked.yaml").write_text(json.dumps({"characters": linked}, ensure_ascii=False), "utf-8")
    for file in (released_project / "party.yaml", tmp_path / "linked.yaml"):
        for member, each in zip(read_party(file, released_book), then, strict=True):
            assert {key: member.character[key] for key in each["character"]} == each["character"]
