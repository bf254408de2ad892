import pytest

from command_line import fightbook
from tiny_game import write


def test_the_order_the_total_and_the_stats(tmp_path):
    done = fightbook(tmp_path, "path", "conkle/Neckbreaker")
    assert done.status == 0
    assert [line.rsplit(" ", 2)[0] for line in done.lines[1:4]] == ["1. Joint Lock", "2. Joint Break", "3. Neckbreaker"]
    assert done.lines[4:] == ["Total: 13 XP", "Highest stats: Brawl 6D"]


def test_json_at_a_styles_prices(tmp_path):
    found = fightbook(tmp_path, "path", "conkle/sword-hand", "--style", "commando training", "--json").json
    assert (found["style"], found["unit"], found["exact"]) == ("commando-training", "XP", True)
    assert found["steps"][-1] == {
        "maneuver": "sword-hand",
        "name": "Sword Hand",
        "times": 1,
        "cost": 3,
        "in_style": True,
    }


@pytest.mark.parametrize(("args", "meant"), [(["dojo/jump", "--style", "crame"], "crane"), (["dojo/jmp"], "jump")])
def test_an_unknown_name(tmp_path, args, meant):
    done = fightbook(write(tmp_path), "path", *args)
    assert (done.status, done.out) == (1, "")
    assert f"Did you mean '{meant}'?" in done.err
    assert fightbook(tmp_path, "path", *args, "--json").json["error"]["message"] == done.err.strip()


def test_a_free_maneuver(tmp_path):
    write(tmp_path, {"maneuvers/punch.yaml": "name: Punch\nfree: yes\ntext: Hard."})
    assert fightbook(tmp_path, "path", "dojo/punch").lines[1] == "Everyone has it. There is nothing to learn."
