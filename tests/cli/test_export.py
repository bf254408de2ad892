import pytest

from command_line import fightbook
from tiny_game import write


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    done = fightbook(tmp_path_factory.mktemp("nowhere"), "export")
    assert (done.status, done.err) == (0, "")
    return done.json


def test_a_maneuver_and_a_style(exported):
    conkle = exported["systems"]["conkle"]
    assert (exported["format"], set(exported["systems"])) == (1, {"adnd", "weg", "geomancy", "conkle"})
    assert {
        "name": "Axe Kick",
        "aliases": [],
        "url": "conkle/axe-kick.html",
        "stats": {"xp": 3, "initiative": "-1D", "attack": "-1D", "damage": "+2D", "move": "-4 m", "willpower": 0},
        "requires": [{"stat": "brawl", "at_least": "4D"}, {"maneuver": "jump"}],
        "unlocks": [],
        "rulings": [],
    }.items() <= conkle["maneuvers"]["axe-kick"].items()
    karate = conkle["styles"]["karate"]
    assert (karate["name"], karate["maneuvers"][:2], karate["cost"]) == ("Karate", ["jump", "kippup"], 56)


def test_every_form_of_requirement(exported):
    skills = exported["systems"]["adnd"]["maneuvers"]
    assert {"maneuver": "atemi", "times": 3} in skills["death-blow"]["requires"]
    assert {"other": "Jump proficiency"} in skills["leap"]["requires"]
    assert {"maneuver": "fall"} in skills["instant-stand"]["requires"][0]["any"]


def test_stats_are_as_shown(exported):
    systems = exported["systems"]
    shown = {value for each in systems["conkle"]["maneuvers"].values() for value in each["stats"].values()}
    assert {"2 m (fixed)", "+2D, then +1D"} <= shown
    assert systems["adnd"]["maneuvers"]["death-blow"]["stats"]["rank"] == "High Mastery"
    assert systems["weg"]["maneuvers"]["disarm"]["stats"]["difficulty"] == "Moderate"


def test_unlocks_mirror_requires(exported):
    def needed(requirements):
        for each in requirements:
            yield from [each["maneuver"]] if "maneuver" in each else needed(each.get("any") or each.get("all", []))

    for system in exported["systems"].values():
        maneuvers = system["maneuvers"].items()
        links = {(before, key) for key, each in maneuvers for before in needed(each["requires"])}
        assert links == {(key, after) for key, each in maneuvers for after in each["unlocks"]}
        assert all(each["text"] for _, each in maneuvers)


def test_faulty_rules_put_nothing_into_the_redirected_file(tmp_path):
    done = fightbook(write(tmp_path, {"tables.yaml": "["}), "export")
    assert (done.status, done.out) == (1, "")
    assert "error [yaml]" in done.err
