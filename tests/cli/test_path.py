import json


def test_the_order_the_total_and_the_stats(run):
    done = run("path", "conkle/Neckbreaker")
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert done.returncode == 0
    assert [line.rsplit(" ", 2)[0] for line in lines[1:4]] == ["1. Joint Lock", "2. Joint Break", "3. Neckbreaker"]
    assert lines[4:] == ["Total: 13 XP", "Highest stats: Brawl 6D"]


def test_json_at_a_styles_prices(run):
    found = json.loads(run("path", "conkle/sword-hand", "--style", "commando training", "--json").stdout)
    assert (found["style"], found["unit"], found["exact"]) == ("commando-training", "XP", True)
    assert found["steps"][-1] == {
        "maneuver": "sword-hand",
        "name": "Sword Hand",
        "times": 1,
        "cost": 3,
        "in_style": True,
    }


def test_an_unknown_style(run):
    done = run("path", "conkle/jump", "--style", "karatee")
    assert (done.returncode, done.stdout) == (1, "")
    assert "Did you mean 'karate'?" in done.stderr
