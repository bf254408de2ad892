import json

import pytest

from api_book import as_book
from fightbook import api


@pytest.fixture(scope="module")
def shipped(book):
    return as_book(book)


def test_the_public_names():
    assert api.__all__ == ["Book", "Fight", "FightbookError", "Move", "RollError"]


def test_odds_take_inputs_as_numbers_or_text(shipped):
    # A d20 + 1 falls short of 13 on 11 faces.
    assert shipped.odds("geomancy/bull-rush", {"weapon_skill": 3, "foe_save": "+1"})["success"] == pytest.approx(0.55)


def test_it_gives_what_the_commands_print(shipped, book, run, monkeypatch):
    rolled = shipped.roll("conkle/axe-kick", {"brawl": "5D"}, seed=7)

    assert rolled == json.loads(run("roll", "conkle/axe-kick", "--set", "brawl=5D", "--seed", 7, "--json").stdout)
    assert shipped.roll("conkle/axe-kick", {"brawl": "5D"}, dice=tuple(rolled["dice"])) == rolled
    monkeypatch.setattr("fightbook.rules.load.load", lambda _: book)  # Spares `export` its own load.
    assert shipped.export() == json.loads(run("export").stdout)


def test_mistakes_raise_the_public_errors(shipped, make_project):
    with pytest.raises(api.FightbookError, match="axe-kick"):
        shipped.odds("conkle/axe-kik")
    with pytest.raises(api.RollError):
        shipped.roll("conkle/axe-kick", {"brawl": "plenty"})
    with pytest.raises(api.FightbookError, match=r"system\.yaml:1:"):
        api.Book(make_project({"rules-data/ours/system.yaml": "nmae: Ours"}))
