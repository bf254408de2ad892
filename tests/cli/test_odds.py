import pytest

from command_line import fightbook
from tiny_game import write


@pytest.fixture(scope="module")
def dojo(tmp_path_factory):
    return write(tmp_path_factory.mktemp("dojo"))


def words_of(done):
    return [line.rstrip("█▉▊▋▌▍▎▏ ") for line in done.lines]


def test_each_outcome_has_its_chance_and_a_bar(dojo):
    done = fightbook(dojo, "odds", "dojo/jump")
    assert words_of(done) == ["Jump: 58% to succeed", "Attack 2D against 7", "", "Miss 41.67%", "Hit 58.33%"]
    assert [line.count("█") for line in done.lines[-2:]] == [30 * 15 // 36, 30 * 21 // 36]


def test_a_slim_chance_does_not_read_as_none(dojo):
    done = fightbook(dojo, "odds", "dojo/jump", "--set", "skill=6D", "--set", "difficulty=36")
    assert words_of(done) == ["Jump: <1% to succeed", "Attack 6D against 36", "", "Miss >99.99%", "Hit <0.01%"]


def test_a_table_is_not_a_matter_of_success(dojo):
    assert words_of(fightbook(dojo, "odds", "dojo/limb")) == ["Limb hit", "Result 1D", "", "Leg 66.67%", "Arm 33.33%"]


def test_json_for_a_project_elsewhere(dojo, tmp_path):
    done = fightbook(tmp_path, "odds", "dojo/jump", "--set", "difficulty=10", "--json", "--project", dojo)
    assert done.json == {"success": pytest.approx(1 / 6), "outcomes": pytest.approx({"miss": 5 / 6, "hit": 1 / 6})}


def test_shipped_odds_say_where_an_exploding_die_is_cut_off(tmp_path):
    settings = ["martial_arts=4D", "strength=3D", "foe_strength=3D", "difficulty=5", "foe_parry=none"]
    done = fightbook(tmp_path, "odds", "weg/elbow-smash", *(f"--set={setting}" for setting in settings))
    assert {"Wounded 33.05%", "Killed 7.81%"} <= set(words_of(done))
    assert "cut off" in done.lines[-1]


def test_odds_past_the_limit_are_refused(tmp_path):
    write(tmp_path, {}, ("system.yaml", "default: 2D", "default: 2d8"))
    done = fightbook(tmp_path, "odds", "dojo/jump", "--set", "skill=100d1000", "--json")
    assert done.status == 1
    assert "past the limit on work" in done.json["error"]["message"]
